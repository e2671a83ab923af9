#include "server/web/ground.h"

#include "shared/base/memory.h"
#include "shared/level/scenery.h"

// Cells are painted in layers: the walls behind the play, then the solids, each by material, then the rest.
enum { LAYER_BEHIND = 0, LAYER_SOLID = MATERIAL_COUNT, LAYER_TERRAIN = 2 * MATERIAL_COUNT };
_Static_assert(LAYER_TERRAIN + TERRAIN_COUNT <= 64, "a bit for each layer");

static uint64_t layers_of(const Level *level, int32_t cell) {
    bool plan = MODES[level->mode]->view == VIEW_TOP; // where one colour for all walls reads best
    int32_t terrain = level->terrain[cell], material = plan ? MATERIAL_NONE : level->look.materials[cell];
    if (terrain == TERRAIN_SOLID) return UINT64_C(1) << (LAYER_SOLID + material);
    return (uint64_t)(material != MATERIAL_NONE) << (LAYER_BEHIND + material) |
           (uint64_t)(terrain != TERRAIN_EMPTY) << (LAYER_TERRAIN + terrain);
}

Href paint_of(const char *kind, const char *name) {
    Href paint;
    snprintf(paint.text, sizeof paint.text, "url(#%s-%s) #777a80", kind, name);
    return paint;
}

static Href layer_paint(const Level *level, int32_t layer) {
    if (layer >= LAYER_TERRAIN) return paint_of("terrain", TERRAINS[layer - LAYER_TERRAIN].name);
    if (layer != LAYER_SOLID + MATERIAL_NONE) return paint_of("material", MATERIALS[layer % MATERIAL_COUNT]);
    return paint_of("plain", MODES[level->mode]->name);
}

// Like blocks, side by side.
typedef struct {
    Window cells;
    uint64_t layers;
} Strip;

// The uppermost of its cells, so that a thin floor is not lost.
static uint64_t layers_of_block(const Level *level, Window block) {
    uint64_t uppermost = 0;
    for (int32_t y = block.top; y < block.bottom; y++)
        for (int32_t x = block.left; x < block.right; x++) {
            uint64_t layers = layers_of(level, y * level->width + x);
            if (layers > uppermost) uppermost = layers;
        }
    return uppermost;
}

// -1 where there are more than `most`.
static int32_t find_strips(const Level *level, Window window, int32_t side, Strip *strips, int32_t most) {
    int32_t count = 0;
    for (int32_t y = window.top; y < window.bottom; y += side) {
        uint64_t before = 0;
        for (int32_t x = window.left; x < window.right; x += side) {
            Window block = {x, y, int_min(x + side, window.right), int_min(y + side, window.bottom)};
            uint64_t layers = layers_of_block(level, block);
            if (layers != 0 && layers != before) {
                if (count == most) return -1;
                strips[count++] = (Strip){block, layers};
            }
            if (layers != 0) strips[count - 1].cells.right = block.right;
            before = layers;
        }
    }
    return count;
}

static void put_layer(FILE *out, const Level *level, const Strip *strips, int32_t count, int32_t layer) {
    markup(out, "<path fill=\"%s\" opacity=\"%s\" d=\"", layer_paint(level, layer).text,
           layer < LAYER_SOLID ? ".4" : "1");
    for (int32_t i = 0; i < count; i++) {
        Window cells = strips[i].cells;
        if ((strips[i].layers >> layer & 1) != 0)
            markup(out, "M%d %dH%dV%dH%d", cells.left * TILE_PX, cells.top * TILE_PX, cells.right * TILE_PX,
                   cells.bottom * TILE_PX, cells.left * TILE_PX);
    }
    markup(out, "\"/>\n");
}

// A line along each top that can be stood on.
static void put_edges(FILE *out, const Level *level, Window window) {
    markup(out, "<path stroke=\"#1b1226\" stroke-width=\"2\" opacity=\".6\" d=\"M0 0");
    for (int32_t y = window.top; y < window.bottom; y++)
        for (int32_t x = window.left; x < window.right; x++) {
            int32_t first = x;
            while (x < window.right && level_terrain(level, x, y) == TERRAIN_SOLID &&
                   level_terrain(level, x, y - 1) != TERRAIN_SOLID)
                x++;
            if (x > first) markup(out, "M%d %dH%d", first * TILE_PX, y * TILE_PX + 1, x * TILE_PX);
        }
    markup(out, "\"/>\n");
}

void put_ground(FILE *out, const Level *level, Window window, int32_t most_strips) {
    Strip *strips = memory_alloc((size_t)most_strips, sizeof *strips);
    int32_t side = 1, count;
    while ((count = find_strips(level, window, side, strips, most_strips)) < 0) side *= 2;
    uint64_t used = 0;
    for (int32_t i = 0; i < count; i++) used |= strips[i].layers;
    for (int32_t layer = 0; layer < LAYER_TERRAIN + TERRAIN_COUNT; layer++)
        if ((used >> layer & 1) != 0) put_layer(out, level, strips, count, layer);
    free(strips);
    if (side == 1) put_edges(out, level, window);
}
