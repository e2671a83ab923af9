// The Descent: the Ruins' endless mode. Its classes, its part of a world, and the questions that the rules,
// the painter and the pilot all ask. WorldHeader.loot counts the floors cleared.
//
// EVENT_ROOM_CHANGED tells of a new floor, EVENT_RUSH of a wave that is about to come, EVENT_FLAG_RAISED of
// an ambush that is beaten, and EVENT_CHECKPOINT of a purchase or of a call to go down. With a `what` of
// RELIC_EVENT, EVENT_UPGRADED tells of a relic that is taken, and EVENT_BOUNCED of a blow that one has taken.
#pragma once

#include "shared/games/ruins/query.h"
#include "shared/games/ruins/relic.h"

#define DESCENT_OBJECTS(ROW)               \
    ROW(OBJECT_STAIRS, 41, STAIRS_CLASS)   \
    ROW(OBJECT_COUNTER, 42, COUNTER_CLASS) \
    ROW(OBJECT_AMBUSH, 43, AMBUSH_CLASS)   \
    ROW(OBJECT_GATE, 45, GATE_CLASS)

enum { DESCENT_OBJECTS(OBJECT_ID) };
DESCENT_OBJECTS(OBJECT_DECLARATION)

#define OBJECT_STOCK(name, id, class) | STOCK(id)
#define DESCENT_STOCK (0 DESCENT_OBJECTS(OBJECT_STOCK))

// An ambush and a secret each cover an area, whose top left corner is their cell.
enum { AREA_WIDTH = 0, AREA_HEIGHT = 1, AMBUSH_WAVES = 2 };
enum { COUNTER_GOODS = 0, COUNTER_PRICE = 1 };

typedef enum { GOODS_HEART = 0, GOODS_AMMO = 1, GOODS_WEAPON = 2, GOODS_RELIC = 3, GOODS_COUNT } Goods;

enum { ACTION_PICK = 64 }; // and the next two: takes that one of the relics on offer

enum {
    FLOORS_A_BOSS = 3,
    MAX_WAVES = 4,
    WAVE_WARNING_TICKS = 60,
    DWELL_TICKS = 40, // of standing on a counter to buy, or on the stairs to call the party down
    DWELL_REACH = PX(11),
    LEAVING_TICKS = 10 * TICKS_PER_SECOND, // for those who are elsewhere
    IDLE_TICKS = 30 * TICKS_PER_SECOND,    // with no key touched, after which nobody waits for a player
    AMMO_FOR_SALE = 120,
    RELIC_EVENT = -2,
};

// As a Raider, it outlasts the player who leaves the seat.
typedef struct {
    int32_t relics;       // a bit for each
    int32_t picks_bought; // beside the one for each floor
    int32_t dwell_ticks, idle_ticks, still_ticks;
    int32_t dodged_at, ward_ready_at;
    int32_t reborn;                          // since the last boss
    uint32_t bought[LEVEL_MAX_MARKERS / 32]; // a bit for each of this floor's markers
} Delver;

typedef struct {
    int32_t ambush; // 1 + the marker of the one under way, or 0
    int32_t wave;   // from 0
    int32_t wave_at;
    int32_t leave_at; // the tick at which the party goes down, or 0
    uint32_t beaten[LEVEL_MAX_MARKERS / 32];
} FloorState;

// In a raid all but the first part stays zero, so that nobody there has a relic.
typedef struct {
    RuinsState raid;
    Delver delvers[PARTY_MAX];
    FloorState floor;
    int32_t depth; // floors cleared
} DescentState;

#define descent_state(world) WORLD_STATE(DescentState, world)

static inline bool delver_has(const World *world, int32_t slot, Relic relic) {
    return slot >= 0 && slot < PARTY_MAX && (descent_state(world)->delvers[slot].relics >> relic & 1) != 0;
}

// With `margin` more cells on every side.
static inline bool area_holds(const LevelObject *area, Cell cell, int32_t margin) {
    int32_t x = cell.x - area->cell.x, y = cell.y - area->cell.y;
    return x >= -margin && y >= -margin && x < area->params[AREA_WIDTH] + margin &&
           y < area->params[AREA_HEIGHT] + margin;
}

static inline Vec area_middle(const LevelObject *area) {
    return cell_centre(
        (Cell){area->cell.x + area->params[AREA_WIDTH] / 2, area->cell.y + area->params[AREA_HEIGHT] / 2});
}

// Past the last of so many floors, their second half comes round again: of 48, the 49th is the 25th.
static inline int32_t floor_at_depth(int32_t depth, int32_t floors) {
    int32_t again = (floors + 1) / 2;
    return depth < floors ? depth : floors == 0 ? 0 : floors - again + (depth - floors) % again;
}

// What a party has to beat. `kind` is any class of the Ruins.
static inline bool kind_is_foe(ObjectKind kind) {
    return ENEMIES[kind].name != NULL && !enemy_is_hazard(kind);
}

bool stairs_are_open(const World *world);

// These take the floor in play.
// The one under way, or NULL.
const LevelObject *floor_ambush(const World *world, const Level *floor);
// The wave in which that one of the floor's actors comes, or -1 if it is no part of the ambush.
int32_t ambush_wave_of(const Level *floor, const LevelObject *ambush, int32_t actor);
// Whether a marker is a secret whose walls still stand, as do those of the secrets that it overlaps. Before
// the first tick, as in the editor, none is.
bool secret_is_kept(const World *world, const Level *floor, const LevelObject *marker);
// Whether such a secret covers the cell.
bool floor_hides(const World *world, const Level *floor, Cell cell);

typedef enum { SALE_OPEN, SALE_TOO_DEAR, SALE_OVER } Sale;

// Each player may buy at each counter once.
Sale counter_sale(const World *world, const Level *floor, int32_t slot, const LevelObject *counter);
// What GOODS_WEAPON is for that player: one that they lack, or WEAPON_COUNT.
Weapon counter_weapon(const World *world, int32_t slot);
