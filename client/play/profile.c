#include "client/play/profile.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/net/address.h"

#define KEY_FILE "player.key"
#define SERVERS_FILE "known-servers.json"
enum { SERVERS_FORMAT = 1 };

bool profile_open(Profile *profile, const char *folder, Error *error) {
    profile->folder = os_user_path("profile");
    if (folder != NULL) TEXT_COPY(profile->folder.text, folder);
    return os_make_folder(profile->folder.text, error) &&
           key_read_or_create(path_join(profile->folder.text, KEY_FILE).text, &profile->key, error);
}

bool profile_read(Profile *profile, const char *folder, Error *error) {
    profile->folder = folder != NULL ? path_join("", folder) : os_user_path("profile");
    Path key = path_join(profile->folder.text, KEY_FILE);
    if (!os_exists(key.text))
        return error_set(error, "there is no profile in %s: the game makes one when it first starts",
                         profile->folder.text);
    return key_read(key.text, &profile->key, error);
}

bool profile_export_key(const Profile *profile, const char *path, Error *error) {
    KeyPair there;
    if (os_exists(path) &&
        !(key_read(path, &there, error) && key_equal(&there.public_key, &profile->key.public_key)))
        return error_set(error, "%s exists already; choose another name", path);
    return key_write(path, &profile->key, error);
}

bool profile_import_key(Profile *profile, const char *path, Error *error) {
    KeyPair key;
    char kept[64];
    snprintf(kept, sizeof kept, "player-%.16s.key", key_to_text(&profile->key.public_key).text);
    if (!key_read(path, &key, error) ||
        !key_write(path_join(profile->folder.text, kept).text, &profile->key, error) ||
        !key_write(path_join(profile->folder.text, KEY_FILE).text, &key, error))
        return false;
    profile->key = key;
    return true;
}

// One spelling for "Example.org", "example.org:27450" and "https://example.org/".
static HostPortText server_name(const char *typed) {
    HostPort place = {0};
    if (!address_parse(typed, &place, &(Error){0})) TEXT_COPY(place.host, typed);
    place.has_port = true;
    return host_port_to_text(&place);
}

static json_t *read_servers(const Profile *profile, Error *error) {
    Path path = path_join(profile->folder.text, SERVERS_FILE);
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

bool profile_trust_server(const Profile *profile, const char *server, const PublicKey *key, Error *error) {
    json_t *root = read_servers(profile, error);
    if (root == NULL) return false;
    json_object_set_new(json_object_get(root, "servers"), server_name(server).text,
                        json_string(key_to_text(key).text));
    char *text = json_dumps(root, JSON_INDENT(2) | JSON_SORT_KEYS);
    bool written = os_write_file(path_join(profile->folder.text, SERVERS_FILE).text, text, strlen(text),
                                 FILE_SECRET, error);
    free(text);
    json_decref(root);
    return written;
}
