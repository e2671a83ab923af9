// Custom properties: an object's parameters, and the map's mode, title, theme and medals.
#include "shared/import/tiled/reader.h"

#include <math.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/save.h"
#include "shared/import/words.h"
#include "shared/level/check.h"
#include "shared/sim/world.h"

static bool read_param(Reader *reader, const FilePlace *place, const ParamClass *param, const json_t *value,
                       int32_t *result) {
    Shown shown = value_shown(value);
    if (param->words != NULL) {
        Choices choices = {0};
        for (int32_t i = param->min; i <= param->max; i++) {
            if (word_is(shown.text, param->words[i - param->min])) {
                *result = i;
                return true;
            }
            choices_add(&choices, param->words[i - param->min]);
        }
        return reader_problem(reader, place, "the property \"%s\" is \"%s\"; make it one of: %s", param->name,
                              shown.text, choices.text);
    }
    double number;
    if (!value_to_number(value, &number) || number != floor(number) || number < param->min ||
        number > param->max)
        return reader_problem(reader, place,
                              "the property \"%s\" is \"%s\"; make it a whole number from %d to %d",
                              param->name, shown.text, param->min, param->max);
    *result = (int32_t)number;
    return true;
}

// A slip in a known name is a problem. Any other name is the maker's own business, and gets a note.
static void check_names(Reader *reader, const FilePlace *place, const json_t *node, const char *const *known,
                        int32_t known_count) {
    const json_t *properties = json_object_get(node, "properties");
    for (size_t i = 0; i < json_array_size(properties); i++) {
        Shown name = value_shown(json_object_get(json_array_get(properties, i), "name"));
        bool is_known = word_is(name.text, "class") || word_is(name.text, "type");
        for (int32_t k = 0; k < known_count; k++) is_known |= word_is(name.text, known[k]);
        if (is_known) continue;
        Nearest nearest = {.typed = name.text};
        for (int32_t k = 0; k < known_count && reader->report->notes.count < REMARKS_MAX; k++)
            nearest_offer(&nearest, known[k]);
        if (nearest_is_slip(&nearest))
            reader_problem(reader, place, "unknown property \"%s\"; did you mean \"%s\"?", name.text,
                           nearest.name);
        else
            reader_note(reader, place, "the property \"%s\" means nothing here, and is left out", name.text);
    }
}

void properties_to_params(Reader *reader, const FilePlace *place, const json_t *node, LevelObject *object) {
    const ParamClass *params = object_class(object->kind)->params;
    const char *names[OBJECT_MAX_PARAMS];
    int32_t count = 0;
    for (; count < OBJECT_MAX_PARAMS && params[count].name != NULL; count++) {
        names[count] = params[count].name;
        const json_t *value = node_property(node, names[count]);
        if (value != NULL) read_param(reader, place, &params[count], value, &object->params[count]);
    }
    check_names(reader, place, node, names, count);
}

static const FilePlace MAP = {"the map"};

// False if the map does not say.
static bool read_choice(Reader *reader, const json_t *map, const char *name, const char *const *words,
                        int32_t count, int32_t *result) {
    const json_t *value = node_property(map, name);
    ParamClass param = {.name = name, .max = count - 1, .words = words};
    return value != NULL && !word_is(value_shown(value).text, "") &&
           read_param(reader, &MAP, &param, value, result);
}

static void read_mode_and_theme(Reader *reader, const json_t *map) {
    Level *level = reader->report->level;
    Choices own = {0};
    const char *modes[MODE_COUNT], *themes[THEME_COUNT];
    for (int32_t i = 0; i < MODE_COUNT; i++) {
        modes[i] = MODES[i]->name;
        if (MODES[i]->level_mode == i) choices_add(&own, modes[i]);
    }
    for (int32_t i = 0; i < THEME_COUNT; i++) themes[i] = THEMES[i];
    int32_t mode = 0;
    if (read_choice(reader, map, "mode", modes, MODE_COUNT, &mode))
        level->mode = MODES[mode]->level_mode;
    else if (!level_infer_mode(level, &level->mode))
        reader_problem(reader, &MAP,
                       "it mixes things of several modes; set its property \"mode\" to one of %s", own.text);
    // A map that names a mode, and has the flag of one whose levels that mode borrows, is such a level.
    Mode suited;
    if (level_count(level, OBJECT_FLAG) > 0 && MODES[level->mode]->borrows != 0 &&
        level_infer_mode(level, &suited) && mode_plays_on(MODES[level->mode], suited))
        level->mode = suited;
    level->look.theme = (int32_t)theme_usual(level->mode);
    read_choice(reader, map, "theme", themes, THEME_COUNT, &level->look.theme);
}

static void read_medals(Reader *reader, const json_t *map) {
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++) {
            ParamClass param = {.name = MEDAL_PROPERTIES[aim][medal], .max = MEDAL_MAX};
            const json_t *value = node_property(map, param.name);
            int32_t *mark = &reader->report->level->look.medals[aim][medal];
            double seconds;
            if (value == NULL) continue;
            if (aim == AIM_LOOT)
                read_param(reader, &MAP, &param, value, mark);
            else if (value_to_number(value, &seconds) && seconds >= 0 && seconds <= MEDAL_MAX)
                *mark = (int32_t)lround(seconds * TICKS_PER_SECOND);
            else
                reader_problem(reader, &MAP,
                               "the property \"%s\" is \"%s\"; make it a number of seconds, such as 42.5",
                               param.name, value_shown(value).text);
        }
}

void properties_to_level(Reader *reader, const json_t *map) {
    const json_t *format = node_property(map, "undercrust_format"), *title = node_property(map, "title");
    double version;
    if (format != NULL && (!value_to_number(format, &version) || version > LEVEL_FILE_FORMAT))
        reader_problem(reader, &MAP, "its format is %s, and this Undercrust reads %d; update the game",
                       value_shown(format).text, LEVEL_FILE_FORMAT);
    read_mode_and_theme(reader, map);
    read_medals(reader, map);
    if (title != NULL)
        TEXT_COPY(reader->report->level->look.title,
                  json_is_string(title) ? json_string_value(title) : value_shown(title).text);
    if (json_string_length(title) >= LEVEL_TITLE_SIZE)
        reader_note(reader, &MAP, "the title is cut to %d bytes", LEVEL_TITLE_SIZE - 1);

    const char *known[4 + AIM_COUNT * MEDAL_NONE] = {"undercrust_format", "mode", "theme", "title"};
    int32_t count = 4;
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        for (Medal medal = medal_highest(aim); medal < MEDAL_NONE; medal++)
            known[count++] = MEDAL_PROPERTIES[aim][medal];
    check_names(reader, &MAP, map, known, count);
}
