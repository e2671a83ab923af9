#include "shared/level/build.h"

#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/level/scenery.h"
#include "shared/sim/fields.h"

static const Field CELL[] = {FIELD_ANY(0, Cell, x), FIELD_ANY(1, Cell, y)};
static const FieldTable CELL_FIELDS = FIELD_TABLE(Cell, CELL, 2);

static const Field OBJECT[] = {
    FIELD_ANY(0, LevelObject, kind),
    FIELD_STRUCT(1, LevelObject, cell, CELL_FIELDS),
    FIELD_ANY(3, LevelObject, params),
    FIELD_ANY(7, LevelObject, path_count),
    FIELD_STRUCT(8, LevelObject, path, CELL_FIELDS),
};
static const FieldTable OBJECT_FIELDS = FIELD_TABLE(LevelObject, OBJECT, 24);

static size_t cell_count(const Level *level) {
    return (size_t)level->width * (size_t)level->height;
}

Level *level_create(Mode mode, int32_t width, int32_t height, Error *error) {
    if (width < 1 || height < 1 || width > LEVEL_MAX_SIDE || height > LEVEL_MAX_SIDE ||
        width * height > LEVEL_MAX_CELLS) {
        error_set(error, "the level is %d by %d tiles; it may have 1 to %d a side and %d cells in all", width,
                  height, LEVEL_MAX_SIDE, LEVEL_MAX_CELLS);
        return NULL;
    }
    Level *level = memory_alloc(1, sizeof *level);
    *level =
        (Level){.mode = mode, .width = width, .height = height, .look.theme = (int32_t)theme_usual(mode)};
    level->objects = memory_alloc(1, sizeof(LevelObject)); // never NULL, so that its end can be reckoned
    level->terrain = memory_alloc(cell_count(level), 1);
    level->look.materials = memory_alloc(cell_count(level), 1);
    level->look.props = memory_alloc(cell_count(level), 1);
    return level;
}

void level_free(Level *level) {
    if (level == NULL) return;
    for (int32_t i = 0; i < level->room_count; i++) level_free(level->rooms[i]);
    free(level->rooms);
    free(level->terrain);
    free(level->objects);
    free(level->look.materials);
    free(level->look.props);
    free(level->fixture_at);
    free(level->walkable.words);
    free(level);
}

Level *level_clone(const Level *level) {
    Level *copy = memory_alloc(1, sizeof *copy);
    *copy = (Level){.mode = level->mode, .width = level->width, .height = level->height, .look = level->look};
    copy->objects = memory_alloc(1, sizeof(LevelObject));
    copy->terrain = memory_copy(level->terrain, cell_count(level));
    copy->look.materials = memory_copy(level->look.materials, cell_count(level));
    copy->look.props = memory_copy(level->look.props, cell_count(level));
    for (int32_t i = 0; i < level->object_count; i++) level_add(copy, level->objects[i]);
    return copy;
}

LevelObject level_object(ObjectKind kind, Cell cell) {
    LevelObject object = {.kind = (int32_t)kind, .cell = cell};
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) object.params[i] = object_class(kind)->params[i].usual;
    return object;
}

int32_t level_param_origin(int32_t kind, int32_t param) {
    return param < object_class(kind)->plain_params ? 0 : object_class(kind)->params[param].usual;
}

void level_add(Level *level, LevelObject object) {
    level->objects = memory_grow(level->objects, level->object_count, sizeof object);
    level->objects[level->object_count++] = object;
}

int32_t level_count(const Level *level, ObjectKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < level->object_count; i++) count += level->objects[i].kind == (int32_t)kind;
    return count;
}

int32_t level_role_limit(Role role) {
    static const int32_t LIMITS[ROLE_COUNT] = {LEVEL_MAX_MARKERS, LEVEL_MAX_PICKUPS, LEVEL_MAX_BARRIERS,
                                               LEVEL_MAX_ENEMIES, LEVEL_MAX_PLATFORMS};
    return LIMITS[role];
}

static bool is_safe_param(const LevelObject *object, int32_t index) {
    const ParamClass *param = &object_class(object->kind)->params[index];
    int32_t value = object->params[index];
    if (param->words != NULL) return value >= param->min && value <= param->max;
    bool channel = (object->kind == OBJECT_SWITCH && index == SWITCH_CHANNEL) ||
                   (object->kind == OBJECT_DOOR && index == DOOR_CHANNEL);
    return value >= int_min(param->min, 0) && value <= (channel ? CHANNEL_MAX : PARAM_MAX);
}

static bool check_object(const Level *level, const LevelObject *object, Error *error) {
    const ObjectClass *class = object_class(object->kind);
    Cell at = object->cell;
    if (MODES[level->mode]->game->objects[object->kind] == NULL)
        return error_set(error, "the %s at %d, %d has no place in a %s level", class->name, at.x, at.y,
                         MODES[level->mode]->name);
    if (!level_contains(level, at))
        return error_set(error, "the %s at %d, %d is outside the level", class->name, at.x, at.y);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++)
        if (!is_safe_param(object, i))
            return error_set(error, "the %s at %d, %d has a parameter out of range", class->name, at.x, at.y);
    for (int32_t i = 0; i < object->path_count; i++)
        if (!class->has_path ||
            !level_contains(level, (Cell){at.x + object->path[i].x, at.y + object->path[i].y}))
            return error_set(error, "the %s at %d, %d cannot follow its path", class->name, at.x, at.y);
    return true;
}

static int32_t compare_cells(Cell a, Cell b) {
    return a.x != b.x ? a.x - b.x : a.y - b.y;
}

// The order decides each object's index in a world, so it never changes.
static int compare_objects(const void *left, const void *right) {
    const LevelObject *a = left, *b = right;
    int32_t order = (int32_t)object_class(a->kind)->role - (int32_t)object_class(b->kind)->role;
    if (order == 0) order = a->kind - b->kind;
    if (order == 0) order = compare_cells(a->cell, b->cell);
    for (int32_t i = 0; order == 0 && i < OBJECT_MAX_PARAMS; i++) order = a->params[i] - b->params[i];
    if (order == 0) order = a->path_count - b->path_count;
    for (int32_t i = 0; order == 0 && i < a->path_count; i++) order = compare_cells(a->path[i], b->path[i]);
    return order;
}

static bool sort_objects(Level *level, Error *error) {
    static const char *const ROLE_NAMES[ROLE_COUNT] = {"markers", "pickups", "barriers", "enemies",
                                                       "platforms"};
    int32_t counts[ROLE_COUNT] = {0};
    for (int32_t i = 0; i < level->object_count; i++) {
        LevelObject *object = &level->objects[i];
        if (!check_object(level, object, error)) return false;
        for (int32_t unused = object->path_count; unused < OBJECT_MAX_PATH; unused++)
            object->path[unused] = (Cell){0, 0};
        counts[object_class(object->kind)->role]++;
    }
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (counts[role] > level_role_limit(role))
            return error_set(error, "the level has %d %s, over the limit of %d", counts[role],
                             ROLE_NAMES[role], level_role_limit(role));
    qsort(level->objects, (size_t)level->object_count, sizeof(LevelObject), compare_objects);
    level->markers = (ObjectList){level->objects, counts[ROLE_MARKER]};
    level->pickups = (ObjectList){level->markers.items + level->markers.count, counts[ROLE_PICKUP]};
    level->barriers = (ObjectList){level->pickups.items + level->pickups.count, counts[ROLE_BARRIER]};
    level->actors = (ObjectList){level->barriers.items + level->barriers.count,
                                 counts[ROLE_ENEMY] + counts[ROLE_PLATFORM]};
    return true;
}

static void index_fixtures(Level *level) {
    free(level->fixture_at);
    level->fixture_at = memory_alloc(cell_count(level), sizeof *level->fixture_at);
    for (int32_t i = 0; i < level->object_count - level->actors.count; i++) {
        const LevelObject *object = &level->objects[i];
        if (object->kind == OBJECT_START)
            level->start = object->cell;
        else if (!object_class(object->kind)->unplaced)
            level->fixture_at[object->cell.y * level->width + object->cell.x] = (uint16_t)(i + 1);
    }
}

static void map_ways(Level *level) {
    free(level->walkable.words);
    level->walkable = path_grid_make(level->width, level->height,
                                     memory_alloc(path_grid_size(level->width, level->height), 1));
    bool open[TERRAIN_COUNT];
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++) open[terrain] = !TERRAINS[terrain].solid;
    open[TERRAIN_WATER] = MODES[level->mode]->view != VIEW_TOP;
    for (int32_t y = 0, width = level->width; y < level->height; y++) {
        const uint8_t *row = level->terrain + (size_t)y * (size_t)width;
        for (int32_t x = 0; x < width; x++) {
            int32_t first = x;
            while (x < width && open[row[x]]) x++;
            if (x > first) path_grid_open_run(&level->walkable, (Cell){first, y}, x - first);
        }
    }
    for (int32_t i = 0; i < level->barriers.count; i++)
        path_grid_set(&level->walkable, level->barriers.items[i].cell, false);
}

static void note_terrains(Level *level) {
    level->sloped = false;
    for (Terrain terrain = 0; terrain < TERRAIN_COUNT; terrain++)
        level->sloped |=
            terrain_rise_px(terrain) != 0 && memchr(level->terrain, (int)terrain, cell_count(level)) != NULL;
    level->crumbly = memchr(level->terrain, TERRAIN_CRUMBLE, cell_count(level)) != NULL;
}

bool level_seal(Level *level, Error *error) {
    if (!sort_objects(level, error)) return false;
    index_fixtures(level);
    map_ways(level);
    note_terrains(level);
    uint64_t hash = hash_add(hash_add(0, (uint64_t)level->mode), (uint64_t)level->width);
    hash = hash_bytes(hash, level->terrain, cell_count(level));
    for (int32_t i = 0; i < level->object_count; i++) {
        LevelObject stored = level->objects[i];
        for (int32_t param = 0; param < OBJECT_MAX_PARAMS; param++)
            stored.params[param] -= level_param_origin(stored.kind, param);
        hash = fields_hash(hash, &OBJECT_FIELDS, &stored);
    }
    level->hash = hash;
    return true;
}

static int compare_rooms(const void *left, const void *right) {
    const Level *const *a = left, *const *b = right;
    return ((*a)->hash > (*b)->hash) - ((*a)->hash < (*b)->hash);
}

Level *level_from_rooms(Level *const *rooms, int32_t count) {
    Error error;
    Level *set = level_create(rooms[0]->mode, 1, 1, &error);
    level_seal(set, &error);
    TEXT_COPY(set->look.title, MODES[rooms[0]->mode]->title);
    set->rooms = memory_copy(rooms, (size_t)count * sizeof(Level *));
    set->room_count = count;
    qsort(set->rooms, (size_t)count, sizeof(Level *), compare_rooms);
    for (int32_t i = 0; i < count; i++) set->hash = hash_add(set->hash, set->rooms[i]->hash);
    return set;
}

Level *level_dealt(const Level *level, uint32_t seed) {
    const Floors *floors = MODES[level->mode]->floors;
    if (floors == NULL || level->room_count == 0) return NULL;
    Level *set = level_clone(level);
    level_seal(set, &(Error){0});
    set->hash = level->hash;
    set->rooms = memory_alloc((size_t)floors->count, sizeof(Level *));
    for (; set->room_count < floors->count; set->room_count++) {
        set->rooms[set->room_count] = floors->make(level, seed, 1 + set->room_count);
        if (set->rooms[set->room_count] != NULL) continue;
        level_free(set);
        return NULL;
    }
    return set;
}

static Cell nearest_room(const Level *level, Cell wanted) {
    Cell best = level->start;
    int64_t best_distance = INT64_MAX;
    for (int32_t y = 0; y < level->height; y++)
        for (int32_t x = 0; x < level->width; x++) {
            int64_t dx = x - wanted.x, dy = y - wanted.y, distance = dx * dx + dy * dy;
            Terrain terrain = level_terrain(level, x, y);
            if (distance < best_distance && (terrain == TERRAIN_EMPTY || terrain == TERRAIN_LADDER)) {
                best = (Cell){x, y};
                best_distance = distance;
            }
        }
    return best;
}

Level *level_started_at(const Level *level, Cell cell) {
    Level *copy = level_clone(level);
    cell = nearest_room(level, cell);
    for (int32_t i = 0; i < copy->object_count; i++)
        if (copy->objects[i].kind == OBJECT_START) copy->objects[i].cell = cell;
    if (level_count(copy, OBJECT_START) == 0) level_add(copy, level_object(OBJECT_START, cell));
    Error error;
    if (level_seal(copy, &error)) return copy;
    level_free(copy);
    return NULL;
}
