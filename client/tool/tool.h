// The commands of undercrust-tool. Each gives the program's exit status.
#pragma once

#include <jansson.h>

#include "client/play/profile.h"
#include "client/play/session.h"
#include "shared/replay/replay.h"

enum { EXIT_USAGE = 2 };
enum { TOOL_POLL_US = 2000, TOOL_PATIENCE_US = 120000000 };
enum { TOOL_PAGES_AT_ONCE = 30, TOOL_PAGE_PAUSE_US = 100000 }; // within a server's rate

// Texts are NULL, and numbers 0, where the flag was not given.
typedef struct {
    const char *file; // the first argument that is not a flag
    char **words;     // all of them
    int32_t word_count;
    const char *out, *level, *connect, *password, *board, *mode, *room, *play, *name, *profile, *aim, *moves,
        *strength, *run, *day, *update;
    int32_t count, room_size, seconds, party, seed, floor;
    bool json, has_seed;
} ToolOptions;

int tool_level_check(const ToolOptions *options);
int tool_level_solve(const ToolOptions *options);
int tool_level_medals(const ToolOptions *options);
int tool_level_generate(const ToolOptions *options);
int tool_level_publish(const ToolOptions *options);
int tool_level_fetch(const ToolOptions *options);
int tool_replay_verify(const ToolOptions *options);
int tool_replay_fetch(const ToolOptions *options);
int tool_board(const ToolOptions *options);
int tool_bots(const ToolOptions *options);
int tool_key_export(const ToolOptions *options);
int tool_key_import(const ToolOptions *options);
int tool_key_show(const ToolOptions *options);
int tool_key_code(const ToolOptions *options);
int tool_key_link(const ToolOptions *options);
int tool_order(const ToolOptions *options);

// Prints the error on standard error, and gives EXIT_FAILURE.
int tool_fail(const Error *error);
// The same for a mistake in the command line; gives EXIT_USAGE.
int tool_misused(const Error *error);
// Prints one line on standard output, and releases the value.
void tool_print_json(json_t *value);
void tool_print_run(const ToolOptions *options, const char *verb, const ReplayHeader *head);
// The time medals, in ticks; null for one that the level does not offer.
json_t *tool_describe_medals(const Level *level);
// Whether --out names a .tmx file.
bool tool_out_is_map(const ToolOptions *options, Error *error);
// Leaves `*day` alone without --day.
bool tool_day(const ToolOptions *options, int32_t *day, Error *error);
// Sets the server that --connect names, and the carrier that reaches it.
bool tool_server(const ToolOptions *options, SessionDef *def, Error *error);
// The mode that --mode names, or -1 without it.
bool tool_mode(const ToolOptions *options, int32_t *mode, Error *error);
