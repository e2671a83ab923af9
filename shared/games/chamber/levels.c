// What the Chamber's rooms are made of, and what they must hold.
#include "shared/games/chamber/chamber.h"
#include "shared/games/chamber/solve.h"
#include "shared/level/check.h"
#include "shared/level/scenery.h"
#include "shared/level/starter.h"
#include "shared/search/pilot.h"

static const char *const GIFTS[GIFT_COUNT] = {"heal", "health", "jump", "damage", "speed"};
static const char *const ROOM_KINDS[ROOM_KIND_COUNT] = {"opening", "maze", "pit", "battle", "upgrade"};
static const char *const WAYS[] = {"one", "both"};

static const ObjectClass ONLY_FLAG_CLASS = {"flag", ROLE_MARKER, .help = "Ends the run, or the round",
                                            .single = true};

const ObjectClass UPGRADE_CLASS = {
    "upgrade", ROLE_MARKER, .help = "A gift; each player takes one in a room", .plain_params = 1,
    .params = {{"gift", 0, GIFT_COUNT - 1, GIFT_HEAL, "what it gives", GIFTS}}};

const ObjectClass ROOM_CLASS = {
    "room",
    ROLE_MARKER,
    .help = "Says when this room is dealt; unseen in play",
    .plain_params = 3,
    .params = {{"kind", 0, ROOM_KIND_COUNT - 1, ROOM_MAZE, "its kind of round", ROOM_KINDS},
               {"rank", 1, 9, 1, "how hard it is; opening rooms come in this order", NULL},
               {"ways", 0, 1, 0, "with both, it is also played from flag to start", WAYS}},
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

static void check_room_object(const Check *check, const LevelObject *object) {
    Terrain below = level_terrain(check->level, object->cell.x, object->cell.y + 1);
    if ((object->kind == OBJECT_START || object->kind == OBJECT_FLAG) && !TERRAINS[below].solid &&
        below != TERRAIN_LEDGE)
        check_blame(check, object, "has no floor; put solid, glass or a ledge right under it");
    if (object->kind != OBJECT_ROOM) return;
    int32_t monsters = 0;
    for (int32_t kind = 0; kind < object_kinds(); kind++)
        if (object_class(kind)->role == ROLE_ENEMY) monsters += check->counts[kind];
    if (object->params[ROOM_KIND] == ROOM_BATTLE && monsters == 0)
        check_blame(check, object, "is a battle without a monster; add one, or change its kind");
    if (object->params[ROOM_KIND] == ROOM_UPGRADE)
        check_require(check, OBJECT_UPGRADE, "or change the room's kind");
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
    .pilot = &WANDERER,
};
