// Tile layers: a cell that has changed is emptied on the layers that gave it its old meaning, and filled on
// the one that suits its new meaning best. A layer that has not changed keeps its text.
#include "shared/import/tiled/writer.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/os_path.h"

enum { MAX_ROWS = 64, CHUNK_SIDE = 16 };

_Static_assert((int)TERRAIN_COUNT <= MAX_ROWS && (int)MATERIAL_COUNT <= MAX_ROWS &&
                   (int)PROP_COUNT <= MAX_ROWS,
               "every row has a tally");

// Of the tiles on a layer that have one meaning. `gid` is the commonest, if it is over half of them.
typedef struct {
    int32_t count, lead;
    uint32_t gid;
} Tally;

// A layer's tiles as they are to be.
typedef struct {
    TiledLayer layer; // a new one has no node
    const char *name;
    bool is_chunked, has_changed;
    Cell corner, size;
    uint32_t *gids;
    Tally tallies[SHEET_OBJECTS][MAX_ROWS];
    int32_t counts[SHEET_OBJECTS];
} Grid;

typedef struct {
    Writer *writer;
    Grid *grids; // the map's, and then up to one new one for each sheet
    int32_t count;
    uint32_t added[SHEET_OBJECTS]; // the first gid of the game's tileset, once it has been added to the map
} Grids;

// NULL outside it.
static uint32_t *gid_at(const Grid *grid, Cell cell) {
    cell = cell_minus(cell, grid->corner);
    bool is_inside = cell.x >= 0 && cell.y >= 0 && cell.x < grid->size.x && cell.y < grid->size.y;
    return is_inside ? &grid->gids[cell.y * grid->size.x + cell.x] : NULL;
}

static Meaning meaning_on(const Writer *writer, const Grid *grid, uint32_t gid) {
    static const Meaning NOTHING = {MEANS_NOTHING, 0};
    gid &= GID_MASK;
    if (gid == 0) return NOTHING;
    if (grid->layer.meaning.sheet == SHEET_TERRAIN) return grid->layer.meaning;
    const Tile *tile = tileset_tile(gids_find(&writer->reader->gids, gid), gid);
    if (tile == NULL || (grid->layer.meaning.sheet == MEANS_ART && !meaning_is_scenery(tile->class.meaning)))
        return NOTHING;
    return tile->class.meaning;
}

static void take_tile(Writer *writer, Grid *grid, uint32_t gid, Cell cell) {
    Meaning meaning = meaning_on(writer, grid, gid);
    uint32_t *place = gid_at(grid, cell), plain = gid & GID_MASK;
    if (plain > writer->last_gid) writer->last_gid = plain;
    if (place != NULL) *place = gid;
    grid->has_changed |= place == NULL;
    if (place == NULL && plain != 0 && meaning.sheet >= SHEET_COUNT)
        error_set(&writer->loss,
                  "the smaller size cuts off art on the layer \"%.40s\", which the editor does not show",
                  grid->name);
    if (meaning.sheet >= SHEET_OBJECTS) return;
    Tally *tally = &grid->tallies[meaning.sheet][meaning.row];
    if (tally->lead == 0) tally->gid = plain;
    tally->lead += tally->gid == plain ? 1 : -1;
    tally->count++;
    grid->counts[meaning.sheet]++;
}

static Cell offset_of(const Writer *writer, const Grid *grid) {
    double size = writer->reader->tile_size;
    return (Cell){(int32_t)round(grid->layer.x / size), (int32_t)round(grid->layer.y / size)};
}

// A finite layer grows as the map does. Chunks lie anywhere in the level.
static void frame_grid(const Writer *writer, Grid *grid) {
    const Reader *reader = writer->reader;
    const Level *level = writer->level;
    grid->is_chunked = reader->infinite || json_object_get(grid->layer.node, "chunks") != NULL;
    grid->has_changed =
        writer->move.x != 0 || writer->move.y != 0 || (writer->is_resized && !grid->is_chunked);
    grid->size = (Cell){level->width, level->height};
    for (int32_t i = 0; i < reader->block_count && !grid->is_chunked; i++) {
        const Block *block = &reader->blocks[i];
        if (block->layer.node != grid->layer.node) continue;
        grid->corner = block->corner;
        grid->size = (Cell){int_max(1, block->width + level->width - writer->old->width),
                            int_max(1, block->height + level->height - writer->old->height)};
    }
}

static void fill_grid(Writer *writer, Grid *grid) {
    const Reader *reader = writer->reader;
    grid->gids = memory_alloc((size_t)grid->size.x * (size_t)grid->size.y, sizeof *grid->gids);
    for (int32_t k = 0; k < reader->block_count; k++) {
        const Block *block = &reader->blocks[k];
        if (block->layer.node != grid->layer.node) continue;
        Cell corner = writer_cell(writer, block->corner);
        for (int32_t i = 0; i < block->width * block->height; i++)
            if (block->gids[i] != 0)
                take_tile(writer, grid, block->gids[i],
                          cell_plus(corner, (Cell){i % block->width, i / block->width}));
    }
}

// An object that was painted as a tile stays one if it has only moved, and its new cell is free.
static void move_painted_objects(Writer *writer, Grid *grid) {
    const Reader *reader = writer->reader;
    uint32_t *lifted = memory_alloc((size_t)writer->old->object_count, sizeof *lifted);
    for (int32_t k = 0; k < reader->block_count; k++) {
        const Block *block = &reader->blocks[k];
        for (int32_t n = 0; n < block->object_count && block->layer.node == grid->layer.node; n++) {
            int32_t i = block->first_object + n, heir = writer->heirs[i];
            Cell cell = cell_plus(writer->old->objects[i].cell, writer->def->shift);
            const LevelObject *now = heir >= 0 ? &writer->level->objects[heir] : NULL;
            bool is_alike = now != NULL && objects_are_alike(&writer->old->objects[i], now);
            uint32_t *place = gid_at(grid, cell);
            if (place == NULL) continue;
            if (is_alike) lifted[i] = *place;
            *place = 0;
            grid->has_changed |= !is_alike || !cell_is(now->cell, cell);
        }
    }
    for (int32_t i = 0; i < writer->old->object_count; i++) {
        uint32_t *place = lifted[i] != 0 ? gid_at(grid, writer->level->objects[writer->heirs[i]].cell) : NULL;
        if (place == NULL || *place != 0) continue;
        *place = lifted[i];
        writer->written[writer->heirs[i]] = true;
    }
    free(lifted);
}

// The game's own tileset goes after the map's, with numbers that nothing has.
static uint32_t add_tileset(Writer *writer, SheetKind sheet) {
    const Reader *reader = writer->reader;
    for (const TilesetUse *use = reader->gids.uses; use < reader->gids.uses + reader->gids.count; use++) {
        uint32_t last = use->first_gid + (uint32_t)int_max(1, use->tileset->id_count) - 1;
        if (last > writer->last_gid) writer->last_gid = last;
    }
    uint32_t first = writer->last_gid + 1;
    writer->last_gid += MAX_ROWS;
    Path folder = os_path_between(path_parent(writer->def->path).text, os_shipped_path("assets/tiled").text);
    Printed tag;
    fprintf(printed_open(&tag), "<tileset firstgid=\"%u\" source=\"", first);
    xml_put_escaped(tag.out, folder.text);
    fprintf(tag.out, "%sundercrust-%s.tsx\"/>", folder.text[0] != '\0' ? "/" : "", SHEETS[sheet].name);
    const json_t *first_layer = json_array_get(json_object_get(reader->map, "layers"), 0);
    if (first_layer != NULL)
        patch_before(&writer->patch, node_span(first_layer, "@"), printed_close(&tag));
    else
        patch_append(&writer->patch, node_span(reader->map, "@"), printed_close(&tag));
    free(tag.text);
    return first;
}

static uint32_t gid_for(Grids *all, Grid *grid, Meaning meaning) {
    Tally *tally = &grid->tallies[meaning.sheet][meaning.row];
    if (tally->gid == 0) tally->gid = writer_find_gid(all->writer, meaning);
    if (tally->gid != 0) return tally->gid;
    if (all->added[meaning.sheet] == 0) all->added[meaning.sheet] = add_tileset(all->writer, meaning.sheet);
    return tally->gid = all->added[meaning.sheet] + (uint32_t)(meaning.row - SHEETS[meaning.sheet].first_row);
}

// How well a layer suits a tile; 0 if not at all. Best is the one that the cell was on, then the one with the
// most of its like, one named for it, and the one with the most of its sheet.
static int64_t fitness(const Grid *grid, Meaning meaning, bool had_cell) {
    Meaning own = grid->layer.meaning;
    if (own.sheet == SHEET_TERRAIN ? meaning.sheet != own.sheet || meaning.row != own.row
                                   : own.sheet == MEANS_ART && !meaning_is_scenery(meaning))
        return 0;
    bool is_named = own.sheet == SHEET_TERRAIN || strcmp(grid->name, SHEETS[meaning.sheet].name) == 0;
    return (int64_t)had_cell << 56 | (int64_t)grid->tallies[meaning.sheet][meaning.row].count << 28 |
           (int64_t)is_named << 27 | grid->counts[meaning.sheet];
}

static Grid *add_grid(Grids *all, SheetKind sheet) {
    Grid *grid = &all->grids[all->count++];
    grid->layer.meaning.sheet = MEANS_NOTHING;
    grid->name = SHEETS[sheet].name;
    frame_grid(all->writer, grid);
    fill_grid(all->writer, grid);
    return grid;
}

static int32_t row_at(const Grids *all, SheetKind sheet, Cell cell) {
    for (int32_t i = all->count - 1; i >= 0; i--) {
        const uint32_t *place = gid_at(&all->grids[i], cell);
        if (place == NULL || *place == 0) continue;
        Meaning meaning = meaning_on(all->writer, &all->grids[i], *place);
        if (meaning.sheet == sheet) return meaning.row;
    }
    return 0;
}

static void repaint(Grids *all, Meaning meaning, Cell cell) {
    Grid *best = NULL;
    int64_t best_fitness = 0;
    for (Grid *grid = all->grids; grid < all->grids + all->count; grid++) {
        uint32_t *place = gid_at(grid, cell);
        if (place == NULL) continue;
        bool had_cell = meaning_on(all->writer, grid, *place).sheet == meaning.sheet;
        if (had_cell) *place = 0;
        grid->has_changed |= had_cell;
        int64_t fit = *place == 0 ? fitness(grid, meaning, had_cell) : 0;
        if (fit <= best_fitness) continue;
        best = grid;
        best_fitness = fit;
    }
    if (meaning.row == 0) return;
    if (best == NULL) best = add_grid(all, meaning.sheet);
    *gid_at(best, cell) = gid_for(all, best, meaning);
    best->has_changed = true;
}

static void put_chunks(FILE *out, const Writer *writer, const Grid *grid) {
    Cell start = cell_minus(writer->origin, offset_of(writer, grid)), end = cell_plus(start, grid->size);
    for (int32_t y = int_floor_div(start.y, CHUNK_SIDE) * CHUNK_SIDE; y < end.y; y += CHUNK_SIDE)
        for (int32_t x = int_floor_div(start.x, CHUNK_SIDE) * CHUNK_SIDE; x < end.x; x += CHUNK_SIDE) {
            uint32_t gids[CHUNK_SIDE * CHUNK_SIDE], any = 0;
            for (int32_t i = 0; i < COUNT_OF(gids); i++) {
                const uint32_t *place =
                    gid_at(grid, cell_minus((Cell){x + i % CHUNK_SIDE, y + i / CHUNK_SIDE}, start));
                any |= gids[i] = place != NULL ? *place : 0;
            }
            if (any == 0) continue;
            fprintf(out, "\n   <chunk x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\">", x, y, CHUNK_SIDE,
                    CHUNK_SIDE);
            tiles_encode(out, grid->layer.node, gids, (Cell){CHUNK_SIDE, CHUNK_SIDE});
            fputs("</chunk>", out);
        }
    fputs("\n  ", out);
}

static void write_grid(Writer *writer, const Grid *grid) {
    const json_t *node = grid->layer.node;
    Span span = node_span(node, "@"), data = node_span(node, "@data");
    Printed xml;
    FILE *out = printed_open(&xml);
    if (node == NULL)
        fprintf(out, "<layer id=\"%d\" name=\"%s\" width=\"%d\" height=\"%d\">\n  ", writer->next_layer_id++,
                grid->name, grid->size.x, grid->size.y);
    if (data.end == 0) fputs("<data encoding=\"csv\">", out);
    Grid encoded = *grid;
    if (data.end == 0) encoded.layer.node = NULL;
    if (grid->is_chunked)
        put_chunks(out, writer, &encoded);
    else
        tiles_encode(out, encoded.layer.node, grid->gids, grid->size);
    if (data.end == 0) fputs(node == NULL ? "</data>\n </layer>" : "</data>", out);
    printed_close(&xml);
    if (data.end != 0)
        patch_body(&writer->patch, data, xml.text);
    else
        patch_append(&writer->patch, node != NULL ? span : node_span(writer->reader->map, "@"), xml.text);
    free(xml.text);
    if (node == NULL || !writer->is_resized) return;
    patch_number(&writer->patch, span, "width", grid->size.x);
    patch_number(&writer->patch, span, "height", grid->size.y);
}

static void repaint_all(Grids *all) {
    const Level *level = all->writer->level;
    for (SheetKind sheet = 0; sheet < SHEET_OBJECTS; sheet++)
        for (int32_t i = 0; i < level->width * level->height; i++) {
            Cell cell = {i % level->width, i / level->width};
            int32_t row = sheet_cells(level, sheet)[i];
            if (!all->writer->covered[sheet][i] && row_at(all, sheet, cell) != row)
                repaint(all, (Meaning){sheet, row}, cell);
        }
}

bool rewrite_tiles(Writer *writer, Error *error) {
    const Reader *reader = writer->reader;
    Grids all = {.writer = writer, .count = reader->tile_layer_count};
    all.grids = memory_alloc((size_t)all.count + SHEET_OBJECTS, sizeof(Grid));
    int64_t cells = 0;
    for (int32_t i = 0; i < all.count; i++) {
        Grid *grid = &all.grids[i];
        grid->layer = reader->tile_layers[i];
        grid->name = node_text(grid->layer.node, "name");
        frame_grid(writer, grid);
        cells += (int64_t)grid->size.x * grid->size.y;
        if (cells > TILED_MAX_TILES) break;
        fill_grid(writer, grid);
        move_painted_objects(writer, grid);
    }
    if (cells <= TILED_MAX_TILES) repaint_all(&all);
    for (int32_t i = 0; i < all.count; i++) {
        if (cells <= TILED_MAX_TILES && all.grids[i].has_changed) write_grid(writer, &all.grids[i]);
        free(all.grids[i].gids);
    }
    free(all.grids);
    return cells <= TILED_MAX_TILES ||
           error_set(error, "at this size its layers are over the limit of %d cells together",
                     TILED_MAX_TILES);
}
