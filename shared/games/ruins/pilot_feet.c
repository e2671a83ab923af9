// Which keys the pilot holds. It tries each of the nine ways a short time ahead, and weighs the ground gained
// against the time spent where something is about to strike.
#include "shared/games/ruins/pilot_parts.h"

enum {
    MAX_THREATS = 40,
    THREAT_RANGE = 9 * TILE,
    BLAST_RANGE = 3 * TILE, // beyond its rim
    BEAM_MARGIN = PX(18),
    SAMPLES = 4,
    SAMPLE_TICKS = 5,
    SHOT_AHEAD_TICKS = 36,
    MARGIN = PX(6),
    GROUND_WEIGHT = 6,
    STRIKE_WEIGHT = 8,
    CROWD_WEIGHT = 1,
    FIRE_COST = PX(60),

    TURN_COST = PX(2),
    DODGE_WITHIN_TICKS = 7,
};

// A place not to be: all within `radius` of a line.
typedef struct {
    Vec start, span;
    Fixed radius;
    int32_t weight;
} Threat;

typedef struct {
    int32_t count;
    Threat items[MAX_THREATS];
    bool imminent; // something will hit the pilot in a moment if it stays
} Threats;

static void add(Threats *threats, Threat threat) {
    if (threats->count < MAX_THREATS) threats->items[threats->count++] = threat;
}

static void add_flight(Threats *threats, const Situation *situation, Vec from, Vec velocity, int32_t ticks,
                       Fixed radius) {
    radius += RAIDER_RADIUS;
    add(threats, (Threat){from, {velocity.x * ticks, velocity.y * ticks}, radius + MARGIN, STRIKE_WEIGHT});
    int32_t soon = int_min(ticks, DODGE_WITHIN_TICKS);
    threats->imminent |=
        vec_within(vec_to_segment(situation->at, from, (Vec){velocity.x * soon, velocity.y * soon}), radius);
}

// Whether there is one.
static bool add_blast(Threats *threats, const Situation *situation, Blast blast) {
    Vec offset = vec_between(situation->at, blast.at);
    if (blast.radius == 0 || !vec_within(offset, blast.radius + BLAST_RANGE)) return blast.radius > 0;
    add(threats, (Threat){blast.at, {0, 0}, blast.radius + 2 * MARGIN, STRIKE_WEIGHT});
    threats->imminent |= blast.ticks_left <= DODGE_WITHIN_TICKS && vec_within(offset, blast.radius);
    return true;
}

// A beam cannot be outrun, so it is rolled through as it arrives.
static void add_beams(Threats *threats, const Situation *situation, const Actor *warden) {
    Fixed distance = vec_length(vec_between(body_position(&warden->body), situation->at));
    int32_t gap = beam_gap(situation, warden), closing = int_abs(warden_sweep(warden)) * DODGE_WITHIN_TICKS;
    if (gap < ANGLE_TURN / 4)
        threats->imminent |= vec_from_angle(int_max(0, gap - closing), distance).y < BEAM_MARGIN;
}

// It gives spikes no wide berth, and steps on a plate while there is time to get off, or it would never cross
// a row of them.
static void add_trap(Threats *threats, const Situation *situation, const Actor *trap) {
    Blast blast = enemy_blast(trap, situation->world->head.tick);
    if (blast.ticks_left > SAMPLES * SAMPLE_TICKS) return;
    add(threats, (Threat){blast.at, {0, 0}, blast.radius + MARGIN / 2, 2 * STRIKE_WEIGHT});
    threats->imminent |= blast.ticks_left <= DODGE_WITHIN_TICKS &&
                         vec_within(vec_between(situation->at, blast.at), blast.radius);
}

static void add_enemy(Threats *threats, const Situation *situation, const Actor *enemy) {
    const EnemyClass *class = &ENEMIES[enemy->kind];
    Vec at = body_position(&enemy->body);
    bool is_boss = enemy_is_boss(enemy->kind);
    bool shoots = class->shots > 0;
    bool rushes =
        is_boss ? BOSS_MOVES[boss_move(enemy)].shape == MOVE_CHARGE : !shoots && class->attack_speed > 0;
    int32_t age = situation->world->head.tick - enemy->state_since;
    int32_t ticks = is_boss || shoots ? TICKS_PER_SECOND : class->attack_ticks;
    Vec velocity = vec_from_angle(enemy->aim, class->attack_speed);
    add_blast(threats, situation, enemy_blast(enemy, situation->world->head.tick));
    if (enemy->kind == OBJECT_WARDEN) add_beams(threats, situation, enemy);
    if (enemy->state == ACTOR_WARNING && (rushes || enemy->kind == OBJECT_TURRET)) {
        if (enemy_warning_ticks(enemy) - age <= SAMPLES * SAMPLE_TICKS)
            add(threats, (Threat){at,
                                  {velocity.x * ticks, velocity.y * ticks},
                                  class->radius + RAIDER_RADIUS + MARGIN,
                                  STRIKE_WEIGHT});
    } else if (rushes && (enemy->state == ACTOR_ATTACKING || enemy->state == ACTOR_LEAPING)) {
        add_flight(threats, situation, at, velocity, int_clamp(ticks - age, 1, ticks), class->radius);
    }
    if (is_boss && enemy_is_exposed(enemy))
        add(threats,
            (Threat){at,
                     {0, 0},
                     enemy->kind == OBJECT_BEAST ? 3 * TILE : class->radius + RAIDER_RADIUS + 2 * MARGIN,
                     STRIKE_WEIGHT / (enemy->kind == OBJECT_BEAST ? 2 : 1)});
    else if (rushes && enemy->state != ACTOR_STUNNED && situation->raider->weapon != WEAPON_BLADE &&
             class->turn == 0)
        add(threats, (Threat){at, {0, 0}, 4 * TILE, CROWD_WEIGHT});
}

static void find_threats(Threats *threats, const Situation *situation) {
    const World *world = situation->world;
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) {
        const Shot *shot = &world->shots[index];
        if (add_blast(threats, situation, shot_blast(shot, world->head.tick))) continue;
        if (shot->owner < 0 && bodies_within(&situation->me->body, &shot->body, THREAT_RANGE))
            add_flight(threats, situation, body_position(&shot->body), (Vec){shot->body.vx, shot->body.vy},
                       SHOT_AHEAD_TICKS, shot->kind == SHOT_CRYSTAL ? CRYSTAL_RADIUS : PX(2));
    }
    FOR_EACH_BIT (index, world->awake, world->head.actor_count) {
        const Actor *enemy = &world->actors[index];
        if (!enemy_at_rest(enemy) && bodies_within(&situation->me->body, &enemy->body, THREAT_RANGE) &&
            ruins_lane_clear(world, situation->level, situation->at, body_position(&enemy->body), 1,
                             LANE_SHOTS))
            (enemy->kind == OBJECT_TRAP ? add_trap : add_enemy)(threats, situation, enemy);
    }
}

static int32_t danger_at(const Threats *threats, Vec at) {
    int32_t danger = 0;
    for (int32_t i = 0; i < threats->count; i++) {
        const Threat *threat = &threats->items[i];
        Vec offset = vec_to_segment(at, threat->start, threat->span);
        if (vec_within(offset, threat->radius))
            danger += threat->weight * (threat->radius - vec_length(offset));
    }
    return danger;
}

static Vec walk_for(const Situation *situation, Vec from, Vec velocity, int32_t ticks) {
    for (; ticks > 0; ticks -= SAMPLE_TICKS) {
        int32_t part = int_min(ticks, SAMPLE_TICKS);
        from = raider_walked(situation->world, situation->level, from,
                             (Vec){velocity.x * part, velocity.y * part});
    }
    return from;
}

static int64_t cost_of(const Situation *situation, const Walk *walk, const Threats *threats,
                       int32_t buttons) {
    Vec velocity = raider_velocity(buttons, RAIDERS[situation->me->character].speed);
    Vec held = walk_for(situation, situation->at, velocity, int_max(walk->hold_ticks, SAMPLE_TICKS));
    int64_t cost = (int64_t)GROUND_WEIGHT * vec_length(vec_between(held, walk->leg.point));
    if (buttons != walk->buttons_before) cost += TURN_COST;
    if (walk->reckless) return cost;
    if (!walk->leg.burns) cost += FIRE_COST * fires_near(situation->level, held);
    Vec at = situation->at;
    for (int32_t sample = 0; sample < SAMPLES && threats->count > 0; sample++) {
        at = walk_for(situation, at, velocity, SAMPLE_TICKS);
        cost += danger_at(threats, at);
        if (!walk->leg.burns && terrain_at(situation->level, at) == TERRAIN_FIRE) cost += FIRE_COST;
    }
    return cost;
}

int32_t feet_choose(const Situation *situation, const Walk *walk) {
    static const int32_t ACROSS[] = {0, BUTTON_LEFT, BUTTON_RIGHT}, DOWN[] = {0, BUTTON_UP, BUTTON_DOWN};
    Threats threats = {0};
    find_threats(&threats, situation);
    int32_t best = 0;
    int64_t least = INT64_MAX;
    for (int32_t way = 0; way < 9; way++) {
        int32_t buttons = ACROSS[way % 3] | DOWN[way / 3];
        int64_t cost = cost_of(situation, walk, &threats, buttons);
        if (cost >= least) continue;
        least = cost;
        best = buttons;
    }
    bool leaps_fire =
        walk->leg.burns && vec_within(vec_between(situation->at, walk->leg.point), 7 * TILE / 8);
    bool ready = situation->world->head.tick >= situation->raider->dodge_ready_at &&
                 (walk->buttons_before & BUTTON_JUMP) == 0;
    return ready && best != 0 && (threats.imminent || leaps_fire) ? best | BUTTON_JUMP : best;
}
