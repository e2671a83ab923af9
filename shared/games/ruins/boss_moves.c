// What each shape of move does.
#include "shared/games/ruins/boss.h"

enum {
    LEAD_TICKS = 16, // more with each throw of a volley, so that running in a line is not enough
    LOB_LEAD_TICKS = 26,
    DRIP_EVERY_TICKS = 80,
    CAVE_IN_EVERY_TICKS = 12,
    CAVE_IN_SPREAD = 4 * TILE,
    QUAKE_SHARDS = 5,
    QUAKE_RADIUS = 4 * TILE,
    EGG_SPEED = 1150, // it rolls about four tiles
};

static Vec ahead_of(const Player *player, int32_t ticks) {
    return (Vec){player->body.x + player->body.vx * ticks, player->body.y + player->body.vy * ticks};
}

static void lob_on_floor(Step *step, const Actor *boss, ShotKind kind, Vec at) {
    if (ruins_lane_clear(step->world, step->level, at, at, CRYSTAL_RADIUS, LANE_SHOTS))
        enemy_lob(step, boss, kind, at);
}

static void throw_at_each(Step *step, const Actor *boss, int32_t beat) {
    const MoveClass *move = move_of(boss);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &step->world->players[slot];
        if (!player_active(player)) continue;
        Vec to = vec_between(body_position(&boss->body), ahead_of(player, beat * LEAD_TICKS));
        if (move->shape == MOVE_HURL)
            enemy_shoot(step, boss, move->shot, (Fan){vec_angle(to), 1, 0}, move->speed);
        else if (beat == 0)
            enemy_lob(step, boss, move->shot, body_position(&player->body));
        else
            lob_on_floor(step, boss, move->shot, ahead_of(player, beat * LOB_LEAD_TICKS));
    }
}

static void summon(Step *step, const Actor *boss) {
    int32_t count = boss_summons(step->world, boss) - enemy_brood(step, boss);
    for (int32_t i = 0; i < count; i++) enemy_hatch(step, boss, move_of(boss)->young, i * ANGLE_TURN / count);
}

// One of a move's three beats.
static void beat(Step *step, Actor *boss, int32_t count) {
    const MoveClass *move = move_of(boss);
    Fan fan = enemy_fan(boss, count);
    if (move->shape == MOVE_HURL || move->shape == MOVE_LOB)
        throw_at_each(step, boss, count);
    else if (fan.count > 0)
        enemy_shoot(step, boss, move->shot, fan, move->speed);
    else if (move->shape == MOVE_SUMMON && count == 0)
        summon(step, boss);
    else
        return;
    actor_emit(step, boss, EVENT_ENEMY_ATTACKED);
}

static void volley(Step *step, Actor *boss, int32_t age) {
    const Player *prey = enemy_target(step, boss);
    bool on_beat = age > 0 && age % BEAT_TICKS == 1 && age / BEAT_TICKS < ATTACK_BEATS;
    if (on_beat && move_of(boss)->shape == MOVE_HURL && prey != NULL) boss_circle(boss, prey);
    boss_tread(step, boss);
    if (on_beat) beat(step, boss, age / BEAT_TICKS);
}

static void gaze(Step *step, Actor *warden) {
    Vec eye = body_position(&warden->body);
    enemy_face(warden, warden->aim + warden_sweep(warden));
    enemy_strike(step, warden);
    Fan beams = warden_beams(warden);
    for (int32_t i = 0; i < beams.count * PARTY_MAX; i++) {
        Player *player = &step->world->players[i % PARTY_MAX];
        Vec at = body_position(&player->body),
            beam = vec_from_angle(fan_angle(beams, i / PARTY_MAX), BEAM_LENGTH);
        if (vec_within(vec_to_segment(at, eye, beam), BEAM_RADIUS + RAIDER_RADIUS) &&
            sight_clear(step, eye, at))
            raider_hurt(step, player, enemy_damage(warden), beam, OBJECT_WARDEN);
    }
}

static void daze(Step *step, Actor *boss, int32_t ticks) {
    enemy_begin(step, boss, ACTOR_STUNNED, EVENT_ENEMY_STUNNED);
    boss->timer = step->tick + ticks;
}

static void lay(Step *step, Actor *matriarch) {
    int32_t count = boss_summons(step->world, matriarch), turn = random_below(&matriarch->random, ANGLE_TURN);
    for (int32_t i = 0; i < count; i++) {
        Actor *egg = enemy_hatch(step, matriarch, OBJECT_EGG, turn + i * ANGLE_TURN / count);
        if (egg == NULL) return;
        actor_set_state(step, egg, ACTOR_WARNING);
        body_set_velocity(&egg->body, vec_from_angle(egg->aim, EGG_SPEED));
    }
}

static bool has_eggs(const Step *step, const Actor *matriarch) {
    for (int32_t i = step->level->actors.count; i < step->world->head.actor_count; i++)
        if (step->world->actors[i].kind == OBJECT_EGG && step->world->actors[i].origin == matriarch->origin)
            return true;
    return false;
}

// Her shadow follows the nearest player. She drops on them once the eggs are ripe, or falls once none is
// left.
static void brood_aloft(Step *step, Actor *matriarch, int32_t age) {
    const MoveClass *move = move_of(matriarch);
    const Player *prey = player_nearest(step, body_position(&matriarch->body));
    if (age == 1) lay(step, matriarch);
    if (age % DRIP_EVERY_TICKS == 0) throw_at_each(step, matriarch, 0);
    if (prey != NULL && enemy_steers_now(step, matriarch)) {
        matriarch->target = 1 + player_slot(step, prey);
        enemy_pursue(step, matriarch, body_position(&prey->body));
    }
    body_walk(step, &matriarch->body, FEET_RADIUS, (Vec){matriarch->body.vx, matriarch->body.vy}, false);
    bool smashed = !has_eggs(step, matriarch);
    if (!smashed && age < move->attack_ticks) return;
    boss_next_move(step, matriarch);
    if (smashed)
        daze(step, matriarch, move->dazed_ticks);
    else
        enemy_begin(step, matriarch, ACTOR_WARNING, EVENT_ENEMY_WARNED);
}

static void end_move(Step *step, Actor *boss) {
    if (move_of(boss)->dazed_ticks > 0)
        daze(step, boss, move_of(boss)->dazed_ticks);
    else
        boss_next_move(step, boss);
}

void boss_attack(Step *step, Actor *boss) {
    const MoveClass *move = move_of(boss);
    int32_t age = actor_age(step, boss);
    if (age == 1 && move->shape >= MOVE_SLAM) actor_emit(step, boss, EVENT_ENEMY_ATTACKED);
    switch (move->shape) {
    case MOVE_CLUTCH: brood_aloft(step, boss, age); return;
    case MOVE_GAZE: gaze(step, boss); break;
    case MOVE_SLAM: blast_raiders(step, enemy_blast(boss, step->tick), enemy_damage(boss), boss->kind); break;
    default: volley(step, boss, age);
    }
    if (age >= move->attack_ticks) end_move(step, boss);
}

// The beast's crash brings crystals down round it, ready to be sent back while it lies there.
void boss_charge(Step *step, Actor *boss) {
    if (enemy_charge(step, boss)) {
        if (actor_age(step, boss) >= move_of(boss)->attack_ticks) boss_next_move(step, boss);
        return;
    }
    for (int32_t i = 0; i < QUAKE_SHARDS && boss->kind == OBJECT_BEAST; i++) {
        Fan behind = {boss->aim + ANGLE_TURN / 2, QUAKE_SHARDS, ANGLE_TURN / 2 / QUAKE_SHARDS};
        lob_on_floor(
            step, boss, SHOT_SHARD,
            vec_plus(body_position(&boss->body), vec_from_angle(fan_angle(behind, i), QUAKE_RADIUS)));
    }
    end_move(step, boss);
}

// In its last phase the lair caves in, about each player in turn.
void beast_shake_roof(Step *step, Actor *beast) {
    if (boss_phase(beast) < BOSS_PHASES - 1 || step->tick % CAVE_IN_EVERY_TICKS != 0) return;
    const Player *player = &step->world->players[step->tick / CAVE_IN_EVERY_TICKS % PARTY_MAX];
    if (!player_active(player)) return;
    int32_t angle = random_below(&beast->random, ANGLE_TURN);
    Vec offset = vec_from_angle(angle, random_below(&beast->random, CAVE_IN_SPREAD));
    lob_on_floor(step, beast, SHOT_SHARD, vec_plus(body_position(&player->body), offset));
}
