// A level that is being edited: its history, its file, and the autosave that outlives a crash.
#pragma once

#include "client/editor/model/lineage.h"
#include "client/editor/model/source.h"
#include "shared/base/os.h"
#include "shared/level/report.h"

enum { DRAFT_AUTOSAVE_US = 2000000, DRAFT_MAX_WINDOWS = 16 };

typedef struct {
    Bytes level, lineage; // packed: a few kilobytes
    bool is_recovered;    // it grew from an autosave, not from the file
} Step;

typedef struct {
    Level *level;     // change it, then call draft_show() or draft_commit()
    Lineage lineage;  // change it along with the level
    Remarks problems; // as of the last step
    int32_t revision; // goes up with every change
    Path path, autosaves;
    Source opened, autosaved; // the file as it was opened, and the work that was recovered then
    bool recovered;           // the last step, on opening, came from an autosave
    uint64_t stamp;           // of the file, when it was last read or written

    Step *steps; // how things stood after each
    int32_t step_count, step;
    int32_t saved_step; // the one that is in the file, or -1
    uint64_t autosave;  // its id; each window that has the file open has its own
    int autosave_lock;
    int32_t autosaved_revision;
    int64_t autosaved_at_us;
} Draft;

// Both give NULL on failure. `autosaves` is a folder.
Draft *draft_open(const char *path, const char *autosaves, Error *error);
// Writes a starter level to a file that does not exist yet, and opens that.
Draft *draft_create(const char *path, const char *autosaves, Mode mode, const char *title, Error *error);
// It keeps unsaved work in an autosave, unless told to discard it.
void draft_close(Draft *draft, bool discard);
bool draft_has_autosave(const char *path, const char *autosaves);
// The file, and its unsaved work that no window has open.
bool draft_delete(const char *path, const char *autosaves, Error *error);

// Seals the level in the middle of a stroke.
void draft_show(Draft *draft);
// Ends a step, if the level has changed since the last.
void draft_commit(Draft *draft);
// Takes over another level as the next step. All in it has moved by `shift`.
void draft_replace(Draft *draft, Level *level, Cell shift);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);
bool draft_is_saved(const Draft *draft);

// False, with the reason, where saving over the file would lose something whatever the work is.
bool draft_may_overwrite(const Draft *draft, Error *error);
// False, with the reason, where it would lose something.
bool draft_save(Draft *draft, Error *error);
// To a file that does not exist yet, which is the draft's from then on. In the same folder, it keeps all
// that it can of the old one.
bool draft_save_as(Draft *draft, const char *path, Error *error);
// Call it often. False if an autosave was due and failed.
bool draft_autosave(Draft *draft, int64_t now_us, Error *error);
bool draft_autosave_now(Draft *draft, Error *error);

// FOLDER/a-title.tmx, with a number if that is taken.
Path draft_free_path(const char *folder, const char *title);
