// What is not a page: replays, pictures and the style sheet.
#include <stdlib.h>
#include <string.h>

#include "server/web/picture.h"
#include "server/web/routes.h"
#include "shared/level/pack.h"

enum { ART_MAX_BYTES = 1 << 20 };

// Empty where none is stored.
static bool read_replay_file(Request *request, uint64_t run, Bytes *file) {
    Bytes stored = {0}, pack = {0};
    Sight sight;
    bool read = store_run_sight(request->store, run, &sight, &request->trouble) &&
                (sight == SIGHT_NONE || store_replay(request->store, run, &stored, &pack, &request->trouble));
    *file = read && stored.size > 0 ? replay_join(stored, pack) : (Bytes){0};
    free(stored.data);
    free(pack.data);
    return read;
}

bool read_replay(Request *request, uint64_t run, Replay **replay) {
    Bytes file;
    Error ignored;
    bool read = read_replay_file(request, run, &file);
    *replay = file.size > 0 ? replay_decode(file.data, file.size, &ignored) : NULL;
    free(file.data);
    return read;
}

static bool refuse_run(Request *request) {
    return REFUSE(request, HTTP_NOT_FOUND, "there is no such run, or its replay was not kept");
}

bool serve_replay(Request *request) {
    uint64_t run = 0;
    Bytes file;
    if (!request_id(request, "run", &run) || !read_replay_file(request, run, &file)) return false;
    if (file.size == 0) return refuse_run(request);
    request_download(request, "undercrust", request_text(request, "run"), REPLAY_EXTENSION);
    fwrite(file.data, 1, file.size, request->out);
    free(file.data);
    return true;
}

// Scenery is no part of a level's hash, so the level as it is played now comes before the stored one; and of
// two copies, the one that has the look.
static bool level_to_draw(Request *request, uint64_t hash, uint64_t look, const SiteLevel **found) {
    const Site *site = request->site;
    for (const SiteLevel *level = site->levels; level < site->levels + site->level_count; level++) {
        if (level->hash != hash || (*found != NULL && level->look != look)) continue;
        Sight sight;
        if (!store_level_sight(request->store, level->id, &sight, &request->trouble)) return false;
        if (sight != SIGHT_NONE) *found = level;
    }
    return true;
}

static bool draw(Request *request, uint64_t hash, uint64_t look, const Replay *replay) {
    const char *view = request_text(request, "view");
    PictureKind kind = strcmp(view, "card") == 0   ? PICTURE_CARD
                       : strcmp(view, "page") == 0 ? PICTURE_PAGE
                                                   : PICTURE_FULL;
    const char *code = request_text(request, "code");
    const SiteLevel *played = NULL;
    Bytes stored = {0};
    if (code[0] != '\0' && !name_is_code(code))
        return REFUSE(request, HTTP_NOT_FOUND, "no level has that code");
    if ((code[0] == '\0' && !level_to_draw(request, hash, look, &played)) ||
        (played == NULL && !store_level_pack(request->store, code, hash, &stored, &request->trouble)))
        return false;
    Bytes pack = played != NULL ? played->pack : stored;
    Level *level = pack.size > 0 ? level_unpack(pack.data, pack.size, &request->refusal) : NULL;
    free(stored.data);
    if (level == NULL) return REFUSE(request, HTTP_NOT_FOUND, "there is no level of that version");
    request->lasting = played != NULL && played->look == look && kind != PICTURE_FULL;
    picture_write(request->out, level, replay, kind);
    level_free(level);
    return true;
}

bool serve_picture(Request *request) {
    uint64_t hash = 0, look = 0, run = 0;
    if (!request_id(request, "version", &hash) || !request_id(request, "look", &look) ||
        !request_id(request, "run", &run))
        return false;
    if (request_text(request, "run")[0] == '\0') return draw(request, hash, look, NULL);
    Replay *replay;
    if (!read_replay(request, run, &replay)) return false;
    bool drawn = replay != NULL ? draw(request, replay->level->hash, look, replay) : refuse_run(request);
    replay_free(replay);
    return drawn;
}

bool serve_style(Request *request) {
    fputs(WEB_TEXTS[TEXT_STYLE], request->out);
    return true;
}

// `name` is the visitor's, and so may hold only small letters and hyphens.
static bool serve_shipped(Request *request, const char *folder, const char *name, const char *extension) {
    char relative[96];
    snprintf(relative, sizeof relative, "assets/%s/%s%s", folder, name, extension);
    Bytes file;
    Error ignored;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz-")] != '\0' || strlen(name) > 32 ||
        !os_read_file(os_shipped_path(relative).text, ART_MAX_BYTES, &file, &ignored))
        return REFUSE(request, HTTP_NOT_FOUND, "there is no such picture");
    fwrite(file.data, 1, file.size, request->out);
    free(file.data);
    return true;
}

bool serve_art(Request *request) {
    return serve_shipped(request, "web", request_text(request, "name"), ".png");
}

bool serve_tileset(Request *request) {
    const char *sheet = request_text(request, "name"), *extension = strrchr(request->path, '.');
    request_download(request, "undercrust", sheet, extension);
    char name[64];
    snprintf(name, sizeof name, "undercrust-%s", sheet);
    return serve_shipped(request, "tiled", name, extension);
}
