#include "shared/base/os.h"

#include <time.h>

static int64_t read_ns(clockid_t clock) {
    struct timespec now;
    clock_gettime(clock, &now);
    return (int64_t)now.tv_sec * 1000000000 + now.tv_nsec;
}

int64_t os_now_us(void) {
    return read_ns(CLOCK_MONOTONIC) / 1000;
}

int64_t os_thread_cpu_ns(void) {
    return read_ns(CLOCK_THREAD_CPUTIME_ID);
}

int64_t os_unix_seconds(void) {
    return read_ns(CLOCK_REALTIME) / 1000000000;
}

void os_sleep_us(int64_t duration_us) {
    if (duration_us <= 0) return;
    nanosleep(&(struct timespec){(time_t)(duration_us / 1000000), (long)(duration_us % 1000000 * 1000)},
              NULL);
}
