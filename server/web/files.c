// What is not a page: replays, pictures and the style sheet.
#include <stdlib.h>
#include <string.h>

#include "server/web/picture.h"
#include "server/web/routes.h"
#include "shared/level/pack.h"

enum { ART_MAX_BYTES = 1 << 20 };

static bool read_replay_file(Request *request, Bytes *file) {
    uint64_t run = 0;
    Bytes stored = {0}, pack = {0};
    bool read = request_id(request, "run", &run) &&
                store_replay(request->store, run, &stored, &pack, &request->trouble);
    *file = read && stored.size > 0 ? replay_join(stored, pack) : (Bytes){0};
    free(stored.data);
    free(pack.data);
    return read && (file->size > 0 || REFUSE(request, HTTP_NOT_FOUND, "there is no such run"));
}

bool serve_replay(Request *request) {
    Bytes file;
    if (!read_replay_file(request, &file)) return false;
    request_download(request, "undercrust", request_text(request, "run"), REPLAY_EXTENSION);
    fwrite(file.data, 1, file.size, request->out);
    free(file.data);
    return true;
}

static bool picture_of_run(Request *request, PictureKind kind) {
    Bytes file;
    if (!read_replay_file(request, &file)) return false;
    Replay *replay = replay_decode(file.data, file.size, &request->refusal);
    free(file.data);
    if (replay == NULL) return REFUSE(request, HTTP_NOT_FOUND, "%s", request->refusal.text);
    Track track = replay_track(replay);
    picture_write(request->out, replay->level, &track, kind);
    free(track.points);
    replay_free(replay);
    return true;
}

static bool picture_of_level(Request *request, PictureKind kind) {
    uint64_t hash = 0;
    Bytes pack = {0}, stored = {0};
    if (!request_id(request, "version", &hash)) return false;
    for (int32_t i = 0; i < request->site->level_count; i++)
        if (request->site->levels[i].hash == hash) pack = request->site->levels[i].pack;
    if (pack.size == 0) {
        if (!store_level_pack(request->store, hash, &stored, &request->trouble)) return false;
        pack = stored;
    }
    Level *level = pack.size > 0 ? level_unpack(pack.data, pack.size, &request->refusal) : NULL;
    free(stored.data);
    if (level == NULL) return REFUSE(request, HTTP_NOT_FOUND, "there is no level of that version");
    picture_write(request->out, level, NULL, kind);
    level_free(level);
    return true;
}

bool serve_picture(Request *request) {
    const char *view = request_text(request, "view");
    PictureKind kind = strcmp(view, "card") == 0   ? PICTURE_CARD
                       : strcmp(view, "page") == 0 ? PICTURE_PAGE
                                                   : PICTURE_FULL;
    return request_text(request, "run")[0] != '\0' ? picture_of_run(request, kind)
                                                   : picture_of_level(request, kind);
}

bool serve_style(Request *request) {
    fputs(WEB_TEXTS[TEXT_STYLE], request->out);
    return true;
}

bool serve_art(Request *request) {
    const char *name = request_text(request, "name");
    char relative[64];
    snprintf(relative, sizeof relative, "assets/web/%s.png", name);
    Bytes file;
    Error ignored;
    if (name[strspn(name, "abcdefghijklmnopqrstuvwxyz-")] != '\0' || strlen(name) > 32 ||
        !os_read_file(os_shipped_path(relative).text, ART_MAX_BYTES, &file, &ignored))
        return REFUSE(request, HTTP_NOT_FOUND, "there is no such picture");
    fwrite(file.data, 1, file.size, request->out);
    free(file.data);
    return true;
}
