#include "client/screens/settings.h"

#include <jansson.h>
#include <sodium.h>
#include <stdio.h>

#include "client/games/looks.h"
#include "client/play/profile.h"
#include "shared/base/memory.h"

enum { FILE_LIMIT = 1 << 18 };

static const char FILE_NAME[] = "settings.json";

typedef struct {
    const char *key;
    size_t offset;
    enum { SETTING_TEXT, SETTING_NUMBER, SETTING_SWITCH, SETTING_BITS } type;
    int min, max; // a text's max is its size
} SettingKey;

#define SETTING(member, ...) \
    { #member, offsetof(Settings, member), __VA_ARGS__ }
static const SettingKey TABLE[] = {
    SETTING(name, SETTING_TEXT, 0, NAME_SIZE),
    SETTING(last_level, SETTING_TEXT, 0, LEVEL_ID_SIZE),
    SETTING(baker, SETTING_NUMBER, 0, CHARACTER_COUNT - 1),
    {"hat", offsetof(Settings, outfit.items[RACK_HAT]), SETTING_NUMBER, 0, RACK_LIMIT - 1},
    {"colour", offsetof(Settings, outfit.items[RACK_COLOUR]), SETTING_NUMBER, 0, RACK_LIMIT - 1},
    {"trail", offsetof(Settings, outfit.items[RACK_TRAIL]), SETTING_NUMBER, 0, RACK_LIMIT - 1},
    {"easy_bots", offsetof(Settings, bots[0]), SETTING_NUMBER, 0, WORLD_MAX_PLAYERS - 1},
    {"medium_bots", offsetof(Settings, bots[1]), SETTING_NUMBER, 0, WORLD_MAX_PLAYERS - 1},
    {"hard_bots", offsetof(Settings, bots[2]), SETTING_NUMBER, 0, WORLD_MAX_PLAYERS - 1},
    SETTING(master_volume, SETTING_NUMBER, 0, 100),
    SETTING(music_volume, SETTING_NUMBER, 0, 100),
    SETTING(effects_volume, SETTING_NUMBER, 0, 100),
    SETTING(brightness, SETTING_NUMBER, 0, 100),
    SETTING(dead_zone, SETTING_NUMBER, 0, 100),
    SETTING(lessons, SETTING_BITS, 0, 0),
    SETTING(fullscreen, SETTING_SWITCH, 0, 1),
    SETTING(shake, SETTING_SWITCH, 0, 1),
    SETTING(flashes, SETTING_SWITCH, 0, 1),
    SETTING(ghost, SETTING_SWITCH, 0, 1),
    SETTING(hints, SETTING_SWITCH, 0, 1),
    SETTING(left_handed, SETTING_SWITCH, 0, 1),
    SETTING(story_seen, SETTING_SWITCH, 0, 1),
};

Settings settings_usual(void) {
    static const char *const BREADS[] = {"Baguette", "Brioche", "Croissant", "Ficelle", "Fougasse", "Boule",
                                         "Éclair",   "Galette", "Madeleine", "Tartine", "Couronne", "Flûte"};
    Settings settings = {.bots = {2, 1},
                         .master_volume = 80,
                         .music_volume = 70,
                         .effects_volume = 100,
                         .brightness = 50,
                         .dead_zone = 30,
                         .shake = true,
                         .flashes = true,
                         .ghost = true,
                         .hints = true,
                         .bindings = bindings_usual()};
    uint32_t draw = randombytes_random();
    snprintf(settings.name, sizeof settings.name, "%s %u", BREADS[draw / 900 % COUNT_OF(BREADS)],
             100 + draw % 900);
    return settings;
}

// ---- Reading. What the file leaves out keeps its usual value.

static bool read_text(const json_t *value, char *text, size_t size) {
    if (!json_is_string(value) || json_string_length(value) >= size) return false;
    text_copy(text, size, json_string_value(value));
    return true;
}

static bool read_setting(Settings *settings, const SettingKey *setting, const json_t *value) {
    void *member = (char *)settings + setting->offset;
    if (setting->type == SETTING_TEXT) return read_text(value, member, (size_t)setting->max);
    if (setting->type == SETTING_SWITCH) {
        *(bool *)member = json_is_true(value);
        return json_is_boolean(value);
    }
    json_int_t number = json_integer_value(value);
    if (setting->type == SETTING_BITS) {
        *(uint64_t *)member = (uint64_t)number;
        return json_is_integer(value);
    }
    *(int *)member = (int)number;
    return json_is_integer(value) && number >= setting->min && number <= setting->max;
}

static bool read_bindings(Bindings *bindings, const json_t *object) {
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        const json_t *slots = json_object_get(object, VERBS[verb].name);
        for (size_t slot = 0; slots && slot < BINDING_SLOTS; slot++) {
            const char *text = json_string_value(json_array_get(slots, slot));
            if (!text || !control_from_text(text, &bindings->controls[verb][slot])) return false;
        }
    }
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        if (!json_object_get(object, VERBS[verb].name)) bindings_adopt(bindings, verb, verbs_meet);
    return true;
}

static bool read_lists(Settings *settings, const json_t *servers, const json_t *muted) {
    if (json_array_size(servers) > MAX_SERVERS || json_array_size(muted) > MAX_MUTED) return false;
    for (size_t i = 0; i < json_array_size(servers); i++) {
        const json_t *entry = json_array_get(servers, i);
        KnownServer *server = &settings->servers[settings->server_count++];
        server->favourite = json_is_true(json_object_get(entry, "favourite"));
        if (!read_text(json_object_get(entry, "address"), server->address, sizeof server->address))
            return false;
    }
    for (size_t i = 0; i < json_array_size(muted); i++)
        if (!read_text(json_array_get(muted, i), settings->muted[settings->muted_count++], NAME_SIZE))
            return false;
    return true;
}

static bool read_object(Settings *settings, const json_t *root, Error *error) {
    json_int_t format = json_integer_value(json_object_get(root, "format"));
    if (format > SETTINGS_FORMAT) return error_set(error, "it is from a newer version of the game");
    if (format != SETTINGS_FORMAT) return error_set(error, "it has no format number");
    for (int32_t i = 0; i < COUNT_OF(TABLE); i++) {
        const json_t *value = json_object_get(root, TABLE[i].key);
        if (value && !read_setting(settings, &TABLE[i], value))
            return error_set(error, "\"%s\" has a value that it cannot take", TABLE[i].key);
    }
    if (!read_bindings(&settings->bindings, json_object_get(root, "bindings")))
        return error_set(error, "\"bindings\" names a key that does not exist");
    if (!read_lists(settings, json_object_get(root, "servers"), json_object_get(root, "muted")))
        return error_set(error, "\"servers\" or \"muted\" is too long, or holds something else");
    return name_parse(settings->name, &(Name){0}, error);
}

static bool read_file(Settings *settings, const char *path, Error *error) {
    static const char BOM[] = "\xef\xbb\xbf";
    Bytes file;
    if (!os_read_file(path, FILE_LIMIT, &file, error)) return false;
    size_t skip = strncmp((char *)file.data, BOM, strlen(BOM)) == 0 ? strlen(BOM) : 0;
    json_error_t fault;
    json_t *root = json_loadb((char *)file.data + skip, file.size - skip, JSON_REJECT_DUPLICATES, &fault);
    free(file.data);
    bool read =
        root ? read_object(settings, root, error) : error_set(error, "line %d: %s", fault.line, fault.text);
    json_decref(root);
    return read;
}

static SettingsLoad load(Settings *settings, const char *folder, Error *message) {
    Path path = path_join(folder, FILE_NAME), aside;
    *settings = settings_usual();
    Error why, fault;
    if (!os_exists(path.text)) {
        settings_save(settings, folder, &fault); // the next save reports it
        return SETTINGS_READ;
    }
    if (read_file(settings, path.text, &why)) return SETTINGS_READ;
    *settings = settings_usual();
    if (!profile_set_aside(path.text, &aside, &fault) || !settings_save(settings, folder, &fault)) {
        error_set(
            message,
            "%s cannot be used (%s), nor replaced. Settings will not be saved until you mend or remove it.",
            path.text, why.text);
        return SETTINGS_STUCK;
    }
    error_set(message,
              "Your settings file could not be used (%s). The game starts with the usual settings, and the "
              "file is kept as %s.",
              why.text, aside.text);
    return SETTINGS_SET_ASIDE;
}

SettingsLoad settings_load(Settings *settings, const char *folder, Error *message) {
    int lock = os_lock(folder, PROFILE_LOCK_FILES, true);
    SettingsLoad result = load(settings, folder, message);
    os_unlock(lock);
    return result;
}

// ---- Writing

static json_t *setting_to_json(const Settings *settings, const SettingKey *setting) {
    const void *member = (const char *)settings + setting->offset;
    if (setting->type == SETTING_TEXT) return json_string(member);
    if (setting->type == SETTING_BITS) return json_integer((json_int_t) * (const uint64_t *)member);
    return setting->type == SETTING_SWITCH ? json_boolean(*(const bool *)member)
                                           : json_integer(*(const int *)member);
}

bool settings_save(const Settings *settings, const char *folder, Error *error) {
    json_t *root = json_pack("{si}", "format", SETTINGS_FORMAT);
    for (int32_t i = 0; i < COUNT_OF(TABLE); i++)
        json_object_set_new(root, TABLE[i].key, setting_to_json(settings, &TABLE[i]));
    json_t *bindings = json_object(), *servers = json_array(), *muted = json_array();
    for (int verb = 0; verb < VERB_COUNT; verb++) {
        json_t *slots = json_array();
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            json_array_append_new(slots,
                                  json_string(control_to_text(settings->bindings.controls[verb][slot]).text));
        json_object_set_new(bindings, VERBS[verb].name, slots);
    }
    for (const KnownServer *server = settings->servers; server < settings->servers + settings->server_count;
         server++)
        json_array_append_new(
            servers, json_pack("{sssb}", "address", server->address, "favourite", server->favourite));
    for (int i = 0; i < settings->muted_count; i++)
        json_array_append_new(muted, json_string(settings->muted[i]));
    json_object_set_new(root, "bindings", bindings);
    json_object_set_new(root, "servers", servers);
    json_object_set_new(root, "muted", muted);
    char *text = json_dumps(root, JSON_INDENT(2));
    json_decref(root);
    bool saved = os_write_file(path_join(folder, FILE_NAME).text, text, strlen(text), FILE_ORDINARY, error);
    free(text);
    return saved;
}

// ---- Merging. Each makes in `into` the changes that lead from `before` to `after`.

static void merge_values(Settings *into, const Settings *before, const Settings *after) {
    uint64_t learnt = after->lessons & ~before->lessons, forgotten = before->lessons & ~after->lessons;
    uint64_t lessons = (into->lessons | learnt) & ~forgotten;
    for (const SettingKey *setting = TABLE; setting < TABLE + COUNT_OF(TABLE); setting++) {
        size_t size = setting->type == SETTING_TEXT     ? (size_t)setting->max
                      : setting->type == SETTING_SWITCH ? sizeof(bool)
                                                        : sizeof(int);
        const char *value = (const char *)after + setting->offset;
        if (memcmp((const char *)before + setting->offset, value, size) != 0)
            memcpy((char *)into + setting->offset, value, size);
    }
    into->lessons = lessons;
}

static void merge_bindings(Bindings *into, const Bindings *before, const Bindings *after) {
    for (Verb verb = 0; verb < VERB_COUNT; verb++)
        for (int slot = 0; slot < BINDING_SLOTS; slot++)
            if (!control_equal(before->controls[verb][slot], after->controls[verb][slot]))
                bindings_set(into, verb, slot, after->controls[verb][slot], verbs_meet);
}

static int find_server(const Settings *settings, const char *address) {
    for (int i = 0; i < settings->server_count; i++)
        if (strcmp(settings->servers[i].address, address) == 0) return i;
    return -1;
}

static void merge_servers(Settings *into, const Settings *before, const Settings *after) {
    for (int i = into->server_count - 1; i >= 0; i--) {
        const char *address = into->servers[i].address;
        if (find_server(before, address) >= 0 && find_server(after, address) < 0)
            settings_forget_server(into, i);
    }
    int earliest = MAX_SERVERS; // the foremost place that those behind it had before
    for (int i = after->server_count - 1; i >= 0; i--) {
        const KnownServer *server = &after->servers[i];
        int was = find_server(before, server->address);
        if (was < 0 || was > earliest) settings_remember_server(into, server->address);
        earliest = int_min(earliest, was);
        int at = find_server(into, server->address);
        if (at >= 0 && server->favourite != (was >= 0 && before->servers[was].favourite))
            into->servers[at].favourite = server->favourite;
    }
}

static void merge_muted(Settings *into, const Settings *before, const Settings *after) {
    for (int i = 0; i < before->muted_count; i++)
        if (!settings_muted(after, before->muted[i]) && settings_muted(into, before->muted[i]))
            settings_toggle_mute(into, before->muted[i]);
    for (int i = 0; i < after->muted_count; i++)
        if (!settings_muted(before, after->muted[i]) && !settings_muted(into, after->muted[i]))
            settings_toggle_mute(into, after->muted[i]);
}

static bool merge_with_file(Settings *merged, const Settings *before, const Settings *after, const char *path,
                            Error *error) {
    *merged = *after;
    if (!os_exists(path)) return true;
    merged->server_count = merged->muted_count = 0;
    Error why;
    if (!read_file(merged, path, &why)) return error_set(error, "%s cannot be used (%s)", path, why.text);
    merge_values(merged, before, after);
    merge_bindings(&merged->bindings, &before->bindings, &after->bindings);
    merge_servers(merged, before, after);
    merge_muted(merged, before, after);
    return true;
}

bool settings_save_changes(const Settings *settings, Settings *saved, const char *folder, Error *error) {
    int lock = os_lock(folder, PROFILE_LOCK_FILES, true);
    Settings merged;
    bool done = merge_with_file(&merged, saved, settings, path_join(folder, FILE_NAME).text, error) &&
                settings_save(&merged, folder, error);
    os_unlock(lock);
    if (done) *saved = *settings;
    return done;
}

// ---- The lists

void settings_forget_server(Settings *settings, int index) {
    KnownServer *server = &settings->servers[index];
    memmove(server, server + 1, (size_t)(--settings->server_count - index) * sizeof *server);
}

void settings_remember_server(Settings *settings, const char *address) {
    KnownServer server = {0};
    TEXT_COPY(server.address, address);
    for (int i = settings->server_count - 1; i >= 0; i--) {
        if (SDL_strcasecmp(settings->servers[i].address, server.address) != 0) continue;
        server.favourite = settings->servers[i].favourite;
        settings_forget_server(settings, i);
    }
    for (int i = MAX_SERVERS - 1; i >= 0 && settings->server_count == MAX_SERVERS; i--)
        if (!settings->servers[i].favourite) settings_forget_server(settings, i);
    if (settings->server_count == MAX_SERVERS) return;
    memmove(settings->servers + 1, settings->servers, (size_t)settings->server_count++ * sizeof server);
    settings->servers[0] = server;
}

static int find_muted(const Settings *settings, const char *name) {
    for (int i = 0; i < settings->muted_count; i++)
        if (strcmp(settings->muted[i], name) == 0) return i;
    return -1;
}

bool settings_muted(const Settings *settings, const char *name) {
    return find_muted(settings, name) >= 0;
}

void settings_toggle_mute(Settings *settings, const char *name) {
    int found = find_muted(settings, name);
    if (found >= 0 || settings->muted_count == MAX_MUTED) {
        int gone = int_max(found, 0);
        memmove(settings->muted + gone, settings->muted + gone + 1,
                (size_t)(--settings->muted_count - gone) * NAME_SIZE);
    }
    if (found < 0) text_copy(settings->muted[settings->muted_count++], NAME_SIZE, name);
}
