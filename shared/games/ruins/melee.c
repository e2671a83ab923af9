// How enemies that fight hand to hand share a player: they spread into a ring, and attack in turn. Nothing is
// stored for it. Each looks at what its fellows are doing whenever it steers.
#include "shared/games/ruins/hunters.h"

enum {
    MOST_ATTACKERS = 2,  // on one player at a time; an elite waits for nobody
    TURN_GAP_TICKS = 20, // between the beginnings of their warnings
    WIDEST_RING = PX(40),
    RING_BAND = PX(5), // it is content this far to either side of its ring
    CROWD_RANGE = 5 * TILE,
};

typedef struct {
    int32_t attackers, waiting;
    bool just_begun; // one of the attackers
    int32_t way;     // round the player to where there is more room: 1 clockwise, -1, or 0 to stay
} Crowd;

static Crowd crowd_round(const Step *step, const Actor *enemy, const Player *prey) {
    const World *world = step->world;
    Vec mine = vec_scaled_to(body_offset(&prey->body, &enemy->body), FIXED_ONE);
    Crowd crowd = {0};
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *other = &world->actors[index];
        if (other->target != enemy->target || other == enemy || !ENEMIES[other->kind].melee) continue;
        crowd.attackers += other->state == ACTOR_WARNING || other->state == ACTOR_ATTACKING;
        crowd.just_begun |= other->state == ACTOR_WARNING && actor_age(step, other) < TURN_GAP_TICKS;
        Vec theirs = body_offset(&prey->body, &other->body);
        if (!vec_within(theirs, CROWD_RANGE)) continue;
        crowd.waiting += other->state == ACTOR_CHASING && vec_within(theirs, WIDEST_RING + RING_BAND);
        // It moves away from each that is on its own side of the player, and most from those within 45
        // degrees.
        int64_t along = vec_dot(mine, theirs), across = vec_dot((Vec){-mine.y, mine.x}, theirs);
        if (along <= 0) continue;
        int32_t weight = along > across && along > -across ? 2 : 1;
        crowd.way += across > 0 || (across == 0 && other < enemy) ? -weight : weight;
    }
    crowd.way = int_abs(crowd.way) > 1 ? int_sign(crowd.way) : 0;
    return crowd;
}

// The more that wait, the longer one stands back after its turn, so that the turn goes round.
static bool has_turn(const Step *step, const Actor *enemy, Crowd crowd) {
    return enemy->elite != 0 ||
           (crowd.attackers < MOST_ATTACKERS && !crowd.just_begun &&
            (enemy->timer == 0 || step->tick >= enemy->timer + crowd.waiting * TURN_GAP_TICKS));
}

static bool has_way_in(const Step *step, Vec from, Vec goal) {
    return ruins_lane_clear(step->world, step->level, from, goal, FEET_RADIUS, LANE_FEET);
}

// It keeps its face to the player as it goes, and never sidles to where it could not attack from.
static void take_place(const Step *step, Actor *enemy, Vec goal, int32_t way) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec at = body_position(&enemy->body), to = vec_between(at, goal);
    Fixed off = vec_length(to) - int_min(class->reach - RING_BAND - PX(1), WIDEST_RING);
    Fixed closing = off > RING_BAND ? class->speed : off < -RING_BAND ? -class->speed * 2 / 3 : 0;
    int32_t angle = vec_angle(to), aim = enemy->aim;
    Vec wish = vec_from_angle(angle, closing);
    Vec sidling = vec_plus(wish, vec_from_angle(angle - ANGLE_TURN / 4, way * class->speed * 2 / 3));
    if (way != 0 &&
        has_way_in(step, vec_plus(at, (Vec){sidling.x * STEER_TICKS, sidling.y * STEER_TICKS}), goal))
        wish = sidling;
    enemy_steer(step, enemy, wish, int_min(vec_length(wish), class->speed));
    enemy->aim = aim;
    enemy_turn(enemy, angle, STEER_TICKS);
}

void hunter_surround(Step *step, Actor *enemy, const Player *prey) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec at = body_position(&enemy->body), goal = body_position(&prey->body), to = vec_between(at, goal);
    if (!vec_within(to, int_max(class->reach, CROWD_RANGE))) {
        enemy_pursue(step, enemy, goal);
        return;
    }
    Crowd crowd = crowd_round(step, enemy, prey);
    bool faces = class->turn == 0 || int_abs(angle_between(enemy->aim, vec_angle(to))) < ANGLE_TURN / 16;
    if (faces && has_turn(step, enemy, crowd) && hunter_try_attack(step, enemy, prey, LANE_FEET)) return;
    if (vec_within(to, CROWD_RANGE) && has_way_in(step, at, goal))
        take_place(step, enemy, goal, crowd.way);
    else if (vec_within(to, 2 * TILE) && hunter_has_lane(step, enemy, prey, LANE_FEET))
        take_place(step, enemy, goal, 0);
    else
        enemy_pursue(step, enemy, goal);
}
