#include "shared/sim/step.h"

void actor_ask_path(Step *step, Actor *actor) {
    bit_set(step->world->searching, actor_index(step, actor), true);
}

void searches_step(Step *step) {
    World *world = step->world;
    int32_t total = world->head.actor_count;
    for (int32_t done = 0; done < SEARCHES_PER_TICK; done++) {
        int32_t index = bit_next(world->searching, world->head.search_turn, total);
        if (index == total) index = bit_next(world->searching, 0, total);
        if (index == total) return;
        bit_set(world->searching, index, false);
        world->head.search_turn = index + 1;
        Actor *actor = &world->actors[index];
        actor->planned_at = step->tick;
        const ActorClass *class = actor_class(step, actor->kind);
        if (class->plan != NULL) class->plan(step, actor);
    }
}

static const PathGrid *grid_as_it_stands(const Step *step) {
    const Level *level = step->level;
    if (level->barriers.count == 0) return &level->walkable;
    PathGrid *grid = path_scratch_grid(step->scratch, &level->walkable, level->hash);
    for (int32_t i = 0; i < level->barriers.count; i++) {
        Cell cell = level->barriers.items[i].cell;
        path_grid_set(grid, cell, !world_solid(step->world, level, cell.x, cell.y));
    }
    return grid;
}

bool actor_find_path(Step *step, Actor *actor, Cell from, Cell goal, int32_t max_tiles) {
    Cell turns[ACTOR_WAYPOINTS];
    PathResult path = {0};
    if (level_contains(step->level, from) && level_contains(step->level, goal))
        path = path_find(grid_as_it_stands(step), step->scratch,
                         &(PathQuery){from, goal, max_tiles * PATH_STRAIGHT, turns, ACTOR_WAYPOINTS});
    actor->goal = path.found ? cell_code(step->level, goal) : 0;
    for (int32_t i = 0; i < ACTOR_WAYPOINTS; i++)
        actor->waypoints[i] = path.found && i < path.count ? cell_code(step->level, turns[i]) : 0;
    return path.found;
}

void actor_pass_waypoint(Actor *actor) {
    for (int32_t i = 1; i < ACTOR_WAYPOINTS; i++) actor->waypoints[i - 1] = actor->waypoints[i];
    actor->waypoints[ACTOR_WAYPOINTS - 1] = 0;
}
