#include "server/store/os_folder.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

int os_lock_folder(const char *folder, Error *error) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0 && flock(lock, LOCK_EX | LOCK_NB) == 0) return lock;
    if (errno == EWOULDBLOCK)
        error_set(error, "another server is using the data folder %s; stop it, or choose another with --data",
                  folder);
    else
        error_set(error, "cannot lock the folder %s: %s", folder, strerror(errno));
    os_unlock_folder(lock);
    return -1;
}

void os_unlock_folder(int lock) {
    if (lock >= 0) close(lock);
}

bool os_create_private(const char *path, Error *error) {
    int file = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    if (file < 0) return error_set(error, "cannot create %s: %s", path, strerror(errno));
    close(file);
    return true;
}

static bool flush(const char *path) {
    int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0) return false;
    bool done = fsync(file) == 0;
    close(file);
    return done;
}

bool os_move_file(const char *from, const char *to, Error *error) {
    if (flush(from) && rename(from, to) == 0 && flush(path_parent(to).text)) return true;
    return error_set(error, "cannot move %s to %s: %s", from, to, strerror(errno));
}

void os_remove_file(const char *path) {
    unlink(path);
}

bool os_has_room(const char *folder, int64_t bytes) {
    int file = open(folder, O_TMPFILE | O_WRONLY | O_CLOEXEC, 0600);
    int cause = file < 0 ? errno : posix_fallocate(file, 0, bytes);
    if (file >= 0) close(file);
    return cause != ENOSPC && cause != EDQUOT && cause != EFBIG;
}

int64_t os_file_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_size : 0;
}

void os_match_owner(const char *path, const char *folder) {
    struct stat status;
    if (geteuid() != 0 || stat(folder, &status) != 0) return;
    if (lchown(path, status.st_uid, status.st_gid) != 0) return; // a file system without owners
}

Path path_suffixed(const char *path, const char *suffix) {
    Path longer;
    snprintf(longer.text, sizeof longer.text, "%s%s", path, suffix);
    return longer;
}

Path os_draft_path(const char *path) {
    Path draft;
    snprintf(draft.text, sizeof draft.text, "%s.%ld.draft", path, (long)getpid());
    return draft;
}
