#include "shared/net/os_lock.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

int folder_lock(const char *folder) {
    int lock = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (lock >= 0) flock(lock, LOCK_EX);
    return lock;
}

void folder_unlock(int lock) {
    if (lock >= 0) close(lock);
}
