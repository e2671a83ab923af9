// The scramble's HUD: everyone's loaves along the foot, gains and losses, pointers to what is out of sight,
// and the rush. Lengths here are in the canvas's pixels.
#include <math.h>
#include <stdio.h>

#include "client/games/paris/painting.h"
#include "shared/games/paris/arena.h"

enum {
    CARD_WIDTH = 76,
    CARD_HEIGHT = 14,
    CARD_GAP = 2,
    SWING_TICKS = 55, // for which a gain or a loss shows
    BANNER_TICKS = 70,
    COUNTED_SECONDS = 3,
    POINTER_INSET = 10,
    POINTER_LENGTH = 6,
    GLOW_BANDS = 6,
};

static const SDL_Color CREAM = {255, 248, 227, 255}, GOLD = {255, 194, 51, 255}, INK = {27, 18, 38, 255},
                       PLATE = {27, 18, 38, 215}, LOSS = {255, 110, 96, 255};

// The part of the window that shows the world.
static SDL_Rect picture_of(const Canvas *canvas) {
    SDL_Rect picture;
    SDL_IntersectRect(&canvas->area, &(SDL_Rect){0, 0, canvas->window_width, canvas->window_height},
                      &picture);
    return picture;
}

static bool is_baker(const Figure *figure) {
    return figure->type == FIGURE_PLAYER && figure->id < WORLD_MAX_PLAYERS && figure->state != PLAYER_ABSENT;
}

// Loaves that come one by one are not worth a number.
static void follow_loot(LootSwing *swing, int32_t loot, float ticks) {
    int32_t change = loot - swing->loot;
    swing->ticks_left = fmaxf(0, swing->ticks_left - ticks);
    if (swing->known && (change < -1 || change >= BATCH_LOAVES))
        *swing = (LootSwing){.change = change, .ticks_left = SWING_TICKS};
    swing->loot = loot;
    swing->known = true;
}

static void draw_swing(const Stage *stage, const Figure *baker, const LootSwing *swing) {
    if (swing->ticks_left <= 0) return;
    char text[16];
    snprintf(text, sizeof text, "%+d", swing->change);
    float share = swing->ticks_left / SWING_TICKS;
    SDL_Point at = stage_to_window(stage, (SDL_FPoint){baker->x + 12, baker->y - 40 + 18 * share * share});
    text_draw(
        stage->canvas, at.x, at.y,
        (TextStyle){baker->own ? TEXT_HEADING : TEXT_BODY, swing->change < 0 ? LOSS : GOLD, .outlined = true},
        text);
}

static void draw_card(const Stage *stage, SDL_Rect box, const Figure *baker, const LootSwing *swing,
                      bool leads) {
    Canvas *canvas = stage->canvas;
    int unit = canvas->scale;
    bool losing = swing->ticks_left > SWING_TICKS / 2.0F && swing->change < 0;
    SDL_Color paper = losing ? LOSS : baker->own ? GOLD : PLATE, ink = losing || baker->own ? INK : CREAM;
    canvas_fill(canvas, (SDL_Rect){box.x + unit, box.y, box.w - 2 * unit, box.h}, paper);
    for (int side = 0; side < 2; side++)
        canvas_fill(canvas, (SDL_Rect){box.x + side * (box.w - unit), box.y + unit, unit, box.h - 2 * unit},
                    paper);
    char count[16];
    snprintf(count, sizeof count, "%d", swing->loot);
    int taken =
        text_draw(canvas, box.x + box.w - 3 * unit, box.y + (box.h - text_line_height(canvas, TEXT_BODY)) / 2,
                  (TextStyle){TEXT_BODY, ink, .align = ALIGN_RIGHT}, count);
    text_draw(canvas, box.x + 3 * unit, box.y + (box.h - text_line_height(canvas, TEXT_SMALL)) / 2,
              (TextStyle){TEXT_SMALL, ink, .max_width = box.w - taken - 7 * unit},
              baker->name != NULL ? baker->name : "");
    const Sprite *crown = sprite_find(stage->sprites, "ui/crown");
    if (leads)
        sprite_draw(crown, 0, box.x + 2 * unit, box.y + (2 - sprite_size(crown).y) * unit, unit, false);
}

// By seat, so that a player always finds theirs in one place.
static void draw_cards(const ParisDrawState *paris, const Stage *stage, const Scene *scene) {
    SDL_Rect picture = picture_of(stage->canvas);
    int unit = stage->canvas->scale, count = 0;
    for (int32_t i = 0; i < scene->figure_count; i++) count += is_baker(&scene->figures[i]);
    int room = stage->options.by_touch ? picture.w / 2 : picture.w;
    int step = int_min(CARD_WIDTH, (room / unit - CARD_GAP) / int_max(count, 1)) * unit;
    SDL_Rect box = {picture.x + (picture.w - count * step + CARD_GAP * unit) / 2,
                    picture.y + picture.h - (CARD_HEIGHT + CARD_GAP) * unit, step - CARD_GAP * unit,
                    CARD_HEIGHT * unit};
    for (const Figure *baker = scene->figures; baker < scene->figures + scene->figure_count; baker++) {
        if (!is_baker(baker)) continue;
        draw_card(stage, box, baker, &paris->game.swings[baker->id],
                  scramble_leader(scene->world) == baker->id);
        box.x += step;
    }
}

// An arrowhead at the picture's edge, with a sprite or a name inside it.
static void draw_pointer(const Stage *stage, SDL_FPoint to, const char *sprite_name, const char *name) {
    Canvas *canvas = stage->canvas;
    if (stage_sees(stage, to.x, to.y, 4)) return;
    SDL_Rect part = stage->part;
    SDL_Point way = {(to.x > (float)(part.x + part.w)) - (to.x < (float)part.x), 0};
    if (way.x == 0) way.y = to.y < (float)part.y ? -1 : 1;
    if (way.y < 0 && to.y > (float)(part.y - 3 * TILE_PX)) return; // only a high jump
    SDL_Point at =
        stage_to_window(stage, (SDL_FPoint){SDL_clamp(to.x, (float)(part.x + POINTER_INSET),
                                                      (float)(part.x + part.w - POINTER_INSET)),
                                            SDL_clamp(to.y, (float)(part.y + 4 * POINTER_INSET),
                                                      (float)(part.y + part.h - 3 * POINTER_INSET))});
    int unit = canvas->scale;
    for (int rim = 1; rim >= 0; rim--)
        for (int along = -rim; along < POINTER_LENGTH + rim; along++) {
            int half = POINTER_LENGTH - 1 - along + rim;
            SDL_Rect line = way.x != 0 ? (SDL_Rect){way.x * along, -half, 1, 2 * half + 1}
                                       : (SDL_Rect){-half, way.y * along, 2 * half + 1, 1};
            canvas_fill(canvas,
                        (SDL_Rect){at.x + line.x * unit, at.y + line.y * unit, line.w * unit, line.h * unit},
                        rim == 1              ? INK
                        : sprite_name != NULL ? GOLD
                                              : CREAM);
        }
    at = (SDL_Point){at.x - way.x * 3 * unit, at.y - way.y * 8 * unit};
    if (sprite_name != NULL) {
        const Sprite *sprite = sprite_find(stage->sprites, sprite_name);
        SDL_Point size = sprite_size(sprite);
        sprite_draw(sprite, 0, at.x - (1 + way.x) * size.x / 2 * unit, at.y - size.y / 2 * unit, unit, false);
    } else if (name != NULL) {
        TextAlign align = way.x < 0 ? ALIGN_LEFT : way.x > 0 ? ALIGN_RIGHT : ALIGN_CENTRE;
        text_draw(canvas, at.x, at.y - text_line_height(canvas, TEXT_SMALL) / 2,
                  (TextStyle){TEXT_SMALL, CREAM, align, true, CARD_WIDTH / 2 * unit}, name);
    }
}

static void point_to_batches(const Stage *stage, const Scene *scene) {
    for (int32_t i = 0; i < arena_pickups(scene->level); i++) {
        const LevelObject *pickup = &scene->level->pickups.items[i];
        if (pickup->kind == OBJECT_BATCH &&
            (!bit_get(scene->world->taken, i) || arena_due_in(scene->world, scene->level, i) > 0))
            draw_pointer(stage, foot_of(pickup->cell), "paris/bread", NULL);
    }
}

// The picture's edges glow like an oven's door.
static void draw_rush(const Stage *stage, const Scene *scene) {
    Canvas *canvas = stage->canvas;
    SDL_Rect picture = picture_of(canvas), box = picture;
    float age = scene->tick - RUSH_AT,
          pulse = stage->options.flashes ? 0.75F + 0.25F * cosf(age / 9.5F) : 0.75F;
    for (int band = 0, thick = 2 * canvas->scale; band < GLOW_BANDS; band++) {
        const SDL_Rect sides[] = {{box.x, box.y, box.w, thick},
                                  {box.x, box.y + box.h - thick, box.w, thick},
                                  {box.x, box.y + thick, thick, box.h - 2 * thick},
                                  {box.x + box.w - thick, box.y + thick, thick, box.h - 2 * thick}};
        canvas_set_colour(canvas,
                          (SDL_Color){255, 110, 40, (Uint8)(pulse * 30 * (float)(GLOW_BANDS - band))});
        SDL_RenderFillRects(canvas->renderer, sides, COUNT_OF(sides));
        box = box_inset(box, thick, thick);
    }
    int32_t seconds = (SCRAMBLE_TICKS - scene->world->head.tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char text[16] = "Rush!";
    if (seconds <= COUNTED_SECONDS) snprintf(text, sizeof text, "%d", seconds);
    if (seconds > 0 && (age < BANNER_TICKS || seconds <= COUNTED_SECONDS))
        text_draw(canvas, picture.x + picture.w / 2, picture.y + 26 * canvas->scale,
                  (TextStyle){TEXT_HUGE, GOLD, ALIGN_CENTRE, .outlined = true}, text);
}

void paris_draw_scramble_hud(ParisDrawState *paris, const Stage *stage, const Scene *scene) {
    if (is_arena(scene->level) && arena_in_rush(scene->world)) draw_rush(stage, scene);
    point_to_batches(stage, scene);
    for (const Figure *baker = scene->figures; baker < scene->figures + scene->figure_count; baker++) {
        if (!is_baker(baker)) continue;
        LootSwing *swing = &paris->game.swings[baker->id];
        follow_loot(swing, scene->world->players[baker->id].loot, stage->ticks);
        draw_swing(stage, baker, swing);
        if (!baker->own && baker->state != PLAYER_DEAD)
            draw_pointer(stage, (SDL_FPoint){baker->x, baker->y - TILE_PX / 2.0F},
                         scramble_leader(scene->world) == baker->id ? "ui/crown" : NULL, baker->name);
    }
    draw_cards(paris, stage, scene);
}
