// The mafia's boss. His stages are the points of his path. At each he attacks until he is stomped or dived
// into, and then vaults to the next, faster than anyone can follow. His phase is the stage, and his timer the
// attack.
#include "shared/games/paris/street.h"

enum {
    SIGHT_X = 13 * TILE,
    SIGHT_Y = 7 * TILE,
    REST_TICKS = 30,
    LEAP_HEIGHT = 3 * TILE,
    VAULT_REACH = 10 * TILE,  // of his rise, and of his fall
    VAULT_HEIGHT = 16 * TILE, // out of the picture, yet near enough to the floor to be woken from it
    VOLLEY_SHOTS = 3,
    BLOWS_A_SHOT = 4, // his volleys grow with his temper
    MUZZLE_AHEAD = PX(25),
    WAVE_SPEED = 620,
    WAVE_LIFE_TICKS = 70,
};

Cell don_stage(const LevelObject *don, int32_t stage) {
    stage = int_min(stage, don->path_count);
    Cell offset = stage > 0 ? don->path[stage - 1] : (Cell){0, 0};
    return (Cell){don->cell.x + offset.x, don->cell.y + offset.y};
}

static Vec feet_at(const Step *step, const Actor *don, int32_t stage) {
    Vec centre = cell_centre(don_stage(actor_object(step, don), stage));
    return (Vec){centre.x, centre.y + TILE / 2};
}

// Puts him where an arc to his stage has got to, by the clock alone, since he may sleep on the way. The
// middle of a long arc is left out, above the picture. Gives whether he has landed.
static bool arc(const Step *step, Actor *don, Vec from, int32_t ticks) {
    Vec to = feet_at(step, don, don->phase), way = {to.x - from.x, to.y - from.y};
    int64_t age = int_min(actor_age(step, don), ticks);
    int64_t height = int_clamp(vec_length(way), LEAP_HEIGHT, VAULT_HEIGHT);
    bool rises = 2 * age < ticks;
    Vec end = rises ? from : to;
    int64_t since = rises ? age : age - ticks;
    don->body.x = end.x + (Fixed)(int_clamp(way.x, -2 * VAULT_REACH, 2 * VAULT_REACH) * since / ticks);
    don->body.y = end.y + (Fixed)(int_clamp(way.y, -VAULT_REACH / 2, VAULT_REACH / 2) * since / ticks -
                                  age * (ticks - age) * 4 * height / ticks / ticks);
    return age == ticks;
}

static int32_t first_attack(const Actor *don) {
    return don->phase % 2 == 0 ? DON_VOLLEY : DON_LEAP;
}

static void vault(Step *step, Actor *don) {
    Vec from = feet_at(step, don, don->phase - 1);
    don->facing = feet_at(step, don, don->phase).x < from.x ? -1 : 1;
    if (!arc(step, don, from, DON_VAULT_TICKS)) return;
    don->timer = first_attack(don);
    actor_set_state(step, don, ACTOR_IDLE);
    actor_emit(step, don, EVENT_ENEMY_NOTICED);
}

static bool struck(Step *step, Actor *don) {
    if (paris_stomped(step, don)) return true;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (player->state != PLAYER_DIVING || !player_active(player) ||
            !box_overlaps(actor_box(step, don), side_box(step, player)))
            continue;
        paris_stomp(step, player, don);
        return true;
    }
    return false;
}

static void reel(Step *step, Actor *don) {
    don->hurt_at = step->tick;
    if (don->phase++ < actor_object(step, don)->path_count) {
        actor_set_state(step, don, ACTOR_MOVING);
        return;
    }
    don->health = 0;
    actor_set_state(step, don, ACTOR_STUNNED);
    actor_emit(step, don, EVENT_ENEMY_DIED);
}

static void watch(Step *step, Actor *don) {
    const Player *player = player_nearest(step, body_position(&don->body));
    if (player == NULL) return;
    don->facing = player->body.x < don->body.x ? -1 : 1;
    if (actor_age(step, don) < REST_TICKS || int_abs(player->body.x - don->body.x) > SIGHT_X ||
        int_abs(player->body.y - don->body.y) > SIGHT_Y)
        return;
    actor_set_state(step, don, ACTOR_WARNING);
    actor_emit(step, don, EVENT_ENEMY_WARNED);
}

static void slam(Step *step, Actor *don) {
    for (int32_t way = -1; way <= 1; way += 2)
        shot_fire(step, SHOT_WAVE, -1, (Body){don->body.x, don->body.y - WAVE_RADIUS, way * WAVE_SPEED, 0},
                  1);
    actor_set_state(step, don, ACTOR_ATTACKING);
    actor_emit(step, don, EVENT_ENEMY_ATTACKED);
}

// He fires, or gets over his slam, and has the other attack in mind next.
static void attack(Step *step, Actor *don) {
    int32_t age = actor_age(step, don);
    if (age > (VOLLEY_SHOTS + don->phase / BLOWS_A_SHOT) * DON_SHOT_TICKS) {
        don->timer = don->timer == DON_LEAP ? DON_VOLLEY : DON_LEAP;
        actor_set_state(step, don, ACTOR_IDLE);
    } else if (don->timer == DON_VOLLEY && age % DON_SHOT_TICKS == 1) {
        Body muzzle = {don->body.x + don->facing * MUZZLE_AHEAD, don->body.y - MAFIA_GUN_HEIGHT,
                       don->facing * MAFIA_SHOT_SPEED, 0};
        shot_fire(step, SHOT_MAFIA, -1, muzzle, 1);
        // It is the gun that his men have.
        step_emit(step, EVENT_ENEMY_ATTACKED, actor_index(step, don), OBJECT_MAFIA, ++don->acts,
                  body_position(&don->body));
    }
}

static void think(Step *step, Actor *don) {
    if (don->state == ACTOR_STUNNED) {
        don->body.y = int_approach(don->body.y, feet_at(step, don, don->phase).y, SIDE_MAX_FALL);
    } else if (don->state == ACTOR_MOVING) {
        vault(step, don);
    } else if (struck(step, don)) {
        reel(step, don);
    } else if (don->state == ACTOR_WARNING) {
        if (actor_age(step, don) >= DON_WARNING_TICKS)
            actor_set_state(step, don, don->timer == DON_LEAP ? ACTOR_LEAPING : ACTOR_ATTACKING);
    } else if (don->state == ACTOR_LEAPING) {
        if (arc(step, don, feet_at(step, don, don->phase), DON_LEAP_TICKS)) slam(step, don);
    } else if (don->state == ACTOR_ATTACKING) {
        attack(step, don);
    } else {
        watch(step, don);
    }
}

void don_catch_up(Step *step, Actor *don, const Player *player) {
    int32_t onwards = int_sign(tile_of(player->body.x) - step->level->start.x);
    while (player->checkpoint > 0 && don->phase < actor_object(step, don)->path_count &&
           (player->body.x - don->body.x) * onwards > 0) {
        Vec feet = feet_at(step, don, ++don->phase);
        don->body = (Body){feet.x, feet.y, 0, 0};
        don->timer = first_attack(don);
    }
}

// It runs along the floor, to its end.
void wave_fly(Step *step, Shot *wave) {
    if (!shot_advance(step, wave, WAVE_LIFE_TICKS)) return;
    bool goes_on = side_is_floor(step, tile_of(wave->body.x), tile_of(wave->body.y) + 1);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS && goes_on; slot++) {
        Player *player = &step->world->players[slot];
        goes_on = !box_overlaps(shot_box(wave, WAVE_RADIUS), side_box(step, player)) ||
                  !side_hurt(step, player, wave->damage, int_sign(wave->body.vx), OBJECT_DON);
    }
    if (!goes_on) shot_stop(step, wave);
}

const ObjectClass DON_CLASS = {
    "don",
    ROLE_ENEMY,
    .help = "Takes a stomp or a dive at each point of his path; the flag opens when he is beaten",
    .has_path = true,
    .single = true,
    .params = {FACING_PARAM},
    .actor = &(const ActorClass){.size = {PX(13), PX(30)}, .health = 1, .think = think}};
