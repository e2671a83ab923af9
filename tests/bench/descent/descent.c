// The Descent, measured: whether its floors can be finished, and how far bots of each strength get.
#include <getopt.h>
#include <math.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/games/ruins/descent.h"
#include "shared/level/build.h"
#include "shared/search/pilot.h"
#include "tests/unit/descent/flaws.h"

static const char USAGE[] =
    "Usage: bench-descent [--seeds N] [--runs N] [--party N] [--strength N] [--first N]\n"
    "Checks every floor of so many seeds (1000), then plays so many runs (200) at each\n"
    "strength, or at one (1 to 3), from the first seed on.\n";

enum { SEEDS, RUNS, PARTY, STRENGTH, FIRST, NUMBER_COUNT };
enum {
    MAX_DEPTH = 128,
    FLOORS_WEIGHED = 9,
    FLOORS_SHOWN = 21,
    STUCK_TICKS = 12 * 60 * TICKS_PER_SECOND,
    SLOWEST_US = 1000,
    FIRE = OBJECT_LIMIT
};

// A floor, as the first of the party played it.
typedef struct {
    int32_t strength, depth, relics;
    double harm, ticks; // harm is in whole healths
    bool cleared;
} Visit;

static Visit *visits;
static int32_t visit_count;
static int64_t ticks_by_us[SLOWEST_US + 1];

typedef struct {
    int32_t depths[MAX_DEPTH + 1], killers[FIRE + 1], hours, stuck;
    int64_t ticks;
} Tally;

static bool check_floors(const Level *kit, int32_t seeds) {
    int32_t floors = 0, flawed = 0;
    int64_t spent_ns = 0;
    for (int32_t seed = 0; seed < seeds; seed++) {
        int64_t start_ns = os_thread_cpu_ns();
        Level *set = level_dealt(kit, (uint32_t)seed);
        spent_ns += os_thread_cpu_ns() - start_ns;
        flawed += set == NULL;
        for (int32_t i = 0; set != NULL && i < set->room_count; i++, floors++) {
            const char *flaw = floor_flaw(set->rooms[i], 1 + i);
            if (flaw != NULL) printf("seed %d, floor %d: %s\n", seed, 1 + i, flaw);
            flawed += flaw != NULL;
        }
        level_free(set);
    }
    if (seeds > 0)
        printf("%d rooms; %d seeds, %d floors, %d flawed; %.1f ms of CPU to make a game's floors\n",
               kit->room_count, seeds, floors, flawed, (double)spent_ns / 1e6 / seeds);
    return flawed == 0;
}

static void note_tick(const World *world, const Events *events, int32_t missing_before, int32_t *killer) {
    Visit *visit = &visits[visit_count - 1];
    visit->ticks++;
    visit->relics = descent_state(world)->delvers[0].relics;
    // What relics heal is taken off. Hearts, levels and rest are not.
    int32_t lost = ruins_state(world)->raiders[0].missing - missing_before;
    for (const Event *event = events->items; event < events->items + events->count; event++) {
        if (event->kind == EVENT_DIED) *killer = event->what >= 0 ? event->what : FIRE;
        if (event->kind == EVENT_HEALED || event->kind == EVENT_LEVELLED || event->kind == EVENT_REVIVED ||
            event->kind == EVENT_ROOM_CHANGED)
            lost = int_max(lost, 0);
    }
    visit->harm += (double)lost / WHOLE_HEALTH;
}

static void play(const Level *kit, int32_t strength, int32_t party, uint32_t seed, PathScratch *scratch,
                 Tally *tally) {
    static World world;
    Level *set = level_dealt(kit, seed);
    Pilot *pilots[PARTY_MAX];
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t slot = 0; slot < party; slot++) {
        pilots[slot] = pilot_create(seed * PARTY_MAX + (uint32_t)slot, STRENGTHS[strength].hold_ticks);
        inputs[slot] = (Input){.seat = SEAT_TAKEN, .loadout.character = slot % CHARACTER_COUNT};
    }
    world_init(&world, set, MODE_DESCENT, seed);
    int32_t killer = FIRE, depth = -1;
    while (world.head.outcome == OUTCOME_PLAYING && world.head.tick - world.head.room_since < STUCK_TICKS) {
        if (world.head.loot > depth) {
            if (depth >= 0) visits[visit_count - 1].cleared = true;
            depth = int_min(world.head.loot, MAX_DEPTH);
            visits = memory_grow(visits, visit_count, sizeof *visits);
            visits[visit_count++] = (Visit){.strength = strength, .depth = depth};
        }
        for (int32_t slot = 0; slot < party; slot++)
            inputs[slot].controls = pilot_steer(pilots[slot], &world, set, slot, scratch);
        Events events;
        int32_t missing = ruins_state(&world)->raiders[0].missing;
        int64_t start_ns = os_thread_cpu_ns();
        world_step(&world, set, inputs, scratch, &events);
        int64_t spent_us = (os_thread_cpu_ns() - start_ns) / 1000;
        ticks_by_us[spent_us < SLOWEST_US ? spent_us : SLOWEST_US]++;
        note_tick(&world, &events, missing, &killer);
    }
    tally->depths[depth]++;
    tally->ticks += world.head.tick;
    if (world.head.outcome == OUTCOME_PLAYING) {
        tally->stuck++;
        fprintf(stderr, "%s, seed %u: stuck on floor %d at %d, %d\n", STRENGTHS[strength].name, seed,
                depth + 1, tile_of(world.players[0].body.x), tile_of(world.players[0].body.y));
    } else if (world.head.tick >= WORLD_MAX_TICKS) {
        tally->hours++;
    } else {
        tally->killers[killer]++;
    }
    for (int32_t slot = 0; slot < party; slot++) pilot_destroy(pilots[slot]);
    level_free(set);
}

static int32_t depth_at_share(const Tally *tally, int32_t runs, int32_t percent) {
    int32_t depth = 0;
    for (int32_t seen = tally->depths[0]; 100 * seen < runs * percent; seen += tally->depths[++depth]) {
    }
    return depth;
}

static void print_tally(Tally *tally, int32_t strength, int32_t runs) {
    printf("\n%s, %d runs: floors cleared %d / %d / %d (tenth, median, ninth tenth), most %d; past the first "
           "%d%%; "
           "%.1f minutes a run; %d reached the hour; %d stuck\n  runs by floors cleared:",
           STRENGTHS[strength].name, runs, depth_at_share(tally, runs, 10), depth_at_share(tally, runs, 50),
           depth_at_share(tally, runs, 90), depth_at_share(tally, runs, 100),
           100 - 100 * tally->depths[0] / runs, (double)tally->ticks / runs / TICKS_PER_SECOND / 60,
           tally->hours, tally->stuck);
    for (int32_t depth = 0; depth <= depth_at_share(tally, runs, 100); depth++)
        printf(" %d", tally->depths[depth]);
    printf("\n  killed by:");
    for (;;) {
        int32_t worst = 0;
        for (int32_t kind = 0; kind <= FIRE; kind++)
            if (tally->killers[kind] > tally->killers[worst]) worst = kind;
        if (tally->killers[worst] == 0) break;
        printf(" %s %d", worst == FIRE ? "fire" : object_class(worst)->name, tally->killers[worst]);
        tally->killers[worst] = 0;
    }
    printf("\n");
}

static void print_floors(int32_t strength) {
    printf("  floor: percent of health lost / seconds:");
    for (int32_t depth = 0; depth < FLOORS_SHOWN; depth++) {
        double count = 0, harm = 0, ticks = 0;
        for (const Visit *visit = visits; visit < visits + visit_count; visit++) {
            if (visit->strength != strength || visit->depth != depth) continue;
            count++;
            harm += visit->harm;
            ticks += visit->ticks;
        }
        if (count > 0)
            printf(" %d:%.0f/%.0f", depth + 1, 100 * harm / count, ticks / count / TICKS_PER_SECOND);
    }
    printf("\n");
}

// Bots pick at random, so floors with a relic can be held against all floors of that depth and strength.
// Further down they have so many that floors with and without are too much alike.
static void print_relics(void) {
    static struct { double count, harm, ticks, falls; } usual[STRENGTH_COUNT][MAX_DEPTH + 1];
    for (const Visit *visit = visits; visit < visits + visit_count; visit++) {
        usual[visit->strength][visit->depth].count++;
        usual[visit->strength][visit->depth].harm += visit->harm;
        usual[visit->strength][visit->depth].ticks += visit->ticks;
        usual[visit->strength][visit->depth].falls += !visit->cleared;
    }
    printf("\nDown to the ninth floor, against all floors of the same depth and strength, in percent:\n%-18s "
           "%7s %7s %7s %12s\n",
           "relic", "floors", "harm", "time", "defeats");
    for (Relic relic = 0; relic < RELIC_COUNT; relic++) {
        double floors = 0, harm = 0, ticks = 0, falls = 0, usual_harm = 0, usual_ticks = 0, usual_falls = 0;
        for (const Visit *visit = visits; visit < visits + visit_count; visit++) {
            if ((visit->relics >> relic & 1) == 0 || visit->depth >= FLOORS_WEIGHED) continue;
            double count = usual[visit->strength][visit->depth].count;
            floors++;
            harm += visit->harm;
            ticks += visit->ticks;
            falls += !visit->cleared;
            usual_harm += usual[visit->strength][visit->depth].harm / count;
            usual_ticks += usual[visit->strength][visit->depth].ticks / count;
            usual_falls += usual[visit->strength][visit->depth].falls / count;
        }
        if (usual_falls > 0)
            printf("%-18s %7.0f %7.0f %7.0f %7.0f ± %2.0f\n", RELICS[relic].name, floors,
                   100 * harm / usual_harm, 100 * ticks / usual_ticks, 100 * falls / usual_falls,
                   100 / sqrt(usual_falls));
    }
}

static void print_tick_times(void) {
    int64_t total = 0, seen = 0;
    for (int32_t us = 0; us <= SLOWEST_US; us++) total += ticks_by_us[us];
    int32_t us = 0;
    while ((seen += ticks_by_us[us]) * 1000 < total * 999) us++;
    printf("\n%lld ticks; %d µs of CPU at the 99.9th percentile\n", (long long)total, us);
}

int main(int argc, char **argv) {
    static const struct option OPTIONS[] = {{"seeds", 1, NULL, SEEDS}, {"runs", 1, NULL, RUNS},
                                            {"party", 1, NULL, PARTY}, {"strength", 1, NULL, STRENGTH},
                                            {"first", 1, NULL, FIRST}, {0}};
    static const int32_t LEAST[NUMBER_COUNT] = {0, 0, 1, 1, 0},
                         MOST[NUMBER_COUNT] = {1000000, 100000, PARTY_MAX, STRENGTH_COUNT, 1000000};
    int32_t numbers[NUMBER_COUNT] = {1000, 200, 1, 0, 0};
    bool usable = true;
    for (int option; (option = getopt_long(argc, argv, "", OPTIONS, NULL)) != -1;)
        usable &= option < NUMBER_COUNT && text_to_int(optarg, LEAST[option], MOST[option], &numbers[option]);
    if (!usable || optind != argc) {
        fputs(USAGE, stderr);
        return 2;
    }
    Error error;
    Level *kit = DESCENT_MODE.floors->kit(&error);
    if (kit == NULL) {
        fprintf(stderr, "bench-descent: %s\n", error.text);
        return EXIT_FAILURE;
    }
    bool sound = check_floors(kit, numbers[SEEDS]);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int32_t strength = 0; sound && numbers[RUNS] > 0 && strength < STRENGTH_COUNT; strength++) {
        if (numbers[STRENGTH] > 0 && numbers[STRENGTH] != 1 + strength) continue;
        Tally tally = {0};
        for (int32_t run = 0; run < numbers[RUNS]; run++)
            play(kit, strength, numbers[PARTY], (uint32_t)(numbers[FIRST] + run), scratch, &tally);
        print_tally(&tally, strength, numbers[RUNS]);
        print_floors(strength);
        fflush(stdout);
    }
    if (visit_count > 0) {
        print_relics();
        print_tick_times();
    }
    free(visits);
    free(scratch);
    level_free(kit);
    return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
