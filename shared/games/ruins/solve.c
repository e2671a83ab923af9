#include "shared/base/memory.h"
#include "shared/games/ruins/pilot_parts.h"
#include "shared/games/ruins/raid.h"
#include "shared/search/pilot.h"

enum { RAIDS = 6, RAID_TICKS = 15 * 60 * TICKS_PER_SECOND };

// In an endless mode, one floor is enough.
static bool is_won(const World *world) {
    return MODES[world->head.mode]->endless ? world->head.loot > 0 : world->head.outcome == OUTCOME_WON;
}

// Plays into `solution`, which has room for RAID_TICKS. Gives false if it was cancelled.
static bool play_raid(const Level *level, const SolveDef *def, int32_t raid, World *world,
                      Solution *solution) {
    PathScratch *scratch = memory_alloc(path_scratch_size(), 1);
    Pilot *pilot = pilot_create((uint32_t)raid, UNERRING_TICKS);
    world_init(world, level, level->mode, world_level_seed(level));
    bool wanted = true;
    int32_t tick = 0, changed_at = -SOLVE_HOLD_TICKS;
    for (; wanted && tick < RAID_TICKS && world->head.outcome == OUTCOME_PLAYING && !is_won(world); tick++) {
        Controls controls = pilot_steer(pilot, world, level, 0, scratch), held = world->players[0].controls;
        if (tick - changed_at < SOLVE_HOLD_TICKS) controls.buttons = held.buttons;
        if (controls.buttons != held.buttons) changed_at = tick;
        solution->controls[tick] = controls;
        world_step_alone(world, level, solution->controls[tick], scratch, NULL);
        solution->route[tick] = body_position(&world->players[0].body);
        if (def->progress != NULL && tick % TICKS_PER_SECOND == 0)
            wanted = def->progress(def->context, (raid * RAID_TICKS + tick) / (RAIDS * RAID_TICKS / 100));
    }
    solution->ticks = tick;
    solution->loot = world->head.loot;
    pilot_destroy(pilot);
    free(scratch);
    return wanted;
}

bool solve_raid(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    World *world = memory_alloc(1, sizeof *world);
    solution->controls = memory_alloc(RAID_TICKS, sizeof(Controls));
    solution->route = memory_alloc(RAID_TICKS, sizeof(Vec));
    bool wanted = true, won = false;
    for (int32_t raid = 0; raid < RAIDS && wanted && !won; raid++) {
        wanted = play_raid(level, def, raid, world, solution);
        won = is_won(world);
    }
    const Player *raider = &world->players[0];
    if (!wanted)
        error_set(error, "the search was cancelled");
    else if (!won)
        error_set(error, "won none of %d raids: in the last, the player %s at column %d, row %d", RAIDS,
                  world->head.outcome == OUTCOME_LOST ? "fell" : "ran out of time", tile_of(raider->body.x),
                  tile_of(raider->body.y));
    if (!wanted || !won) solution_free(solution);
    free(world);
    return wanted && won;
}
