// What shared/base/os_system.c is elsewhere. The files are in memory: page/shipped.js brings the game's, and
// page/storage.js keeps the player's.
#include <sys/stat.h>

#include "client/app/browser/page.h"
#include "shared/base/hash.h"
#include "shared/base/os.h"

// Without the inode, which changes at each visit.
uint64_t os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t stamp = hash_add((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec << 32);
    return hash_add(stamp, (uint64_t)status.st_size) | 1;
}

// One tab has the files at a time.
int os_lock(const char *folder, uint64_t number, bool wait) {
    (void)folder, (void)number, (void)wait;
    return 0;
}

void os_unlock(int lock) {
    (void)lock;
}

Path os_shipped_path(const char *relative) {
    return path_join("/undercrust", relative);
}

bool os_file_is_coming(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && status.st_size == 0;
}

bool os_await_file(const char *path) {
    if (!os_file_is_coming(path)) return true;
    page_send_for(path);
    return false;
}
