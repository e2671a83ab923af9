// The browser client: a flat folder of files, looked at afresh for each request.
#include <microhttpd.h>
#include <stdlib.h>
#include <string.h>

#include "server/web/routes.h"

#define INDEX "index.html"

enum { HASH_DIGITS = 10 };

static const struct {
    const char *extension, *type;
} TYPES[] = {
    {".html", "text/html; charset=utf-8"},
    {".js", "text/javascript; charset=utf-8"},
    {".css", "text/css; charset=utf-8"},
    {".txt", "text/plain; charset=utf-8"},
    {".json", "application/json"},
    {".webmanifest", "application/manifest+json"},
    {".wasm", "application/wasm"},
    {".png", "image/png"},
    {".ogg", "audio/ogg"},
    {".otf", "font/otf"},
};

// The smallest first.
static const struct { const char *name, *suffix; } ENCODINGS[] = {{"br", ".br"}, {"gzip", ".gz"}};

bool web_play_is_shipped(void) {
    return os_exists(os_shipped_path(PLAY_FOLDER "/" INDEX).text);
}

bool site_has_play(const Site *site) {
    return os_exists(path_join(site->play_folder.text, INDEX).text);
}

static const char *type_of(const char *name) {
    const char *extension = strrchr(name, '.');
    for (int32_t i = 0; i < COUNT_OF(TYPES) && extension != NULL; i++)
        if (strcmp(extension, TYPES[i].extension) == 0) return TYPES[i].type;
    return "application/octet-stream";
}

// NAME.0123456789.EXT
static bool is_hashed(const char *name) {
    const char *end = strrchr(name, '.');
    if (end == NULL || end - name <= HASH_DIGITS) return false;
    const char *hash = end - HASH_DIGITS;
    return hash[-1] == '.' && strspn(hash, "0123456789abcdef") == HASH_DIGITS;
}

// In a list such as "gzip, br;q=0".
static bool accepts(const Request *request, const char *encoding) {
    for (const char *item = request_header(request, "Accept-Encoding"); *item != '\0';
         item += strcspn(item, ",")) {
        item += strspn(item, ", \t");
        size_t size = strcspn(item, ",; \t");
        if (size != strlen(encoding) || strncasecmp(item, encoding, size) != 0) continue;
        const char *weight = item + strcspn(item, ",=");
        return *weight != '=' || strtod(weight + 1, NULL) > 0;
    }
    return false;
}

static bool open_smallest(Request *request, const char *name) {
    Path plain = path_join(request->site->play_folder.text, name), packed;
    for (int32_t i = 0; i < COUNT_OF(ENCODINGS); i++) {
        snprintf(packed.text, sizeof packed.text, "%s%s", plain.text, ENCODINGS[i].suffix);
        if (!accepts(request, ENCODINGS[i].name) || !os_download_open(packed.text, &request->file)) continue;
        request->encoding = ENCODINGS[i].name;
        return true;
    }
    return os_download_open(plain.text, &request->file);
}

bool serve_play(Request *request) {
    static const char LETTERS[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.";
    const char *name = request->path + strlen("/play/");
    if (name[0] == '\0') name = INDEX;
    if (name[0] == '.' || name[strspn(name, LETTERS)] != '\0' || !open_smallest(request, name))
        return site_has_play(request->site)
                   ? REFUSE(request, HTTP_NOT_FOUND, "there is no such page")
                   : REFUSE(
                         request, HTTP_NOT_FOUND,
                         "this server lacks the game for browsers. Its host can add it by running deploy/web "
                         "in the source folder, or by installing the undercrust-server package");
    request->type = type_of(name);
    request->immutable = is_hashed(name);
    if (strstr(request_header(request, "If-None-Match"), id_to_text(request->file.stamp).text) != NULL)
        request->status = HTTP_NOT_MODIFIED;
    return true;
}

static enum MHD_Result add_parameter(void *link, enum MHD_ValueKind kind, const char *name,
                                     const char *value) {
    (void)kind;
    link_add(link, name, value != NULL ? value : "");
    return MHD_YES;
}

// The page's links are relative to its folder.
bool redirect_to_play(Request *request) {
    request->location = link_to("play/");
    MHD_get_connection_values(request->connection, MHD_GET_ARGUMENT_KIND, add_parameter, &request->location);
    request->status = HTTP_FOUND;
    return !link_is_full(&request->location) || REFUSE(request, HTTP_BAD_REQUEST, "that link is too long");
}
