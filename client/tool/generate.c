// `level generate`: a level that a game makes from a seed, as a file.
#include <stdio.h>
#include <string.h>

#include "client/tool/tool.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/games/modes.h"
#include "shared/import/save.h"

// The last line of each file. It holds a hash of the rest, so that one that has been edited is told apart.
#define SIGNATURE "<!-- generated %.16s -->\n"
enum { SIGNATURE_SIZE = sizeof SIGNATURE - sizeof "%.16s" + 16, MAX_FILE_BYTES = 16 << 20 };

static void sign(const uint8_t *text, size_t size, char signature[SIGNATURE_SIZE + 1]) {
    snprintf(signature, SIGNATURE_SIZE + 1, SIGNATURE, id_to_text(hash_bytes(0, text, size)).text);
}

static bool may_replace(const char *path, Error *error) {
    if (!os_exists(path)) return true;
    Bytes old;
    if (!os_read_file(path, MAX_FILE_BYTES, &old, error)) return false;
    char signature[SIGNATURE_SIZE + 1];
    bool untouched = old.size == 0;
    if (old.size > SIGNATURE_SIZE) {
        sign(old.data, old.size - SIGNATURE_SIZE, signature);
        untouched = memcmp(old.data + old.size - SIGNATURE_SIZE, signature, SIGNATURE_SIZE) == 0;
    }
    free(old.data);
    return untouched ||
           error_set(error,
                     "%s exists and is not as this command wrote it, so it is kept; give --out another name",
                     path);
}

static bool save_signed(const Level *level, const char *path, Error *error) {
    Bytes text;
    if (!level_save(level, path, error) || !os_read_file(path, MAX_FILE_BYTES, &text, error)) return false;
    text.data = memory_resize(text.data, text.size + SIGNATURE_SIZE + 1, 1);
    sign(text.data, text.size, (char *)text.data + text.size);
    bool saved = os_write_file(path, text.data, text.size + SIGNATURE_SIZE, FILE_ORDINARY, error);
    free(text.data);
    return saved;
}

static bool refuse_name(const char *name, Error *error) {
    char names[sizeof(Error)] = "";
    for (Mode mode = mode_of_next_game(-1); mode >= 0; mode = mode_of_next_game(mode))
        if (MODES[mode]->game->generator != NULL)
            snprintf(names + strlen(names), sizeof names - strlen(names), "%s, ",
                     MODES[mode]->game->generator->id);
    return error_set(error, "'level generate' makes %snot '%s'", names, name);
}

bool tool_out_is_map(const ToolOptions *options, Error *error) {
    const char *extension = strrchr(options->out, '.');
    return (extension != NULL && strcasecmp(extension, ".tmx") == 0) ||
           error_set(error, "--out takes a name that ends in .tmx, not '%s'", options->out);
}

static bool read_seed(const ToolOptions *options, const Generator *generator, int32_t *seed, Error *error) {
    if (generator == NULL) return refuse_name(options->file, error);
    if (!tool_out_is_map(options, error)) return false;
    if (options->floor > 0 && !generator->has_floors)
        return error_set(error, "%s has no floors", generator->id);
    if (options->has_seed && options->day != NULL) return error_set(error, "give --seed or --day, not both");
    *seed = options->has_seed ? options->seed : (int32_t)(os_unix_seconds() / SECONDS_PER_DAY);
    return tool_day(options, seed, error);
}

int tool_level_generate(const ToolOptions *options) {
    Error error;
    const Generator *generator = generator_named(options->file);
    int32_t seed = 0;
    if (!read_seed(options, generator, &seed, &error)) return tool_misused(&error);
    if (!may_replace(options->out, &error)) return tool_fail(&error);
    Level *level = generator->make((uint32_t)seed, int_max(options->floor, 1), &error);
    bool saved = level != NULL && save_signed(level, options->out, &error);
    if (saved && options->json)
        tool_print_json(json_pack("{ss si ss ss}", "level", generator->id, "seed", seed, "title",
                                  level->look.title, "hash", id_to_text(level->hash).text));
    else if (saved)
        printf("%s: seed %d, hash %s\n", level->look.title, seed, id_to_text(level->hash).text);
    level_free(level);
    return saved ? EXIT_SUCCESS : tool_fail(&error);
}
