// key export, key import and key show.
#include <stdio.h>
#include <stdlib.h>

#include "client/play/profile.h"
#include "client/tool/tool.h"

static int report(const ToolOptions *options, const Profile *profile, const char *what) {
    KeyText key = key_to_text(&profile->key.public_key);
    if (options->json)
        tool_print_json(json_pack("{ss}", "key", key.text));
    else
        printf("%s the key of player %.16s. Whoever has its file is that player, so keep it private.\n", what,
               key.text);
    return EXIT_SUCCESS;
}

int tool_key_export(const ToolOptions *options) {
    Profile profile;
    Error error;
    bool good = profile_read(&profile, options->profile, &error) &&
                profile_export_key(&profile, options->file, &error);
    return good ? report(options, &profile, "Exported") : tool_fail(&error);
}

int tool_key_import(const ToolOptions *options) {
    Profile profile;
    Error error;
    KeyPair key; // read first, so that a wrong file leaves no new profile behind
    bool good = key_read(options->file, &key, &error) && profile_open(&profile, options->profile, &error) &&
                profile_import_key(&profile, options->file, &error);
    return good ? report(options, &profile, "Imported") : tool_fail(&error);
}

int tool_key_show(const ToolOptions *options) {
    Profile profile;
    Error error;
    if (!profile_open(&profile, options->profile, &error)) return tool_fail(&error);
    KeyText key = key_to_text(&profile.key.public_key);
    if (options->json)
        tool_print_json(json_pack("{ss}", "key", key.text));
    else
        puts(key.text);
    return EXIT_SUCCESS;
}
