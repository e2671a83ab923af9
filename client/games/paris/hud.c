// Hearts and bread at the top left, and the clock at the top middle. Lengths here are in the canvas's pixels.
#include <stdio.h>

#include "client/games/paris/painting.h"
#include "shared/base/text.h"
#include "shared/games/paris/arena.h"

enum { MARGIN = 5, PLATE_HEIGHT = 20, PADDING = 5, HEART_STEP = 12, BREAD_WIDTH = 19 };

static const SDL_Color CREAM = {255, 248, 227, 255}, GOLD = {255, 194, 51, 255}, PALE = {185, 155, 196, 255},
                       URGENT = {255, 148, 120, 255}, PLATE = {27, 18, 38, 200};

typedef struct {
    Stage *stage;
    int scale;
    SDL_Point at; // in the window: the top left of what comes next
} HudCursor;

static void draw_plate(HudCursor *cursor, int width) {
    int unit = cursor->scale, x = cursor->at.x, y = cursor->at.y, height = PLATE_HEIGHT * unit;
    const SDL_Rect bands[] = {{x + 2 * unit, y, width - 4 * unit, unit},
                              {x + unit, y + unit, width - 2 * unit, unit},
                              {x, y + 2 * unit, width, height - 4 * unit},
                              {x + unit, y + height - 2 * unit, width - 2 * unit, unit},
                              {x + 2 * unit, y + height - unit, width - 4 * unit, unit}};
    canvas_set_colour(cursor->stage->canvas, PLATE);
    SDL_RenderFillRects(cursor->stage->canvas->renderer, bands, COUNT_OF(bands));
    cursor->at.x += PADDING * unit;
}

// `pop` lifts it for a moment.
static void draw_icon(HudCursor *cursor, const char *name, int width, float pop) {
    const Sprite *sprite = sprite_find(cursor->stage->sprites, name);
    int y = (PLATE_HEIGHT - sprite_size(sprite).y) / 2 - (int)(3 * pop / POP_TICKS);
    sprite_draw(sprite, 0, cursor->at.x, cursor->at.y + y * cursor->scale, cursor->scale, false);
    cursor->at.x += width * cursor->scale;
}

static void draw_words(HudCursor *cursor, TextSize size, SDL_Color colour, const char *text) {
    Canvas *canvas = cursor->stage->canvas;
    int y = cursor->at.y + (PLATE_HEIGHT * cursor->scale - text_line_height(canvas, size)) / 2;
    cursor->at.x += text_draw(canvas, cursor->at.x, y, (TextStyle){.size = size, .colour = colour}, text);
}

static void draw_provisions(HudCursor cursor, const ParisDrawState *paris, const Scene *scene) {
    const Player *player = paris_followed(scene);
    Canvas *canvas = cursor.stage->canvas;
    int loaves = scene->level->pickups.count;
    char count[16], rest[32];
    snprintf(count, sizeof count, "%d", player->loot);
    if (scene->world->head.mode == MODE_SCRAMBLE)
        snprintf(rest, sizeof rest, "  %d left", loaves - scene->world->head.loot);
    else
        snprintf(rest, sizeof rest, " / %d", loaves);
    draw_plate(&cursor, (3 * PADDING + PARIS_MAX_HEALTH * HEART_STEP + BREAD_WIDTH) * cursor.scale +
                            text_width(canvas, TEXT_HEADING, count) + text_width(canvas, TEXT_BODY, rest));
    for (int i = 0; i < PARIS_MAX_HEALTH; i++)
        draw_icon(&cursor, i < player->health ? "paris/heart" : "paris/heart_lost", HEART_STEP,
                  i == player->health ? paris->game.health_pop : 0);
    cursor.at.x += PADDING * cursor.scale;
    draw_icon(&cursor, "paris/bread", BREAD_WIDTH, paris->game.loot_pop);
    draw_words(&cursor, TEXT_HEADING, paris->game.loot_pop > 0 || player->loot == loaves ? GOLD : CREAM,
               count);
    draw_words(&cursor, TEXT_BODY, PALE, rest);
}

// An arena has no health, and no end to its bread.
static void draw_loaves(HudCursor cursor, const ParisDrawState *paris, const Scene *scene) {
    char count[16];
    snprintf(count, sizeof count, "%d", paris_followed(scene)->loot);
    draw_plate(&cursor, (2 * PADDING + BREAD_WIDTH) * cursor.scale +
                            text_width(cursor.stage->canvas, TEXT_HEADING, count));
    draw_icon(&cursor, "paris/bread", BREAD_WIDTH, paris->game.loot_pop);
    draw_words(&cursor, TEXT_HEADING, paris->game.loot_pop > 0 ? GOLD : CREAM, count);
}

// A race's clock runs up, and a scramble's down.
static void draw_clock(HudCursor cursor, const WorldHeader *head) {
    Canvas *canvas = cursor.stage->canvas;
    bool down = head->mode == MODE_SCRAMBLE;
    int32_t ticks = down ? int_max(0, SCRAMBLE_TICKS - head->tick) : head->tick;
    ShortText time = ticks_to_text(ticks);
    int icon_width = 14,
        width = (2 * PADDING + icon_width) * cursor.scale + text_width(canvas, TEXT_HEADING, time.text);
    cursor.at.x = (canvas->window_width - width) / 2;
    draw_plate(&cursor, width);
    draw_icon(&cursor, "paris/clock", icon_width, 0);
    draw_words(&cursor, TEXT_HEADING,
               head->outcome == OUTCOME_WON ? GOLD
               : down && ticks < RUSH_TICKS ? URGENT
                                            : CREAM,
               time.text);
}

void paris_draw_hud(void *state, Stage *stage, const Scene *scene) {
    const Canvas *canvas = stage->canvas;
    int margin = MARGIN * canvas->scale;
    HudCursor cursor = {
        stage, canvas->scale, {int_max(canvas->area.x, 0) + margin, int_max(canvas->area.y, 0) + margin}};
    if (scene->world->head.mode == MODE_SCRAMBLE) paris_draw_scramble_hud(state, stage, scene);
    (is_arena(scene->level) ? draw_loaves : draw_provisions)(cursor, state, scene);
    draw_clock(cursor, &scene->world->head);
}
