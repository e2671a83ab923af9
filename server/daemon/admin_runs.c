#include "server/daemon/admin_runs.h"

#include <semaphore.h>

#include "server/core/state.h"
#include "server/daemon/admin.h"

// `*replay` is NULL where it was not kept, or does not open.
static bool read_replay(Store *reader, uint64_t id, Replay **replay, bool *kept, Error *error) {
    Bytes run, pack;
    if (!store_replay(reader, id, &run, &pack, error)) return false;
    Bytes file = replay_join(run, pack);
    *kept = run.size > 0;
    *replay = *kept ? replay_decode(file.data, file.size, error) : NULL;
    free(file.data);
    free(run.data);
    free(pack.data);
    return true;
}

typedef struct {
    StoreJob job;
    Pruning pruning;
    sem_t done;
} PruneStep;

static bool prune_a_little(void *job, Store *store, Error *error) {
    return store_prune(store, &((PruneStep *)job)->pruning, error);
}

static void end_step(void *job) {
    sem_post(&((PruneStep *)job)->done);
}

// Runs are saved between the steps.
bool admin_prune(Daemon *daemon, FILE *out, Error *error) {
    PruneStep step = {.job = {.call = prune_a_little, .job.finish = end_step}};
    sem_init(&step.done, 0, 0);
    while (!step.pruning.done && !step.job.failed && admin_still_wanted(out)) {
        if (worker_status(daemon->writer).stuck) {
            step.job.failed = !error_set(
                &step.job.error, "the database cannot be written just now; the server's log says why");
            break;
        }
        store_job_post(&daemon->server->writer, &step.job);
        while (sem_wait(&step.done) != 0) continue;
    }
    sem_destroy(&step.done);
    *error = step.job.error;
    if (step.job.failed) return false;
    fprintf(out, "Pruned %lld replays, of %lld bytes.\n", (long long)step.pruning.replays,
            (long long)step.pruning.bytes);
    log_line("the host's order: Pruned %lld replays", (long long)step.pruning.replays);
    return true;
}

static bool verify_run(const RunCursor *cursor, Store *reader, PathScratch *scratch, bool *kept,
                       Error *error) {
    Replay *replay;
    if (!read_replay(reader, cursor->id, &replay, kept, error)) return false;
    bool good = !*kept || (replay != NULL && replay_verify(replay, replay->level, scratch, error) &&
                           ((replay->head.ticks == cursor->ticks && replay->head.loot == cursor->loot &&
                             replay->head.level_hash == cursor->level_hash) ||
                            error_set(error, "the board's figures are not the replay's")));
    replay_free(replay);
    return good;
}

bool admin_verify(Daemon *daemon, FILE *out, Error *error) {
    Store *reader = store_open_reader(daemon->server->writer.store, error);
    if (reader == NULL) return false;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t good = 0, bad = 0, older = 0, bare = 0;
    bool read = true;
    for (RunCursor cursor = {0};
         admin_still_wanted(out) && (read = store_next_run(reader, &cursor, error)) && cursor.id != 0;) {
        Error cause;
        bool kept;
        if (cursor.rules_version != MODES[cursor.mode]->rules_version) {
            older++;
        } else if (verify_run(&cursor, reader, scratch, &kept, &cause)) {
            ++*(kept ? &good : &bare);
        } else {
            bad++;
            fprintf(out, "%s on %s: %s\n", id_to_text(cursor.id).text, cursor.level_id, cause.text);
        }
    }
    free(scratch);
    store_close(reader);
    fprintf(out, "%d runs verified, %d failed, %d from other rules, %d without a replay\n", good, bad, older,
            bare);
    return read &&
           (bad == 0 || error_set(error, "%d runs do not verify; remove-run takes one off the boards", bad));
}
