// `level medals`: sets a race level's medals, makes its ghosts, and says whether they measure skill.
#include <stdio.h>
#include <stdlib.h>

#include "client/tool/tool.h"
#include "shared/base/text.h"
#include "shared/import/load.h"
#include "shared/import/rewrite.h"
#include "shared/medals/award.h"
#include "shared/medals/judge.h"

// Only the medals change. Any other file is refused before the work begins.
static bool is_a_map(const char *file, Bytes *text, Error *error) {
    Level *plain = os_read_file(file, MAP_MAX_BYTES, text, error) ? level_from_map(file, *text) : NULL;
    bool is_map = plain != NULL;
    level_free(plain);
    return is_map ||
           error_set(
               error,
               "medals cannot be written into %s; save it as a map with the game's editor, and name that",
               file);
}

static bool write_medals(const char *file, Bytes old, const Level *level, Error *error) {
    Bytes text;
    bool done = level_rewrite(&(RewriteDef){.path = file, .text = old, .level = level}, &text, error) &&
                os_write_file(file, text.data, text.size, FILE_ORDINARY, error);
    free(text.data);
    return done;
}

static void print_json(const Level *level, const LevelRuns *runs, const Judgement *judgement) {
    json_t *times = json_object(), *conditions = json_object();
    for (int32_t run = 0; run < RUN_COUNT; run++)
        json_object_set_new(times, run_name(run), json_integer(runs->items[run]->head.ticks));
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++) {
        const Finding *finding = &judgement->findings[condition];
        json_object_set_new(conditions, condition_name(condition),
                            json_pack("{sb ss}", "holds", finding->holds, "text", finding->text));
    }
    tool_print_json(json_pack("{so so so}", "medals", tool_describe_medals(level), "runs", times,
                              "conditions", conditions));
}

static void print_for_people(const Level *level, const LevelRuns *runs, const Judgement *judgement) {
    printf("%-8s %8s %8s %6s\n", "", "medal", "run", MODES[level->mode]->loot);
    for (int32_t run = 0; run < RUN_COUNT; run++)
        printf("%-8s %8s %8s %6d\n", run_name(run),
               run < MEDAL_NONE ? ticks_to_text(level->look.medals[AIM_TIME][run]).text : "",
               ticks_to_text(runs->items[run]->head.ticks).text, runs->items[run]->head.loot);
    for (const Finding *finding = judgement->findings; finding < judgement->findings + CONDITION_COUNT;
         finding++)
        printf("%s: %s\n", finding->holds ? "holds" : "FAILS", finding->text);
}

static bool report(const ToolOptions *options, const Level *level, const LevelRuns *runs, Error *error) {
    Judgement judgement = medals_judge(level, runs);
    (options->json ? print_json : print_for_people)(level, runs, &judgement);
    fflush(stdout);
    int32_t failed = 0;
    for (Condition condition = 0; condition < CONDITION_COUNT; condition++)
        failed += !judgement.findings[condition].holds;
    return failed == 0 ||
           error_set(error, "the medals and runs are written, but %d of the %d conditions failed", failed,
                     CONDITION_COUNT);
}

int tool_level_medals(const ToolOptions *options) {
    Error error;
    LevelRuns runs = {0};
    Bytes text = {0};
    Level *level = level_load(options->file, &error);
    bool done = level != NULL &&
                (!MODES[level->mode]->shared ||
                 error_set(&error, "%s is a %s level, and only a race against the clock has ghosts",
                           options->file, MODES[level->mode]->name)) &&
                is_a_map(options->file, &text, &error) && medals_award(level, &runs, &error) &&
                runs_write(options->file, &runs, &error) &&
                write_medals(options->file, text, level, &error) && report(options, level, &runs, &error);
    free(text.data);
    runs_free(&runs);
    level_free(level);
    return done ? EXIT_SUCCESS : tool_fail(&error);
}
