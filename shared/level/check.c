#include "shared/level/check.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/level/scenery.h"

void check_blame(const Check *check, const LevelObject *object, const char *format, ...) {
    Error rest;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(rest.text, sizeof rest.text, format, arguments);
    va_end(arguments);
    const char *place = check->places != NULL ? check->places[object - check->level->objects].text : "";
    remarks_add(check->problems, object->cell, "%s%sthe %s at %d, %d %s", place, place[0] != '\0' ? ": " : "",
                object_class(object->kind)->name, object->cell.x, object->cell.y, rest.text);
}

void check_require(const Check *check, ObjectKind kind, const char *where) {
    if (check->counts[kind] == 0)
        remarks_add(check->problems, NO_CELL, "the level has no %s; add an object of class \"%s\"%s %s",
                    object_class(kind)->name, object_class(kind)->name,
                    kind == OBJECT_START  ? " (in a CSV, the number 38)"
                    : kind == OBJECT_FLAG ? " (in a CSV, the number 3)"
                                          : "",
                    where);
}

static void check_limits(const Check *check) {
    static const char *const ROLES[ROLE_COUNT] = {"markers (flags, switches and the like)", "pickups",
                                                  "doors and cracked walls", "enemies", "platforms"};
    int32_t counts[ROLE_COUNT] = {0};
    for (int32_t kind = 0; kind < object_kinds(); kind++)
        counts[object_class(kind)->role] += check->counts[kind];
    for (Role role = 0; role < ROLE_COUNT; role++)
        if (counts[role] > level_role_limit(role))
            remarks_add(check->problems, NO_CELL, "the level has %d %s, over the limit of %d; remove %d",
                        counts[role], ROLES[role], level_role_limit(role),
                        counts[role] - level_role_limit(role));
}

static void check_terrain(const Check *check) {
    const Level *level = check->level;
    bool met[TERRAIN_COUNT] = {false};
    for (int32_t i = 0; i < level->width * level->height; i++) {
        uint8_t terrain = level->terrain[i];
        if (met[terrain]) continue;
        met[terrain] = true;
        if ((modes_with(STOCK_TERRAIN, terrain) & IN_MODE(level->mode)) != 0) continue;
        Cell cell = {i % level->width, i / level->width};
        remarks_add(
            check->problems, cell,
            "the %s terrain, first at %d, %d, has no place in a %s level; erase it or change the mode",
            TERRAINS[terrain].name, cell.x, cell.y, MODES[level->mode]->name);
    }
}

static void check_footing(const Check *check, const LevelObject *object) {
    if (object_class(object->kind)->unplaced || object_class(object->kind)->role == ROLE_PLATFORM) return;
    Terrain terrain = level_terrain(check->level, object->cell.x, object->cell.y);
    if (TERRAINS[terrain].solid)
        check_blame(check, object, "is inside a wall; move it to an open cell, or erase the wall there");
    else if (object_class(object->kind)->arrival && (terrain == TERRAIN_WATER || terrain == TERRAIN_FIRE))
        check_blame(check, object, "is in %s; move it to a safe cell", TERRAINS[terrain].name);
}

static void check_object(const Check *check, const LevelObject *object) {
    const Level *level = check->level;
    if ((modes_with(STOCK_OBJECT, object->kind) & IN_MODE(level->mode)) == 0)
        check_blame(check, object, "has no place in a %s level; remove it or change the mode",
                    MODES[level->mode]->name);
    check_footing(check, object);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
        const ParamClass *param = &object_class(object->kind)->params[i];
        if (param->name != NULL && (object->params[i] < param->min || object->params[i] > param->max))
            check_blame(check, object, "has a \"%s\" of %d; give it %d to %d", param->name, object->params[i],
                        param->min, param->max);
    }
    for (int32_t i = 0; i < object->path_count; i++) {
        Cell point = {object->cell.x + object->path[i].x, object->cell.y + object->path[i].y};
        if (!level_contains(level, point))
            check_blame(check, object, "has a path that leaves the level at %d, %d; move that point inside",
                        point.x, point.y);
    }
    int32_t channel = object->params[DOOR_CHANNEL];
    if (object->kind == OBJECT_DOOR && channel != 0 && !check->has_switch[channel])
        check_blame(check, object, "has no switch; add one on channel %d, or give the door channel 0",
                    channel);
}

bool level_has_only_one(Mode mode, ObjectKind kind) {
    const ObjectClass *class = MODES[mode]->game->objects[kind];
    return (class != NULL ? class : object_class(kind))->single;
}

static void check_objects(const Check *check) {
    const Level *level = check->level;
    const LevelObject *first[OBJECT_LIMIT] = {0};
    uint8_t *fixtures = memory_alloc((size_t)level->width * (size_t)level->height, 1); // 1 + kind
    for (int32_t i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i], *twin = first[object->kind];
        if (!level_contains(level, object->cell)) {
            check_blame(check, object, "is outside the level; move it inside");
            continue;
        }
        check_object(check, object);
        if (twin == NULL)
            first[object->kind] = object;
        else if (level_has_only_one(level->mode, (ObjectKind)object->kind))
            check_blame(check, object, "is a second one, after that at %d, %d; keep only one", twin->cell.x,
                        twin->cell.y);
        if (object_class(object->kind)->role > ROLE_BARRIER || object_class(object->kind)->unplaced) continue;
        uint8_t *fixture = &fixtures[object->cell.y * level->width + object->cell.x];
        if (*fixture != 0)
            check_blame(check, object, "shares its cell with a %s; move one of them",
                        object_class(*fixture - 1)->name);
        *fixture = (uint8_t)(object->kind + 1);
    }
    free(fixtures);
}

static void check_look(const Check *check) {
    const Level *level = check->level;
    if ((modes_with(STOCK_THEME, level->look.theme) & IN_MODE(level->mode)) == 0)
        remarks_add(check->problems, NO_CELL, "the theme \"%s\" does not suit a %s level; try \"%s\"",
                    THEMES[level->look.theme], MODES[level->mode]->name, THEMES[theme_usual(level->mode)]);
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        int32_t better = 0;
        for (Medal medal = 0; medal < MEDAL_NONE; medal++) {
            int32_t mark = level->look.medals[aim][medal];
            if (mark == 0) continue;
            if (better != 0 && (aim == AIM_TIME ? mark < better : mark > better))
                remarks_add(check->problems, NO_CELL, "the medals are out of order; %s",
                            aim == AIM_TIME ? "the seconds must rise from author to gold, silver and bronze"
                                            : "gold must take the most loot and bronze the least");
            better = mark;
        }
    }
}

void level_check(const Level *level, const FilePlace *places, Remarks *problems) {
    Check check = {.level = level, .places = places, .problems = problems};
    for (int32_t i = 0; i < level->object_count; i++) {
        const LevelObject *object = &level->objects[i];
        check.counts[object->kind]++;
        if (object->kind == OBJECT_SWITCH) check.has_switch[object->params[SWITCH_CHANNEL]] = true;
    }
    check_require(&check, OBJECT_START, "where the players appear");
    check_limits(&check);
    check_terrain(&check);
    check_objects(&check);
    MODES[level->mode]->game->check(&check);
    check_look(&check);
}

bool level_infer_mode(const Level *level, Mode *mode) {
    int32_t terrains[TERRAIN_COUNT] = {0}, fewest = INT32_MAX;
    for (int32_t i = 0; i < level->width * level->height; i++) terrains[level->terrain[i]]++;
    // Ties go to the earlier mode. A playable level has none: what its game requires decides.
    for (Mode tried = 0; MODES[tried] != NULL; tried++) {
        if (MODES[tried]->level_mode != tried) continue;
        int32_t misfits = 0;
        for (int32_t i = 0; i < TERRAIN_COUNT; i++)
            misfits += terrains[i] > 0 && (modes_with(STOCK_TERRAIN, i) & IN_MODE(tried)) == 0;
        for (int32_t i = 0; i < level->object_count; i++)
            misfits += (modes_with(STOCK_OBJECT, level->objects[i].kind) & IN_MODE(tried)) == 0;
        if (misfits < fewest) *mode = tried;
        fewest = int_min(fewest, misfits);
    }
    return fewest == 0;
}
