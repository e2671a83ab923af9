// What the files of the Descent's rules share with each other, and the few calls that a raid's rules make to
// them.
#pragma once

#include "shared/games/ruins/descent.h"
#include "shared/games/ruins/raid.h"

static inline Delver *delver_of(const Step *step, const Player *player) {
    return &descent_state(step->world)->delvers[player_slot(step, player)];
}

static inline bool bears(const Step *step, const Player *player, Relic relic) {
    return delver_has(step->world, player_slot(step, player), relic);
}

static inline bool actor_is_foe(const Actor *actor) {
    return actor->state != ACTOR_GONE && actor->health > 0 && kind_is_foe(actor->kind);
}

// ---- descent.c

// The floors cleared, as they count towards how hard the enemies are.
int32_t floors_felt(const World *world);
// As enemy_muster(), and as hard as the party's depth makes it.
void descent_muster(const Step *step, Actor *enemy);

// ---- descent_ambush.c

// As a floor begins: opens the gates, and takes away the enemies that lie in wait.
void ambushes_lay(Step *step);
void ambushes_step(Step *step);

// ---- shop.c

// It must be SALE_OPEN.
void counter_buy(Step *step, Player *player, const LevelObject *counter);

// ---- relic_play.c

// After the rest of an active player's tick. `loot_before` is Player.loot as it was before that.
void relics_play(Step *step, Player *player, int32_t loot_before);

// ---- relic_blows.c. A raid's rules call these three; there they change nothing.

// The blow as its dealer's relics make it. It sets off their effects.
Blow relics_strike(Step *step, const Actor *enemy, Blow blow);
void relics_kill(Step *step, const Actor *enemy, Blow blow);
// The damage that a player takes from a blow, which may be none.
int32_t relics_endure(Step *step, Player *player, int32_t damage, int32_t cause);

// ---- relic_shots.c. Each `damage` is at level 1.

// The nearest in sight but `except`, which may be NULL; or NULL.
Actor *foe_nearest(const Step *step, Vec to, Fixed range, const Actor *except);
// NULL where the air is so full that weapons and enemies might find no room.
Shot *relic_fire(Step *step, ShotKind kind, int32_t slot, Vec at, Vec velocity, int32_t damage);
void relic_shards(Step *step, int32_t slot, Vec at, Fan fan, int32_t damage);
void relic_blast(Step *step, int32_t slot, Vec at, int32_t damage);
// Puts a flame or a frost on an enemy, or renews the one that it has.
void relic_afflict(Step *step, ShotKind kind, int32_t slot, const Actor *enemy);
// In place of ruins_fly().
void relics_fly(Step *step, Shot *shot);

// ---- floor_kit.c and floor.c

// The files of levels/descent, compiled in, and then NULL.
extern const char *const DESCENT_TEXTS[];
extern const Floors DESCENT_FLOORS;
extern const Generator DESCENT_GENERATOR;

// `number` counts from 1. NULL if the kit's rooms make no floor that the simulation can run.
Level *floor_make(const Level *kit, uint32_t seed, int32_t number);
