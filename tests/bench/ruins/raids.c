// bench-raids: how bots fare in a dungeon or an arena, over seeded raids.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/ruins/ruins.h"
#include "shared/import/load.h"
#include "shared/search/pilot.h"

enum { PARTY, LEVEL, RAIDS, NUMBER_COUNT, MOST_TICKS = 15 * 60 * TICKS_PER_SECOND };

static const char USAGE[] =
    "usage: bench-raids FILE PARTY LEVEL RAIDS\n"
    "Prints as JSON how a party of bots of that level, with a newcomer's gear, fares at each strength.\n";

typedef struct {
    int32_t outcomes[OUTCOME_COUNT], downs;
    int32_t wounds[OBJECT_LIMIT + 1]; // by 1 + cause
    int64_t won_ticks;
} Tally;

static void raid(const Level *level, const int32_t numbers[NUMBER_COUNT], Strength strength, uint32_t seed,
                 Tally *tally) {
    static World world;
    static Events events;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Pilot *pilots[PARTY_MAX];
    for (int32_t slot = 0; slot < numbers[PARTY]; slot++) {
        pilots[slot] = pilot_create(seed * PARTY_MAX + (uint32_t)slot, strength.hold_ticks);
        inputs[slot] = (Input){.seat = SEAT_TAKEN,
                               .loadout = {.character = slot % CHARACTER_COUNT,
                                           .experience = raider_experience_for(numbers[LEVEL])}};
    }
    world_init(&world, level, MODE_RUINS, world_level_seed(level));
    while (world.head.outcome == OUTCOME_PLAYING && world.head.tick < MOST_TICKS) {
        for (int32_t slot = 0; slot < numbers[PARTY]; slot++)
            inputs[slot].controls = pilot_steer(pilots[slot], &world, level, slot, scratch);
        world_step(&world, level, inputs, scratch, &events);
        for (const Event *event = events.items; event < events.items + events.count; event++) {
            tally->downs += event->kind == EVENT_DIED;
            if (event->kind == EVENT_HURT || event->kind == EVENT_DIED) tally->wounds[1 + event->what]++;
        }
    }
    tally->outcomes[world.head.outcome]++;
    if (world.head.outcome == OUTCOME_WON) tally->won_ticks += world.head.tick;
    for (int32_t slot = 0; slot < numbers[PARTY]; slot++) pilot_destroy(pilots[slot]);
    free(scratch);
}

static void print(const Tally *tally, Strength strength) {
    int32_t won = tally->outcomes[OUTCOME_WON];
    printf("{\"strength\": \"%s\", \"won\": %d, \"lost\": %d, \"unfinished\": %d, \"mean_win_seconds\": %d, "
           "\"downs\": %d, "
           "\"wounds\": {\"fire\": %d",
           strength.name, won, tally->outcomes[OUTCOME_LOST], tally->outcomes[OUTCOME_PLAYING],
           (int)(tally->won_ticks / TICKS_PER_SECOND / int_max(won, 1)), tally->downs, tally->wounds[0]);
    for (ObjectKind kind = 0; kind < object_kinds(); kind++)
        if (tally->wounds[1 + kind] > 0)
            printf(", \"%s\": %d", object_class(kind)->name, tally->wounds[1 + kind]);
    puts("}}");
}

static bool read_numbers(char **words, int32_t numbers[NUMBER_COUNT]) {
    static const int32_t MOST[NUMBER_COUNT] = {PARTY_MAX, RAIDER_MAX_LEVEL, 1000};
    for (int32_t i = 0; i < NUMBER_COUNT; i++) {
        char *end;
        long number = strtol(words[i], &end, 10);
        if (*end != '\0' || number < 1 || number > MOST[i]) return false;
        numbers[i] = (int32_t)number;
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) return fputs(USAGE, stdout) == EOF;
    if (argc == 2 && strcmp(argv[1], "--version") == 0) return puts("bench-raids " UNDERCRUST_VERSION) == EOF;
    int32_t numbers[NUMBER_COUNT];
    if (argc != 2 + NUMBER_COUNT || !read_numbers(argv + 2, numbers)) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    Level *level = level_load(argv[1], &error);
    if (level == NULL || level->mode != MODE_RUINS) {
        fprintf(stderr, "bench-raids: %s\n", level == NULL ? error.text : "that is not a level of the Ruins");
        level_free(level);
        return 1;
    }
    for (int32_t i = 0; i < STRENGTH_COUNT; i++) {
        Tally tally = {0};
        for (int32_t seed = 0; seed < numbers[RAIDS]; seed++)
            raid(level, numbers, STRENGTHS[i], (uint32_t)seed, &tally);
        print(&tally, STRENGTHS[i]);
    }
    level_free(level);
    return 0;
}
