// The ArctBeast. It circles the nearest player between moves, and takes its moves in turn from its phase's
// row. Actor.phase counts the moves made, MOVES_A_PHASE to a phase; Actor.timer is when a rest or a stun
// ends.
#include "shared/sim/ruins/raid.h"

enum {
    MOVES_A_PHASE = 8,
    LOCK_TICKS = 18, // its aim holds still for the end of a warning
    LONG_WARNING_TICKS = 64,
    CHARGE_TICKS = 110,
    DAZED_TICKS = 130,
    QUICKER_TICKS_A_PHASE = 22,
    FASTER_A_PHASE = 45,
    KEEPS_AWAY = 6 * TILE,
    HURL_SPEED = 620,
    FAN_STEP = 56,
    RING_CRYSTALS = 14,
    SUMMONED = 3,
    BEAST_PATH_TILES = 100,
};

// A phase opens with its first move, and then goes round the others.
static const BeastMove MOVES[BEAST_PHASES][MOVES_A_PHASE] = {
    {BEAST_ROAR, BEAST_HURL, BEAST_HURL, BEAST_HURL, BEAST_FAN, BEAST_HURL, BEAST_HURL, BEAST_FAN},
    {BEAST_ROAR, BEAST_FAN, BEAST_CHARGE, BEAST_HURL, BEAST_FAN, BEAST_CHARGE, BEAST_HURL, BEAST_CHARGE},
    {BEAST_ROAR, BEAST_RING, BEAST_SUMMON, BEAST_CHARGE, BEAST_FAN, BEAST_RING, BEAST_CHARGE, BEAST_HURL},
};

int32_t beast_phase(const Actor *beast) {
    return int_clamp(beast->phase / MOVES_A_PHASE, 0, BEAST_PHASES - 1);
}

BeastMove beast_move(const Actor *beast) {
    return MOVES[beast_phase(beast)][(uint32_t)beast->phase % MOVES_A_PHASE];
}

int32_t enemy_warning_ticks(const Actor *enemy) {
    if (enemy->kind == OBJECT_BEAST && beast_move(enemy) == BEAST_ROAR) return BEAST_ROAR_TICKS;
    if (enemy->kind == OBJECT_BEAST && beast_move(enemy) > BEAST_FAN) return LONG_WARNING_TICKS;
    return ENEMIES[enemy->kind].warning_ticks;
}

bool beast_can_be_hurt(const Actor *beast) {
    return beast->health > 0 && beast_move(beast) != BEAST_ROAR;
}

static void next_move(const Step *step, Actor *beast) {
    int32_t phase = beast_phase(beast), move = (int32_t)((uint32_t)beast->phase % MOVES_A_PHASE);
    beast->phase = phase * MOVES_A_PHASE + move % (MOVES_A_PHASE - 1) + 1;
    enemy_rest(step, beast, ENEMIES[OBJECT_BEAST].rest_ticks - phase * QUICKER_TICKS_A_PHASE);
}

// Its young and its crystals fall with it.
static void fall(Step *step, Actor *beast) {
    World *world = step->world;
    enemy_begin(step, beast, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (world->actors[i].state != ACTOR_GONE && world->actors[i].kind != OBJECT_BEAST)
            enemy_die(step, &world->actors[i]);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner < 0) shot_stop(step, &world->shots[index]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (world->players[slot].seat != SEAT_EMPTY)
            world->players[slot].safe_until = step->tick + BEAST_DEATH_TICKS + 1;
}

void beast_wounded(Step *step, Actor *beast) {
    int32_t next = beast_phase(beast) + 1;
    if (beast->health == 0) {
        fall(step, beast);
    } else if (beast->health <= ENEMIES[OBJECT_BEAST].health * (BEAST_PHASES - next) / BEAST_PHASES) {
        beast->phase = next * MOVES_A_PHASE;
        enemy_begin(step, beast, ACTOR_WARNING, EVENT_ENEMY_ENRAGED);
    }
}

static void hurl(Step *step, const Actor *beast, int32_t count, int32_t apart) {
    for (int32_t i = 0; i < count; i++)
        enemy_shoot(step, beast, SHOT_CRYSTAL, beast->aim + (2 * i - count + 1) * apart / 2, HURL_SPEED);
}

static void summon(Step *step, const Actor *beast) {
    int32_t count = SUMMONED + ruins_party(step->world) - 1 - enemy_brood(step, beast);
    for (int32_t i = 0; i < count; i++) enemy_hatch(step, beast, OBJECT_SPIDER, i * ANGLE_TURN / count);
}

static void make_move(Step *step, Actor *beast) {
    BeastMove move = beast_move(beast);
    switch (move) {
    case BEAST_ROAR: next_move(step, beast); return;
    case BEAST_HURL: hurl(step, beast, 1, 0); break;
    case BEAST_FAN: hurl(step, beast, 5, FAN_STEP); break;
    case BEAST_RING: hurl(step, beast, RING_CRYSTALS, ANGLE_TURN / RING_CRYSTALS); break;
    case BEAST_SUMMON: summon(step, beast); break;
    case BEAST_CHARGE: break;
    }
    enemy_begin(step, beast, move == BEAST_CHARGE ? ACTOR_LEAPING : ACTOR_ATTACKING, EVENT_ENEMY_ATTACKED);
}

// It steps aside after each throw, so that a crystal shot straight back is likely to miss.
static void prowl(Step *step, Actor *beast) {
    const EnemyClass *class = &ENEMIES[OBJECT_BEAST];
    const Player *prey = player_nearest(step, body_position(&beast->body));
    if (prey == NULL) {
        body_set_velocity(&beast->body, (Vec){0, 0});
        return;
    }
    beast->target = 1 + player_slot(step, prey);
    Vec at = body_position(&beast->body), goal = body_position(&prey->body), to = vec_between(at, goal);
    if (!vec_within(to, class->reach) || !sight_clear(step, at, goal)) {
        enemy_pursue(step, beast, goal);
    } else if (step->tick >= beast->timer) {
        enemy_begin(step, beast, ACTOR_WARNING, EVENT_ENEMY_WARNED);
    } else {
        int32_t way = beast->phase / 2 % 2 != 0 ? 1 : -1;
        int32_t turn = vec_within(to, KEEPS_AWAY) ? ANGLE_TURN * 5 / 16 : ANGLE_TURN / 6;
        Fixed speed = class->speed + beast_phase(beast) * FASTER_A_PHASE;
        enemy_face(beast, vec_angle(to));
        body_set_velocity(&beast->body, vec_from_angle(beast->aim + way * turn, speed));
    }
}

static void warn(Step *step, Actor *beast) {
    int32_t left = enemy_warning_ticks(beast) - actor_age(step, beast);
    const Player *prey = enemy_target(step, beast);
    if (prey != NULL && left > LOCK_TICKS)
        enemy_face(beast, vec_angle(body_offset(&beast->body, &prey->body)));
    if (left <= 0) make_move(step, beast);
}

static void lie_stunned(Step *step, Actor *beast) {
    if (beast->health > 0) {
        if (actor_age(step, beast) >= DAZED_TICKS) next_move(step, beast);
    } else if (actor_age(step, beast) >= BEAST_DEATH_TICKS) {
        enemy_die(step, beast);
        if (ruins_beast(step->world) == NULL) raid_win(step, true);
    }
}

static void think(Step *step, Actor *beast) {
    const EnemyClass *class = &ENEMIES[OBJECT_BEAST];
    switch ((ActorState)beast->state) {
    case ACTOR_WARNING: warn(step, beast); break;
    case ACTOR_ATTACKING:
        if (actor_age(step, beast) >= class->attack_ticks) next_move(step, beast);
        break;
    case ACTOR_LEAPING:
        if (!enemy_charge(step, beast))
            enemy_begin(step, beast, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
        else if (actor_age(step, beast) >= CHARGE_TICKS)
            next_move(step, beast);
        break;
    case ACTOR_STUNNED: lie_stunned(step, beast); break;
    case ACTOR_CHASING:
        if (enemy_steers_now(step, beast)) prowl(step, beast);
        body_walk(step, &beast->body, FEET_RADIUS, (Vec){beast->body.vx, beast->body.vy}, false);
        enemy_strike(step, beast);
        break;
    default:
        if (enemy_sees(step, beast, class->sight_tiles) != NULL || enemy_target(step, beast) != NULL)
            enemy_begin(step, beast, ACTOR_WARNING, EVENT_ENEMY_ENRAGED);
    }
}

// It never gives up.
static void plan(Step *step, Actor *beast) {
    const Player *prey = enemy_target(step, beast);
    if (prey != NULL)
        actor_find_path(step, beast, cell_of(beast->body.x, beast->body.y),
                        cell_of(prey->body.x, prey->body.y), BEAST_PATH_TILES);
}

const ActorClass BEAST_CLASS = {.size = ENEMY_FEET, .think = think, .plan = plan};
