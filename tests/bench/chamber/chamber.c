// bench-chamber: how far bots of each strength get, what ends their runs, what each gift is worth, and the
// cost of a tick. Bots pick among their three gifts at random, so a gift's worth is a fair comparison: the
// rounds still to come for those who took it, less those for the ones who were offered it and did not.
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/search/pilot.h"
#include "tests/unit/chamber/rig.h"
#include "tests/unit/chamber/run.h"

enum { USUAL_RUNS = 200, MOST_RUNS = 100000, TAIL_TARGET_US = 100, TIMED_ROUNDS = 50, PAST_ROUNDS = 5 };
enum { TRIAL_RUNS = 30, TRIAL_ROUNDS = 60, TRIAL_HEARTS = 6 };

static const char USAGE[] = "usage: bench-chamber [RUNS [STRENGTH]]\n"
                            "       bench-chamber tick\n"
                            "       bench-chamber GIFT\n"
                            "Plays 200 seeded runs with a bot of each strength, times the tick, or counts\n"
                            "the wounds that a gift saves.\n";

typedef struct {
    double count, sum, squares;
} Tally;

typedef struct {
    Tally taken, passed;
} Worth;

static void tally(Tally *into, double value) {
    *into = (Tally){into->count + 1, into->sum + value, into->squares + value * value};
}

static double mean(Tally of) {
    return of.sum / fmax(of.count, 1);
}

static double variance_of_mean(Tally of) {
    return (of.squares / fmax(of.count, 1) - mean(of) * mean(of)) / fmax(of.count - 1, 1);
}

static int by_rounds(const void *left, const void *right) {
    return ((const Run *)left)->rounds - ((const Run *)right)->rounds;
}

static const char *cause_name(int32_t cause) {
    static const char *const OTHERS[] = {"spikes", "a fall", "stuck", "the hour"};
    return cause >= OBJECT_LIMIT      ? OTHERS[cause - OBJECT_LIMIT]
           : cause == OBJECT_HATCHWAY ? "the flood"
                                      : object_class(cause)->name;
}

// Prints the counts from the largest down, and spoils them.
static void print_counts(const char *title, int32_t *counts, int32_t size, const Level *set, int32_t most) {
    printf("  %s:", title);
    for (; most > 0; most--) {
        int32_t top = 0;
        for (int32_t i = 0; i < size; i++) top = counts[i] > counts[top] ? i : top;
        if (counts[top] == 0) break;
        printf(" %s %d;", set != NULL ? set->rooms[top]->look.title : cause_name(top), counts[top]);
        counts[top] = 0;
    }
    putchar('\n');
}

// Each pick is measured against the runs that were still going in its round.
static void weigh_gifts(const Run *runs, int32_t count, Worth own[GIFT_COUNT], Worth all[GIFT_COUNT]) {
    for (const Run *run = runs; run < runs + count; run++)
        for (const Pick *pick = run->picks; pick < run->picks + run->pick_count; pick++) {
            Tally peers = {0};
            for (const Run *other = runs; other < runs + count; other++)
                if (other->rounds + 1 >= pick->round) tally(&peers, other->rounds);
            for (int32_t i = 0; i < XYLO_OFFERS && pick->offers[i] != GIFT_NONE; i++) {
                Gift gift = pick->offers[i];
                tally(gift == pick->taken ? &own[gift].taken : &own[gift].passed, run->rounds - mean(peers));
                tally(gift == pick->taken ? &all[gift].taken : &all[gift].passed, run->rounds - mean(peers));
            }
        }
}

// Gives whether the strength meets its target.
static bool measure(const Level *set, int32_t strength, int32_t count, Worth own[GIFT_COUNT],
                    Worth all[GIFT_COUNT]) {
    Run *runs = memory_alloc((size_t)count, sizeof *runs);
    int32_t causes[CAUSE_COUNT] = {0}, rooms[LEVEL_MAX_ROOMS] = {0}, stalls[LEVEL_MAX_ROOMS] = {0};
    int32_t past = 0, wings[WING_COUNT] = {0}, longest = 0;
    for (int32_t i = 0; i < count; i++) {
        Run run = runs[i] = run_play(set, (RunDef){.seed = 1 + (uint32_t)i, strength, 1, INT32_MAX});
        causes[run.cause]++;
        (run.cause == CAUSE_STALL ? stalls : rooms)[run.room]++;
        past += run.rounds >= PAST_ROUNDS;
        longest = int_max(longest, run.ticks);
        for (int32_t wing = 0; wing < WING_COUNT; wing++)
            wings[wing] += run.rounds >= (wing + 1) * CHAMBER_WING_ROUNDS;
    }
    qsort(runs, (size_t)count, sizeof *runs, by_rounds);
    printf("%s, %d runs: rounds %d / %d / %d / %d (a tenth, half, nine tenths, most); the longest %.1f min\n"
           "  past round %d: %d; past each boss: %d, %d, %d, %d\n",
           STRENGTHS[strength].name, count, runs[count / 10].rounds, runs[count / 2].rounds,
           runs[count * 9 / 10].rounds, runs[count - 1].rounds, longest / (60.0 * TICKS_PER_SECOND),
           PAST_ROUNDS, past, wings[0], wings[1], wings[2], wings[3]);
    bool good = 2 * past > count && 2 * (causes[CAUSE_NONE] + causes[CAUSE_STALL]) < count;
    print_counts("ended by", causes, CAUSE_COUNT, NULL, CAUSE_COUNT);
    print_counts("deadliest rooms", rooms, set->room_count, set, 6);
    print_counts("stuck in", stalls, set->room_count, set, LEVEL_MAX_ROOMS);
    weigh_gifts(runs, count, own, all);
    free(runs);
    fflush(stdout);
    return good;
}

// `only` is the one strength that was played, or STRENGTH_COUNT.
static void print_gifts(Worth worths[STRENGTH_COUNT + 1][GIFT_COUNT], int32_t only) {
    puts("rounds gained by taking a gift, with the standard error, for each strength and for all");
    for (Gift gift = 0; gift < GIFT_COUNT; gift++) {
        printf("  %-7s", GIFT_NAMES[gift]);
        for (int32_t strength = 0; strength <= STRENGTH_COUNT; strength++) {
            Worth worth = worths[strength][gift];
            if (only < STRENGTH_COUNT && strength != only) continue;
            printf("  %+5.1f ±%4.1f", mean(worth.taken) - mean(worth.passed),
                   sqrt(variance_of_mean(worth.taken) + variance_of_mean(worth.passed)));
        }
        printf("  taken %.0f times\n", worths[STRENGTH_COUNT][gift].taken.count);
    }
}

// Every gift that adds to a tick's work, and none that would shorten the fights.
static void arm_and_mend(World *world) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        for (Gift gift = GIFT_WINGS; gift < GIFT_COUNT; gift++)
            chamber_state(world)->xylos[slot].gifts[gift] = 2;
        if (player_active(&world->players[slot])) world->players[slot].health = 2 * XYLO_START_HEALTH;
    }
}

static int by_time(const void *left, const void *right) {
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

static bool time_ticks(const Level *set) {
    int64_t *times_ns = memory_alloc(WORLD_MAX_TICKS, sizeof *times_ns);
    Run run = run_play(set, (RunDef){1, STRENGTH_COUNT - 1, PARTY_MAX, TIMED_ROUNDS, arm_and_mend, times_ns});
    qsort(times_ns, (size_t)run.ticks, sizeof *times_ns, by_time);
    int32_t median = run.ticks / 2, tail = run.ticks * 999 / 1000;
    printf("four bots with every gift, %d rounds, %d ticks: %.1f µs a tick at the median, %.1f at the 99.9th "
           "percentile\n",
           run.rounds, run.ticks, (double)times_ns[median] / 1000, (double)times_ns[tail] / 1000);
    bool good = run.rounds == TIMED_ROUNDS && times_ns[tail] / 1000 < TAIL_TARGET_US;
    free(times_ns);
    return good;
}

static Gift on_trial;
static int32_t trial_count;

// Whatever the bot takes, it has only hearts, a Damage for each boss beaten, and the gift on trial.
static void hold_gifts(World *world) {
    int32_t *gifts = chamber_state(world)->xylos[0].gifts;
    memset(gifts, 0, GIFT_COUNT * sizeof *gifts);
    gifts[GIFT_HEALTH] = TRIAL_HEARTS;
    gifts[GIFT_DAMAGE] = world->head.loot / CHAMBER_WING_ROUNDS;
    gifts[on_trial] += trial_count;
    if (player_active(&world->players[0])) world->players[0].health = XYLO_START_HEALTH + TRIAL_HEARTS;
}

// A gift against going without, where its worth is against the other two on offer.
static void try_gift(const Level *set) {
    printf("wounds in 100 rounds with no %s, one and two\n", GIFT_NAMES[on_trial]);
    for (int32_t strength = 0; strength < STRENGTH_COUNT; strength++) {
        printf("  %-7s", STRENGTHS[strength].name);
        for (trial_count = 0; trial_count <= 2; trial_count++) {
            Tally rates = {0};
            for (uint32_t seed = 1; seed <= TRIAL_RUNS; seed++) {
                Run run = run_play(set, (RunDef){seed, strength, 1, TRIAL_ROUNDS, hold_gifts, NULL});
                tally(&rates, 100.0 * run.wounds / (run.rounds + (run.rounds < TRIAL_ROUNDS)));
            }
            printf("  %5.1f ±%4.1f", mean(rates), sqrt(variance_of_mean(rates)));
        }
        putchar('\n');
        fflush(stdout);
    }
}

int main(int argc, char **argv) {
    while (argc == 2 && on_trial < GIFT_COUNT && strcmp(argv[1], GIFT_NAMES[on_trial]) != 0) on_trial++;
    if (argc == 2 && on_trial < GIFT_COUNT) {
        Level *rooms = shipped_chamber();
        try_gift(rooms);
        level_free(rooms);
        return EXIT_SUCCESS;
    }
    static Worth worths[STRENGTH_COUNT + 1][GIFT_COUNT];
    int32_t count = USUAL_RUNS, only = 0;
    bool timed = argc == 2 && strcmp(argv[1], "tick") == 0;
    while (argc > 2 && only < STRENGTH_COUNT && strcmp(argv[2], STRENGTHS[only].name) != 0) only++;
    if (argc > 3 || only == STRENGTH_COUNT ||
        (argc > 1 && !timed && !text_to_int(argv[1], 1, MOST_RUNS, &count))) {
        fputs(USAGE, stderr);
        return 2;
    }
    Level *set = shipped_chamber();
    bool good = !timed || time_ticks(set);
    for (int32_t strength = 0; strength < STRENGTH_COUNT && !timed; strength++)
        if (argc <= 2 || strength == only)
            good &= measure(set, strength, count, worths[strength], worths[STRENGTH_COUNT]);
    if (!timed) print_gifts(worths, argc > 2 ? only : STRENGTH_COUNT);
    level_free(set);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
