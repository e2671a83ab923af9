// Tile layers: decoding their data, and painting it into the level.
#include "shared/import/tiled/reader.h"

#include <math.h>
#include <sodium.h>
#include <string.h>
#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>

#include "shared/base/memory.h"

static const char SPACES[] = " \t\r\n";

static const char *past_spaces(const char *text) {
    while (*text == ' ' || *text == '\n' || *text == '\r' || *text == '\t') text++;
    return text;
}

static bool decode_csv(const char *text, uint32_t *gids, size_t count, Error *error) {
    size_t read = 0;
    for (text = past_spaces(text); *text != '\0'; read++) {
        const char *start = text;
        uint64_t gid = 0;
        while (*text >= '0' && *text <= '9' && gid <= UINT32_MAX) gid = gid * 10 + (uint64_t)(*text++ - '0');
        bool is_number = text > start && gid <= UINT32_MAX;
        if (*text == '.') text += 1 + strspn(text + 1, "0"); // as a script may write it
        text = past_spaces(text);
        if (!is_number || (*text != ',' && *text != '\0'))
            return error_set(error, "cell %zu is \"%.*s\", not a tile's number", read + 1,
                             int_min(16, (int32_t)strcspn(start, ",\n")), start);
        if (read < count) gids[read] = (uint32_t)gid;
        if (*text == ',') text = past_spaces(text + 1);
    }
    return read == count || error_set(error, "it has %zu cells where its size needs %zu", read, count);
}

// Each unpacks into a buffer of the size that the layer needs, so no more than that is ever unpacked.
static bool inflate_exactly(Bytes packed, uint8_t *out, size_t size) {
    z_stream stream = {.next_in = packed.data, .avail_in = (uInt)packed.size, .avail_out = (uInt)size};
    stream.next_out = out;
    if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) return false; // zlib or gzip
    bool exact = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return exact;
}

static bool unpack(Bytes packed, const char *compression, uint8_t *out, size_t size, Error *error) {
    bool exact;
    if (compression[0] == '\0') {
        exact = packed.size == size;
        if (exact) memcpy(out, packed.data, size);
    } else if (strcmp(compression, "zlib") == 0 || strcmp(compression, "gzip") == 0) {
        exact = inflate_exactly(packed, out, size);
    } else if (strcmp(compression, "zstd") == 0) {
        exact = ZSTD_decompress(out, size, packed.data, packed.size) == size;
    } else {
        return error_set(error, "its compression is \"%.20s\", not zlib, gzip or zstd", compression);
    }
    return exact ||
           error_set(error, "it does not unpack to the %zu cells that are its size and limit", size / 4);
}

static bool decode_base64(const char *text, const char *compression, uint32_t *gids, size_t count,
                          Error *error) {
    size_t length = strlen(text);
    // No packing makes data much larger, so longer text is not worth decoding.
    if (length > count * 8 + 4096)
        return error_set(error, "it has more than the %zu cells of its size", count);
    Bytes packed = {memory_alloc(length, 1), 0};
    uint8_t *bytes = (uint8_t *)gids;
    bool done = sodium_base642bin(packed.data, length, text, length, SPACES, &packed.size, NULL,
                                  sodium_base64_VARIANT_ORIGINAL) == 0
                    ? unpack(packed, compression, bytes, count * 4, error)
                    : error_set(error, "it is not base64");
    free(packed.data);
    for (size_t i = 0; done && i < count; i++, bytes += 4)
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
    return done;
}

static bool decode(const Block *block, const json_t *node, Error *error) {
    const char *encoding = node_text(block->layer.node, "encoding");
    size_t count = (size_t)block->width * (size_t)block->height;
    if (!json_is_string(json_object_get(node, "data"))) return error_set(error, "it is not a list of tiles");
    if (strcmp(encoding, "base64") == 0)
        return decode_base64(node_text(node, "data"), node_text(block->layer.node, "compression"),
                             block->gids, count, error);
    if (encoding[0] == '\0' || strcmp(encoding, "csv") == 0)
        return decode_csv(node_text(node, "data"), block->gids, count, error);
    return error_set(error, "its encoding is \"%.20s\", not csv or base64", encoding);
}

// In pixels, along the worse axis.
static double nudge_of(const Reader *reader, const TiledLayer *layer) {
    return fmax(fabs(reader_nudge(reader, layer->x)), fabs(reader_nudge(reader, layer->y)));
}

static bool bears_on_play(const Reader *reader, const TiledLayer *layer, uint32_t gid) {
    const Tile *tile = tileset_tile(gids_find(&reader->gids, gid), gid);
    if (layer->meaning.sheet == SHEET_TERRAIN) return true;
    return layer->meaning.sheet != MEANS_ART && tile != NULL && tile->class.meaning.sheet < SHEET_COUNT &&
           !meaning_is_scenery(tile->class.meaning);
}

static void gather_block(Reader *reader, const TiledLayer *layer, const json_t *node) {
    FilePlace place = reader_place(reader, layer, node);
    Block block = {.layer = *layer};
    block.corner.x =
        (int32_t)(reader_number(reader, &place, node, "x", 0) + round(layer->x / reader->tile_size));
    block.corner.y =
        (int32_t)(reader_number(reader, &place, node, "y", 0) + round(layer->y / reader->tile_size));
    block.width = int_max(0, (int32_t)reader_number(reader, &place, node, "width", 0));
    block.height = int_max(0, (int32_t)reader_number(reader, &place, node, "height", 0));
    if (!reader_spend_tiles(reader, &place, (int64_t)block.width * block.height)) return;
    block.gids = memory_alloc((size_t)block.width * (size_t)block.height, sizeof *block.gids);
    Error error;
    if (!decode(&block, node, &error)) {
        reader_problem(reader, &place, "the tile data is damaged: %s; save the map again from Tiled",
                       error.text);
        free(block.gids);
        return;
    }
    bool is_nudged = nudge_of(reader, layer) > 0;
    for (int32_t i = 0; i < block.width * block.height; i++) {
        if ((block.gids[i] & GID_MASK) == 0) continue;
        if (is_nudged && !block.nudged) block.nudged = bears_on_play(reader, layer, block.gids[i] & GID_MASK);
        reader->report->layers[layer->index].tiles++;
        reader_reach(reader, (Cell){block.corner.x + i % block.width, block.corner.y + i / block.width});
    }
    reader->nudged |= block.nudged;
    reader->blocks = memory_grow(reader->blocks, reader->block_count, sizeof block);
    reader->blocks[reader->block_count++] = block;
}

void tiles_gather(Reader *reader, const TiledLayer *layer) {
    reader->tile_layers[reader->tile_layer_count++] = *layer;
    const json_t *chunks = json_object_get(layer->node, "chunks");
    for (size_t i = 0; i < json_array_size(chunks) && !reader->gave_up; i++)
        gather_block(reader, layer, json_array_get(chunks, i));
    bool is_bare = reader->infinite && *past_spaces(node_text(layer->node, "data")) == '\0';
    if (chunks == NULL && !is_bare) gather_block(reader, layer, layer->node);
}

// The faults that are told once for a block, however many cells have them.
typedef struct {
    const Block *block;
    FilePlace place;
    bool told_art, told_stray, told_outside, told_nudge, told_flip, told_turn;
} Painting;

// The tile, with its faults told, if it has a part in the level.
static const Tile *tile_in_play(Reader *reader, Painting *painting, uint32_t gid, Cell cell) {
    const TilesetUse *use = gids_find(&reader->gids, gid);
    Tile *tile = tileset_tile(use, gid);
    if (painting->block->layer.meaning.sheet == MEANS_ART)
        return tile != NULL && meaning_is_scenery(tile->class.meaning) ? tile : NULL;
    if (tile == NULL && (use == NULL || (use->tileset != NULL && use->tileset->is_ours))) {
        if (!painting->told_stray)
            reader_problem(reader, &painting->place, "tile %u at %d, %d is in no tileset; erase it", gid,
                           cell.x, cell.y);
        painting->told_stray = true;
    } else if (tile == NULL && use->tileset != NULL && !painting->told_art) {
        FilePlace layer = reader_place(reader, &painting->block->layer, NULL);
        reader_note(reader, &layer,
                    "tiles without a class are left out; give them one, or name the layer \"solid\"");
        painting->told_art = true;
    }
    if (tile == NULL) return NULL;
    if (!tile->told && tile->class.meaning.sheet == MEANS_UNKNOWN)
        reader_unknown_class(reader, &painting->place, tile->class.class_name);
    if (!tile->told && tile->class.meaning.sheet == SHEET_OBJECTS) {
        tile->object = level_object((ObjectKind)tile->class.meaning.row, cell);
        properties_to_params(reader, &painting->place, tile->class.node, &tile->object);
    }
    tile->told = true;
    return tile->class.meaning.sheet < SHEET_COUNT ? tile : NULL;
}

static void tell_of_nudge(Reader *reader, Painting *painting) {
    const TiledLayer *layer = &painting->block->layer;
    FilePlace place = reader_place(reader, layer, NULL);
    painting->told_nudge = true;
    if (nudge_of(reader, layer) * 2 == reader->tile_size && painting->block->nudged)
        reader_problem(
            reader, &place,
            "its tiles lie halfway between the map's cells; set its offset, and its groups', to 0");
    else if (nudge_of(reader, layer) > 0)
        reader_note(reader, &place, "its offset of %g, %g pixels is rounded to whole tiles", layer->x,
                    layer->y);
}

static void put_tile(Reader *reader, Painting *painting, const Tile *tile, Cell cell) {
    if (!level_contains(reader->report->level, cell)) {
        if (!painting->told_outside)
            reader_problem(reader, &painting->place,
                           "its tiles lie outside the map; set the layer's offset, and its groups', to 0");
        painting->told_outside = true;
    } else if (tile->class.meaning.sheet == SHEET_OBJECTS) {
        LevelObject object = tile->object;
        object.cell = cell;
        reader->gave_up = !report_add_object(reader->report, object, &painting->place);
    } else {
        reader_paint(reader, tile->class.meaning, cell);
    }
}

static void tell_of_flip(Reader *reader, Painting *painting, const Tile *tile, Cell cell) {
    if (!painting->told_flip) remarks_add(&reader->report->extras, NO_CELL, "flipped tiles");
    painting->told_flip = true;
    Meaning meaning = tile->class.meaning;
    if (painting->told_turn || meaning.sheet != SHEET_TERRAIN) return;
    if (terrain_rise_px((Terrain)meaning.row) != 0) {
        reader_problem(reader, &painting->place,
                       "the slope at %d, %d is flipped or turned; paint the slope that has that shape",
                       cell.x, cell.y);
        painting->told_turn = true;
    }
    if (meaning.row != TERRAIN_BELT_LEFT && meaning.row != TERRAIN_BELT_RIGHT) return;
    reader_note(reader, &painting->place,
                "flipping the belt at %d, %d does not turn it round; paint the other belt for that", cell.x,
                cell.y);
    painting->told_turn = true;
}

void tiles_put(Reader *reader, Block *block) {
    block->first_object = reader->report->level->object_count;
    Painting painting = {.block = block, .place = reader_place(reader, &block->layer, block->layer.node)};
    const Tile whole_layer = {.class.meaning = block->layer.meaning}, *tile = &whole_layer;
    uint32_t last_gid = 0;
    for (int32_t i = 0; i < block->width * block->height && !reader->gave_up; i++) {
        uint32_t gid = block->gids[i] & GID_MASK;
        if (gid == 0) continue;
        Cell cell = {block->corner.x + i % block->width - reader->origin.x,
                     block->corner.y + i / block->width - reader->origin.y};
        if (block->layer.meaning.sheet != SHEET_TERRAIN && gid != last_gid)
            tile = tile_in_play(reader, &painting, gid, cell);
        last_gid = gid;
        if (tile == NULL) continue;
        if (gid != block->gids[i]) tell_of_flip(reader, &painting, tile, cell);
        if (!painting.told_nudge) tell_of_nudge(reader, &painting);
        put_tile(reader, &painting, tile, cell);
    }
    block->object_count = reader->report->level->object_count - block->first_object;
}
