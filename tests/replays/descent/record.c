// Has two pilots go down past a boss, and writes the replay over the old one.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "shared/level/build.h"
#include "shared/replay/recorder.h"
#include "shared/search/pilot.h"

enum { SEED = 1, PARTY = 2, FLOORS = FLOORS_A_BOSS + 1 };

static Replay *play(const Level *floors, PathScratch *scratch) {
    static World world;
    world_init(&world, floors, MODE_DESCENT, SEED);
    Recorder *recorder = recorder_create(&world, floors);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Pilot *pilots[PARTY];
    for (int32_t slot = 0; slot < PARTY; slot++) {
        pilots[slot] = pilot_create((uint32_t)slot, STRENGTHS[STRENGTH_COUNT - 1].hold_ticks);
        inputs[slot] = (Input){.seat = SEAT_TAKEN, .loadout.character = slot};
    }
    while (world.head.outcome == OUTCOME_PLAYING && world.head.loot < FLOORS) {
        for (int32_t slot = 0; slot < PARTY; slot++)
            inputs[slot].controls = pilot_steer(pilots[slot], &world, floors, slot, scratch);
        world_step(&world, floors, inputs, scratch, NULL);
        recorder_add(recorder, inputs, &world);
    }
    Replay *replay = recorder_finish(recorder, &world);
    for (int32_t slot = 0; slot < PARTY; slot++) {
        snprintf(replay->head.names[slot], NAME_SIZE, "Pilot %d", slot + 1);
        pilot_destroy(pilots[slot]);
    }
    return replay;
}

int main(int argc, char **argv) {
    Error error = {"usage: descent-record FILE"};
    Level *kit = argc == 2 ? DESCENT_MODE.floors->kit(&error) : NULL;
    bool done = kit != NULL;
    if (done) {
        PathScratch *scratch = memory_alloc(1, path_scratch_size());
        Level *floors = level_dealt(kit, SEED);
        Replay *replay = play(floors, scratch);
        replay->level = kit;
        done = replay->head.loot == FLOORS ? replay_write(replay, argv[1], &error)
                                           : error_set(&error, "the pilots lost");
        replay_free(replay);
        level_free(floors);
        free(scratch);
    }
    if (!done) fprintf(stderr, "descent-record: %s\n", error.text);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
