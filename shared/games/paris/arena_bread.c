// An arena's bread: it comes, is taken, comes back, and is knocked loose.
#include "shared/games/paris/arena.h"
#include "shared/games/paris/street.h"

enum {
    SUPPLY_TICKS = 80, // an arena bakes one loaf for each player in this time, so bread is always a bit short
    SOONEST_BACK_TICKS = 3 * TICKS_PER_SECOND,
    LATEST_BACK_TICKS = 14 * TICKS_PER_SECOND,
    FIRST_BATCH_AT = 10 * TICKS_PER_SECOND,
    BATCH_BACK_TICKS = 12 * TICKS_PER_SECOND,
    RUSH_HASTE = 3,
    REACH = PX(2),

    SCATTER_TICKS = 18, // nobody catches a loose loaf sooner
    SCATTER_SPEED = 230,
    SCATTER_STEP = 110,
    SCATTER_LIFT = 1050,
    LOOSE_GRAVITY = 80,
    LOOSE_REST_SPEED = 300, // a slower landing does not bounce
    LOOSE_FRICTION = 24,
};

static const Size LOOSE_SIZE = {PX(4), PX(8)};

static const LevelObject *pickup_at(const Step *step, int32_t index) {
    return &step->level->pickups.items[index];
}

int32_t arena_due_in(const World *world, const Level *level, int32_t pickup) {
    if (!is_arena(level) || pickup >= ARENA_MAX_PICKUPS) return 0;
    int32_t ticks = WORLD_STATE(Arena, world)->back_at[pickup] - world->head.tick;
    return ticks > 0 && ticks <= pickup_tell_ticks(&level->pickups.items[pickup]) ? ticks : 0;
}

// Nothing is there at first, so that everyone can be anywhere by the time that it is.
void arena_stock(Step *step) {
    for (int32_t i = 0; i < step->level->pickups.count; i++) bit_set(step->world->taken, i, true);
    for (int32_t i = 0; i < arena_pickups(step->level); i++)
        WORLD_STATE(Arena, step->world)->back_at[i] =
            pickup_at(step, i)->kind == OBJECT_BATCH ? FIRST_BATCH_AT : BREAD_TELL_TICKS;
}

// Whatever is gone by the rush comes back with it, or as soon after as its tell allows.
static int32_t next_coming(const Step *step, const LevelObject *pickup) {
    int32_t party = 0;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        party += step->world->players[slot].seat != SEAT_EMPTY;
    int32_t ticks = pickup->kind == OBJECT_BATCH
                        ? BATCH_BACK_TICKS
                        : int_clamp(SUPPLY_TICKS * arena_pickups(step->level) / party, SOONEST_BACK_TICKS,
                                    LATEST_BACK_TICKS);
    int32_t due =
        arena_in_rush(step->world) ? step->tick + ticks / RUSH_HASTE : int_min(step->tick + ticks, RUSH_AT);
    return int_max(due, step->tick + pickup_tell_ticks(pickup));
}

Box arena_reach(const Step *step, const Player *player) {
    if (!player_active(player) || arena_dazed(step->world, player_slot(step, player))) return (Box){0};
    Box box = side_box(step, player);
    return (Box){box.left - REACH, box.top - REACH, box.right + REACH, box.bottom};
}

static Box loose_box(const Shot *loaf) {
    const Body *body = &loaf->body;
    return (Box){body->x - LOOSE_SIZE.half_width, body->y - LOOSE_SIZE.height / 2,
                 body->x + LOOSE_SIZE.half_width, body->y + LOOSE_SIZE.height / 2};
}

static bool is_catchable(const Step *step, const Shot *shot) {
    return shot->kind == SHOT_LOAF && step->tick - shot->fired_at >= SCATTER_TICKS;
}

bool arena_reaches_loose(const Step *step, Box reach, const Shot *shot) {
    return is_catchable(step, shot) && box_overlaps(reach, loose_box(shot));
}

// Of those who touch it, the nearest.
static Player *taker_of(Step *step, const Box reaches[WORLD_MAX_PLAYERS], Box bread) {
    Player *taker = NULL;
    Fixed least = INT32_MAX;
    int32_t first = arena_first_slot(step);
    for (int32_t turn = 0; turn < WORLD_MAX_PLAYERS; turn++) {
        int32_t slot = turn ^ first;
        if (!box_overlaps(reaches[slot], bread)) continue;
        Fixed apart = int_abs(reaches[slot].left + reaches[slot].right - bread.left - bread.right);
        if (apart < least) taker = &step->world->players[slot];
        least = int_min(least, apart);
    }
    return taker;
}

static void add_loaves(Step *step, Player *player, int32_t loaves) {
    player->loot += loaves;
    step->world->head.loot = int_max(step->world->head.loot + loaves, 0);
}

static void deal_pickup(Step *step, const Box reaches[WORLD_MAX_PLAYERS], int32_t index) {
    int32_t *back_at = &WORLD_STATE(Arena, step->world)->back_at[index];
    const LevelObject *pickup = pickup_at(step, index);
    Vec at = cell_centre(pickup->cell);
    if (step->tick < *back_at) return;
    int32_t serial = *back_at * ARENA_MAX_PICKUPS + index;
    if (bit_get(step->world->taken, index)) step_emit(step, EVENT_RESTOCKED, -1, pickup->kind, serial, at);
    Player *taker =
        taker_of(step, reaches, (Box){at.x - TILE / 2, at.y - TILE / 2, at.x + TILE / 2, at.y + TILE / 2});
    bit_set(step->world->taken, index, taker != NULL);
    if (taker == NULL) return;
    add_loaves(step, taker, pickup_loaves(pickup));
    *back_at = next_coming(step, pickup);
    step_emit(step, EVENT_PICKED_UP, player_slot(step, taker), pickup->kind, serial, at);
}

void arena_deal_bread(Step *step) {
    World *world = step->world;
    Box reaches[WORLD_MAX_PLAYERS];
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        reaches[slot] = arena_reach(step, &world->players[slot]);
    for (int32_t i = 0; i < arena_pickups(step->level); i++) deal_pickup(step, reaches, i);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        Shot *loaf = &world->shots[index];
        Player *taker = is_catchable(step, loaf) ? taker_of(step, reaches, loose_box(loaf)) : NULL;
        if (taker == NULL) continue;
        add_loaves(step, taker, 1);
        step_emit(step, EVENT_PICKED_UP, player_slot(step, taker), OBJECT_BREAD,
                  -1 - (loaf->fired_at * WORLD_MAX_SHOTS + index), body_position(&loaf->body));
        shot_remove(step, loaf);
    }
}

// They leave in a fan, to the baker's back first, with no chance in it for a prediction to miss.
void arena_spill(Step *step, Player *player, int32_t loaves) {
    loaves = int_min(loaves, player->loot);
    if (loaves > 0) player_emit(step, player, EVENT_SPILLED, OBJECT_BREAD, player->wounds);
    for (int32_t i = 0; i < loaves; i++) {
        int32_t side = i % 2 == 0 ? -player->facing : player->facing, pair = i / 2;
        Body body = {player->body.x, player->body.y - LOOSE_SIZE.height / 2,
                     side * (SCATTER_SPEED + pair * SCATTER_STEP), -SCATTER_LIFT - i % 3 * SCATTER_STEP};
        if (shot_fire(step, SHOT_LOAF, player_slot(step, player), body, 0) != NULL)
            add_loaves(step, player, -1);
    }
}

void arena_fly_loaf(Step *step, Shot *loaf) {
    Body foot = loaf->body;
    foot.y += LOOSE_SIZE.height / 2;
    foot.vy = int_min(foot.vy + LOOSE_GRAVITY, SIDE_MAX_FALL);
    if (body_move_x(step, &foot, LOOSE_SIZE, foot.vx)) foot.vx = -foot.vx;
    if (side_move_y(step, &foot, LOOSE_SIZE, foot.vy)) {
        foot.vx = int_approach(foot.vx, 0, LOOSE_FRICTION);
        foot.vy = foot.vy > LOOSE_REST_SPEED ? -foot.vy / 2 : 0;
    }
    foot.y -= LOOSE_SIZE.height / 2;
    loaf->body = foot;
    bool sunk =
        foot.vy > 0 && (level_terrain(step->level, tile_of(foot.x), tile_of(foot.y)) == TERRAIN_WATER ||
                        tile_of(foot.y) > step->level->height);
    if (sunk || step->tick - loaf->fired_at >= LOOSE_TICKS) shot_remove(step, loaf);
}
