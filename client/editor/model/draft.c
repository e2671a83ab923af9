#include "client/editor/model/draft.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/games/modes.h"
#include "shared/import/os_path.h"
#include "shared/import/rewrite.h"
#include "shared/import/save.h"
#include "shared/import/words.h"
#include "shared/level/check.h"
#include "shared/level/pack.h"
#include "shared/level/starter.h"

enum { QUICK_MAP_BYTES = 1 << 19 };

// ---- History

void draft_show(Draft *draft) {
    Error error;
    if (!level_seal(draft->level, &error)) abort(); // every edit keeps the level fit for it
    draft->revision++;
}

static void check(Draft *draft) {
    draft->problems.count = draft->problems.left_out = 0;
    level_check(draft->level, NULL, &draft->problems);
}

static bool same_bytes(Bytes a, Bytes b) {
    return a.size == b.size && memcmp(a.data, b.data, a.size) == 0;
}

static void step_free(Step step) {
    free(step.level.data);
    free(step.lineage.data);
}

static Step step_of(Draft *draft, bool is_recovered) {
    level_seal(draft->level, &(Error){0});
    return (Step){level_pack(draft->level), lineage_pack(&draft->lineage, draft->level), is_recovered};
}

static void add_step(Draft *draft, Step step) {
    while (draft->step_count > draft->step + 1) step_free(draft->steps[--draft->step_count]);
    if (draft->saved_step > draft->step) draft->saved_step = -1;
    draft->steps = memory_resize(draft->steps, (size_t)++draft->step_count, sizeof step);
    draft->steps[++draft->step] = step;
    draft->revision++;
    check(draft);
}

void draft_commit(Draft *draft) {
    Step last = draft->steps[draft->step], step = step_of(draft, last.is_recovered);
    if (same_bytes(last.level, step.level) && same_bytes(last.lineage, step.lineage))
        step_free(step);
    else
        add_step(draft, step);
}

void draft_replace(Draft *draft, Level *level, Cell shift) {
    level_free(draft->level);
    draft->level = level;
    lineage_shift(&draft->lineage, shift);
    draft_commit(draft);
}

static bool go_to_step(Draft *draft, int32_t step) {
    if (step < 0 || step >= draft->step_count) return false;
    Error error;
    level_free(draft->level);
    draft->level = level_unpack(draft->steps[step].level.data, draft->steps[step].level.size, &error);
    lineage_unpack(&draft->lineage, draft->steps[step].lineage, draft->level);
    draft->step = step;
    draft_show(draft);
    check(draft);
    return true;
}

static const Source *source_of(const Draft *draft) {
    return draft->steps[draft->step].is_recovered ? &draft->autosaved : &draft->opened;
}

// As level_rewrite(), for a file in the draft's folder.
static bool rewrite(const Draft *draft, const char *path, Bytes *text, Error *error) {
    const Lineage *lineage = &draft->lineage;
    RewriteDef def = {path,           source_of(draft)->text, draft->level,
                      lineage->shift, lineage->heirs,         lineage->count};
    *text = (Bytes){0};
    return def.text.data != NULL && level_rewrite(&def, text, error);
}

bool draft_undo(Draft *draft) {
    draft_commit(draft);
    return go_to_step(draft, draft->step - 1);
}

bool draft_redo(Draft *draft) {
    draft_commit(draft);
    return go_to_step(draft, draft->step + 1);
}

bool draft_is_saved(const Draft *draft) {
    return draft->step == draft->saved_step;
}

// ---- Autosaves

// A file's autosaves have the DRAFT_MAX_WINDOWS ids from this one up.
static uint64_t first_autosave(const char *path) {
    Path resolved = os_path_resolved(path);
    return hash_bytes(0, (const uint8_t *)resolved.text, strlen(resolved.text));
}

// An autosave is a level, ".tmx", and the stamp of the file that it grew from, ".from". Where it could have
// been saved in place, ".kept" is that text.
static Path autosave_path(uint64_t id, const char *autosaves, const char *extension) {
    char name[2 * sizeof(ShortText)];
    snprintf(name, sizeof name, "%s%s", id_to_text(id).text, extension);
    return path_join(autosaves, name);
}

static Path own_autosave(const Draft *draft, const char *extension) {
    return autosave_path(draft->autosave, draft->autosaves.text, extension);
}

bool draft_has_autosave(const char *path, const char *autosaves) {
    uint64_t first = first_autosave(path);
    for (uint64_t i = 0; i < DRAFT_MAX_WINDOWS; i++)
        if (os_exists(autosave_path(first + i, autosaves, ".tmx").text)) return true;
    return false;
}

// Takes one that no other window has: work that was left behind, before an empty one.
static bool claim_autosave(const char *path, const char *autosaves, uint64_t *id, int *lock, Error *error) {
    os_make_folder(autosaves, error); // if that fails, so does each autosave, and says why
    uint64_t first = first_autosave(path);
    for (uint64_t i = 0; i < 2 * (uint64_t)DRAFT_MAX_WINDOWS; i++) {
        *id = first + i % DRAFT_MAX_WINDOWS;
        if (i < DRAFT_MAX_WINDOWS && !os_exists(autosave_path(*id, autosaves, ".tmx").text)) continue;
        *lock = os_lock(autosaves, *id, false);
        if (*lock != OS_LOCK_TAKEN) return true;
    }
    return error_set(error, "%s is open in %d windows already", path, DRAFT_MAX_WINDOWS);
}

static void remove_autosave(uint64_t id, const char *autosaves) {
    remove(autosave_path(id, autosaves, ".tmx").text);
    remove(autosave_path(id, autosaves, ".from").text);
    remove(autosave_path(id, autosaves, ".kept").text);
}

// Those of a deleted level that had this name.
static void remove_stale_autosaves(const char *path, const char *autosaves) {
    uint64_t first = first_autosave(path);
    for (uint64_t i = 0; i < DRAFT_MAX_WINDOWS; i++) {
        int lock = os_lock(autosaves, first + i, false);
        if (lock != OS_LOCK_TAKEN) remove_autosave(first + i, autosaves);
        os_unlock(lock);
    }
}

bool draft_delete(const char *path, const char *autosaves, Error *error) {
    if (remove(path) != 0) return error_set(error, "It cannot be deleted: %s.", strerror(errno));
    remove_stale_autosaves(path, autosaves);
    return true;
}

static void drop_autosave(Draft *draft) {
    remove_autosave(draft->autosave, draft->autosaves.text);
    draft->autosaved_revision = draft->revision;
}

static bool autosave_the_rest(const Draft *draft, Error *error) {
    Path path = own_autosave(draft, ".kept");
    Bytes text = {0};
    bool done = true;
    // A very large map takes many frames to rewrite, which its mere layout is not worth.
    bool is_worth_it =
        source_of(draft)->unkept.text[0] != '\0' || source_of(draft)->text.size < QUICK_MAP_BYTES;
    if (is_worth_it && rewrite(draft, draft->path.text, &text, error))
        done = os_write_file(path.text, text.data, text.size, FILE_ORDINARY, error);
    else
        remove(path.text);
    free(text.data);
    return done;
}

bool draft_autosave_now(Draft *draft, Error *error) {
    if (draft->autosaved_revision == draft->revision) return true;
    if (draft_is_saved(draft)) {
        drop_autosave(draft);
        return true;
    }
    ShortText stamp = id_to_text(draft->stamp);
    if (!os_make_folder(draft->autosaves.text, error) ||
        !os_write_file(own_autosave(draft, ".from").text, stamp.text, strlen(stamp.text), FILE_ORDINARY,
                       error) ||
        !autosave_the_rest(draft, error) ||
        !level_save(draft->level, own_autosave(draft, ".tmx").text, error))
        return false;
    draft->autosaved_revision = draft->revision;
    return true;
}

bool draft_autosave(Draft *draft, int64_t now_us, Error *error) {
    if (draft->autosaved_revision == draft->revision || now_us - draft->autosaved_at_us < DRAFT_AUTOSAVE_US)
        return true;
    draft->autosaved_at_us = now_us;
    return draft_autosave_now(draft, error);
}

// ---- Files

// It takes the level over.
static Step first_step(Draft *draft, Level *level, bool is_recovered) {
    const Source *source = is_recovered ? &draft->autosaved : &draft->opened;
    level_free(draft->level);
    draft->level = level;
    lineage_start(&draft->lineage, source->text.data != NULL ? level : NULL,
                  hash_bytes(0, source->text.data, source->text.size));
    return step_of(draft, is_recovered);
}

// As a step on top of the file, so that an undo is all it takes to turn it down.
static void recover(Draft *draft) {
    Error none;
    Level *unsaved = source_read_as(&draft->autosaved, own_autosave(draft, ".kept").text, draft->path.text);
    if (unsaved == NULL) {
        unsaved = source_read(&draft->autosaved, own_autosave(draft, ".tmx").text, &none);
        source_free(&draft->autosaved); // its paths start from another folder
    }
    if (unsaved == NULL) return;
    draft->autosaved.unkept = draft->opened.unkept;
    Step step = first_step(draft, unsaved, true);
    draft->recovered = !same_bytes(step.level, draft->steps[0].level);
    if (!draft->recovered) {
        step_free(step);
        go_to_step(draft, 0);
        return;
    }
    add_step(draft, step);
    Bytes stamp;
    if (!os_read_file(own_autosave(draft, ".from").text, sizeof(ShortText), &stamp, &none)) return;
    id_from_text((const char *)stamp.data, &draft->stamp);
    free(stamp.data);
}

Draft *draft_open(const char *path, const char *autosaves, Error *error) {
    Draft *draft = memory_alloc(1, sizeof *draft);
    *draft = (Draft){.path = os_path_resolved(path),
                     .autosaves = path_join("", autosaves),
                     .stamp = os_file_stamp(path),
                     .step = -1};
    Level *level = source_read(&draft->opened, path, error);
    if (level == NULL || !claim_autosave(path, autosaves, &draft->autosave, &draft->autosave_lock, error)) {
        level_free(level);
        source_free(&draft->opened);
        free(draft);
        return NULL;
    }
    add_step(draft, first_step(draft, level, false));
    draft->saved_step = 0;
    recover(draft);
    draft->autosaved_revision = draft->revision;
    return draft;
}

static bool is_free_name(const char *path, Error *error) {
    if (!word_ends_with(path, ".tmx"))
        return error_set(error, "the editor saves TMX, so the name must end in .tmx");
    return !os_exists(path) || error_set(error, "%s exists already; choose another name", path);
}

Draft *draft_create(const char *path, const char *autosaves, Mode mode, const char *title, Error *error) {
    if (!is_free_name(path, error) || !os_make_folder(path_parent(path).text, error)) return NULL;
    Level *level = level_starter(mode);
    TEXT_COPY(level->look.title, title);
    bool saved = level_save(level, path, error);
    level_free(level);
    if (!saved) return NULL;
    remove_stale_autosaves(path, autosaves);
    return draft_open(path, autosaves, error);
}

void draft_close(Draft *draft, bool discard) {
    if (draft == NULL) return;
    Error error;
    draft_commit(draft);
    if (discard)
        drop_autosave(draft);
    else if (!draft_autosave_now(draft, &error))
        fprintf(stderr, "the unsaved work could not be kept: %s\n", error.text);
    os_unlock(draft->autosave_lock);
    for (int32_t i = 0; i < draft->step_count; i++) step_free(draft->steps[i]);
    source_free(&draft->opened);
    source_free(&draft->autosaved);
    free(draft->lineage.heirs);
    free(draft->steps);
    free(draft->problems.items);
    level_free(draft->level);
    free(draft);
}

bool draft_may_overwrite(const Draft *draft, Error *error) {
    const Source *source = source_of(draft);
    if (source->text.data == NULL && source->unkept.text[0] != '\0')
        return error_set(error, "The editor cannot keep all that this file has: %s.", source->unkept.text);
    uint64_t stamp = os_file_stamp(draft->path.text);
    return stamp == draft->stamp || stamp == 0 ||
           error_set(error, "Another program has changed this file since this work began.");
}

// Without `text`, which it frees, the level alone is written. What that or a lossy text lacks is no longer
// the draft's to keep.
static bool write_to(Draft *draft, Path path, Bytes text, bool is_lossless, Error *error) {
    bool is_alone = text.data == NULL;
    bool done = is_alone ? level_save(draft->level, path.text, error)
                         : os_write_file(path.text, text.data, text.size, FILE_ORDINARY, error);
    free(text.data);
    if (!done) return false;
    drop_autosave(draft);
    draft->path = path;
    draft->stamp = os_file_stamp(path.text);
    draft->saved_step = draft->step;
    if (!is_lossless) draft->opened.unkept = draft->autosaved.unkept = (Error){""};
    if (is_alone) {
        source_free(&draft->opened);
        source_free(&draft->autosaved);
    }
    return true;
}

bool draft_save(Draft *draft, Error *error) {
    draft_commit(draft);
    if (!draft_may_overwrite(draft, error)) return false;
    Bytes text;
    Error reason = {""};
    bool is_lossless = rewrite(draft, draft->path.text, &text, &reason);
    if (is_lossless || source_of(draft)->unkept.text[0] == '\0')
        return write_to(draft, draft->path, text, is_lossless, error);
    free(text.data);
    return error_set(error, "Saving over this file would lose something: %s.", reason.text);
}

bool draft_save_as(Draft *draft, const char *path, Error *error) {
    if (!is_free_name(path, error)) return false;
    draft_commit(draft);
    Path resolved = os_path_resolved(path);
    Bytes text = {0};
    bool is_lossless = strcmp(path_parent(resolved.text).text, path_parent(draft->path.text).text) == 0 &&
                       rewrite(draft, resolved.text, &text, error);
    if (!write_to(draft, resolved, text, is_lossless, error)) return false;
    os_unlock(draft->autosave_lock);
    remove_stale_autosaves(path, draft->autosaves.text);
    return claim_autosave(path, draft->autosaves.text, &draft->autosave, &draft->autosave_lock, error);
}

Path draft_free_path(const char *folder, const char *title) {
    char stem[LEVEL_TITLE_SIZE], name[LEVEL_TITLE_SIZE + 16];
    size_t length = 0;
    TEXT_COPY(stem, title);
    for (const char *at = stem; *at != '\0'; at++) {
        unsigned char letter = (unsigned char)*at;
        if (isalnum(letter) || letter >= 0x80)
            stem[length++] = (char)tolower(letter);
        else if (length > 0 && stem[length - 1] != '-')
            stem[length++] = '-';
    }
    stem[length > 0 && stem[length - 1] == '-' ? length - 1 : length] = '\0';
    if (stem[0] == '\0') TEXT_COPY(stem, "level");
    snprintf(name, sizeof name, "%s.tmx", stem);
    bool reserved =
        mode_named(stem) >= 0 || generator_named(stem) != NULL; // ids that a server keeps for itself
    for (int32_t number = 2; reserved || os_exists(path_join(folder, name).text); number++, reserved = false)
        snprintf(name, sizeof name, "%s-%d.tmx", stem, number);
    return path_join(folder, name);
}
