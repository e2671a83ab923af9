// The inside of world_step(): what a mode's rules supply, and what they may call. Only the engine and the
// games include this.
#pragma once

#include "shared/sim/world.h"

// Nothing moves a whole tile in a tick, so a move need only look at the cells that it ends in.
enum { MAX_SPEED = PX(12), SEARCHES_PER_TICK = 2 };

typedef struct {
    World *world;
    const Level *set;   // as given to world_step()
    const Level *level; // the room in play
    const ModeInfo *mode;
    PathScratch *scratch;
    Events *events;
    int32_t tick; // counts this step
} Step;

typedef struct {
    Fixed half_width, height;
} Size;

typedef struct {
    Fixed left, top, right, bottom; // the last two are just outside
} Box;

typedef struct ActorClass {
    Size size;
    int32_t health;
    void (*think)(Step *step, Actor *actor); // each tick while it is awake
    void (*plan)(Step *step, Actor *actor);  // its turn after actor_ask_path(); NULL if it never asks
} ActorClass;

// A tick runs: seats, actors, path searches, players, shots, judge.
typedef struct ModeRules {
    const struct FieldTable *state; // of WORLD_STATE(), or NO_FIELDS
    void (*begin)(Step *step);      // in world_init(), with room 0 entered
    // The seat has been taken. The player is zeroed, but for seat, character, facing and a checkpoint to
    // practise from.
    void (*join)(Step *step, Player *player, const Loadout *loadout);
    // Each tick for each seated player, with the controls of the tick before. One who is away has none.
    void (*play)(Step *step, Player *player, Controls before);
    void (*fly)(Step *step, Shot *shot);
    void (*judge)(Step *step);
    bool (*fits)(const World *world, const Level *set); // as world_fits(), for its own part
} ModeRules;

extern const struct FieldTable NO_FIELDS;
// For rules that have nothing to begin with, or nothing more to fit.
void step_nothing(Step *step);
bool world_always_fits(const World *world, const Level *set);

// ---- step.c

void step_emit(Step *step, EventKind kind, int32_t who, int32_t what, int32_t serial, Vec at);
// Clears what belonged to the last room, and places the new one's actors.
void step_enter_room(Step *step, int32_t room);

static inline int32_t player_slot(const Step *step, const Player *player) {
    return (int32_t)(player - step->world->players);
}

static inline Vec body_position(const Body *body) {
    return (Vec){body->x, body->y};
}

void player_emit(Step *step, const Player *player, EventKind kind, int32_t what, int32_t serial);
void player_set_state(const Step *step, Player *player, PlayerState state);
// Stands the player still in a cell, and wakes what is near.
void player_place(Step *step, Player *player, Cell cell);
// The active player nearest to a point, or NULL.
Player *player_nearest(const Step *step, Vec to);

// ---- collide.c

Box body_box(const Step *step, const Body *body, Size size);
bool box_overlaps(Box a, Box b);
bool box_in_wall(const Step *step, Box box);
bool box_touches_terrain(const Step *step, Box box, Terrain terrain);
// Each moves by at most MAX_SPEED, stops against a wall, and gives whether it did. From above, water is a
// wall too. From the side, ledges are for side_move_y().
bool body_move_x(const Step *step, Body *body, Size size, Fixed by);
bool body_move_y(const Step *step, Body *body, Size size, Fixed by);
// Whether no wall stands on the line.
bool sight_clear(const Step *step, Vec from, Vec to);

// ---- slope.c

typedef struct {
    Fixed depth;
    Terrain slope;
} Sinking;

// The y of a slope's surface at `x`, or at the nearer edge of its cell. For other terrain, the cell's floor.
Fixed slope_surface(Terrain slope, Cell cell, Fixed x);
// The slope that a box is deepest in; a depth of 0 and TERRAIN_EMPTY if it is in none.
Sinking slope_sinking(const Level *level, Box box);
bool slope_is_near(const Level *level, Box box, Vec by);
// As body_move_x() or body_move_y(), for a move along one axis that may meet a slope. Across, it climbs.
bool slope_move(const Step *step, Body *body, Size size, Vec by);

// ---- fixtures.c

enum { MAX_TOUCHED = 12 };

typedef struct {
    int32_t count;
    const LevelObject *items[MAX_TOUCHED];
} Touched;

// The markers, pickups still there and barriers still shut in the cells that a box covers.
Touched fixtures_touched(const Step *step, Box box);
// The fixture in a cell, whatever has become of it, or NULL.
const LevelObject *fixture_in(const Level *level, Cell cell);
void pickup_take(Step *step, Player *player, const LevelObject *pickup);
void barrier_open(Step *step, const LevelObject *barrier);
// Opens the doors of its channel, the first time.
void switch_press(Step *step, const Player *player, const LevelObject *button);

// ---- actors.c

// The actor that a level's object begins as.
Actor actor_from_object(const Step *step, const LevelObject *object, int32_t index);
// Adds one in play, in a place that an earlier one has left if it can. NULL when the world is full.
Actor *actor_hatch(Step *step, ObjectKind kind, const Actor *parent, Vec at);
void actor_remove(Step *step, Actor *actor);
// Wakes or puts to sleep `count` actors, in turn.
void actors_review(Step *step, int32_t count);
void actors_step(Step *step);

static inline int32_t actor_index(const Step *step, const Actor *actor) {
    return (int32_t)(actor - step->world->actors);
}

static inline const LevelObject *actor_object(const Step *step, const Actor *actor) {
    return &step->level->actors.items[actor->origin];
}

static inline int32_t actor_age(const Step *step, const Actor *actor) {
    return step->tick - actor->state_since;
}

static inline const ActorClass *actor_class(const Step *step, ObjectKind kind) {
    return step->mode->game->objects[kind]->actor;
}

static inline Size actor_size(const Step *step, const Actor *actor) {
    return actor_class(step, actor->kind)->size;
}

static inline Box actor_box(const Step *step, const Actor *actor) {
    return body_box(step, &actor->body, actor_size(step, actor));
}

// Starts the state's clock again, even if the state is the same.
void actor_set_state(const Step *step, Actor *actor, ActorState state);
void actor_emit(Step *step, Actor *actor, EventKind kind);

// ---- pursuit.c

// Joins the queue; the class's plan() is called in a later turn.
void actor_ask_path(Step *step, Actor *actor);
void searches_step(Step *step);
// From plan(): fills the waypoints with the shortest way to `goal`, through whatever doors are open now.
bool actor_find_path(Step *step, Actor *actor, Cell from, Cell goal, int32_t max_tiles);
void actor_pass_waypoint(Actor *actor);

// Goals and waypoints hold a cell as 1 + its index.
static inline int32_t cell_code(const Level *level, Cell cell) {
    return 1 + cell.y * level->width + cell.x;
}

static inline Cell cell_of_code(const Level *level, int32_t code) {
    return (Cell){(code - 1) % level->width, (code - 1) / level->width};
}

// ---- shots.c

// Gives NULL when the air is full.
Shot *shot_fire(Step *step, ShotKind kind, int32_t owner, Body body, int32_t damage);
// Moves it for a tick. At a wall or past its life it ends, and this gives false. A player's shot breaks a
// cracked wall.
bool shot_advance(Step *step, Shot *shot, int32_t life_ticks);
// What it swept in this tick, `radius` wider.
Box shot_box(const Shot *shot, Fixed radius);
// The first reports it, and the second does not.
void shot_stop(Step *step, Shot *shot);
void shot_remove(Step *step, Shot *shot);
