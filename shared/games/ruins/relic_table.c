// The relics' names, and which of them a player is offered.
#include "shared/games/ruins/descent.h"

const RelicClass RELICS[RELIC_COUNT] = {
    [RELIC_RICOCHET] = {"ricochet", "Rubber idol", "Shots bounce off walls, towards an enemy.", 0},
    [RELIC_FORK] = {"fork", "Hydra's tooth", "Guns also spit a shard to either side.", 0},
    [RELIC_PIERCE] = {"pierce", "Bone needle", "Shots and shards pass through enemies, and their armour.", 0},
    [RELIC_SEEK] = {"seek", "Lodestone", "Shots and shards curve towards enemies.", 0},
    [RELIC_DRUM] = {"drum", "War drum", "Every fourth attack throws a ring of shards.", 0},
    [RELIC_CHAIN] = {"chain", "Storm coil", "Lightning leaps from whatever you hit, and leaps again.", 0},
    [RELIC_TINDER] = {"tinder", "Tinderbox", "Whatever you hit catches fire.", 0},
    [RELIC_FROST] = {"frost", "Frost charm", "Whatever you hit moves at half speed.", 0},
    [RELIC_POWDER] = {"powder", "Powder horn", "Whatever you kill explodes.", 0},
    [RELIC_SPLINTERS] = {"splinters", "Cracked skull", "Whatever you kill bursts into shards.", 0},
    [RELIC_BELLOWS] = {"bellows", "Bellows", "Your fires burn twice as hot, and spread from enemy to enemy.",
                       1 << RELIC_TINDER | 1 << RELIC_CINDERS},
    [RELIC_CINDERS] = {"cinders", "Cinder boots", "A dodge leaves a trail that sets enemies alight.", 0},
    [RELIC_RAM] = {"ram", "Ram's horn", "A dodge ends in an explosion.", 0},
    [RELIC_MIRROR] = {"mirror", "Hand mirror", "A dodge sends nearby shots back, twice as hard.", 0},
    [RELIC_GLOVE] = {"glove", "Duellist's glove",
                     "For a second after a dodge, all that you do hits twice as hard.", 0},
    [RELIC_FEATHER] = {"feather", "Swift's feather",
                       "A dodge is ready twice as soon, and at once after a kill.", 0},
    [RELIC_MINE] = {"mine", "Clay egg", "A dodge leaves a mine behind.", 0},
    [RELIC_CRESCENT] = {"crescent", "Crescent", "Each swing of the blade throws three shards, for free.", 0},
    [RELIC_LEECH] = {"leech", "Leech's fang", "A kill within four paces heals you.", 0},
    [RELIC_AXE] = {"axe", "Headsman's axe", "Any hit slays an enemy that is down to a third. Bosses resist.",
                   0},
    [RELIC_WARD] = {"ward", "Scarab shell", "It takes a blow for you, and grows back in 40 seconds.", 0},
    [RELIC_THORNS] = {"thorns", "Thorn crown", "A blow to you sets off an explosion, and a ring of shards.",
                      0},
    [RELIC_PHOENIX] = {"phoenix", "Phoenix ash",
                       "A blow that would down you heals you instead. Each boss renews it.", 0},
    [RELIC_MOONS] = {"moons", "Twin moons", "Two stones circle you. They batter enemies and stop shots.", 0},
    [RELIC_WISP] = {"wisp", "Lantern wisp", "It follows you and shoots, with all that your own shots have.",
                    0},
    [RELIC_ANCHOR] = {"anchor", "Anchor", "While you stand still you fire faster, and use no rounds.", 0},
    [RELIC_RAGE] = {"rage", "Boar's tusk", "Below two thirds of your health you attack much faster.", 0},
    [RELIC_GLASS] = {"glass", "Glass eye", "You deal double, and take a fifth more.", 0},
    [RELIC_MAGPIE] = {"magpie", "Magpie", "It fetches what lies near, and each crystal heals you.", 0},
    [RELIC_DAGGER] = {"dagger", "Thief's dagger", "The first hit on an enemy counts three times.", 0},
};

enum { MOON_ORBIT = PX(28), MOON_TURN_TICKS = 80, WISP_ORBIT = PX(14), WISP_TURN_TICKS = 256 };

int32_t relic_picks(const World *world, int32_t slot) {
    const Delver *delver = &descent_state(world)->delvers[slot];
    int32_t earned = int_min(descent_state(world)->depth + delver->picks_bought, RELIC_COUNT);
    return int_max(0, earned - __builtin_popcount((uint32_t)delver->relics));
}

RelicOffer relic_offer(const World *world, int32_t slot) {
    RelicOffer offer = {0};
    if (relic_picks(world, slot) == 0) return offer;
    int32_t owned = descent_state(world)->delvers[slot].relics, left = 0;
    Relic pool[RELIC_COUNT];
    for (Relic relic = 0; relic < RELIC_COUNT; relic++)
        if (!delver_has(world, slot, relic) &&
            (RELICS[relic].needs == 0 || (RELICS[relic].needs & owned) != 0))
            pool[left++] = relic;
    Random luck =
        random_stream(world->head.seed, -1 - slot - PARTY_MAX * __builtin_popcount((uint32_t)owned));
    while (offer.count < OFFER_SIZE && left > 0) {
        int32_t drawn = random_below(&luck, left);
        offer.relics[offer.count++] = pool[drawn];
        pool[drawn] = pool[--left];
    }
    return offer;
}

Vec relic_moon(int32_t tick, int32_t moon) {
    return vec_from_angle(tick % MOON_TURN_TICKS * ANGLE_TURN / MOON_TURN_TICKS +
                              moon * ANGLE_TURN / RELIC_MOON_COUNT,
                          MOON_ORBIT);
}

Vec relic_wisp(int32_t tick) {
    return vec_from_angle(-(tick % WISP_TURN_TICKS) * ANGLE_TURN / WISP_TURN_TICKS, WISP_ORBIT);
}
