// How often shared/replay/suspect.h holds scripted honest runs and catches scripted copies, and how long it
// takes. docs/performance.md has the method.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/load.h"
#include "shared/medals/runs.h"
#include "shared/replay/ghosts.h"
#include "shared/search/solve.h"
#include "tests/unit/replay/script.h"

enum { RIVALS = 50, FINISH_TRIES = 6, COPIES = 10, MINUTE = 60 * TICKS_PER_SECOND };

typedef struct {
    int32_t held, runs;
} Rate;

// Runs as they were drawn, and runs that finish the level.
typedef struct {
    Rate drawn, finished;
} Rates;

static const struct {
    const char *name;
    Hand hand;
} PEOPLE[] = {
    {"spread 4, by eye", {40, 1, 0, true}},        {"spread 2, by eye", {20, 1, 0, true}},
    {"spread 1, by eye", {10, 1, 0, true}},        {"spread 2, by the ghost", {20, 1, 0, false}},
    {"spread 1, by the ghost", {10, 1, 0, false}}, {"spread 2, 30 frames", {20, 2, 0, false}},
    {"spread 1, 30 frames", {10, 2, 0, false}},    {"spread 1, uneven 30 frames", {10, 2, 10, false}},
    {"spread 2, 20 frames", {20, 3, 0, false}},    {"spread 2, 10 frames", {20, 6, 0, false}},
};

typedef enum {
    EXACT,
    SHIFTED,
    PAUSED,
    LITTERED,
    LINGERING,
    NEW_START,
    NEW_END,
    SPLICED,
    NUDGED_10,
    NUDGED_25,
    MIXED,
    NUDGED_50,
    CHANGE_COUNT
} Change;
static const char *const CHANGES[CHANGE_COUNT] = {
    "exact",
    "shifted",
    "three pauses",
    "idle presses",
    "late releases",
    "new start",
    "new end",
    "spliced",
    "10% nudged",
    "25% nudged",
    "shifted, idle, 10% nudged",
    "50% nudged",
};

typedef enum { OF_PERSON, OF_GHOST, OF_SOLVER, SOURCE_COUNT } Source;

typedef struct {
    Random random;
    Level *level;
    Ghosts ghosts;
    Script routes[MEDAL_NONE];
    Rates people[COUNT_OF(PEOPLE)], copies[CHANGE_COUNT][SOURCE_COUNT];
    Rate trivial;
} Bench;

static void count(Rate *rate, bool held) {
    rate->runs++;
    rate->held += held;
}

static bool copies_any(const Presses *run, Presses *const *others, int32_t other_count) {
    for (int32_t i = 0; i < other_count; i++)
        if (presses_copy(run, others[i])) return true;
    return false;
}

// ---- Honest runs

// Each is compared with the ghosts, and with all who took the same route before it.
static void try_people(Bench *bench, const Script *route, Hand hand, bool finish, Rate *rate) {
    Presses *runs[RIVALS + 1];
    int32_t made = 0;
    for (int32_t i = 0; i < (finish ? FINISH_TRIES : RIVALS + 1); i++) {
        Script script = script_vary(route, hand, &bench->random);
        if (finish && !script_finish(route, hand, bench->level, &bench->random, &script)) continue;
        Presses *run = runs[made] = script_presses(&script);
        count(rate, presses_are_regular(run) || copies_any(run, bench->ghosts.items, bench->ghosts.count) ||
                        copies_any(run, runs, made));
        made++;
    }
    while (made > 0) presses_free(runs[--made]);
}

// Flat ground with a few walls to hop over.
static Level *trivial_level(int32_t walls) {
    enum { HEIGHT = 12, APART = 14 };
    Error error;
    Level *level = level_create(MODE_RACE, (walls + 2) * APART, HEIGHT, &error);
    for (int32_t x = 0; x < level->width; x++) {
        level->terrain[(HEIGHT - 1) * level->width + x] = TERRAIN_SOLID;
        if (x > 0 && x <= walls * APART && x % APART == 0)
            level->terrain[(HEIGHT - 2) * level->width + x] = TERRAIN_SOLID;
    }
    level_add(level, level_object(OBJECT_START, (Cell){1, HEIGHT - 2}));
    level_add(level, level_object(OBJECT_FLAG, (Cell){level->width - 2, HEIGHT - 2}));
    if (!level_seal(level, &error)) exit(EXIT_FAILURE);
    return level;
}

static Script solved(const Level *level, bool plain) {
    Solution solution;
    Error error;
    if (!level_solve(level, &(SolveDef){.plain = plain}, &solution, &error)) {
        fprintf(stderr, "bench-suspect: %s\n", error.text);
        exit(EXIT_FAILURE);
    }
    Script script = {.ticks = int_min(solution.ticks, SCRIPT_MAX_TICKS)};
    for (int32_t tick = 0; tick < script.ticks; tick++)
        script.buttons[tick] = (uint16_t)solution.controls[tick].buttons;
    solution_free(&solution);
    return script;
}

// The first hand makes no error at all, so its runs are all the same.
static void try_trivial(Bench *bench) {
    for (int32_t walls = 0; walls <= 6; walls++) {
        bench->level = trivial_level(walls);
        Script route = solved(bench->level, true);
        for (int32_t spread = 0; spread <= 20; spread += 10)
            for (int32_t frame = 1; frame <= 2; frame++)
                try_people(bench, &route, (Hand){spread, frame, 0, true}, true, &bench->trivial);
        level_free(bench->level);
    }
}

// ---- Copies

static Script nudged(Bench *bench, const Script *source, int32_t percent, bool finish) {
    Hand hand = {.nudge_percent = percent};
    Script run = script_vary(source, hand, &bench->random);
    if (finish) script_finish(source, hand, bench->level, &bench->random, &run);
    return run;
}

// `other` is another run by the same route.
static Script changed(Bench *bench, const Script *source, const Script *other, Change change, bool finish) {
    enum { IDLE = BUTTON_FIRE | BUTTON_GRAB | BUTTON_RUN };
    Random *random = &bench->random;
    int32_t ticks = int_min(source->ticks, other->ticks), shift = 1 + random_below(random, finish ? 12 : 300);
    int32_t cut = ticks / 4 + random_below(random, ticks / 2);
    Script run = *source;
    switch (change) {
    case SHIFTED: return script_pause(source, 0, shift);
    case PAUSED:
        for (int32_t i = 0; i < 3; i++) run = script_pause(&run, random_below(random, ticks), 1 + shift % 3);
        return run;
    case LITTERED: return script_litter(source, IDLE, random);
    case LINGERING: return script_linger(source, finish ? BUTTON_SLIDE : BUTTON_ALL, random);
    case NEW_START: return script_splice(other, cut / 2, source, cut / 2);
    case NEW_END: return script_splice(source, ticks - cut / 2, other, ticks - cut / 2);
    case SPLICED: return script_splice(source, cut, other, cut);
    case NUDGED_10: return nudged(bench, source, 10, finish);
    case NUDGED_25: return nudged(bench, source, 25, finish);
    case NUDGED_50: return nudged(bench, source, 50, finish);
    case MIXED:
        run = nudged(bench, source, 10, finish);
        run = script_pause(&run, 0, shift);
        return script_litter(&run, IDLE, random);
    default: return run;
    }
}

// The solver's runs must be caught by their timing alone. Only a splice is also compared with `other`.
static void try_copies(Bench *bench, const Script *source, const Script *other, Source kind) {
    Presses *known[] = {script_presses(source), script_presses(other)};
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        Rates *rates = &bench->copies[change][kind];
        for (int32_t i = 0; i < 2 * COPIES; i++) {
            bool finish = i >= COPIES;
            Script script = changed(bench, source, other, change, finish);
            if (finish && !script_wins(&script, bench->level)) continue;
            Presses *run = script_presses(&script);
            count(finish ? &rates->finished : &rates->drawn,
                  presses_are_regular(run) ||
                      (kind != OF_SOLVER && copies_any(run, known, 1 + (change == SPLICED))));
            presses_free(run);
        }
    }
    presses_free(known[0]);
    presses_free(known[1]);
}

// One that finishes, if that can be had.
static Script person(Bench *bench, const Script *route) {
    Hand hand = {20, 1, 0, true};
    Script run;
    for (int32_t i = 0; i < FINISH_TRIES; i++)
        if (script_finish(route, hand, bench->level, &bench->random, &run)) return run;
    return script_vary(route, hand, &bench->random);
}

static void try_route(Bench *bench, const Script *route) {
    for (int32_t i = 0; i < COUNT_OF(PEOPLE); i++) {
        try_people(bench, route, PEOPLE[i].hand, false, &bench->people[i].drawn);
        try_people(bench, route, PEOPLE[i].hand, true, &bench->people[i].finished);
    }
    Script first = person(bench, route), second = person(bench, route);
    try_copies(bench, &first, &second, OF_PERSON);
    try_copies(bench, route, &second, OF_GHOST);
}

static bool try_level(Bench *bench, const char *path, Error *error) {
    LevelRuns runs = {0};
    bench->level = level_load(path, error);
    bool read = bench->level != NULL && runs_read(path, &runs, error);
    for (int32_t i = 0; read && i < RUN_COUNT; i++)
        bench->ghosts.items[bench->ghosts.count++] = presses_of(runs.items[i], 0);
    for (Medal medal = 0; read && medal < MEDAL_NONE; medal++) {
        bench->routes[medal] = script_of(runs.items[medal]);
        try_route(bench, &bench->routes[medal]);
    }
    for (int32_t plain = 0; read && plain < 2; plain++) {
        Script route = solved(bench->level, plain), other = person(bench, &route);
        try_copies(bench, &route, &other, OF_SOLVER);
    }
    ghosts_free(&bench->ghosts);
    runs_free(&runs);
    level_free(bench->level);
    return read;
}

// ---- Figures

// Of two runs that are not alike, which takes longest.
static void time_pair(const char *name, const Script *first, const Script *second, int32_t ticks) {
    Replay *replays[] = {script_replay(first, ticks), script_replay(second, ticks)};
    int64_t began_ns = os_thread_cpu_ns();
    Presses *run = presses_of(replays[0], 0), *earlier = presses_of(replays[1], 0);
    int64_t read_ns = os_thread_cpu_ns();
    int32_t rounds = 120 * MINUTE / ticks, held = 0;
    for (int32_t i = 0; i < rounds; i++) held += presses_copy(run, earlier);
    printf("%-28s read in %.0f us, compared in %.0f us, %s\n", name, (double)(read_ns - began_ns) / 2e3,
           (double)(os_thread_cpu_ns() - read_ns) / 1e3 / rounds, held > 0 ? "held" : "not held");
    presses_free(run);
    presses_free(earlier);
    replay_free(replays[0]);
    replay_free(replays[1]);
}

static void print_times(Bench *bench) {
    Hand hand = {20, 1, 0, false};
    Script first = script_vary(&bench->routes[MEDAL_AUTHOR], hand, &bench->random);
    Script second = script_vary(&bench->routes[MEDAL_AUTHOR], hand, &bench->random);
    time_pair("a minute", &first, &second, MINUTE);
    time_pair("an hour", &first, &second, 60 * MINUTE);
    first = script_litter(&first, BUTTON_ALL, &bench->random);
    second = script_litter(&second, BUTTON_ALL, &bench->random);
    time_pair("an hour of every button", &first, &second, 60 * MINUTE);
}

static void print_rates(Rates rates) {
    printf(" | %4d/%-4d %4d/%-4d", rates.drawn.held, rates.drawn.runs, rates.finished.held,
           rates.finished.runs);
}

static void print_figures(Bench *bench) {
    printf("Honest runs held: as drawn, and of those that finish");
    for (int32_t i = 0; i < COUNT_OF(PEOPLE); i++) {
        printf("\n%-28s", PEOPLE[i].name);
        print_rates(bench->people[i]);
    }
    printf("\n%-28s", "trivial levels");
    print_rates((Rates){.finished = bench->trivial});
    printf("\nCopies caught: of a person's run | of a ghost | of the solver's run");
    for (Change change = 0; change < CHANGE_COUNT; change++) {
        printf("\n%-28s", CHANGES[change]);
        for (Source kind = 0; kind < SOURCE_COUNT; kind++) print_rates(bench->copies[change][kind]);
    }
    printf("\n");
    print_times(bench);
}

int main(int argc, char **argv) {
    Bench *bench = memory_alloc(1, sizeof *bench);
    Error error = {"usage: bench-suspect LEVEL..."};
    bool good = argc > 1;
    if (good) try_trivial(bench);
    for (int i = 1; i < argc && good; i++) good = try_level(bench, argv[i], &error);
    if (good)
        print_figures(bench);
    else
        fprintf(stderr, "bench-suspect: %s\n", error.text);
    free(bench);
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
