// The scramble. On a race's level it is the race's rules against a clock. On an arena bakers stomp on each
// other, and pay for every mishap in loaves.
#include "shared/games/paris/arena.h"
#include "shared/games/paris/street.h"
#include "shared/sim/fields.h"

enum {
    DEAD_TICKS = 45,
    SAFE_TICKS = 150, // after a stomp or a return, so that nobody is picked on
    MISHAP_LOAVES = 3,

    STOMP_LOAVES = 3,    // from an equal
    LEAD_FOR_A_LOAF = 3, // one more for each so many that the rival is ahead, and one fewer for behind
    MOST_STOMP_LOAVES = 8,
    DIVE_STOMP_LOAVES = 2, // more
    RUSH_STOMP_LOAVES = 2,
    STOMP_MARGIN = PX(3), // a head is this much wider, and deeper, than it looks
};

static const Field ARENA[] = {FIELD_TICK(0, Arena, back_at), FIELD_TICK(256, Arena, dazed_until),
                              FIELD_COUNT(320, Arena, wounds_paid)};
static const FieldTable ARENA_FIELDS = FIELD_TABLE(Arena, ARENA, 0);

int32_t scramble_leader(const World *world) {
    int32_t leader = -1, most = 0;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        int32_t loot = world->players[slot].loot;
        if (loot >= most) leader = loot > most ? slot : -1;
        most = int_max(most, loot);
    }
    return leader;
}

// From left to right, and within a column so that the two halves mirror each other.
static int32_t order_of(const Level *level, Cell cell) {
    return 2 * cell.x * level->height + (2 * cell.x < level->width ? cell.y : -cell.y);
}

// The start and the entrances, from left to right. Gives how many.
static int32_t list_entrances(const Level *level, Cell cells[WORLD_MAX_PLAYERS]) {
    int32_t count = 0;
    cells[count++] = level->start;
    for (int32_t i = 0; i < level->markers.count && count < WORLD_MAX_PLAYERS; i++) {
        const LevelObject *marker = &level->markers.items[i];
        if (marker->kind != OBJECT_ENTRANCE) continue;
        int32_t at = count++;
        for (; at > 0 && order_of(level, cells[at - 1]) > order_of(level, marker->cell); at--)
            cells[at] = cells[at - 1];
        cells[at] = marker->cell;
    }
    return count;
}

static void enter(Step *step, Player *player, Cell cell) {
    player->health = PARIS_MAX_HEALTH;
    player->safe_until = step->tick + SAFE_TICKS;
    player->facing = 2 * cell.x < step->level->width ? 1 : -1;
    player_place(step, player, cell);
}

// Seats go in pairs to entrances that mirror each other, and the seed turns who gets which. Of eight, seats
// 0 and 1 might get the third from the left and the third from the right.
static void join(Step *step, Player *player, const Loadout *loadout) {
    if (!is_arena(step->level)) {
        RACE_MODE.rules->join(step, player, loadout);
        return;
    }
    Cell cells[WORLD_MAX_PLAYERS];
    int32_t count = list_entrances(step->level, cells), slot = player_slot(step, player);
    int32_t turn = (int32_t)(step->world->head.seed >> 1), pair = (slot / 2 + turn % 12) % ((count + 1) / 2);
    bool from_the_right = (uint32_t)slot % 2 != step->world->head.seed % 2;
    Arena *arena = WORLD_STATE(Arena, step->world);
    arena->dazed_until[slot] = arena->wounds_paid[slot] = 0;
    enter(step, player, cells[from_the_right ? count - 1 - pair : pair]);
}

// The entrance that is furthest from any rival.
static Cell quietest_entrance(const Step *step) {
    Cell cells[WORLD_MAX_PLAYERS], quietest = step->level->start;
    Fixed most = -1;
    for (int32_t i = 0, count = list_entrances(step->level, cells); i < count; i++) {
        Vec at = cell_centre(cells[i]);
        const Player *rival = player_nearest(step, at);
        Fixed apart = rival != NULL ? int_abs(rival->body.x - at.x) + int_abs(rival->body.y - at.y) : 0;
        if (apart > most) quietest = cells[i];
        most = int_max(most, apart);
    }
    return quietest;
}

static void play(Step *step, Player *player, Controls before) {
    if (!is_arena(step->level))
        RACE_MODE.rules->play(step, player, before);
    else if (player->state != PLAYER_DEAD)
        side_live(step, player, before, &BAKER);
    else if (step->tick - player->state_since >= DEAD_TICKS)
        enter(step, player, quietest_entrance(step));
}

static void fly(Step *step, Shot *shot) {
    (shot->kind == SHOT_LOAF ? arena_fly_loaf : RACE_MODE.rules->fly)(step, shot);
}

bool arena_lands_on(const Step *step, const Player *stomper, const Player *rival) {
    const Body *feet = &stomper->body;
    if (feet->vy <= 0 || feet->vy <= rival->body.vy || int_abs(feet->x - rival->body.x) > TILE ||
        !player_active(stomper) || !player_airborne(stomper) || !player_active(rival) ||
        step->tick < rival->safe_until || arena_dazed(step->world, player_slot(step, stomper)))
        return false;
    Box head = side_box(step, rival);
    head.left -= STOMP_MARGIN;
    head.right += STOMP_MARGIN;
    return feet->y - feet->vy <= head.top - rival->body.vy + STOMP_MARGIN &&
           box_overlaps(head, side_box(step, stomper));
}

// It pays to go for the leader: 15 ahead, they lose 3 + 15 / 3 = 8, and one who is 6 behind loses 1.
int32_t arena_stomp_loaves(const Step *step, const Player *stomper, const Player *rival) {
    int32_t loaves =
        int_clamp(STOMP_LOAVES + (rival->loot - stomper->loot) / LEAD_FOR_A_LOAF, 1, MOST_STOMP_LOAVES);
    if (stomper->state == PLAYER_DIVING) loaves += DIVE_STOMP_LOAVES;
    if (arena_in_rush(step->world)) loaves += RUSH_STOMP_LOAVES;
    return int_min(loaves, rival->loot);
}

void arena_bounce(Step *step, Player *stomper) {
    side_bounce(step, stomper, STOMP_SPEED, OBJECT_BREAD);
}

// The rival's body is left alone: they never lose control, and their own prediction is never put right.
static void stomp(Step *step, Player *stomper, Player *rival) {
    Arena *arena = WORLD_STATE(Arena, step->world);
    int32_t slot = player_slot(step, rival);
    rival->safe_until = step->tick + SAFE_TICKS;
    arena->dazed_until[slot] = step->tick + DAZED_TICKS;
    arena->wounds_paid[slot] = ++rival->wounds;
    stomper->kills++;
    player_emit(step, rival, EVENT_STOMPED, -1, rival->wounds);
    arena_spill(step, rival, arena_stomp_loaves(step, stomper, rival));
    arena_bounce(step, stomper);
}

// Once everyone has moved.
static void settle_stomps(Step *step) {
    Player *players = step->world->players;
    int32_t first = arena_first_slot(step);
    for (int32_t turn = 0; turn < WORLD_MAX_PLAYERS; turn++) {
        Player *stomper = &players[turn ^ first];
        for (int32_t other = 0; other < WORLD_MAX_PLAYERS && stomper->body.vy > 0; other++) {
            Player *rival = &players[other ^ first];
            if (arena_lands_on(step, stomper, rival)) stomp(step, stomper, rival);
        }
    }
}

// A bite, a shot or a fall costs loaves in place of health.
static void pay_for_mishaps(Step *step) {
    Arena *arena = WORLD_STATE(Arena, step->world);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (player->seat == SEAT_EMPTY || arena->wounds_paid[slot] == player->wounds) continue;
        arena->wounds_paid[slot] = player->wounds;
        arena_spill(step, player, MISHAP_LOAVES);
        if (player->state != PLAYER_DEAD) player->health = PARIS_MAX_HEALTH;
    }
}

static void begin(Step *step) {
    (is_arena(step->level) ? arena_stock : RACE_MODE.rules->begin)(step);
}

static void judge(Step *step) {
    WorldHeader *head = &step->world->head;
    side_mend_crumbles(step);
    if (is_arena(step->level)) {
        if (step->tick == RUSH_AT)
            step_emit(step, EVENT_RUSH, -1, -1, 0,
                      (Vec){step->level->width * TILE / 2, step->level->height * TILE / 2});
        pay_for_mishaps(step);
        settle_stomps(step);
        arena_deal_bread(step);
    } else if (head->loot > 0 && head->loot == step->level->pickups.count) {
        head->outcome = OUTCOME_WON;
    }
    if (step->tick >= SCRAMBLE_TICKS) head->outcome = OUTCOME_WON;
}

static const ModeRules SCRAMBLE_RULES = {&ARENA_FIELDS, begin, join, play, fly, judge, world_always_fits};

const ModeInfo SCRAMBLE_MODE = {
    .name = "scramble",
    .title = "Bread scramble",
    .loot = "bread",
    .rules_version = 1,
    .view = VIEW_SIDE,
    .level_mode = MODE_SCRAMBLE,
    .borrows = IN_MODE(MODE_RACE),
    .without = ~(STOCK(OBJECT_START) | STOCK(OBJECT_ENTRANCE) | STOCK(OBJECT_BREAD) | STOCK(OBJECT_BATCH) |
                 STOCK(OBJECT_PLATFORM) | STOCK(OBJECT_MAFIA) | STOCK(OBJECT_CAR) | STOCK(OBJECT_DOG)),
    .shared = true,
    .fresh_seed = true,
    .min_players = 2,
    .max_players = 8,
    .boards = {[0] = {"wins", ORDER_MOST_WINS, false}},
    .contest = true,
    .game = &PARIS_GAME,
    .rules = &SCRAMBLE_RULES,
    .progress = &NO_PROGRESS,
};
