// A level that is being edited: its history, its file, and the autosave that outlives a crash.
#pragma once

#include "shared/base/os.h"
#include "shared/level/report.h"

enum { DRAFT_AUTOSAVE_US = 2000000, DRAFT_MAX_WINDOWS = 16 };

typedef struct {
    Level *level;     // change it, then call draft_show() or draft_commit()
    Remarks problems; // as of the last step
    int32_t revision; // goes up with every change
    Path path, autosaves;
    Error unkept;   // what the file has that saving would drop, or ""
    bool recovered; // the last step, on opening, came from an autosave
    uint64_t stamp; // of the file, when it was last read or written

    Bytes *steps; // the level after each step, packed: a few kilobytes each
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

// Seals the level in the middle of a stroke.
void draft_show(Draft *draft);
// Ends a step, if the level has changed since the last.
void draft_commit(Draft *draft);
// Takes over another level as the next step.
void draft_replace(Draft *draft, Level *level);
bool draft_undo(Draft *draft);
bool draft_redo(Draft *draft);
bool draft_is_saved(const Draft *draft);

// False, with the reason, where saving over the file would lose something.
bool draft_may_overwrite(const Draft *draft, Error *error);
bool draft_save(Draft *draft, Error *error);
// To a file that does not exist yet, which is the draft's from then on.
bool draft_save_as(Draft *draft, const char *path, Error *error);
// Call it often. False if an autosave was due and failed.
bool draft_autosave(Draft *draft, int64_t now_us, Error *error);
bool draft_autosave_now(Draft *draft, Error *error);

// FOLDER/a-title.tmx, with a number if that is taken.
Path draft_free_path(const char *folder, const char *title);
