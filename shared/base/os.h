// What the programs ask of the operating system: files, folders and clocks. Sockets are in shared/net.
#pragma once

#include "shared/base/bits.h"
#include "shared/base/error.h"

enum { OS_PATH_SIZE = 4096 };

typedef struct {
    char text[OS_PATH_SIZE];
} Path;

Path path_join(const char *folder, const char *name);
// The folder that holds `path`; "." for a bare name.
Path path_parent(const char *path);
// What follows its last '/'.
const char *path_name(const char *path);

// Reads a regular file of at most `limit` bytes. A NUL follows the data, uncounted. The caller frees it.
bool os_read_file(const char *path, size_t limit, Bytes *bytes, Error *error);

typedef enum { FILE_ORDINARY, FILE_SECRET } FileAccess; // a secret has mode 0600
// Replaces the file in one step: a crash leaves the old contents or the new. A symbolic link is followed and
// stays, and a file keeps its owner and permissions, though a secret never gets wider ones than 0600.
bool os_write_file(const char *path, const void *data, size_t size, FileAccess access, Error *error);
// The copy is a secret.
bool os_copy_file(const char *from, const char *to, Error *error);

bool os_exists(const char *path);
// Changes when the file does; 0 where there is none.
uint64_t os_file_stamp(const char *path);
// Makes the folder and its parents, for the owner alone, and checks that it can be written.
bool os_make_folder(const char *path, Error *error);
// A new folder among the system's temporary files, for the owner alone.
bool os_make_temporary_folder(Path *folder, Error *error);
// With all that is in it.
void os_remove_folder(const char *path);
// Calls `visit` for each file below `folder` in name order, with its path from there. Skips dotfiles.
bool os_walk(const char *folder, void (*visit)(void *context, const char *relative), void *context,
             Error *error);

enum { OS_LOCK_FAILED = -1, OS_LOCK_TAKEN = -2 };
// One of a folder's numbered locks, which programs agree to take; they live in its file ".lock". Gives a
// handle, which ends with the process at the latest. It fails where the folder cannot be written.
int os_lock(const char *folder, uint64_t number, bool wait);
void os_unlock(int lock);

// A file or folder that ships with the game: "levels", "assets/sprites".
Path os_shipped_path(const char *relative);
// A browser starts without the larger of those files, and has empty ones in their place until they come.
bool os_file_is_coming(const char *path);
// Whether it can be read now. One that cannot is sent for at once.
bool os_await_file(const char *path);
// Another of the game's programs.
Path os_program_path(const char *name);
// $XDG_DATA_HOME/undercrust/NAME
Path os_user_path(const char *name);

// Whether standard error is a terminal.
bool os_messages_are_watched(void);

enum { SECOND_US = 1000000 };

int64_t os_now_us(void); // monotonic
int64_t os_thread_cpu_ns(void);
int64_t os_unix_seconds(void);
void os_sleep_us(int64_t duration_us);
