// What the numbers in the CSV levels of Where's My Bread stand for.
#include "shared/games/paris/street.h"
#include "shared/level/build.h"

enum { ID_AIR = -1, ID_FAST_CAR = 40 };

typedef struct {
    int32_t last; // the row covers the ids after the previous row's, up to this
    Terrain terrain;
    Material material;
    Prop prop;
    int32_t object;
} IdRange;

#define SOLID(last, material) \
    { last, TERRAIN_SOLID, material, PROP_NONE, OBJECT_NONE }
#define WATER(last) \
    { last, TERRAIN_WATER, MATERIAL_NONE, PROP_NONE, OBJECT_NONE }
#define OPEN(last, prop, object) \
    { last, TERRAIN_EMPTY, MATERIAL_NONE, prop, object }

static const IdRange IDS[] = {
    OPEN(ID_AIR, PROP_NONE, OBJECT_NONE),
    SOLID(2, MATERIAL_GRASS),
    OPEN(3, PROP_NONE, OBJECT_FLAG),
    SOLID(4, MATERIAL_WOOD),
    OPEN(5, PROP_BUSH, OBJECT_NONE),
    OPEN(6, PROP_NONE, OBJECT_NONE), // the crown of the tree below
    OPEN(7, PROP_FLOWERS, OBJECT_NONE),
    SOLID(9, MATERIAL_HOUSE),
    SOLID(10, MATERIAL_ROOF),
    SOLID(15, MATERIAL_HOUSE),
    SOLID(17, MATERIAL_ROOF),
    SOLID(27, MATERIAL_HOUSE),
    WATER(28),
    SOLID(29, MATERIAL_STREET),
    SOLID(30, MATERIAL_STONE),
    SOLID(33, MATERIAL_HOUSE),
    OPEN(34, PROP_NONE, OBJECT_BREAD),
    OPEN(35, PROP_TREE, OBJECT_NONE),
    OPEN(36, PROP_LAMP, OBJECT_NONE),
    OPEN(37, PROP_NONE, OBJECT_NONE),
    OPEN(38, PROP_NONE, OBJECT_START),
    OPEN(39, PROP_NONE, OBJECT_MAFIA),
    OPEN(41, PROP_NONE, OBJECT_CAR),
    SOLID(57, MATERIAL_STONE),
    OPEN(58, PROP_RAILING, OBJECT_NONE),
    WATER(61),
    SOLID(CSV_LAST_NUMBER, MATERIAL_STONE),
};

CsvCell paris_csv_cell(int32_t number, Cell cell) {
    const IdRange *range = IDS;
    while (range->last < number) range++;
    CsvCell meant = {range->terrain, range->material, range->prop, {.kind = OBJECT_NONE}};
    if (range->object != OBJECT_NONE) meant.object = level_object(range->object, cell);
    if (range->object == OBJECT_CAR)
        meant.object.params[CAR_SPEED] = number == ID_FAST_CAR ? CAR_FAST : CAR_SLOW;
    return meant;
}
