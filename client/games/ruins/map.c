// The map of what the party has seen: small in a corner, and whole while its key is held.
#include "client/games/ruins/descent.h"

enum { SMALL_WIDTH = 66, SMALL_HEIGHT = 46, SMALL_FOOT = 22, SMALL_CELL_PX = 2, MOST_CELL_PX = 5, FRAME = 3 };

typedef enum { INK_NONE, INK_FLOOR, INK_WALL, INK_WATER, INK_FIRE, INK_DOOR } Ink;

static const SDL_Color INKS[] = {[INK_FLOOR] = {70, 48, 87, 255},
                                 [INK_WALL] = {141, 106, 159, 255},
                                 [INK_WATER] = {35, 54, 125, 255},
                                 [INK_FIRE] = {143, 31, 31, 255},
                                 [INK_DOOR] = {222, 146, 48, 255}};

typedef struct {
    const Hud *hud;
    const Level *level;
    const Survey *survey;
    SDL_Rect cells;
    SDL_Point corner;
    int cell_px;
} Chart;

// A cracked wall is a wall like any other.
static Ink ink_of(const Chart *chart, Cell cell) {
    const Level *level = chart->level;
    if (!survey_has(chart->survey, level, cell)) return INK_NONE;
    if (world_solid(chart->hud->world, level, cell.x, cell.y)) {
        int32_t fixture = level->fixture_at[cell.y * level->width + cell.x];
        return fixture > 0 && level->objects[fixture - 1].kind == OBJECT_DOOR ? INK_DOOR : INK_WALL;
    }
    Terrain terrain = level_terrain(level, cell.x, cell.y);
    return terrain == TERRAIN_WATER ? INK_WATER : terrain == TERRAIN_FIRE ? INK_FIRE : INK_FLOOR;
}

static void draw_cells(const Chart *chart) {
    for (int y = 0; y < chart->cells.h; y++)
        for (int x = 0, run; x < chart->cells.w; x += run) {
            Cell first = {chart->cells.x + x, chart->cells.y + y};
            Ink ink = ink_of(chart, first);
            for (run = 1; x + run < chart->cells.w && ink_of(chart, (Cell){first.x + run, first.y}) == ink;)
                run++;
            if (ink != INK_NONE)
                hud_fill(chart->hud,
                         (SDL_Rect){chart->corner.x + x * chart->cell_px,
                                    chart->corner.y + y * chart->cell_px, run * chart->cell_px,
                                    chart->cell_px},
                         INKS[ink]);
        }
}

// Gives false for a place off the chart, which is then put at its edge.
static bool chart_place(const Chart *chart, SDL_FPoint in_level, SDL_Point *at) {
    SDL_Point inside = {(int)((in_level.x / TILE_PX - (float)chart->cells.x) * (float)chart->cell_px),
                        (int)((in_level.y / TILE_PX - (float)chart->cells.y) * (float)chart->cell_px)};
    SDL_Point kept = {int_clamp(inside.x, 1, chart->cells.w * chart->cell_px - 1),
                      int_clamp(inside.y, 1, chart->cells.h * chart->cell_px - 1)};
    *at = (SDL_Point){chart->corner.x + kept.x, chart->corner.y + kept.y};
    return kept.x == inside.x && kept.y == inside.y;
}

static void draw_dot(const Chart *chart, SDL_Point at, int size, SDL_Color colour) {
    hud_fill(chart->hud, (SDL_Rect){at.x - size / 2, at.y - size / 2, size, size}, colour);
}

// With room for it, a door and its switch show the symbol that they share.
static void draw_fixture(const Chart *chart, const LevelObject *object, SDL_Point at) {
    bool roomy = chart->cell_px > SMALL_CELL_PX;
    int32_t channel = int_clamp(object->params[SWITCH_CHANNEL], 0, CHANNEL_MAX);
    if (object->kind == OBJECT_SWITCH || object->kind == OBJECT_DOOR) {
        if (channel == 0 || (chart->hud->world->head.channels >> channel & 1) != 0) return;
        if (roomy) hud_tag(chart->hud, "symbol", channel, at);
        if (!roomy && object->kind == OBJECT_SWITCH) draw_dot(chart, at, 2, INKS[INK_DOOR]);
    } else if (object->kind == OBJECT_COUNTER) {
        draw_dot(chart, at, roomy ? 3 : 2, GOLD);
    } else if (object->kind == OBJECT_CHEST || object->kind == OBJECT_STAIRS) {
        hud_icon(chart->hud, sprite_in(chart->hud->pass->stage->sprites, "gear", "cross"), 0, at,
                 (SpriteStyle){0});
    } else if (object_class(object->kind)->role == ROLE_PICKUP) {
        draw_dot(chart, at, roomy ? 3 : 2,
                 object->kind == OBJECT_CRYSTAL ? ICE
                 : object->kind == OBJECT_HEART ? HEALTH
                                                : INKS[INK_DOOR]);
    }
}

static void draw_chart(const Chart *chart) {
    const Hud *hud = chart->hud;
    SDL_Point at;
    hud_plate(hud, (SDL_Rect){chart->corner.x - FRAME, chart->corner.y - FRAME,
                              chart->cells.w * chart->cell_px + 2 * FRAME,
                              chart->cells.h * chart->cell_px + 2 * FRAME});
    draw_cells(chart);
    for (Fixture fixture = {0}; fixture_next(&fixture, chart->level, hud->world);) {
        Cell cell = fixture.object->cell;
        if (!fixture.spent && survey_has(chart->survey, chart->level, cell) &&
            chart_place(chart, cell_place(cell.x, cell.y), &at))
            draw_fixture(chart, fixture.object, at);
    }
    for (int slot = 0; slot < PARTY_MAX; slot++) {
        const Player *player = &hud->world->players[slot];
        SDL_FPoint ping;
        if (ping_place(hud->world, slot, &ping) && ruins_blink(hud->pass, 24)) {
            chart_place(chart, ping, &at);
            draw_dot(chart, at, 5, TEAM[slot]);
            draw_dot(chart, at, 3, PLATE);
        }
        if (player->state == PLAYER_ABSENT) continue;
        chart_place(chart, vec_place((Vec){player->body.x, player->body.y}), &at);
        draw_dot(chart, at, 5, slot == hud->slot ? CREAM : PLATE);
        draw_dot(chart, at, 3, player->state == PLAYER_DEAD ? HEALTH : TEAM[slot]);
    }
}

// The first of `count` cells about `middle`, kept inside what has been seen where that is larger.
static int first_cell(int middle, int count, int least, int most) {
    if (most - least + 1 <= count) return (least + most + 1 - count) / 2;
    return int_clamp(middle - count / 2, least, most + 1 - count);
}

SDL_Rect hud_small_map(const Hud *hud, bool by_touch) {
    if (by_touch) return (SDL_Rect){MARGIN, MATES_TOP + hud->mates_height, SMALL_WIDTH, SMALL_HEIGHT};
    return (SDL_Rect){hud->width - MARGIN - SMALL_WIDTH, hud->height - SMALL_FOOT - SMALL_HEIGHT, SMALL_WIDTH,
                      SMALL_HEIGHT};
}

void hud_draw_map(const Hud *hud) {
    const Scene *scene = hud->pass->scene;
    Survey *survey = &hud->pass->ruins->survey;
    survey_update(survey, scene->level, hud->world);
    Cell own = {(int)scene->focus_x / TILE_PX, (int)scene->focus_y / TILE_PX};
    Chart chart = {.hud = hud, .level = scene->level, .survey = survey, .cell_px = SMALL_CELL_PX};
    if (survey->most.x < survey->least.x) return;
    if (!hud->pass->stage->options.map) {
        const SDL_Rect plate = hud_small_map(hud, hud->pass->stage->options.by_touch);
        const Hud faded = hud_panel(hud, PANEL_MAP, plate);
        SDL_Point count = {(plate.w - 2 * FRAME) / SMALL_CELL_PX, (plate.h - 2 * FRAME) / SMALL_CELL_PX};
        chart.hud = &faded;
        chart.cells = (SDL_Rect){own.x - count.x / 2, own.y - count.y / 2, count.x, count.y};
        chart.corner = (SDL_Point){plate.x + FRAME, plate.y + FRAME};
        draw_chart(&chart);
        return;
    }
    SDL_Point room = {hud->width * 5 / 8, hud->height - 76};
    chart.cell_px = int_clamp(int_min(room.x / (survey->most.x - survey->least.x + 1),
                                      room.y / (survey->most.y - survey->least.y + 1)),
                              1, MOST_CELL_PX);
    SDL_Point count = {room.x / chart.cell_px, room.y / chart.cell_px};
    chart.cells = (SDL_Rect){first_cell(own.x, count.x, survey->least.x, survey->most.x),
                             first_cell(own.y, count.y, survey->least.y, survey->most.y), count.x, count.y};
    chart.corner =
        (SDL_Point){(hud->width - count.x * chart.cell_px) / 2, (hud->height - count.y * chart.cell_px) / 2};
    draw_chart(&chart);
}
