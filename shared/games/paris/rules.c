// The race.
#include "shared/games/paris/moves.h"
#include "shared/games/paris/street.h"

enum {
    START_HEALTH = 2,
    DEAD_TICKS = 30,
    RESPAWN_SAFE_TICKS = 60,
    POLE_TILES = 5, // no jump or bounce clears a flag or a checkpoint by accident
    BREAD_REACH = PX(1),
    SHOT_LIFE_TICKS = 75,
};

const Physique BAKER = {SIDE_RUN_SPEED, SIDE_RUN_SPEED, SIDE_JUMP_SPEED, false, paris_moves};

static void spawn(Step *step, Player *player) {
    const Level *level = step->level;
    player->health = START_HEALTH;
    player_place(step, player,
                 player->checkpoint > 0 ? level->markers.items[player->checkpoint - 1].cell : level->start);
}

static void join(Step *step, Player *player, const Loadout *loadout) {
    (void)loadout;
    spawn(step, player);
    World *world = step->world;
    for (Actor *actor = world->actors; actor < world->actors + world->head.actor_count; actor++) {
        if (actor->kind == OBJECT_VAN) van_catch_up(step, actor, player);
        if (actor->kind == OBJECT_DON) don_catch_up(step, actor, player);
    }
}

const Actor *paris_quarry(const World *world) {
    const Actor *quarry = NULL;
    for (const Actor *actor = world->actors; actor < world->actors + world->head.actor_count; actor++)
        if ((actor->kind == OBJECT_VAN || actor->kind == OBJECT_DON) && (quarry == NULL || actor->health > 0))
            quarry = actor;
    return quarry;
}

void paris_finish(Step *step, Player *player, ObjectKind by, Vec at) {
    const Actor *quarry = paris_quarry(step->world);
    if (step->mode->contest || (quarry != NULL && quarry->health > 0)) return;
    step->world->head.outcome = OUTCOME_WON;
    player_set_state(step, player, PLAYER_FINISHED);
    step_emit(step, EVENT_FINISHED, player_slot(step, player), by, 0, at);
}

static void touch_marker(Step *step, Player *player, const LevelObject *marker) {
    int32_t index = (int32_t)(marker - step->level->markers.items);
    if (marker->kind == OBJECT_CHECKPOINT && player->checkpoint != 1 + index) {
        player->checkpoint = 1 + index;
        step_emit(step, EVENT_CHECKPOINT, player_slot(step, player), marker->kind, index,
                  cell_centre(marker->cell));
    } else if (marker->kind == OBJECT_FLAG) {
        paris_finish(step, player, OBJECT_FLAG, cell_centre(marker->cell));
    }
}

static void touch_fixtures(Step *step, Player *player) {
    Box box = side_box(step, player);
    Touched touched = fixtures_touched(
        step, (Box){box.left - BREAD_REACH, box.top - BREAD_REACH, box.right + BREAD_REACH, box.bottom});
    for (int32_t i = 0; i < touched.count; i++) {
        if (touched.items[i]->kind != OBJECT_BREAD) continue;
        pickup_take(step, player, touched.items[i]);
        player->loot++;
        step->world->head.loot++;
        player->health = int_min(player->health + 1, PARIS_MAX_HEALTH);
    }
    Cell cell = cell_of(player->body.x, player->body.y - 1);
    for (int32_t below = 0; below < POLE_TILES; below++, cell.y++) {
        if (below > 0 && side_is_floor(step, cell.x, cell.y)) break;
        const LevelObject *fixture = fixture_in(step->level, cell);
        if (fixture != NULL && fixture < step->level->pickups.items) touch_marker(step, player, fixture);
    }
}

static void play(Step *step, Player *player, Controls before) {
    if (player->state == PLAYER_FINISHED) return; // at the van, which moves before the players
    if (player->state != PLAYER_DEAD) {
        if (side_live(step, player, before, &BAKER)) touch_fixtures(step, player);
    } else if (step->tick - player->state_since >= DEAD_TICKS) {
        spawn(step, player);
        player->safe_until = step->tick + RESPAWN_SAFE_TICKS;
    }
}

void paris_stomp(Step *step, Player *player, Actor *enemy) {
    side_bounce(step, player, STOMP_SPEED, enemy->kind);
    enemy->body.vx = 0;
    actor_set_state(step, enemy, ACTOR_STUNNED);
    actor_emit(step, enemy, EVENT_ENEMY_STUNNED);
}

bool paris_stomped(Step *step, Actor *enemy) {
    Box head = actor_box(step, enemy);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        Fixed reach = player->state == PLAYER_DIVING ? DIVE_REACH : 0;
        if (!player_active(player) || player->body.vy <= 0 ||
            player->body.y - player->body.vy > head.top + PX(2) ||
            !box_overlaps((Box){head.left - reach, head.top, head.right + reach, head.bottom},
                          side_box(step, player)))
            continue;
        paris_stomp(step, player, enemy);
        return true;
    }
    return false;
}

static void bullet_fly(Step *step, Shot *shot) {
    if (!shot_advance(step, shot, SHOT_LIFE_TICKS)) return;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (player_active(player) && box_overlaps(shot_box(shot, PX(1)), side_box(step, player)) &&
            side_hurt(step, player, shot->damage, int_sign(shot->body.vx), OBJECT_MAFIA)) {
            shot_stop(step, shot);
            return;
        }
    }
}

static void fly(Step *step, Shot *shot) {
    (shot->kind == SHOT_MAFIA ? bullet_fly : shot->kind == SHOT_WAVE ? wave_fly : cargo_fly)(step, shot);
}

static const ModeRules RACE_RULES = {&NO_FIELDS,         step_nothing,     join, play, fly,
                                     side_mend_crumbles, world_always_fits};

const ModeInfo RACE_MODE = {
    .name = "race",
    .title = "Paris race",
    .loot = "bread",
    .rules_version = 1,
    .view = VIEW_SIDE,
    .level_mode = MODE_RACE,
    .without = STOCK(OBJECT_ENTRANCE) | STOCK(OBJECT_BATCH),
    .min_players = 1,
    .max_players = 64,
    .boards = {[0] = {"time", ORDER_FASTEST, false}, [1] = {"bread", ORDER_MOST_LOOT, false}},
    .game = &PARIS_GAME,
    .rules = &RACE_RULES,
    .progress = &NO_PROGRESS,
};
