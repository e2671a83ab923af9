// level solve and replay verify: the commands that simulate.
#include <stdio.h>
#include <string.h>

#include "client/tool/tool.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/import/load.h"
#include "shared/replay/recorder.h"
#include "shared/search/solve.h"

void tool_print_run(const ToolOptions *options, const char *verb, const ReplayHeader *head) {
    static const char *const OUTCOMES[OUTCOME_COUNT] = {"unfinished", "won", "lost"};
    if (options->json)
        tool_print_json(json_pack("{si si si ss ss ss}", "ticks", head->ticks, "bread", head->loot, "loot",
                                  head->loot, "hash", id_to_text(head->final_hash).text, "mode",
                                  MODES[head->mode]->name, "outcome", OUTCOMES[head->outcome]));
    else
        printf("%s: %s, %s in %s (%d ticks), %d %s, hash %s\n", verb, MODES[head->mode]->name,
               OUTCOMES[head->outcome], ticks_to_text(head->ticks).text, head->ticks, head->loot,
               MODES[head->mode]->loot, id_to_text(head->final_hash).text);
}

static bool show_progress(void *context, int32_t percent) {
    int32_t *shown = context;
    if (percent != *shown) fprintf(stderr, "solving: %3d%%\r", percent);
    *shown = percent;
    return true;
}

int tool_level_solve(const ToolOptions *options) {
    Error error;
    int32_t shown = -1;
    SolveDef def = {
        .aim = AIM_TIME, .progress = os_messages_are_watched() ? show_progress : NULL, .context = &shown};
    if (options->aim != NULL && strcmp(options->aim, "bread") == 0) {
        def.aim = AIM_LOOT;
    } else if (options->aim != NULL && strcmp(options->aim, "time") != 0) {
        error_set(&error, "--aim is time or bread, not '%s'", options->aim);
        return tool_misused(&error);
    }
    def.plain = options->moves != NULL && strcmp(options->moves, "plain") == 0;
    if (options->moves != NULL && !def.plain && strcmp(options->moves, "all") != 0) {
        error_set(&error, "--moves is all or plain, not '%s'", options->moves);
        return tool_misused(&error);
    }
    Level *level = level_load(options->file, &error);
    Solution solution;
    bool done = level != NULL && level_solve(level, &def, &solution, &error);
    if (done) {
        PathScratch *scratch = memory_alloc(1, path_scratch_size());
        Replay *replay = replay_from_controls(level, level->mode, world_level_seed(level), solution.controls,
                                              solution.ticks, scratch);
        TEXT_COPY(replay->head.names[0], "Solver");
        done = replay_write(replay, options->out, &error);
        if (done) tool_print_run(options, "Solved", &replay->head);
        replay_free(replay);
        free(scratch);
        solution_free(&solution);
    }
    level_free(level);
    return done ? EXIT_SUCCESS : tool_fail(&error);
}

int tool_replay_verify(const ToolOptions *options) {
    Error error, cause;
    Replay *replay = replay_read(options->file, &error);
    Level *given = replay != NULL && options->level != NULL ? level_load(options->level, &error) : NULL;
    bool good = replay != NULL && (options->level == NULL || given != NULL);
    if (good) {
        PathScratch *scratch = memory_alloc(1, path_scratch_size());
        good = replay_verify(replay, given != NULL ? given : replay->level, scratch, &cause) ||
               error_set(&error, "%s does not verify: %s", options->file, cause.text);
        free(scratch);
    }
    if (good) tool_print_run(options, "Verified", &replay->head);
    level_free(given);
    replay_free(replay);
    return good ? EXIT_SUCCESS : tool_fail(&error);
}
