#include "tests/unit/replay/script.h"

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/protocol/inputs.h"
#include "shared/sim/step.h"

enum { STRAY_PX = 24, LAG_TICKS = 20, LAST_TICKS = 120, MOST_SETBACKS = 600 };

Script script_of(const Replay *replay) {
    Script script = {0};
    for (ReplayCursor cursor = replay_cursor(replay);
         script.ticks < SCRIPT_MAX_TICKS && replay_cursor_next(&cursor);)
        script.buttons[script.ticks++] = (uint16_t)cursor.inputs[0].controls.buttons;
    return script;
}

Replay *script_replay(const Script *script, int32_t ticks) {
    BitWriter writer = {0};
    Input before[WORLD_MAX_PLAYERS] = {0}, now[WORLD_MAX_PLAYERS] = {{.seat = SEAT_TAKEN}};
    for (int32_t tick = 0; tick < ticks; tick++) {
        now[0].controls.buttons = script->buttons[tick % script->ticks];
        inputs_put(&writer, before, now, mode_seats(MODES[MODE_RACE]));
        before[0] = now[0];
    }
    Replay replay = {.head = {.mode = MODE_RACE, .ticks = ticks}, .inputs = bits_written(&writer)};
    return memory_copy(&replay, sizeof replay);
}

Presses *script_presses(const Script *script) {
    Replay *replay = script_replay(script, script->ticks);
    Presses *presses = presses_of(replay, 0);
    replay_free(replay);
    return presses;
}

static void hold_until(Script *script, int32_t buttons, int32_t tick) {
    while (script->ticks < int_min(tick, SCRIPT_MAX_TICKS))
        script->buttons[script->ticks++] = (uint16_t)buttons;
}

// The route's first change after `tick`, or its end.
static int32_t next_change(const Script *route, int32_t tick) {
    int32_t next = tick + 1;
    while (next < route->ticks && route->buttons[next] == route->buttons[tick]) next++;
    return next;
}

// Twelve even draws add up to nearly a bell curve, here with a deviation of 1,000.
static int32_t draw_tick(Hand hand, int32_t meant, int32_t last, Random *random) {
    int32_t bell = -6000, frame = int_max(hand.frame_ticks, 1);
    for (int32_t i = 0; i < 12; i++) bell += random_below(random, 1001);
    int32_t tick =
        int_floor_div(meant * 1000 + bell * hand.spread_tenths / 10 + frame * 500, frame * 1000) * frame;
    if (random_below(random, 100) < hand.nudge_percent) {
        int32_t nudge = random_below(random, 6) - 3;
        tick += nudge + (nudge >= 0);
    }
    return int_max(tick, last + frame);
}

Script script_vary(const Script *route, Hand hand, Random *random) {
    Script run = {0};
    for (int32_t at = 0; at < route->ticks; at = next_change(route, at))
        hold_until(&run, route->buttons[at], draw_tick(hand, next_change(route, at), run.ticks, random));
    return run;
}

// ---- In a level

typedef struct {
    World world;
    int32_t at, lag; // the change of the route that comes now, and how far behind it the player is
} Stage;

typedef struct {
    const Script *route;
    const Level *level;
    PathScratch *scratch;
    Vec places[SCRIPT_MAX_TICKS + 1]; // the route's, after so many ticks
} Following;

static void play(const Following *following, World *world, int32_t buttons) {
    world_step_alone(world, following->level, (Controls){.buttons = buttons}, following->scratch, NULL);
}

static void start(World *world, const Level *level) {
    world_init(world, level, level->mode, world_level_seed(level));
}

// Finds the player on the route, and gives whether they are near it.
static bool locate(const Following *following, Stage *stage) {
    const Body *body = &stage->world.players[0].body;
    int32_t now = stage->world.head.tick, expected = now - stage->lag, least = PX(STRAY_PX);
    for (int32_t tick = int_max(expected - LAG_TICKS, 1);
         tick <= int_min(expected + LAG_TICKS, following->route->ticks); tick++) {
        Vec place = following->places[tick];
        int32_t distance =
            int_abs(place.x - body->x) + int_abs(place.y - body->y) + int_abs(tick - expected) * PX(1) / 2;
        if (distance < least) stage->lag = now - tick;
        least = int_min(least, distance);
    }
    return least < PX(STRAY_PX);
}

// Plays up to the route's next change, and gives whether the player is still on their way.
static bool advance(const Following *following, Hand hand, Stage *stage, Random *random, Script *run) {
    const Script *route = following->route;
    World *world = &stage->world;
    int32_t buttons = route->buttons[stage->at];
    stage->at = next_change(route, stage->at);
    run->ticks = world->head.tick;
    int32_t until = stage->at == route->ticks
                        ? route->ticks + stage->lag + LAST_TICKS
                        : draw_tick(hand, stage->at + hand.by_eye * stage->lag, run->ticks, random);
    while (world->head.tick < until && world->head.outcome == OUTCOME_PLAYING)
        play(following, world, buttons);
    hold_until(run, buttons, world->head.tick);
    return world->head.outcome == OUTCOME_WON || (stage->at < route->ticks && locate(following, stage));
}

bool script_finish(const Script *route, Hand hand, const Level *level, Random *random, Script *run) {
    Following *following = memory_alloc(1, sizeof *following);
    following->route = route;
    following->level = level;
    following->scratch = memory_alloc(1, path_scratch_size());
    int32_t changes = 0, depth = 0, deepest = 0, stuck = 0;
    for (int32_t at = 0; at < route->ticks; at = next_change(route, at)) changes++;
    Stage *stages = memory_alloc((size_t)changes + 1, sizeof *stages);
    start(&stages[0].world, level);
    for (int32_t tick = 0; tick < route->ticks; tick++) {
        play(following, &stages[0].world, route->buttons[tick]);
        following->places[tick + 1] = body_position(&stages[0].world.players[0].body);
    }
    start(&stages[0].world, level);
    for (int32_t setbacks = 0; setbacks < MOST_SETBACKS && stages[depth].world.head.outcome != OUTCOME_WON;) {
        Stage *next = &stages[depth + 1];
        world_copy(&next->world, &stages[depth].world);
        next->at = stages[depth].at;
        next->lag = stages[depth].lag;
        if (advance(following, hand, next, random, run)) {
            if (++depth > deepest) stuck = 0;
            deepest = int_max(deepest, depth);
        } else {
            setbacks++;
            depth = int_max(depth - random_below(random, int_min(3 + stuck++ / 8, 24)), 0);
        }
    }
    free(stages);
    free(following->scratch);
    free(following);
    return script_wins(run, level);
}

bool script_wins(Script *script, const Level *level) {
    World *world = memory_alloc(1, sizeof *world);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    start(world, level);
    while (world->head.tick < script->ticks && world->head.outcome == OUTCOME_PLAYING)
        world_step_alone(world, level, (Controls){.buttons = script->buttons[world->head.tick]}, scratch,
                         NULL);
    bool won = world->head.outcome == OUTCOME_WON;
    if (won) script->ticks = world->head.tick;
    free(scratch);
    free(world);
    return won;
}

// ---- Altering

Script script_splice(const Script *first, int32_t until, const Script *second, int32_t from) {
    Script run = *first;
    run.ticks = until;
    for (int32_t tick = from; tick < second->ticks; tick++)
        hold_until(&run, second->buttons[tick], run.ticks + 1);
    return run;
}

Script script_pause(const Script *script, int32_t at, int32_t ticks) {
    Script head = *script;
    head.ticks = at;
    hold_until(&head, at > 0 ? script->buttons[at - 1] : 0, at + ticks);
    return script_splice(&head, head.ticks, script, at);
}

Script script_litter(const Script *script, int32_t buttons, Random *random) {
    Script run = *script;
    for (int32_t tick = 0, held = 0; tick < run.ticks; tick++) {
        for (int32_t button = 1; button <= buttons; button <<= 1)
            if (random_below(random, TICKS_PER_SECOND / 4) == 0) held ^= button & buttons;
        run.buttons[tick] |= (uint16_t)held;
    }
    return run;
}

Script script_linger(const Script *script, int32_t buttons, Random *random) {
    Script run = *script;
    for (int32_t tick = 1; tick < run.ticks; tick++) {
        int32_t released = script->buttons[tick - 1] & ~script->buttons[tick] & buttons;
        int32_t until = int_min(tick + 1 + random_below(random, 3), run.ticks);
        for (int32_t late = tick; late < until; late++) run.buttons[late] |= (uint16_t)released;
    }
    return run;
}
