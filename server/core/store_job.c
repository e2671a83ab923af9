#include "server/core/store_job.h"

#include "server/core/log.h"

static bool work(void *argument) {
    StoreJob *job = argument;
    bool was_stuck = job->failed;
    if (job->lasts_us > 0 && os_now_us() - job->posted_at_us > job->lasts_us) {
        if (!was_stuck) error_set(&job->error, "the database is too slow");
        return job->failed = true;
    }
    job->failed = !job->call(job, job->queue->store, &job->error);
    if (!job->insists) return !job->failed || job->queue->closing || job->lasts_us == 0;
    if (job->failed && (job->queue->closing || store_failed_for_good(job->queue->store))) {
        log_line("gave up a write that does not succeed: %s", job->error.text);
        return true;
    }
    if (job->failed && !was_stuck)
        log_line("cannot save, so results wait and play goes on: %s", job->error.text);
    if (was_stuck && !job->failed) log_line("saving works again");
    return !job->failed;
}

void store_job_post(const StoreQueue *queue, StoreJob *job) {
    job->job.work = work;
    job->queue = queue;
    job->failed = false;
    job->posted_at_us = os_now_us();
    worker_post(queue->worker, &job->job);
}
