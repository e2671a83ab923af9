// The name that a profile goes by. The game keeps its own in its settings; the tool keeps the one that it
// last used, with what the game's was then, and so can tell which is the later.
#include <string.h>

#include "client/tool/tool.h"
#include "shared/base/memory.h"

#define GAME_FILE "settings.json"
#define TOOL_FILE "tool.json"

// Empty where the file or the key is missing.
static void read_name(const Profile *profile, const char *file, const char *key, char name[NAME_SIZE]) {
    json_t *root = json_load_file(path_join(profile->folder.text, file).text, 0, NULL);
    const char *text = json_string_value(json_object_get(root, key));
    text_copy(name, NAME_SIZE, text != NULL ? text : "");
    json_decref(root);
}

void tool_recall_name(const Profile *profile, char name[NAME_SIZE]) {
    char in_game[NAME_SIZE], in_game_then[NAME_SIZE];
    read_name(profile, TOOL_FILE, "name", name);
    read_name(profile, TOOL_FILE, "game_name", in_game_then);
    read_name(profile, GAME_FILE, "name", in_game);
    if (in_game[0] != '\0' && strcmp(in_game, in_game_then) != 0) text_copy(name, NAME_SIZE, in_game);
}

bool tool_remember_name(const Profile *profile, const char *name, Error *error) {
    char known[NAME_SIZE];
    tool_recall_name(profile, known);
    if (strcmp(known, name) == 0) return true;
    read_name(profile, GAME_FILE, "name", known);
    json_t *root = json_pack("{ss ss}", "name", name, "game_name", known);
    char *text = json_dumps(root, JSON_COMPACT);
    bool saved = text == NULL || os_write_file(path_join(profile->folder.text, TOOL_FILE).text, text,
                                               strlen(text), FILE_ORDINARY, error);
    free(text);
    json_decref(root);
    return saved;
}
