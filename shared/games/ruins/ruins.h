// The ruins' classes and part of a world, and the tables and figures that screens and the server show of it.
// Questions about a whole world are in query.h.
//
// A raider is PLAYER_JUMPING while dodging (BUTTON_JUMP) and PLAYER_DEAD while downed. Bodies are squares.
// A change of character is told by EVENT_UPGRADED, with a `what` of -1.
#pragma once

#include "shared/games/modes.h"
#include "shared/sim/world.h"

#define RUINS_OBJECTS(ROW)                     \
    ROW(OBJECT_CHEST, 3, CHEST_CLASS)          \
    ROW(OBJECT_CRYSTAL, 8, CRYSTAL_CLASS)      \
    ROW(OBJECT_HEART, 9, HEART_CLASS)          \
    ROW(OBJECT_AMMO, 10, AMMO_CLASS)           \
    ROW(OBJECT_WEAPON, 11, WEAPON_CLASS)       \
    ROW(OBJECT_CRAWLER, 21, CRAWLER_CLASS)     \
    ROW(OBJECT_SPIDER, 22, SPIDER_CLASS)       \
    ROW(OBJECT_TURRET, 23, TURRET_CLASS)       \
    ROW(OBJECT_CHARGER, 24, CHARGER_CLASS)     \
    ROW(OBJECT_SPITTER, 25, SPITTER_CLASS)     \
    ROW(OBJECT_NEST, 26, NEST_CLASS)           \
    ROW(OBJECT_BEAST, 27, BEAST_CLASS)         \
    ROW(OBJECT_SHIELD, 32, SHIELD_CLASS)       \
    ROW(OBJECT_HEALER, 33, HEALER_CLASS)       \
    ROW(OBJECT_BURROWER, 34, BURROWER_CLASS)   \
    ROW(OBJECT_BOMBER, 35, BOMBER_CLASS)       \
    ROW(OBJECT_KEG, 36, KEG_CLASS)             \
    ROW(OBJECT_TRAP, 37, TRAP_CLASS)           \
    ROW(OBJECT_WARDEN, 38, WARDEN_CLASS)       \
    ROW(OBJECT_MATRIARCH, 39, MATRIARCH_CLASS) \
    ROW(OBJECT_EGG, 40, EGG_CLASS)             \
    ROW(OBJECT_SECRET, 44, SECRET_CLASS)

enum { RUINS_OBJECTS(OBJECT_ID) };
RUINS_OBJECTS(OBJECT_DECLARATION)

enum { CHEST_CRYSTALS = 0 };
enum { WEAPON_KIND = 0 };
enum { TURRET_SIGHT = 0 };
enum { TRAP_SECONDS = 0, TRAP_DELAY = 1 };
enum { NEST_SECONDS = 0, NEST_BROOD = 1, NEST_HATCHES = 2 };

typedef enum {
    WEAPON_BLADE = 0,
    WEAPON_PISTOL = 1,
    WEAPON_HEAVY = 2,
    WEAPON_SHOTGUN = 3,
    WEAPON_BLASTER = 4,
    WEAPON_CROISSANT = 5,
    WEAPON_CROSSBOW = 6,
    WEAPON_TORCH = 7,
    WEAPON_LAUNCHER = 8,
    WEAPON_COUNT
} Weapon;
typedef enum { BROOD_CRAWLER = 0, BROOD_SPIDER = 1, BROOD_CHARGER = 2, BROOD_SPITTER = 3, BROOD_COUNT } Brood;

typedef enum {
    ACTION_NEXT_WEAPON = 1,
    ACTION_PREVIOUS_WEAPON = 2,
    ACTION_USE_HEART = 3,
    ACTION_CRAFT_AMMO = 4,
    ACTION_CRAFT_HEART = 5,
    ACTION_BLADE = 6, // each weapon and each raider has one, which its row names
    ACTION_PISTOL = 7,
    ACTION_HEAVY = 8,
    ACTION_SHOTGUN = 9,
    ACTION_BLASTER = 10,
    ACTION_BE_MERCENARY = 11,
    ACTION_BE_HEAVY = 12,
    ACTION_BE_SKIRMISHER = 13,
    ACTION_COUNT
} Action;

enum {
    ACTION_CROISSANT = 96,
    ACTION_CROSSBOW = 97,
    ACTION_TORCH = 98,
    ACTION_LAUNCHER = 99,
    ACTION_ABILITY = 112,
    ACTION_PING = 120, // marks the first thing along the aim; plus n, the place n PING_STEPs along it
    PING_STEPS = 40,
    PING_STEP = PX(8),
};

enum { SHOT_CROISSANT = 56, SHOT_CROISSANT_HOME = 57, SHOT_BOLT = 58, SHOT_FLAME = 59, SHOT_GRENADE = 60 };

enum {
    SHOT_PISTOL = 3,
    SHOT_HEAVY = 4,
    SHOT_PELLET = 5,
    SHOT_BLASTER = 6,
    SHOT_TURRET = 7,
    SHOT_SPIT = 8,
    SHOT_CRYSTAL = 9,   // hurled by the beast
    SHOT_RETURNED = 10, // the same, sent flying by a player
};

// Enemies' shots. The first four come down on a marked spot, and burst there.
enum {
    SHOT_BOMB = 32,
    SHOT_MORTAR = 33, // the warden's
    SHOT_SHARD = 34,  // the beast's, from the roof
    SHOT_DRIP = 35,   // the matriarch's, from the roof
    SHOT_EMBER = 36,  // the warden's
    SHOT_VENOM = 37,  // the matriarch's
};

enum {
    RUINS_CLEARS_FOR_ARENA = 3,

    RAIDER_RADIUS = PX(5),
    RAIDER_MAX_LEVEL = 20,
    HEALTH_PERCENT_A_LEVEL = 5,
    DAMAGE_PERCENT_A_LEVEL = 4,
    VICTOR_HEALTH_PERCENT = 25, // the beast's heart: more health for good, from the first victory on
    VICTOR_CRYSTALS = 50,       // its hoard, for every victory
    BOSS_CRYSTALS = 20,         // the hoard of any other boss
    WHOLE_HEALTH = 10000,       // the unit of Raider.missing

    DODGE_TICKS = 12,
    DODGE_COOLDOWN_TICKS = 54, // from the start of one dodge to the next
    POISON_TICKS = 180,
    REVIVE_TICKS = 120,
    REVIVE_REACH = PX(26),

    FIRST_AMMO = 80,
    AMMO_IN_A_BOX = 30, // for each of the party
    AMMO_FOR_A_BLADE_KILL = 3,
    AMMO_FROM_A_CRYSTAL = 20,
    AMMO_FOR_A_HEART = 60,
    HEART_PERCENT = 50,
    HEART_COOLDOWN_TICKS = 180,

    HOSTILE_LIFE_TICKS = 110, // of an enemy's shot

    BLADE_REACH = PX(22),
    BLADE_HALF_ARC = ANGLE_TURN / 5,

    FLAME_RADIUS = PX(8),
    FLAME_LIFE_TICKS = 96, // it flies for its weapon's `life_ticks`, and burns on the ground for the rest
    GRENADE_REACH = PX(34),

    PING_TICKS = 240,
    CAUSE_FIRE = -1, // of a wound, where no class dealt it

    BOSS_PHASES = 3,
    BOSS_ROAR_TICKS = 100,  // between phases, when nothing hurts it
    BOSS_DEATH_TICKS = 180, // ACTOR_STUNNED with no health; then it is gone and the raid is won
    CRYSTAL_RADIUS = PX(5), // of those that it hurls. They slow to a stop, and hang there until they fade.
    CRYSTAL_TARGET = PX(9), // one is easier to hit than to be hit by
    CRYSTAL_DRAG = 9,       // one loses this many of CRYSTAL_DRAG_UNIT parts of its speed in each tick
    CRYSTAL_DRAG_UNIT = 512,
    CRYSTAL_RETURN_SPEED = PX(6),
    CRYSTAL_LIFE_TICKS = 330,
};

// It outlasts the player who leaves the seat, so that joining again mends nothing. Times are ticks.
typedef struct {
    Loadout gear;    // as it stands now: the server saves this
    int32_t weapon;  // in hand
    int32_t missing; // the share of health that is lost, out of WHOLE_HEALTH
    int32_t poisoned_until;
    int32_t revive_ticks; // how long a friend has stood by
    int32_t dodge_ready_at, heart_ready_at;
    int32_t fired_at; // the last shot or swing, or 0
    int32_t deeds;    // a running count, which tells events apart

    int32_t earned;              // experience, in this raid
    int32_t downed_by;           // see raider_downed_by()
    int32_t drawn_ticks;         // for how long a bow has been bent
    int32_t ability, ability_at; // the last that was used, and when; or 0 for when
    Vec ability_spot;            // and where
    int32_t ping_what, ping_at;  // 1 + the ObjectKind that was marked, or 0; and when, or 0
    Vec ping_spot;
    int32_t luck_spent; // of WARE_LUCKY_CRUST
} Raider;

typedef struct {
    Raider raiders[PARTY_MAX];
    int32_t weapons_found; // a bit for each; whoever drops in gets them too
    int32_t openings;      // barriers that the enemies know to be open
} RuinsState;

#define ruins_state(world) WORLD_STATE(RuinsState, world)

extern const struct FieldTable RUINS_FIELDS;
extern const GameInfo RUINS_GAME;

typedef struct {
    const char *name, *help;
    int32_t health;
    Fixed speed;
    int32_t action; // that changes to it
} RaiderClass;

extern const RaiderClass RAIDERS[CHARACTER_COUNT];

// A character's has the character's number.
typedef enum { ABILITY_BANNER = 0, ABILITY_BULWARK = 1, ABILITY_FLARE = 2 } Ability;

typedef struct {
    const char *name, *help;
    Fixed reach;
    int32_t ticks, cooldown_ticks; // both from its use
} AbilityClass;

extern const AbilityClass ABILITIES[CHARACTER_COUNT];

// One wait serves all three, so changing character gains nothing.
int32_t ability_ready_at(const Raider *raider);
int32_t ability_cooldown_ticks(const Raider *raider);
// Of the ability that the seat last used; 0 once it is over.
int32_t ability_ticks_left(const World *world, int32_t slot);
Vec ability_centre(const World *world, int32_t slot);

// Until it is back, its thrower has no other.
bool croissant_is_out(const World *world, int32_t slot);

// What last downed the seat's raider: an ObjectKind, or CAUSE_FIRE. False if nothing has.
bool raider_downed_by(const Raider *raider, int32_t *cause);
// "Cave spider", "Fire"
const char *cause_name(int32_t cause);

typedef struct {
    const char *name, *help;
    int32_t action;         // that takes it in hand
    int32_t ammo, crystals; // what one pull of the trigger costs
    int32_t damage;         // of each pellet, at level 1
    int32_t reload_ticks;
    int32_t shot;    // ShotKind; SHOT_NONE for a swing
    int32_t pellets; // fanned evenly over the spread; a single one strays within it
    int32_t spread;  // an angle to either side
    Fixed speed;
    int32_t life_ticks;
    bool pierces;
    Fixed knock, recoil; // speeds given to what is hit, and to who fires
    int32_t noise_tiles;
    int32_t draw_ticks; // if not 0, it fires on release, with the share of its damage that was drawn
} WeaponClass;

extern const WeaponClass WEAPONS[WEAPON_COUNT];

typedef enum {
    RANK_FOE,
    RANK_BOSS,   // its fall wins the raid
    RANK_HAZARD, // it is after nobody, and need not be destroyed
} EnemyRank;

// An attack is ACTOR_WARNING for `warning_ticks`, with Actor.aim the way it will go, and then
// ACTOR_ATTACKING.
typedef struct {
    const char *name;
    EnemyRank rank;
    int32_t health; // the same for any party: a larger one does less damage
    Fixed radius, speed;
    Fixed poise; // a harder knock than this makes it flinch; 0 if nothing moves it
    int32_t damage, experience;
    int32_t sight_tiles;
    Fixed reach; // it attacks from this near
    int32_t warning_ticks, attack_ticks, rest_ticks;
    int32_t lock_ticks; // its aim holds still for so much of the end of the warning
    Fixed attack_speed; // of its body or its shots
    int32_t shots,
        apart;   // how many it fires at once, and the angle between them; 0 if it strikes with its body
    Fixed blast; // the radius of the circle that it strikes, or mends
    int32_t recover_ticks;            // it is ACTOR_STUNNED for so long after an attack
    int32_t turn;                     // the most that its aim turns in a tick; 0 for no limit
    int32_t guard_arc, guard_percent; // so much of a blow gets through, this far to either side of its aim
    int32_t dazed_percent;            // of a blow that it feels while it is ACTOR_STUNNED; 0 for the usual
    bool melee;                       // it surrounds a player with its fellows, and waits for its turn
} EnemyClass;

// By ObjectKind. The rows of all but the ruins' enemies are zero.
extern const EnemyClass ENEMIES[OBJECT_LIMIT];

// From 1.
int32_t raider_level(int32_t experience);
// The experience at which a level begins.
int32_t raider_experience_for(int32_t level);
int32_t raider_max_health(const Loadout *gear);
// What `damage` at level 1 has grown to.
int32_t raider_damage(const Loadout *gear, int32_t damage);

static inline bool raider_owns(const Loadout *gear, int32_t weapon) {
    return (gear->weapons >> weapon & 1) != 0;
}

static inline bool raider_can_fire(const Loadout *gear, int32_t weapon) {
    return raider_owns(gear, weapon) && gear->ammo >= WEAPONS[weapon].ammo &&
           gear->crystals >= WEAPONS[weapon].crystals;
}
