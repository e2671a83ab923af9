// Where the pilot goes next: one flood from where it stands finds the nearest errand of the most urgent kind.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/ruins/pilot_parts.h"

enum {
    REPLAN_TICKS = 30,
    CELLS_A_TICK = 100, // a long flood is repeated less often
    LOOK_AHEAD = 6,
    FANCIED_PERCENT = 88,
    SPOTTED_PERCENT = 50,                     // of secrets
    GREEDY_TICKS = 5 * 60 * TICKS_PER_SECOND, // after this it banks as soon as it can
    FIRE_TOLL = 14,
    WEB_TOLL = 1,
    CRACKED_TOLL = 3,
    START = 5, // in `came_by`, which otherwise holds 1 + an index in WAYS, or 0
};

static const Cell WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static Cell cell_at(const Level *level, int32_t index) {
    return (Cell){index % level->width, index / level->width};
}

static int32_t index_at(const Level *level, Vec at) {
    Cell cell = cell_of(at.x, at.y);
    return level_contains(level, cell) ? cell.y * level->width + cell.x : -1;
}

static const LevelObject *fixture_at(const Level *level, int32_t index) {
    return level->fixture_at[index] > 0 ? &level->objects[level->fixture_at[index] - 1] : NULL;
}

// The extra steps that a cell is worth avoiding by, or -1 if there is no way through.
static int32_t toll(const Situation *situation, Cell cell) {
    const Level *level = situation->level;
    if (!level_contains(level, cell)) return -1;
    int32_t index = cell.y * level->width + cell.x;
    Terrain terrain = (Terrain)level->terrain[index];
    if (ruins_cell_open(situation->world, level, cell, LANE_FEET))
        return terrain == TERRAIN_FIRE ? FIRE_TOLL : terrain == TERRAIN_WEB ? WEB_TOLL : 0;
    const LevelObject *barrier = fixture_at(level, index);
    if (barrier == NULL || TERRAINS[terrain].solid || terrain == TERRAIN_WATER) return -1;
    if (barrier->kind == OBJECT_GATE) { // it lets a raider in, and not out
        const LevelObject *ambush = floor_ambush(situation->world, level);
        return ambush != NULL && !area_holds(ambush, cell_of(situation->at.x, situation->at.y), 0) ? 0 : -1;
    }
    return barrier->kind == OBJECT_CRACKED ? CRACKED_TOLL : barrier->params[DOOR_CHANNEL] == 0 ? 0 : -1;
}

static Errand errand_of_fixture(const Route *route, const Situation *situation, const LevelObject *fixture) {
    const World *world = situation->world;
    Errand optional = world->head.tick - world->head.room_since < GREEDY_TICKS ? ERRAND_GATHER : ERRAND_GLEAN;
    if (fixture->kind == OBJECT_SWITCH)
        return (world->head.channels >> fixture->params[SWITCH_CHANNEL] & 1) == 0 ? optional : ERRAND_NONE;
    if (fixture->kind == OBJECT_CHEST)
        return world->head.loot >= fixture->params[CHEST_CRYSTALS] && ruins_boss(world) == NULL ? ERRAND_BANK
                                                                                                : ERRAND_NONE;
    if (object_class(fixture->kind)->role != ROLE_PICKUP) return errand_in_descent(situation, fixture);
    int32_t index = (int32_t)(fixture - situation->level->pickups.items);
    if (bit_get(world->taken, index)) return ERRAND_NONE;
    Random eye = random_stream(route->taste, -1 - world->head.room);
    if (floor_hides(world, situation->level, fixture->cell) && random_below(&eye, 100) >= SPOTTED_PERCENT)
        return world->head.mode == MODE_DESCENT ? ERRAND_NONE : ERRAND_GLEAN; // a chest may need it
    Random whim = random_stream(route->taste, index);
    bool too_hot = situation->raider->missing > WHOLE_HEALTH / 4 &&
                   terrain_at(situation->level, cell_centre(fixture->cell)) == TERRAIN_FIRE;
    bool fancied =
        fixture->kind != OBJECT_CRYSTAL || (random_below(&whim, 100) < FANCIED_PERCENT && !too_hot);
    return fancied ? optional : ERRAND_GLEAN;
}

static int32_t nearest_downed(const Situation *situation) {
    int32_t found = -1;
    Fixed least = INT32_MAX;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &situation->world->players[slot];
        Fixed distance = vec_length(body_offset(&situation->me->body, &player->body));
        if (player->seat != SEAT_TAKEN || player->state != PLAYER_DEAD || distance >= least) continue;
        least = distance;
        found = index_at(situation->level, body_position(&player->body));
    }
    return found;
}

// The boss, or else the nearest enemy that the flood reached.
static int32_t quarry(const Route *route, const Situation *situation) {
    const LevelObject *ambush = floor_ambush(situation->world, situation->level);
    int32_t found = -1;
    Fixed least = INT32_MAX;
    for (int32_t i = 0; i < situation->world->head.actor_count; i++) {
        const Actor *enemy = &situation->world->actors[i];
        int32_t index = index_at(situation->level, body_position(&enemy->body));
        if (enemy->state == ACTOR_GONE || enemy_is_hazard(enemy->kind) || boss_is_aloft(enemy) || index < 0 ||
            route->came_by[index] == 0 ||
            (ambush != NULL && !area_holds(ambush, cell_at(situation->level, index), 0)))
            continue;
        Fixed distance =
            enemy_is_boss(enemy->kind) ? 0 : vec_length(body_offset(&situation->me->body, &enemy->body));
        if (distance >= least) continue;
        least = distance;
        found = index;
    }
    return found;
}

// Breadth first; a cell with a toll goes to the back of the queue that many times. Gives the cells taken.
static int32_t flood(Route *route, const Situation *situation, int32_t start, int32_t ends[ERRAND_NONE + 1]) {
    const Level *level = situation->level;
    const LevelObject *ambush = floor_ambush(situation->world, level);
    int32_t downed = nearest_downed(situation), head = 0, waiting = 1, taken = 0;
    memset(route->came_by, 0, (size_t)route->capacity);
    route->queue[0] = start;
    route->came_by[start] = START;
    route->tolls[start] = 0;
    for (; waiting > 0 && ends[downed >= 0 ? ERRAND_RESCUE : ERRAND_GATHER] < 0; taken++) {
        int32_t index = route->queue[head];
        head = (head + 1) % route->capacity;
        if (route->tolls[index] > 0) {
            route->tolls[index]--;
            route->queue[(head + waiting - 1) % route->capacity] = index;
            continue;
        }
        waiting--;
        const LevelObject *fixture = fixture_at(level, index);
        Errand errand = fixture != NULL ? errand_of_fixture(route, situation, fixture) : ERRAND_NONE;
        // While an ambush lasts, nothing outside it counts.
        if (ambush != NULL) errand = area_holds(ambush, cell_at(level, index), 0) ? errand : ERRAND_NONE;
        if (index == downed) errand = ERRAND_RESCUE;
        if (ends[errand] < 0) ends[errand] = index;
        Cell cell = cell_at(level, index);
        for (int32_t way = 0; way < COUNT_OF(WAYS); way++) {
            Cell next = {cell.x + WAYS[way].x, cell.y + WAYS[way].y};
            int32_t beside = next.y * level->width + next.x;
            if (!level_contains(level, next) || route->came_by[beside] != 0) continue;
            int32_t price = toll(situation, next);
            if (price < 0) continue;
            route->came_by[beside] = (uint8_t)(1 + way);
            route->tolls[beside] = (uint8_t)price;
            route->queue[(head + waiting++) % route->capacity] = beside;
        }
    }
    return taken;
}

static void make_room(Route *route, int32_t cells) {
    if (route->capacity == cells) return;
    route_free(route);
    route->capacity = cells;
    route->cells = memory_alloc((size_t)cells, sizeof *route->cells);
    route->queue = memory_alloc((size_t)cells, sizeof *route->queue);
    route->came_by = memory_alloc((size_t)cells, 1);
    route->tolls = memory_alloc((size_t)cells, 1);
}

static void plan(Route *route, const Situation *situation) {
    const Level *level = situation->level;
    make_room(route, level->width * level->height);
    route->count = 0;
    route->errand = ERRAND_NONE;
    int32_t start = index_at(level, situation->at), ends[ERRAND_NONE + 1];
    if (start < 0) return;
    for (Errand errand = 0; errand <= ERRAND_NONE; errand++) ends[errand] = -1;
    route->replan_at =
        situation->world->head.tick + REPLAN_TICKS + flood(route, situation, start, ends) / CELLS_A_TICK;
    ends[ERRAND_HUNT] = quarry(route, situation);
    ends[ERRAND_NONE] = start;
    route->errand = 0;
    while (ends[route->errand] < 0) route->errand++;
    for (int32_t index = ends[route->errand];;) {
        route->cells[route->count++] = index;
        if (index == start) break;
        Cell way = WAYS[route->came_by[index] - 1];
        index -= way.y * level->width + way.x;
    }
}

static bool crosses_fire(const Level *level, Vec from, Vec to) {
    Vec span = vec_between(from, to);
    int32_t steps = 1 + (int_abs(span.x) + int_abs(span.y)) / (TILE / 4);
    for (int32_t i = 1; i <= steps; i++)
        if (fires_near(level, vec_plus(from, (Vec){span.x * i / steps, span.y * i / steps})) > 0) return true;
    return false;
}

// Drops the cells that can be cut past. Gives false if the pilot has been driven off the way.
static bool advance(Route *route, const Situation *situation) {
    const Level *level = situation->level;
    if (route->count == 0) return false;
    for (int32_t i = int_max(0, route->count - LOOK_AHEAD); i < route->count; i++) {
        Vec centre = cell_centre(cell_at(level, route->cells[i]));
        if (route->cells[i] == index_at(level, situation->at)) {
            route->count = int_max(i, 1);
            return true;
        }
        if (vec_within(vec_between(situation->at, centre), LOOK_AHEAD * TILE) &&
            ruins_lane_clear(situation->world, level, situation->at, centre, RAIDER_RADIUS, LANE_FEET) &&
            !crosses_fire(level, situation->at, centre)) {
            bool is_reached = vec_within(vec_between(situation->at, centre), TILE / 2);
            route->count = is_reached ? int_max(i, 1) : i + 1;
            return true;
        }
    }
    Vec next = cell_centre(cell_at(level, route->cells[route->count - 1]));
    return vec_within(vec_between(situation->at, next), 3 * TILE / 2) ||
           ruins_lane_clear(situation->world, level, situation->at, next, 1, LANE_FEET);
}

// A figure that changes whenever an errand may have come or gone.
static int32_t changes(const Situation *situation) {
    const World *world = situation->world;
    int32_t sum = ruins_state(world)->openings + world->head.channels + (world->head.room_since << 8);
    for (int32_t word = 0; word * 32 < situation->level->pickups.count; word++)
        sum += __builtin_popcount(world->taken[word]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) sum += (world->players[slot].state == PLAYER_DEAD) << 16;
    return sum;
}

Leg route_follow(Route *route, const Situation *situation) {
    const Level *level = situation->level;
    int32_t now = changes(situation);
    if (now != route->changes || situation->world->head.tick >= route->replan_at ||
        !advance(route, situation)) {
        route->changes = now;
        plan(route, situation);
        if (!advance(route, situation)) return (Leg){.point = situation->at};
    }
    int32_t index = route->cells[route->count - 1];
    Cell cell = cell_at(level, index);
    const LevelObject *fixture = fixture_at(level, index);
    return (Leg){.point = cell_centre(cell),
                 .cracked = fixture != NULL && fixture->kind == OBJECT_CRACKED &&
                            !ruins_cell_open(situation->world, level, cell, LANE_FEET),
                 .burns = level->terrain[index] == TERRAIN_FIRE};
}

void route_free(Route *route) {
    free(route->cells);
    free(route->queue);
    free(route->came_by);
    free(route->tolls);
}
