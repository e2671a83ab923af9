// The kit: the rooms of levels/descent, as one set. It is the level that a server offers and a replay holds.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/ruins/descent_parts.h"
#include "shared/level/scenery.h"
#include "shared/level/sketch.h"

// Half of it is a whole number of bosses' turns, so that every third floor has one when they come round.
enum { FLOOR_COUNT = 48 };

// A room for any theme has the lairs' own.
static Level *draw_room(const Sketch *sketch, const Legend *legend, Error *error) {
    Level *room = level_create(MODE_DESCENT, sketch->width, sketch->height, error);
    if (room == NULL || !sketch_draw(sketch, legend, room, (Cell){0, 0}, error) || !level_seal(room, error)) {
        level_free(room);
        return NULL;
    }
    TEXT_COPY(room->look.title, sketch->name);
    room->look.theme = THEME_ARENA;
    for (Theme theme = THEME_RUIN; theme < THEME_ARENA; theme++)
        if (strcmp(sketch->kind, THEMES[theme]) == 0) room->look.theme = (int32_t)theme;
    return room;
}

static Level *make_kit(Error *error) {
    Level *rooms[LEVEL_MAX_ROOMS];
    Legend legend = {0};
    int32_t count = 0;
    bool good = true;
    for (const char *const *file = DESCENT_TEXTS; *file != NULL; file++) {
        Sketch sketch;
        for (const char *text = *file; good && sketch_next(&text, &sketch);) {
            if (sketch.height == 0)
                good = legend_add(&legend, &sketch, error);
            else if (count == LEVEL_MAX_ROOMS)
                good = error_set(error, "the Descent has over %d rooms", LEVEL_MAX_ROOMS);
            else if ((good = (rooms[count] = draw_room(&sketch, &legend, error)) != NULL))
                count++;
        }
    }
    if (good && count > 0) return level_from_rooms(rooms, count);
    while (count > 0) level_free(rooms[--count]);
    return NULL;
}

const Floors DESCENT_FLOORS = {.count = FLOOR_COUNT, .kit = make_kit, .make = floor_make};

static Level *generate(uint32_t seed, int32_t number, Error *error) {
    Level *kit = make_kit(error);
    if (kit == NULL) return NULL;
    Level *floor = floor_make(kit, seed, 1 + floor_at_depth(number - 1, FLOOR_COUNT));
    if (floor == NULL) error_set(error, "the Descent's rooms make no floor");
    level_free(kit);
    return floor;
}

const Generator DESCENT_GENERATOR = {.id = "descent", .has_floors = true, .make = generate};
