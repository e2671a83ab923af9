// The part of os.h that a browser does in another way.
#include "shared/base/os.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/hash.h"

uint64_t os_file_stamp(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) return 0;
    uint64_t stamp = hash_add((uint64_t)status.st_mtim.tv_sec, (uint64_t)status.st_mtim.tv_nsec << 32);
    return hash_add(hash_add(stamp, (uint64_t)status.st_size), status.st_ino) | 1;
}

// Each lock is one byte of the file, which stays empty.
int os_lock(const char *folder, uint64_t number, bool wait) {
    int file = open(path_join(folder, ".lock").text, O_WRONLY | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0600);
    if (file < 0) return OS_LOCK_FAILED;
    struct flock byte = {.l_type = F_WRLCK, .l_start = (off_t)(number % INT32_MAX), .l_len = 1};
    if (TEMP_FAILURE_RETRY(fcntl(file, wait ? F_OFD_SETLKW : F_OFD_SETLK, &byte)) == 0) return file;
    bool taken = errno == EAGAIN;
    close(file);
    return taken ? OS_LOCK_TAKEN : OS_LOCK_FAILED;
}

void os_unlock(int lock) {
    if (lock >= 0) close(lock);
}

// The folder above this program's: a prefix, an unpacked tarball or the build folder.
static Path installation(void) {
    Path self = {0};
    if (readlink("/proc/self/exe", self.text, sizeof self.text - 1) < 0) self.text[0] = '\0';
    return path_parent(path_parent(self.text).text);
}

Path os_program_path(const char *name) {
    return path_join(path_join(installation().text, "bin").text, name);
}

Path os_shipped_path(const char *relative) {
    return path_join(path_join(installation().text, "share/undercrust").text, relative);
}

bool os_file_is_coming(const char *path) {
    (void)path;
    return false;
}

bool os_await_file(const char *path) {
    (void)path;
    return true;
}
