// The ruins' part of a world, and the tables and figures that screens and the server show of it. Questions
// about a whole world are in ruins/query.h.
//
// A raider is PLAYER_JUMPING while dodging (BUTTON_JUMP) and PLAYER_DEAD while downed. Bodies are squares.
// A change of character is told by EVENT_UPGRADED, with a `what` of -1.
#pragma once

#include "shared/sim/input.h"

enum {
    RUINS_CLEARS_FOR_ARENA = 3,

    RAIDER_RADIUS = PX(5),
    RAIDER_MAX_LEVEL = 20,
    HEALTH_PERCENT_A_LEVEL = 5,
    DAMAGE_PERCENT_A_LEVEL = 4,
    VICTOR_HEALTH_PERCENT = 25, // the beast's heart: more health for good, from the first victory on
    VICTOR_CRYSTALS = 50,       // its hoard, for every victory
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

    BLADE_REACH = PX(22),
    BLADE_HALF_ARC = ANGLE_TURN / 5,

    BEAST_PHASES = 3,
    BEAST_ROAR_TICKS = 100,  // between phases, when nothing hurts it
    BEAST_DEATH_TICKS = 180, // ACTOR_STUNNED with no health; then it is gone and the raid is won
    CRYSTAL_RADIUS = PX(5),  // of those that it hurls. They slow to a stop, and hang there until they fade.
    CRYSTAL_TARGET = PX(9),  // one is easier to hit than to be hit by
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
} Raider;

typedef struct {
    Raider raiders[PARTY_MAX];
    int32_t weapons_found; // a bit for each; whoever drops in gets them too
    int32_t openings;      // barriers that the enemies know to be open
} RuinsState;

typedef struct {
    const char *name, *help;
    int32_t health;
    Fixed speed;
    int32_t action; // that changes to it
} RaiderClass;

extern const RaiderClass RAIDERS[CHARACTER_COUNT];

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
} WeaponClass;

extern const WeaponClass WEAPONS[WEAPON_COUNT];

// An attack is ACTOR_WARNING for `warning_ticks`, with Actor.aim the way it will go, and then
// ACTOR_ATTACKING.
typedef struct {
    const char *name;
    int32_t health; // the same for any party: a larger one does less damage
    Fixed radius, speed;
    Fixed poise; // a harder knock than this makes it flinch; 0 if nothing moves it
    int32_t damage, experience;
    int32_t sight_tiles;
    Fixed reach; // it attacks from this near
    int32_t warning_ticks, attack_ticks, rest_ticks;
    Fixed attack_speed; // of its body or its shots
} EnemyClass;

// By ObjectKind. The rows of all but the ruins' enemies are zero.
extern const EnemyClass ENEMIES[OBJECT_COUNT];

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
