#include "server/web/os_download.h"

#include <fcntl.h>
#include <microhttpd.h>
#include <sys/stat.h>
#include <unistd.h>

#include "shared/base/hash.h"
#include "shared/base/memory.h"

enum { BLOCK_BYTES = 32 << 10 };

bool os_download_open(const char *path, Download *download) {
    int descriptor = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK); // a pipe must not hold the thread
    if (descriptor < 0) return false;
    struct stat status;
    if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(descriptor);
        return false;
    }
    const int64_t marks[] = {status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_size,
                             (int64_t)status.st_ino};
    *download = (Download){true, descriptor, (uint64_t)status.st_size,
                           hash_bytes(0, (const uint8_t *)marks, sizeof marks)};
    return true;
}

// Not the library's sendfile(), which tries for ever on a file that has been cut short.
static ssize_t read_block(void *download, uint64_t position, char *buffer, size_t size) {
    ssize_t got = pread(((Download *)download)->descriptor, buffer, size, (off_t)position);
    return got > 0 ? got : MHD_CONTENT_READER_END_WITH_ERROR;
}

static void close_download(void *download) {
    close(((Download *)download)->descriptor);
    free(download);
}

struct MHD_Response *os_download_response(const Download *download) {
    return MHD_create_response_from_callback(download->size, BLOCK_BYTES, read_block,
                                             memory_copy(download, sizeof *download), close_download);
}
