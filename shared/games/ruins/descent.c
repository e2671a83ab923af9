// A descent from start to end. It is a raid's rules, and round them the picks, the stairs and the next floor.
#include "shared/games/ruins/descent_parts.h"
#include "shared/sim/fields.h"

enum {
    ARRIVAL_SAFE_TICKS = 60,
    GATHERED_REACH = 4 * TILE,
    REST_HEAL_PERCENT = 20,
    RAISED_HEAL_PERCENT = 40,
    DEEPEST_FELT = 100,
    DEEPER_PERCENT_A_PLAYER = 25,
    DEPTH_SQUARES = 6,
    DEPTH_CUBES = 50,
    HURRY_PERCENT = 4, // for each floor cleared
    MOST_HURRY_PERCENT = 60,
    BEAST_SHARE = 2,
    AMMO_FOR_A_FLOOR = 30,
};

static const Field DELVER[] = {
    FIELD(0, Delver, relics, 0, (1 << RELIC_COUNT) - 1),
    FIELD(1, Delver, picks_bought, 0, RELIC_COUNT),
    FIELD_WIDE(2, Delver, dwell_ticks, 0, DWELL_TICKS, 3),
    FIELD_WIDE(3, Delver, idle_ticks, 0, IDLE_TICKS, 3),
    FIELD_WIDE(4, Delver, still_ticks, 0, TICKS_PER_SECOND, 3),
    FIELD_TICK(5, Delver, dodged_at),
    FIELD_TICK(6, Delver, ward_ready_at),
    FIELD(7, Delver, reborn, 0, 1),
    FIELD_ANY(8, Delver, bought),
};
static const FieldTable DELVER_FIELDS = FIELD_TABLE(Delver, DELVER, 0);

static const Field FLOOR[] = {
    FIELD(0, FloorState, ambush, 0, LEVEL_MAX_MARKERS),
    FIELD(1, FloorState, wave, 0, MAX_WAVES),
    FIELD_TICK(2, FloorState, wave_at),
    FIELD_TICK(3, FloorState, leave_at),
    FIELD_ANY(4, FloorState, beaten),
};
static const FieldTable FLOOR_FIELDS = FIELD_TABLE(FloorState, FLOOR, 0);

static const Field DESCENT[] = {
    FIELD_STRUCT(0, DescentState, raid, RUINS_FIELDS),
    FIELD_STRUCT(140, DescentState, delvers, DELVER_FIELDS),
    FIELD_STRUCT(148, DescentState, floor, FLOOR_FIELDS),
    FIELD(149, DescentState, depth, 0, WORLD_MAX_TICKS),
};
static const FieldTable DESCENT_FIELDS = FIELD_TABLE(DescentState, DESCENT, 0);

const ObjectClass STAIRS_CLASS = {"stairs", ROLE_MARKER, .help = "Lead down to the next floor of the Descent",
                                  .single = true};

// Friends get each other up, and each has relics: for four, 4 floors count as 7.
int32_t floors_felt(const World *world) {
    return int_min(descent_state(world)->depth, DEEPEST_FELT) *
           (100 + DEEPER_PERCENT_A_PLAYER * (ruins_party(world) - 1)) / 100;
}

// Relics multiply each other, so enemies gain more with each floor: after 2, 5, 10 and 20 floors their depth
// is 2, 11, 46 and 246. Few relics touch the beast, so it gains less.
void descent_muster(const Step *step, Actor *enemy) {
    int32_t floors = floors_felt(step->world);
    int32_t depth =
        int_min(floors + floors * floors / DEPTH_SQUARES + floors * floors * floors / DEPTH_CUBES, PARAM_MAX);
    enemy_muster(enemy, actor_object(step, enemy));
    enemy->depth = int_max(enemy->depth, enemy->kind == OBJECT_BEAST ? depth / BEAST_SHARE : depth);
    enemy->health = enemy_max_health(enemy);
}

static void begin(Step *step) {
    for (int32_t i = 0; i < step->world->head.actor_count; i++)
        if (kind_is_foe(step->world->actors[i].kind))
            descent_muster(step, &step->world->actors[i]);
        else
            enemy_muster(&step->world->actors[i], &step->level->actors.items[i]);
}

// Nothing is brought in but a character. A seat keeps its gear, and a latecomer has the party's experience.
static void join(Step *step, Player *player, const Loadout *brought) {
    Loadout gear = raider_of(step, player)->gear;
    gear.character = brought->character;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        gear.experience = int_max(gear.experience, ruins_state(step->world)->raiders[slot].gear.experience);
    delver_of(step, player)->idle_ticks = 0;
    RUINS_MODE.rules->join(step, player, &gear);
}

static void choose(Step *step, Player *player, RelicOffer offer) {
    int32_t choice = player->controls.action - ACTION_PICK;
    player->controls.buttons = 0;
    player->safe_until = int_max(player->safe_until, step->tick + 2);
    if (choice < 0 || choice >= offer.count) return;
    delver_of(step, player)->relics |= 1 << offer.relics[choice];
    player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    raider_emit(step, player, EVENT_UPGRADED, RELIC_EVENT);
}

// A boss that no ambush holds must fall as well.
bool stairs_are_open(const World *world) {
    return descent_state(world)->floor.ambush == 0 && ruins_boss(world) == NULL;
}

static bool invites(const Step *step, const Player *player, const LevelObject *marker) {
    if (!vec_within(vec_between(body_position(&player->body), cell_centre(marker->cell)), DWELL_REACH))
        return false;
    if (marker->kind == OBJECT_STAIRS)
        return descent_state(step->world)->floor.leave_at == 0 && stairs_are_open(step->world);
    return marker->kind == OBJECT_COUNTER &&
           counter_sale(step->world, step->level, player_slot(step, player), marker) == SALE_OPEN;
}

// Neither a purchase nor the stairs can be undone, so walking over them does nothing.
static void dwell(Step *step, Player *player) {
    Delver *delver = delver_of(step, player);
    const ObjectList *markers = &step->level->markers;
    int32_t index = 0;
    while (index < markers->count && !invites(step, player, &markers->items[index])) index++;
    delver->dwell_ticks = index < markers->count ? delver->dwell_ticks + 1 : 0;
    if (delver->dwell_ticks < DWELL_TICKS) return;
    delver->dwell_ticks = 0;
    const LevelObject *marker = &markers->items[index];
    player_emit(step, player, EVENT_CHECKPOINT, marker->kind, index);
    if (marker->kind == OBJECT_COUNTER)
        counter_buy(step, player, marker);
    else
        descent_state(step->world)->floor.leave_at = step->tick + LEAVING_TICKS;
}

static void play(Step *step, Player *player, Controls before) {
    Delver *delver = delver_of(step, player);
    bool stirs = player->controls.buttons != 0 || player->controls.action != ACTION_NONE;
    delver->idle_ticks = stirs ? 0 : int_min(delver->idle_ticks + 1, IDLE_TICKS);
    RelicOffer offer = relic_offer(step->world, player_slot(step, player));
    if (offer.count > 0) choose(step, player, offer);
    int32_t loot_before = player->loot;
    RUINS_MODE.rules->play(step, player, before);
    if (!player_active(player) || offer.count > 0) {
        delver->dwell_ticks = 0;
        return;
    }
    relics_play(step, player, loot_before);
    dwell(step, player);
}

static bool is_awaited(const Step *step, const Player *player) {
    return player->seat != SEAT_EMPTY && player->state != PLAYER_DEAD &&
           delver_of(step, player)->idle_ticks < IDLE_TICKS;
}

static bool party_has_gathered(const Step *step) {
    const LevelObject *stairs = step->level->markers.items, *end = stairs + step->level->markers.count;
    while (stairs < end && stairs->kind != OBJECT_STAIRS) stairs++;
    for (const Player *player = step->world->players; player < step->world->players + PARTY_MAX; player++)
        if (stairs < end && player_active(player) && is_awaited(step, player) &&
            !vec_within(vec_between(body_position(&player->body), cell_centre(stairs->cell)), GATHERED_REACH))
            return false;
    return true;
}

// Those who are down wait for a friend, but not for one who has left the keys.
static bool party_is_abandoned(const Step *step) {
    bool waiting = false;
    for (const Player *player = step->world->players; player < step->world->players + PARTY_MAX; player++) {
        if (is_awaited(step, player)) return false;
        waiting |= player->seat == SEAT_TAKEN && player->state == PLAYER_DEAD;
    }
    return waiting;
}

static void arrive(Step *step, Player *player) {
    static const Cell PLACES[PARTY_MAX] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}};
    Raider *raider = raider_of(step, player);
    Delver *delver = delver_of(step, player);
    bool past_a_boss = descent_state(step->world)->depth % FLOORS_A_BOSS == 0;
    *delver = (Delver){.relics = delver->relics,
                       .picks_bought = delver->picks_bought,
                       .idle_ticks = delver->idle_ticks,
                       .reborn = past_a_boss ? 0 : delver->reborn};
    raider->poisoned_until = raider->revive_ticks = 0;
    int32_t percent = raider->missing == WHOLE_HEALTH ? RAISED_HEAL_PERCENT : REST_HEAL_PERCENT;
    raider->missing = int_max(0, raider->missing - WHOLE_HEALTH * percent / 100);
    if (player->seat == SEAT_EMPTY) return;
    raider_settle_health(step, player);
    gear_add(&raider->gear.ammo, AMMO_FOR_A_FLOOR);
    Cell start = step->level->start, place = PLACES[player_slot(step, player)];
    Cell cell = {start.x + place.x, start.y + place.y};
    player->safe_until = step->tick + ARRIVAL_SAFE_TICKS;
    player_place(step, player, ruins_cell_open(step->world, step->level, cell, LANE_FEET) ? cell : start);
}

static void go_down(Step *step) {
    DescentState *descent = descent_state(step->world);
    descent->floor = (FloorState){0};
    step_enter_room(step, floor_at_depth(++descent->depth, step->set->room_count));
    begin(step);
    ambushes_lay(step);
    step_emit(step, EVENT_ROOM_CHANGED, -1, -1, descent->depth, cell_centre(step->level->start));
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) arrive(step, &step->world->players[slot]);
}

// Deep down, nobody simply walks away from a chase.
static void hurry(Step *step) {
    World *world = step->world;
    int32_t percent = int_min(HURRY_PERCENT * floors_felt(world), MOST_HURRY_PERCENT);
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Body *body = &world->actors[index].body;
        if (world->actors[index].state == ACTOR_CHASING && !enemy_is_boss(world->actors[index].kind))
            body_walk(step, body, FEET_RADIUS, (Vec){body->vx * percent / 100, body->vy * percent / 100},
                      true);
    }
}

static void judge(Step *step) {
    World *world = step->world;
    const DescentState *descent = descent_state(world);
    // Not in begin(), so that the editor and pictures show what lies in wait.
    if (step->tick == 1) ambushes_lay(step);
    ambushes_step(step);
    hurry(step);
    if (descent->floor.leave_at > 0 && (step->tick >= descent->floor.leave_at || party_has_gathered(step)))
        go_down(step);
    world->head.loot = descent->depth; // in place of the crystals that a raid counts
    RUINS_MODE.rules->judge(step);
    if (party_is_abandoned(step)) world->head.outcome = OUTCOME_LOST;
}

static bool fits(const World *world, const Level *set) {
    const Level *floor = world_room(world, set);
    int32_t ambush = descent_state(world)->floor.ambush;
    if (ambush > floor->markers.count ||
        (ambush > 0 && floor->markers.items[ambush - 1].kind != OBJECT_AMBUSH))
        return false;
    return RUINS_MODE.rules->fits(world, floor);
}

static const ModeRules RULES = {.state = &DESCENT_FIELDS,
                                .begin = begin,
                                .join = join,
                                .play = play,
                                .fly = relics_fly,
                                .judge = judge,
                                .fits = fits};

const ModeInfo DESCENT_MODE = {
    .name = "descent",
    .title = "The Descent",
    .loot = "floors",
    .rules_version = 3,
    .view = VIEW_TOP,
    .level_mode = MODE_DESCENT,
    .without = STOCK(OBJECT_CHEST),
    .shared = true,
    .by_party = true,
    .fresh_seed = true,
    .endless = true,
    .min_players = 1,
    .max_players = PARTY_MAX,
    .boards = {[0] = {"floors", ORDER_MOST_LOOT, false}, [1] = {"daily", ORDER_MOST_LOOT, true}},
    .game = &RUINS_GAME,
    .floors = &DESCENT_FLOORS,
    .rules = &RULES,
    .progress = &NO_PROGRESS,
};
