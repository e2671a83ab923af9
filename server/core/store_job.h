// A call to the store, which blocks, as a job for the worker that has that connection.
#pragma once

#include <stdatomic.h>

#include "server/store/store.h"
#include "shared/base/worker.h"

typedef struct {
    Worker *worker;
    Store *store;
    atomic_bool closing; // no job insists any more
} StoreQueue;

// The first member of each kind. The caller sets `job.finish`, `call` and `insists`.
typedef struct {
    Job job;
    bool (*call)(void *job, Store *store, Error *error);
    bool insists;     // it is tried again for as long as it may yet succeed
    int64_t lasts_us; // or, unless 0, for so long from its posting; after which it is not even begun
    int64_t posted_at_us;
    bool failed;
    Error error;
    const StoreQueue *queue;
} StoreJob;

void store_job_post(const StoreQueue *queue, StoreJob *job);
