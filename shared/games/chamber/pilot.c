// The bot's eyes and hands. It knows where it is itself, but acts on creatures as they were a reaction ago.
#include "shared/games/chamber/pilot.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/chamber/mind.h"

enum {
    REACTION_TICKS = 6,   // and its hold_ticks
    DEFT_HOLD_TICKS = 4,  // each tick of hold over this is a pixel of error in aim, and a chance to fumble...
    FUMBLE_ODDS = 48,     // ...in so many
    FUMBLE_TICKS = 3,     // at most
    FORESIGHT_TICKS = 52, // past its next look
    LAST_MOVES_TICKS = 14,
    LEAST_EFFORT = 24,
    ALARMED_EFFORT = 250,
    MOST_DOUBLINGS = 7,
    MOST_FIGHTING_DOUBLINGS = 2,
    PATIENCE_TICKS = 6 * TICKS_PER_SECOND,
};

typedef struct {
    Random random;
    uint32_t seed;
    int32_t hold_ticks, clumsiness, held_ticks, buttons;
    int32_t room_since, channels, wounds;
    bool has_news; // a forecast that the plan has not been checked against
    bool fumbled;
    Vec aim_error;
    Goal goal;
    Distances *map;
    int32_t record, failures; // the nearest that it has been to the goal, and searches since it got nearer
    int32_t goal_since, scored_at; // ticks: the goal was chosen, and a monster was last hurt
    Plan plan;
    Planner *planner;
    Forecast forecast;
    World seen;
} Bot;

void *lab_deft_bot(uint32_t seed, int32_t hold_ticks) {
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->seed = seed;
    bot->random = random_stream(seed, 0);
    bot->hold_ticks = int_max(hold_ticks, DEFT_HOLD_TICKS);
    bot->planner = planner_create();
    return bot;
}

static void *create(uint32_t seed, int32_t hold_ticks) {
    Bot *bot = lab_deft_bot(seed, hold_ticks);
    bot->clumsiness = bot->hold_ticks - DEFT_HOLD_TICKS;
    return bot;
}

static void destroy(void *state) {
    Bot *bot = state;
    if (bot->map != NULL) distances_destroy(bot->map);
    free(bot->planner);
    free(bot);
}

static void survey(Bot *bot, const World *world, const Level *room) {
    if (bot->map != NULL) distances_destroy(bot->map);
    bot->map = distances_create(room, AGILITY_CLINGS, OBJECT_NONE);
    lab_close_doors(bot->map, room, world->head.channels);
    if (bot->room_since != world->head.room_since) bot->plan.count = 0;
    bot->room_since = world->head.room_since;
    bot->channels = world->head.channels;
    bot->goal.count = 0;
}

// Its shots have done nothing for a while, so the monster must be hard to get at.
static bool is_thwarted(const Bot *bot, int32_t tick) {
    return bot->goal.kind == GOAL_SHOOT && tick - int_max(bot->scored_at, bot->room_since) >= PATIENCE_TICKS;
}

// A way that takes some finding is not given up for each step that the monster takes.
static void aspire(Bot *bot, const World *world, const Level *room, int32_t slot) {
    Goal goal = goal_choose(world, room, slot, random_stream(bot->seed, chamber_round(world)));
    int32_t tick = world->head.tick;
    for (int32_t i = 0; i < world->head.actor_count; i++)
        bot->scored_at = int_max(bot->scored_at, world->actors[i].hurt_at);
    bool hunts_on = goal.kind == GOAL_SHOOT && bot->goal.kind == GOAL_SHOOT && bot->goal.count > 0;
    if (memcmp(&goal, &bot->goal, sizeof goal) == 0 ||
        (hunts_on && is_thwarted(bot, tick) && tick - bot->goal_since < PATIENCE_TICKS))
        return;
    if (!hunts_on) bot->failures = 0;
    bot->goal_since = tick;
    bot->goal = goal;
    bot->record = INT32_MAX;
    distances_spread(bot->map, goal.cells, goal.count, NULL);
}

static void look(Bot *bot, const World *world, const Level *set, PathScratch *scratch) {
    int32_t reaction = REACTION_TICKS + bot->hold_ticks, error = bot->clumsiness;
    int32_t age = world->head.tick - bot->seen.head.tick;
    bool stale = bot->seen.head.tick == 0 || bot->seen.head.room_since != world->head.room_since || age < 0 ||
                 age > 2 * reaction;
    if (!stale && age < reaction) return;
    if (stale) world_copy(&bot->seen, world);
    forecast_make(&bot->forecast, &bot->seen, set, world->head.tick, reaction + FORESIGHT_TICKS, scratch);
    world_copy(&bot->seen, world);
    bot->aim_error.x = PX(random_below(&bot->random, 2 * error + 1) - error);
    bot->aim_error.y = PX(random_below(&bot->random, 2 * error + 1) - error);
    bot->has_news = true;
}

// It thinks harder each time that it finds no way on; but in a fight only once waiting has not helped.
static void replan(Bot *bot, const Situation *situation) {
    bool waits = bot->goal.kind == GOAL_SHOOT && !is_thwarted(bot, situation->world->head.tick);
    int32_t doublings = bot->failures % (1 + (waits ? MOST_FIGHTING_DOUBLINGS : MOST_DOUBLINGS));
    bot->failures++;
    bool found = plan_make(bot->planner, situation, LEAST_EFFORT << doublings, &bot->record, &bot->plan);
    if (!bot->plan.safe && (LEAST_EFFORT << doublings) < ALARMED_EFFORT)
        found = plan_make(bot->planner, situation, ALARMED_EFFORT, &bot->record, &bot->plan);
    if (found) bot->failures = 0;
}

static int32_t next_move(Bot *bot, const World *world, const Level *set, int32_t slot) {
    const Situation situation = {world,          set,        slot,     bot->hold_ticks,
                                 &bot->forecast, &bot->goal, bot->map, bot->aim_error};
    Plan *plan = &bot->plan;
    if (bot->wounds != world->players[slot].wounds) bot->record = INT32_MAX;
    bot->wounds = world->players[slot].wounds;
    int32_t left_ticks = (plan->count - plan->next) * bot->hold_ticks;
    if (left_ticks <= 0 || (left_ticks <= LAST_MOVES_TICKS && !player_airborne(&world->players[slot])) ||
        (bot->has_news && !plan_holds(bot->planner, &situation, plan))) {
        aspire(bot, world, world_room(world, set), slot);
        replan(bot, &situation);
    }
    bot->has_news = false;
    return plan->next < plan->count ? plan->buttons[plan->next++] : 0;
}

// A fumble keeps the old keys down a little too long.
static void move_hands(Bot *bot, const World *world, const Level *set, int32_t slot) {
    const Plan *plan = &bot->plan;
    bool changes = plan->next < plan->count && plan->buttons[plan->next] != bot->buttons;
    if (!bot->fumbled && changes && random_below(&bot->random, FUMBLE_ODDS) < bot->clumsiness) {
        bot->held_ticks = 1 + random_below(&bot->random, FUMBLE_TICKS);
        bot->fumbled = true;
        return;
    }
    bot->fumbled = false;
    bot->buttons = next_move(bot, world, set, slot);
    bot->held_ticks = bot->hold_ticks;
}

static Controls steer(void *state, const World *world, const Level *set, int32_t slot, PathScratch *scratch) {
    Bot *bot = state;
    const Level *room = world_room(world, set);
    if (!player_active(&world->players[slot]) || chamber_sliding(world)) return (Controls){0};
    if (bot->map == NULL || bot->room_since != world->head.room_since ||
        bot->channels != world->head.channels)
        survey(bot, world, room);
    if (bot->goal.count == 0) aspire(bot, world, room, slot);
    look(bot, world, set, scratch);
    if (bot->held_ticks <= 0) move_hands(bot, world, set, slot);
    bot->held_ticks--;
    bool skips = chamber_state(world)->opening > 0 && chamber_state(world)->xylos[slot].skips == 0;
    return (Controls){.buttons = bot->buttons | (lab_has_targets(world, room) ? BUTTON_FIRE : 0),
                      .action = skips ? ACTION_SKIP_OPENING : ACTION_NONE};
}

const PilotClass CHAMBER_PILOT = {create, destroy, steer};
