// What all bosses do alike. One keeps about the nearest player between moves, and takes its moves in turn
// from boss_table.c. Actor.timer is when a rest or a stun ends.
#include "shared/games/ruins/boss.h"

enum {
    QUICKER_PERCENT_A_PHASE = 26,
    FASTER_A_PHASE = 45,
    KEEPS_AWAY = 5 * TILE,
    WARDEN_KEEPS_AWAY = 3 * TILE,
    PATIENCE_TICKS =
        90, // then it gives up a move that needs it to be near, or it could be led about for ever
    NEAR_MOVE = 8 * TILE,
    WHEEL_TICKS = 5,        // as it warns, one that is slow to turn makes so many ticks' turn in each
    GAZE_RUN_UP_TICKS = 30, // a beam begins this far short of the player
    PHASE_AMMO = 40,
    PATH_TILES = 100,
};

void boss_next_move(const Step *step, Actor *boss) {
    int32_t phase = boss_phase(boss), move = (int32_t)((uint32_t)boss->phase % MOVES_A_PHASE);
    boss->phase = phase * MOVES_A_PHASE + move % (MOVES_A_PHASE - 1) + 1;
    enemy_rest(step, boss, enemy_rest_ticks(boss) * (100 - phase * QUICKER_PERCENT_A_PHASE) / 100);
}

// Its young and its shots fall with it.
static void fall(Step *step, Actor *boss) {
    World *world = step->world;
    enemy_begin(step, boss, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (world->actors[i].state != ACTOR_GONE && ENEMIES[world->actors[i].kind].rank == RANK_FOE)
            enemy_die(step, &world->actors[i]);
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS)
        if (world->shots[index].owner < 0) shot_stop(step, &world->shots[index]);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (world->players[slot].seat != SEAT_EMPTY)
            world->players[slot].safe_until = step->tick + BOSS_DEATH_TICKS + 1;
}

void boss_wounded(Step *step, Actor *boss) {
    int32_t next = boss_phase(boss) + 1;
    if (boss->health == 0) {
        fall(step, boss);
    } else if (boss->health <= enemy_max_health(boss) * (BOSS_PHASES - next) / BOSS_PHASES) {
        boss->phase = next * MOVES_A_PHASE;
        party_gain_ammo(step, PHASE_AMMO);
        enemy_begin(step, boss, ACTOR_WARNING, EVENT_ENEMY_ENRAGED);
    }
}

// Sideways, so that a shot straight at it is likely to miss. The warden walks only the way that it faces.
void boss_circle(Actor *boss, const Player *prey) {
    Vec to = body_offset(&boss->body, &prey->body);
    int32_t way = boss->phase / 2 % 2 != 0 ? 1 : -1;
    int32_t turn = vec_within(to, KEEPS_AWAY) ? ANGLE_TURN * 9 / 32 : ANGLE_TURN / 6;
    Fixed speed = ENEMIES[boss->kind].speed + boss_phase(boss) * FASTER_A_PHASE;
    enemy_turn(boss, vec_angle(to), STEER_TICKS);
    if (boss->kind == OBJECT_WARDEN) {
        turn = 0;
        if (vec_within(to, WARDEN_KEEPS_AWAY) || !enemy_guards(boss, vec_angle(to))) speed = 0;
    }
    body_set_velocity(&boss->body, vec_from_angle(boss->aim + way * turn, speed));
}

void boss_tread(Step *step, Actor *boss) {
    body_walk(step, &boss->body, FEET_RADIUS, (Vec){boss->body.vx, boss->body.vy}, false);
    enemy_strike(step, boss);
}

static void prowl(Step *step, Actor *boss) {
    const Player *prey = player_nearest(step, body_position(&boss->body));
    if (prey == NULL) {
        body_set_velocity(&boss->body, (Vec){0, 0});
        return;
    }
    boss->target = 1 + player_slot(step, prey);
    Vec at = body_position(&boss->body), goal = body_position(&prey->body), to = vec_between(at, goal);
    Fixed reach = move_of(boss)->reach;
    if (vec_within(to, reach) && sight_clear(step, at, goal)) {
        if (step->tick >= boss->timer)
            enemy_begin(step, boss, ACTOR_WARNING, EVENT_ENEMY_WARNED);
        else
            boss_circle(boss, prey);
    } else if (reach < NEAR_MOVE && step->tick >= boss->timer + PATIENCE_TICKS) {
        boss_next_move(step, boss);
        boss->timer = step->tick;
    } else {
        enemy_pursue(step, boss, goal);
    }
}

static void warn(Step *step, Actor *boss) {
    MoveShape shape = move_of(boss)->shape;
    int32_t left = enemy_warning_ticks(boss) - actor_age(step, boss);
    const Player *prey = enemy_target(step, boss);
    if (prey != NULL && left > ENEMIES[boss->kind].lock_ticks)
        enemy_turn(boss,
                   vec_angle(body_offset(&boss->body, &prey->body)) -
                       (shape == MOVE_GAZE ? warden_sweep(boss) * GAZE_RUN_UP_TICKS : 0),
                   WHEEL_TICKS);
    if (left > 0) return;
    if (shape == MOVE_ROAR)
        boss_next_move(step, boss);
    else if (shape == MOVE_CHARGE)
        enemy_begin(step, boss, ACTOR_LEAPING, EVENT_ENEMY_ATTACKED);
    else
        actor_set_state(step, boss, ACTOR_ATTACKING);
}

static void lie_stunned(Step *step, Actor *boss) {
    bool is_beast = boss->kind == OBJECT_BEAST;
    if (boss->health > 0) {
        if (step->tick >= boss->timer) boss_next_move(step, boss);
    } else if (actor_age(step, boss) >= BOSS_DEATH_TICKS) {
        enemy_die(step, boss);
        for (int32_t slot = 0; slot < PARTY_MAX && !is_beast; slot++)
            if (step->world->players[slot].seat != SEAT_EMPTY)
                gear_add(&ruins_state(step->world)->raiders[slot].gear.crystals, BOSS_CRYSTALS);
        if (ruins_boss(step->world) == NULL) raid_win(step, is_beast);
    }
}

static void think(Step *step, Actor *boss) {
    if (boss->kind == OBJECT_BEAST && boss->health > 0) beast_shake_roof(step, boss);
    switch ((ActorState)boss->state) {
    case ACTOR_WARNING: warn(step, boss); break;
    case ACTOR_ATTACKING: boss_attack(step, boss); break;
    case ACTOR_LEAPING: boss_charge(step, boss); break;
    case ACTOR_STUNNED: lie_stunned(step, boss); break;
    case ACTOR_CHASING:
        if (enemy_steers_now(step, boss)) prowl(step, boss);
        boss_tread(step, boss);
        break;
    default:
        if (enemy_sees(step, boss, ENEMIES[boss->kind].sight_tiles) != NULL ||
            enemy_target(step, boss) != NULL)
            enemy_begin(step, boss, ACTOR_WARNING, EVENT_ENEMY_ENRAGED);
    }
}

// It never gives up.
static void plan(Step *step, Actor *boss) {
    const Player *prey = enemy_target(step, boss);
    if (prey != NULL)
        actor_find_path(step, boss, cell_of(boss->body.x, boss->body.y), cell_of(prey->body.x, prey->body.y),
                        PATH_TILES);
}

static const ActorClass BOSS = {.size = ENEMY_FEET, .think = think, .plan = plan};

const ObjectClass BEAST_CLASS = {"beast",
                                 ROLE_ENEMY,
                                 .help = "The ArctBeast. Only its own crystals hurt it",
                                 .single = true,
                                 .params = {DEPTH_PARAM},
                                 .actor = &BOSS};

const ObjectClass WARDEN_CLASS = {"warden",
                                  ROLE_ENEMY,
                                  .help = "A boss with sweeping beams. Only its back can be hurt",
                                  .single = true,
                                  .params = {DEPTH_PARAM},
                                  .actor = &BOSS};

const ObjectClass MATRIARCH_CLASS = {"matriarch",
                                     ROLE_ENEMY,
                                     .help = "A boss that falls from the roof when her eggs are smashed",
                                     .single = true,
                                     .params = {DEPTH_PARAM},
                                     .actor = &BOSS};
