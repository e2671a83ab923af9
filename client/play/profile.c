#include "client/play/profile.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/address.h"

#define KEY_FILE "player.key"
#define SERVERS_FILE "known-servers.json"
enum { SERVERS_FORMAT = 1 };

static Profile profile_in(const char *folder) {
    return (Profile){.folder = folder != NULL ? path_join("", folder) : os_user_path("profile")};
}

bool profile_open(Profile *profile, const char *folder, Error *error) {
    *profile = profile_in(folder);
    return os_make_folder(profile->folder.text, error) &&
           key_read_or_create(path_join(profile->folder.text, KEY_FILE).text, &profile->key, error);
}

bool profile_read(Profile *profile, const char *folder, Error *error) {
    *profile = profile_in(folder);
    Path key = path_join(profile->folder.text, KEY_FILE);
    if (!os_exists(key.text))
        return error_set(error, "there is no profile in %s: the game makes one when it first starts",
                         profile->folder.text);
    return key_read(key.text, &profile->key, error);
}

static void copy_server_file(void *context, const char *relative) {
    const Profile *profile = context;
    Path name = path_join("server", relative), copy = path_join(profile->stand_in.text, name.text);
    Error ignored; // the server says what it misses
    if (os_make_folder(path_parent(copy.text).text, &ignored))
        os_copy_file(path_join(profile->folder.text, name.text).text, copy.text, &ignored);
}

bool profile_open_for_play(Profile *profile, const char *folder, Error *warning, Error *error) {
    *warning = (Error){""};
    if (profile_open(profile, folder, error)) return true;
    Error cause = *error, ignored;
    bool has_key = os_exists(path_join(profile->folder.text, KEY_FILE).text);
    if (has_key && !profile_read(profile, folder, error)) return false;
    if (!has_key) profile->key = key_generate();
    error_set(
        warning,
        "The game %s. You can play, but %s only until you quit. To keep them, mend that or use --profile.",
        cause.text, has_key ? "new settings and solo scores last" : "your key, settings and scores last");
    if (os_make_temporary_folder(&profile->stand_in, &ignored))
        os_walk(path_join(profile->folder.text, "server").text, copy_server_file, profile, &ignored);
    else
        profile->stand_in = (Path){""};
    return true;
}

void profile_close(Profile *profile) {
    if (profile->stand_in.text[0] != '\0') os_remove_folder(profile->stand_in.text);
    profile->stand_in = (Path){""};
}

const char *profile_workplace(const Profile *profile) {
    return profile->stand_in.text[0] != '\0' ? profile->stand_in.text : profile->folder.text;
}

bool profile_set_aside(const char *path, Path *aside, Error *error) {
    int number = 0;
    do {
        snprintf(aside->text, sizeof aside->text, "%s.damaged-%d", path, ++number);
    } while (os_exists(aside->text));
    return os_copy_file(path, aside->text, error);
}

bool profile_export_key(const Profile *profile, const char *path, Error *error) {
    KeyPair there;
    if (os_exists(path) &&
        !(key_read(path, &there, error) && key_equal(&there.public_key, &profile->key.public_key)))
        return error_set(error, "%s exists already; choose another name", path);
    return key_write(path, &profile->key, error);
}

static bool replace_key(const Profile *profile, const KeyPair *key, Error *error) {
    Path file = path_join(profile->folder.text, KEY_FILE);
    KeyPair old; // the file's, which another window may have changed
    if (!key_read(file.text, &old, error)) old = profile->key;
    char kept[64];
    snprintf(kept, sizeof kept, "player-%.16s.key", key_to_text(&old.public_key).text);
    return key_write(path_join(profile->folder.text, kept).text, &old, error) &&
           key_write(file.text, key, error);
}

bool profile_import_key(Profile *profile, const char *path, Error *error) {
    KeyPair key;
    if (!key_read(path, &key, error) || !os_make_folder(profile->folder.text, error)) return false;
    int lock = os_lock(profile->folder.text, PROFILE_LOCK_FILES, true);
    bool replaced = replace_key(profile, &key, error);
    os_unlock(lock);
    if (replaced) profile->key = key;
    return replaced;
}

// One spelling for "Example.org", "example.org:27450" and "https://example.org/". A browser's
// "wss://example.org/game/" stays as it is, since the path tells the servers of a host apart.
static HostPortText server_name(const char *typed) {
    HostPort place = {0};
    HostPortText whole;
    TEXT_COPY(whole.text, typed);
    if (strncmp(typed, "ws://", 5) == 0 || strncmp(typed, "wss://", 6) == 0) return whole;
    if (!address_parse(typed, &place, &(Error){0})) TEXT_COPY(place.host, typed);
    place.has_port = true;
    return host_port_to_text(&place);
}

static json_t *read_servers(const Profile *profile, Error *error) {
    Path path = path_join(profile_workplace(profile), SERVERS_FILE);
    if (!os_exists(path.text)) path = path_join(profile->folder.text, SERVERS_FILE);
    if (!os_exists(path.text)) return json_pack("{si s{}}", "format", SERVERS_FORMAT, "servers");
    json_error_t fault;
    json_t *root = json_load_file(path.text, 0, &fault);
    if (json_integer_value(json_object_get(root, "format")) == SERVERS_FORMAT &&
        json_is_object(json_object_get(root, "servers")))
        return root;
    error_set(error,
              "%s is damaged or from a newer version (%s); mend it, or remove it to trust every server anew",
              path.text, root == NULL ? fault.text : "unknown format");
    json_decref(root);
    return NULL;
}

bool profile_server_key(const Profile *profile, const char *server, PublicKey *key, bool *known,
                        Error *error) {
    json_t *root = read_servers(profile, error);
    if (root == NULL) return false;
    const json_t *entry = json_object_get(json_object_get(root, "servers"), server_name(server).text);
    *known = entry != NULL;
    bool good = !*known || (json_is_string(entry) && key_from_text(json_string_value(entry), key)) ||
                error_set(error, "the key of %s in %s is damaged; remove its line", server, SERVERS_FILE);
    json_decref(root);
    return good;
}

static bool add_server(const Profile *profile, const char *server, const PublicKey *key, Error *error) {
    json_t *root = read_servers(profile, error);
    if (root == NULL) return false;
    json_object_set_new(json_object_get(root, "servers"), server_name(server).text,
                        json_string(key_to_text(key).text));
    char *text = json_dumps(root, JSON_INDENT(2) | JSON_SORT_KEYS);
    bool written = os_write_file(path_join(profile_workplace(profile), SERVERS_FILE).text, text, strlen(text),
                                 FILE_SECRET, error);
    free(text);
    json_decref(root);
    return written;
}

bool profile_trust_server(const Profile *profile, const char *server, const PublicKey *key, Error *error) {
    int lock = os_lock(profile_workplace(profile), PROFILE_LOCK_FILES, true);
    bool added = add_server(profile, server, key, error);
    os_unlock(lock);
    return added;
}
