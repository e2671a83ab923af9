#include "client/view/ruins_plan.h"

#include "shared/base/memory.h"

bool fixture_next(Fixture *fixture, const Level *level, const World *world) {
    while (fixture->next < level->object_count) {
        fixture->object = &level->objects[fixture->next++];
        Role role = OBJECTS[fixture->object->kind].role;
        if (role > ROLE_BARRIER) continue;
        int32_t index = fixture->index = fixture->counts[role]++;
        fixture->spent = role == ROLE_PICKUP ? index < LEVEL_MAX_PICKUPS && bit_get(world->taken, index)
                                             : role == ROLE_BARRIER && index < LEVEL_MAX_BARRIERS &&
                                                   bit_get(world->opened, index);
        return true;
    }
    return false;
}

void plan_survey(Plan *plan, const Level *level, const World *world, SDL_Rect area) {
    if (area.w * area.h > plan->capacity) {
        plan->capacity = area.w * area.h;
        plan->cells = memory_resize(plan->cells, (size_t)plan->capacity, sizeof *plan->cells);
    }
    plan->area = area;
    PlanCell *cell = plan->cells;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            int at = y * level->width + x;
            *cell++ =
                level_contains(level, (Cell){x, y})
                    ? (PlanCell){level->terrain[at], level->look.materials[at], level->look.props[at], false}
                    : (PlanCell){.terrain = TERRAIN_SOLID};
        }
    for (Fixture fixture = {0}; fixture_next(&fixture, level, world);) {
        Cell at = fixture.object->cell;
        if (fixture.spent || !SDL_PointInRect(&(SDL_Point){at.x, at.y}, &area)) continue;
        cell = &plan->cells[(at.y - area.y) * area.w + at.x - area.x];
        if (fixture.object->kind == OBJECT_CRACKED) cell->terrain = TERRAIN_SOLID;
        if (fixture.object->kind == OBJECT_DOOR) cell->door = true;
    }
}

void plan_free(Plan *plan) {
    free(plan->cells);
    *plan = (Plan){0};
}
