// The files of the personal bests: the list, in two copies so that either mends the other, and the ghosts.
#include <jansson.h>
#include <stdio.h>
#include <string.h>

#include "client/play/bests.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { LIST_LIMIT = 64 << 20, LIST_COPIES = 2 };
enum { MOST_HEARD = 8192 }; // beyond this many levels, no server's word adds another

static const char *const LISTS[LIST_COPIES] = {"career/bests.json", "career/bests.spare.json"};
static const char GHOSTS[] = "career/ghosts";

// A stand-in has only what was written since the game started.
static Path path_to_read(const Profile *profile, const char *relative) {
    Path path = path_join(profile_workplace(profile), relative);
    return os_exists(path.text) ? path : path_join(profile->folder.text, relative);
}

bool bests_exist(const Profile *profile) {
    return os_exists(path_to_read(profile, LISTS[0]).text);
}

// ---- Ghosts

static Path ghost_name(uint64_t hash) {
    Path name;
    snprintf(name.text, sizeof name.text, "%s/%s" REPLAY_EXTENSION, GHOSTS, id_to_text(hash).text);
    return name;
}

static UnsavedGhost *unsaved_ghost(const Bests *bests, uint64_t hash) {
    for (int32_t i = 0; i < bests->unsaved_count; i++)
        if (bests->unsaved[i].hash == hash) return &bests->unsaved[i];
    return NULL;
}

static Replay *read_ghost(const char *path, uint64_t hash, Error *error) {
    *error = (Error){""};
    Replay *replay = os_exists(path) ? replay_read(path, error) : NULL;
    if (replay == NULL || (replay->intact && replay->head.level_hash == hash && replay->level->hash == hash))
        return replay;
    error_set(error, "%s: the replay is damaged, or is of another level", path);
    replay_free(replay);
    return NULL;
}

Replay *bests_ghost(const Bests *bests, uint64_t hash, Error *error) {
    *error = (Error){""};
    const UnsavedGhost *ghost = unsaved_ghost(bests, hash);
    return ghost != NULL ? replay_decode(ghost->file.data, ghost->file.size, error)
                         : read_ghost(path_to_read(bests->profile, ghost_name(hash).text).text, hash, error);
}

void bests_add_hearsay(Bests *bests, const LevelEntry *level) {
    const PersonalBest *kept = bests_find(bests, level->hash);
    if (kept == NULL && (level->best_ticks == 0 || bests->count >= MOST_HEARD)) return;
    bool has_ghost =
        kept != NULL && (unsaved_ghost(bests, level->hash) != NULL ||
                         os_exists(path_to_read(bests->profile, ghost_name(level->hash).text).text));
    LevelEntry heard = *level;
    if (has_ghost) heard.best_ticks = 0;
    if (kept != NULL) level_entry_raise(&heard, kept->values[AIM_TIME], kept->values[AIM_LOOT]);
    PersonalBest best = best_on(level, heard.best_ticks, heard.best_loot);
    bests_merge(bests, &best);
}

void bests_add_run(Bests *bests, const LevelEntry *level, const Replay *replay) {
    PersonalBest best = best_on(level, replay->head.ticks, replay->head.loot);
    bests_merge(bests, &best);
    Replay *old = bests_ghost(bests, level->hash, &(Error){0});
    bool faster = old == NULL || replay->head.ticks < old->head.ticks;
    replay_free(old);
    if (!faster) return;
    UnsavedGhost *ghost = unsaved_ghost(bests, level->hash);
    if (ghost != NULL) {
        free(ghost->file.data);
    } else {
        bests->unsaved = memory_resize(bests->unsaved, (size_t)bests->unsaved_count + 1, sizeof *ghost);
        ghost = &bests->unsaved[bests->unsaved_count++];
    }
    *ghost = (UnsavedGhost){level->hash, replay->head.ticks, level->day, replay_encode(replay)};
    bests->ghost_changes++;
}

static void drop_old_daily_ghosts(const Bests *bests, int32_t today) {
    for (const PersonalBest *best = bests->items; best < bests->items + bests->count; best++)
        if (best->day != 0 && best->day <= today - DAILY_GHOST_DAYS)
            remove(path_join(profile_workplace(bests->profile), ghost_name(best->hash).text).text);
}

// Another window may have saved a faster one meanwhile.
static bool save_ghost(const Bests *bests, const UnsavedGhost *ghost, Error *error) {
    Path path = path_join(profile_workplace(bests->profile), ghost_name(ghost->hash).text), aside;
    Error fault;
    Replay *old = read_ghost(path.text, ghost->hash, &fault);
    bool beaten = old != NULL && old->head.ticks <= ghost->ticks;
    replay_free(old);
    if (ghost->day != 0) drop_old_daily_ghosts(bests, ghost->day);
    return beaten || (os_make_folder(path_parent(path.text).text, error) &&
                      (fault.text[0] == '\0' || profile_set_aside(path.text, &aside, error)) &&
                      os_write_file(path.text, ghost->file.data, ghost->file.size, FILE_ORDINARY, error));
}

static bool save_ghosts(Bests *bests, Error *error) {
    for (; bests->unsaved_count > 0; free(bests->unsaved[--bests->unsaved_count].file.data))
        if (!save_ghost(bests, &bests->unsaved[bests->unsaved_count - 1], error)) return false;
    return true;
}

// ---- The list

static bool medal_from_name(const char *name, Medal *medal) {
    for (*medal = 0; *medal < MEDAL_NONE && strcmp(name, medal_name(*medal)) != 0;) ++*medal;
    return strcmp(name, medal_name(*medal)) == 0;
}

#define BEST_SHAPE "{ss si si sb si si ss ss}"

static bool best_from_json(const char *hash, json_t *object, PersonalBest *best) {
    const char *id, *time_medal, *loot_medal;
    int built_in;
    if (json_unpack(object, BEST_SHAPE, "level", &id, "mode", &best->mode, "day", &best->day, "built_in",
                    &built_in, "ticks", &best->values[AIM_TIME], "loot", &best->values[AIM_LOOT],
                    "time_medal", &time_medal, "loot_medal", &loot_medal) != 0)
        return false;
    TEXT_COPY(best->level_id, id);
    best->built_in = built_in != 0;
    return id_from_text(hash, &best->hash) && best->values[AIM_TIME] > 0 && best->values[AIM_LOOT] >= 0 &&
           best->day >= 0 && medal_from_name(time_medal, &best->medals[AIM_TIME]) &&
           medal_from_name(loot_medal, &best->medals[AIM_LOOT]);
}

static json_t *best_to_json(const PersonalBest *best) {
    return json_pack(BEST_SHAPE, "level", best->level_id, "mode", best->mode, "day", best->day, "built_in",
                     best->built_in, "ticks", best->values[AIM_TIME], "loot", best->values[AIM_LOOT],
                     "time_medal", medal_name(best->medals[AIM_TIME]), "loot_medal",
                     medal_name(best->medals[AIM_LOOT]));
}

typedef enum { LIST_READ, LIST_MISSING, LIST_DAMAGED, LIST_NEWER } ListState;

// It takes what it can, even from a damaged one.
static ListState list_from_json(Bests *bests, json_t *root, Error *why) {
    json_int_t format = json_integer_value(json_object_get(root, "format"));
    json_t *levels = json_object_get(root, "levels");
    if (format > BESTS_FORMAT) return LIST_NEWER;
    error_set(why, "it has no format number, or no levels");
    if (format != BESTS_FORMAT || !json_is_object(levels)) return LIST_DAMAGED;
    ListState state = LIST_READ;
    for (void *at = json_object_iter(levels); at != NULL; at = json_object_iter_next(levels, at)) {
        PersonalBest best = {0};
        if (best_from_json(json_object_iter_key(at), json_object_iter_value(at), &best)) {
            bests_merge(bests, &best);
        } else {
            error_set(why, "the entry %.16s makes no sense", json_object_iter_key(at));
            state = LIST_DAMAGED;
        }
    }
    return state;
}

static ListState read_list(Bests *bests, const char *path, Error *why) {
    if (!os_exists(path)) return LIST_MISSING;
    Bytes file;
    if (!os_read_file(path, LIST_LIMIT, &file, why)) return LIST_DAMAGED;
    json_error_t fault;
    json_t *root = json_loadb((char *)file.data, file.size, 0, &fault);
    free(file.data);
    if (root == NULL) error_set(why, "line %d: %s", fault.line, fault.text);
    ListState state = root != NULL ? list_from_json(bests, root, why) : LIST_DAMAGED;
    json_decref(root);
    return state;
}

static bool write_lists(const Bests *bests, Error *error) {
    json_t *levels = json_object(), *root = json_pack("{si so}", "format", BESTS_FORMAT, "levels", levels);
    for (int32_t i = 0; i < bests->count; i++)
        json_object_set_new(levels, id_to_text(bests->items[i].hash).text, best_to_json(&bests->items[i]));
    char *text = json_dumps(root, JSON_INDENT(2));
    json_decref(root);
    bool written = true;
    for (int32_t i = 0; i < LIST_COPIES && written; i++) {
        Path path = path_join(profile_workplace(bests->profile), LISTS[i]);
        written = os_make_folder(path_parent(path.text).text, error) &&
                  os_write_file(path.text, text, strlen(text), FILE_ORDINARY, error);
    }
    free(text);
    return written;
}

// One copy of the list, as it was found.
typedef struct {
    Path path;
    ListState state;
    Error why;
    Bests bests;
} ListCopy;

static bool lacks_any(ListCopy *copy, const Bests *bests) {
    bool lacks = copy->state == LIST_DAMAGED;
    for (int32_t i = 0; i < bests->count && !lacks; i++) lacks = bests_merge(&copy->bests, &bests->items[i]);
    return lacks;
}

// Gives whether it may be written over. `mended` then says what was wrong with it, if anything.
static bool make_way(const ListCopy *copy, const ListCopy *other, Error *mended, Error *error) {
    Path aside;
    if (copy->state == LIST_NEWER)
        return error_set(error, "%s is from a newer version of the game; update this one", copy->path.text);
    if (copy->state != LIST_DAMAGED) return true;
    if (!profile_set_aside(copy->path.text, &aside, &(Error){0}))
        return error_set(error, "%s is damaged (%s), and cannot be set aside", copy->path.text,
                         copy->why.text);
    error_set(mended, "Your list of personal bests was damaged (%s). %s The file is kept as %s.",
              copy->why.text,
              other->state == LIST_READ ? "Its second copy has mended it."
                                        : "Bests come back from each server that has them.",
              aside.text);
    return true;
}

static bool sync_lists(Bests *bests, Error *mended, Error *error) {
    ListCopy copies[LIST_COPIES] = {0};
    for (int32_t i = 0; i < LIST_COPIES; i++) {
        ListCopy *copy = &copies[i];
        copy->path = path_to_read(bests->profile, LISTS[i]);
        copy->state = read_list(&copy->bests, copy->path.text, &copy->why);
        for (int32_t k = 0; k < copy->bests.count; k++) bests_merge(bests, &copy->bests.items[k]);
    }
    bool writable = true, stale = false;
    for (int32_t i = 0; i < LIST_COPIES; i++) {
        writable = writable && make_way(&copies[i], &copies[1 - i], mended, error);
        stale |= lacks_any(&copies[i], bests);
        bests_free(&copies[i].bests);
    }
    return writable && (!stale || write_lists(bests, error));
}

bool bests_sync(Bests *bests, Error *message) {
    *message = (Error){""};
    Error cause;
    int lock = os_lock(profile_workplace(bests->profile), PROFILE_LOCK_FILES, true);
    bool saved = sync_lists(bests, message, &cause) && save_ghosts(bests, &cause);
    os_unlock(lock);
    if (!saved)
        error_set(message, "Your personal bests are not saved: %s. The game tries again after each run.",
                  cause.text);
    return message->text[0] == '\0';
}
