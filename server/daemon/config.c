#include "server/daemon/config.h"

#include <ctype.h>
#include <ini.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/web/web.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/import/words.h"
#include "shared/net/net.h"

enum { FILE_MAX_BYTES = 1 << 16 };

#define AT(member) offsetof(Config, member), sizeof(((Config *)0)->member)

const Setting SETTINGS[SETTING_COUNT] = {
    {"name", "TEXT", "the server's name", SETTING_TEXT, AT(core.name), 0, 0, false},
    {"motd", "TEXT", "a message of the day", SETTING_TEXT, AT(core.motd), 0, 0, false},
    {"password", "TEXT", "needed to play; also read from $UNDERCRUST_PASSWORD", SETTING_TEXT,
     AT(core.password), 0, 0, false},
    {"bind", "ADDRESS", "where to listen (0.0.0.0)", SETTING_TEXT, AT(bind), 0, 0, true},
    {"port", "N", "UDP port; 0 takes a free one (27450)", SETTING_NUMBER, AT(port), 0, UINT16_MAX, true},
    {"web", "ADDRESS:PORT|off", "the web page and browser play (127.0.0.1, on the game's port number)",
     SETTING_TEXT, AT(web), 0, 0, true},
    {"data", "DIR", "the database and the key (~/.local/share/undercrust/server)", SETTING_PATH, AT(data), 0,
     0, true},
    {"levels", "DIR", "levels to add to the built-in ones", SETTING_PATH, AT(levels), 0, 0, false},
    {"rotation", "ID,ID...", "the levels that rooms go on to when nobody votes", SETTING_TEXT,
     AT(core.rotation), 0, 0, false},
    {"max-players", "N", "(256)", SETTING_NUMBER, AT(core.max_players), 1, NET_MAX_PEERS - SPARE_PEERS,
     false},
    {"max-per-address", "N", "connections from one address (128)", SETTING_NUMBER, AT(core.max_per_address),
     1, NET_MAX_PEERS, false},
    {"rank-bots", NULL, "put bots' runs on the boards", SETTING_SWITCH, AT(core.rank_bots), 0, 0, false},
    {"public-address", "HOST:PORT", "the address that players are told to join; the port is optional",
     SETTING_ADDRESS, AT(public_address), 0, 0, false},
    {"public-site", "URL|none", "where others open the web page, for invite links", SETTING_URL,
     AT(public_site), 0, 0, false},
    {"open-site", NULL, "let anyone read the web page, without the password", SETTING_SWITCH, AT(open_site),
     0, 0, false},
    {"trusted-proxy", "ADDRESS,...", "whose X-Forwarded headers to believe; a network is ADDRESS/BITS",
     SETTING_PROXIES, AT(proxies), 0, 0, false},
    {"database", "postgresql://...", "share this one with other servers; also read from $UNDERCRUST_DATABASE",
     SETTING_TEXT, AT(database), 0, 0, true},
    {"region", "TEXT", "where this server is, among those that share a database", SETTING_TEXT,
     AT(core.region), 0, 0, false},
    {"owner", "KEY", "a player's key that always has the host's powers in the game", SETTING_KEY,
     AT(core.owner), 0, 0, false},
    {"admission", "open|invited", "invited: only keys that were admitted, or bring an invitation (open)",
     SETTING_CHOICE, AT(core.admission), 0, 0, false},
    {"publishing", "review|open|off",
     "players' levels are listed once a moderator accepts them, at once, or refused (review)", SETTING_CHOICE,
     AT(core.publishing), 0, 0, false},
    {"level-storage", "MB", "for all published levels together (256)", SETTING_NUMBER,
     AT(core.level_storage_mb), 1, 1 << 20, false},
    {"votes", "any|rotation|off", "which levels a public room may vote for (any)", SETTING_CHOICE,
     AT(core.voting), 0, 0, false},
    {"built-in-levels", "yes|no", "offer the levels that come with the game (yes)", SETTING_SWITCH,
     AT(core.built_in_levels), 0, 0, false},
    {"hold-runs", "yes|no", "hold a top-ten run for review if it looks copied or solved (yes)",
     SETTING_SWITCH, AT(core.hold_runs), 0, 0, false},
};

Config config_defaults(void) {
    return (Config){
        .core = SERVER_DEFAULTS, .bind = "0.0.0.0", .port = USUAL_PORT, .data = os_user_path("server")};
}

static bool set_switch(bool *place, const char *value) {
    static const char *const WORDS[] = {"no", "yes", "false", "true", "off", "on", "0", "1"};
    for (int32_t i = 0; i < COUNT_OF(WORDS); i++)
        if (strcasecmp(value, WORDS[i]) == 0) {
            *place = i % 2 != 0;
            return true;
        }
    return false;
}

static bool set_choice(int32_t *place, const char *words, const char *value) {
    for (int32_t i = 0; *words != '\0'; i++) {
        size_t length = strcspn(words, "|");
        if (strlen(value) == length && strncasecmp(value, words, length) == 0) {
            *place = i;
            return true;
        }
        words += length + (words[length] == '|');
    }
    return false;
}

static bool set_address(char *place, const Setting *setting, const char *value, Error *error) {
    HostPort address;
    Error cause;
    if (!address_parse(value, &address, &cause)) return error_set(error, "%s: %s", setting->name, cause.text);
    if (address.port == 0 || strcmp(address.host, "0.0.0.0") == 0 || strchr(address.host, ':') != NULL)
        return error_set(error, "%s: nobody can join %s", setting->name, host_port_to_text(&address).text);
    text_copy(place, setting->size, host_port_to_text(&address).text);
    return true;
}

static bool set_url(char *place, const Setting *setting, const char *value, Error *error) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/:[]%";
    size_t length = strlen(value);
    bool is_url = (strncmp(value, "https://", 8) == 0 || strncmp(value, "http://", 7) == 0) &&
                  strspn(value, LETTERS) == length && address_parse(value, &(HostPort){0}, &(Error){0});
    if (!is_url && strcmp(value, "none") != 0)
        return error_set(error,
                         "%s is the front page's URL, such as https://example.org/game/, or none; not '%s'",
                         setting->name, value);
    if (length + 1 >= setting->size)
        return error_set(error, "%s may have %zu bytes at most", setting->name, setting->size - 2);
    snprintf(place, setting->size, "%s%s", value, is_url && value[length - 1] != '/' ? "/" : "");
    return true;
}

bool config_set(Config *config, const Setting *setting, const char *value, Error *error) {
    void *place = (char *)config + setting->offset;
    if (setting->kind == SETTING_SWITCH)
        return set_switch(place, value) ||
               error_set(error, "%s is yes or no, not '%s'", setting->name, value);
    if (setting->kind == SETTING_NUMBER)
        return text_to_int(value, setting->min, setting->max, place) ||
               error_set(error, "%s is a whole number from %d to %d, not '%s'", setting->name, setting->min,
                         setting->max, value);
    if (setting->kind == SETTING_CHOICE)
        return set_choice(place, setting->value_name, value) ||
               error_set(error, "%s is one of %s, not '%s'", setting->name, setting->value_name, value);
    if (setting->kind == SETTING_KEY && value[0] != '\0' && !key_from_text(value, &(PublicKey){0}))
        return error_set(error, "%s is a key of 64 hexadecimal digits, not '%s'", setting->name, value);
    if (setting->kind == SETTING_ADDRESS && value[0] != '\0')
        return set_address(place, setting, value, error);
    Error cause;
    if (setting->kind == SETTING_PROXIES)
        return proxies_parse(value, place, &cause) || error_set(error, "%s: %s", setting->name, cause.text);
    if (setting->kind == SETTING_URL && value[0] != '\0') return set_url(place, setting, value, error);
    // A player's link loses its path and a proxy's port, which would be a wrong guess at where to listen.
    if ((place == config->bind || place == config->web) && strchr(value, '/') != NULL)
        return error_set(error, "%s is %s, without http:// or a '/'", setting->name, setting->value_name);
    if (strlen(value) >= setting->size)
        return error_set(error, "%s may have %zu bytes at most", setting->name, setting->size - 1);
    text_copy(place, setting->size, value);
    if (setting->kind == SETTING_TEXT) text_make_plain(place);
    return strcmp(place, value) == 0 ||
           error_set(error, "%s must be UTF-8 text without control characters", setting->name);
}

typedef struct {
    Config *config;
    const char *path;
    bool seen[SETTING_COUNT];
    char *rest, *value; // the lines still to come, and what follows this one's '='
    int32_t line, failed_line;
    Error error;
} Reading;

static const Setting *setting_named(const char *key) {
    char name[32];
    TEXT_COPY(name, key);
    for (char *letter = name; *letter != '\0'; letter++)
        if (*letter == '_' || *letter == ' ') *letter = '-';
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++)
        if (strcasecmp(setting->name, name) == 0) return setting;
    return NULL;
}

// A keyboard's, then a word processor's in several languages.
static const char *const QUOTES[][2] = {
    {"\"", "\""}, {"'", "'"}, {"“", "”"}, {"‘", "’"}, {"„", "“"},   {"„", "”"},   {"‚", "‘"},
    {"‚", "’"},   {"”", "”"}, {"’", "’"}, {"“", "“"}, {"‘", "‘"},   {"« ", " »"}, {"«\u202f", "\u202f»"},
    {"«", "»"},   {"»", "«"}, {"‹", "›"}, {"›", "‹"}, {"「", "」"}, {"＂", "＂"}};
enum { STRAIGHT_QUOTES = 2 };

// NULL unless a pair of quotes holds all but a trailing comment.
static char *unquote(char *text) {
    for (int32_t i = 0; i < COUNT_OF(QUOTES); i++) {
        size_t opening = strlen(QUOTES[i][0]);
        char *end = strncmp(text, QUOTES[i][0], opening) == 0 ? strstr(text + opening, QUOTES[i][1]) : NULL;
        if (end == NULL) continue;
        const char *after = end + strlen(QUOTES[i][1]);
        if (strchr(";#", after[strspn(after, " \t")]) == NULL) continue;
        *end = '\0';
        return text + opening;
    }
    return NULL;
}

static bool has_stray_quote(const char *text) {
    for (int32_t i = STRAIGHT_QUOTES; i < COUNT_OF(QUOTES); i++)
        if (strncmp(text, QUOTES[i][0], strlen(QUOTES[i][0])) == 0 || word_ends_with(text, QUOTES[i][1]))
            return true;
    return false;
}

// Takes off quotes and a trailing comment. In free text a ';' or '#' could be either, so that needs quotes.
static bool trim_value(const Setting *setting, char **value, Error *error) {
    char *text = *value + strspn(*value, " \t"), *end;
    *value = unquote(text);
    if (*value != NULL) return true;
    *value = text;
    for (end = text;
         *end != '\0' && !(strchr(";#", *end) != NULL && (end == text || isspace((unsigned char)end[-1])));)
        end++;
    if (*end != '\0' && setting->offset <= offsetof(Config, core.password))
        return error_set(error, "the '%c' in %s could begin a comment; put the value in quotes", *end,
                         setting->name);
    while (end > text && isspace((unsigned char)end[-1])) end--;
    *end = '\0';
    // Nobody sees a password, so a slip in it would only show as players who cannot join.
    return setting->offset != offsetof(Config, core.password) || !has_stray_quote(text) ||
           error_set(error, "the password has curly quotes that do not pair; put it in straight quotes");
}

static bool read_entry(Reading *reading, const char *section, const char *key, char *value) {
    const Setting *setting = setting_named(key);
    Error *error = &reading->error;
    if (section[0] != '\0' && strcasecmp(section, "server") != 0)
        return error_set(error, "the only section is [server], not [%s]", section);
    if (setting == NULL)
        return error_set(error, "there is no setting '%s'; undercrust-server --help lists them", key);
    if (reading->seen[setting - SETTINGS]) return error_set(error, "%s is set twice", setting->name);
    reading->seen[setting - SETTINGS] = true;
    if (!trim_value(setting, &value, error)) return false;
    bool relative = setting->kind == SETTING_PATH && value[0] != '/' && value[0] != '\0';
    Path beside = path_join(path_parent(reading->path).text, value);
    return config_set(reading->config, setting, relative ? beside.text : value, error);
}

static int on_entry(void *context, const char *section, const char *key, const char *unused) {
    (void)unused;
    Reading *reading = context;
    if (!read_entry(reading, section, key, reading->value)) reading->failed_line = reading->line;
    return reading->failed_line == 0;
}

// inih, as it is usually built, cuts a line at 200 bytes and at a ';', and joins an indented line to the one
// above. So it gets each line without its indentation and its value.
static char *next_line(char *head, int size, void *context) {
    Reading *reading = context;
    char *line = strsep(&reading->rest, "\n");
    if (line == NULL || reading->failed_line != 0) return NULL;
    reading->line++;
    while (isspace((unsigned char)*line)) line++;
    int32_t length = (int32_t)strcspn(line, "=:");
    if (line[length] != '\0') length++;
    reading->value = line + length;
    snprintf(head, (size_t)size, "%.*s\n", int_min(length, size - 2), line);
    return head;
}

static bool read_file(const char *path, Config *config, Error *error) {
    Bytes text;
    if (!os_read_file(path, FILE_MAX_BYTES, &text, error)) return false;
    Reading reading = {.config = config, .path = path, .rest = (char *)text.data};
    bool is_text = memchr(text.data, 0, text.size) == NULL;
    text_unify_blanks(reading.rest);
    int line = is_text ? ini_parse_stream(next_line, &reading, on_entry, &reading) : 0;
    free(text.data);
    if (!is_text) return error_set(error, "%s is not UTF-8 text; save it as that", path);
    return line == 0 ||
           error_set(error, "%s, line %d: %s", path, line,
                     line == reading.failed_line ? reading.error.text
                                                 : "this is not 'setting = value', a comment or [server]");
}

// A flag overrides it.
static bool read_secret(const ConfigSource *source, Config *config, const char *name, const char *variable,
                        Error *error) {
    const Setting *setting = setting_named(name);
    const char *value = getenv(variable), *in_file = (const char *)config + setting->offset;
    if (value == NULL || value[0] == '\0' || source->flags[setting - SETTINGS] != NULL) return true;
    if (in_file[0] != '\0' && strcmp(in_file, value) != 0)
        return error_set(error, "$%s and %s give different %ss; remove one of them", variable, source->file,
                         name);
    return config_set(config, setting, value, error);
}

bool config_load(const ConfigSource *source, Config *config, Error *error) {
    *config = config_defaults();
    config->core.solo = source->solo;
    config->has_play = web_play_is_shipped();
    if (source->file != NULL && !read_file(source->file, config, error)) return false;
    if (!read_secret(source, config, "password", "UNDERCRUST_PASSWORD", error) ||
        !read_secret(source, config, "database", "UNDERCRUST_DATABASE", error))
        return false;
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        if (source->flags[i] != NULL && !config_set(config, &SETTINGS[i], source->flags[i], error))
            return false;
    return true;
}

const Setting *config_update(Config *config, const Config *newer) {
    const Setting *stuck = NULL;
    config->has_play = newer->has_play;
    for (const Setting *setting = SETTINGS; setting < SETTINGS + SETTING_COUNT; setting++) {
        char *now = (char *)config + setting->offset;
        const char *wanted = (const char *)newer + setting->offset;
        if (!setting->needs_restart)
            memcpy(now, wanted, setting->size);
        else if (stuck == NULL && (setting->kind == SETTING_NUMBER ? memcmp(now, wanted, setting->size)
                                                                   : strcmp(now, wanted)) != 0)
            stuck = setting;
    }
    return stuck;
}
