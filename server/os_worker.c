#include <pthread.h>
#include <sys/eventfd.h>
#include <unistd.h>

#include "server/log.h"
#include "server/worker.h"
#include "shared/base/memory.h"

enum { RETRY_US = 250000 };

typedef struct {
    Job *first, *last;
} JobQueue;

struct Inbox {
    pthread_mutex_t lock;
    JobQueue jobs;
    int bell;
};

struct Worker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    JobQueue jobs;
    WorkerStatus status;
    bool stopping;
    Workbench bench;
    Inbox *inbox;
};

static void enqueue(JobQueue *queue, Job *job) {
    job->next = NULL;
    *(queue->first == NULL ? &queue->first : &queue->last->next) = job;
    queue->last = job;
}

Inbox *inbox_create(void) {
    Inbox *inbox = memory_alloc(1, sizeof *inbox);
    pthread_mutex_init(&inbox->lock, NULL);
    inbox->bell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    return inbox;
}

void inbox_destroy(Inbox *inbox) {
    close(inbox->bell);
    pthread_mutex_destroy(&inbox->lock);
    free(inbox);
}

void inbox_post(Inbox *inbox, Job *job) {
    pthread_mutex_lock(&inbox->lock);
    enqueue(&inbox->jobs, job);
    pthread_mutex_unlock(&inbox->lock);
    inbox_wake(inbox);
}

void inbox_wake(Inbox *inbox) {
    eventfd_write(inbox->bell, 1);
}

int inbox_file(const Inbox *inbox) {
    return inbox->bell;
}

void inbox_settle(Inbox *inbox) {
    eventfd_t rings;
    eventfd_read(inbox->bell, &rings);
}

void inbox_finish_all(Inbox *inbox, Server *server) {
    pthread_mutex_lock(&inbox->lock);
    Job *job = inbox->jobs.first;
    inbox->jobs.first = NULL;
    pthread_mutex_unlock(&inbox->lock);
    for (Job *next; job != NULL; job = next) {
        next = job->next;
        job->finish(job, server);
    }
}

static void report(Worker *worker, int32_t done, bool stuck) {
    pthread_mutex_lock(&worker->lock);
    worker->status = (WorkerStatus){worker->status.waiting - done, stuck};
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

static void do_job(Worker *worker, Job *job) {
    bool was_stuck = false;
    while ((job->failed = !job->work(job, &worker->bench)) && job->insists) {
        if (worker->bench.store != NULL && store_failed_for_good(worker->bench.store)) {
            log_line("gave up a write that can never succeed: %s", job->error.text);
            break;
        }
        if (!was_stuck) log_line("cannot save, so results wait and play goes on: %s", job->error.text);
        was_stuck = true;
        report(worker, 0, true);
        os_sleep_us(RETRY_US);
    }
    if (was_stuck) log_line("saving works again");
    inbox_post(worker->inbox, job);
    report(worker, 1, false);
}

static void *work(void *argument) {
    Worker *worker = argument;
    for (;;) {
        pthread_mutex_lock(&worker->lock);
        while (worker->jobs.first == NULL && !worker->stopping)
            pthread_cond_wait(&worker->changed, &worker->lock);
        Job *job = worker->jobs.first;
        if (job != NULL) worker->jobs.first = job->next;
        pthread_mutex_unlock(&worker->lock);
        if (job == NULL) return NULL;
        do_job(worker, job);
    }
}

Worker *worker_start(Store *store, Inbox *inbox) {
    Worker *worker = memory_alloc(1, sizeof *worker);
    worker->bench = (Workbench){store, memory_alloc(1, path_scratch_size())};
    worker->inbox = inbox;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (pthread_create(&worker->thread, NULL, work, worker) != 0) abort(); // as when memory runs out
    return worker;
}

void worker_stop(Worker *worker) {
    if (worker == NULL) return;
    pthread_mutex_lock(&worker->lock);
    worker->stopping = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
    if (worker->bench.store != NULL) store_close(worker->bench.store);
    free(worker->bench.scratch);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_post(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->lock);
    enqueue(&worker->jobs, job);
    worker->status.waiting++;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
}

WorkerStatus worker_status(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    WorkerStatus status = worker->status;
    pthread_mutex_unlock(&worker->lock);
    return status;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->status.waiting > 0 && !worker->status.stuck)
        pthread_cond_wait(&worker->changed, &worker->lock);
    pthread_mutex_unlock(&worker->lock);
}
