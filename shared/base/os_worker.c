#include <pthread.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/worker.h"

enum { RETRY_US = SECOND_US / 4, MOMENT_US = 200 };

typedef struct {
    Job *first, *last;
} JobQueue;

struct Worker {
    WorkerDef def;
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;
    JobQueue to_do, done;
    WorkerStatus status;
    int64_t retry_at_us;
    bool ending;
};

static void enqueue(JobQueue *queue, Job *job) {
    job->next = NULL;
    *(queue->first == NULL ? &queue->first : &queue->last->next) = job;
    queue->last = job;
}

static void wake_owner(const Worker *worker) {
    if (worker->def.wake != NULL) worker->def.wake(worker->def.context);
}

// With the lock held, which it lets go of meanwhile.
static void try_first_job(Worker *worker) {
    Job *job = worker->to_do.first;
    pthread_mutex_unlock(&worker->lock);
    bool done = job->work == NULL || job->work(job);
    pthread_mutex_lock(&worker->lock);
    worker->status.stuck = !done;
    worker->retry_at_us = done ? 0 : os_now_us() + RETRY_US;
    if (done) {
        worker->to_do.first = job->next;
        enqueue(&worker->done, job);
    }
    pthread_cond_broadcast(&worker->changed);
}

static void *work(void *argument) {
    Worker *worker = argument;
    pthread_mutex_lock(&worker->lock);
    while (!worker->ending) {
        if (worker->to_do.first == NULL) {
            pthread_cond_wait(&worker->changed, &worker->lock);
            continue;
        }
        try_first_job(worker);
        bool stuck = worker->status.stuck;
        pthread_mutex_unlock(&worker->lock);
        wake_owner(worker);
        if (stuck) os_sleep_us(RETRY_US);
        pthread_mutex_lock(&worker->lock);
    }
    pthread_mutex_unlock(&worker->lock);
    return NULL;
}

Worker *worker_create(const WorkerDef *def) {
    Worker *worker = memory_alloc(1, sizeof *worker);
    worker->def = *def;
    pthread_mutex_init(&worker->lock, NULL);
    pthread_cond_init(&worker->changed, NULL);
    if (def->threaded && pthread_create(&worker->thread, NULL, work, worker) != 0)
        worker->def.threaded = false;
    return worker;
}

void worker_destroy(Worker *worker) {
    if (worker == NULL) return;
    for (worker_finish_jobs(worker); worker_status(worker).waiting > 0; worker_finish_jobs(worker))
        worker_wait(worker);
    pthread_mutex_lock(&worker->lock);
    worker->ending = true;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    if (worker->def.threaded) pthread_join(worker->thread, NULL);
    pthread_cond_destroy(&worker->changed);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_post(Worker *worker, Job *job) {
    pthread_mutex_lock(&worker->lock);
    enqueue(&worker->to_do, job);
    worker->status.waiting++;
    pthread_cond_broadcast(&worker->changed);
    pthread_mutex_unlock(&worker->lock);
    if (!worker->def.threaded) wake_owner(worker);
}

void worker_finish_jobs(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (!worker->def.threaded && worker->to_do.first != NULL && os_now_us() >= worker->retry_at_us)
        try_first_job(worker);
    Job *job = worker->done.first;
    worker->done.first = NULL;
    for (const Job *counted = job; counted != NULL; counted = counted->next) worker->status.waiting--;
    pthread_mutex_unlock(&worker->lock);
    for (Job *next; job != NULL; job = next) {
        next = job->next;
        job->finish(job);
    }
}

bool worker_has_thread(const Worker *worker) {
    return worker->def.threaded;
}

WorkerStatus worker_status(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    WorkerStatus status = worker->status;
    pthread_mutex_unlock(&worker->lock);
    return status;
}

void worker_wait(Worker *worker) {
    pthread_mutex_lock(&worker->lock);
    while (worker->def.threaded && worker->to_do.first != NULL && !worker->status.stuck)
        pthread_cond_wait(&worker->changed, &worker->lock);
    bool stuck = worker->status.stuck;
    pthread_mutex_unlock(&worker->lock);
    if (stuck) os_sleep_us(MOMENT_US);
}
