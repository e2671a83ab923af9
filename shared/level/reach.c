#include "shared/level/reach.h"

#include "shared/base/memory.h"

typedef struct {
    const Level *level;
    uint8_t *reached;
    int8_t *channels; // for each cell: a door's channel, or a switch's negated
    bool open[CHANNEL_MAX + 1];
    Cell *queue;
    int32_t queued;
} Flood;

// Feet cut no corners, so diagonal steps reach nothing more.
static const Cell STEPS[] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

static void enter(Flood *flood, Cell cell) {
    Terrain terrain = level_terrain(flood->level, cell.x, cell.y);
    if (TERRAINS[terrain].solid || terrain == TERRAIN_WATER) return;
    int32_t at = cell.y * flood->level->width + cell.x;
    if (flood->reached[at] != 0 || (flood->channels[at] > 0 && !flood->open[flood->channels[at]])) return;
    flood->reached[at] = 1;
    flood->queue[flood->queued++] = cell;
}

static void open_channel(Flood *flood, int32_t channel) {
    const Level *level = flood->level;
    flood->open[channel] = true;
    for (const LevelObject *door = level->objects; door < level->objects + level->object_count; door++)
        for (int32_t i = 0; door->kind == OBJECT_DOOR && i < COUNT_OF(STEPS); i++) {
            Cell beside = {door->cell.x + STEPS[i].x, door->cell.y + STEPS[i].y};
            if (level_contains(level, beside) && flood->reached[beside.y * level->width + beside.x] != 0)
                enter(flood, door->cell);
        }
}

uint8_t *level_reach(const Level *level, Cell start) {
    size_t cells = (size_t)level->width * (size_t)level->height;
    Flood flood = {.level = level,
                   .reached = memory_alloc(cells, 1),
                   .channels = memory_alloc(cells, 1),
                   .queue = memory_alloc(cells, sizeof(Cell))};
    for (const LevelObject *object = level->objects; object < level->objects + level->object_count;
         object++) {
        int8_t *channel = &flood.channels[object->cell.y * level->width + object->cell.x];
        if (object->kind == OBJECT_DOOR) *channel = (int8_t)object->params[DOOR_CHANNEL];
        if (object->kind == OBJECT_SWITCH) *channel = (int8_t)-object->params[SWITCH_CHANNEL];
    }
    enter(&flood, start);
    for (int32_t next = 0; next < flood.queued; next++) {
        Cell cell = flood.queue[next];
        int32_t switched = -flood.channels[cell.y * level->width + cell.x];
        if (switched > 0 && !flood.open[switched]) open_channel(&flood, switched);
        for (int32_t i = 0; i < COUNT_OF(STEPS); i++)
            enter(&flood, (Cell){cell.x + STEPS[i].x, cell.y + STEPS[i].y});
    }
    free(flood.channels);
    free(flood.queue);
    return flood.reached;
}
