// What an arena adds to the picture: its framing, bread that is on its way or knocked loose, and who leads.
#include "shared/games/paris/arena.h"

#include <math.h>

#include "client/games/looks.h"
#include "client/games/paris/painting.h"

enum { TELL_DOTS = 12, BLINK_TICKS = 80, ARRIVAL_TICKS = 8, CROWN_PX = 36, EDGE_MARGIN_PX = 120 };

static const SDL_Color TELL_DONE = {255, 243, 161, 255}, TELL_LEFT = {27, 18, 38, 110};

// An arena that fits the picture, give or take a tile, stands still with its foot on the picture's. In a
// larger one the camera leans towards the rivals, as far as leaves the player room to see ahead.
void paris_frame_arena(const Stage *stage, const Scene *scene, CameraAim *aim) {
    int width = stage->canvas->width, height = stage->canvas->height;
    SDL_FPoint least = aim->focus, most = aim->focus;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->type != FIGURE_PLAYER) continue;
        least = (SDL_FPoint){fminf(least.x, figure->x), fminf(least.y, figure->y)};
        most = (SDL_FPoint){fmaxf(most.x, figure->x), fmaxf(most.y, figure->y)};
    }
    SDL_FPoint room = {(float)width / 2 - EDGE_MARGIN_PX, (float)(height - EDGE_MARGIN_PX) / 2};
    aim->lead = (SDL_FPoint){SDL_clamp((least.x + most.x) / 2 - aim->focus.x, -room.x, room.x),
                             SDL_clamp((least.y + most.y) / 2 - aim->focus.y - TILE_PX, -room.y, room.y)};
    SDL_Rect *bounds = &aim->bounds;
    if (bounds->w <= width + TILE_PX) *bounds = (SDL_Rect){(bounds->w - width) / 2, 0, width, bounds->h};
    if (bounds->h <= height + TILE_PX) *bounds = (SDL_Rect){bounds->x, bounds->h - height, bounds->w, height};
}

static void draw_loaves(const ParisPass *pass, const LevelObject *pickup, SDL_FPoint at, SpriteStyle style) {
    static const SDL_FPoint PILE[BATCH_LOAVES] = {{0, 0}, {-8, 4}, {8, 4}, {-4, -4}, {4, -4}};
    const Sprite *bread = sprite_find(pass->stage->sprites, "paris/bread");
    for (int i = pickup_loaves(pickup); i-- > 0;)
        stage_centre(pass->stage, bread, sprite_frame_at(bread, pass->stage->clock + at.x + 7 * (float)i),
                     (SDL_FPoint){at.x + PILE[i].x, at.y + PILE[i].y}, style);
}

// A dial fills round its shadow.
static void draw_tell(const ParisPass *pass, const LevelObject *pickup, SDL_FPoint at, float share) {
    bool batch = pickup->kind == OBJECT_BATCH;
    int dots = batch ? 2 * TELL_DOTS : TELL_DOTS, size = batch ? 3 : 2;
    float radius = batch ? 19 : 10;
    draw_loaves(pass, pickup, at, (SpriteStyle){.fade = 0.9F - 0.35F * share});
    for (int i = 0; i < dots; i++) {
        float turn = (float)i / (float)dots, angle = 2 * (float)M_PI * turn;
        stage_fill(pass->stage,
                   (SDL_Rect){(int)lroundf(at.x + radius * sinf(angle)) - 1,
                              (int)lroundf(at.y - radius * cosf(angle)) - 1, size, size},
                   turn <= share ? TELL_DONE : TELL_LEFT);
    }
}

static void draw_pickup(const ParisPass *pass, int32_t index) {
    const Stage *stage = pass->stage;
    const World *world = pass->scene->world;
    const LevelObject *pickup = &pass->level->pickups.items[index];
    SDL_FPoint at = foot_of(pickup->cell);
    at.y -= TILE_PX / 2.0F;
    int32_t due_in = arena_due_in(world, pass->level, index);
    if (stage->still || !bit_get(world->taken, index)) {
        int32_t age = world->head.tick - WORLD_STATE(Arena, world)->back_at[index];
        at.y += roundf(1.4F * sinf((stage->clock + at.x / 2) / 14));
        stage_centre(stage, sprite_find(stage->sprites, "paris/glow"), 0, at, (SpriteStyle){0});
        draw_loaves(pass, pickup, at, (SpriteStyle){.white = !stage->still && age < ARRIVAL_TICKS});
    } else if (due_in > 0) {
        draw_tell(pass, pickup, at, 1 - (float)due_in / (float)pickup_tell_ticks(pickup));
    }
}

void paris_draw_arena_fixtures(const ParisPass *pass) {
    const ObjectList *markers = &pass->level->markers;
    for (int32_t i = 0; i < arena_pickups(pass->level); i++) draw_pickup(pass, i);
    for (int32_t i = 0; i < markers->count && pass->stage->still; i++)
        stage_stand(pass->stage, sprite_of_object(pass->stage->sprites, markers->items[i].kind), 0,
                    foot_of(markers->items[i].cell), 0,
                    (SpriteStyle){.flipped = 2 * markers->items[i].cell.x > pass->level->width});
}

// It spins while it flies, and fades in and out before it is gone.
void paris_draw_loose_loaf(const ParisPass *pass, const Figure *loaf) {
    const Stage *stage = pass->stage;
    bool flying = fabsf(loaf->vx) + fabsf(loaf->vy) > 0.6F,
         going = loaf->state_ticks > LOOSE_TICKS - BLINK_TICKS;
    const Sprite *sprite = sprite_find(stage->sprites, flying ? "effects/loaf" : "paris/bread");
    bool faint = going && (!stage->options.flashes || fmodf(loaf->state_ticks, 12) < 6);
    stage_centre(stage, sprite, sprite_frame_at(sprite, loaf->state_ticks + (float)loaf->id * 5),
                 (SDL_FPoint){loaf->x, loaf->y - 1},
                 (SpriteStyle){.flipped = loaf->vx < 0, .fade = faint ? 0.6F : 0});
}

void paris_draw_scrambler(const ParisPass *pass, const Figure *baker) {
    const Stage *stage = pass->stage;
    const World *world = pass->scene->world;
    if (baker->id >= WORLD_MAX_PLAYERS || baker->state == PLAYER_DEAD) return;
    if (arena_dazed(world, baker->id)) paris_draw_stars(stage, baker->x, baker->y - 20, stage->clock);
    if (baker->own)
        stage_stand(stage, sprite_find(stage->sprites, "paris/you"), 0, (SDL_FPoint){baker->x, baker->y - 25},
                    0, (SpriteStyle){0});
    if (scramble_leader(world) == baker->id)
        stage_stand(stage, sprite_find(stage->sprites, "ui/crown"), 0,
                    (SDL_FPoint){baker->x, baker->y - CROWN_PX}, 0, (SpriteStyle){0});
}
