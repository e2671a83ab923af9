#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/tool/tool.h"
#include "shared/base/fixed.h"
#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/protocol/name.h"

static const char USAGE[] =
    "Usage: undercrust-tool COMMAND [--json]\n"
    "\n"
    "  level check FILE                 report what a level holds, and every problem\n"
    "  level solve FILE --out RUN [--aim time|bread] [--moves all|plain]\n"
    "                                   search for a run that finishes it\n"
    "  level medals FILE                set a race level's medals, make its ghosts, and judge them\n"
    "  level generate ID --out FILE.tmx [--seed N | --day YYYY-MM-DD] [--floor N]\n"
    "                                   write what a seed makes of a generated level, such as daily;\n"
    "                                   today's seed and the first floor unless told\n"
    "  level publish FILE --run RUN --connect ADDRESS [--name NAME] [--profile DIR] [--update CODE]\n"
    "                                   send a level, with a run that finishes it, and print its code\n"
    "  level fetch CODE --connect ADDRESS --out FILE.tmx\n"
    "                                   download a published level\n"
    "  replay verify RUN [--level FILE] simulate a replay again\n"
    "  replay fetch --connect ADDRESS --run ID --out RUN [--password TEXT]\n"
    "                                   download the replay of a board's row\n"
    "  board --connect ADDRESS --level ID [--board NAME] [--mode MODE] [--party N] [--count N]\n"
    "        [--day YYYY-MM-DD] [--password TEXT]\n"
    "                                   print a leaderboard\n"
    "  bots --connect ADDRESS --level ID [--mode MODE] [--count N] [--room NAME] [--room-size N]\n"
    "       [--seconds S] [--play RUN] [--name NAME] [--profile DIR] [--seed N] [--password TEXT]\n"
    "       [--strength easy|medium|hard]\n"
    "                                   play without a window, for 10 s unless told\n"
    "  key export FILE [--profile DIR]  copy the player's key to a file\n"
    "  key import FILE [--profile DIR]  make a key file the player's key\n"
    "  key show [--profile DIR]         print the player's public key, as a host needs it\n"
    "  key code --connect ADDRESS [--profile DIR] [--name NAME]\n"
    "                                   get a code that links another key to this player\n"
    "  key link CODE --connect ADDRESS [--profile DIR]\n"
    "                                   enter such a code, or a recovery code\n"
    "  order WORDS... --connect ADDRESS [--profile DIR] [--name NAME] [--out FILE]\n"
    "                                   give an order as that player; 'order help' lists them\n"
    "\n"
    "  --connect    HOST, HOST:PORT, or ws://HOST:PORT for the site's WebSocket\n"
    "  --password   the server's, with any command that has --connect\n"
    "  --json       print one JSON object\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 refused or failed, 2 wrong usage.\n";

typedef struct {
    const char *name;
    int (*run)(const ToolOptions *options);
    const char *takes;             // beside its flags, as ONE_FILE; or NULL
    const char *needed, *optional; // the letters of its flags
} ToolCommand;

static const char ONE_FILE[] = "one file", WORDS[] = "one word or more";

static const ToolCommand COMMANDS[] = {
    {"level check", tool_level_check, ONE_FILE, "", ""},
    {"level solve", tool_level_solve, ONE_FILE, "o", "aM"},
    {"level medals", tool_level_medals, ONE_FILE, "", ""},
    {"level generate", tool_level_generate, "one name", "o", "SFD"},
    {"level publish", tool_level_publish, ONE_FILE, "ci", "nPuw"},
    {"level fetch", tool_level_fetch, "one code", "co", "w"},
    {"replay verify", tool_replay_verify, ONE_FILE, "", "l"},
    {"replay fetch", tool_replay_fetch, NULL, "cio", "w"},
    {"board", tool_board, NULL, "cl", "bmyNDw"},
    {"bots", tool_bots, NULL, "cl", "mNrzspnPSwT"},
    {"key export", tool_key_export, ONE_FILE, "", "P"},
    {"key import", tool_key_import, ONE_FILE, "", "P"},
    {"key show", tool_key_show, NULL, "", "P"},
    {"key code", tool_key_code, NULL, "c", "Pnw"},
    {"key link", tool_key_link, "one code", "c", "Pw"},
    {"order", tool_order, WORDS, "c", "Pnow"},
};

typedef struct {
    const char *name;
    char letter;
    size_t offset;
    int32_t max; // of a number, which starts at 1 but for a seed; 0 for text
} Flag;

#define AT(member) offsetof(ToolOptions, member)
static const Flag FLAGS[] = {
    {"out", 'o', AT(out), 0},
    {"level", 'l', AT(level), 0},
    {"connect", 'c', AT(connect), 0},
    {"password", 'w', AT(password), 0},
    {"board", 'b', AT(board), 0},
    {"mode", 'm', AT(mode), 0},
    {"room", 'r', AT(room), 0},
    {"play", 'p', AT(play), 0},
    {"name", 'n', AT(name), 0},
    {"profile", 'P', AT(profile), 0},
    {"aim", 'a', AT(aim), 0},
    {"moves", 'M', AT(moves), 0},
    {"strength", 'T', AT(strength), 0},
    {"run", 'i', AT(run), 0},
    {"day", 'D', AT(day), 0},
    {"update", 'u', AT(update), 0},
    {"floor", 'F', AT(floor), 9999},
    {"count", 'N', AT(count), 4000},
    {"room-size", 'z', AT(room_size), 64},
    {"seconds", 's', AT(seconds), 86400},
    {"party", 'y', AT(party), 4},
    {"seed", 'S', AT(seed), INT32_MAX},
};
enum { FLAG_COUNT = COUNT_OF(FLAGS), FLAG_JSON = FLAG_COUNT, FLAG_HELP, FLAG_VERSION };

int tool_fail(const Error *error) {
    Error plain = *error;
    text_make_plain(plain.text);
    fprintf(stderr, "undercrust-tool: %s\n", plain.text);
    return EXIT_FAILURE;
}

int tool_misused(const Error *error) {
    tool_fail(error);
    fputs("Try 'undercrust-tool --help'.\n", stderr);
    return EXIT_USAGE;
}

void tool_print_json(json_t *value) {
    json_dumpf(value, stdout, JSON_COMPACT);
    putchar('\n');
    json_decref(value);
}

static bool set_flag(ToolOptions *options, const Flag *flag, const char *text, Error *error) {
    void *place = (char *)options + flag->offset;
    if (flag->max == 0) {
        *(const char **)place = text;
        return true;
    }
    bool is_seed = place == &options->seed;
    int32_t min = is_seed ? 0 : 1;
    options->has_seed |= is_seed;
    return text_to_int(text, min, flag->max, place) ||
           error_set(error, "--%s takes a whole number from %d to %d, not '%s'", flag->name, min, flag->max,
                     text);
}

// Takes the command's words, and its file, from the arguments that are not flags.
static const ToolCommand *find_command(char **words, int count, ToolOptions *options, Error *error) {
    char two[64];
    snprintf(two, sizeof two, "%s %s", count > 0 ? words[0] : "", count > 1 ? words[1] : "");
    for (const ToolCommand *command = COMMANDS; count > 0 && command < COMMANDS + COUNT_OF(COMMANDS);
         command++) {
        int used = strchr(command->name, ' ') != NULL ? 2 : 1;
        if (strcmp(command->name, used == 2 ? two : words[0]) != 0) continue;
        options->words = words + used;
        options->word_count = count - used;
        options->file = count > used ? words[used] : NULL;
        if (command->takes == WORDS ? count > used : count == used + (command->takes != NULL)) return command;
        error_set(error, "'%s' takes %s", command->name,
                  command->takes != NULL ? command->takes : "only flags");
        return NULL;
    }
    if (count == 0)
        error_set(error, "a command is needed");
    else
        error_set(error, "there is no command '%s'", count > 1 ? two : words[0]);
    return NULL;
}

static bool flags_suit(const ToolCommand *command, const bool given[FLAG_COUNT], Error *error) {
    for (int32_t i = 0; i < FLAG_COUNT; i++) {
        bool needed = strchr(command->needed, FLAGS[i].letter) != NULL;
        if (needed && !given[i]) return error_set(error, "'%s' needs --%s", command->name, FLAGS[i].name);
        if (given[i] && !needed && strchr(command->optional, FLAGS[i].letter) == NULL)
            return error_set(error, "'%s' does not take --%s", command->name, FLAGS[i].name);
    }
    return true;
}

// No command's input is a replay where it also has --out, so this keeps those too, under any name or link.
static bool may_replace(const char *out, Error *error) {
    Bytes empty;
    if (out == NULL || !os_exists(out)) return true;
    if (os_read_file(out, 0, &empty, error)) {
        free(empty.data);
        return true;
    }
    Replay *old = replay_read(out, error);
    bool is_replay = old != NULL;
    replay_free(old);
    return is_replay ||
           error_set(error, "%s exists and is not a replay, so it is kept; give --out another name", out);
}

int main(int argc, char **argv) {
    struct option known[FLAG_VERSION + 2] = {[FLAG_JSON] = {"json", no_argument, NULL, FLAG_JSON},
                                             [FLAG_HELP] = {"help", no_argument, NULL, FLAG_HELP},
                                             [FLAG_VERSION] = {"version", no_argument, NULL, FLAG_VERSION}};
    for (int32_t i = 0; i < FLAG_COUNT; i++)
        known[i] = (struct option){FLAGS[i].name, required_argument, NULL, i};
    ToolOptions options = {0};
    bool given[FLAG_COUNT] = {false};
    Error error;
    for (int flag; (flag = getopt_long(argc, argv, "", known, NULL)) != -1;) {
        if (flag == FLAG_HELP || flag == FLAG_VERSION) {
            fputs(flag == FLAG_HELP ? USAGE : "undercrust-tool " UNDERCRUST_VERSION "\n", stdout);
            return EXIT_SUCCESS;
        }
        if (flag == FLAG_JSON) {
            options.json = true;
        } else if (flag > FLAG_VERSION) {
            fputs("Try 'undercrust-tool --help'.\n", stderr);
            return EXIT_USAGE;
        } else {
            given[flag] = true;
            if (!set_flag(&options, &FLAGS[flag], optarg, &error)) return tool_misused(&error);
        }
    }
    const ToolCommand *command = find_command(argv + optind, argc - optind, &options, &error);
    if (command == NULL || !flags_suit(command, given, &error)) return tool_misused(&error);
    bool writes_replay = command->run == tool_level_solve || command->run == tool_replay_fetch;
    return !writes_replay || may_replace(options.out, &error) ? command->run(&options) : tool_fail(&error);
}
