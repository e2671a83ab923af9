// A raid from start to end: joining, each player's tick, the chest, and winning or losing.
#include "shared/games/ruins/descent_parts.h"

enum { ARRIVAL_SAFE_TICKS = 90, TOUCH_REACH = PX(3) };

static const Cell WAYS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

static void begin(Step *step) {
    for (int32_t i = 0; i < step->world->head.actor_count; i++)
        enemy_muster(&step->world->actors[i], &step->level->actors.items[i]);
}

// Beside a teammate, and one who is on their feet if any is.
static Cell arrival_cell(const Step *step, const Player *player) {
    const Player *host = NULL;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *other = &step->world->players[slot];
        if (other->state != PLAYER_ABSENT && (host == NULL || (!player_active(host) && player_active(other))))
            host = other;
    }
    if (host == NULL) return step->level->start;
    Cell at = cell_of(host->body.x, host->body.y);
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++) {
        Cell side = WAYS[(player_slot(step, player) + i) % COUNT_OF(WAYS)];
        Cell cell = {at.x + side.x, at.y + side.y};
        if (level_terrain(step->level, cell.x, cell.y) == TERRAIN_EMPTY && !fixture_in(step->level, cell))
            return cell;
    }
    return at;
}

static void join(Step *step, Player *player, const Loadout *loadout) {
    Raider *raider = raider_of(step, player);
    // Only a seat's first occupant is given a moment of safety, or rejoining would be a shield.
    if (raider->gear.weapons == 0) player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    raider->revive_ticks = 0;
    raider_equip(step, player, loadout);
    raider_settle_health(step, player);
    player_place(step, player, arrival_cell(step, player));
    if (player->health == 0) player_set_state(step, player, PLAYER_DEAD);
}

void raid_win(Step *step, bool over_the_beast) {
    if (step->world->head.outcome != OUTCOME_PLAYING || step->mode->endless) return;
    step->world->head.outcome = OUTCOME_WON;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (player->seat == SEAT_EMPTY) continue;
        Loadout *gear = &raider_of(step, player)->gear;
        gear_add(&gear->clears, 1);
        if (over_the_beast) {
            gear_add(&gear->victories, 1);
            gear_add(&gear->crystals, VICTOR_CRYSTALS);
        }
        body_set_velocity(&player->body, (Vec){0, 0});
        player_set_state(step, player, PLAYER_FINISHED);
        player_emit(step, player, EVENT_FINISHED, over_the_beast ? OBJECT_BEAST : OBJECT_CHEST, 0);
    }
}

static Box reach_of(const Step *step, const Body *body) {
    return body_box(step, body, (Size){RAIDER_RADIUS + TOUCH_REACH, 2 * (RAIDER_RADIUS + TOUCH_REACH)});
}

static void touch_chest(Step *step, Player *player, const LevelObject *chest, const Body *before) {
    if (step->world->head.loot >= chest->params[CHEST_CRYSTALS] && ruins_boss(step->world) == NULL) {
        raid_win(step, false);
        return;
    }
    Vec corner = {chest->cell.x * TILE, chest->cell.y * TILE};
    if (!box_overlaps(reach_of(step, before), (Box){corner.x, corner.y, corner.x + TILE, corner.y + TILE}))
        raider_emit(step, player, EVENT_CHEST_LOCKED, OBJECT_CHEST);
}

// A door of several cells opens as one.
static void open_door(Step *step, const LevelObject *door) {
    barrier_open(step, door);
    for (int32_t i = 0; i < COUNT_OF(WAYS); i++)
        for (int32_t far = 1;; far++) {
            const LevelObject *next = fixture_in(
                step->level, (Cell){door->cell.x + far * WAYS[i].x, door->cell.y + far * WAYS[i].y});
            if (next == NULL || next->kind != OBJECT_DOOR || next->params[DOOR_CHANNEL] != 0) break;
            barrier_open(step, next);
        }
}

static void touch_fixtures(Step *step, Player *player, const Body *before) {
    Touched touched = fixtures_touched(step, reach_of(step, &player->body));
    for (int32_t i = 0; i < touched.count; i++) {
        const LevelObject *fixture = touched.items[i];
        if (fixture->kind == OBJECT_DOOR && fixture->params[DOOR_CHANNEL] == 0) open_door(step, fixture);
        if (!sight_clear(step, body_position(&player->body), cell_centre(fixture->cell))) continue;
        if (object_class(fixture->kind)->role == ROLE_PICKUP) raider_pick_up(step, player, fixture);
        if (fixture->kind == OBJECT_SWITCH) switch_press(step, player, fixture);
        if (fixture->kind == OBJECT_CHEST) touch_chest(step, player, fixture, before);
    }
}

static void stand_aside(const Step *step, Player *player) {
    Raider *raider = raider_of(step, player);
    body_set_velocity(&player->body, (Vec){0, 0});
    player->shoved_ticks = 0;
    if (player->state != PLAYER_DEAD) player_set_state(step, player, PLAYER_STANDING);
    if (step->tick < raider->poisoned_until) raider->poisoned_until++;
}

static void play(Step *step, Player *player, Controls before) {
    if (player->state == PLAYER_FINISHED) return;
    if (player->seat == SEAT_AWAY) {
        stand_aside(step, player);
        return;
    }
    raider_act(step, player);
    if (player->state == PLAYER_DEAD) {
        raider_await_revival(step, player);
        return;
    }
    Body start = player->body;
    raider_move(step, player, before);
    raider_fire(step, player);
    raider_suffer(step, player);
    if (player_active(player)) touch_fixtures(step, player, &start);
}

// One who is away may yet come back to help, and a party that is all away is not there to lose.
static bool party_is_down(const World *world) {
    bool witnessed = false;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &world->players[slot];
        if (player->seat != SEAT_EMPTY && player->state != PLAYER_DEAD) return false;
        witnessed |= player->seat == SEAT_TAKEN;
    }
    return witnessed;
}

static void judge(Step *step) {
    World *world = step->world;
    int32_t openings = 0;
    for (int32_t word = 0; word * 32 < step->level->barriers.count; word++)
        openings += __builtin_popcount(world->opened[word]);
    if (openings != ruins_state(world)->openings) enemies_replan(step);
    ruins_state(world)->openings = openings;
    if (world->head.outcome == OUTCOME_PLAYING && party_is_down(world)) world->head.outcome = OUTCOME_LOST;
}

// The ranges of the fields see to the rest.
static bool fits(const World *world, const Level *level) {
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        const Shot *shot = &world->shots[index];
        bool hostile = shot->kind == SHOT_TURRET || shot->kind == SHOT_SPIT || shot->kind == SHOT_CRYSTAL ||
                       shot->kind == SHOT_EMBER || shot->kind == SHOT_VENOM || shot_blast(shot, 0).radius > 0;
        bool friendly = shot->kind == SHOT_RETURNED || weapon_of_shot(shot) < WEAPON_COUNT;
        friendly |= world->head.mode == MODE_DESCENT && shot_is_of_relic(shot);
        if (shot->owner < 0 ? !hostile : !friendly) return false;
    }
    for (int32_t i = 0; i < world->head.actor_count; i++) {
        const Actor *actor = &world->actors[i];
        bool reads_its_object =
            actor->kind == OBJECT_NEST || actor->kind == OBJECT_TURRET || actor->kind == OBJECT_TRAP;
        if (actor->state != ACTOR_GONE && reads_its_object &&
            level->actors.items[actor->origin].kind != actor->kind)
            return false;
    }
    return true;
}

static const Loadout *gear_of(const World *world, int32_t slot) {
    return &ruins_state(world)->raiders[slot].gear;
}

static int32_t level_of(const Loadout *gear) {
    return raider_level(gear->experience);
}

static int32_t clears_needed(const Level *level) {
    return ruins_is_arena(level) ? RUINS_CLEARS_FOR_ARENA : 0;
}

static const Progress PROGRESS = {true, gear_of, level_of, clears_needed, ware_buy};

static const ModeRules RULES = {.state = &RUINS_FIELDS,
                                .begin = begin,
                                .join = join,
                                .play = play,
                                .fly = ruins_fly,
                                .judge = judge,
                                .fits = fits};

const ModeInfo RUINS_MODE = {
    .name = "ruins",
    .title = "Crystal raid",
    .loot = "crystals",
    .rules_version = 2,
    .view = VIEW_TOP,
    .level_mode = MODE_RUINS,
    .without = DESCENT_STOCK,
    .shared = true,
    .by_party = true,
    .min_players = 1,
    .max_players = PARTY_MAX,
    .boards = {[0] = {"crystals", ORDER_MOST_LOOT, false}, [1] = {"time", ORDER_FASTEST, false}},
    .game = &RUINS_GAME,
    .rules = &RULES,
    .progress = &PROGRESS,
};
