#include "tests/support/chance.h"

#include "shared/games/chamber/chamber.h"
#include "shared/games/ruins/ruins.h"
#include "shared/level/build.h"

enum { OBJECT_TRIES = 40 };

static Cell any_cell(Random *random) {
    int32_t x = random_below(random, CHAMBER_WIDTH);
    return (Cell){x, random_below(random, CHAMBER_HEIGHT)};
}

static void add_object(Level *level, ObjectKind kind, Random *random) {
    LevelObject object = level_object(kind, any_cell(random));
    const ObjectClass *class = object_class(kind);
    for (int32_t i = 0; i < level->object_count; i++)
        if (level->objects[i].cell.x == object.cell.x && level->objects[i].cell.y == object.cell.y) return;
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++)
        object.params[i] =
            class->params[i].min + random_below(random, class->params[i].max - class->params[i].min + 1);
    for (int32_t left = class->has_path ? random_below(random, 4) : 0; left > 0; left--) {
        Cell point = any_cell(random);
        object.path[object.path_count++] = (Cell){point.x - object.cell.x, point.y - object.cell.y};
    }
    level->terrain[object.cell.y * level->width + object.cell.x] = TERRAIN_EMPTY;
    level_add(level, object);
}

Level *chance_level(Mode mode, Random *random) {
    Error error;
    Level *level = level_create(MODES[mode]->level_mode, CHAMBER_WIDTH, CHAMBER_HEIGHT, &error);
    for (int32_t i = 0; i < CHAMBER_WIDTH * CHAMBER_HEIGHT; i++) {
        int32_t terrain = random_below(random, 5 * TERRAIN_COUNT);
        if (terrain >= TERRAIN_COUNT)
            terrain =
                terrain % 5 == 0 || i / CHAMBER_WIDTH == CHAMBER_HEIGHT - 1 ? TERRAIN_SOLID : TERRAIN_EMPTY;
        if ((modes_with(STOCK_TERRAIN, terrain) & IN_MODE(level->mode)) != 0)
            level->terrain[i] = (uint8_t)terrain;
    }
    add_object(level, OBJECT_START, random);
    for (int32_t i = 0; i < OBJECT_TRIES; i++) {
        ObjectKind kind = (ObjectKind)random_below(random, object_kinds());
        if (kind != OBJECT_START && (modes_with(STOCK_OBJECT, kind) & IN_MODE(level->mode)) != 0)
            add_object(level, kind, random);
    }
    level_seal(level, &error);
    return level;
}

void chance_inputs(Mode mode, Random *random, Input inputs[WORLD_MAX_PLAYERS]) {
    for (Input *input = inputs; input < inputs + mode_seats(MODES[mode]); input++) {
        input->controls.action = ACTION_NONE;
        if (random_below(random, 4) == 0)
            input->controls.buttons ^= 1 << random_below(random, __builtin_popcount(BUTTON_ALL));
        if (MODES[mode]->view == VIEW_TOP && random_below(random, 8) == 0) {
            input->controls.aim = random_below(random, ANGLE_TURN);
            input->controls.action = random_below(random, ACTION_COUNT);
        }
        if (!MODES[mode]->shared || (input->seat != SEAT_TAKEN && random_below(random, 20) == 0)) {
            input->seat = SEAT_TAKEN;
        } else if (random_below(random, 300) == 0) {
            input->seat = random_below(random, SEAT_COUNT);
            input->loadout.character = random_below(random, CHARACTER_COUNT);
        }
    }
}
