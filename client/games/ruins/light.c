#include "client/games/ruins/light.h"

#include <assert.h>
#include <math.h>
#include <string.h>

#include "client/view/software.h"
#include "shared/base/memory.h"

enum {
    TEXEL_PX = LIGHT_TEXEL_PX,
    CELL_TEXELS = TILE_PX / TEXEL_PX,
    MARGIN = LIGHT_MARGIN_CELLS * CELL_TEXELS,
    SEEN_COLUMNS = (CANVAS_MAX_WIDTH / TILE_PX + 4) * CELL_TEXELS,
    SEEN_ROWS = (CANVAS_MAX_HEIGHT / TILE_PX + 4) * CELL_TEXELS,
    COLUMNS = SEEN_COLUMNS + 2 * MARGIN,
    ROWS = SEEN_ROWS + 2 * MARGIN,
};

// Cosines of the angle from a cone's middle, at which it begins to fade and at which it is gone.
static const float CONE_FULL = 0.945F, CONE_EDGE = 0.86F;
static const float MOST_EXTRA = 0.6F; // no sum of lamps glows more than this above 1

struct LightMap {
    const FloorPlan *plan;
    SDL_Rect part;
    SDL_Point first; // the level's cell at the map's top left
    SDL_Rect seen;   // texels: the picture's cells, and one more all round
    Glow ambient;
    bool clear[ROWS][COLUMNS];
    float passed[ROWS][COLUMNS]; // the share of the present lamp's light that leaves each texel
    Glow glows[ROWS][COLUMNS];
    uint32_t pixels[SEEN_ROWS][SEEN_COLUMNS];
};

LightMap *light_create(void) {
    return memory_alloc(1, sizeof(LightMap));
}

void light_destroy(LightMap *map) {
    free(map);
}

void light_begin(LightMap *map, const FloorPlan *plan, SDL_Rect part, Glow ambient, float brightness) {
    assert(part.w <= CANVAS_MAX_WIDTH && part.h <= CANVAS_MAX_HEIGHT);
    map->plan = plan;
    map->part = part;
    map->first = (SDL_Point){int_floor_div(part.x, TILE_PX) - 1 - LIGHT_MARGIN_CELLS,
                             int_floor_div(part.y, TILE_PX) - 1 - LIGHT_MARGIN_CELLS};
    map->seen = (SDL_Rect){MARGIN, MARGIN, ((part.w + TILE_PX - 1) / TILE_PX + 3) * CELL_TEXELS,
                           ((part.h + TILE_PX - 1) / TILE_PX + 3) * CELL_TEXELS};
    map->ambient = glow_times(ambient, exp2f(2 * SDL_clamp(brightness, 0, 1) - 1));
    memset(map->glows, 0, sizeof map->glows);
    for (int y = 0; y < ROWS; y += CELL_TEXELS) {
        for (int x = 0; x < COLUMNS; x += CELL_TEXELS)
            memset(&map->clear[y][x],
                   !plan_opaque(plan, map->first.x + x / CELL_TEXELS, map->first.y + y / CELL_TEXELS),
                   CELL_TEXELS);
        for (int row = 1; row < CELL_TEXELS; row++) memcpy(map->clear[y + row], map->clear[y], COLUMNS);
    }
}

// A lamp, measured in texels.
typedef struct {
    Lamp lamp;
    SDL_Point home;
    SDL_Rect box; // holds its home, and all that it lights of the picture
} LampSpread;

static float cone_share(SDL_FPoint aim, float dx, float dy, float square) {
    float along = dx * aim.x + dy * aim.y;
    if (along <= 0 || along * along < CONE_EDGE * CONE_EDGE * square) return 0;
    float share = (along / sqrtf(square) - CONE_EDGE) / (CONE_FULL - CONE_EDGE);
    return share < 1 ? share : 1;
}

// Light spreads outwards: each texel takes it from the two that lie between it and the lamp. That costs the
// same however many walls there are, and a shadow's edge softens with distance.
static void shine_along(LightMap *map, const LampSpread *shining, int y, int way) {
    const Lamp lamp = shining->lamp;
    const SDL_Point home = shining->home;
    const float *inner = map->passed[y - int_sign(y - home.y)];
    float *passed = map->passed[y];
    float dy = (float)y + 0.5F - lamp.at.y, tall = fabsf(dy), fading = 1 / (lamp.radius * lamp.radius);
    bool cone = lamp.aim.x != 0 || lamp.aim.y != 0;
    int end = way > 0 ? shining->box.x + shining->box.w : shining->box.x - 1;
    for (int x = way > 0 ? home.x : home.x - 1; x != end; x += way) {
        float dx = (float)x + 0.5F - lamp.at.x, wide = fabsf(dx), square = dx * dx + dy * dy;
        float left = 1 - square * fading, share;
        if (!map->clear[y][x] || left <= 0)
            share = 0;
        else if (x == home.x)
            share = y == home.y ? 1 : inner[x];
        else if (y == home.y)
            share = passed[x - way];
        else if (wide > tall)
            share = passed[x - way] + (inner[x - way] - passed[x - way]) * (tall / wide);
        else
            share = inner[x] + (inner[x - way] - inner[x]) * (wide / tall);
        passed[x] = share;
        if (share <= 0) continue;
        share *= left * (cone ? cone_share(lamp.aim, dx, dy, square) : left);
        map->glows[y][x] = glow_plus(map->glows[y][x], glow_times(lamp.glow, share));
    }
}

// The texels that a lamp may light. Those of a cone all lie within a circle through the lamp.
static SDL_Rect reach_of(Lamp lamp) {
    bool cone = lamp.aim.x != 0 || lamp.aim.y != 0;
    float half = cone ? lamp.radius / (2 * CONE_EDGE) : lamp.radius;
    return (SDL_Rect){(int)floorf(lamp.at.x + (lamp.aim.x - 1) * half),
                      (int)floorf(lamp.at.y + (lamp.aim.y - 1) * half), (int)(2 * half) + 2,
                      (int)(2 * half) + 2};
}

static SDL_FPoint in_texels(const LightMap *map, SDL_FPoint at) {
    return (SDL_FPoint){at.x / TEXEL_PX - (float)(map->first.x * CELL_TEXELS),
                        at.y / TEXEL_PX - (float)(map->first.y * CELL_TEXELS)};
}

void light_add(LightMap *map, Lamp lamp) {
    lamp.at = in_texels(map, lamp.at);
    lamp.radius /= TEXEL_PX;
    if (lamp.at.x < 0 || lamp.at.y < 0 || lamp.at.x >= COLUMNS || lamp.at.y >= ROWS) return;
    SDL_Point home = {(int)lamp.at.x, (int)lamp.at.y};

    LampSpread shining = {.lamp = lamp, .home = home};
    SDL_Rect reach = reach_of(lamp), lit;
    if (!SDL_IntersectRect(&reach, &map->seen, &lit)) return;
    SDL_UnionRect(&lit, &(SDL_Rect){home.x, home.y, 1, 1}, &shining.box);
    for (int y = home.y; y < shining.box.y + shining.box.h; y++) {
        shine_along(map, &shining, y, 1);
        shine_along(map, &shining, y, -1);
    }
    for (int y = home.y - 1; y >= shining.box.y; y--) {
        shine_along(map, &shining, y, 1);
        shine_along(map, &shining, y, -1);
    }
}

static void borrow(Glow *wall, Glow floor, float share) {
    *wall = (Glow){SDL_max(wall->r, floor.r * share), SDL_max(wall->g, floor.g * share),
                   SDL_max(wall->b, floor.b * share)};
}

// A wall's face and coping show the light of the floor beside them. `x` and `y` are its first texel.
static void light_wall(LightMap *map, int x, int y) {
    static const float UP_THE_FACE[CELL_TEXELS] = {0.6F, 0.85F, 1, 1}, COPING = 0.6F;
    const int last = CELL_TEXELS - 1;
    for (int i = 0; i < CELL_TEXELS; i++) {
        for (int row = 0; row < CELL_TEXELS && map->clear[y + last + 1][x]; row++)
            borrow(&map->glows[y + row][x + i], map->glows[y + last + 1][x + i], UP_THE_FACE[row]);
        if (map->clear[y][x - 1]) borrow(&map->glows[y + i][x], map->glows[y + i][x - 1], COPING);
        if (map->clear[y][x + last + 1])
            borrow(&map->glows[y + i][x + last], map->glows[y + i][x + last + 1], COPING);
        if (map->clear[y - 1][x]) borrow(&map->glows[y][x + i], map->glows[y - 1][x + i], COPING / 2);
    }
}

// A block that stands free is lit all over, from whichever side is brightest, and so stands out from the
// floor.
static void light_block(LightMap *map, int x, int y) {
    Glow most = map->ambient;
    for (int i = 0; i < CELL_TEXELS * CELL_TEXELS; i++)
        borrow(&most, map->glows[y + i / CELL_TEXELS][x + i % CELL_TEXELS], 1);
    for (int i = 0; i < CELL_TEXELS * CELL_TEXELS; i++)
        borrow(&map->glows[y + i / CELL_TEXELS][x + i % CELL_TEXELS], most, 0.6F);
}

static float brightest(Glow glow) {
    return SDL_max(glow.r, SDL_max(glow.g, glow.b));
}

void light_finish(LightMap *map) {
    const SDL_Rect seen = map->seen;
    for (int y = seen.y; y < seen.y + seen.h; y += CELL_TEXELS)
        for (int x = seen.x; x < seen.x + seen.w; x += CELL_TEXELS) {
            if (map->clear[y][x]) continue;
            light_wall(map, x, y);
            if (plan_cell(map->plan, map->first.x + x / CELL_TEXELS, map->first.y + y / CELL_TEXELS)
                    .free_standing)
                light_block(map, x, y);
        }
    for (int y = seen.y; y < seen.y + seen.h; y++)
        for (int x = seen.x; x < seen.x + seen.w; x++) {
            Glow glow = glow_plus(map->glows[y][x], map->ambient);
            float extra = brightest(glow) - 1;
            // All three are eased together, so that many lamps keep their colour.
            map->glows[y][x] =
                extra > 0 ? glow_times(glow, (1 + extra * MOST_EXTRA / (extra + MOST_EXTRA)) / (1 + extra))
                          : glow;
        }
    map->plan = NULL;
}

Glow light_at(const LightMap *map, SDL_FPoint at) {
    const SDL_Rect seen = map->seen;
    at = in_texels(map, at);
    return map->glows[int_clamp((int)at.y, seen.y, seen.y + seen.h - 1)]
                     [int_clamp((int)at.x, seen.x, seen.x + seen.w - 1)];
}

static uint32_t byte_of(float share) {
    return (uint32_t)(SDL_clamp(share, 0, 1) * 255);
}

// SDL_BLENDMODE_MUL multiplies by colour + (1 - alpha), so what is above 1 goes in the alpha.
static uint32_t pixel_of(Glow glow) {
    float extra = SDL_max(brightest(glow) - 1, 0);
    return byte_of(1 - extra) << 24 | byte_of(glow.r - extra) << 16 | byte_of(glow.g - extra) << 8 |
           byte_of(glow.b - extra);
}

static void draw_by_renderer(const LightMap *map, Canvas *canvas, SDL_Rect used, SDL_Point skipped) {
    SDL_Renderer *renderer = canvas->renderer;
    if (canvas->light == NULL) {
        canvas->light = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STREAMING,
                                          SEEN_COLUMNS, SEEN_ROWS);
        SDL_SetTextureBlendMode(canvas->light, SDL_BLENDMODE_MUL);
        SDL_SetTextureScaleMode(canvas->light, SDL_ScaleModeLinear);
    }
    SDL_UpdateTexture(canvas->light, &used, map->pixels, sizeof map->pixels[0]);
    SDL_RenderCopy(renderer, canvas->light, &used,
                   &(SDL_Rect){-skipped.x, -skipped.y, used.w * TEXEL_PX, used.h * TEXEL_PX});
}

void light_draw(LightMap *map, Canvas *canvas, Glow rim) {
    const SDL_Rect part = map->part;
    SDL_Point from = {int_floor_div(part.x, TEXEL_PX), int_floor_div(part.y, TEXEL_PX)};
    SDL_Rect used = {0, 0, part.w / TEXEL_PX + 2, part.h / TEXEL_PX + 2};
    for (int y = 0; y < used.h; y++) {
        const Glow *row =
            &map->glows[from.y - map->first.y * CELL_TEXELS + y][from.x - map->first.x * CELL_TEXELS];
        float down = 2 * (float)y / (float)used.h - 1;
        for (int x = 0; x < used.w; x++) {
            float across = 2 * (float)x / (float)used.w - 1, out = (across * across + down * down) / 2;
            map->pixels[y][x] =
                pixel_of((Glow){row[x].r * (1 + (rim.r - 1) * out), row[x].g * (1 + (rim.g - 1) * out),
                                row[x].b * (1 + (rim.b - 1) * out)});
        }
    }
    SDL_Point skipped = {part.x - from.x * TEXEL_PX, part.y - from.y * TEXEL_PX};
    if (!software_light(canvas, &(LightTexels){map->pixels[0], SEEN_COLUMNS, skipped, {part.w, part.h}}))
        draw_by_renderer(map, canvas, used, skipped);
}
