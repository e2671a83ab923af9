// The ArctBeast. It circles the nearest player between moves, and takes its moves in turn from its phase's
// row. Actor.phase counts the moves made, MOVES_A_PHASE to a phase; Actor.timer is when a rest or a stun
// ends.
#include "shared/games/ruins/raid.h"

enum {
    MOVES_A_PHASE = 8,
    LONG_WARNING_TICKS = 64,
    CHARGE_TICKS = 110,
    DAZED_TICKS = 130,
    QUICKER_PERCENT_A_PHASE = 26,
    FASTER_A_PHASE = 45,
    KEEPS_AWAY = 5 * TILE,
    HURL_SPEED = 980,
    VOLLEY_TICKS = 16,
    LEAD_TICKS = 16, // more with each throw of a volley, so that running in a line is not enough
    FAN_STEP = 56,
    FAN_CRYSTALS = 5,
    RING_CRYSTALS = 16,
    SUMMONED = 4,
    BEAST_PATH_TILES = 100,
};

// A phase opens with its first move, and then goes round the others.
static const BeastMove MOVES[BOSS_PHASES][MOVES_A_PHASE] = {
    {BEAST_ROAR, BEAST_HURL, BEAST_HURL, BEAST_FAN, BEAST_HURL, BEAST_FAN, BEAST_HURL, BEAST_FAN},
    {BEAST_ROAR, BEAST_CHARGE, BEAST_FAN, BEAST_HURL, BEAST_CHARGE, BEAST_FAN, BEAST_CHARGE, BEAST_HURL},
    {BEAST_ROAR, BEAST_RING, BEAST_SUMMON, BEAST_FAN, BEAST_CHARGE, BEAST_RING, BEAST_HURL, BEAST_CHARGE},
};

int32_t boss_phase(const Actor *beast) {
    return int_clamp(beast->phase / MOVES_A_PHASE, 0, BOSS_PHASES - 1);
}

BeastMove beast_move(const Actor *beast) {
    return MOVES[boss_phase(beast)][(uint32_t)beast->phase % MOVES_A_PHASE];
}

int32_t enemy_warning_ticks(const Actor *enemy) {
    if (enemy->kind == OBJECT_BEAST && beast_move(enemy) == BEAST_ROAR) return BOSS_ROAR_TICKS;
    if (enemy->kind == OBJECT_BEAST && beast_move(enemy) > BEAST_FAN) return LONG_WARNING_TICKS;
    return ENEMIES[enemy->kind].warning_ticks;
}

// The beast's second wave fills the gaps of its first.
Fan enemy_fan(const Actor *enemy, int32_t beat) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    const int32_t ring_step = ANGLE_TURN / RING_CRYSTALS;
    if (enemy->kind != OBJECT_BEAST) return (Fan){enemy->aim, beat == 0 ? class->shots : 0, class->apart};
    if (beast_move(enemy) == BEAST_FAN && (beat == 0 || (beat == 2 && boss_phase(enemy) > 0)))
        return (Fan){enemy->aim, FAN_CRYSTALS + beat / 2, FAN_STEP};
    if (beast_move(enemy) == BEAST_RING && beat != 1)
        return (Fan){enemy->aim + beat * ring_step / 4, RING_CRYSTALS, ring_step};
    return (Fan){0};
}

Fixed enemy_attack_length(const Actor *enemy) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    if (enemy->kind != OBJECT_BEAST)
        return class->attack_speed * (class->shots > 0 ? HOSTILE_LIFE_TICKS : class->attack_ticks);
    return beast_move(enemy) == BEAST_CHARGE ? class->attack_speed * CHARGE_TICKS
                                             : HURL_SPEED * CRYSTAL_DRAG_UNIT / CRYSTAL_DRAG;
}

int32_t beast_summons(const World *world) {
    return SUMMONED + ruins_party(world) - 1;
}

bool beast_can_be_hurt(const Actor *beast) {
    return beast->health > 0 && beast_move(beast) != BEAST_ROAR;
}

static void next_move(const Step *step, Actor *beast) {
    int32_t phase = boss_phase(beast), move = (int32_t)((uint32_t)beast->phase % MOVES_A_PHASE);
    beast->phase = phase * MOVES_A_PHASE + move % (MOVES_A_PHASE - 1) + 1;
    enemy_rest(step, beast, enemy_rest_ticks(beast) * (100 - phase * QUICKER_PERCENT_A_PHASE) / 100);
}

// Its young and its crystals fall with it.
static void fall(Step *step, Actor *beast) {
    World *world = step->world;
    enemy_begin(step, beast, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (world->actors[i].state != ACTOR_GONE && ENEMIES[world->actors[i].kind].rank == RANK_FOE)
            enemy_die(step, &world->actors[i]);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner < 0) shot_stop(step, &world->shots[index]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (world->players[slot].seat != SEAT_EMPTY)
            world->players[slot].safe_until = step->tick + BOSS_DEATH_TICKS + 1;
}

void beast_wounded(Step *step, Actor *beast) {
    int32_t next = boss_phase(beast) + 1;
    if (beast->health == 0) {
        fall(step, beast);
    } else if (beast->health <= enemy_max_health(beast) * (BOSS_PHASES - next) / BOSS_PHASES) {
        beast->phase = next * MOVES_A_PHASE;
        enemy_begin(step, beast, ACTOR_WARNING, EVENT_ENEMY_ENRAGED);
    }
}

static void hurl_at_each(Step *step, const Actor *beast, int32_t lead_ticks) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &step->world->players[slot];
        Vec ahead = {player->body.vx * lead_ticks, player->body.vy * lead_ticks};
        if (player_active(player))
            enemy_shoot(step, beast, SHOT_CRYSTAL,
                        (Fan){vec_angle(vec_plus(body_offset(&beast->body, &player->body), ahead)), 1, 0},
                        HURL_SPEED);
    }
}

static void summon(Step *step, const Actor *beast) {
    int32_t count = beast_summons(step->world) - enemy_brood(step, beast);
    for (int32_t i = 0; i < count; i++) enemy_hatch(step, beast, OBJECT_SPIDER, i * ANGLE_TURN / count);
}

// One of a move's three beats.
static void beat(Step *step, Actor *beast, int32_t count) {
    Fan fan = enemy_fan(beast, count);
    BeastMove move = beast_move(beast);
    if (move == BEAST_HURL)
        hurl_at_each(step, beast, count * LEAD_TICKS);
    else if (fan.count > 0)
        enemy_shoot(step, beast, SHOT_CRYSTAL, fan, HURL_SPEED);
    else if (move == BEAST_SUMMON && count == 0)
        summon(step, beast);
    else
        return;
    actor_emit(step, beast, EVENT_ENEMY_ATTACKED);
}

// Sideways, so that a crystal shot straight back is likely to miss.
static void circle(Actor *beast, const Player *prey) {
    Vec to = body_offset(&beast->body, &prey->body);
    int32_t way = beast->phase / 2 % 2 != 0 ? 1 : -1;
    int32_t turn = vec_within(to, KEEPS_AWAY) ? ANGLE_TURN * 9 / 32 : ANGLE_TURN / 6;
    Fixed speed = ENEMIES[OBJECT_BEAST].speed + boss_phase(beast) * FASTER_A_PHASE;
    enemy_face(beast, vec_angle(to));
    body_set_velocity(&beast->body, vec_from_angle(beast->aim + way * turn, speed));
}

static void tread(Step *step, Actor *beast) {
    body_walk(step, &beast->body, FEET_RADIUS, (Vec){beast->body.vx, beast->body.vy}, false);
    enemy_strike(step, beast);
}

static void attack(Step *step, Actor *beast) {
    int32_t age = actor_age(step, beast);
    const Player *prey = enemy_target(step, beast);
    if (beast_move(beast) == BEAST_HURL && prey != NULL && age % VOLLEY_TICKS == 1) circle(beast, prey);
    tread(step, beast);
    if (age >= ENEMIES[OBJECT_BEAST].attack_ticks)
        next_move(step, beast);
    else if (age > 0 && age % VOLLEY_TICKS == 1)
        beat(step, beast, age / VOLLEY_TICKS);
}

static void make_move(Step *step, Actor *beast) {
    if (beast_move(beast) == BEAST_ROAR)
        next_move(step, beast);
    else if (beast_move(beast) == BEAST_CHARGE)
        enemy_begin(step, beast, ACTOR_LEAPING, EVENT_ENEMY_ATTACKED);
    else
        actor_set_state(step, beast, ACTOR_ATTACKING);
}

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
        circle(beast, prey);
    }
}

static void warn(Step *step, Actor *beast) {
    int32_t left = enemy_warning_ticks(beast) - actor_age(step, beast);
    const Player *prey = enemy_target(step, beast);
    if (prey != NULL && left > ENEMIES[OBJECT_BEAST].lock_ticks)
        enemy_face(beast, vec_angle(body_offset(&beast->body, &prey->body)));
    if (left <= 0) make_move(step, beast);
}

static void lie_stunned(Step *step, Actor *beast) {
    if (beast->health > 0) {
        if (actor_age(step, beast) >= DAZED_TICKS) next_move(step, beast);
    } else if (actor_age(step, beast) >= BOSS_DEATH_TICKS) {
        enemy_die(step, beast);
        if (ruins_boss(step->world) == NULL) raid_win(step, true);
    }
}

static void think(Step *step, Actor *beast) {
    const EnemyClass *class = &ENEMIES[OBJECT_BEAST];
    switch ((ActorState)beast->state) {
    case ACTOR_WARNING: warn(step, beast); break;
    case ACTOR_ATTACKING: attack(step, beast); break;
    case ACTOR_LEAPING:
        if (!enemy_charge(step, beast))
            enemy_begin(step, beast, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
        else if (actor_age(step, beast) >= CHARGE_TICKS)
            next_move(step, beast);
        break;
    case ACTOR_STUNNED: lie_stunned(step, beast); break;
    case ACTOR_CHASING:
        if (enemy_steers_now(step, beast)) prowl(step, beast);
        tread(step, beast);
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

const ObjectClass BEAST_CLASS = {"beast",
                                 ROLE_ENEMY,
                                 .help = "The ArctBeast. Only its own crystals hurt it",
                                 .single = true,
                                 .params = {DEPTH_PARAM},
                                 .actor =
                                     &(const ActorClass){.size = ENEMY_FEET, .think = think, .plan = plan}};
