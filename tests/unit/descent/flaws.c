#include "tests/unit/descent/flaws.h"

#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "shared/level/check.h"

static const Cell STEPS[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// A 1 for each cell that can be walked to from `from`, without fire and without passing a barrier of that
// class.
static uint8_t *walk(const Level *floor, Cell from, ObjectKind shut) {
    uint8_t *reached = memory_alloc((size_t)floor->width * (size_t)floor->height, 1);
    Cell *queue = memory_alloc((size_t)floor->width * (size_t)floor->height + 1, sizeof *queue);
    queue[0] = from;
    for (int32_t next = 0, count = 1; next < count; next++)
        for (int32_t way = 0; way < COUNT_OF(STEPS); way++) {
            Cell cell = {queue[next].x + STEPS[way].x, queue[next].y + STEPS[way].y};
            Terrain terrain = level_terrain(floor, cell.x, cell.y);
            int32_t at = cell.y * floor->width + cell.x;
            if ((terrain != TERRAIN_EMPTY && terrain != TERRAIN_WEB) || reached[at] != 0 ||
                (floor->fixture_at[at] > 0 && floor->objects[floor->fixture_at[at] - 1].kind == shut))
                continue;
            reached[at] = 1;
            queue[count++] = cell;
        }
    free(queue);
    return reached;
}

static const LevelObject *first(const Level *floor, ObjectKind kind) {
    for (int32_t i = 0; i < floor->object_count; i++)
        if (floor->objects[i].kind == kind) return &floor->objects[i];
    return NULL;
}

static bool has(const uint8_t *reached, const Level *floor, Cell cell) {
    return reached[cell.y * floor->width + cell.x] != 0;
}

static const char *flaw_of_ways(const Level *floor) {
    uint8_t *open = walk(floor, floor->start, OBJECT_CRACKED), *all = walk(floor, floor->start, OBJECT_NONE);
    const LevelObject *secret = first(floor, OBJECT_SECRET);
    const char *flaw = NULL;
    for (const LevelObject *object = floor->objects; object < floor->objects + floor->object_count;
         object++) {
        if (object_class(object->kind)->unplaced) continue;
        if (!has(all, floor, object->cell)) flaw = "something cannot be walked to";
        if (has(open, floor, object->cell) == area_holds(secret, object->cell, 0))
            flaw = "the secret is not just what the cracked wall shuts off";
    }
    free(open);
    free(all);
    return flaw;
}

static const char *flaw_of_ambush(const Level *floor, const LevelObject *ambush) {
    Cell mouth = {ambush->cell.x + ambush->params[AREA_WIDTH] / 2, ambush->cell.y};
    uint8_t *inside = walk(floor, mouth, OBJECT_GATE);
    const char *flaw = has(inside, floor, floor->start) ? "an ambush can be walked out of" : NULL;
    for (int32_t i = 0; i < floor->actors.count; i++)
        if (ambush_wave_of(floor, ambush, i) >= 0 && !has(inside, floor, floor->actors.items[i].cell))
            flaw = "an ambush has an enemy out of reach";
    free(inside);
    return flaw;
}

// A loop of passages cuts off more rock from the floor's edge than any room has in it.
static bool has_loop(const Level *floor) {
    enum { MOST_IN_A_ROOM = 80 };
    int32_t cells = floor->width * floor->height, rock = 0;
    uint8_t *outer = memory_alloc((size_t)cells, 1);
    int32_t *queue = memory_alloc((size_t)cells, sizeof *queue), largest = 0;
    for (int32_t start = 0; start < cells; start++) {
        if (floor->terrain[start] != TERRAIN_SOLID || outer[start] != 0) continue;
        queue[0] = start;
        outer[start] = 1;
        int32_t count = 1;
        for (int32_t next = 0; next < count; next++)
            for (int32_t way = 0; way < COUNT_OF(STEPS); way++) {
                Cell cell = {queue[next] % floor->width + STEPS[way].x,
                             queue[next] / floor->width + STEPS[way].y};
                int32_t at = cell.y * floor->width + cell.x;
                if (!level_contains(floor, cell) || floor->terrain[at] != TERRAIN_SOLID || outer[at] != 0)
                    continue;
                outer[at] = 1;
                queue[count++] = at;
            }
        if (rock++ > 0) largest = int_max(largest, count);
    }
    free(queue);
    free(outer);
    return largest > MOST_IN_A_ROOM;
}

const char *floor_flaw(const Level *floor, int32_t number) {
    static Remarks problems;
    free(problems.items);
    problems = (Remarks){0};
    level_check(floor, NULL, &problems);
    if (problems.count > 0) return problems.items[0].text;
    if (level_count(floor, OBJECT_COUNTER) == 0) return "it has no shop";
    if (level_count(floor, OBJECT_SECRET) != 1) return "it has no secret";
    if (ruins_is_arena(floor) != (number % FLOORS_A_BOSS == 0)) return "its boss is out of turn";
    if (!has_loop(floor)) return "it has no loop";
    const char *flaw = flaw_of_ways(floor);
    bool guarded = false;
    for (const LevelObject *marker = floor->markers.items; flaw == NULL && marker < floor->pickups.items;
         marker++) {
        if (marker->kind != OBJECT_AMBUSH) continue;
        flaw = flaw_of_ambush(floor, marker);
        guarded |= area_holds(marker, first(floor, OBJECT_STAIRS)->cell, 0);
    }
    return flaw != NULL || guarded ? flaw : "no ambush guards its stairs";
}
