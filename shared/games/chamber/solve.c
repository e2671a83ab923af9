// A round is one search. Its distance is the tasks that are left, and then the way to the next of them.
// A fight is first tried as rehearse.c does it.
#include "shared/games/chamber/solve.h"

#include "shared/base/memory.h"
#include "shared/games/chamber/mind.h"

enum {
    ROUND_BUDGET = 40000000,
    FIRST_WIDTH = 6,
    ATTEMPTS = 5,
    MAPS = 64,
    TASK_PX = 40 * FAR_PX,
    BROOD_HEALTH = 1000,    // more than what hatches from a monster has, so that killing it is progress
    RANGE_PX = 3 * TILE_PX, // nearer to a monster than this is no better
};

// The ways to one cell, while these doors are open.
typedef struct {
    Distances *field;
    Cell goal;
    int32_t channels;
} Map;

typedef struct {
    const Level *set, *room;
    const SolveDef *def;
    int32_t since, wounds; // as the round began
    int32_t tasks;
    bool cancelled;
    Map maps[MAPS];
} Round;

void lab_close_doors(Distances *map, const Level *room, int32_t channels) {
    for (int32_t i = 0; i < room->barriers.count; i++) {
        const LevelObject *barrier = &room->barriers.items[i];
        int32_t channel = barrier->params[DOOR_CHANNEL];
        if (barrier->kind == OBJECT_DOOR && channel > 0 && (channels & 1 << channel) == 0)
            distances_close(map, barrier->cell);
    }
}

static const Distances *map_to(Round *round, Cell goal, int32_t channels) {
    const Level *room = round->room;
    Map *map = &round->maps[hash_add((uint32_t)channels, (uint32_t)(goal.y * room->width + goal.x)) % MAPS];
    if (map->field != NULL) {
        if (map->goal.x == goal.x && map->goal.y == goal.y && map->channels == channels) return map->field;
        distances_destroy(map->field);
    }
    *map = (Map){distances_create(room, AGILITY_CLINGS, OBJECT_NONE), goal, channels};
    lab_close_doors(map->field, room, channels);
    distances_spread(map->field, &goal, 1, NULL);
    return map->field;
}

static int32_t way_to(Round *round, const World *world, Cell goal) {
    const Distances *map = map_to(round, goal, world->head.channels);
    return int_clamp(lab_way_px(map, &world->players[0]), 0, 2 * FAR_PX);
}

static int32_t way_to_marker(Round *round, const World *world) {
    int32_t least = 2 * FAR_PX;
    for (int32_t i = 0; i < round->room->markers.count; i++) {
        const LevelObject *marker = &round->room->markers.items[i];
        bool wanted = (lab_switch_waits(world, marker) && !chamber_plate_down(world, round->room, marker)) ||
                      chamber_offer_in(world, round->room, 0, marker) != GIFT_NONE;
        if (wanted) least = int_min(least, way_to(round, world, marker->cell));
    }
    return least;
}

// To the nearest monster, and through the health of them all.
static int32_t way_to_monster(Round *round, const World *world) {
    const Body *own = &world->players[0].body;
    int32_t least = INT32_MAX, health = 0;
    Cell nearest = {0, 0};
    for (int32_t i = 0; i < world->head.actor_count; i++) {
        const Actor *actor = &world->actors[i];
        if (!chamber_is_monster(actor)) continue;
        const Creature *creature = creature_of(actor->kind);
        int32_t whole = int_max(chamber_state(world)->boss_health, 1);
        int32_t broods =
            creature->broods > 1 ? (actor->health - 1) * creature->broods / whole : creature->broods;
        health += actor->health + broods * BROOD_HEALTH;
        int32_t distance = int_abs(actor->body.x - own->x) + 3 * int_abs(actor->body.y - own->y);
        if (distance >= least) continue;
        least = distance;
        nearest = cell_of(actor->body.x, actor->body.y - 1);
    }
    return int_min(health, TASK_PX / 3) * 2 + int_max(way_to(round, world, nearest), RANGE_PX);
}

// The monsters are one task, however they multiply, and weigh more than the gift that a boss leaves.
static int32_t count_tasks(const World *world, RoomTasks tasks) {
    int32_t plates = 0;
    for (int32_t i = 0; i < COUNT_OF(chamber_state(world)->plates); i++)
        plates += __builtin_popcount(chamber_state(world)->plates[i]);
    return tasks.switches - plates + 2 * (tasks.monsters > 0) + tasks.choosers;
}

static int32_t distance(void *context, const World *world) {
    Round *round = context;
    const Player *player = &world->players[0];
    if (player->wounds > round->wounds || world->head.outcome != OUTCOME_PLAYING) return QUEST_LOST;
    if (world->head.room_since != round->since) return QUEST_DONE;
    RoomTasks tasks = chamber_tasks(world, round->room);
    int32_t way = way_to_marker(round, world);
    if (tasks.monsters > 0 && way >= FAR_PX) way = way_to_monster(round, world);
    if (count_tasks(world, tasks) == 0)
        way = way_to(round, world, chamber_exit(round->room, chamber_state(world)->reversed != 0));
    if (tasks.choosers > 0) way += 2 * (XYLO_CHOOSE_TICKS - chamber_state(world)->xylos[0].choosing_ticks);
    return 1 + count_tasks(world, tasks) * TASK_PX + way;
}

bool lab_has_targets(const World *world, const Level *room) {
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (chamber_is_monster(&world->actors[i])) return true;
    for (int32_t i = 0; i < room->barriers.count; i++)
        if (room->barriers.items[i].kind == OBJECT_CRACKED && !bit_get(world->opened, i)) return true;
    return false;
}

static bool has_hazards(const World *world) {
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (world->actors[i].state != ACTOR_GONE && chamber_sort(world->actors[i].kind) == SORT_HAZARD)
            return true;
    return false;
}

static bool beside_a_wall(const World *world, const Level *room) {
    const Body *body = &world->players[0].body;
    Cell cell = cell_of(body->x, body->y - PX(7));
    return world_solid(world, room, cell.x - 1, cell.y) || world_solid(world, room, cell.x + 1, cell.y);
}

static int32_t moves(void *context, const World *world, uint16_t buttons[QUEST_MAX_MOVES]) {
    const Round *round = context;
    const Player *player = &world->players[0];
    static const uint16_t WAYS[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    bool targets = lab_has_targets(world, round->room), wall = beside_a_wall(world, round->room);
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        buttons[count++] = WAYS[i];
        buttons[count++] = WAYS[i] | BUTTON_JUMP;
        if (wall) buttons[count++] = WAYS[i] | BUTTON_GRAB | BUTTON_UP;
    }
    if (targets) buttons[count++] = BUTTON_UP;
    if (!player_airborne(player) || targets) buttons[count++] = BUTTON_DOWN;
    if (player->state == PLAYER_DUCKING) buttons[count++] = BUTTON_DOWN | BUTTON_JUMP;
    for (int32_t i = 0; i < count; i++) buttons[i] |= BUTTON_RUN | (targets ? BUTTON_FIRE : 0);
    return count;
}

static uint64_t key(void *context, const World *world) {
    const Round *round = context;
    const ChamberState *chamber = chamber_state(world);
    bool rising = chamber->flag_since > 0 && world->head.tick <= chamber->flag_since + CHAMBER_RISE_TICKS;
    bool waits = rising || chamber->xylos[0].choosing_ticks > 0 || lab_has_targets(world, round->room) ||
                 has_hazards(world);
    const int32_t parts[] = {
        waits ? world->head.tick : 0, world->players[0].facing, chamber->xylos[0].gifted,
        (int32_t)world->opened[0],    chamber->score,           (int32_t)chamber->plates[0]};
    return hash_words(search_key(world, round->set), parts, sizeof parts);
}

static bool report(void *context, int32_t distance_px) {
    Round *round = context;
    int32_t percent = 99 * int_max(0, round->tasks - distance_px / TASK_PX) / (round->tasks + 1);
    const SolveDef *def = round->def;
    round->cancelled |= def != NULL && def->progress != NULL && !def->progress(def->context, percent);
    return !round->cancelled;
}

static bool goes_on(void *context) {
    return report(context, INT32_MAX);
}

// Idles until the player is seated and the blocks have stopped.
static void wait_for_round(Searcher *searcher, Trail *trail) {
    const WorldHeader *head = &trail->end.head;
    while (head->outcome == OUTCOME_PLAYING && (head->tick == 0 || head->tick < head->room_since)) {
        trail->buttons = memory_resize(trail->buttons, (size_t)trail->count + 1, sizeof(uint16_t));
        trail->buttons[trail->count++] = 0;
        search_play(searcher, &trail->end, 0);
    }
}

static bool explain(const Round *round, const World *world, Error *error) {
    if (round->cancelled) return error_set(error, "the search was cancelled");
    RoomTasks tasks = chamber_tasks(world, round->room);
    const char *goal = tasks.switches > 0   ? "to press every switch"
                       : tasks.monsters > 0 ? "to shoot every monster"
                       : tasks.choosers > 0 ? "to take a gift"
                                            : "to finish";
    Cell from = chamber_entry(round->room, chamber_state(world)->reversed != 0);
    return error_set(error, "found no way %s unhurt from column %d, row %d: the search got as far as %d, %d",
                     goal, from.x, from.y, tile_of(world->players[0].body.x),
                     tile_of(world->players[0].body.y - 1));
}

bool solve_round(Searcher *searcher, const Level *set, const SolveDef *def, Trail *trail, Error *error) {
    wait_for_round(searcher, trail);
    const World *world = &trail->end;
    Round round = {.set = set,
                   .room = world_room(world, set),
                   .def = def,
                   .since = world->head.room_since,
                   .wounds = world->players[0].wounds};
    RoomTasks tasks = chamber_tasks(world, round.room);
    round.tasks = count_tasks(world, tasks);
    const Quest quest = {.moves = moves,
                         .distance = distance,
                         .key = key,
                         .progress = report,
                         .context = &round,
                         .width = FIRST_WIDTH,
                         .attempts = ATTEMPTS};
    bool solved = (tasks.monsters > 0 && lab_rehearse(searcher, set, trail, goes_on, &round)) ||
                  (!round.cancelled && search_extend(searcher, &quest, trail));
    for (int32_t i = 0; i < MAPS; i++)
        if (round.maps[i].field != NULL) distances_destroy(round.maps[i].field);
    return solved || explain(&round, world, error);
}

bool solve_room(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    Trail *trail = memory_alloc(1, sizeof *trail);
    Searcher *searcher = searcher_create(level, ROUND_BUDGET);
    world_init(&trail->end, level, MODE_CHAMBER, world_level_seed(level));
    bool solved = solve_round(searcher, level, def, trail, error) &&
                  (!chamber_label(level).both_ways || solve_round(searcher, level, def, trail, error));
    if (solved) *solution = search_solution(searcher, trail);
    searcher_destroy(searcher);
    free(trail->buttons);
    free(trail);
    return solved;
}
