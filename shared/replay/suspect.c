// People who follow one route press at about the same ticks, and only a copy presses at the very same. So
// both checks walk through a run's presses, and weigh each by whether it falls exactly where the other run,
// or the beat, has one. They look for the stretch with the most evidence, which may shift in time at a cost.
#include "shared/replay/suspect.h"

#include "shared/base/memory.h"
#include "shared/games/modes.h"

enum {
    BUTTON_BITS = 9,
    EDGE_KINDS = 2 * BUTTON_BITS, // each button goes up and down
    CROWDED_TICKS = 8,            // a button that is pressed again sooner is mashed, and would match anything
    REACH_TICKS = 180,            // how far a copy is looked for, from the same start and from the same end
    LEAST_PRESSES = 20,
    LEAST_SHARE = 4, // the hits must be one in so many of all presses, which a spell of slow frames is not
    COARSE_PERCENT = 72, // of gaps that are whole frames, before slow frames are allowed for
};

// The ticks between a machine's decisions: SOLVE_HOLD_TICKS, what divides the other STRENGTHS, and what the
// solver of the top view takes.
enum { SOLVER_BEAT = 6, LONGEST_BEAT = 8, TOP_BEAT = 4 };

_Static_assert(BUTTON_ALL == (1 << BUTTON_BITS) - 1, "every button has its edges");

// Evidence, in hundredths of a bit. An expert whose timing spreads by one tick hits the very tick at most 42%
// of the time, and a copy is taken to hit 85%. So a hit weighs log2(85 / 42) = 1.02 bits, and a miss weighs
// log2(58 / 15) = 1.95. Where only every second tick can be hit, those shares are 70% and 96%.
enum {
    FINE_HIT = 102,
    FINE_MISS = 195,
    COARSE_HIT = 46,
    COARSE_MISS = 290,
    SHIFT_COST = 800,
    ENOUGH = 1500,
};

// An edge is a button going down or up. A set of kinds has the downs in its low bits, and then the ups.
#define BOTH_WAYS(buttons) ((buttons) | (buttons) << BUTTON_BITS)
enum { ACROSS = BUTTON_LEFT | BUTTON_RIGHT, MOVING = ACROSS | BUTTON_JUMP | BUTTON_SLIDE };

// Each is judged by itself, so that idle presses, or releases that hardly matter, cannot hide the rest.
static const uint32_t GROUPS[] = {BOTH_WAYS(BUTTON_ALL), BOTH_WAYS(MOVING), MOVING,
                                  BOTH_WAYS(ACROSS | BUTTON_SLIDE), BOTH_WAYS(BUTTON_JUMP)};

typedef struct {
    int32_t tick;
    uint32_t edges; // their kinds
} Moment;

typedef struct {
    int32_t count;
    int32_t *ticks;
    int32_t last, gaps[2]; // over all edges of the kind, kept or not
} Edges;

struct Presses {
    int32_t ticks, count;
    Moment *moments;
    Edges edges[EDGE_KINDS];
    uint32_t kinds;                       // that it has any of
    int32_t coarseness[COUNT_OF(GROUPS)]; // see coarseness_of()
    int32_t beat_ticks;                   // that its mode's machines keep, besides SOLVER_BEAT
};

// ---- Reading

// Gives whether the edge tells anything. Mashing does not, nor does the even rhythm of a turbo button.
static bool add_edge(Edges *edges, int32_t tick) {
    int32_t gap = edges->count > 0 ? tick - edges->last : INT32_MAX;
    bool tells = gap >= CROWDED_TICKS && (gap != edges->gaps[0] || gap != edges->gaps[1]);
    edges->last = tick;
    edges->gaps[1] = edges->gaps[0];
    edges->gaps[0] = gap;
    if (!tells) return false;
    edges->ticks = memory_grow(edges->ticks, edges->count, sizeof(int32_t));
    edges->ticks[edges->count++] = tick;
    return true;
}

static void add_moment(Presses *presses, int32_t before, int32_t now) {
    Moment moment = {presses->ticks, 0};
    for (int32_t button = 0; button < BUTTON_BITS; button++) {
        int32_t kind = (now >> button & 1) != 0 ? button : button + BUTTON_BITS;
        if (((before ^ now) >> button & 1) != 0 && add_edge(&presses->edges[kind], moment.tick))
            moment.edges |= 1U << kind;
    }
    if (moment.edges == 0) return;
    presses->kinds |= moment.edges;
    presses->moments = memory_grow(presses->moments, presses->count, sizeof(Moment));
    presses->moments[presses->count++] = moment;
}

// From 0 where these kinds of edge fall on any tick, to 100 where they keep to every second or third, as they
// do at 30 or 20 frames a second.
static int32_t coarseness_of(const Presses *presses, uint32_t kinds) {
    int32_t gaps = 0, twos = 0, threes = 0, last = 0;
    for (int32_t i = 0; i < presses->count; i++) {
        const Moment *moment = &presses->moments[i];
        if ((moment->edges & kinds) == 0) continue;
        gaps++;
        twos += (moment->tick - last) % 2 == 0;
        threes += (moment->tick - last) % 3 == 0;
        last = moment->tick;
    }
    int32_t percent = 100 * int_max(twos, threes) / int_max(gaps, 1);
    return 100 * int_max(percent - COARSE_PERCENT, 0) / (100 - COARSE_PERCENT);
}

Presses *presses_of(const Replay *replay, int32_t seat) {
    Presses *presses = memory_alloc(1, sizeof *presses);
    ReplayCursor cursor = replay_cursor(replay);
    for (int32_t held = 0; seat >= 0 && seat < cursor.seats && replay_cursor_next(&cursor);
         presses->ticks++) {
        int32_t buttons = cursor.inputs[seat].controls.buttons;
        if (buttons != held) add_moment(presses, held, buttons);
        held = buttons;
    }
    for (int32_t group = 0; group < COUNT_OF(GROUPS); group++)
        presses->coarseness[group] = coarseness_of(presses, GROUPS[group]);
    presses->beat_ticks = MODES[replay->head.mode]->view == VIEW_TOP ? TOP_BEAT : LONGEST_BEAT;
    return presses;
}

void presses_free(Presses *presses) {
    if (presses == NULL) return;
    for (int32_t kind = 0; kind < EDGE_KINDS; kind++) free(presses->edges[kind].ticks);
    free(presses->moments);
    free(presses);
}

// ---- Weighing

// The best stretch that ends in a hit at one shift.
typedef struct {
    int32_t evidence, hits;
    int32_t end; // the count of presses up to that hit
} Stretch;

typedef struct {
    int32_t hit, miss;
    int32_t count;     // of presses so far
    Stretch lead;      // the best to shift from: it ends before the current press
    Stretch next_lead; // the same with the current press
    int32_t most_hits; // in a stretch with enough evidence
    int32_t unbroken;  // hits from the first press on, at one shift
} Scales;

static Scales scales_for(int32_t coarseness) {
    return (Scales){.hit = FINE_HIT + (COARSE_HIT - FINE_HIT) * coarseness / 100,
                    .miss = FINE_MISS + (COARSE_MISS - FINE_MISS) * coarseness / 100};
}

// What is left of its evidence after the misses since its end.
static int32_t evidence_now(const Scales *scales, const Stretch *stretch) {
    return stretch->evidence - (scales->count - stretch->end) * scales->miss;
}

static void weigh_hit(Scales *scales, Stretch *stretch) {
    Stretch best = {evidence_now(scales, stretch), stretch->hits, scales->count + 1};
    int32_t shifted = evidence_now(scales, &scales->lead) - SHIFT_COST;
    if (best.evidence < shifted) best = (Stretch){shifted, scales->lead.hits, best.end};
    if (best.evidence <= 0) best = (Stretch){0, 0, best.end};
    best.evidence += scales->hit;
    best.hits++;
    *stretch = best;
    if (best.evidence > evidence_now(scales, &scales->next_lead) - scales->miss) scales->next_lead = best;
    if (best.evidence >= ENOUGH) scales->most_hits = int_max(scales->most_hits, best.hits);
    if (best.evidence == best.end * scales->hit) scales->unbroken = best.end;
}

static void end_press(Scales *scales) {
    scales->count++;
    scales->lead = scales->next_lead;
}

// A short run cannot gather enough evidence, and is suspect only without a single miss.
static bool scales_tip(const Scales *scales) {
    return scales->count >= LEAST_PRESSES &&
           (scales->most_hits * LEAST_SHARE >= scales->count || scales->unbroken == scales->count);
}

// ---- The checks

// Whether `whole` has the presses of `part`, about `shift` ticks later. What it has besides does not matter.
// Edges in one tick are often one move of a thumb, so only one of them is weighed.
static bool contains(const Presses *whole, const Presses *part, int32_t group, int32_t shift) {
    Scales scales = scales_for(int_min(whole->coarseness[group], part->coarseness[group]));
    Stretch stretches[2 * REACH_TICKS + 1] = {0};
    int32_t firsts[EDGE_KINDS] = {0};
    for (int32_t i = 0; i < part->count; i++) {
        uint32_t shared = part->moments[i].edges & whole->kinds & GROUPS[group];
        if (shared == 0) continue;
        int32_t kind = __builtin_ctz(shared), from = part->moments[i].tick + shift - REACH_TICKS;
        const Edges *edges = &whole->edges[kind];
        while (firsts[kind] < edges->count && edges->ticks[firsts[kind]] < from) firsts[kind]++;
        for (int32_t at = firsts[kind]; at < edges->count && edges->ticks[at] - from < COUNT_OF(stretches);
             at++)
            weigh_hit(&scales, &stretches[edges->ticks[at] - from]);
        end_press(&scales);
    }
    return scales_tip(&scales);
}

static bool alike(const Presses *run, const Presses *earlier, int32_t shift) {
    for (int32_t group = 0; group < COUNT_OF(GROUPS); group++)
        if (contains(run, earlier, group, shift) || contains(earlier, run, group, -shift)) return true;
    return false;
}

bool presses_copy(const Presses *run, const Presses *earlier) {
    int32_t longer = run->ticks - earlier->ticks;
    return alike(run, earlier, 0) || (int_abs(longer) > REACH_TICKS / 2 && alike(run, earlier, longer));
}

static bool keeps_beat(const Presses *run, int32_t group, int32_t beat_ticks) {
    Scales scales = scales_for(run->coarseness[group]);
    Stretch stretches[LONGEST_BEAT] = {0};
    for (int32_t i = 0; i < run->count; i++) {
        if ((run->moments[i].edges & GROUPS[group]) == 0) continue;
        weigh_hit(&scales, &stretches[run->moments[i].tick % beat_ticks]);
        end_press(&scales);
    }
    return scales_tip(&scales);
}

bool presses_are_regular(const Presses *run) {
    for (int32_t group = 0; group < COUNT_OF(GROUPS); group++)
        if (keeps_beat(run, group, SOLVER_BEAT) || keeps_beat(run, group, run->beat_ticks)) return true;
    return false;
}
