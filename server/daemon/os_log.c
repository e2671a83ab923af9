#include "server/daemon/os_log.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "server/core/log.h"

enum { QUEUE_BYTES = 1 << 20, PATIENCE_AT_EXIT_SECONDS = 2 };

static int queue[2]; // a pipe, which takes a line whole or not at all
static pthread_t copier;
static atomic_int dropped;

static void enqueue(void *unused, const char *line) {
    (void)unused;
    if (write(queue[1], line, strlen(line)) < 0) dropped++;
}

static void *copy(void *unused) {
    char text[1 << 16];
    for (ssize_t size; (size = TEMP_FAILURE_RETRY(read(queue[0], text, sizeof text))) > 0;) {
        for (ssize_t done = 0, more = 0; done < size && more >= 0; done += more)
            more = TEMP_FAILURE_RETRY(write(STDERR_FILENO, text + done, (size_t)(size - done)));
        bool caught_up = poll(&(struct pollfd){queue[0], POLLIN, 0}, 1, 0) == 0;
        int lines = caught_up ? atomic_exchange(&dropped, 0) : 0;
        if (lines > 0) log_line("the log was not being read, and has lost %d lines", lines);
    }
    return unused;
}

static void drain(void) {
    close(queue[1]);
    pthread_timedjoin_np(copier, NULL, &(struct timespec){.tv_sec = time(NULL) + PATIENCE_AT_EXIT_SECONDS});
}

void log_to_standard_error(void) {
    if (pipe2(queue, O_CLOEXEC) != 0 || pthread_create(&copier, NULL, copy, NULL) != 0)
        abort(); // as when memory runs out
    fcntl(queue[1], F_SETFL, O_NONBLOCK);
    fcntl(queue[1], F_SETPIPE_SZ, QUEUE_BYTES);
    log_set_sink(enqueue, NULL);
    atexit(drain);
}
