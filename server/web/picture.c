#include "server/web/picture.h"

#include <assert.h>
#include <string.h>

#include "server/web/routes.h"
#include "shared/base/memory.h"
#include "shared/level/scenery.h"

enum {
    PAGE_HEIGHT = 320,
    PAGE_TALL_WIDTH = 400,
    CARD_WIDTH = 44 * TILE_PX,
    CARD_HEIGHT = 21 * TILE_PX,
    MOST_ROOMS = 12,
    ROOM_GAP_PX = 16,
    SKY_PX = 2 * TILE_PX,  // above the top row, where a jump can go
    BODY_LIFT_PX = 7,      // from the side, a pose is at the feet
    LEAP_PX = 5 * TILE_PX, // further than anyone moves between two poses: a return to a checkpoint
};

// Cells are painted in layers: the walls behind the play, then the solids, each by material, then the rest.
enum { LAYER_BEHIND = 0, LAYER_SOLID = MATERIAL_COUNT, LAYER_TERRAIN = 2 * MATERIAL_COUNT };
_Static_assert(LAYER_TERRAIN + TERRAIN_COUNT <= 64, "a bit for each layer");

static uint64_t layers_of(const Level *level, int32_t cell) {
    bool plan = MODES[level->mode].view == VIEW_TOP; // where one colour for all walls reads best
    int32_t terrain = level->terrain[cell], material = plan ? MATERIAL_NONE : level->look.materials[cell];
    if (terrain == TERRAIN_SOLID) return UINT64_C(1) << (LAYER_SOLID + material);
    return (uint64_t)(material != MATERIAL_NONE) << (LAYER_BEHIND + material) |
           (uint64_t)(terrain != TERRAIN_EMPTY) << (LAYER_TERRAIN + terrain);
}

static Link paint_of(const char *kind, const char *name) {
    Link paint;
    snprintf(paint.text, sizeof paint.text, "url(#%s-%s) #777a80", kind, name);
    return paint;
}

static Link layer_paint(const Level *level, int32_t layer) {
    if (layer >= LAYER_TERRAIN) return paint_of("terrain", TERRAINS[layer - LAYER_TERRAIN].name);
    if (layer != LAYER_SOLID + MATERIAL_NONE)
        return paint_of("material", MATERIALS[layer % MATERIAL_COUNT].name);
    return paint_of("plain", MODES[level->mode].name);
}

// A rectangle for each run of cells in a row.
static void put_layer(FILE *out, const Level *level, const uint64_t *cells, int32_t layer) {
    markup(out, "<path fill=\"%s\" opacity=\"%s\" d=\"", layer_paint(level, layer).text,
           layer < LAYER_SOLID ? ".4" : "1");
    for (int32_t y = 0; y < level->height; y++, cells += level->width)
        for (int32_t x = 0; x < level->width; x++) {
            int32_t first = x;
            while (x < level->width && (cells[x] >> layer & 1) != 0) x++;
            if (x > first)
                markup(out, "M%d %dH%dv%dH%d", first * TILE_PX, y * TILE_PX, x * TILE_PX, TILE_PX,
                       first * TILE_PX);
        }
    markup(out, "\"/>\n");
}

// A line along each top that can be stood on.
static void put_edges(FILE *out, const Level *level) {
    markup(out, "<path stroke=\"#1b1226\" stroke-width=\"2\" opacity=\".6\" d=\"M0 0");
    for (int32_t y = 0; y < level->height; y++)
        for (int32_t x = 0; x < level->width; x++) {
            int32_t first = x;
            while (x < level->width && level_terrain(level, x, y) == TERRAIN_SOLID &&
                   level_terrain(level, x, y - 1) != TERRAIN_SOLID)
                x++;
            if (x > first) markup(out, "M%d %dH%d", first * TILE_PX, y * TILE_PX + 1, x * TILE_PX);
        }
    markup(out, "\"/>\n");
}

static void put_cells(FILE *out, const Level *level) {
    int32_t count = level->width * level->height;
    uint64_t *cells = memory_alloc((size_t)count, sizeof *cells), used = 0;
    for (int32_t i = 0; i < count; i++) used |= cells[i] = layers_of(level, i);
    for (int32_t layer = 0; layer < LAYER_TERRAIN + TERRAIN_COUNT; layer++)
        if ((used >> layer & 1) != 0) put_layer(out, level, cells, layer);
    free(cells);
    put_edges(out, level);
}

static void put_object(FILE *out, const LevelObject *object) {
    static const char *const ROLES[ROLE_COUNT] = {"marker", "pickup", "barrier", "enemy", "platform"};
    const ObjectClass *class = &OBJECTS[object->kind];
    char id[64];
    snprintf(id, sizeof id, "\"object-%s\"", class->name);
    bool has_shape = strstr(WEB_TEXTS[TEXT_SHAPES], id) != NULL;
    int32_t width = class->role == ROLE_PLATFORM ? object->params[PLATFORM_WIDTH] : 1;
    for (int32_t i = 0; i < width; i++)
        markup(out, "<use href=\"#%s-%s\" x=\"%d\" y=\"%d\"/>\n", has_shape ? "object" : "role",
               has_shape ? class->name : ROLES[class->role], (object->cell.x + i) * TILE_PX,
               object->cell.y * TILE_PX);
}

static void put_steps(FILE *out, const Level *level, const TrackPoint *points, int32_t count, int32_t slot) {
    int32_t lift = MODES[level->mode].view == VIEW_SIDE ? BODY_LIFT_PX : 0;
    Pose last = {.state = PLAYER_ABSENT};
    for (int32_t i = 0; i < count; i++) {
        Pose pose = points[i].poses[slot];
        bool leapt =
            last.state == PLAYER_ABSENT || int_abs(pose.x - last.x) + int_abs(pose.y - last.y) > LEAP_PX;
        if (pose.state != PLAYER_ABSENT && (leapt || pose.x != last.x || pose.y != last.y))
            markup(out, "%s%d %d", leapt ? "M" : "L", pose.x, pose.y - lift);
        last = pose;
    }
}

// Each player's line is drawn twice, so that it has a pale edge that shows against any sky.
static void put_routes(FILE *out, const Level *level, const TrackPoint *points, int32_t count) {
    static const char *const COLOURS[] = {"#cf2f3f", "#2f5bb7", "#2f7340", "#8a45d6",
                                          "#f7801f", "#1b1226", "#22a5d6", "#e8809a"};
    _Static_assert(COUNT_OF(COLOURS) == WORLD_MAX_PLAYERS, "a colour for each");
    markup(out, "<g class=\"route\" fill=\"none\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n");
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++)
        for (int32_t pass = 0; pass < 2; pass++) {
            markup(out, "<path vector-effect=\"non-scaling-stroke\" stroke=\"%s\" stroke-width=\"%d\" d=\"",
                   pass == 0 ? "#fff8e3" : COLOURS[slot], pass == 0 ? 4 : 2);
            put_steps(out, level, points, count, slot);
            markup(out, "\"/>\n");
        }
    markup(out, "</g>\n");
}

// One level or room, and the part of a track that is in it.
typedef struct {
    const Level *level;
    const TrackPoint *points;
    int32_t count;
} Panel;

static int32_t sky_of(const Level *level) {
    return level->mode == MODE_RACE ? SKY_PX : 0;
}

static void put_panel(FILE *out, Panel panel, int32_t left) {
    const Level *level = panel.level;
    int32_t sky = sky_of(level);
    markup(out, "<g transform=\"translate(%d %d)\">\n", left, sky);
    markup(out, "<rect y=\"%d\" width=\"%d\" height=\"%d\" fill=\"%s\"/>\n", -sky, level->width * TILE_PX,
           level->height * TILE_PX + sky, paint_of("theme", THEMES[level->look.theme].name).text);
    put_cells(out, level);
    if (panel.count > 0) put_routes(out, level, panel.points, panel.count);
    for (int32_t i = 0; i < level->object_count; i++) put_object(out, &level->objects[i]);
    markup(out, "</g>\n");
}

static int32_t choose_panels(const Level *level, const Track *track, Panel panels[MOST_ROOMS]) {
    if (level->room_count == 0) {
        panels[0] = track != NULL ? (Panel){level, track->points, track->count} : (Panel){.level = level};
        return 1;
    }
    int32_t count = 0;
    if (track == NULL) {
        for (; count < int_min(level->room_count, MOST_ROOMS); count++)
            panels[count] = (Panel){.level = level->rooms[count]};
        return count;
    }
    for (const TrackPoint *point = track->points; point < track->points + track->count; point++) {
        const Level *room = level->rooms[point->room];
        if (count == 0 || panels[count - 1].level != room) {
            if (count == MOST_ROOMS) break;
            panels[count++] = (Panel){room, point, 0};
        }
        panels[count - 1].count++;
    }
    return count;
}

// The part of the drawing that is shown, and how wide that is on the page.
typedef struct {
    int32_t x, y, width, height;
    int32_t page_width;
} Frame;

// A long level is fitted to the page's height, and a tall one to a width, so that each scrolls one way.
static Frame frame_page(const Level *level, int32_t width, int32_t height) {
    bool tall = MODES[level->mode].view == VIEW_SIDE && height > width;
    int32_t fitted = tall ? PAGE_TALL_WIDTH : (int32_t)((int64_t)width * PAGE_HEIGHT / height);
    return (Frame){0, 0, width, height, int_clamp(fitted, 1, width)};
}

// Near a race's start, or else the whole of the last panel.
static Frame frame_card(const Level *last, int32_t width, int32_t height) {
    Frame frame = {.width = last->width * TILE_PX, .height = height, .page_width = CARD_WIDTH / 2};
    frame.x = width - frame.width;
    if (last->mode != MODE_RACE) return frame;
    frame.width = int_min(CARD_WIDTH, width);
    frame.height = int_min(CARD_HEIGHT, height);
    frame.x = int_clamp((last->start.x - 2) * TILE_PX, 0, width - frame.width);
    frame.y = int_clamp((last->start.y + 5) * TILE_PX + SKY_PX - frame.height, 0, height - frame.height);
    return frame;
}

void picture_write(FILE *out, const Level *level, const Track *track, PictureKind kind) {
    Panel panels[MOST_ROOMS];
    const Level *last = level;
    int32_t count = choose_panels(level, track, panels), width = -ROOM_GAP_PX, height = 1;
    assert(count > 0);
    for (int32_t i = 0; i < count; i++) {
        last = panels[i].level;
        width += last->width * TILE_PX + ROOM_GAP_PX;
        height = int_max(height, last->height * TILE_PX + sky_of(level));
    }
    Frame frame = kind == PICTURE_CARD ? frame_card(last, width, height) : frame_page(level, width, height);
    if (kind == PICTURE_FULL) frame.page_width = width;
    markup(
        out,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%lld\" viewBox=\"%d %d %d %d\">\n",
        frame.page_width, (long long)frame.page_width * frame.height / frame.width, frame.x, frame.y,
        frame.width, frame.height);
    fputs(WEB_TEXTS[TEXT_SHAPES], out);
    for (int32_t i = 0, left = 0; i < count; left += panels[i++].level->width * TILE_PX + ROOM_GAP_PX)
        put_panel(out, panels[i], left);
    markup(out, "</svg>\n");
}
