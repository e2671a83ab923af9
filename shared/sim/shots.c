#include "shared/sim/step.h"

Shot *shot_fire(Step *step, ShotKind kind, int32_t owner, Body body, int32_t damage) {
    World *world = step->world;
    for (int32_t index = 0; index < WORLD_MAX_SHOTS; index++) {
        if (bit_get(world->flying, index)) continue;
        bit_set(world->flying, index, true);
        world->shots[index] = (Shot){
            .body = body, .kind = (int32_t)kind, .owner = owner, .fired_at = step->tick, .damage = damage};
        return &world->shots[index];
    }
    return NULL;
}

void shot_remove(Step *step, Shot *shot) {
    bit_set(step->world->flying, (int32_t)(shot - step->world->shots), false);
    *shot = (Shot){0};
}

void shot_stop(Step *step, Shot *shot) {
    step_emit(step, EVENT_SHOT_STOPPED, shot->owner, shot->kind, shot->fired_at, body_position(&shot->body));
    shot_remove(step, shot);
}

bool shot_advance(Step *step, Shot *shot, int32_t life_ticks) {
    if (step->tick - shot->fired_at > life_ticks) {
        shot_remove(step, shot);
        return false;
    }
    // In halves, so that a fast shot does not cut across a wall's corner.
    const Body start = shot->body;
    for (int32_t half = 1; half <= 2; half++) {
        Vec next = {start.x + start.vx * half / 2, start.y + start.vy * half / 2};
        Cell cell = cell_of(next.x, next.y);
        if (world_solid(step->world, step->level, cell.x, cell.y) ||
            slope_sinking(step->level, (Box){next.x, next.y, next.x + 1, next.y + 1}).depth > 0) {
            const LevelObject *fixture = fixture_in(step->level, cell);
            if (fixture != NULL && fixture->kind == OBJECT_CRACKED && shot->owner >= 0)
                barrier_open(step, fixture);
            shot_stop(step, shot);
            return false;
        }
        shot->body.x = next.x;
        shot->body.y = next.y;
    }
    return true;
}

Box shot_box(const Shot *shot, Fixed radius) {
    const Body *body = &shot->body;
    return (Box){body->x - int_max(body->vx, 0) - radius, body->y - int_max(body->vy, 0) - radius,
                 body->x - int_min(body->vx, 0) + radius, body->y - int_min(body->vy, 0) + radius};
}
