// Pigeons peck about wherever there is open sky, and scatter when the player comes.
#include <math.h>

#include "client/games/paris/painting.h"

enum { FLOCK_CELLS = 4, FLOCK_ODDS = 7, STARTLE_PX = 44, FLIGHT_TICKS = 150 };

static bool has_pigeon(const Level *level, Cell at) {
    if (at.x % FLOCK_CELLS == 0 || cell_noise(at.x / FLOCK_CELLS, at.y) % FLOCK_ODDS != 0 ||
        cell_noise(at.x, at.y) % 3 == 0 || level_terrain(level, at.x, at.y + 1) != TERRAIN_SOLID)
        return false;
    for (int y = at.y; y > at.y - 8; y--)
        if (level_terrain(level, at.x, y) != TERRAIN_EMPTY) return false;
    return true;
}

static SDL_FPoint perch(Cell at) {
    return (SDL_FPoint){(float)(at.x * TILE_PX + 4 + cell_noise(at.x, at.y) % 8),
                        (float)((at.y + 1) * TILE_PX)};
}

static bool has_flown(const Pigeons *pigeons, Cell at) {
    for (int i = 0; i < PIGEONS_MAX; i++)
        if (pigeons->flown[i].way != 0 && pigeons->flown[i].from.x == at.x &&
            pigeons->flown[i].from.y == at.y)
            return true;
    return false;
}

static void draw_perched(const ParisPass *pass, Pigeons *pigeons, Cell at) {
    const Stage *stage = pass->stage;
    const Sprite *sprite = sprite_find(stage->sprites, "paris/pigeon");
    SDL_FPoint foot = perch(at);
    float away = foot.x - pass->scene->focus_x;
    int noise = cell_noise(at.x, at.y);
    stage_stand(stage, sprite, sprite_frame_at(sprite, stage->clock + (float)(noise % 256)), foot, 0,
                (SpriteStyle){.flipped = noise / 8 % 2});
    if (hypotf(away, foot.y - pass->scene->focus_y) > STARTLE_PX) return;
    pigeons->flown[pigeons->next] = (PigeonFlight){at, away < 0 ? -1 : 1, 0};
    pigeons->next = (pigeons->next + 1) % PIGEONS_MAX;
}

void paris_draw_pigeons(const ParisPass *pass, Pigeons *pigeons) {
    const Stage *stage = pass->stage;
    if (stage->still || pass->level->look.theme == THEME_METRO) return;
    SDL_Rect cells = stage_cells(stage, 1);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (has_pigeon(pass->level, (Cell){x, y}) && !has_flown(pigeons, (Cell){x, y}))
                draw_perched(pass, pigeons, (Cell){x, y});
    const Sprite *sprite = sprite_find(stage->sprites, "paris/pigeon_flying");
    for (PigeonFlight *flight = pigeons->flown; flight < pigeons->flown + PIGEONS_MAX; flight++) {
        if (flight->way == 0 || flight->ticks > FLIGHT_TICKS) continue;
        flight->ticks += stage->ticks;
        float ticks = flight->ticks, haste = 1 + (float)(cell_noise(flight->from.x, flight->from.y) % 5) / 5;
        SDL_FPoint from = perch(flight->from);
        stage_stand(
            stage, sprite, sprite_frame_at(sprite, ticks),
            (SDL_FPoint){from.x + (float)flight->way * ticks * haste, from.y - ticks * (1.2F + ticks / 90)},
            0, (SpriteStyle){.flipped = flight->way < 0});
    }
}
