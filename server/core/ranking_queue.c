// The runs that wait for the database go to it in batches, one at a time: the longer it takes, the more go
// together.
#include "server/core/log.h"
#include "server/core/ranking_state.h"

enum { BATCH_MAX_RUNS = 64, SPOOL_AFTER_US = SECOND_US / 4, SLOW_SAVE_US = 3 * SECOND_US };

typedef struct {
    StoreJob job;
    Rankings *rankings;
    int32_t count;
    struct {
        Ranking *ranking;
        const RunNews *news;
    } items[BATCH_MAX_RUNS];
    RunNews *news;
} Batch;

// One that was played here under earlier rules cannot be simulated any more, and needs no proof.
static void verify(Ranking *ranking) {
    if (ranking->verified) return;
    ranking->verified = true;
    ranking->refuted =
        replay_is_current(ranking->replay) &&
        !replay_verify(ranking->replay, ranking->course->level, ranking->rankings->scratch, &ranking->flaw);
    ranking->run.replay = replay_encode_run(ranking->replay);
}

// A player's first visit may have been lost with the server that it waited in.
static bool recover_players(const Batch *batch, Store *store, Error *error) {
    PlayerUpdate *updates = NULL;
    int32_t count = 0;
    for (int32_t item = 0; item < batch->count; item++) {
        const Ranking *ranking = batch->items[item].ranking;
        for (int32_t i = 0; ranking->recovered && i < ranking->run.player_count; i++) {
            updates = memory_grow(updates, count, sizeof *updates);
            PlayerUpdate *update = &updates[count++];
            *update = (PlayerUpdate){
                .key = ranking->run.players[i].key, .visits = true, .visited_at = ranking->run.finished_at};
            update->claims = name_parse(ranking->names[i], &update->name, &(Error){0});
            TEXT_COPY(update->name.shown, ranking->names[i]);
        }
    }
    bool done = count == 0 || store_update_players(store, updates, count, error);
    free(updates);
    return done;
}

static bool save(void *job, Store *store, Error *error) {
    Batch *batch = job;
    StoredRun runs[BATCH_MAX_RUNS];
    int32_t count = 0;
    for (int32_t i = 0; i < batch->count; i++) {
        Ranking *ranking = batch->items[i].ranking;
        verify(ranking);
        if (ranking->refuted) continue;
        batch->items[i].news = &batch->news[count];
        runs[count++] = ranking->run;
    }
    return count == 0 ||
           (recover_players(batch, store, error) && store_add_runs(store, runs, count, batch->news, error));
}

static void conclude(Ranking *ranking, const RunNews *news) {
    Rankings *rankings = ranking->rankings;
    if (ranking->refuted) {
        log_line("a run on %s is not ranked, which is a fault in the game: %s", ranking->course->id,
                 ranking->flaw.text);
        ranking_tell_all(ranking, VERDICT_UNRANKED,
                         "The run came out differently when it was simulated again.");
    } else if (news != NULL) {
        ranking_announce(ranking, news);
    } else {
        ranking_tell_all(ranking, VERDICT_UNRANKED,
                         "The server's database would not take this run. Its log says why.");
    }
    waiting_end(ranking, news != NULL || ranking->refuted);
    *(ranking->previous != NULL ? &ranking->previous->next : &rankings->first) = ranking->next;
    *(ranking->next != NULL ? &ranking->next->previous : &rankings->last) = ranking->previous;
    rankings->count--;
    ranking_free(ranking);
}

static void finish_batch(void *job);

static void post_batch(Rankings *rankings) {
    if (rankings->saving || rankings->last == NULL) return;
    Batch *batch = memory_alloc(1, sizeof *batch);
    *batch = (Batch){{.call = save, .job.finish = finish_batch, .insists = true}, .rankings = rankings};
    int32_t most = rankings->last->alone ? 1 : BATCH_MAX_RUNS;
    for (Ranking *ranking = rankings->last; ranking != NULL && batch->count < most;
         ranking = ranking->previous)
        batch->items[batch->count++].ranking = ranking;
    batch->news = memory_alloc((size_t)batch->count, sizeof *batch->news);
    rankings->saving = true;
    store_job_post(rankings->writer, &batch->job);
}

static void finish_batch(void *job) {
    Batch *batch = job;
    Rankings *rankings = batch->rankings;
    bool failed = batch->job.failed, gives_up = failed && rankings->writer->closing;
    for (int32_t i = 0; i < batch->count && !gives_up; i++) {
        if (failed && batch->count > 1)
            batch->items[i].ranking->alone = true; // to find the one at fault
        else
            conclude(batch->items[i].ranking, failed ? NULL : batch->items[i].news);
    }
    while (gives_up && rankings->last != NULL) conclude(rankings->last, NULL);
    free(batch->news);
    free(batch);
    rankings->saving = false;
    post_batch(rankings);
}

void rankings_add(Ranking *ranking) {
    Rankings *rankings = ranking->rankings;
    ranking->next = rankings->first;
    *(ranking->next != NULL ? &ranking->next->previous : &rankings->last) = ranking;
    rankings->first = ranking;
    rankings->count++;
    post_batch(rankings);
}

int64_t rankings_settled_at(const Rankings *rankings, int64_t now) {
    return rankings->last != NULL ? rankings->last->run.finished_at : now;
}

void rankings_mind_delays(Rankings *rankings, int64_t now_us) {
    bool stuck = rankings->first != NULL && worker_status(rankings->writer->worker).stuck;
    for (Ranking *ranking = rankings->first; ranking != NULL && !ranking->told_to_wait;
         ranking = ranking->next) {
        int64_t waited_us = now_us - ranking->submitted_at_us;
        if (ranking->spool == SPOOL_NONE && (stuck || waited_us >= SPOOL_AFTER_US)) waiting_keep(ranking);
        if (ranking->spool < SPOOL_WRITTEN || (!stuck && waited_us < SLOW_SAVE_US)) continue;
        ranking->told_to_wait = true;
        ranking_tell_all(ranking, VERDICT_WAITING,
                         ranking->spool == SPOOL_WRITTEN
                             ? "Not ranked yet: the server cannot write to its database just now. The run is "
                               "safe on its disk."
                             : "Not saved yet: the server cannot write to its database or its disk just now, "
                               "and keeps trying.");
    }
}
