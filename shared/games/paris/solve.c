// The fastest run is one search for the flag. The bread run is a search for each loaf, those farthest from
// the flag first, and then that one.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/paris/moves.h"
#include "shared/games/paris/pursuit.h"
#include "shared/games/paris/street.h"
#include "shared/search/beam.h"
#include "shared/search/distances.h"

enum {
    FLAG_BUDGET = 40000000,  // of each search for the flag
    LOAF_BUDGET = 100000000, // of each pass for bread
    FLAG_WORLDS = 100000,    // shared out over the moves of a run, so a long level gets a narrower beam
    HASTY_WIDTH = 12,
    NARROWEST = 32,
    FORGIVING_WIDTH = 64,
    LOAF_TICKS = 30, // about what a loaf costs a run that keeps to a par
    WIDEST = 256,
    WIDEST_RETRY = 384,
    FLAG_ATTEMPTS = 3,
    LOAF_ATTEMPTS = 2,
    BREAD_PASSES = 4,
    BATCH_PX = 12 * TILE_PX, // loaves this close in their distance from the flag are taken nearest first
    HURRY_PX = 30 * TILE_PX, // how much earlier the next pass goes for a loaf that was missed
    SPEED_TICKS = 30,        // about how long speed lasts, and so what it is worth
    UNTAKEN_PX = 4 * DISTANCE_ASTRAY,
};

typedef struct {
    const Level *level;
    const SolveDef *def;
    Searcher *searcher;
    bool slides;
    Agility agility; // that its maps suppose
    Distances *to_flag, *to_loaves;
    Pursuit pursuit;
    int32_t blows_wanted; // of the don, where a search is to stop there; or 0
    int32_t whole_px, percent;
    bool cancelled;
    int32_t urgency[LEVEL_MAX_PICKUPS]; // the loaf with the most is fetched first
    uint32_t wanted[LEVEL_MAX_PICKUPS / 32], given_up[LEVEL_MAX_PICKUPS / 32];
    uint32_t traps[LEVEL_MAX_PICKUPS / 32]; // no way leads on from these
    struct {
        int32_t loaf, moves_before;
    } fetched[LEVEL_MAX_PICKUPS];
    int32_t fetched_count;
    Cell goals[2 * LEVEL_MAX_PICKUPS];
} Race;

static Terrain terrain_by(const Race *race, const Player *player, int32_t dx, int32_t dy) {
    return level_terrain(race->level, tile_of(player->body.x) + dx, tile_of(player->body.y - 1) + dy);
}

// In a move few keys matter, and a press of the others is a mistake.
static int32_t chain_moves(const Player *player, bool ladder, uint16_t *buttons) {
    uint16_t ahead = player->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT;
    uint16_t back = ahead ^ (BUTTON_LEFT | BUTTON_RIGHT);
    int32_t count = 0;
    if (player->state == PLAYER_CLINGING) buttons[count++] = back | BUTTON_JUMP;
    buttons[count++] = player->state == PLAYER_CLINGING ? back : ahead;
    if (player->state == PLAYER_CLINGING) return count;
    buttons[count++] = ahead | BUTTON_JUMP;
    buttons[count++] = back;
    if (player->state == PLAYER_ROLLING || player->state == PLAYER_LEAPING)
        buttons[count++] = ahead | BUTTON_SLIDE;
    if (player_airborne(player)) buttons[count++] = BUTTON_JUMP; // for a kick, which turns the baker round
    if (player->state == PLAYER_LEAPING && ladder) buttons[count++] = BUTTON_UP;
    return count;
}

static int32_t all_moves(const Race *race, const World *world, uint16_t buttons[QUEST_MAX_MOVES]) {
    const Player *player = &world->players[0];
    bool ladder = false;
    for (int32_t around = 0; around < 9; around++)
        ladder |= terrain_by(race, player, around % 3 - 1, around / 3 - 1) == TERRAIN_LADDER;
    if (player_in_move(player)) return chain_moves(player, ladder, buttons);
    static const uint16_t WAYS[] = {BUTTON_RIGHT, BUTTON_LEFT, 0};
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        buttons[count++] = WAYS[i];
        buttons[count++] = WAYS[i] | BUTTON_JUMP;
        if (ladder) buttons[count++] = WAYS[i] | BUTTON_UP;
        bool ahead = WAYS[i] == (player->facing > 0 ? BUTTON_RIGHT : BUTTON_LEFT);
        if (player_airborne(player) ? ahead && player->body.vy > 0 : WAYS[i] == 0)
            buttons[count++] = WAYS[i] | BUTTON_DOWN;
        if (race->slides && ahead) buttons[count++] = WAYS[i] | BUTTON_SLIDE;
    }
    if (player->state == PLAYER_DUCKING) buttons[count++] = BUTTON_DOWN | BUTTON_JUMP;
    return count;
}

// The way left, by the don's stages if he is at large, as `measure` has it.
static int32_t way_left(const Race *race, const World *world, const Player *player,
                        int32_t (*measure)(const Distances *field, const Player *player)) {
    const Pursuit *pursuit = &race->pursuit;
    int32_t stage = pursuit_stage(pursuit, world);
    if (stage == pursuit->stages) return measure(race->to_flag, player);
    return measure(pursuit->to_head[stage], player) + pursuit->onward_px[stage];
}

// When a run at par has `left_px` to go.
static int32_t par_tick(const Race *race, int32_t left_px) {
    int32_t whole_px = race->whole_px % DISTANCE_ASTRAY + 1;
    return (int32_t)((int64_t)race->def->par_ticks * (whole_px - left_px % DISTANCE_ASTRAY) / whole_px);
}

static int32_t moves(void *context, const World *world, uint16_t buttons[QUEST_MAX_MOVES]) {
    const Race *race = context;
    int32_t count = all_moves(race, world, buttons), kept = 0;
    bool at_ease = race->def->par_ticks > 0 &&
                   world->head.tick < par_tick(race, way_left(race, world, &world->players[0], distances_of));
    for (int32_t i = 0; i < count; i++)
        if (!at_ease || (buttons[i] & BUTTON_SLIDE) == 0) buttons[kept++] = buttons[i];
    return kept;
}

// The first of the wanted loaves that has been taken, or -1.
static int32_t wanted_taken(const Race *race, const World *world) {
    for (int32_t word = 0; word * 32 < race->level->pickups.count; word++) {
        uint32_t both = world->taken[word] & race->wanted[word];
        if (both != 0) return word * 32 + __builtin_ctz(both);
    }
    return -1;
}

static uint64_t key(void *context, const World *world) {
    const Race *race = context;
    return search_key(world, race->level) + (wanted_taken(race, world) >= 0) +
           2 * (uint64_t)pursuit_stage(&race->pursuit, world);
}

// Speed that leads on counts as ground already covered.
static int32_t distance_at_speed(const Distances *field, const Player *player) {
    int32_t here = distances_of(field, player);
    Fixed extra = paris_speed_earned(player) - SIDE_RUN_SPEED, lacking = TOP_SPEED - SIDE_RUN_SPEED;
    if (extra <= 0 || here >= DISTANCE_ASTRAY) return here + lacking * SPEED_TICKS / FIXED_ONE;
    Player behind = *player;
    behind.body.x -= player->facing * TILE;
    bool leads_on = player->state == PLAYER_CLINGING || distances_of(field, &behind) >= here;
    return here + (lacking - leads_on * extra) * SPEED_TICKS / FIXED_ONE;
}

static int32_t flag_distance(void *context, const World *world) {
    const Race *race = context;
    if (world->head.outcome == OUTCOME_WON) return QUEST_DONE;
    if (world->head.outcome == OUTCOME_LOST || !player_active(&world->players[0])) return QUEST_LOST;
    if (race->blows_wanted > 0 && pursuit_stage(&race->pursuit, world) >= race->blows_wanted &&
        !player_airborne(&world->players[0]))
        return QUEST_DONE;
    return way_left(race, world, &world->players[0], race->slides ? distance_at_speed : distances_of);
}

// A loaf counts only once the baker is back on firm ground, with a way on to the flag.
static int32_t loaf_distance(void *context, const World *world) {
    const Race *race = context;
    const Player *player = &world->players[0];
    if (world->head.outcome != OUTCOME_PLAYING || !player_active(player)) return QUEST_LOST;
    if (wanted_taken(race, world) < 0) return UNTAKEN_PX + distances_of(race->to_loaves, player);
    int32_t onward = distances_of(race->to_flag, player);
    Terrain under = terrain_by(race, player, 0, 1);
    bool firm =
        !player_airborne(player) && player->riding == 0 && (TERRAINS[under].solid || under == TERRAIN_LEDGE);
    return firm && (onward < DISTANCE_ASTRAY || race->whole_px >= DISTANCE_ASTRAY) ? QUEST_DONE : onward;
}

static bool report(void *context, int32_t distance) {
    Race *race = context;
    if (race->def->aim == AIM_TIME && distance < race->whole_px)
        race->percent = int_max(race->percent, 99 - distance % DISTANCE_ASTRAY * 99 /
                                                        (race->whole_px % DISTANCE_ASTRAY + 1));
    race->percent = int_clamp(race->percent, 0, 99);
    race->cancelled |= race->def->progress != NULL && !race->def->progress(race->def->context, race->percent);
    return !race->cancelled;
}

// Takes a trail back to its first `count` moves.
static void rewind_to(const Race *race, Trail *trail, int32_t count) {
    world_init(&trail->end, race->level, MODE_RACE, world_level_seed(race->level));
    for (trail->count = 0; trail->count < count; trail->count++)
        search_play(race->searcher, &trail->end, trail->buttons[trail->count]);
}

// A fresh world has no player until its first tick.
static Player baker_at(const Race *race, const World *world) {
    if (world->players[0].seat == SEAT_TAKEN) return world->players[0];
    Vec centre = cell_centre(race->level->start);
    return (Player){.body = {centre.x, centre.y + TILE / 2, 0, 0}, .state = PLAYER_STANDING};
}

static bool reach_flag(Race *race, Trail *trail, int32_t attempts) {
    int32_t tiles = race->whole_px % DISTANCE_ASTRAY / TILE_PX + 1;
    // Where the map knows no way there is seldom one, so that search is kept short.
    bool polish = race->def->aim == AIM_TIME && race->def->par_ticks == 0 && race->whole_px < DISTANCE_ASTRAY;
    int32_t width = polish ? int_clamp(FLAG_WORLDS / tiles, NARROWEST, WIDEST) : NARROWEST;
    if (race->def->hasty) width = HASTY_WIDTH;
    int32_t widest = race->whole_px < DISTANCE_ASTRAY ? WIDEST_RETRY : WIDEST_RETRY / 4;
    if (race->def->late_ticks > 0) {
        width = FORGIVING_WIDTH;
        widest = 2 * FORGIVING_WIDTH;
    }
    memset(race->wanted, 0, sizeof race->wanted);
    return search_extend(race->searcher,
                         &(Quest){moves, flag_distance, key, report, race, width, attempts, widest}, trail);
}

static void allow(const Race *race, int64_t work) {
    searcher_allow(race->searcher, race->cancelled ? 0 : work);
}

// Marks the next batch as wanted and maps the ways to it. False when no loaf is left to try for.
static bool choose_loaves(Race *race, const World *world) {
    const ObjectList *loaves = &race->level->pickups;
    int32_t most = -1, count = 0, left = 0;
    for (int32_t i = 0; i < loaves->count; i++)
        if (!bit_get(world->taken, i) && !bit_get(race->given_up, i)) most = int_max(most, race->urgency[i]);
    for (int32_t i = 0; i < loaves->count; i++) {
        bool open = !bit_get(world->taken, i) && !bit_get(race->given_up, i);
        left += open;
        bit_set(race->wanted, i, open && race->urgency[i] > most - BATCH_PX);
        if (!bit_get(race->wanted, i)) continue;
        Cell cell = race->goals[count++] = loaves->items[i].cell;
        if (!TERRAINS[level_terrain(race->level, cell.x, cell.y + 1)].solid)
            race->goals[count++] = (Cell){cell.x, cell.y + 1}; // within reach of the baker's head
    }
    if (left == 0) return false;
    race->percent = int_max(race->percent, 99 - 99 * left / loaves->count);
    Player baker = baker_at(race, world);
    return searcher_spend(race->searcher, distances_spread(race->to_loaves, race->goals, count, &baker));
}

// Gives up the loaf that a failed search was after.
static void give_up(Race *race, const World *end) {
    const Player *baker = &end->players[0];
    int32_t nearest = wanted_taken(race, end), least = nearest >= 0 ? 0 : INT32_MAX;
    FOR_EACH_BIT (index, race->wanted, race->level->pickups.count) {
        Vec at = cell_centre(race->level->pickups.items[index].cell);
        int32_t distance = int_abs(at.x - baker->body.x) + int_abs(at.y - baker->body.y);
        if (distance < least) {
            least = distance;
            nearest = index;
        }
    }
    bit_set(race->given_up, nearest, true);
}

// Extends `safe`, which ends on firm ground, by a wanted loaf. To keep the run flowing, the search sets out
// from `eager`, the same trail at the moment of its last loaf, and only failing that from the end.
static void fetch_loaf(Race *race, Trail *safe, Trail *eager) {
    Quest quest = {moves,
                   loaf_distance,
                   key,
                   report,
                   race,
                   NARROWEST,
                   eager->count < safe->count ? 1 : LOAF_ATTEMPTS,
                   WIDEST_RETRY};
    Trail *tried = memory_copy(eager, sizeof *eager);
    tried->buttons = memory_alloc((size_t)safe->count + 1, sizeof(uint16_t));
    if (safe->count > 0) memcpy(tried->buttons, safe->buttons, (size_t)safe->count * sizeof(uint16_t));
    bool found = search_extend(race->searcher, &quest, tried);
    if (found) {
        race->fetched[race->fetched_count].loaf = wanted_taken(race, &tried->end);
        race->fetched[race->fetched_count++].moves_before = eager->count;
        free(safe->buttons);
        *safe = *tried;
        while (wanted_taken(race, &eager->end) < 0)
            search_play(race->searcher, &eager->end, safe->buttons[eager->count++]);
    } else {
        if (eager->count == safe->count) give_up(race, &tried->end);
        eager->count = safe->count;
        world_copy(&eager->end, &safe->end);
        free(tried->buttons);
    }
    free(tried);
}

static int32_t most_urgent(const Race *race) {
    int32_t most = 0;
    FOR_EACH_BIT (index, race->wanted, race->level->pickups.count) most = int_max(most, race->urgency[index]);
    return most;
}

// Strikes the don, if his stage comes before the wanted loaves. Gives whether it did.
static bool strike_first(Race *race, Trail *safe, Trail *eager) {
    int32_t stage = pursuit_stage(&race->pursuit, &safe->end), count = safe->count;
    if (stage == race->pursuit.stages ||
        distances_at(race->to_flag, race->pursuit.heads[stage]) <= most_urgent(race))
        return false;
    race->blows_wanted = stage + 1;
    bool struck = search_extend(
        race->searcher,
        &(Quest){moves, flag_distance, key, report, race, NARROWEST, LOAF_ATTEMPTS, WIDEST_RETRY}, safe);
    race->blows_wanted = 0;
    if (!struck) rewind_to(race, safe, count);
    eager->count = safe->count;
    world_copy(&eager->end, &safe->end);
    return struck;
}

// Whether a run that keeps to a par would reach the wanted loaves with time to spare.
static bool has_time(const Race *race, const World *world) {
    Player baker = baker_at(race, world);
    int32_t left_px = way_left(race, world, &baker, distances_of);
    int32_t near_px = int_max(distances_of(race->to_flag, &baker) % DISTANCE_ASTRAY - most_urgent(race), 0);
    return race->def->par_ticks == 0 || world->head.tick + PX(near_px) / SIDE_RUN_SPEED + LOAF_TICKS <=
                                            par_tick(race, int_max(left_px - near_px, 0));
}

static void gather(Race *race, Trail *trail) {
    Trail *eager = memory_alloc(1, sizeof *eager);
    rewind_to(race, eager, 0);
    rewind_to(race, trail, 0);
    race->fetched_count = 0;
    memcpy(race->given_up, race->traps, sizeof race->given_up);
    while (choose_loaves(race, &eager->end)) {
        if (strike_first(race, trail, eager)) continue;
        Player baker = baker_at(race, &eager->end);
        if (has_time(race, &eager->end) &&
            (distances_of(race->to_loaves, &baker) < DISTANCE_ASTRAY || eager->count < trail->count))
            fetch_loaf(race, trail, eager);
        else
            FOR_EACH_BIT (index, race->wanted, race->level->pickups.count)
                bit_set(race->given_up, index, true);
    }
    free(eager);
}

// The map can be wrong about a way on. Then the run goes back, a loaf at a time, to where there is one.
static bool finish(Race *race, Trail *trail) {
    allow(race, FLAG_BUDGET);
    if (reach_flag(race, trail, FLAG_ATTEMPTS)) return true;
    while (race->fetched_count > 0 && searcher_spend(race->searcher, 0)) {
        race->fetched_count--;
        rewind_to(race, trail, race->fetched[race->fetched_count].moves_before);
        if (!reach_flag(race, trail, LOAF_ATTEMPTS)) continue;
        bit_set(race->traps, race->fetched[race->fetched_count].loaf, true);
        return true;
    }
    return false;
}

static void survey_loaves(Race *race) {
    const Level *level = race->level;
    for (int32_t i = 0; i < level->pickups.count; i++) {
        int32_t onward = distances_at(race->to_flag, level->pickups.items[i].cell);
        race->urgency[i] = onward % DISTANCE_ASTRAY;
        bit_set(race->traps, i, onward >= DISTANCE_ASTRAY && race->whole_px < DISTANCE_ASTRAY);
    }
    for (int32_t i = 0; i < level->markers.count; i++)
        if (level->markers.items[i].kind == OBJECT_FLAG)
            distances_close(race->to_loaves, level->markers.items[i].cell);
}

// A loaf may be missed because the way back to it had closed, so each pass goes earlier for those.
static void improve_by_bread(Race *race, Trail *trail, Solution *best) {
    const ObjectList *loaves = &race->level->pickups;
    race->to_loaves = distances_create(race->level, race->agility, OBJECT_MAFIA);
    survey_loaves(race);
    bool cheap = true;
    for (int32_t pass = 0; pass < BREAD_PASSES && best->loot < loaves->count && cheap; pass++) {
        allow(race, LOAF_BUDGET);
        gather(race, trail);
        cheap = race->def->par_ticks == 0 &&
                searcher_spend(race->searcher, LOAF_BUDGET - LOAF_BUDGET / BREAD_PASSES);
        if (finish(race, trail) && trail->end.head.loot > best->loot) {
            solution_free(best);
            *best = search_solution(race->searcher, trail);
        }
        for (int32_t i = 0; i < loaves->count; i++)
            if (!bit_get(trail->end.taken, i)) race->urgency[i] += HURRY_PX << pass;
    }
    distances_destroy(race->to_loaves);
}

static void map_flags(Race *race) {
    const ObjectList *markers = &race->level->markers;
    int32_t count = 0;
    for (int32_t i = 0; i < markers->count; i++)
        if (markers->items[i].kind == OBJECT_FLAG) race->goals[count++] = markers->items[i].cell;
    distances_spread(race->to_flag, race->goals, count, NULL);
}

// A search for the flag from the start, with a new map.
static bool first_run(Race *race, Trail *trail, Agility agility, bool slides) {
    if (race->to_flag != NULL) distances_destroy(race->to_flag);
    race->slides = slides;
    race->agility = agility;
    race->to_flag = distances_create(race->level, agility, OBJECT_MAFIA);
    map_flags(race);
    pursuit_free(&race->pursuit);
    race->pursuit = pursuit_map(race->level, agility, race->to_flag);
    rewind_to(race, trail, 0);
    Player baker = baker_at(race, &trail->end);
    race->whole_px = way_left(race, &trail->end, &baker, distances_of);
    allow(race, FLAG_BUDGET);
    return reach_flag(race, trail, FLAG_ATTEMPTS + (race->def->aim == AIM_LOOT));
}

bool solve_race(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    Race *race = memory_alloc(1, sizeof *race);
    Trail *trail = memory_alloc(1, sizeof *trail);
    race->level = level;
    race->def = def;
    race->searcher = searcher_create(level, 0);
    searcher_forgive(race->searcher, def->late_ticks);
    // The map of leaps may promise a way that is not there, and speed may lead a search astray.
    bool solved = !def->plain && (first_run(race, trail, AGILITY_LEAPS, true) ||
                                  first_run(race, trail, AGILITY_PLAIN, true));
    solved = solved || first_run(race, trail, AGILITY_PLAIN, false);
    if (solved) *solution = search_solution(race->searcher, trail);
    if (solved && def->aim == AIM_LOOT) improve_by_bread(race, trail, solution);
    if (race->cancelled) {
        solution_free(solution);
        solved = error_set(error, "the search was cancelled");
    } else if (!solved) {
        Player baker = baker_at(race, &trail->end);
        error_set(error, "found no way to the flag: the search got as far as column %d, row %d%s",
                  tile_of(baker.body.x), tile_of(baker.body.y - 1),
                  searcher_spend(race->searcher, 0) ? "" : ", where it reached its limit of work");
    }
    pursuit_free(&race->pursuit);
    distances_destroy(race->to_flag);
    searcher_destroy(race->searcher);
    free(trail->buttons);
    free(trail);
    free(race);
    return solved;
}
