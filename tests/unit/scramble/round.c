#include "tests/unit/scramble/round.h"

#include <stdio.h>
#include <time.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/import/load.h"

typedef struct {
    Pilot *pilot;
    Vec anchor;
    int32_t moved_at, fed_at, changed_at;
} Entrant;

Level *arena_load(int32_t index) {
    static const char *const FILES[ARENA_COUNT] = {"1-gare-du-nord.tmx", "2-pont-neuf.tmx", "3-bastille.tmx",
                                                   "4-louvre.tmx"};
    Error error;
    Level *level = level_load(path_join(SOURCE_DIR "/levels/arenas", FILES[index]).text, &error);
    if (level != NULL) return level;
    fprintf(stderr, "%s\n", error.text);
    abort();
}

static void watch(Round *round, Entrant *entrant, const Player *player, int32_t tick) {
    if (int_abs(player->body.x - entrant->anchor.x) + int_abs(player->body.y - entrant->anchor.y) >
        2 * TILE) {
        entrant->anchor = body_position(&player->body);
        entrant->moved_at = tick;
    }
    round->stuck_ticks = int_max(round->stuck_ticks, tick - entrant->moved_at);
    round->hungry_ticks = int_max(round->hungry_ticks, tick - entrant->fed_at);
}

static void steer(Round *round, Entrant *entrant, const World *world, const Level *level, int32_t slot,
                  Input *input, PathScratch *scratch) {
    Controls controls = pilot_steer(entrant->pilot, world, level, slot, scratch);
    if (controls.buttons != input->controls.buttons) {
        if (entrant->changed_at > 0)
            round->briefest_hold = int_min(round->briefest_hold, world->head.tick - entrant->changed_at);
        entrant->changed_at = world->head.tick;
    }
    *input = (Input){controls, .seat = SEAT_TAKEN};
}

Round round_play(const Level *level, uint32_t seed, const int32_t *strengths, int32_t seats) {
    static World world;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Round round = {.briefest_hold = INT32_MAX};
    Entrant entrants[WORLD_MAX_PLAYERS] = {0};
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t slot = 0; slot < seats; slot++)
        entrants[slot].pilot =
            pilot_create(seed * WORLD_MAX_PLAYERS + (uint32_t)slot, STRENGTHS[strengths[slot]].hold_ticks);
    world_init(&world, level, MODE_SCRAMBLE, seed);
    for (int32_t leader = -1; world.head.outcome == OUTCOME_PLAYING;) {
        clock_t began = clock();
        for (int32_t slot = 0; slot < seats; slot++)
            steer(&round, &entrants[slot], &world, level, slot, &inputs[slot], scratch);
        int64_t took_us = (clock() - began) * SECOND_US / CLOCKS_PER_SEC;
        round.thinking_us += took_us;
        round.slowest_us = took_us > round.slowest_us ? took_us : round.slowest_us;
        Events events;
        world_step(&world, level, inputs, scratch, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            round.stomps += event->kind == EVENT_STOMPED;
            round.falls += event->kind == EVENT_DIED || event->kind == EVENT_SPLASHED;
            if (event->kind == EVENT_PICKED_UP) entrants[event->who].fed_at = world.head.tick;
            if (event->kind == EVENT_SPAWNED && world.head.tick == 1)
                round.entrance[event->who] = cell_of(event->x, event->y - 1);
        }
        for (int32_t slot = 0; slot < seats; slot++)
            watch(&round, &entrants[slot], &world.players[slot], world.head.tick);
        int32_t ahead = scramble_leader(&world);
        round.lead_changes += ahead >= 0 && leader >= 0 && ahead != leader;
        leader = ahead >= 0 ? ahead : leader;
    }
    for (int32_t slot = 0; slot < seats; slot++) {
        round.loot[slot] = world.players[slot].loot;
        pilot_destroy(entrants[slot].pilot);
    }
    free(scratch);
    return round;
}
