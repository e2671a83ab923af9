// What the levels of Paris are made of.
#include "shared/games/paris/arena.h"
#include "shared/games/paris/daily.h"
#include "shared/games/paris/street.h"
#include "shared/level/check.h"
#include "shared/level/starter.h"

const ObjectClass CHECKPOINT_CLASS = {"checkpoint", ROLE_MARKER,
                                      .help = "Takes a split; the fallen return here", .arrival = true};

const ObjectClass BREAD_CLASS = {"bread", ROLE_PICKUP, .help = "Counts for the bread board, and heals"};

static Level *starter(Mode mode) {
    if (mode == MODE_SCRAMBLE) return arena_starter();
    Error error;
    Level *level = level_create(MODE_RACE, 60, 17, &error);
    starter_fill(level, level->terrain, (Cell){0, 15}, (Cell){59, 16}, TERRAIN_SOLID);
    starter_fill(level, level->look.materials, (Cell){0, 15}, (Cell){59, 16}, MATERIAL_STREET);
    level->look.props[14 * level->width + 5] = PROP_LAMP;
    level->look.props[14 * level->width + 52] = PROP_TREE;
    starter_put(level, OBJECT_START, 2, 14);
    starter_put(level, OBJECT_BREAD, 8, 13);
    starter_put(level, OBJECT_FLAG, 57, 14);
    return level;
}

static bool is_slope(const Level *level, int32_t x, int32_t y) {
    return terrain_rise_px(level_terrain(level, x, y)) != 0;
}

static void check_slopes(const Check *check) {
    const Level *level = check->level;
    for (int32_t i = 0; i < level->width * (level->height - 1); i++) {
        Cell cell = {i % level->width, i / level->width};
        if (!is_slope(level, cell.x, cell.y) || TERRAINS[level_terrain(level, cell.x, cell.y + 1)].solid)
            continue;
        remarks_add(check->problems, cell,
                    "the slope at %d, %d has nothing under it; make the cell below solid", cell.x, cell.y);
        break;
    }
    for (const LevelObject *object = level->objects; object < level->objects + level->object_count;
         object++) {
        const ObjectClass *class = object_class(object->kind);
        Cell cell = object->cell;
        if ((class->role == ROLE_MARKER || class->role == ROLE_ENEMY) && !class->unplaced &&
            (is_slope(level, cell.x, cell.y) || is_slope(level, cell.x, cell.y + 1)))
            check_blame(check, object, "is on a slope; move it to level ground");
    }
}

static void check_level(const Check *check) {
    check_slopes(check);
    if (is_arena(check->level))
        arena_check(check);
    else
        check_require(check, OBJECT_FLAG, "where the run ends");
}

static bool solve(const Level *level, const SolveDef *def, Solution *solution, Error *error) {
    return (is_arena(level) ? arena_solve : solve_race)(level, def, solution, error);
}

const GameInfo PARIS_GAME = {
    .title = "Paris",
    .chapter = 1,
    .objects = {[OBJECT_START] = &START_CLASS,
                [OBJECT_FLAG] = &FLAG_CLASS,
                [OBJECT_PLATFORM] = &PLATFORM_CLASS,
                PARIS_OBJECTS(OBJECT_ENTRY)},
    .stock =
        {
            [STOCK_TERRAIN] = STOCK(TERRAIN_EMPTY) | STOCK(TERRAIN_SOLID) | STOCK(TERRAIN_WATER) |
                              STOCK(TERRAIN_FIRE) | STOCK(TERRAIN_LEDGE) | STOCK(TERRAIN_LADDER) |
                              STOCK(TERRAIN_AWNING) | STOCK(TERRAIN_CRUMBLE) | STOCK(TERRAIN_BELT_LEFT) |
                              STOCK(TERRAIN_BELT_RIGHT) | STOCK(TERRAIN_DRAUGHT) | STOCK(TERRAIN_SLOPE_UP) |
                              STOCK(TERRAIN_SLOPE_DOWN) | STOCK(TERRAIN_RAMP_UP_LOW) |
                              STOCK(TERRAIN_RAMP_UP_HIGH) | STOCK(TERRAIN_RAMP_DOWN_HIGH) |
                              STOCK(TERRAIN_RAMP_DOWN_LOW),
            [STOCK_THEME] = STOCK(THEME_MORNING) | STOCK(THEME_NOON) | STOCK(THEME_SUNSET) |
                            STOCK(THEME_NIGHT) | STOCK(THEME_METRO),
            [STOCK_MATERIAL] = STOCK(MATERIAL_NONE) | STOCK(MATERIAL_STREET) | STOCK(MATERIAL_GRASS) |
                               STOCK(MATERIAL_HOUSE) | STOCK(MATERIAL_ROOF) | STOCK(MATERIAL_STONE) |
                               STOCK(MATERIAL_WOOD) | STOCK(MATERIAL_IRON) | STOCK(MATERIAL_TILE) |
                               STOCK(MATERIAL_BRICK) | STOCK(MATERIAL_LANDMARK),
            [STOCK_PROP] = STOCK(PROP_NONE) | STOCK(PROP_TREE) | STOCK(PROP_BUSH) | STOCK(PROP_FLOWERS) |
                           STOCK(PROP_LAMP) | STOCK(PROP_BENCH) | STOCK(PROP_RAILING) | STOCK(PROP_CHIMNEY) |
                           STOCK(PROP_TABLE) | STOCK(PROP_STALL) | STOCK(PROP_COLUMN) | STOCK(PROP_FOUNTAIN) |
                           STOCK(PROP_METRO) | STOCK(PROP_BAKERY) | STOCK(PROP_ARROW) | STOCK(PROP_BARREL) |
                           STOCK(PROP_SACRE_COEUR) | STOCK(PROP_MOULIN) | STOCK(PROP_ARC) |
                           STOCK(PROP_OBELISK) | STOCK(PROP_GUIMARD) | STOCK(PROP_NOTRE_DAME) |
                           STOCK(PROP_LUXEMBOURG) | STOCK(PROP_LOUVRE) | STOCK(PROP_OPERA) |
                           STOCK(PROP_STATION) | STOCK(PROP_WAREHOUSE) | STOCK(PROP_PANTHEON),
        },
    .loot = OBJECT_BREAD,
    .starter = starter,
    .check = check_level,
    .solve = solve,
    .pilot = &BAKER_PILOT,
    .generator = &DAILY_GENERATOR,
    .csv_cell = paris_csv_cell,
};
