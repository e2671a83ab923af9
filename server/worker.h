// Work that must not hold up the tick. A job is done on a worker's thread, and then handed back through the
// inbox to be finished on the tick thread.
#pragma once

#include "server/store/store.h"

typedef struct Server Server;
typedef struct Job Job;

typedef struct {
    Store *store;
    PathScratch *scratch;
} Workbench;

// The first member of each kind of job.
struct Job {
    bool (*work)(Job *job, const Workbench *bench); // on failure it fills `error`
    void (*finish)(Job *job, Server *server);       // and releases the job
    bool insists;                                   // it is tried again for as long as it may yet succeed
    bool failed;
    Error error;
    Job *next;
};

typedef struct Inbox Inbox;

Inbox *inbox_create(void);
void inbox_destroy(Inbox *inbox);
// From any thread.
void inbox_post(Inbox *inbox, Job *job);
// Safe in a signal handler.
void inbox_wake(Inbox *inbox);
// Readable after a post or a wake, until inbox_settle().
int inbox_file(const Inbox *inbox);
void inbox_settle(Inbox *inbox);
void inbox_finish_all(Inbox *inbox, Server *server);

typedef struct Worker Worker;

// Takes the store over, if there is one. Jobs are done in order.
Worker *worker_start(Store *store, Inbox *inbox);
// Waits for every job, then closes the store.
void worker_stop(Worker *worker);
void worker_post(Worker *worker, Job *job);

typedef struct {
    int32_t waiting; // jobs not yet done
    bool stuck;      // the first of them has failed, and is being tried again
} WorkerStatus;

WorkerStatus worker_status(Worker *worker);
// Waits until it has nothing to do or is stuck.
void worker_wait(Worker *worker);
