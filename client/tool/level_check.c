// `level check`: all that a level file holds, and all that is wrong with it.
#include <stdio.h>
#include <stdlib.h>

#include "client/tool/tool.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/import/load.h"
#include "shared/protocol/name.h"

// A file's words, made safe for a terminal and for JSON.
static json_t *plain(const char *text) {
    Path copy = path_join("", text);
    text_make_plain(copy.text);
    return json_string(copy.text);
}

static json_t *describe_remarks(const char *file, const Remarks *remarks) {
    json_t *list = json_array();
    char text[OS_PATH_SIZE];
    for (int32_t i = 0; i < remarks->count; i++) {
        snprintf(text, sizeof text, "%s: %s", file, remarks->items[i].text);
        json_array_append_new(list, plain(text));
    }
    snprintf(text, sizeof text, "%s: and %d more", file, remarks->left_out);
    if (remarks->left_out > 0) json_array_append_new(list, plain(text));
    return list;
}

json_t *tool_describe_medals(const Level *level) {
    const int32_t *ticks = level->look.medals[AIM_TIME];
    json_t *medals = json_object();
    for (Medal medal = 0; medal < MEDAL_NONE; medal++)
        json_object_set_new(medals, medal_name(medal),
                            ticks[medal] > 0 ? json_integer(ticks[medal]) : json_null());
    return medals;
}

static json_t *describe(const char *file, const LevelReport *report) {
    static const Level UNREAD = {0};
    const Level *level = report->level != NULL ? report->level : &UNREAD;
    int32_t solid = 0;
    for (int32_t i = 0; i < level->width * level->height; i++) solid += TERRAINS[level->terrain[i]].solid;
    json_t *objects = json_object(), *layers = json_array();
    for (ObjectKind kind = 0; kind < object_kinds(); kind++)
        if (level_count(level, kind) > 0)
            json_object_set_new(objects, object_class(kind)->name, json_integer(level_count(level, kind)));
    for (const LayerSummary *layer = report->layers; layer != report->layers + report->layer_count; layer++)
        json_array_append_new(layers, json_pack("{so si si}", "name", plain(layer->name), "tiles",
                                                layer->tiles, "objects", layer->objects));
    return json_pack("{so ss? si si ss? si so so so so so}", "title", plain(level->look.title), "mode",
                     level != &UNREAD ? MODES[level->mode]->name : NULL, "width", level->width, "height",
                     level->height, "hash", report->sealed ? id_to_text(level->hash).text : NULL, "solid",
                     solid, "objects", objects, "layers", layers, "medals", tool_describe_medals(level),
                     "problems", describe_remarks(file, &report->problems), "notes",
                     describe_remarks(file, &report->notes));
}

static const char *text_at(const json_t *object, const char *key) {
    return json_string_value(json_object_get(object, key));
}

static int number_at(const json_t *object, const char *key) {
    return (int)json_integer_value(json_object_get(object, key));
}

static void print_for_people(json_t *facts) {
    size_t i;
    const char *name;
    json_t *item, *problems = json_object_get(facts, "problems");
    if (text_at(facts, "mode") != NULL)
        printf("%s: a %s level, %d by %d tiles, %d of them solid\n", text_at(facts, "title"),
               text_at(facts, "mode"), number_at(facts, "width"), number_at(facts, "height"),
               number_at(facts, "solid"));
    if (text_at(facts, "hash") != NULL) printf("hash %s\n", text_at(facts, "hash"));
    json_array_foreach(json_object_get(facts, "layers"), i, item) {
        printf("layer \"%s\": %d tiles, %d objects\n", text_at(item, "name"), number_at(item, "tiles"),
               number_at(item, "objects"));
    }
    json_object_foreach(json_object_get(facts, "objects"), name, item) {
        printf("%6d %s\n", (int)json_integer_value(item), name);
    }
    json_object_foreach(json_object_get(facts, "medals"), name, item) {
        if (!json_is_null(item))
            printf("%s medal at %s\n", name, ticks_to_text((int32_t)json_integer_value(item)).text);
    }
    json_array_foreach(json_object_get(facts, "notes"), i, item)
        printf("note: %s\n", json_string_value(item));
    json_array_foreach(problems, i, item) printf("problem: %s\n", json_string_value(item));
    if (json_array_size(problems) == 0) puts("No problems.");
}

int tool_level_check(const ToolOptions *options) {
    LevelReport report = level_read(options->file);
    json_t *facts = describe(options->file, &report);
    int32_t problems = report.problems.count + report.problems.left_out;
    report_free(&report);
    if (options->json) {
        tool_print_json(facts);
    } else {
        print_for_people(facts);
        json_decref(facts);
    }
    if (problems == 0) return EXIT_SUCCESS;
    Error error;
    error_set(&error, "the level cannot be played: it has %d problem%s", problems, problems == 1 ? "" : "s");
    fflush(stdout);
    return tool_fail(&error);
}
