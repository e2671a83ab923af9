// What the store asks of the operating system beyond shared/base: locks, and moving files durably.
#pragma once

#include "shared/base/os.h"

// A handle, or -1. The lock ends with the process, however that ends.
int os_lock_folder(const char *folder, Error *error);
void os_unlock_folder(int lock);

// An empty file that only its owner can read. It fails where the name is taken.
bool os_create_private(const char *path, Error *error);
// Replaces `to`. The contents and the new name are on disk when it returns. SQLite must not have `from` open.
bool os_move_file(const char *from, const char *to, Error *error);
void os_remove_file(const char *path);
// False only where the disk, or a quota or limit, refuses a new file of that size.
bool os_has_room(const char *folder, int64_t bytes);
// 0 where there is none.
int64_t os_file_size(const char *path);
// Gives the file to the folder's owner, so that what root restores can be read by the server's own user.
void os_match_owner(const char *path, const char *folder);

Path path_suffixed(const char *path, const char *suffix);
// A name beside `path` that no other running process would choose.
Path os_draft_path(const char *path);
