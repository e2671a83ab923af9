#include "tests/unit/audio/os_pipe.h"

#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "tests/support/support.h"

static int ends[2];

Path os_pipe_open(void) {
    assert_int_equal(pipe(ends), 0);
    Path path;
    snprintf(path.text, sizeof path.text, "/dev/fd/%d", ends[1]);
    return path;
}

void os_pipe_read(void *data, size_t size) {
    for (size_t done = 0; done < size;) {
        ssize_t count = read(ends[0], (char *)data + done, size - done);
        assert_true(count > 0);
        done += (size_t)count;
    }
}

void os_pipe_close(void) {
    signal(SIGPIPE, SIG_IGN);
    close(ends[0]);
    close(ends[1]);
}
