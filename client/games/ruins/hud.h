// What the parts of the Ruins' HUD share. Lengths are in the canvas's pixels, counted from the window's top
// left.
#pragma once

#include "client/games/ruins/painting.h"

enum { MARGIN = 5, PADDING = 4, SLOT_HEIGHT = 24, SLOT_WIDTH = 26, SLOT_STEP = SLOT_WIDTH + 1 };
enum { OWN_HEIGHT = 27, MATES_TOP = MARGIN + OWN_HEIGHT + 22, MATE_HEIGHT = 17 };
// A pointer's tip keeps this far from the top and the foot of the window, and its sign is within the reach.
enum { POINTER_INSET_Y = 46, POINTER_REACH_Y = POINTER_INSET_Y + 22 };

static const SDL_Color CREAM = {255, 248, 227, 255}, GOLD = {255, 194, 51, 255}, PALE = {185, 155, 196, 255},
                       URGENT = {255, 148, 120, 255}, PLATE = {27, 18, 38, 255}, TROUGH = {70, 48, 87, 255},
                       HEALTH = {207, 47, 63, 255}, POISON = {85, 160, 68, 255}, ICE = {79, 227, 238, 255},
                       SHINE = {255, 255, 255, 70}, SHADE = {27, 18, 38, 170};
// As the badges have them.
static const SDL_Color TEAM[PARTY_MAX] = {
    {255, 194, 51, 255}, {109, 181, 240, 255}, {140, 198, 83, 255}, {232, 128, 154, 255}};

typedef struct {
    const RuinsPass *pass;
    Canvas *canvas;
    const World *world;
    int slot, width, height;
    int mates_height; // of the teammates' bars, which those who are away keep
    float fade;       // of all that is drawn: from 0, solid, to 1, unseen
} Hud;

// ---- hud_parts.c

// Without a pass, it serves for measuring.
Hud hud_of(Canvas *canvas, const Scene *scene);
bool hud_is_mate(const Hud *hud, const Figure *figure);
// For drawing one panel, which covers `rect`, and fades while a fighter is under it.
Hud hud_panel(const Hud *hud, HudPanel panel, SDL_Rect rect);
SDL_Point hud_place(const Hud *hud, SDL_FPoint in_level);
void hud_fill(const Hud *hud, SDL_Rect rect, SDL_Color colour);
void hud_plate(const Hud *hud, SDL_Rect rect);
void hud_icon(const Hud *hud, const Sprite *sprite, int frame, SDL_Point centre, SpriteStyle style);
void hud_tag(const Hud *hud, const char *tag, int frame, SDL_Point centre);
// `at.y` is the middle of the line. Gives the width.
int hud_words(const Hud *hud, SDL_Point at, TextStyle style, const char *text);
int hud_width_of(const Hud *hud, TextSize size, const char *text);
int hud_part_of(int length, float share);
// What was just lost lingers in `trail`, which may be NULL.
void hud_bar(const Hud *hud, SDL_Rect rect, float share, float *trail, SDL_Color colour);
// A plate with a picture and a count. `at` is the middle of its left edge, and `waiting` the share of a wait
// that is still to go. Both give the width.
int hud_stock(const Hud *hud, SDL_Point at, const char *tag, int32_t count, float waiting);
int hud_stock_width(const Hud *hud, int32_t count);

// ---- The panels

extern const Thumbs RUINS_THUMBS;

SDL_Rect hud_hotbar(const Hud *hud);
// By touch it leaves its corner to the thumb.
SDL_Rect hud_small_map(const Hud *hud, bool by_touch);
void hud_draw_hotbar(const Hud *hud);
void hud_draw_pointers(const Hud *hud);
void hud_draw_map(const Hud *hud);

// The seat's ping, while it lasts.
static inline bool ping_place(const World *world, int slot, SDL_FPoint *at) {
    const Raider *raider = &ruins_state(world)->raiders[slot];
    *at = vec_place(raider->ping_spot);
    return world->players[slot].seat != SEAT_EMPTY && raider->ping_at > world->head.room_since &&
           world->head.tick - raider->ping_at < PING_TICKS;
}
