#include "shared/level/pack.h"

#include <string.h>
#include <zstd.h>

#include "shared/base/memory.h"
#include "shared/level/scenery.h"

enum { UNPACKED_MAX_BYTES = 3 * LEVEL_MAX_CELLS + (1 << 20), COMPRESSION_LEVEL = 9, MAX_OBJECTS = 8192 };

// The format's own numbers. Parameters past the first few each follow an escape, in place of the path's
// length.
enum { FIRST_PARAMS = 4, FURTHER_PARAM = 255, PACKED_AIMS = 2, PACKED_MEDALS = 3 };

static int32_t stored_param(const LevelObject *object, int32_t param) {
    return object->params[param] - level_param_origin(object->kind, param);
}

static void get_param(BitReader *reader, LevelObject *object, int32_t param) {
    object->params[param] =
        (int32_t)((uint32_t)bits_get_signed(reader) + (uint32_t)level_param_origin(object->kind, param));
}

static void put_object(BitWriter *writer, const LevelObject *object) {
    bits_put_number(writer, (uint32_t)object->kind);
    bits_put_number(writer, (uint32_t)object->cell.x);
    bits_put_number(writer, (uint32_t)object->cell.y);
    for (int32_t i = 0; i < FIRST_PARAMS; i++) bits_put_signed(writer, stored_param(object, i));
    for (int32_t i = FIRST_PARAMS; i < OBJECT_MAX_PARAMS; i++) {
        if (stored_param(object, i) == 0) continue;
        bits_put_number(writer, FURTHER_PARAM);
        bits_put_number(writer, (uint32_t)i);
        bits_put_signed(writer, stored_param(object, i));
    }
    bits_put_number(writer, (uint32_t)object->path_count);
    for (int32_t i = 0; i < object->path_count; i++) {
        bits_put_number(writer, (uint32_t)(object->cell.x + object->path[i].x));
        bits_put_number(writer, (uint32_t)(object->cell.y + object->path[i].y));
    }
}

static LevelObject get_object(BitReader *reader) {
    LevelObject object = level_object((ObjectKind)bits_get_up_to(reader, object_kinds() - 1), (Cell){0, 0});
    object.cell.x = bits_get_up_to(reader, LEVEL_MAX_SIDE);
    object.cell.y = bits_get_up_to(reader, LEVEL_MAX_SIDE);
    for (int32_t i = 0; i < FIRST_PARAMS; i++) get_param(reader, &object, i);
    while ((object.path_count = bits_get_up_to(reader, FURTHER_PARAM)) == FURTHER_PARAM)
        get_param(reader, &object, bits_get_up_to(reader, OBJECT_MAX_PARAMS - 1));
    if (object.path_count > OBJECT_MAX_PATH) reader->failed = true;
    if (reader->failed) return object;
    for (int32_t i = 0; i < object.path_count; i++) {
        object.path[i].x = bits_get_up_to(reader, LEVEL_MAX_SIDE) - object.cell.x;
        object.path[i].y = bits_get_up_to(reader, LEVEL_MAX_SIDE) - object.cell.y;
    }
    return object;
}

static void put_map(BitWriter *writer, const Level *level) {
    size_t cells = (size_t)level->width * (size_t)level->height;
    bits_put_number(writer, (uint32_t)level->mode);
    bits_put_number(writer, (uint32_t)level->width);
    bits_put_number(writer, (uint32_t)level->height);
    bits_put_text(writer, level->look.title);
    bits_put_number(writer, (uint32_t)level->look.theme);
    for (int32_t aim = 0; aim < PACKED_AIMS; aim++)
        for (int32_t medal = 0; medal < PACKED_MEDALS; medal++)
            bits_put_number(writer, (uint32_t)level->look.medals[aim][MEDAL_GOLD + medal]);
    bits_put_bytes(writer, level->terrain, cells);
    bits_put_bytes(writer, level->look.materials, cells);
    bits_put_bytes(writer, level->look.props, cells);
    bits_put_number(writer, (uint32_t)level->object_count);
    for (int32_t i = 0; i < level->object_count; i++) put_object(writer, &level->objects[i]);
}

static void get_cells(BitReader *reader, uint8_t *cells, size_t count, uint8_t limit) {
    const uint8_t *bytes = bits_get_bytes(reader, count);
    if (bytes == NULL) return;
    uint8_t highest = 0;
    for (size_t i = 0; i < count; i++) highest = bytes[i] > highest ? bytes[i] : highest;
    reader->failed = highest >= limit;
    memcpy(cells, bytes, count);
}

static Level *get_map(BitReader *reader, bool is_room, Error *error) {
    Mode mode = bits_get_up_to(reader, MODE_LIMIT - 1);
    int32_t width = bits_get_up_to(reader, LEVEL_MAX_SIDE);
    int32_t height = bits_get_up_to(reader, LEVEL_MAX_SIDE);
    if (MODES[mode] == NULL || MODES[mode]->level_mode != mode) return NULL;
    Cell room = MODES[mode]->game->room_size;
    if (is_room && MODES[mode]->floors == NULL && (width != room.x || height != room.y)) return NULL;
    Level *level = level_create(mode, width, height, error);
    if (level == NULL) return NULL;
    bits_get_text(reader, level->look.title, sizeof level->look.title);
    level->look.theme = bits_get_up_to(reader, THEME_COUNT - 1);
    for (int32_t aim = 0; aim < PACKED_AIMS; aim++)
        for (int32_t medal = 0; medal < PACKED_MEDALS; medal++)
            level->look.medals[aim][MEDAL_GOLD + medal] = bits_get_up_to(reader, INT32_MAX);
    size_t cells = (size_t)width * (size_t)height;
    get_cells(reader, level->terrain, cells, TERRAIN_COUNT);
    get_cells(reader, level->look.materials, cells, MATERIAL_COUNT);
    get_cells(reader, level->look.props, cells, PROP_COUNT);
    for (int32_t left = bits_get_up_to(reader, MAX_OBJECTS); left > 0 && !reader->failed; left--)
        level_add(level, get_object(reader));
    if (!reader->failed && level_seal(level, error)) return level;
    level_free(level);
    return NULL;
}

// It follows the last map, and only where there is one.
static void put_author_time(BitWriter *writer, const Level *level) {
    int32_t ticks = level->look.medals[AIM_TIME][MEDAL_AUTHOR];
    if (ticks > 0) bits_put(writer, (uint32_t)ticks, 31);
}

Bytes level_pack(const Level *level) {
    BitWriter writer = {0};
    bits_put_number(&writer, (uint32_t)level->room_count);
    if (level->room_count == 0) put_map(&writer, level);
    for (int32_t i = 0; i < level->room_count; i++) put_map(&writer, level->rooms[i]);
    put_author_time(&writer, level);
    Bytes plain = bits_written(&writer);
    size_t capacity = ZSTD_compressBound(plain.size);
    uint8_t *packed = memory_alloc(capacity + 1, 1);
    packed[0] = LEVEL_PACK_FORMAT;
    size_t size = 1 + ZSTD_compress(packed + 1, capacity, plain.data, plain.size, COMPRESSION_LEVEL);
    free(plain.data);
    return (Bytes){memory_resize(packed, size, 1), size};
}

static Level *get_level(BitReader *reader, Error *error) {
    int32_t count = bits_get_up_to(reader, LEVEL_MAX_ROOMS), read = 0;
    if (count == 0) return get_map(reader, false, error);
    Level *rooms[LEVEL_MAX_ROOMS];
    while (read < count && (rooms[read] = get_map(reader, true, error)) != NULL) read++;
    bool alike = read == count;
    for (int32_t i = 1; alike && i < count; i++) alike = rooms[i]->mode == rooms[0]->mode;
    if (alike) return level_from_rooms(rooms, count);
    while (read > 0) level_free(rooms[--read]);
    return NULL;
}

Level *level_unpack(const uint8_t *data, size_t size, Error *error) {
    if (size > 0 && data[0] > LEVEL_PACK_FORMAT) {
        error_set(error, "the level comes from a newer version of Undercrust; update this one");
        return NULL;
    }
    error_set(error, "the level is damaged");
    if (size < 2 || size > LEVEL_PACK_MAX_BYTES) return NULL;
    unsigned long long plain_size = ZSTD_getFrameContentSize(data + 1, size - 1);
    if (plain_size > UNPACKED_MAX_BYTES) return NULL;
    uint8_t *plain = memory_alloc((size_t)plain_size + 1, 1);
    Level *level = NULL;
    if (ZSTD_decompress(plain, (size_t)plain_size, data + 1, size - 1) == plain_size) {
        BitReader reader = bits_reader(plain, (size_t)plain_size);
        level = get_level(&reader, error);
        if (level != NULL && !bits_finished(&reader))
            level->look.medals[AIM_TIME][MEDAL_AUTHOR] = (int32_t)bits_get(&reader, 31);
    }
    free(plain);
    return level;
}

Level *level_copy(const Level *level) {
    Bytes packed = level_pack(level);
    Error error;
    Level *copy = level_unpack(packed.data, packed.size, &error);
    free(packed.data);
    return copy;
}
