// How Xylo hurts monsters. Every shot of its, whatever loosed it, flies by the same gifts: so they combine.
#include "shared/games/chamber/lab.h"

enum {
    SHOT_DAMAGE = 100,
    DAMAGE_PER_GIFT = 50,
    SHOT_RADIUS = PX(3),
    SHOTS_RESERVED = 32, // for the monsters, so that filling the air does not disarm them
    FORK_ANGLE = ANGLE_TURN / 24,
    FORK_PERCENT = 40,
    BOUNCE_TICKS = 30, // more of life
    SEEK_RANGE = 5 * TILE,
    SEEK_TICKS = 3,
    SEEK_PULL = PX(2),
    MOON_REACH = PX(7),
    MOON_TICKS = 4,
    STOMP_PERCENT = 300,
    STOMP_SPEED = 1000,
};

static int32_t damage_of(const Step *step, int32_t slot, int32_t percent) {
    const Xylo *xylo = &chamber_state(step->world)->xylos[slot];
    int32_t plain = SHOT_DAMAGE + DAMAGE_PER_GIFT * xylo_gifts(xylo, GIFT_DAMAGE);
    return int_min(plain * (1 + xylo_rush(step->world, slot)) * percent / 100, UINT16_MAX);
}

static bool loose(Step *step, int32_t slot, Vec from, int32_t angle, int32_t percent) {
    int32_t flying = 0;
    for (int32_t i = 0; i < COUNT_OF(step->world->flying); i++)
        flying += __builtin_popcount(step->world->flying[i]);
    if (flying >= WORLD_MAX_SHOTS - SHOTS_RESERVED) return false;
    Vec speed = vec_from_angle((angle + ANGLE_TURN) % ANGLE_TURN, XYLO_SHOT_SPEED);
    int32_t damage = damage_of(step, slot, percent);
    return shot_fire(step, SHOT_XYLO, slot, (Body){from.x, from.y, speed.x, speed.y}, damage) != NULL;
}

void arms_scatter(Step *step, int32_t slot, Vec from, int32_t count, int32_t damage_percent) {
    for (int32_t i = 0; i < count; i++) loose(step, slot, from, i * ANGLE_TURN / count, damage_percent);
}

static void shoot(Step *step, Player *player) {
    if ((player->controls.buttons & BUTTON_FIRE) == 0 || step->tick < player->reload_until) return;
    const Xylo *xylo = xylo_of(step, player);
    Vec aim = xylo_aim(player), muzzle = {player->body.x, player->body.y - XYLO_MUZZLE_HEIGHT};
    int32_t slot = player_slot(step, player), angle = vec_angle((Vec){aim.x * TILE, aim.y * TILE});
    if (!loose(step, slot, muzzle, angle, 100)) return;
    for (int32_t side = -1; side <= 1 && xylo_gifts(xylo, GIFT_FORK) > 0; side += 2)
        loose(step, slot, muzzle, angle + side * FORK_ANGLE, FORK_PERCENT);
    player->reload_until = step->tick + xylo_reload_ticks(xylo);
    player_emit(step, player, EVENT_FIRED, -1, ++player->shots);
}

// The first monster in the box, but for the one that `spared` is 1 + the index of.
static Actor *monster_in(const Step *step, Box box, int32_t spared) {
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count) {
        Actor *actor = &step->world->actors[index];
        if (1 + index != spared && chamber_is_monster(actor) && box_overlaps(box, actor_box(step, actor)))
            return actor;
    }
    return NULL;
}

static void orbit(Step *step, const Player *player, int32_t number) {
    Vec out = xylo_moon(step->tick, number);
    Box moon = lab_square((Vec){player->body.x + out.x, player->body.y + out.y}, MOON_REACH);
    FOR_EACH_BIT (index, step->world->flying, WORLD_MAX_SHOTS) {
        Shot *shot = &step->world->shots[index];
        if (shot->owner < 0 && box_overlaps(moon, lab_shot_box(shot))) shot_stop(step, shot);
    }
    Actor *monster = step->tick % MOON_TICKS == 0 ? monster_in(step, moon, 0) : NULL;
    int32_t slot = player_slot(step, player);
    if (monster != NULL) creature_hit(step, monster, slot, damage_of(step, slot, 100), 0);
}

void arms_use(Step *step, Player *player) {
    shoot(step, player);
    for (int32_t i = 0; i < xylo_gifts(xylo_of(step, player), GIFT_MOON); i++) orbit(step, player, i);
}

bool arms_stomp(Step *step, Player *player, Actor *monster) {
    Xylo *xylo = xylo_of(step, player);
    if (xylo->gifts[GIFT_BOOTS] == 0 || !player_active(player) || !player_airborne(player) ||
        player->body.y > lab_middle(step, monster).y + PX(2) ||
        !box_overlaps(actor_box(step, monster), side_box(step, player)))
        return false;
    if (player->body.vy < 0) return true; // still on its way off the monster
    xylo->air_jumps = 0;
    side_bounce(step, player, STOMP_SPEED, monster->kind);
    int32_t slot = player_slot(step, player);
    creature_hit(step, monster, slot, damage_of(step, slot, STOMP_PERCENT), 0);
    return true;
}

static void seek(const Step *step, Shot *shot) {
    Vec at = body_position(&shot->body), best = {0, 0};
    Fixed least = SEEK_RANGE;
    FOR_EACH_BIT (index, step->world->awake, step->world->head.actor_count) {
        const Actor *actor = &step->world->actors[index];
        if (!chamber_is_monster(actor) || 1 + index == shot->pierced) continue;
        Vec way = lab_between(at, lab_middle(step, actor));
        Fixed distance = int_max(int_abs(way.x), int_abs(way.y));
        if (distance >= least) continue;
        least = distance;
        best = way;
    }
    if (least == SEEK_RANGE) return;
    Vec pull = vec_scaled_to(best, SEEK_PULL);
    Vec speed = vec_scaled_to((Vec){shot->body.vx + pull.x, shot->body.vy + pull.y}, XYLO_SHOT_SPEED);
    shot->body.vx = speed.x;
    shot->body.vy = speed.y;
}

// A cracked wall is left for the shot to break.
static bool turns_shots(const Step *step, Fixed x, Fixed y) {
    Cell cell = cell_of(x, y);
    const LevelObject *fixture = fixture_in(step->level, cell);
    return world_solid(step->world, step->level, cell.x, cell.y) &&
           (fixture == NULL || fixture->kind != OBJECT_CRACKED);
}

static void bounce(const Step *step, Body *body) {
    if (!turns_shots(step, body->x + body->vx, body->y + body->vy)) return;
    bool across = turns_shots(step, body->x + body->vx, body->y),
         down = turns_shots(step, body->x, body->y + body->vy);
    if (across || !down) body->vx = -body->vx;
    if (down || !across) body->vy = -body->vy;
}

void arms_fly(Step *step, Shot *shot) {
    const Xylo *xylo = &chamber_state(step->world)->xylos[shot->owner];
    bool bounces = xylo->gifts[GIFT_BOUNCE] > 0;
    if (xylo->gifts[GIFT_SEEKER] > 0 && (step->tick - shot->fired_at) % SEEK_TICKS == 1) seek(step, shot);
    if (bounces) bounce(step, &shot->body);
    if (!shot_advance(step, shot, XYLO_SHOT_TICKS + bounces * BOUNCE_TICKS)) return;
    Actor *monster = monster_in(step, shot_box(shot, SHOT_RADIUS), shot->pierced);
    if (monster == NULL) return;
    bool pierces = xylo->gifts[GIFT_PIERCE] > 0;
    int32_t side = pierces ? 0 : int_sign(shot->body.vx);
    shot->pierced = 1 + actor_index(step, monster);
    if (!creature_hit(step, monster, shot->owner, shot->damage, side) || !pierces) shot_stop(step, shot);
}
