#include "shared/sim/classes.h"

#include <stddef.h>

#define PARIS IN_MODE(MODE_RACE)
#define RUINS IN_MODE(MODE_RUINS)
#define LAB IN_MODE(MODE_CHAMBER)

const TerrainClass TERRAINS[TERRAIN_COUNT] = {
    [TERRAIN_EMPTY] = {"empty", PARIS | RUINS | LAB, false, "Air, or open floor"},
    [TERRAIN_SOLID] = {"solid", PARIS | RUINS | LAB, true, "Ground and walls"},
    [TERRAIN_WATER] = {"water", PARIS | RUINS | LAB, false,
                       "Deadly from the side; from above it stops feet but not shots"},
    [TERRAIN_FIRE] = {"fire", PARIS | RUINS | LAB, false, "Hurts"},
    [TERRAIN_LEDGE] = {"ledge", PARIS | LAB, false, "Holds from above only"},
    [TERRAIN_LADDER] = {"ladder", PARIS, false, "Can be climbed; its top is a ledge"},
    [TERRAIN_AWNING] = {"awning", PARIS, false, "A ledge that bounces"},
    [TERRAIN_CRUMBLE] = {"crumble", PARIS | LAB, false, "A ledge that gives way, and comes back"},
    [TERRAIN_BELT_LEFT] = {"belt_left", PARIS, true, "Ground that carries to the left"},
    [TERRAIN_BELT_RIGHT] = {"belt_right", PARIS, true, "Ground that carries to the right"},
    [TERRAIN_DRAUGHT] = {"draught", PARIS, false, "Air that lifts"},
    [TERRAIN_GLASS] = {"glass", LAB, true, "A wall too smooth to cling to"},
    [TERRAIN_WEB] = {"web", RUINS, false, "Slows all but spiders"},
};

static const char *const SIDES[] = {"left", "right"};
static const char *const GIFTS[GIFT_COUNT] = {"heal", "health", "jump", "damage", "speed"};
static const char *const ROOM_KINDS[ROOM_KIND_COUNT] = {"opening", "maze", "pit", "battle", "upgrade"};
static const char *const WEAPON_WORDS[WEAPON_COUNT] = {"blade", "pistol", "heavy", "shotgun", "blaster"};
static const char *const WAYS[] = {"one", "both"};
static const char *const BROODS[BROOD_COUNT] = {"crawler", "spider", "charger", "spitter"};

#define FACING \
    { "facing", 0, 1, 0, "the way it sets off", SIDES }

#define FIRST_ROUND \
    { "round", 1, 99, 1, "the first round in which it appears", NULL }

const ObjectClass OBJECTS[OBJECT_COUNT] = {
    [OBJECT_START] = {"start", ROLE_MARKER, PARIS | RUINS | LAB, .help = "Where players appear"},
    [OBJECT_FLAG] = {"flag", ROLE_MARKER, PARIS | LAB, .help = "Ends the run, or the round"},
    [OBJECT_CHECKPOINT] = {"checkpoint", ROLE_MARKER, PARIS, .help = "Takes a split; the fallen return here"},
    [OBJECT_CHEST] = {"chest", ROLE_MARKER, RUINS, .help = "Banks the party's crystals and ends the raid",
                      .plain_params = 1,
                      .params = {{"crystals", 0, 4096, 1, "how many it takes to open", NULL}}},
    [OBJECT_SWITCH] = {"switch", ROLE_MARKER, RUINS | LAB,
                       .help = "Opens the doors of its channel at a touch", .plain_params = 1,
                       .params = {{"channel", 1, CHANNEL_MAX, 1, "the doors that it opens", NULL}}},
    [OBJECT_UPGRADE] = {"upgrade", ROLE_MARKER, LAB, .help = "A gift; each player takes one in a room",
                        .plain_params = 1,
                        .params = {{"gift", 0, GIFT_COUNT - 1, GIFT_HEAL, "what it gives", GIFTS}}},
    [OBJECT_ROOM] = {"room", ROLE_MARKER, LAB, .help = "Says when this room is dealt; unseen in play",
                     .plain_params = 3,
                     .params = {{"kind", 0, ROOM_KIND_COUNT - 1, ROOM_MAZE, "its kind of round", ROOM_KINDS},
                                {"rank", 1, 9, 1, "how hard it is; opening rooms come in this order", NULL},
                                {"ways", 0, 1, 0, "with both, it is also played from flag to start", WAYS}}},
    [OBJECT_BREAD] = {"bread", ROLE_PICKUP, PARIS, .help = "Counts for the bread board, and heals"},
    [OBJECT_CRYSTAL] = {"crystal", ROLE_PICKUP, RUINS, .help = "Counts once it is banked at the chest"},
    [OBJECT_HEART] = {"heart", ROLE_PICKUP, RUINS, .help = "Is carried, and heals when used"},
    [OBJECT_AMMO] = {"ammo", ROLE_PICKUP, RUINS, .help = "A box of ammunition"},
    [OBJECT_WEAPON] = {"weapon", ROLE_PICKUP, RUINS, .help = "A weapon, kept from then on", .plain_params = 1,
                       .params = {{"kind", 0, WEAPON_COUNT - 1, WEAPON_SHOTGUN, "which one", WEAPON_WORDS}}},
    [OBJECT_DOOR] = {"door", ROLE_BARRIER, RUINS | LAB, .help = "A wall until it is opened",
                     .plain_params = 1,
                     .params = {{"channel", 0, CHANNEL_MAX, 1, "its switch; with 0 it opens at a touch",
                                 NULL}}},
    [OBJECT_CRACKED] = {"cracked", ROLE_BARRIER, RUINS | LAB, .help = "A wall that a weapon breaks"},
    [OBJECT_PLATFORM] = {"platform", ROLE_PLATFORM, PARIS | LAB,
                         .help = "Carries players to and fro along its path", .has_path = true,
                         .plain_params = 3,
                         .params = {{"width", 1, 12, 3, "tiles, rightwards from the path", NULL},
                                    {"speed", 1, 12, 3, "tiles a second", NULL},
                                    {"phase", 0, 99, 0, "percent of the round trip done at the start",
                                     NULL}}},
    [OBJECT_MAFIA] = {"mafia", ROLE_ENEMY, PARIS, .help = "Patrols, and shoots at a player in front of him",
                      .plain_params = 3,
                      .params = {FACING,
                                 {"sight", 1, 14, 7, "length of the vision box, in tiles", NULL},
                                 {"patrol", 0, 64, 6, "how far he strays, in tiles", NULL}}},
    [OBJECT_CAR] = {"car", ROLE_ENEMY, PARIS, .help = "Drives to and fro, and kills on touch",
                    .plain_params = 3,
                    .params = {FACING,
                               {"speed", 1, 14, CAR_SLOW, "tiles a second", NULL},
                               {"range", 1, 64, 10, "how far it drives each way, in tiles", NULL}}},
    [OBJECT_DOG] = {"dog", ROLE_ENEMY, PARIS, .help = "Chases a player from platform to platform",
                    .plain_params = 2,
                    .params = {FACING, {"sight", 1, 14, 7, "how near a player wakes it, in tiles", NULL}}},
    [OBJECT_WALKER] = {"walker", ROLE_ENEMY, LAB, .help = "Walks to and fro", .plain_params = 2,
                       .params = {FACING, FIRST_ROUND}},
    [OBJECT_LEAPER] = {"leaper", ROLE_ENEMY, LAB, .help = "Crouches, then leaps at a player",
                       .plain_params = 2, .params = {FACING, FIRST_ROUND}},
    [OBJECT_FLYER] = {"flyer", ROLE_ENEMY, LAB, .help = "Flies round walls to a player", .plain_params = 2,
                      .params = {FACING, FIRST_ROUND}},
    [OBJECT_CRAWLER] = {"crawler", ROLE_ENEMY, RUINS, .help = "Pursues the nearest player, and bites"},
    [OBJECT_SPIDER] = {"spider", ROLE_ENEMY, RUINS, .help = "Is quick, and its poison slows and hurts"},
    [OBJECT_TURRET] = {"turret", ROLE_ENEMY, RUINS, .help = "Tracks a player in sight, warns, and fires",
                       .plain_params = 1, .params = {{"sight", 2, 14, 9, "how far it sees, in tiles", NULL}}},
    [OBJECT_CHARGER] = {"charger", ROLE_ENEMY, RUINS, .help = "Charges in a straight line; a wall stuns it"},
    [OBJECT_SPITTER] = {"spitter", ROLE_ENEMY, RUINS, .help = "Keeps its distance, and spits"},
    [OBJECT_NEST] = {"nest", ROLE_ENEMY, RUINS, .help = "Hatches enemies until it is destroyed",
                     .plain_params = 3,
                     .params = {{"seconds", 1, 60, 4, "between hatchings", NULL},
                                {"brood", 1, 8, 3, "how many of its young live at once", NULL},
                                {"hatches", 0, BROOD_COUNT - 1, BROOD_CRAWLER, "what comes out", BROODS}}},
    [OBJECT_BEAST] = {"beast", ROLE_ENEMY, RUINS, .help = "The ArctBeast. Only its own crystals hurt it"},
};
