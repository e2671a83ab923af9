#include "shared/games/paris/pursuit.h"

#include "shared/games/paris/paris.h"

enum { BLOW_PX = 5 * TILE_PX }; // so that a blow is progress, whichever way it throws the baker

Pursuit pursuit_map(const Level *level, Agility agility, const Distances *to_flag) {
    Pursuit pursuit = {0};
    while (pursuit.actor < level->actors.count && level->actors.items[pursuit.actor].kind != OBJECT_DON)
        pursuit.actor++;
    if (pursuit.actor == level->actors.count) return pursuit;
    const LevelObject *don = &level->actors.items[pursuit.actor];
    pursuit.stages = don->path_count + 1;
    const Distances *next = to_flag;
    for (int32_t stage = pursuit.stages - 1, onward_px = 0; stage >= 0; next = pursuit.to_head[stage--]) {
        Cell feet = don_stage(don, stage);
        pursuit.heads[stage] = (Cell){feet.x, feet.y - 2};
        pursuit.to_head[stage] = distances_create(level, agility, OBJECT_MAFIA);
        distances_spread(pursuit.to_head[stage], &pursuit.heads[stage], 1, NULL);
        pursuit.onward_px[stage] = onward_px +=
            BLOW_PX + distances_at(next, pursuit.heads[stage]) % DISTANCE_ASTRAY;
    }
    return pursuit;
}

void pursuit_free(Pursuit *pursuit) {
    while (pursuit->stages > 0) distances_destroy(pursuit->to_head[--pursuit->stages]);
}
