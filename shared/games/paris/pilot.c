// The bot of an arena. Whenever it may change keys, it forecasts most of a second as if rivals held theirs,
// tries some plans against that with the real rules, and begins the best. It knows only what a player can
// see. Elsewhere in Paris it wanders.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/paris/arena.h"
#include "shared/games/paris/street.h"
#include "shared/search/distances.h"
#include "shared/search/pilot.h"

// Worth is in thousandths of a loaf.
enum {
    LOAF = 1000,
    LOSS_A_TICK = 7, // of a loaf's worth, for being later
    PULL = 600,      // of a loaf not yet reached; less than that of one taken at the forecast's end
    HALF_PULL_PX = 6 * TILE_PX,
    MISHAP = 5 * LOAF,
    FIDGET = 5, // a change of keys
    FORECAST_TICKS = 48,
    MAX_MOVES = FORECAST_TICKS / SOLVE_HOLD_TICKS,
    GOALS = 6,
    PATIENCE_TICKS = 4 * TICKS_PER_SECOND, // with one goal, before it looks for another
    STILL_TICKS = 2 * TICKS_PER_SECOND,    // then it gives up one goal after another, until it moves
};

// Slower hands go with a slower head.
typedef struct {
    int32_t hold_ticks; // at most
    int32_t tries;      // plans, at each change of keys
    int32_t dawdles;    // percent of the time
    int32_t malice;     // percent of a stomp's worth that it sees
    bool shrewd;        // it dodges, reads tells, and leaves a loaf to a rival who is nearer
    int32_t extras;     // buttons beyond running and jumping
} Skill;

static const Skill SKILLS[] = {
    {6, 40, 0, 100, true, BUTTON_UP | BUTTON_DOWN | BUTTON_SLIDE},
    {8, 20, 8, 50, false, BUTTON_UP | BUTTON_DOWN},
    {INT32_MAX, 14, 35, 10, false, BUTTON_UP | BUTTON_DOWN},
};

typedef struct {
    int32_t buttons[MAX_MOVES];
} Plan;

typedef struct {
    int32_t pickup; // or -1 for a point in the open
    Vec at;
    int32_t worth, pull; // the pull is as from where the baker is now
} Goal;

typedef struct {
    void *wanderer;
    const Skill *skill;
    Random random;
    int32_t hold_ticks, moves, wait_ticks;
    Plan plan;
    World *forecast;                    // now, and after each of FORECAST_TICKS
    Distances *ways[ARENA_MAX_PICKUPS]; // each made when it is first wanted
    Goal goals[GOALS];
    int32_t goal_count;
    int32_t wanted, wanted_since, ran_at;
    int32_t shunned_until[ARENA_MAX_PICKUPS];
    uint64_t visited; // pickups that a tour has no more use for
    // Of the tick in hand
    const Level *level;
    int32_t slot;
} Baker;

static void *create(uint32_t seed, int32_t hold_ticks) {
    Baker *baker = memory_alloc(1, sizeof *baker);
    baker->wanderer = WANDERER.create(seed, hold_ticks);
    for (baker->skill = SKILLS; baker->skill->hold_ticks < hold_ticks;) baker->skill++;
    baker->random = random_stream(seed, 1);
    baker->hold_ticks = int_clamp(hold_ticks, SOLVE_HOLD_TICKS, FORECAST_TICKS);
    baker->moves = FORECAST_TICKS / baker->hold_ticks;
    baker->wait_ticks = random_below(&baker->random, baker->hold_ticks); // so that bots think in turn
    return baker;
}

static void destroy(void *state) {
    Baker *baker = state;
    WANDERER.destroy(baker->wanderer);
    for (int32_t i = 0; i < ARENA_MAX_PICKUPS; i++)
        if (baker->ways[i] != NULL) distances_destroy(baker->ways[i]);
    free(baker->forecast);
    free(baker);
}

static Step step_at(const Baker *baker, int32_t ahead) {
    World *world = &baker->forecast[ahead];
    return (Step){world, baker->level, baker->level, &SCRAMBLE_MODE, .tick = world->head.tick};
}

static void make_forecast(Baker *baker, const World *world, PathScratch *scratch) {
    if (baker->forecast == NULL) baker->forecast = memory_alloc(1 + FORECAST_TICKS, sizeof(World));
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        inputs[slot] = (Input){world->players[slot].controls,
                               .seat = slot == baker->slot ? SEAT_AWAY : world->players[slot].seat};
    world_copy(baker->forecast, world);
    for (int32_t ahead = 1; ahead <= baker->moves * baker->hold_ticks; ahead++) {
        world_copy(&baker->forecast[ahead], &baker->forecast[ahead - 1]);
        world_step(&baker->forecast[ahead], baker->level, inputs, scratch, NULL);
    }
}

// ---- Goals: what draws the baker on, past the forecast's end

static int32_t distance_px(Baker *baker, const Goal *goal, const Player *from) {
    if (goal->pickup < 0)
        return (int_abs(goal->at.x - from->body.x) + 2 * int_abs(goal->at.y - from->body.y)) / FIXED_ONE;
    Distances **way = &baker->ways[goal->pickup];
    if (*way == NULL) {
        *way = distances_create(baker->level, AGILITY_PLAIN, OBJECT_NONE);
        distances_spread(*way, &baker->level->pickups.items[goal->pickup].cell, 1, NULL);
    }
    int32_t px = distances_of(*way, from);
    return px >= DISTANCE_ASTRAY - TILE_PX ? px - DISTANCE_ASTRAY + ARENA_MAX_WIDTH * TILE_PX
                                           : int_max(px, 0);
}

static int32_t pull_of(const Goal *goal, int32_t px) {
    return goal->worth * HALF_PULL_PX / (HALF_PULL_PX + px);
}

// Keeps the strongest, in order.
static void consider(Baker *baker, Goal goal) {
    const World *world = baker->forecast;
    int32_t px = distance_px(baker, &goal, &world->players[baker->slot]);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS && baker->skill->shrewd && goal.pickup >= 0; slot++)
        if (slot != baker->slot && player_active(&world->players[slot]) &&
            distance_px(baker, &goal, &world->players[slot]) + TILE_PX < px)
            goal.worth = goal.worth * 2 / 3;
    goal.pull = pull_of(&goal, px);
    if (baker->goal_count == GOALS && goal.pull <= baker->goals[GOALS - 1].pull) return;
    baker->goal_count = int_min(baker->goal_count + 1, GOALS);
    int32_t at = baker->goal_count - 1;
    for (; at > 0 && baker->goals[at - 1].pull < goal.pull; at--) baker->goals[at] = baker->goals[at - 1];
    baker->goals[at] = goal;
}

// The map of ways is rough, and may promise one that the baker cannot find. Goals can also balance each
// other.
static void lose_patience(Baker *baker, int32_t tick) {
    int32_t wanted = baker->goal_count > 0 ? baker->goals[0].pickup : -1;
    if (wanted != baker->wanted) baker->wanted_since = tick;
    baker->wanted = wanted;
    if (baker->forecast->players[baker->slot].body.vx != 0) baker->ran_at = tick;
    if (wanted >= 0 && (tick - baker->wanted_since > PATIENCE_TICKS || tick - baker->ran_at > STILL_TICKS))
        baker->shunned_until[wanted] = tick + PATIENCE_TICKS;
}

static void choose_goals(Baker *baker) {
    const Step now = step_at(baker, 0);
    const World *world = now.world, *later = &baker->forecast[baker->moves * baker->hold_ticks];
    baker->goal_count = 0;
    for (int32_t i = 0; i < arena_pickups(baker->level); i++) {
        bool seen =
            !bit_get(world->taken, i) || (baker->skill->shrewd && arena_due_in(world, baker->level, i) > 0);
        if (seen && now.tick >= baker->shunned_until[i] && (baker->visited >> i & 1) == 0)
            consider(baker, (Goal){i, .worth = PULL * pickup_loaves(&baker->level->pickups.items[i])});
    }
    FOR_EACH_BIT (index, later->flying, WORLD_MAX_SHOTS)
        if (later->shots[index].kind == SHOT_LOAF)
            consider(baker, (Goal){-1, body_position(&later->shots[index].body), .worth = PULL * 2 / 3});
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *rival = &world->players[slot];
        if (slot == baker->slot || !player_active(rival) || later->head.tick < rival->safe_until) continue;
        int32_t loaves = arena_stomp_loaves(&now, &world->players[baker->slot], rival);
        consider(baker, (Goal){-1,
                               {rival->body.x, rival->body.y - 2 * TILE},
                               .worth = loaves * PULL / 6 * baker->skill->malice / 100});
    }
    lose_patience(baker, now.tick);
}

// ---- Trying a plan

typedef struct {
    uint64_t pickups;
    uint32_t loose[WORLD_MAX_SHOTS / 32], rivals; // a bit for each that has been counted
} Haul;

static int32_t loaves_taken(const Baker *baker, const Step *step, const Player *player, Haul *haul) {
    Box reach = arena_reach(step, player);
    Touched touched = fixtures_touched(step, reach);
    int32_t loaves = 0;
    for (int32_t i = 0; i < touched.count; i++) {
        int32_t index = (int32_t)(touched.items[i] - step->level->pickups.items);
        if (index < 0 || index >= arena_pickups(step->level) ||
            ((haul->pickups | baker->visited) >> index & 1) != 0)
            continue;
        haul->pickups |= UINT64_C(1) << index;
        loaves += pickup_loaves(touched.items[i]);
    }
    FOR_EACH_BIT (index, step->world->flying, WORLD_MAX_SHOTS) {
        if (bit_get(haul->loose, index) || !arena_reaches_loose(step, reach, &step->world->shots[index]))
            continue;
        bit_set(haul->loose, index, true);
        loaves++;
    }
    return loaves;
}

static int32_t stomps_worth(const Baker *baker, Step *step, Player *player, Haul *haul) {
    int32_t worth = 0;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *rival = &step->world->players[slot];
        if (int_abs(rival->body.x - player->body.x) > TILE || bit_get(&haul->rivals, slot)) continue;
        if (arena_lands_on(step, player, rival)) {
            worth += arena_stomp_loaves(step, player, rival) * LOAF * baker->skill->malice / 100;
            arena_bounce(step, player);
        } else if (baker->skill->shrewd && arena_lands_on(step, rival, player)) {
            worth -= arena_stomp_loaves(step, rival, player) * LOAF;
        } else {
            continue;
        }
        bit_set(&haul->rivals, slot, true);
    }
    return worth;
}

static bool meets_harm(const Step *step, const Player *player) {
    const World *world = step->world;
    Box box = side_box(step, player);
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *actor = &world->actors[index];
        bool harms =
            actor->kind == OBJECT_CAR || (actor->kind == OBJECT_DOG && actor->state != ACTOR_STUNNED);
        if (harms && box_overlaps(box, actor_box(step, actor))) return true;
    }
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].kind != SHOT_LOAF && box_overlaps(box, shot_box(&world->shots[index], PX(2))))
            return true;
    return false;
}

// Whether a baker who falls from here, give or take a few tiles, has something to land on.
static bool has_a_landing(const Step *step, const Player *player) {
    Cell from = cell_of(player->body.x, player->body.y - 1);
    for (int32_t y = from.y + 1; y < step->level->height; y++) {
        int32_t drift = (y - from.y) / 2 + (player->body.vy < 0 ? 2 : 0);
        for (int32_t x = int_max(from.x - drift, 0); x <= int_min(from.x + drift, step->level->width - 1);
             x++)
            if (side_is_floor(step, x, y) && level_terrain(step->level, x, y - 1) != TERRAIN_WATER)
                return true;
    }
    return false;
}

static int32_t pull_at_the_end(Baker *baker, const Player *player, const Haul *haul) {
    int32_t most = 0, sum = 0;
    for (const Goal *goal = baker->goals; goal < baker->goals + baker->goal_count; goal++) {
        if (goal->pickup >= 0 && (haul->pickups >> goal->pickup & 1) != 0) continue;
        int32_t pull = pull_of(goal, distance_px(baker, goal, player));
        most = int_max(most, pull);
        sum += pull;
    }
    return (7 * most + sum) / 8;
}

// The baker is put into each tick's forecast in turn, and takes along the ledges that have been trodden on.
static int32_t plan_worth(Baker *baker, const Plan *plan) {
    Haul haul = {.rivals = 1U << baker->slot};
    int32_t worth = 0, ticks = baker->moves * baker->hold_ticks;
    for (int32_t ahead = 1; ahead <= ticks; ahead++) {
        Step step = step_at(baker, ahead);
        const World *last = step.world - 1;
        Player *player = &step.world->players[baker->slot];
        *player = last->players[baker->slot];
        memcpy(step.world->crumbles, last->crumbles, sizeof last->crumbles);
        Controls before = player->controls;
        player->controls.buttons = plan->buttons[(ahead - 1) / baker->hold_ticks];
        worth -= player->controls.buttons != before.buttons ? FIDGET : 0;
        side_live(&step, player, before, &BAKER);
        if (player->wounds != last->players[baker->slot].wounds || meets_harm(&step, player))
            return worth - MISHAP + ahead * LOAF / FORECAST_TICKS;
        worth += loaves_taken(baker, &step, player, &haul) * (LOAF - ahead * LOSS_A_TICK);
        // Rivals do not hold their keys for long.
        worth += stomps_worth(baker, &step, player, &haul) * (FORECAST_TICKS - ahead) / FORECAST_TICKS;
    }
    const Step end = step_at(baker, ticks);
    const Player *player = &end.world->players[baker->slot];
    bool stranded = player_airborne(player) && !has_a_landing(&end, player);
    return worth + pull_at_the_end(baker, player, &haul) - (stranded ? LOAF : 0);
}

// ---- Choosing a plan

// Holds some buttons in place of others, for a stretch of the plan.
static void vary(Baker *baker, Plan *plan) {
    static const int32_t WAYS[] = {BUTTON_LEFT, BUTTON_RIGHT, BUTTON_LEFT, BUTTON_RIGHT, 0};
    static const int32_t VERBS[] = {0,
                                    0,
                                    BUTTON_JUMP,
                                    BUTTON_JUMP,
                                    BUTTON_JUMP,
                                    BUTTON_DOWN,
                                    BUTTON_DOWN | BUTTON_JUMP,
                                    BUTTON_UP,
                                    BUTTON_SLIDE,
                                    BUTTON_SLIDE | BUTTON_JUMP};
    const int32_t across = BUTTON_LEFT | BUTTON_RIGHT;
    int32_t first = random_below(&baker->random, baker->moves);
    first = random_below(&baker->random, first + 2) % baker->moves;
    int32_t count = 1 + random_below(&baker->random, baker->moves);
    bool turns = random_below(&baker->random, 2) == 0;
    int32_t buttons =
        turns ? WAYS[random_below(&baker->random, COUNT_OF(WAYS))]
              : VERBS[random_below(&baker->random, COUNT_OF(VERBS))] & (BUTTON_JUMP | baker->skill->extras);
    if (!turns) count = (count + 1) / 2;
    for (int32_t move = first; move < int_min(first + count, baker->moves); move++)
        plan->buttons[move] = (plan->buttons[move] & (turns ? ~across : across)) | buttons;
}

static Plan plain_plan(const Baker *baker, int32_t way, bool jumps) {
    Plan plan = {0};
    for (int32_t move = 0; move < baker->moves; move++)
        plan.buttons[move] = way | (jumps && move * baker->hold_ticks < FORECAST_TICKS / 2 ? BUTTON_JUMP : 0);
    return plan;
}

// It tries what is left of its last plan, six plain ones, and then variations on the best so far.
static void choose_plan(Baker *baker) {
    static const int32_t WAYS[] = {0, BUTTON_LEFT, BUTTON_RIGHT};
    Plan *best = &baker->plan;
    memmove(best->buttons, best->buttons + 1, (size_t)(baker->moves - 1) * sizeof(int32_t));
    int32_t most = plan_worth(baker, best);
    for (int32_t try = 0; try < baker->skill->tries; try++) {
        bool plain = try < 2 * COUNT_OF(WAYS);
        Plan plan = plain ? plain_plan(baker, WAYS[try / 2], try % 2 == 1) : *best;
        for (int32_t left = plain ? 0 : 1 + try % 3; left > 0; left--) vary(baker, &plan);
        int32_t worth = plan_worth(baker, &plan);
        if (worth > most) *best = plan;
        most = int_max(most, worth);
    }
}

static void think(Baker *baker, const World *world, PathScratch *scratch) {
    const Player *player = &world->players[baker->slot];
    const Plan idle = {0};
    if (!player_active(player)) {
        baker->plan = idle;
        return;
    }
    make_forecast(baker, world, scratch);
    choose_goals(baker);
    if (!player_airborne(player) && random_below(&baker->random, 100) < baker->skill->dawdles &&
        plan_worth(baker, &idle) > -LOAF)
        baker->plan = idle;
    else
        choose_plan(baker);
}

static Controls steer(void *state, const World *world, const Level *level, int32_t slot,
                      PathScratch *scratch) {
    Baker *baker = state;
    if (!is_arena(level)) return WANDERER.steer(baker->wanderer, world, level, slot, scratch);
    baker->level = level;
    baker->slot = slot;
    if (baker->wait_ticks-- == 0) {
        think(baker, world, scratch);
        baker->wait_ticks = baker->hold_ticks - 1;
    }
    return (Controls){.buttons = baker->plan.buttons[0]};
}

const PilotClass BAKER_PILOT = {create, destroy, steer};

// ---- Solving an arena is a round alone, in which every pickup is taken once

static bool tour(const Level *level, Baker *baker, World *world, Solution *solution, PathScratch *scratch) {
    uint64_t all = 0;
    for (int32_t i = 0; i < arena_pickups(level); i++) all |= UINT64_C(1) << i;
    world_init(world, level, MODE_SCRAMBLE, world_level_seed(level));
    for (int32_t tick = 0; tick < SCRAMBLE_TICKS; tick++) {
        Arena before = *WORLD_STATE(Arena, world);
        solution->controls[tick] = steer(baker, world, level, 0, scratch);
        world_step_alone(world, level, solution->controls[tick], scratch, NULL);
        solution->route[tick] = body_position(&world->players[0].body);
        for (int32_t i = 0; i < arena_pickups(level); i++)
            if (WORLD_STATE(Arena, world)->back_at[i] != before.back_at[i])
                baker->visited |= UINT64_C(1) << i;
    }
    solution->ticks = SCRAMBLE_TICKS;
    solution->loot = world->head.loot;
    return baker->visited == all;
}

bool arena_solve(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    enum { TOURS = 4 };
    World *world = memory_alloc(1, sizeof *world);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    solution->controls = memory_alloc(SCRAMBLE_TICKS, sizeof(Controls));
    solution->route = memory_alloc(SCRAMBLE_TICKS, sizeof(Vec));
    bool solved = false;
    error_set(error, "the search was cancelled");
    for (int32_t try = 0; try < TOURS && !solved; try++) {
        if (def->progress != NULL && !def->progress(def->context, 100 * try / TOURS)) break;
        Baker *baker = create((uint32_t)try, SOLVE_HOLD_TICKS);
        solved = tour(level, baker, world, solution, scratch);
        if (!solved && try == TOURS - 1) {
            const LevelObject *missed = &level->pickups.items[__builtin_ctzll(~baker->visited)];
            error_set(error, "found no way to the %s at column %d, row %d", object_class(missed->kind)->name,
                      missed->cell.x, missed->cell.y);
        }
        destroy(baker);
    }
    if (!solved) solution_free(solution);
    free(scratch);
    free(world);
    return solved;
}
