// One frame's picture of a game, ready to draw: positions are already interpolated and smoothed. Live play,
// replays and the editor all make one. It borrows the level and the world until the next update.
#pragma once

#include "shared/protocol/outfit.h"
#include "shared/sim/pose.h"

typedef enum {
    FIGURE_PLAYER, // `kind` is the character and `state` a PlayerState
    FIGURE_ACTOR,  // `kind` is an ObjectKind and `state` an ActorState
    FIGURE_SHOT,   // `kind` is a ShotKind
} FigureType;

typedef struct {
    FigureType type;
    int32_t id; // steady from frame to frame within a type: a slot or an index
    int32_t kind, state;
    float state_ticks; // time spent in the state
    float x, y;        // pixels, anchored as the simulation's Body
    float vx, vy;      // pixels a tick
    int32_t facing, aim;
    const LevelObject *object; // what an actor came from (for the hatched, their nest), else NULL
    const char *name;          // a player's, else NULL
    Outfit outfit;             // a player's
    bool own;                  // the player at this screen
    bool ghost;                // a rival or a recording, in another world
    bool safe;                 // cannot be hurt just now
    bool away;
} Figure;

// Players in the world have their slots for ids. Rivals and recorded ghosts come after them.
enum { FIRST_RIVAL_ID = WORLD_MAX_PLAYERS, GHOST_ID = FIRST_RIVAL_ID + 64, MEDAL_GHOST_ID, PLAYER_ID_LIMIT };

enum { SCENE_MAX_FIGURES = WORLD_MAX_ACTORS + WORLD_MAX_SHOTS + 80 };

typedef struct {
    const Level *level;     // the room in play
    const Level *set;       // the whole level, which may be a set of rooms
    const World *world;     // for pickups, crumbling ledges and the HUD
    int32_t slot;           // the followed player's, in `world`. That player may be absent.
    float focus_x, focus_y; // where that player is drawn
    float tick;             // the time drawn, between two ticks
    int32_t figure_count;
    Figure figures[SCENE_MAX_FIGURES];
} Scene;

// The level's own world, before any player has come: for the editor and for pictures.
void scene_of_level(Scene *scene, const Level *level, World *world);
// Adds a ghost that is `into` ticks of the `span` between two poses, and gives it for the caller to name.
// NULL where nobody is there.
Figure *scene_add_pose(Scene *scene, Pose from, Pose to, int32_t span, float into);
// Fills the scene with `world`, drawn `blend` (0 to 1) of the way from `before`, the tick before it.
void scene_from_worlds(Scene *scene, const Level *level, const World *before, const World *world, float blend,
                       int32_t slot);
