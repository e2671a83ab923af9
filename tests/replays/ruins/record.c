// Has pilots play the pinned raids again, and writes the replays over the old ones.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/ruins/ruins.h"
#include "shared/import/load.h"
#include "shared/replay/recorder.h"
#include "shared/search/pilot.h"
#include "tests/replays/ruins/raids.h"

enum { HOLD_TICKS = 1 }; // unerring, since every raid must be won

// `leader` is the first player's gear, before and after. The others are newcomers.
static Replay *play(const Level *level, int32_t party, Loadout *leader, PathScratch *scratch) {
    static World world;
    world_init(&world, level, MODE_RUINS, world_level_seed(level));
    Recorder *recorder = recorder_create(&world, level);
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Pilot *pilots[PARTY_MAX] = {0};
    for (int32_t slot = 0; slot < party; slot++) {
        pilots[slot] = pilot_create((uint32_t)slot, HOLD_TICKS);
        inputs[slot] = (Input){.seat = SEAT_TAKEN, .loadout.character = slot % CHARACTER_COUNT};
    }
    inputs[0].loadout = *leader;
    while (world.head.outcome == OUTCOME_PLAYING) {
        for (int32_t slot = 0; slot < party; slot++)
            inputs[slot].controls = pilot_steer(pilots[slot], &world, level, slot, scratch);
        world_step(&world, level, inputs, scratch, NULL);
        recorder_add(recorder, inputs, &world);
    }
    *leader = ruins_state(&world)->raiders[0].gear;
    Replay *replay = recorder_finish(recorder, &world);
    for (int32_t slot = 0; slot < party; slot++) {
        snprintf(replay->head.names[slot], NAME_SIZE, "Pilot %d", slot + 1);
        pilot_destroy(pilots[slot]);
    }
    return replay;
}

static bool record(int32_t raid, Loadout *leader, PathScratch *scratch, Error *error) {
    Level *level = level_load(RAIDS[raid].level, error);
    if (level == NULL) return false;
    Replay *replay = play(level, RAIDS[raid].party, leader, scratch);
    replay->level = level;
    bool done = replay->head.outcome == OUTCOME_WON
                    ? replay_write(replay, RAIDS[raid].run, error)
                    : error_set(error, "the pilots lost %s", RAIDS[raid].level);
    if (done) printf("%s: %d ticks, %d crystals\n", RAIDS[raid].run, replay->head.ticks, replay->head.loot);
    replay_free(replay);
    return done;
}

int main(void) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Loadout leader = {0};
    Error error;
    bool done = true;
    for (int32_t raid = 0; raid < COUNT_OF(RAIDS) && done; raid++)
        done = record(raid, &leader, scratch, &error);
    if (!done) fprintf(stderr, "ruins-record: %s\n", error.text);
    free(scratch);
    return done ? 0 : 1;
}
