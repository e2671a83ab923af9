#include "server/daemon/os_process.h"

#include <errno.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/resource.h>
#include <unistd.h>

#include "server/daemon/os_log.h"
#include "shared/base/memory.h"

static atomic_bool stop_wanted, reload_wanted;
static Daemon *_Atomic running;

static void on_signal(int number) {
    int saved = errno;
    *(number == SIGHUP ? &reload_wanted : &stop_wanted) = true;
    Daemon *daemon = running;
    if (daemon != NULL) daemon_wake(daemon);
    errno = saved;
}

void process_catch_signals(void) {
    log_to_standard_error();
    const struct sigaction once = {.sa_handler = on_signal, .sa_flags = (int)(SA_RESTART | SA_RESETHAND)};
    sigaction(SIGTERM, &once, NULL);
    sigaction(SIGINT, &once, NULL);
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = on_signal, .sa_flags = SA_RESTART}, NULL);
    sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, NULL);
    sigaction(SIGXFSZ, &(struct sigaction){.sa_handler = SIG_IGN}, NULL); // a file size limit is a full disk
}

static void *watch_input(void *unused) {
    for (char ignored[64]; TEMP_FAILURE_RETRY(read(STDIN_FILENO, ignored, sizeof ignored)) > 0;) continue;
    on_signal(SIGTERM);
    return unused;
}

// Left to itself, glibc hands back only the top of its heaps, and less of that once a large block has been
// freed.
static void hand_back_memory(void) {
#ifdef __GLIBC__
    enum { LARGE_BYTES = 256 << 10 };
    mallopt(M_MMAP_THRESHOLD, LARGE_BYTES);
    mallopt(M_TRIM_THRESHOLD, LARGE_BYTES);
    malloc_trim(0);
#endif
}

// On Linux a priority is the calling thread's own.
static bool give_way(void *job) {
    (void)job;
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
    return true;
}

// So that a tick does not wait for a core behind its work.
static void put_in_background(Worker *worker) {
    if (worker_has_thread(worker))
        worker_post(worker, memory_copy(&(Job){.work = give_way, .finish = free}, sizeof(Job)));
}

void process_run(Daemon *daemon, bool attached) {
    running = daemon;
    put_in_background(daemon->loader);
    put_in_background(daemon->chores);
    pthread_t watcher;
    if (attached && pthread_create(&watcher, NULL, watch_input, NULL) == 0) pthread_detach(watcher);
    for (bool was_idle = false;;) {
        if (atomic_exchange(&reload_wanted, false)) daemon_reload(daemon);
        if (stop_wanted) server_stop(daemon->server);
        daemon_update(daemon, os_now_us());
        if (server_stopped(daemon->server)) break;
        bool idle = server_is_idle(daemon->server);
        if (idle && !was_idle) hand_back_memory();
        was_idle = idle;
        daemon_sleep(daemon, os_now_us());
    }
    running = NULL;
}
