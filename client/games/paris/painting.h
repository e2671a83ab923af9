// What the files that draw Paris share. The view owns the state, which borrows its sprites.
#pragma once

#include "client/games/look.h"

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
    Theme theme;
    char sheet[24];
    const Sprite *patterns[2][MATERIAL_COUNT], *tops[2][MATERIAL_COUNT], *house[2][HOUSE_PART_COUNT];
    const Sprite *features[2][MATERIAL_COUNT]; // on the floor, then higher up
    const Sprite *finds[MATERIAL_COUNT], *cellars[MATERIAL_COUNT], *slopes[MATERIAL_COUNT],
        *props[2][PROP_COUNT];
    const Sprite *edges, *depths, *shadows, *returns, *skirting, *glazing, *beams, *murk, *mansard, *crate,
        *waves, *deep, *falls, *halo, *newel;
} ThemeArt;

// Each is the ticks left of something that is seen for a moment.
typedef struct {
    float squash, pain;
} PlayerTimers;

enum { PIGEONS_MAX = 32 };

typedef struct {
    Cell from;
    int way; // -1 or 1, or 0 for none
    float ticks;
} PigeonFlight;

typedef struct {
    PigeonFlight flown[PIGEONS_MAX]; // the latest; the rest have settled again
    int next;
} Pigeons;

typedef struct {
    bool begun;
    float ground_y; // where the player last stood
    float sunk_px;  // to show the way down
} Framing;

// A scrambler's loaves as last drawn, and the latest great change in them.
typedef struct {
    bool known;
    int32_t loot, change;
    float ticks_left;
} LootSwing;

typedef struct {
    ThemeArt themes[THEME_METRO + 1];
    struct {
        PlayerTimers players[WORLD_MAX_PLAYERS];
        float lead_px; // for the camera
        bool led;
        Framing framing;
        Cell awning; // the last one bounced on
        float bounce, loot_pop, health_pop;
        Pigeons pigeons;
        Particles trails;
        LootSwing swings[WORLD_MAX_PLAYERS];
    } game;
} ParisDrawState;

enum { SQUASH_TICKS = 9, PAIN_TICKS = 16, BOUNCE_TICKS = 14, POP_TICKS = 12 };

// What every layer is handed, to draw one frame.
typedef struct {
    Stage *stage;
    const Scene *scene;
    const Level *level;
    const ParisDrawState *paris;
    const ThemeArt *art;
} ParisPass;

static inline const Player *paris_followed(const Scene *scene) {
    return &scene->world->players[int_clamp(scene->slot, 0, WORLD_MAX_PLAYERS - 1)];
}

static inline int32_t clamped_index(const Level *level, int x, int y) {
    return int_clamp(y, 0, level->height - 1) * level->width + int_clamp(x, 0, level->width - 1);
}

static inline Material own_material(const Level *level, int x, int y) {
    Material material = level->look.materials[clamped_index(level, x, y)];
    return material == MATERIAL_MOSS ? MATERIAL_GRASS : material;
}

static inline Material usual_ground(const Level *level) {
    return level->look.theme == THEME_METRO ? MATERIAL_TILE : MATERIAL_STREET;
}

// A cell as it is drawn: the level's sides and foot go on for ever, and a solid always has a material. That
// of any other cell is the wall behind it, which for a slope comes down from the cell above.
typedef struct {
    Terrain terrain;
    Material material;
} DrawnCell;

static inline DrawnCell drawn_cell(const Level *level, int x, int y) {
    if (y < 0 && level->look.theme != THEME_METRO) return (DrawnCell){TERRAIN_EMPTY, MATERIAL_NONE};
    DrawnCell drawn = {level->terrain[clamped_index(level, x, y)], own_material(level, x, y)};
    if (drawn.terrain == TERRAIN_SOLID) {
        if (drawn.material == MATERIAL_NONE) drawn.material = usual_ground(level);
        return drawn;
    }
    if (drawn.terrain != TERRAIN_EMPTY && terrain_rise_px(drawn.terrain) != 0) {
        Terrain above = level->terrain[clamped_index(level, x, y - 1)];
        bool open = above != TERRAIN_SOLID && terrain_rise_px(above) == 0;
        drawn.material = open ? own_material(level, x, y - 1) : MATERIAL_NONE;
    }
    if (drawn.material == MATERIAL_LANDMARK) drawn.material = MATERIAL_NONE;
    return drawn;
}

static inline bool solid_at(const Level *level, int x, int y) {
    return drawn_cell(level, x, y).terrain == TERRAIN_SOLID;
}

static inline bool slope_at(const Level *level, int x, int y) {
    return terrain_rise_px(drawn_cell(level, x, y).terrain) != 0;
}

static inline SDL_FPoint foot_of(Cell cell) {
    return (SDL_FPoint){((float)cell.x + 0.5F) * TILE_PX, (float)(cell.y + 1) * TILE_PX};
}

// ---- framing.c

// Sets the vertical part of `aim`, whose lead already says which way the camera looks.
void paris_frame_height(Framing *framing, const Stage *stage, const Scene *scene, CameraAim *aim);

// ---- look.c and painter.c

typedef struct {
    ObjectLook look;
    const char *sprites[ACTOR_STATE_COUNT]; // of an enemy; a state that is left out looks idle
    float height_px;                        // of the signs over it
} ParisArt;

extern const ParisArt PARIS_ART[OBJECT_LIMIT];
extern const Painter PARIS_PAINTER;
extern const Lessons RACE_LESSONS, SCRAMBLE_LESSONS;
extern const ClassicLevel PARIS_CLASSICS[];

// ---- backdrop.c

// `ground_y` is where the street lies in the picture; the layers sink as it does. `level` may be NULL.
void paris_draw_layers(const Stage *stage, const ThemeArt *art, float scroll_px, int ground_y,
                       const Level *level);

// ---- cells.c

// The cells to draw, with a margin. A still stops at the level's edges.
SDL_Rect paris_cells(const ParisPass *pass, int margin);
// The same, but it always stops there.
SDL_Rect paris_cells_within(const ParisPass *pass, int margin);
void paris_put(const ParisPass *pass, const Sprite *sprite, int frame, Cell at);
// One cell of a sprite that is several cells large, or that repeats.
void paris_put_cell(const ParisPass *pass, const Sprite *sprite, int frame, Cell within, Cell at);

// ---- walls.c, ground.c and houses.c

void paris_draw_walls(const ParisPass *pass);
void paris_draw_solids(const ParisPass *pass);
// The house fronts that are solid, or those behind the play.
void paris_draw_houses(const ParisPass *pass, bool solid);
// If this cell of a roof is one to have a dormer.
void paris_draw_dormer(const ParisPass *pass, Cell at, bool solid);

// ---- slopes.c

void paris_draw_slopes(const ParisPass *pass);
// One with no material of its own is made of what it stands on.
Material paris_slope_material(const Level *level, Cell at);
// How high the ground in a cell reaches on its left side, -1, or its right, 1.
int paris_edge_height_px(const Level *level, Cell at, int side);

// ---- pigeons.c

void paris_draw_pigeons(const ParisPass *pass, Pigeons *pigeons);

// ---- props.c

void paris_draw_landmarks(const ParisPass *pass);
void paris_draw_props(const ParisPass *pass);

// ---- platforms.c

// A train in a flooded tunnel is drawn over the water, and all else under it.
void paris_draw_platforms(const ParisPass *pass, bool over_water);

// ---- things.c

void paris_draw_terrain(const ParisPass *pass);
void paris_draw_fixtures(const ParisPass *pass);
void paris_draw_water(const ParisPass *pass);

// ---- figures.c

typedef enum { DEPTH_GHOSTS, DEPTH_OTHERS, DEPTH_OWN, DEPTH_SHOTS, DEPTH_COUNT } Depth;

// The sprite for a player or an enemy.
const Sprite *paris_figure_sprite(const Sprites *sprites, const Figure *figure, bool hunched);
void paris_draw_figures(const ParisPass *pass, Depth depth);

// Round a head that has been stomped on.
void paris_draw_stars(const Stage *stage, float x, float y, float age);

// ---- arena.c

void paris_frame_arena(const Stage *stage, const Scene *scene, CameraAim *aim);
void paris_draw_arena_fixtures(const ParisPass *pass);
void paris_draw_loose_loaf(const ParisPass *pass, const Figure *loaf);
// The signs over a baker in a scramble.
void paris_draw_scrambler(const ParisPass *pass, const Figure *baker);

// ---- quarry.c: each gives whether it was the van's or the don's

bool paris_draw_quarry(const ParisPass *pass, const Figure *figure);
bool paris_quarry_event(Stage *stage, const Event *event);

// ---- effects.c

void paris_event(void *state, Stage *stage, const Scene *scene, const Event *event);
// Dust behind feet, fumes behind cars, and embers.
void paris_leave_trails(const ParisPass *pass);

// ---- hud.c and scramble_hud.c

void paris_draw_scramble_hud(ParisDrawState *paris, const Stage *stage, const Scene *scene);
void paris_draw_hud(void *state, Stage *stage, const Scene *scene);
