// How enemies find players: sight and sound, paths, smoothing them, and keeping out of each other's way.
//
// Actor.phase holds a bit for each player that the enemy has failed to find a way to.
#include "shared/games/ruins/raid.h"

enum {
    NOTICE_PATH_TILES = 26, // it does not stir for a player who is further than this on foot
    PURSUIT_PATH_TILES = 44,
    RETRY_TICKS = 40, // between searches that find nothing
    REPLAN_TICKS = 24,
    GOAL_DRIFT_TILES = 2,
    DIRECT_RANGE = 12 * TILE,
    ARRIVED = PX(6),
    SWITCH_MARGIN = TILE, // so that it does not dither between two players
    ALERT_RANGE = 4 * TILE,
    ELBOW_ROOM = PX(4),
    HEADINGS = 32,
};

static bool shuns(const Actor *enemy, int32_t slot) {
    return ((uint32_t)enemy->phase >> slot & 1) != 0;
}

Player *enemy_sees(const Step *step, const Actor *enemy, int32_t tiles) {
    Player *nearest = NULL;
    int64_t least = (int64_t)tiles * TILE * tiles * TILE;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        Vec offset = body_offset(&enemy->body, &player->body);
        if (!player_active(player) || vec_dot(offset, offset) > least ||
            !sight_clear(step, body_position(&enemy->body), body_position(&player->body)))
            continue;
        least = vec_dot(offset, offset);
        nearest = player;
    }
    return nearest;
}

static Player *enemy_hears(const Step *step, const Actor *enemy) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        const Raider *raider = raider_of(step, player);
        if (player_active(player) && raider->fired_at > 0 && step->tick - raider->fired_at <= STEER_TICKS &&
            bodies_within(&enemy->body, &player->body, WEAPONS[raider->weapon].noise_tiles * TILE))
            return player;
    }
    return NULL;
}

void enemy_alert(Step *step, Actor *enemy, int32_t slot) {
    if (!enemy_at_rest(enemy) || actor_class(step, enemy->kind)->plan == NULL) return;
    enemy->target = 1 + slot;
    actor_ask_path(step, enemy);
}

void enemy_watch(Step *step, Actor *enemy) {
    if (enemy->planned_at > 0 && step->tick - enemy->planned_at < RETRY_TICKS) return;
    const Player *player = enemy_sees(step, enemy, ENEMIES[enemy->kind].sight_tiles);
    if (player == NULL) player = enemy_hears(step, enemy);
    if (player == NULL) return;
    // One who is near but out of reach must not hide another who is not.
    for (int32_t slot = 0; slot < PARTY_MAX && shuns(enemy, player_slot(step, player)); slot++) {
        const Player *other = &step->world->players[slot];
        if (player_active(other) && !shuns(enemy, slot) &&
            bodies_within(&enemy->body, &other->body, ENEMIES[enemy->kind].sight_tiles * TILE))
            player = other;
    }
    if (shuns(enemy, player_slot(step, player))) enemy->phase = 0;
    enemy_alert(step, enemy, player_slot(step, player));
}

static void forget_path(Actor *enemy) {
    enemy->goal = 0;
    for (int32_t i = 0; i < ACTOR_WAYPOINTS; i++) enemy->waypoints[i] = 0;
}

static void settle(const Step *step, Actor *enemy, ActorState state) {
    enemy->target = 0;
    forget_path(enemy);
    body_set_velocity(&enemy->body, (Vec){0, 0});
    actor_set_state(step, enemy, state);
}

Player *enemy_choose_target(Step *step, Actor *enemy) {
    Player *chosen = NULL;
    Fixed least = INT32_MAX;
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player) || shuns(enemy, slot)) continue;
        Fixed distance = vec_length(body_offset(&enemy->body, &player->body));
        if (enemy->target == 1 + slot) distance -= SWITCH_MARGIN;
        if (distance >= least) continue;
        least = distance;
        chosen = player;
    }
    if (chosen != NULL)
        enemy->target = 1 + player_slot(step, chosen);
    else
        settle(step, enemy, ACTOR_MOVING);
    return chosen;
}

static void rouse_neighbours(Step *step, const Actor *enemy) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *other = &world->actors[index];
        if (enemy_at_rest(other) && bodies_within(&enemy->body, &other->body, ALERT_RANGE) &&
            sight_clear(step, body_position(&enemy->body), body_position(&other->body)))
            enemy_alert(step, other, enemy->target - 1);
    }
}

void enemy_plan(Step *step, Actor *enemy) {
    Cell from = cell_of(enemy->body.x, enemy->body.y);
    const Player *player = enemy_target(step, enemy);
    if (player == NULL) {
        if (enemy->state == ACTOR_MOVING &&
            !actor_find_path(step, enemy, from, actor_object(step, enemy)->cell, PURSUIT_PATH_TILES))
            settle(step, enemy, ACTOR_IDLE);
        return;
    }
    int32_t tiles = enemy_at_rest(enemy) ? NOTICE_PATH_TILES : PURSUIT_PATH_TILES;
    if (!actor_find_path(step, enemy, from, cell_of(player->body.x, player->body.y), tiles)) {
        enemy->phase |= 1 << player_slot(step, player);
        enemy->target = 0;
    } else if (enemy_at_rest(enemy)) {
        enemy->phase = 0;
        enemy_begin(step, enemy, ACTOR_CHASING, EVENT_ENEMY_NOTICED);
        rouse_neighbours(step, enemy);
    }
}

void enemies_replan(Step *step) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        Actor *enemy = &world->actors[index];
        if (actor_class(step, enemy->kind)->plan != enemy_plan) continue;
        enemy->phase = 0;
        enemy->planned_at = 0;
        if (enemy->goal != 0) actor_ask_path(step, enemy);
    }
}

// Whoever is behind gives way, so a crowd queues and fans out instead of pressing itself into a heap.
static Vec round_fellows(const Step *step, const Actor *enemy, Vec wish) {
    const World *world = step->world;
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec apart = {0, 0}, heading = wish;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *other = &world->actors[index];
        Vec offset = body_offset(&enemy->body, &other->body);
        Fixed touching = class->radius + ENEMIES[other->kind].radius;
        if (other == enemy || !vec_within(offset, touching + ELBOW_ROOM) ||
            enemy_is_exposed(other) != enemy_is_exposed(enemy))
            continue;
        if (offset.x == 0 && offset.y == 0) offset.x = other < enemy ? 1 : -1;
        Vec towards = vec_scaled_to(offset, FIXED_ONE);
        Fixed closing = (Fixed)(vec_dot(wish, towards) / FIXED_ONE);
        bool is_ahead =
            vec_dot(heading, towards) > 0 && ENEMIES[other->kind].speed > 0 && !enemy_at_rest(other);
        // Of two that close on each other, the earlier has the right of way.
        bool yields_to_me = other > enemy && other->state == ACTOR_CHASING &&
                            vec_dot(vec_from_angle(other->aim, FIXED_ONE), towards) < 0;
        if (closing > 0 && is_ahead && !yields_to_me)
            wish = (Vec){wish.x - towards.x * closing / FIXED_ONE, wish.y - towards.y * closing / FIXED_ONE};
        Fixed push = int_max(0, touching - vec_length(offset)) / STEER_TICKS;
        if (ENEMIES[other->kind].speed == 0) push = int_min(push, class->speed / 2);
        apart = (Vec){apart.x - towards.x * push / FIXED_ONE, apart.y - towards.y * push / FIXED_ONE};
    }
    return vec_plus(wish, apart);
}

void enemy_steer(const Step *step, Actor *enemy, Vec heading, Fixed speed) {
    const int32_t notch = ANGLE_TURN / HEADINGS;
    int32_t angle = (vec_angle(heading) + notch / 2) / notch * notch;
    if (speed > 0) enemy_turn(enemy, angle, STEER_TICKS);
    Vec velocity = round_fellows(step, enemy, vec_from_angle(angle, speed));
    Fixed most = ENEMIES[enemy->kind].speed;
    if (!vec_within(velocity, most + 2)) velocity = vec_scaled_to(velocity, most);
    body_set_velocity(&enemy->body, vec_within(velocity, most / 8) ? (Vec){0, 0} : velocity);
}

static Vec waypoint(const Step *step, const Actor *enemy, int32_t index) {
    return cell_centre(cell_of_code(step->level, enemy->waypoints[index]));
}

static bool can_walk_to(const Step *step, const Actor *enemy, Vec to) {
    return ruins_lane_clear(step->world, step->level, body_position(&enemy->body), to, FEET_RADIUS,
                            LANE_FEET);
}

static bool path_is_stale(const Step *step, const Actor *enemy, Vec goal) {
    if (enemy->waypoints[0] == 0 || enemy->goal == 0) return true;
    if (step->tick - enemy->planned_at < REPLAN_TICKS) return false;
    Cell planned = cell_of_code(step->level, enemy->goal), now = cell_of(goal.x, goal.y);
    return int_abs(planned.x - now.x) + int_abs(planned.y - now.y) >= GOAL_DRIFT_TILES ||
           !can_walk_to(step, enemy, waypoint(step, enemy, 0));
}

void enemy_pursue(Step *step, Actor *enemy, Vec goal) {
    Vec at = body_position(&enemy->body), next = goal;
    if (vec_within(vec_between(at, goal), DIRECT_RANGE) && can_walk_to(step, enemy, goal)) {
        forget_path(enemy);
    } else {
        // Smoothing: a turning point is skipped as soon as the one after it can be walked to directly.
        while (enemy->waypoints[0] != 0 &&
               (vec_within(vec_between(at, waypoint(step, enemy, 0)), ARRIVED) ||
                (enemy->waypoints[1] != 0 && can_walk_to(step, enemy, waypoint(step, enemy, 1)))))
            actor_pass_waypoint(enemy);
        if (path_is_stale(step, enemy, goal)) actor_ask_path(step, enemy);
        if (enemy->waypoints[0] != 0) next = waypoint(step, enemy, 0);
    }
    Vec heading = vec_between(at, next);
    enemy_steer(step, enemy, heading, int_min(ENEMIES[enemy->kind].speed, vec_length(heading) / STEER_TICKS));
}

void enemy_go_home(Step *step, Actor *enemy) {
    Vec home = cell_centre(actor_object(step, enemy)->cell);
    // A nest's young share a home, and stop short of it.
    Fixed near = actor_index(step, enemy) == enemy->origin ? TILE : 3 * TILE;
    if (vec_within(vec_between(body_position(&enemy->body), home), near))
        settle(step, enemy, ACTOR_IDLE);
    else
        enemy_pursue(step, enemy, home);
}
