#include "client/games/ruins/plan.h"

#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"

enum { MOST_FREE_STANDING = 12 };

bool fixture_next(Fixture *fixture, const Level *level, const World *world) {
    while (fixture->next < level->object_count) {
        fixture->object = &level->objects[fixture->next++];
        Role role = object_class(fixture->object->kind)->role;
        if (role > ROLE_BARRIER) continue;
        int32_t index = fixture->index = fixture->counts[role]++;
        fixture->spent = role == ROLE_PICKUP ? index < LEVEL_MAX_PICKUPS && bit_get(world->taken, index)
                                             : role == ROLE_BARRIER && index < LEVEL_MAX_BARRIERS &&
                                                   bit_get(world->opened, index);
        if (role == ROLE_BARRIER || !floor_hides(world, level, fixture->object->cell)) return true;
    }
    return false;
}

static int opaque_round(const FloorPlan *plan, int x, int y) {
    int count = 0;
    for (int i = 0; i < 9; i++) count += plan_opaque(plan, x + i % 3 - 1, y + i / 3 - 1);
    return count;
}

bool plan_buried(const FloorPlan *plan, int x, int y) {
    for (int i = 0; i < 9; i++)
        if (!plan_wall(plan, x + i % 3 - 1, y + i / 3 - 1)) return false;
    return true;
}

bool plan_pillar(const FloorPlan *plan, int x, int y) {
    PlanCell cell = plan_cell(plan, x, y);
    return cell.free_standing && !cell.cracked && opaque_round(plan, x, y) == 1;
}

static PlanCell *cell_in(FloorPlan *plan, SDL_Point at) {
    return &plan->cells[(at.y - plan->area.y) * plan->area.w + at.x - plan->area.x];
}

// Gathers the walls joined to `first`, and gives up at the plan's edge or once they are too many.
static void mark_if_free_standing(FloorPlan *plan, SDL_Point first) {
    SDL_Point block[MOST_FREE_STANDING] = {first};
    int count = 1;
    bool small = true;
    cell_in(plan, first)->free_standing = true;
    for (int next = 0; next < 9 * count && small; next++) {
        SDL_Point at = {block[next / 9].x + next % 3 - 1, block[next / 9].y + next % 9 / 3 - 1};
        PlanCell cell = plan_cell(plan, at.x, at.y);
        if (cell.terrain != TERRAIN_SOLID || cell.free_standing) continue;
        small = count < MOST_FREE_STANDING && SDL_PointInRect(&at, &plan->area);
        if (!small) break;
        block[count++] = at;
        cell_in(plan, at)->free_standing = true;
    }
    for (int i = 0; i < count; i++) cell_in(plan, block[i])->free_standing = small;
}

// It looks like the rock round it.
static void hide_secret(FloorPlan *plan, const LevelObject *secret) {
    SDL_Rect whole = {secret->cell.x, secret->cell.y, secret->params[AREA_WIDTH],
                      secret->params[AREA_HEIGHT]},
             part;
    if (!SDL_IntersectRect(&whole, &plan->area, &part)) return;
    for (int y = part.y; y < part.y + part.h; y++)
        for (int x = part.x; x < part.x + part.w; x++)
            *cell_in(plan, (SDL_Point){x, y}) = (PlanCell){.terrain = TERRAIN_SOLID};
}

void plan_survey(FloorPlan *plan, const Level *level, const World *world, SDL_Rect area) {
    if (area.w * area.h > plan->capacity) {
        plan->capacity = area.w * area.h;
        plan->cells = memory_resize(plan->cells, (size_t)plan->capacity, sizeof *plan->cells);
    }
    plan->area = area;
    PlanCell *cell = plan->cells;
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++) {
            int at = y * level->width + x;
            *cell++ = level_contains(level, (Cell){x, y}) ? (PlanCell){.terrain = level->terrain[at],
                                                                       .material = level->look.materials[at],
                                                                       .prop = level->look.props[at]}
                                                          : (PlanCell){.terrain = TERRAIN_SOLID};
        }
    for (int32_t i = 0; world->head.tick > 0 && i < level->markers.count; i++)
        if (secret_is_kept(world, level, &level->markers.items[i]))
            hide_secret(plan, &level->markers.items[i]);
    for (Fixture fixture = {0}; fixture_next(&fixture, level, world);) {
        Cell at = fixture.object->cell;
        if (fixture.spent || !SDL_PointInRect(&(SDL_Point){at.x, at.y}, &area)) continue;
        cell = cell_in(plan, (SDL_Point){at.x, at.y});
        cell->door |= fixture.object->kind == OBJECT_DOOR;
        cell->cracked |= fixture.object->kind == OBJECT_CRACKED;
        if (cell->cracked) cell->terrain = TERRAIN_SOLID;
    }
    for (int y = area.y; y < area.y + area.h; y++)
        for (int x = area.x; x < area.x + area.w; x++)
            if (plan_wall(plan, x, y) && !plan_wall(plan, x - 1, y) && !plan_wall(plan, x, y - 1) &&
                !plan_cell(plan, x, y).free_standing)
                mark_if_free_standing(plan, (SDL_Point){x, y});
}

void plan_free(FloorPlan *plan) {
    free(plan->cells);
    *plan = (FloorPlan){0};
}
