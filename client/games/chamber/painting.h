// What the files that draw the Chamber share. The painter in painter.c owns the ChamberDrawState.
#pragma once

#include "client/games/look.h"
#include "shared/games/chamber/query.h"

enum { LAB_CELLS = CHAMBER_WIDTH * CHAMBER_HEIGHT, LAB_STAINS = 24, BLOCK_ALONE = 15 };
enum { XYLO_HURT_TICKS = 18, AWARD_TICKS = 80 };

#define LAB_INK ((SDL_Color){18, 18, 20, 255})
#define LAB_PENCIL ((SDL_Color){119, 119, 123, 255})
#define LAB_GREY ((SDL_Color){194, 193, 191, 255})
#define LAB_RED ((SDL_Color){207, 47, 63, 255})
#define LAB_PAPER ((SDL_Color){248, 246, 239, 255})

// A block on its way from the old layout to the new. One that is left over slides into a wall, and one that
// is lacking comes out of a wall.
typedef struct {
    Cell from, to;
    Terrain terrain;
    float delay; // ticks
    bool stays;  // where it arrives
} SlidingBlock;

typedef struct {
    uint64_t old_hash, new_hash; // of the rooms that it was planned for
    Cell dock;
    int count;
    SlidingBlock movers[2 * LAB_CELLS];
} Slide;

typedef struct {
    float stretch;
    float hurt_ticks, glad_ticks; // left of each face
    float dead_ticks;             // in real time, as the world stops with the last death
} XyloAnimation;

typedef struct {
    Slide slide;
    XyloAnimation xylos[PARTY_MAX];
    float opening_ticks[LEVEL_MAX_BARRIERS]; // left of each door's opening
    SDL_Point stains[LAB_STAINS];            // where monsters have burst
    int stain_count;
    float gear_turn;
    float score; // as shown, which runs up to the real one
    float award_ticks;
    SDL_FPoint award_at;
} ChamberDrawState;

// A room's blocks as they stand in this frame.
typedef struct {
    const Level *room;
    const uint8_t *terrain; // laid out as the room's own
} BlockLayout;

static inline const Sprite *lab_sprite(const Stage *stage, const char *tag) {
    return sprite_in(stage->sprites, "lab", tag);
}

static inline const char *xylo_sheet(int32_t slot) {
    static const char *const SHEETS[PARTY_MAX] = {"xylo0", "xylo1", "xylo2", "xylo3"};
    return SHEETS[(uint32_t)slot % PARTY_MAX];
}

static inline SDL_FPoint lab_cell_foot(Cell cell) {
    return (SDL_FPoint){((float)cell.x + 0.5F) * TILE_PX, (float)((cell.y + 1) * TILE_PX)};
}

// In play it is another class, or in another cell. An author must see what was put there.
static inline bool lab_is_stand_in(const LevelObject *object) {
    return object->kind == OBJECT_HAZARD || object->kind == OBJECT_NATIVE || object->kind == OBJECT_LEAK;
}

// Gifts differ from seat to seat. A watcher sees those of the player who is followed.
static inline int32_t lab_seat_shown(const Scene *scene) {
    return (int32_t)((uint32_t)scene->slot % PARTY_MAX);
}

// From 0 to 1 as `ticks` goes from 0 to `length`.
static inline float lab_share(float ticks, float length) {
    return SDL_clamp(ticks / length, 0, 1);
}

static inline float lab_ease(float share) {
    return share * share * (3 - 2 * share);
}

// ---- look.c and painter.c

typedef struct {
    ObjectLook look;
    // A creature's sprites are named for its class and its state: stoker_warn.
    const char *title; // of a boss
    float sink_px;     // of the sprite's foot under the body's
} ChamberArt;

extern const ChamberArt CHAMBER_ART[OBJECT_LIMIT];
extern const Painter CHAMBER_PAINTER;

// ---- room.c

// There is a `wall` for each wing, from 0, and then one for the escape.
void lab_draw_surroundings(const Stage *stage, const ChamberDrawState *lab, SDL_Point room_px, int wall,
                           float watched_x);
void lab_draw_flood(const Stage *stage, const Scene *scene);
void lab_draw_tally(const Stage *stage, int32_t rounds);
// `sides` has a bit for each that is open: top, right, bottom, left.
void lab_draw_block(const Stage *stage, Terrain terrain, int sides, Cell cell, SDL_Point at);
void lab_draw_shadows(const Stage *stage, BlockLayout layout);
void lab_draw_blocks(const Stage *stage, BlockLayout layout);
// Ledges, spikes and pools. `grown` runs from 0, unseen, to 1. `world` may be NULL.
void lab_draw_fittings(const Stage *stage, const Level *room, const World *world, float grown);
// A sprite that grows from its foot.
void lab_grow(const Stage *stage, const Sprite *sprite, int frame, SDL_FPoint foot, float grown);

// ---- fixtures.c

enum { DOOR_OPENING_TICKS = 14 };

// The platforms' paths, pencilled on the wall.
void lab_draw_tracks(const Stage *stage, const Scene *scene);
void lab_draw_fixtures(const Stage *stage, const ChamberDrawState *lab, const Scene *scene, float grown);
void lab_draw_flag(const Stage *stage, const Scene *scene, float grown);

// ---- slide.c

// Ticks since the last flag was touched; CHAMBER_SLIDE_TICKS or more once the blocks have stopped.
float lab_slide_ticks(const Scene *scene);
// Draws the blocks between two rooms, and gives true; or false if there is no such change to draw.
bool lab_draw_slide(Stage *stage, Slide *slide, const Scene *scene);

// ---- creatures.c

// The warnings, or the zones of the attacks that are under way.
void lab_draw_omens(const Stage *stage, const Scene *scene, ActorState state);
void lab_draw_creature(const Stage *stage, const Scene *scene, const Figure *figure, float grown);
void lab_draw_missile(const Stage *stage, const Figure *figure);

// ---- figures.c

void lab_draw_actors(const Stage *stage, const Scene *scene, float grown);
void lab_draw_xylos(Stage *stage, ChamberDrawState *lab, const Scene *scene);
void lab_draw_shots(const Stage *stage, const Scene *scene);

// ---- signs.c

// What the room asks, what its gifts do, and how its boss fares.
void lab_draw_signs(const Stage *stage, const ChamberDrawState *lab, const Scene *scene);

// ---- effects.c and hud.c, as in Painter

void lab_event(void *state, Stage *stage, const Scene *scene, const Event *event);
void lab_draw_hud(void *state, Stage *stage, const Scene *scene);
