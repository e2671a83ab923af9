// Whether a raid can end.
#include "shared/base/memory.h"
#include "shared/games/ruins/descent_parts.h"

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

// A byte for each cell: 1 where a raider can walk to, opening doors and breaking walls. The caller frees
// them.
static uint8_t *level_reach(const Level *level, Cell start) {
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

static void check_reach(const Check *check) {
    const Level *level = check->level;
    const LevelObject *end = level->objects + level->object_count, *start = level->objects;
    while (start->kind != OBJECT_START) start++;
    uint8_t *reached = level_reach(level, start->cell);
    int32_t crystals = 0;
    for (const LevelObject *object = level->objects; object < end; object++)
        crystals += object->kind == OBJECT_CRYSTAL && reached[object->cell.y * level->width + object->cell.x];
    for (const LevelObject *object = level->objects; object < end; object++) {
        if (object->kind != OBJECT_CHEST && object->kind != OBJECT_STAIRS) continue;
        if (!reached[object->cell.y * level->width + object->cell.x])
            check_blame(check, object,
                        "cannot be reached from the start; open a way, or free the switch of its door");
        else if (object->params[CHEST_CRYSTALS] > crystals)
            check_blame(check, object, "takes %d crystals and only %d can be reached; open a way to more",
                        object->params[CHEST_CRYSTALS], crystals);
    }
    free(reached);
}

void check_raid(const Check *check) {
    const Level *level = check->level;
    int32_t crystals = check->counts[OBJECT_CRYSTAL];
    if (level->mode == MODE_DESCENT)
        check_require(check, OBJECT_STAIRS, "where the floor ends");
    else if (!ruins_is_arena(level))
        check_require(check, OBJECT_CHEST, "where the raid ends, or a boss to make it an arena");
    for (const LevelObject *chest = level->objects; chest < level->objects + level->object_count; chest++)
        if (chest->kind == OBJECT_CHEST && chest->params[CHEST_CRYSTALS] > crystals)
            check_blame(check, chest,
                        "takes %d crystals and the level has %d; add more, or lower its \"crystals\"",
                        chest->params[CHEST_CRYSTALS], crystals);
    if (check->problems->count == 0) check_reach(check);
}
