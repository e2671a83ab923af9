#include "client/app/flags.h"

#include <getopt.h>
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/import/load.h"

enum { WINDOW_MAX_SIDE = 16384 };

static const char USAGE[] =
    "Usage: undercrust [FLAGS]\n"
    "\n"
    "  --connect HOST[:PORT]  play on that server; without it, the game starts its own\n"
    "  --password TEXT        that server's password; the game asks if it is left out\n"
    "  --name NAME            go by this name, for this run\n"
    "  --room NAME            join that room, or create it\n"
    "  --mode MODE            one of the modes below; the level's own unless given\n"
    "  --level ID             skip the menus and play that level\n"
    "  --seed today           play it on the seed of the daily board, where it has one\n"
    "  --level FILE           practise a level file, which reloads when it changes\n"
    "  --replay FILE          watch a replay\n"
    "  --run RUN              watch a run that the server keeps, by its id\n"
    "  --ghost RUN            race that run's ghost\n"
    "  --edit FILE            open a level in the editor, or start one\n"
    "  --profile DIR          where the key, settings, replays and solo scores are kept\n"
    "  --window WIDTHxHEIGHT  the window's size\n"
    "  --help, --version\n"
    "\n"
    "Exit status: 0 done, 1 failed, 2 wrong usage.\n";

static const char *mode_names(void) {
    static char names[NOTE_SIZE];
    for (Mode mode = 0; MODES[mode] != NULL; mode++) {
        SDL_strlcat(names, mode == 0 ? "" : MODES[mode + 1] != NULL ? ", " : " or ", sizeof names);
        SDL_strlcat(names, MODES[mode]->name, sizeof names);
    }
    return names;
}

static const struct option FLAGS[] = {
    {"connect", required_argument, NULL, 'c'}, {"password", required_argument, NULL, 'w'},
    {"name", required_argument, NULL, 'n'},    {"room", required_argument, NULL, 'r'},
    {"mode", required_argument, NULL, 'm'},    {"level", required_argument, NULL, 'l'},
    {"seed", required_argument, NULL, 's'},    {"replay", required_argument, NULL, 'R'},
    {"run", required_argument, NULL, 'u'},     {"ghost", required_argument, NULL, 'g'},
    {"edit", required_argument, NULL, 'e'},    {"profile", required_argument, NULL, 'p'},
    {"window", required_argument, NULL, 'W'},  {"help", no_argument, NULL, 'h'},
    {"version", no_argument, NULL, 'v'},       {0}};

static bool read_size(const char *value, AppDef *def) {
    ShortText copy;
    TEXT_COPY(copy.text, value);
    char *text = copy.text;
    const char *width = strsep(&text, "x");
    return text && text_to_int(width, CANVAS_WIDTH, WINDOW_MAX_SIDE, &def->width) &&
           text_to_int(text, CANVAS_HEIGHT, WINDOW_MAX_SIDE, &def->height);
}

static bool read_flag(int flag, const char *value, AppDef *def, Error *error) {
    switch (flag) {
    case 'c': def->connect = value; return true;
    case 'l': def->level = value; return true;
    case 'R': def->replay = value; return true;
    case 'e': def->edit = value; return true;
    case 'p': def->profile = value; return true;
    case 'n': def->name = value; return name_parse(value, &(Name){0}, error);
    case 'r': def->room = value; return name_parse(value, &(Name){0}, error);
    case 'u':
    case 'g':
        *(flag == 'u' ? &def->run : &def->ghost) = value;
        return id_from_text(value, &(uint64_t){0}) || error_set(error, "a run's id is 16 hexadecimal digits");
    case 'w':
        def->password = value;
        return strlen(value) < PASSWORD_SIZE ||
               error_set(error, "a password has at most %d bytes", PASSWORD_SIZE - 1);
    case 'm':
        def->mode = mode_named(value);
        return def->mode >= 0 || error_set(error, "--mode takes %s", mode_names());
    case 's':
        def->daily = true;
        return strcmp(value, "today") == 0 || error_set(error, "--seed takes only \"today\"");
    case 'W':
        return read_size(value, def) ||
               error_set(error, "--window takes a size such as 1280x720, from 480x270 up");
    default: return error_set(error, "see --help for the flags");
    }
}

static bool flags_agree(const AppDef *def, Error *error) {
    bool joins = def->connect || def->room || def->mode >= 0;
    if ((def->run || def->ghost) &&
        (!def->connect || (def->run && def->ghost) || def->level || def->room || def->mode >= 0))
        return error_set(error,
                         "--run or --ghost goes with --connect, and without --level, --room or --mode");
    if ((def->replay != NULL) + (def->edit != NULL) + (joins || def->level) > 1)
        return error_set(error,
                         "--replay and --edit do not go with each other, or with the flags that join a game");
    if (def->daily && !def->connect && !def->level && def->mode < 0)
        return error_set(error, "--seed goes with --level or --mode");
    if (joins && def->level && level_is_file_name(def->level))
        return error_set(
            error, "a level file is practised alone, in its own mode. To play it with others, put it in "
                   "the server's --levels folder and give its id, without the extension");
    return true;
}

FlagsResult flags_read(int argc, char **argv, AppDef *def, Error *error) {
    def->mode = -1;
    for (int flag; (flag = getopt_long(argc, argv, "", FLAGS, NULL)) != -1;) {
        if (flag == 'h') printf("%sModes: %s.\n", USAGE, mode_names());
        if (flag == 'v') puts("undercrust " UNDERCRUST_VERSION);
        if (flag == 'h' || flag == 'v') return FLAGS_ANSWERED;
        if (!read_flag(flag, optarg, def, error)) return FLAGS_WRONG;
    }
    if (optind < argc) error_set(error, "\"%s\" needs a flag before it; see --help", argv[optind]);
    return optind == argc && flags_agree(def, error) ? FLAGS_READ : FLAGS_WRONG;
}
