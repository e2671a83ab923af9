// Work that must not hold up a loop. Jobs are done in order, on the worker's own thread or, without one, when
// its owner asks for the results. They are finished on the owner's thread.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// The first member of each kind of job. Both functions are given the whole.
typedef struct Job {
    bool (*work)(void *job);   // false: it is tried again shortly, and later jobs wait. May be NULL.
    void (*finish)(void *job); // and releases the job
    struct Job *next;
} Job;

typedef struct Worker Worker;

typedef struct {
    bool threaded;               // where the system has threads
    void (*wake)(void *context); // called from any thread when the owner has a job to finish; or NULL
    void *context;
} WorkerDef;

Worker *worker_create(const WorkerDef *def);
// Does and finishes every job first.
void worker_destroy(Worker *worker);
// From any thread.
void worker_post(Worker *worker, Job *job);
void worker_finish_jobs(Worker *worker);

typedef struct {
    int32_t waiting; // jobs not yet finished
    bool stuck;      // one has failed, and is being tried again
} WorkerStatus;

bool worker_has_thread(const Worker *worker);
WorkerStatus worker_status(Worker *worker);
// Waits until its thread has nothing to do; while it is stuck, only for a moment.
void worker_wait(Worker *worker);
