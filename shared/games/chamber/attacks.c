// The course of every attack, and the shots that creatures loose.
#include "shared/games/chamber/lab.h"

typedef struct {
    ObjectKind source;
    Fixed radius, gravity;
    int32_t life_ticks;
} Missile;

static const Missile MISSILES[SHOT_LIMIT] = {
    [LAB_SHOT_DRIP] = {OBJECT_LEAK, PX(3), 40, 120},    [LAB_SHOT_SEED] = {OBJECT_LOBBER, PX(3), 36, 120},
    [LAB_SHOT_BOLT] = {OBJECT_WISP, PX(2), 0, 60},      [LAB_SHOT_WAVE] = {OBJECT_GREAT_BLOT, PX(5), 0, 240},
    [LAB_SHOT_COAL] = {OBJECT_FURNACE, PX(4), 28, 120}, [LAB_SHOT_PETAL] = {OBJECT_BLOOM, PX(3), 0, 200},
    [LAB_SHOT_GLARE] = {OBJECT_OVERSEER, PX(3), 0, 160}};

static const LabAttack *attack_of(const Actor *actor) {
    const LabAttack *const *attacks = creature_of(actor->kind)->attacks;
    int32_t count = 1;
    while (count < CREATURE_MAX_ATTACKS && attacks[count] != NULL) count++;
    return attacks[actor->phase % count];
}

Fixed chamber_fall(Fixed vy, Fixed gravity) {
    return gravity > 0 ? int_min(vy + gravity, SIDE_MAX_FALL) : vy;
}

static Omen omen_of(const Step *step, const Actor *actor) {
    const LabAttack *attack = attack_of(actor);
    const Missile *missile = &MISSILES[attack->shot];
    Omen omen = {.gravity = missile->gravity,
                 .path_ticks = attack->shot != SHOT_NONE ? missile->life_ticks : attack->strike_ticks,
                 .percent = 100};
    if (actor->state == ACTOR_WARNING)
        omen.percent = int_clamp(100 * actor_age(step, actor) /
                                     int_max(creature_ticks(step, actor, attack->warn_ticks), 1),
                                 0, 100);
    if (attack->foresee != NULL) attack->foresee(step, actor, &omen);
    return omen;
}

Omen chamber_omen(const World *world, const Level *room, const Actor *actor) {
    if ((actor->state != ACTOR_WARNING && actor->state != ACTOR_ATTACKING) ||
        chamber_sort(actor->kind) == SORT_NONE)
        return (Omen){0};
    const Step step = lab_glance(world, room);
    return omen_of(&step, actor);
}

void omen_add_path(const Step *step, const Actor *actor, Omen *omen, Vec speed) {
    Vec from = lab_middle(step, actor);
    omen->paths[omen->path_count++] = (Body){from.x, from.y, int_clamp(speed.x, -MAX_SPEED, MAX_SPEED),
                                             int_clamp(speed.y, -MAX_SPEED, MAX_SPEED)};
}

Vec lab_mark(const Step *step, const Actor *actor) {
    return cell_centre(cell_of_code(step->level, int_max(actor->goal, 1)));
}

Fixed lab_clearance(const Step *step, Vec from, Cell way, Fixed most) {
    Cell cell = cell_of(from.x, from.y);
    Vec centre = cell_centre(cell);
    Fixed clear = TILE / 2 + way.x * (centre.x - from.x) + way.y * (centre.y - from.y);
    for (; clear < most; clear += TILE) {
        cell = (Cell){cell.x + way.x, cell.y + way.y};
        if (world_solid(step->world, step->level, cell.x, cell.y)) return clear;
    }
    return most;
}

void lab_warn(Step *step, Actor *actor, const Player *prey) {
    if (prey != NULL) {
        const Level *room = step->level;
        Vec heart = lab_heart(prey);
        creature_face(actor, heart.x);
        actor->aim = vec_angle(lab_between(lab_middle(step, actor), heart));
        actor->goal = cell_code(room, (Cell){int_clamp(tile_of(heart.x), 0, room->width - 1),
                                             int_clamp(tile_of(heart.y), 0, room->height - 1)});
    }
    actor->body.vx = actor->body.vy = 0;
    actor_set_state(step, actor, ACTOR_WARNING);
    actor_emit(step, actor, EVENT_ENEMY_WARNED);
}

static void launch(Step *step, Actor *actor, const LabAttack *attack) {
    Omen omen = omen_of(step, actor);
    actor_set_state(step, actor, ACTOR_ATTACKING);
    actor_emit(step, actor, EVENT_ENEMY_ATTACKED);
    if (attack->shot != SHOT_NONE) {
        for (int32_t i = 0; i < omen.path_count; i++) shot_fire(step, attack->shot, -1, omen.paths[i], 0);
    } else if (omen.path_count > 0) {
        actor->body.vx = omen.paths[0].vx;
        actor->body.vy = omen.paths[0].vy;
    }
}

static void strike(Step *step, Actor *actor, const LabAttack *attack) {
    bool stopped = attack->carry != NULL && attack->carry(step, actor);
    if (actor->state == ACTOR_GONE) return;
    Omen omen = omen_of(step, actor);
    for (int32_t i = 0; i < omen.zone_count; i++) lab_strike(step, omen.zones[i], actor->kind);
    if (!stopped && actor_age(step, actor) < attack->strike_ticks) return;
    actor->body.vx = actor->body.vy = 0;
    actor_set_state(step, actor, ACTOR_STUNNED);
    if (stopped) actor_emit(step, actor, EVENT_ENEMY_STUNNED);
}

void lab_attack(Step *step, Actor *actor) {
    const LabAttack *attack = attack_of(actor);
    int32_t age = actor_age(step, actor);
    if (actor->state == ACTOR_WARNING) {
        if (age >= creature_ticks(step, actor, attack->warn_ticks)) launch(step, actor, attack);
    } else if (actor->state == ACTOR_ATTACKING) {
        strike(step, actor, attack);
    } else if (age >= creature_ticks(step, actor, attack->rest_ticks)) {
        actor->phase++;
        actor_set_state(step, actor, ACTOR_MOVING);
    } else {
        actor->body.vx = 0;
    }
}

// The time in the air is counted out, since a fall has a top speed.
void lab_foresee_leap(const Step *step, const Actor *actor, Omen *omen, Fixed speed, Fixed reach) {
    int32_t ticks = 0;
    for (Fixed y = 0, vy = -speed; ticks == 0 || y < 0; ticks++) {
        vy = chamber_fall(vy, SIDE_GRAVITY);
        y += vy;
    }
    Fixed ahead = int_clamp((lab_mark(step, actor).x - actor->body.x) * actor->facing, TILE, reach);
    omen->gravity = SIDE_GRAVITY;
    omen_add_path(step, actor, omen, (Vec){actor->facing * ahead / ticks, -speed});
}

bool lab_leap(Step *step, Actor *actor) {
    body_move_x(step, &actor->body, actor_size(step, actor), actor->body.vx);
    return side_actor_fall(step, actor);
}

bool lab_charge(Step *step, Actor *actor) {
    return !side_actor_walk(step, actor, int_min(int_abs(actor->body.vx), MAX_SPEED));
}

Box lab_shot_box(const Shot *shot) {
    return lab_square(body_position(&shot->body), MISSILES[shot->kind].radius);
}

void lab_shot_fly(Step *step, Shot *shot) {
    const Missile *missile = &MISSILES[shot->kind];
    shot->body.vy = chamber_fall(shot->body.vy, missile->gravity);
    if (shot_advance(step, shot, missile->life_ticks) &&
        lab_strike(step, lab_shot_box(shot), missile->source))
        shot_stop(step, shot);
}
