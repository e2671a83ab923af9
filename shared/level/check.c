#include "shared/level/check.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/level/reach.h"
#include "shared/level/scenery.h"
#include "shared/sim/chamber.h"

typedef struct {
    const Level *level;
    const Place *places;
    Remarks *problems;
    int32_t counts[OBJECT_COUNT];
    bool has_switch[CHANNEL_MAX + 1];
} Check;

// "layer "things", line 9: the start at 3, 14 " and then the rest.
__attribute__((format(printf, 3, 4))) static void blame(const Check *check, const LevelObject *object,
                                                        const char *format, ...) {
    Error rest;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest.text, sizeof rest.text, format, arguments);
    va_end(arguments);
    const char *place = check->places != NULL ? check->places[object - check->level->objects].text : "";
    remarks_add(check->problems, object->cell, "%s%sthe %s at %d, %d %s", place, place[0] != '\0' ? ": " : "",
                OBJECTS[object->kind].name, object->cell.x, object->cell.y, rest.text);
}

static void require(const Check *check, ObjectKind kind, const char *where) {
    if (check->counts[kind] == 0)
        remarks_add(check->problems, NO_CELL, "the level has no %s; add an object of class \"%s\"%s %s",
                    OBJECTS[kind].name, OBJECTS[kind].name,
                    kind == OBJECT_START  ? " (in a CSV, the number 38)"
                    : kind == OBJECT_FLAG ? " (in a CSV, the number 3)"
                                          : "",
                    where);
}

static void check_essentials(const Check *check) {
    const Level *level = check->level;
    require(check, OBJECT_START, "where the players appear");
    if (level->mode != MODE_RUINS)
        require(check, OBJECT_FLAG, "where the run ends");
    else if (check->counts[OBJECT_BEAST] == 0)
        require(check, OBJECT_CHEST, "where the raid ends, or a beast to make it an arena");
    if (level->mode == MODE_CHAMBER) require(check, OBJECT_ROOM, "anywhere, to say when the room is dealt");
}

static void check_limits(const Check *check) {
    static const char *const ROLES[ROLE_COUNT] = {"markers (flags, switches and the like)", "pickups",
                                                  "doors and cracked walls", "enemies", "platforms"};
    int32_t counts[ROLE_COUNT] = {0};
    for (int32_t kind = 0; kind < OBJECT_COUNT; kind++) counts[OBJECTS[kind].role] += check->counts[kind];
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (counts[role] > level_role_limit(role))
            remarks_add(check->problems, NO_CELL, "the level has %d %s, over the limit of %d; remove %d",
                        counts[role], ROLES[role], level_role_limit(role),
                        counts[role] - level_role_limit(role));
}

static void check_terrain(const Check *check) {
    const Level *level = check->level;
    bool told[TERRAIN_COUNT] = {false};
    for (int32_t i = 0; i < level->width * level->height; i++) {
        uint8_t terrain = level->terrain[i];
        if ((TERRAINS[terrain].modes & IN_MODE(level->mode)) != 0 || told[terrain]) continue;
        told[terrain] = true;
        Cell cell = {i % level->width, i / level->width};
        remarks_add(
            check->problems, cell,
            "the %s terrain, first at %d, %d, has no place in a %s level; erase it or change the mode",
            TERRAINS[terrain].name, cell.x, cell.y, MODES[level->mode].name);
    }
}

static void check_footing(const Check *check, const LevelObject *object) {
    if (object->kind == OBJECT_ROOM || OBJECTS[object->kind].role == ROLE_PLATFORM) return;
    Terrain terrain = level_terrain(check->level, object->cell.x, object->cell.y);
    bool arrival = object->kind == OBJECT_START || object->kind == OBJECT_CHECKPOINT;
    if (TERRAINS[terrain].solid)
        blame(check, object, "is inside a wall; move it to an open cell, or erase the wall there");
    else if (arrival && (terrain == TERRAIN_WATER || terrain == TERRAIN_FIRE))
        blame(check, object, "is in %s; move it to a safe cell", TERRAINS[terrain].name);
}

static void check_object(const Check *check, const LevelObject *object) {
    const Level *level = check->level;
    if ((OBJECTS[object->kind].modes & IN_MODE(level->mode)) == 0)
        blame(check, object, "has no place in a %s level; remove it or change the mode",
              MODES[level->mode].name);
    check_footing(check, object);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
        const ParamClass *param = &OBJECTS[object->kind].params[i];
        if (param->name != NULL && (object->params[i] < param->min || object->params[i] > param->max))
            blame(check, object, "has a \"%s\" of %d; give it %d to %d", param->name, object->params[i],
                  param->min, param->max);
    }
    for (int32_t i = 0; i < object->path_count; i++) {
        Cell point = {object->cell.x + object->path[i].x, object->cell.y + object->path[i].y};
        if (!level_contains(level, point))
            blame(check, object, "has a path that leaves the level at %d, %d; move that point inside",
                  point.x, point.y);
    }
    int32_t channel = object->params[DOOR_CHANNEL], crystals = object->params[CHEST_CRYSTALS];
    if (object->kind == OBJECT_DOOR && channel != 0 && !check->has_switch[channel])
        blame(check, object, "has no switch; add one on channel %d, or give the door channel 0", channel);
    if (object->kind == OBJECT_CHEST && crystals > check->counts[OBJECT_CRYSTAL])
        blame(check, object, "takes %d crystals and the level has %d; add more, or lower its \"crystals\"",
              crystals, check->counts[OBJECT_CRYSTAL]);
}

bool level_has_only_one(Mode mode, ObjectKind kind) {
    return kind == OBJECT_START || kind == OBJECT_ROOM || kind == OBJECT_BEAST ||
           (kind == OBJECT_FLAG && mode == MODE_CHAMBER);
}

static void check_objects(const Check *check) {
    const Level *level = check->level;
    const LevelObject *first[OBJECT_COUNT] = {0};
    uint8_t *fixtures = memory_alloc((size_t)level->width * (size_t)level->height, 1); // 1 + kind
    for (int32_t i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i], *twin = first[object->kind];
        if (!level_contains(level, object->cell)) {
            blame(check, object, "is outside the level; move it inside");
            continue;
        }
        check_object(check, object);
        if (twin == NULL)
            first[object->kind] = object;
        else if (level_has_only_one(level->mode, (ObjectKind)object->kind))
            blame(check, object, "is a second one, after that at %d, %d; keep only one", twin->cell.x,
                  twin->cell.y);
        if (OBJECTS[object->kind].role > ROLE_BARRIER || object->kind == OBJECT_ROOM) continue;
        uint8_t *fixture = &fixtures[object->cell.y * level->width + object->cell.x];
        if (*fixture != 0)
            blame(check, object, "shares its cell with a %s; move one of them", OBJECTS[*fixture - 1].name);
        *fixture = (uint8_t)(object->kind + 1);
    }
    free(fixtures);
}

// From above, a flood tells whether the raid can end. From the side only the solver can.
static void check_reach(const Check *check) {
    const Level *level = check->level;
    const LevelObject *end = level->objects + level->object_count, *start = level->objects;
    while (start->kind != OBJECT_START) start++;
    uint8_t *reached = level_reach(level, start->cell);
    int32_t crystals = 0;
    for (const LevelObject *object = level->objects; object < end; object++)
        crystals += object->kind == OBJECT_CRYSTAL && reached[object->cell.y * level->width + object->cell.x];
    for (const LevelObject *object = level->objects; object < end; object++) {
        if (object->kind != OBJECT_CHEST) continue;
        if (!reached[object->cell.y * level->width + object->cell.x])
            blame(check, object,
                  "cannot be reached from the start; open a way, or free the switch of its door");
        else if (object->params[CHEST_CRYSTALS] > crystals)
            blame(check, object, "takes %d crystals and only %d can be reached; open a way to more",
                  object->params[CHEST_CRYSTALS], crystals);
    }
    free(reached);
}

static void check_room_object(const Check *check, const LevelObject *object) {
    Terrain below = level_terrain(check->level, object->cell.x, object->cell.y + 1);
    if ((object->kind == OBJECT_START || object->kind == OBJECT_FLAG) && !TERRAINS[below].solid &&
        below != TERRAIN_LEDGE)
        blame(check, object, "has no floor; put solid, glass or a ledge right under it");
    if (object->kind != OBJECT_ROOM) return;
    int32_t monsters = 0;
    for (int32_t kind = 0; kind < OBJECT_COUNT; kind++)
        if (OBJECTS[kind].role == ROLE_ENEMY) monsters += check->counts[kind];
    if (object->params[ROOM_KIND] == ROOM_BATTLE && monsters == 0)
        blame(check, object, "is a battle without a monster; add one, or change its kind");
    if (object->params[ROOM_KIND] == ROOM_UPGRADE)
        require(check, OBJECT_UPGRADE, "or change the room's kind");
}

static void check_room(const Check *check) {
    const Level *level = check->level;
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

static void check_look(const Check *check) {
    const Level *level = check->level;
    if ((THEMES[level->look.theme].modes & IN_MODE(level->mode)) == 0)
        remarks_add(check->problems, NO_CELL, "the theme \"%s\" does not suit a %s level; try \"%s\"",
                    THEMES[level->look.theme].name, MODES[level->mode].name,
                    THEMES[theme_usual(level->mode)].name);
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        int32_t better = 0;
        for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
            int32_t mark = level->look.medals[aim][medal];
            if (mark == 0) continue;
            if (better != 0 && (aim == AIM_TIME ? mark < better : mark > better))
                remarks_add(check->problems, NO_CELL, "the medals are out of order; gold must take the %s",
                            aim == AIM_TIME ? "fewest seconds and bronze the most"
                                            : "most loot and bronze the least");
            better = mark;
        }
    }
}

void level_check(const Level *level, const Place *places, Remarks *problems) {
    Check check = {.level = level, .places = places, .problems = problems};
    for (int32_t i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        check.counts[object->kind]++;
        if (object->kind == OBJECT_SWITCH) check.has_switch[object->params[SWITCH_CHANNEL]] = true;
    }
    check_essentials(&check);
    check_limits(&check);
    check_terrain(&check);
    check_objects(&check);
    if (level->mode == MODE_RUINS && problems->count == 0) check_reach(&check);
    if (level->mode == MODE_CHAMBER) check_room(&check);
    check_look(&check);
}

bool level_infer_mode(const Level *level, Mode *mode) {
    int32_t terrains[TERRAIN_COUNT] = {0}, fewest = INT32_MAX;
    for (int32_t i = 0; i < level->width * level->height; i++) terrains[level->terrain[i]]++;
    // Ties go to the earlier mode. A playable level has none: its flag, chest or room marker decides.
    for (Mode tried = 0; tried < MODE_COUNT; tried++) {
        if (MODES[tried].level_mode != tried) continue;
        int32_t misfits = 0;
        for (int32_t i = 0; i < TERRAIN_COUNT; i++)
            misfits += terrains[i] > 0 && (TERRAINS[i].modes & IN_MODE(tried)) == 0;
        for (int32_t i = 0; i < level->object_count; i++)
            misfits += (OBJECTS[level->objects[i].kind].modes & IN_MODE(tried)) == 0;
        if (misfits < fewest) *mode = tried;
        fewest = int_min(fewest, misfits);
    }
    return fewest == 0;
}
