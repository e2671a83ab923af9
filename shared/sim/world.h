// The state of a game, and the one function that advances it. A world is plain data, made only of 32-bit
// integers, so that it can be copied, hashed and sent by table. Whoever declares one owns it. The numbers in
// its enums are hashed in replays, and never change.
#pragma once

#include "shared/base/random.h"
#include "shared/sim/event.h"
#include "shared/sim/level.h"

enum {
    TICKS_PER_SECOND = 60,
    WORLD_MAX_TICKS = 60 * 60 * TICKS_PER_SECOND, // a game that lasts an hour is lost
    WORLD_MAX_PLAYERS = 8,
    WORLD_MAX_ACTORS = 448, // the level's enemies and platforms, then those hatched in play
    WORLD_MAX_SHOTS = 128,
    WORLD_MAX_CRUMBLES = 32,
    WORLD_STATE_BYTES = 896, // room for the largest of the modes' own states
    ACTOR_WAYPOINTS = 4,

    CRUMBLE_SHAKE_TICKS = 24,
    CRUMBLE_GONE_TICKS = 150,
};

typedef enum {
    PLAYER_ABSENT = 0,
    PLAYER_STANDING = 1,
    PLAYER_RUNNING = 2,
    PLAYER_JUMPING = 3,
    PLAYER_FALLING = 4,
    PLAYER_DUCKING = 5,
    PLAYER_CLIMBING = 6, // a ladder, or a wall
    PLAYER_SHOOTING = 7,
    PLAYER_DEAD = 8, // or downed
    PLAYER_FINISHED = 9,
    // The moves of BUTTON_SLIDE.
    PLAYER_SLIDING = 10,
    PLAYER_LEAPING = 11,
    PLAYER_DIVING = 12,
    PLAYER_ROLLING = 13,
    PLAYER_CLINGING = 14,
    PLAYER_STUMBLING = 15,
    PLAYER_STATE_COUNT
} PlayerState;

// From the side, a body's x and y are the middle of its feet. From above, they are its centre.
typedef struct {
    Fixed x, y, vx, vy;
} Body;

typedef struct {
    Body body;
    Controls controls; // the last applied
    int32_t seat, character;
    int32_t state, state_since; // PlayerState, and the tick it began
    int32_t facing;             // -1 or 1
    int32_t health;
    int32_t safe_until, reload_until; // ticks
    int32_t coyote_ticks, buffer_ticks, rise_ticks;
    int32_t shoved_ticks;         // left of a push that the controls cannot fight
    int32_t riding;               // 1 + the platform stood on, or 0
    Vec lift;                     // the velocity of what is stood on, kept through coyote time
    int32_t checkpoint;           // 1 + the marker last touched, or 0
    int32_t loot, kills;          // picked up and killed by this player
    int32_t jumps, shots, wounds; // running counts, which tell events apart
    Fixed dive_height;            // dived and not yet turned into speed, or DIVE_SPOILED
    Fixed kept_speed;             // while clinging
} Player;

enum { DIVE_SPOILED = -1, DIVE_MAX_HEIGHT = 16 * TILE };

typedef enum {
    ACTOR_GONE = 0,
    ACTOR_IDLE = 1,
    ACTOR_MOVING = 2, // patrolling, driving, carrying
    ACTOR_CHASING = 3,
    ACTOR_LEAPING = 4,
    ACTOR_WARNING = 5, // about to attack
    ACTOR_ATTACKING = 6,
    ACTOR_STUNNED = 7,
    ACTOR_STATE_COUNT
} ActorState;

// An enemy or a platform. A platform's position is the middle of its top.
typedef struct {
    Body body;
    int32_t state, state_since; // ActorState, and the tick it began
    int32_t kind;               // ObjectKind
    int32_t origin;             // the index in level->actors of itself, or of the nest it came from
    int32_t facing, aim;
    int32_t health, hurt_at; // tick, or 0
    int32_t target;          // 1 + the slot of the player that it is after, or 0
    int32_t timer, phase;    // for each kind's own use
    int32_t acts;            // a running count, which tells events apart
    Random random;
    int32_t goal;                       // 1 + the cell that its path leads to, or 0
    int32_t planned_at;                 // tick
    int32_t waypoints[ACTOR_WAYPOINTS]; // 1 + a cell each, the next one first; 0 past the last
    int32_t elite, depth;               // what makes it stronger than the rest of its kind
} Actor;

// A game numbers its own.
typedef int32_t ShotKind;
enum { SHOT_NONE = 0, SHOT_LIMIT = 64 };

typedef struct {
    Body body;     // x and y are its centre in both views
    int32_t kind;  // ShotKind
    int32_t owner; // a player's slot, or -1
    int32_t fired_at;
    int32_t damage;
    int32_t pierced; // 1 + the actor last passed through, or 0
} Shot;

typedef struct {
    int32_t cell; // 1 + its index, or 0
    int32_t since;
} Crumble;

typedef enum { OUTCOME_PLAYING = 0, OUTCOME_WON = 1, OUTCOME_LOST = 2, OUTCOME_COUNT } Outcome;

typedef struct {
    int32_t tick; // steps taken; it stops with the outcome, so it is also the run's time
    int32_t mode;
    uint32_t seed;
    int32_t outcome;
    int32_t loot; // what the run counts
    int32_t peak_party;
    int32_t room, room_since; // which of the level's rooms is in play, and from what tick
    int32_t channels;         // a bit for each that has been switched
    int32_t actor_count;
    int32_t search_turn; // the actor that is first in the queue for a path search
} WorldHeader;

typedef struct World {
    WorldHeader head;
    Player players[WORLD_MAX_PLAYERS];
    // From here to the mode's own state, all is cleared as a room is entered.
    uint32_t taken[LEVEL_MAX_PICKUPS / 32];   // a bit for each of level->pickups
    uint32_t opened[LEVEL_MAX_BARRIERS / 32]; // and of level->barriers
    uint32_t awake[WORLD_MAX_ACTORS / 32];
    uint32_t searching[WORLD_MAX_ACTORS / 32]; // actors that wait for a path
    uint32_t flying[WORLD_MAX_SHOTS / 32];     // shots in use
    Crumble crumbles[WORLD_MAX_CRUMBLES];
    Shot shots[WORLD_MAX_SHOTS];
    _Alignas(int32_t) uint8_t state[WORLD_STATE_BYTES];
    Actor actors[WORLD_MAX_ACTORS]; // last, so that a copy can stop at head.actor_count
} World;

// The mode's own state as a `Type *`, which is const if the world is.
#define WORLD_STATE(Type, world) \
    _Generic((world), const World * : (const Type *)(world)->state, World * : (Type *)(world)->state)

void world_init(World *world, const Level *level, Mode mode, uint32_t seed);
// One tick. `inputs` has an entry for every slot. `events` may be NULL; otherwise it is overwritten.
void world_step(World *world, const Level *level, const Input inputs[WORLD_MAX_PLAYERS], PathScratch *scratch,
                Events *events);
// One tick with a single player, seated in slot 0.
void world_step_alone(World *world, const Level *level, Controls controls, PathScratch *scratch,
                      Events *events);
// For practice, which no replay can hold: takes a new race to that tick, and seats its player at a
// checkpoint, which is 1 + a marker's index.
void world_skip_to(World *world, const Level *level, int32_t checkpoint, int32_t tick, PathScratch *scratch);

// The leading bytes of a world that are in use.
size_t world_size(const World *world);
void world_copy(World *to, const World *from);
uint64_t world_hash(const World *world);
// Of the header, the seats' players and their inputs alone: cheap enough for every tick.
uint64_t world_hash_seats(const World *world, const Input *inputs);
// Whether every index in a world from elsewhere fits the level, so that it is safe to step and to draw.
bool world_fits(const World *world, const Level *level);
// Whether the player in `slot` has some loot, and no rival has more, in a mode that is a contest.
bool world_won_by(const World *world, int32_t slot);
// The seed of every game on a level, in a mode without fresh seeds.
uint32_t world_level_seed(const Level *level);

// The room in play. A level without rooms is its own.
static inline const Level *world_room(const World *world, const Level *level) {
    return level->room_count > 0 ? level->rooms[world->head.room] : level;
}

// These two take the room in play.
// Solid terrain, or a barrier that is still shut.
bool world_solid(const World *world, const Level *room, int32_t x, int32_t y);
// How long ago the crumbling ledge in `cell` was stepped on, or -1 if it is whole.
int32_t world_crumble_age(const World *world, const Level *room, Cell cell);

// Where a platform's top middle is, `tick` ticks after its room began.
Vec platform_position(const LevelObject *platform, int32_t tick);

static inline bool bit_get(const uint32_t *bits, int32_t index) {
    return (bits[index / 32] >> (index % 32) & 1) != 0;
}

static inline void bit_set(uint32_t *bits, int32_t index, bool on) {
    uint32_t mask = UINT32_C(1) << (index % 32);
    bits[index / 32] = on ? bits[index / 32] | mask : bits[index / 32] & ~mask;
}

// The first set bit from `index` on, or `end`.
static inline int32_t bit_next(const uint32_t *bits, int32_t index, int32_t end) {
    for (; index < end; index = (index / 32 + 1) * 32) {
        uint32_t rest = bits[index / 32] >> (index % 32);
        if (rest != 0) return int_min(index + __builtin_ctz(rest), end);
    }
    return end;
}

#define FOR_EACH_BIT(index, bits, end) \
    for (int32_t index = bit_next(bits, 0, end); (index) < (end); (index) = bit_next(bits, (index) + 1, end))

// In the game, alive and attended.
static inline bool player_active(const Player *player) {
    return player->seat == SEAT_TAKEN && player->state != PLAYER_ABSENT && player->state != PLAYER_DEAD &&
           player->state != PLAYER_FINISHED;
}

static inline bool player_airborne(const Player *player) {
    return player->state == PLAYER_JUMPING || player->state == PLAYER_FALLING ||
           player->state == PLAYER_LEAPING || player->state == PLAYER_DIVING ||
           player->state == PLAYER_CLINGING;
}

static inline bool player_in_move(const Player *player) {
    return player->state >= PLAYER_SLIDING && player->state <= PLAYER_STUMBLING;
}
