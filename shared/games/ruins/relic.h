// Relics: what each is, which are on offer, and the shots that they make. Their numbers are hashed in
// replays, and never change.
#pragma once

#include "shared/sim/world.h"

typedef enum {
    RELIC_RICOCHET = 0,
    RELIC_FORK = 1,
    RELIC_PIERCE = 2,
    RELIC_SEEK = 3,
    RELIC_DRUM = 4,
    RELIC_CHAIN = 5,
    RELIC_TINDER = 6,
    RELIC_FROST = 7,
    RELIC_POWDER = 8,
    RELIC_SPLINTERS = 9,
    RELIC_BELLOWS = 10,
    RELIC_CINDERS = 11,
    RELIC_RAM = 12,
    RELIC_MIRROR = 13,
    RELIC_GLOVE = 14,
    RELIC_FEATHER = 15,
    RELIC_MINE = 16,
    RELIC_CRESCENT = 17,
    RELIC_LEECH = 18,
    RELIC_AXE = 19,
    RELIC_WARD = 20,
    RELIC_THORNS = 21,
    RELIC_PHOENIX = 22,
    RELIC_MOONS = 23,
    RELIC_WISP = 24,
    RELIC_ANCHOR = 25,
    RELIC_RAGE = 26,
    RELIC_GLASS = 27,
    RELIC_MAGPIE = 28,
    RELIC_DAGGER = 29,
    RELIC_COUNT
} Relic;

typedef struct {
    const char *id; // its icon's tag
    const char *name, *help;
    int32_t needs; // it is offered only to one who has any of these bits' relics, if there are any
} RelicClass;

extern const RelicClass RELICS[RELIC_COUNT];

// Shot.pierced is the enemy that a spark is bound for, or that a flame or a frost rides on.
enum {
    SHOT_RELIC_SPARK = 48,
    SHOT_RELIC_EMBER = 49, // lies where a dodge passed
    SHOT_RELIC_MINE = 50,
    SHOT_RELIC_BLAST = 51,
    SHOT_RELIC_FLAME = 52,
    SHOT_RELIC_FROST = 53,
};

static inline bool shot_is_of_relic(const Shot *shot) {
    return shot->kind >= SHOT_RELIC_SPARK && shot->kind <= SHOT_RELIC_FROST;
}

enum { OFFER_SIZE = 3, RELIC_MOON_COUNT = 2, RELIC_BLAST_RADIUS = PX(36), RELIC_BLAST_TICKS = 14 };

typedef struct {
    int32_t count; // 0 unless the player is owed a pick. Until it is made they stand still, and are safe.
    Relic relics[OFFER_SIZE];
} RelicOffer;

RelicOffer relic_offer(const World *world, int32_t slot);
// How many picks the player is owed.
int32_t relic_picks(const World *world, int32_t slot);
// Where these are, from their bearer.
Vec relic_moon(int32_t tick, int32_t moon);
Vec relic_wisp(int32_t tick);
