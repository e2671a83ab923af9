// What the bot wants next: a switch, a shot at a monster, a gift or the flag.
#include "shared/games/chamber/mind.h"

enum { NEAREST_POST = 2, FURTHEST_POST = 8, HOP_CELLS = 2, GUARDED_DISTANCE = 100 * TILE };

static void add_cell(Goal *goal, Cell cell) {
    if (goal->count < GOAL_CELLS) goal->cells[goal->count++] = cell;
}

// A plate is left to whoever is on it already.
static bool wants_switch(const World *world, const Level *room, int32_t slot, const LevelObject *marker) {
    if (!lab_switch_waits(world, marker)) return false;
    if (!chamber_plate_down(world, room, marker)) return true;
    int32_t first = 0;
    while (first < PARTY_MAX && !chamber_stands_at(world, first, marker)) first++;
    return first == slot && !chamber_plates_stick(world, room);
}

static bool has_footing(const Level *room, Cell cell, int32_t drop) {
    for (int32_t down = 1; down <= 1 + drop; down++) {
        Terrain terrain = level_terrain(room, cell.x, cell.y + down);
        if (TERRAINS[terrain].solid || terrain == TERRAIN_LEDGE) return true;
    }
    return false;
}

// The cells from which a shot would reach `target`, and that are at most `drop` over a floor.
static void add_posts(Goal *goal, const Level *room, Cell target, int32_t drop) {
    static const Cell WAYS[] = {{-1, 0}, {1, 0}, {0, 1}, {-1, 1}, {1, 1}};
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++)
        for (int32_t out = 1; out <= FURTHEST_POST; out++) {
            Cell cell = {target.x + out * WAYS[i].x, target.y + out * WAYS[i].y};
            Terrain terrain = level_terrain(room, cell.x, cell.y);
            if (TERRAINS[terrain].solid || !level_contains(room, cell)) break;
            if (out >= NEAREST_POST && terrain != TERRAIN_FIRE && has_footing(room, cell, drop))
                add_cell(goal, cell);
        }
}

static Goal hunt(const World *world, const Level *room, int32_t slot) {
    const Step step = lab_glance(world, room);
    Cell target = room->start;
    Fixed least = INT32_MAX;
    for (const Actor *actor = world->actors; actor < world->actors + world->head.actor_count; actor++) {
        if (!chamber_is_monster(actor)) continue;
        Vec way = lab_between(body_position(&world->players[slot].body), body_position(&actor->body));
        Fixed distance =
            int_abs(way.x) + 3 * int_abs(way.y) + chamber_guards(world, actor, 0) * GUARDED_DISTANCE;
        if (distance >= least) continue;
        least = distance;
        target = cell_of(actor->body.x, actor->body.y - int_min(actor_size(&step, actor).height, TILE) / 2);
    }
    Goal goal = {.kind = GOAL_SHOOT};
    add_posts(&goal, room, target, 0);
    if (goal.count == 0) add_posts(&goal, room, target, HOP_CELLS);
    if (goal.count == 0) add_cell(&goal, target);
    return goal;
}

Goal goal_choose(const World *world, const Level *room, int32_t slot, uint32_t whim) {
    const LevelObject *markers = room->markers.items;
    Goal goal = {.kind = chamber_label(room).kind == ROOM_PAIR ? GOAL_STAND : GOAL_TOUCH};
    for (int32_t i = 0; i < room->markers.count; i++)
        if (wants_switch(world, room, slot, &markers[i])) add_cell(&goal, markers[i].cell);
    if (goal.count > 0) return goal;
    if (chamber_tasks(world, room).monsters > 0) return hunt(world, room, slot);
    for (int32_t i = 0; i < room->markers.count; i++)
        if (chamber_offer_in(world, room, slot, &markers[i]) != GIFT_NONE) add_cell(&goal, markers[i].cell);
    if (goal.count > 0) return (Goal){GOAL_STAND, 1, {goal.cells[whim % (uint32_t)goal.count]}};
    return (Goal){GOAL_TOUCH, 1, {chamber_exit(room, chamber_state(world)->reversed != 0)}};
}
