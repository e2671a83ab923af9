#include "client/games/ruins/survey.h"

#include "shared/base/hash.h"
#include "shared/base/memory.h"

enum { SIGHT_X = 14, SIGHT_Y = 9 }; // in cells: about the picture

void survey_clear(Survey *survey) {
    free(survey->seen);
    *survey = (Survey){0};
}

static void mark(Survey *survey, const Level *level, Cell cell) {
    if (!level_contains(level, cell)) return;
    survey->seen[cell.y * level->width + cell.x] = 1;
    survey->least = (Cell){int_min(survey->least.x, cell.x), int_min(survey->least.y, cell.y)};
    survey->most = (Cell){int_max(survey->most.x, cell.x), int_max(survey->most.y, cell.y)};
}

// It never steps diagonally, so it cannot see between two walls that meet at a corner. The walls round each
// floor that it crosses are seen with it.
static void look_along(Survey *survey, const Level *level, const World *world, Cell at, Cell way) {
    int32_t across = int_abs(way.x), down = int_abs(way.y);
    for (int32_t x = 0, y = 0; x + y <= across + down && !world_solid(world, level, at.x, at.y);) {
        for (int32_t i = 0; i < 9; i++) {
            Cell near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (i == 4 || world_solid(world, level, near.x, near.y)) mark(survey, level, near);
        }
        if ((2 * x + 1) * down < (2 * y + 1) * across) {
            x++;
            at.x += int_sign(way.x);
        } else {
            y++;
            at.y += int_sign(way.y);
        }
    }
}

static void look_round(Survey *survey, const Level *level, const World *world, Cell from) {
    for (int32_t side = -1; side <= 1; side += 2) {
        for (int32_t x = -SIGHT_X; x <= SIGHT_X; x++)
            look_along(survey, level, world, from, (Cell){x, side * SIGHT_Y});
        for (int32_t y = -SIGHT_Y; y <= SIGHT_Y; y++)
            look_along(survey, level, world, from, (Cell){side * SIGHT_X, y});
    }
}

void survey_update(Survey *survey, const Level *level, const World *world) {
    bool fresh = survey->seen == NULL || survey->level_hash != level->hash ||
                 world->head.tick < survey->tick - TICKS_PER_SECOND; // prediction goes back by less
    if (fresh) {
        survey_clear(survey);
        survey->level_hash = level->hash;
        survey->seen = memory_alloc((size_t)level->width * (size_t)level->height, 1);
        survey->least = (Cell){level->width, level->height};
    }
    uint64_t barriers = hash_bytes(0, (const uint8_t *)world->opened, sizeof world->opened);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &world->players[slot];
        Cell at = cell_of(player->body.x, player->body.y), *before = &survey->eyes[slot];
        bool changed = fresh || barriers != survey->barriers || at.x != before->x || at.y != before->y;
        if (player->state != PLAYER_ABSENT && changed) look_round(survey, level, world, at);
        *before = at;
    }
    survey->barriers = barriers;
    survey->tick = world->head.tick;
}
