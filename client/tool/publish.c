// level publish and level fetch.
#include <stdio.h>

#include "client/tool/errand.h"
#include "shared/base/text.h"
#include "shared/import/load.h"
#include "shared/import/save.h"
#include "shared/level/pack.h"

// The level goes as its file has it: its title and scenery may have changed since the run.
static bool make_upload(const ToolOptions *options, Bytes *upload, Error *error) {
    Level *level = level_load(options->file, error);
    Replay *replay = level != NULL ? replay_read(options->run, error) : NULL;
    bool good =
        replay != NULL &&
        (replay->head.level_hash == level->hash ||
         error_set(error, "%s was made on another level, or another version of %s; finish it as it is now",
                   options->run, options->file));
    if (good) {
        Bytes run = replay_encode_run(replay), pack = level_pack(level);
        *upload = replay_join(run, pack);
        free(run.data);
        free(pack.data);
    }
    replay_free(replay);
    level_free(level);
    return good;
}

int tool_level_publish(const ToolOptions *options) {
    Error error;
    Bytes upload = {0};
    if (!make_upload(options, &upload, &error)) return tool_fail(&error);
    Errand errand;
    bool good = errand_begin(&errand, options, ERRAND_PLAYER, &error) &&
                errand_say(&errand, "publish", options->update, upload, &error);
    if (good) {
        const AnswerMessage *answer = errand.answer;
        if (!options->json) fprintf(stderr, "%s\n", answer->text);
        tool_print_json(json_pack("{ss sb}", "level", answer->value, "listed",
                                  answer->level_count > 0 && answer->levels[0].listing == LISTING_LISTED));
    }
    free(upload.data);
    return errand_end(&errand, good, &error);
}

int tool_level_fetch(const ToolOptions *options) {
    Error error;
    if (!tool_out_is_map(options, &error)) return tool_misused(&error);
    if (!errand_may_write(options->out, &error)) return tool_fail(&error);
    Errand errand;
    bool good = errand_begin(&errand, options, ERRAND_STRANGER, &error) &&
                errand_say(&errand, "download", options->file, (Bytes){0}, &error);
    const AnswerMessage *answer = errand.answer;
    Level *level = good ? level_unpack(answer->file.data, answer->file.size, &error) : NULL;
    good = level != NULL && level_save(level, options->out, &error);
    if (good && options->json)
        tool_print_json(json_pack("{ss ss ss}", "level", answer->value, "title", answer->text, "hash",
                                  id_to_text(level->hash).text));
    else if (good)
        printf("Saved %s: hash %s\n", answer->text, id_to_text(level->hash).text);
    level_free(level);
    return errand_end(&errand, good, &error);
}
