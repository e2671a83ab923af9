// What the Chamber's rooms are made of, and what they must hold.
#include "shared/games/chamber/pilot.h"
#include "shared/games/chamber/query.h"
#include "shared/games/chamber/solve.h"
#include "shared/level/check.h"
#include "shared/level/scenery.h"
#include "shared/level/starter.h"

static const char *const ROOM_KINDS[ROOM_KIND_COUNT] = {"opening", "maze", "pit",  "battle",
                                                        "upgrade", "boss", "pair", "escape"};
static const char *const WINGS[1 + WING_COUNT] = {"any", "tests", "boilers", "garden", "dynamo"};
static const char *const PICKS[] = {"own", "seeded"};
static const char *const WAYS[] = {"one", "both"};

static const ObjectClass ONLY_FLAG_CLASS = {"flag", ROLE_MARKER, .help = "Ends the run, or the round",
                                            .single = true};

const ObjectClass UPGRADE_CLASS = {
    "upgrade", ROLE_MARKER, .help = "A gift; each player takes one in a room", .plain_params = 1,
    .params = {
        {"gift", 0, GIFT_COUNT - 1, GIFT_HEAL, "what it gives", GIFT_NAMES},
        {"pick", 0, 1, 0, "with seeded, it holds one of the three drawn for a player instead", PICKS}}};

const ObjectClass HATCHWAY_CLASS = {"hatchway", ROLE_MARKER, .help = "The way out: it wins the run",
                                    .single = true};

const ObjectClass ROOM_CLASS = {
    "room",
    ROLE_MARKER,
    .help = "Says when this room is dealt; unseen in play",
    .plain_params = 3,
    .params = {{"kind", 0, ROOM_KIND_COUNT - 1, ROOM_MAZE, "its kind of round", ROOM_KINDS},
               {"rank", 1, CHAMBER_TOP_RANK, 1, "how hard it is; opening rooms come in this order", NULL},
               {"ways", 0, 1, 0, "with both, it is also played from flag to start", WAYS},
               {"wing", 0, WING_COUNT, WING_ANY, "the wing in which it is dealt", WINGS}},
    .single = true,
    .unplaced = true};

// Its start and flag stand where the shipped rooms have theirs, so that it chains with them.
static Level *starter(Mode mode) {
    Level *level = starter_walled(mode, (Cell){CHAMBER_WIDTH, CHAMBER_HEIGHT}, 2);
    starter_put(level, OBJECT_START, 2, 14);
    starter_put(level, OBJECT_FLAG, 27, 14);
    starter_put(level, OBJECT_ROOM, 1, 1);
    return level;
}

static int32_t count_sort(const Check *check, CreatureSort sort) {
    int32_t count = 0;
    for (ObjectKind kind = 0; kind < object_kinds(); kind++)
        if (chamber_sort(kind) == sort) count += check->counts[kind];
    return count;
}

static void check_plates(const Check *check, const LevelObject *label) {
    int32_t plates[CHANNEL_MAX + 1] = {0}, most = 0;
    for (int32_t i = 0; i < check->level->object_count; i++) {
        const LevelObject *object = &check->level->objects[i];
        if (object->kind == OBJECT_SWITCH) most = int_max(most, ++plates[object->params[SWITCH_CHANNEL]]);
    }
    if (most != 2)
        check_blame(check, label,
                    "is for a pair, but its fullest channel has %d of the two switches that it needs", most);
}

static void check_kind(const Check *check, const LevelObject *label) {
    RoomKind kind = (RoomKind)label->params[ROOM_KIND];
    int32_t bosses = count_sort(check, SORT_BOSS);
    if (kind == ROOM_BATTLE && count_sort(check, SORT_MONSTER) + bosses == 0)
        check_blame(check, label, "is a battle without a monster; add one, or change its kind");
    if (kind == ROOM_BOSS && bosses != 1)
        check_blame(check, label, "is for a boss, but has %d; give it one, or change its kind", bosses);
    if (kind != ROOM_BOSS && bosses > 0) check_blame(check, label, "has a boss; change its kind to boss");
    if (kind != ROOM_ESCAPE && check->counts[OBJECT_HATCHWAY] > 0)
        check_blame(check, label, "has a hatchway; change its kind to escape");
    if (kind == ROOM_UPGRADE) check_require(check, OBJECT_UPGRADE, "or change the room's kind");
    if (kind == ROOM_ESCAPE) check_require(check, OBJECT_HATCHWAY, "or change the room's kind");
    if (kind == ROOM_PAIR) check_plates(check, label);
}

static void check_room_object(const Check *check, const LevelObject *object) {
    Terrain below = level_terrain(check->level, object->cell.x, object->cell.y + 1);
    if ((object->kind == OBJECT_START || object->kind == OBJECT_FLAG || object->kind == OBJECT_HATCHWAY) &&
        !TERRAINS[below].solid && below != TERRAIN_LEDGE)
        check_blame(check, object, "has no floor; put solid, glass or a ledge right under it");
    if (object->kind == OBJECT_ROOM) check_kind(check, object);
}

static void check_room(const Check *check) {
    const Level *level = check->level;
    check_require(check, OBJECT_FLAG, "where the run ends");
    check_require(check, OBJECT_ROOM, "anywhere, to say when the room is dealt");
    if (level->width != CHAMBER_WIDTH || level->height != CHAMBER_HEIGHT)
        remarks_add(check->problems, NO_CELL,
                    "the room is %d by %d tiles; make the map finite, and resize it to %d by %d",
                    level->width, level->height, CHAMBER_WIDTH, CHAMBER_HEIGHT);
    int32_t gap = 0;
    while (gap < level->width && TERRAINS[level->terrain[gap]].solid) gap++;
    if (gap < level->width)
        remarks_add(check->problems, (Cell){gap, 0},
                    "the room's ceiling is open at %d, 0; fill the top row with solid or glass", gap);
    for (int32_t i = 0; i < level->object_count; i++)
        if (level_contains(level, level->objects[i].cell)) check_room_object(check, &level->objects[i]);
}

const GameInfo CHAMBER_GAME = {
    .title = "The Lab",
    .chapter = 2,
    .objects = {[OBJECT_START] = &START_CLASS,
                [OBJECT_FLAG] = &ONLY_FLAG_CLASS,
                [OBJECT_SWITCH] = &SWITCH_CLASS,
                [OBJECT_DOOR] = &DOOR_CLASS,
                [OBJECT_CRACKED] = &CRACKED_CLASS,
                [OBJECT_PLATFORM] = &PLATFORM_CLASS,
                CHAMBER_OBJECTS(OBJECT_ENTRY)},
    .stock =
        {
            [STOCK_TERRAIN] = STOCK(TERRAIN_EMPTY) | STOCK(TERRAIN_SOLID) | STOCK(TERRAIN_WATER) |
                              STOCK(TERRAIN_FIRE) | STOCK(TERRAIN_LEDGE) | STOCK(TERRAIN_CRUMBLE) |
                              STOCK(TERRAIN_GLASS),
            [STOCK_THEME] = STOCK(THEME_LAB),
            [STOCK_MATERIAL] = STOCK(MATERIAL_NONE),
            [STOCK_PROP] = STOCK(PROP_NONE),
        },
    .loot = OBJECT_NONE,
    .room_size = {CHAMBER_WIDTH, CHAMBER_HEIGHT},
    .starter = starter,
    .check = check_room,
    .solve = solve_room,
    .pilot = &CHAMBER_PILOT,
};
