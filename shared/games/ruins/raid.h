// What the files of the ruins' rules share with each other.
#pragma once

#include "shared/games/ruins/query.h"
#include "shared/games/ruins/wares.h"
#include "shared/level/check.h"
#include "shared/search/pilot.h"
#include "shared/search/solve.h"
#include "shared/sim/step.h"

enum {
    // An enemy looks and steers once in this many ticks. That is cheaper, in time and in snapshots, and a
    // teammate who was predicted a little wrongly seldom changes its course.
    STEER_TICKS = 6,
    FEET_RADIUS = PX(5), // for walls, all enemies have the same size, so every path fits every one
};

#define ENEMY_FEET \
    { FEET_RADIUS, 2 * FEET_RADIUS }

// The parameters that enemy_muster() reads.
#define ELITE_PARAM \
    { "elite", 0, 1, 0, "1 for one that is tougher, quicker to attack and worth more", NULL }
#define DEPTH_PARAM \
    { "depth", 0, 99, 0, "each adds to its health, its damage and its pace", NULL }

static inline Raider *raider_of(const Step *step, const Player *player) {
    return &ruins_state(step->world)->raiders[player_slot(step, player)];
}

static inline void gear_add(int32_t *count, int32_t more) {
    *count = int_min(*count + more, LOADOUT_MAX);
}

static inline void body_set_velocity(Body *body, Vec velocity) {
    body->vx = velocity.x;
    body->vy = velocity.y;
}

// ---- walk.c

// Moves by `by`, slowed by webs if `sticks`, and slips round corners. Gives whether a wall was in the way.
bool body_walk(const Step *step, Body *body, Fixed radius, Vec by, bool sticks);
void raider_move(Step *step, Player *player, Controls before);

// ---- health.c

// Sets the player's health from the share that is missing, after a change to either that or the maximum.
void raider_settle_health(const Step *step, Player *player);
void raider_heal(const Step *step, Player *player, int32_t percent);
// What a bulwark lets through.
int32_t raider_sheltered(const Step *step, const Player *player, int32_t damage);
// A blow from an ObjectKind, which throws the player along `push`. Gives false if they were safe from it.
bool raider_hurt(Step *step, Player *player, int32_t damage, Vec push, int32_t cause);
// Poison and fire.
void raider_suffer(Step *step, Player *player);
void raider_await_revival(Step *step, Player *player);
void raider_revive(Step *step, Player *player);

// ---- gear.c

void raider_emit(Step *step, const Player *player, EventKind kind, int32_t what);
void raider_equip(Step *step, Player *player, const Loadout *loadout);
void raider_arm(Step *step, Player *player, int32_t weapon);
void raider_act(Step *step, Player *player);
void raider_pick_up(Step *step, Player *player, const LevelObject *pickup);
void party_gain_experience(Step *step, int32_t experience);

// ---- weapons.c

void raider_fire(Step *step, Player *player);
void ruins_fly(Step *step, Shot *shot);
// WEAPON_COUNT if no weapon fires its kind.
Weapon weapon_of_shot(const Shot *shot);
// Whether the shot passed within `radius` of a body's centre in this tick.
bool shot_grazes(const Shot *shot, const Body *body, Fixed radius);
// A raider's shot hits what it met in this tick, and stops at the first unless it goes `through`.
void shot_strike(Step *step, Shot *shot, Weapon weapon, bool through);
void crystal_send_back(Step *step, Shot *crystal, int32_t slot, Vec along);

// ---- missiles.c

void croissant_fly(Step *step, Shot *shot);
void flame_fly(Step *step, Shot *shot);
void grenade_fly(Step *step, Shot *shot);

// ---- abilities.c

// Gives false while it is not ready.
bool ability_use(Step *step, Player *player);
// Whether anyone's ability of that kind reaches the body now.
bool ability_covers(const Step *step, Ability ability, const Body *body);
// Each tick, for a raider on their feet.
void banners_feed(Step *step, Player *player);
// Gives whether a bulwark has dealt with this enemy's shot.
bool bulwark_turns(Step *step, Shot *shot);

// ---- ping.c

// `steps` is how far the action is past ACTION_PING.
void raider_ping(Step *step, Player *player, int32_t steps);

// ---- enemy.c

typedef struct {
    int32_t slot; // of the player who dealt it
    int32_t damage;
    Vec push;
    Weapon weapon;
    bool crystal; // it is one of the beast's, sent back
} Blow;

// Gives an actor that has just been placed its health, and its object's "elite" and "depth".
void enemy_muster(Actor *enemy, const LevelObject *object);
// It does nothing to one that is not exposed.
void enemy_hit(Step *step, Actor *enemy, Blow blow);
void party_gain_ammo(Step *step, int32_t ammo);
void enemy_die(Step *step, Actor *enemy);
// The active player that it is after, or NULL.
Player *enemy_target(const Step *step, const Actor *enemy);
bool enemy_steers_now(const Step *step, const Actor *enemy);
void enemy_face(Actor *enemy, int32_t angle);
// As far towards the angle as its class can turn in so many ticks.
void enemy_turn(Actor *enemy, int32_t angle, int32_t ticks);
// Stops it, and starts a state with the event that goes with it.
void enemy_begin(Step *step, Actor *enemy, ActorState state, EventKind event);
// Back to the chase, with no attack for a while.
void enemy_rest(const Step *step, Actor *enemy, int32_t ticks);
// Moves by its velocity, which loses `friction`.
void enemy_roll(const Step *step, Actor *enemy, Fixed friction);
// Hurts the players that its body touches. Gives whether it hurt any.
bool enemy_strike(Step *step, const Actor *enemy);
// Moves along its aim, and breaks cracked walls. Gives false once a wall has stopped it.
bool enemy_charge(Step *step, Actor *enemy);
void enemy_shoot(Step *step, const Actor *enemy, ShotKind kind, Fan fan, Fixed speed);
// How many of its young are alive.
int32_t enemy_brood(const Step *step, const Actor *parent);
// Gives NULL when the world is full.
Actor *enemy_hatch(Step *step, const Actor *parent, ObjectKind kind, int32_t angle);

// ---- hunt.c

// The nearest player whom it sees within `tiles`, or NULL.
Player *enemy_sees(const Step *step, const Actor *enemy, int32_t tiles);
// While it is at rest: a player seen or heard is pursued, once a way to them has been found.
void enemy_watch(Step *step, Actor *enemy);
// It knows where this player is, and will look for a way there.
void enemy_alert(Step *step, Actor *enemy, int32_t slot);
// Turns to the nearest player that it has not failed to reach, or gives up and returns NULL.
Player *enemy_choose_target(Step *step, Actor *enemy);
// Sets its velocity, for the way to `goal` or straight along `heading`, round its fellows.
void enemy_pursue(Step *step, Actor *enemy, Vec goal);
void enemy_steer(const Step *step, Actor *enemy, Vec heading, Fixed speed);
void enemy_go_home(Step *step, Actor *enemy);
void enemy_plan(Step *step, Actor *enemy);
// After a door has opened or a wall has broken.
void enemies_replan(Step *step);

// ---- hazards.c

void keg_struck(Step *step, Actor *keg, Blow blow);
// Hurts the raiders in the circle, unless a wall shelters them.
void blast_raiders(Step *step, Blast blast, int32_t damage, ObjectKind cause);
// Sends a shot that has a blast to a spot on the floor.
void enemy_lob(Step *step, const Actor *enemy, ShotKind kind, Vec to);
void fly_lobbed(Step *step, Shot *shot);

// ---- boss.c and rules.c

// After it has lost health.
void boss_wounded(Step *step, Actor *boss);
// The win, and what it adds to each member's gear.
void raid_win(Step *step, bool over_the_beast);

// ---- For RUINS_GAME

void check_raid(const Check *check);
// It lets the pilot play, whatever the aim, and keeps the first raid that is won.
bool solve_raid(const Level *level, const SolveDef *def, Solution *solution, Error *error);
// It explores, fights, collects, revives and banks.
extern const PilotClass RAID_PILOT;
