// What the files that draw Paris share. The view owns the state, which borrows its sprites.
#pragma once

#include "client/view/painter.h"

// Which ends of a row of like cells are free. Sprites that run along a row have a frame for each.
enum { END_LEFT = 1, END_RIGHT = 2, END_COUNT = 4 };

typedef enum {
    HOUSE_PLASTER,
    HOUSE_WINDOW,
    HOUSE_BALCONY,
    HOUSE_PORTHOLE,
    HOUSE_CORNER,
    HOUSE_EAVES,
    HOUSE_LOW_DOOR,
    HOUSE_HIGH_DOOR,
    HOUSE_LOW_SHOP,
    HOUSE_HIGH_SHOP,
    HOUSE_DORMER,
    HOUSE_PART_COUNT
} HousePart;

// The sprites of one theme that are drawn cell by cell. Pairs are for the wall behind, then for solids.
typedef struct {
    char sheet[24];
    const Sprite *patterns[2][MATERIAL_COUNT], *tops[2][MATERIAL_COUNT], *house[2][HOUSE_PART_COUNT];
    const Sprite *features[2][MATERIAL_COUNT]; // on the floor, then higher up
    const Sprite *finds[MATERIAL_COUNT], *props[2][PROP_COUNT];
    const Sprite *edges, *depths, *shadows, *returns, *skirting, *glazing, *beams, *murk, *mansard, *crate,
        *waves, *deep, *falls, *halo;
} Dress;

// Each is the ticks left of something that is seen for a moment.
typedef struct {
    float squash, pain;
} Feelings;

enum { PIGEONS_MAX = 32 };

typedef struct {
    Cell from;
    int way; // -1 or 1, or 0 for none
    float ticks;
} Flight;

typedef struct {
    Flight flown[PIGEONS_MAX]; // the latest; the rest have settled again
    int next;
} Pigeons;

typedef struct {
    Dress dresses[THEME_METRO + 1];
    struct {
        Feelings players[WORLD_MAX_PLAYERS];
        float lead_px, ground_y; // for the camera
        bool led;
        Cell awning; // the last one bounced on
        float bounce, loot_pop, health_pop;
        Pigeons pigeons;
    } game;
} Paris;

enum { SQUASH_TICKS = 9, PAIN_TICKS = 16, BOUNCE_TICKS = 14, POP_TICKS = 12 };

// One frame's work.
typedef struct {
    Stage *stage;
    const Scene *scene;
    const Level *level;
    const Paris *paris;
    const Dress *dress;
} Street;

// A cell as it is drawn: the level's sides and foot go on for ever, and a solid always has a material.
typedef struct {
    Terrain terrain;
    Material material;
} Look;

static inline Look look_at(const Level *level, int x, int y) {
    bool underground = level->look.theme == THEME_METRO;
    if (y < 0 && !underground) return (Look){TERRAIN_EMPTY, MATERIAL_NONE};
    int32_t index = int_clamp(y, 0, level->height - 1) * level->width + int_clamp(x, 0, level->width - 1);
    Look look = {level->terrain[index], level->look.materials[index]};
    if (look.material == MATERIAL_MOSS) look.material = MATERIAL_GRASS;
    if (look.terrain == TERRAIN_SOLID && look.material == MATERIAL_NONE)
        look.material = underground ? MATERIAL_TILE : MATERIAL_STREET;
    return look;
}

static inline bool solid_at(const Level *level, int x, int y) {
    return look_at(level, x, y).terrain == TERRAIN_SOLID;
}

// ---- paris_backdrop.c

// `ground_y` is where the street lies in the picture; the layers sink as it does.
void paris_draw_layers(const Stage *stage, const Dress *dress, float scroll_px, int ground_y,
                       bool with_tower);

// ---- paris_cells.c

// The cells to draw, with a margin. A still stops at the level's edges.
SDL_Rect paris_cells(const Street *street, int margin);
void paris_put(const Street *street, const Sprite *sprite, int frame, Cell at);
// One cell of a sprite that is several cells large, or that repeats.
void paris_put_cell(const Street *street, const Sprite *sprite, int frame, Cell within, Cell at);

// ---- paris_walls.c, paris_ground.c and paris_houses.c

void paris_draw_walls(const Street *street);
void paris_draw_solids(const Street *street);
// The house fronts that are solid, or those behind the play.
void paris_draw_houses(const Street *street, bool solid);
// If this cell of a roof is one to have a dormer.
void paris_draw_dormer(const Street *street, Cell at, bool solid);

// ---- paris_pigeons.c

void paris_draw_pigeons(const Street *street, Pigeons *pigeons);

// ---- paris_things.c

void paris_draw_props(const Street *street);
void paris_draw_terrain(const Street *street);
void paris_draw_fixtures(const Street *street);
void paris_draw_water(const Street *street);

// ---- paris_figures.c

typedef enum { DEPTH_GHOSTS, DEPTH_OTHERS, DEPTH_OWN, DEPTH_SHOTS, DEPTH_COUNT } Depth;

// The sprite for a player or an enemy.
const Sprite *paris_figure_sprite(const Sprites *sprites, const Figure *figure, bool hunched);
void paris_draw_platforms(const Street *street);
void paris_draw_figures(const Street *street, Depth depth);

// ---- paris_effects.c

void paris_event(void *state, Stage *stage, const Scene *scene, const Event *event);
// Dust behind feet, fumes behind cars, and embers.
void paris_leave_trails(const Street *street);

// ---- paris_hud.c

void paris_draw_hud(void *state, Stage *stage, const Scene *scene);
