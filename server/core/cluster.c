// The beats of a member: see cluster.h.
#include "server/core/state.h"

enum { BEAT_US = SECOND_US, HURRIED_BEAT_US = SECOND_US / 10, PARTING_US = 5 * SECOND_US };

typedef struct {
    StoreJob job;
    Server *server;
    int64_t now;
    Beat beat;
    Account **released, **wishing; // each is open until the beat ends
    bool law_changed;
    Law law;
} BeatJob;

static bool write_beat(void *job, Store *store, Error *error) {
    BeatJob *beat = job;
    int64_t last_notice = beat->beat.last_notice;
    if (!store_beat(store, &beat->beat, error)) return false;
    for (int32_t i = 0; i < beat->beat.notice_count; i++)
        beat->law_changed |= beat->beat.notices[i].kind <= NOTICE_LAW;
    if (!beat->law_changed || law_load(store, beat->now, 0, &beat->law, error)) return true;
    beat->beat.last_notice = last_notice;
    return false;
}

static void heed(Server *server, const Notice *notice) {
    bool all = notice->kind == NOTICE_ALL;
    for (const Course *guest = server->catalog.guests; guest != NULL; guest = guest->next)
        if (all ||
            (notice->kind == NOTICE_LEVEL && (notice->mark == 0 || notice->mark == code_mark(guest->id))))
            guests_refresh(server, guest->id);
    if (!all && notice->kind != NOTICE_PLAYER) return;
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER && !client->invited &&
            (all || notice->mark == key_mark(&client->key) || notice->mark == key_mark(&client->device)))
            recheck_player(server, client);
}

static void take_answer(Server *server, BeatJob *job) {
    const Beat *beat = &job->beat;
    server->cluster.last_notice = beat->last_notice;
    server->cluster.ended++;
    for (int32_t i = 0; i < beat->wish_count; i++) {
        if (!beat->wishes[i].granted) continue;
        account_take_lease(job->wishing[i], &beat->wishes[i].gear);
        server->cluster.hurry |= job->wishing[i]->users == 2; // its player has gone already
    }
    for (int32_t i = 0; i < beat->wanted_count; i++) {
        Account *account = account_of_key(&server->accounts, &beat->wanted[i]);
        if (account == NULL) continue;
        account->asked_for = true;
        server->cluster.hurry |= account_may_release(account);
    }
    if (job->law_changed) server_take_law(server, &job->law);
    for (int32_t i = 0; i < beat->notice_count; i++)
        if (i == 0 || beat->notices[i].mark != beat->notices[i - 1].mark ||
            beat->notices[i].kind != beat->notices[i - 1].kind)
            heed(server, &beat->notices[i]);
    directory_learn(server, beat->others, beat->other_count);
}

static void finish_beat(void *argument) {
    BeatJob *job = argument;
    job->server->cluster.beating = job->server->cluster.carries_gear = false;
    if (!job->job.failed) take_answer(job->server, job);
    for (int32_t i = 0; i < job->beat.release_count; i++) account_close(job->released[i]);
    for (int32_t i = 0; i < job->beat.wish_count; i++) account_close(job->wishing[i]);
    beat_clear(&job->beat);
    law_clear(&job->law);
    free(job->beat.advert.data);
    free(job->beat.releases);
    free(job->beat.wishes);
    free(job->released);
    free(job->wishing);
    free(job);
}

static void gather_leases(Server *server, BeatJob *job) {
    Beat *beat = &job->beat;
    for (Account *account = server->accounts.first; account != NULL; account = account->next) {
        if (account_may_release(account)) {
            job->released = memory_grow(job->released, beat->release_count, sizeof(Account *));
            beat->releases = memory_grow(beat->releases, beat->release_count, sizeof(PlayerUpdate));
            job->released[beat->release_count] = account; // with the lease's share
            beat->releases[beat->release_count++] = account_release_lease(account);
            server->cluster.carries_gear |= beat->releases[beat->release_count - 1].has_gear;
        } else if (account->wanted && !account->held && !server->stopping) {
            job->wishing = memory_grow(job->wishing, beat->wish_count, sizeof(Account *));
            beat->wishes = memory_grow(beat->wishes, beat->wish_count, sizeof(LeaseWish));
            job->wishing[beat->wish_count] = account;
            account->users++;
            beat->wishes[beat->wish_count++] = (LeaseWish){.key = account->key};
        }
        account->asked_for = false;
    }
}

int64_t cluster_next_beat_us(const Server *server) {
    const Cluster *cluster = &server->cluster;
    return !cluster->shared || cluster->beating
               ? INT64_MAX
               : cluster->began_at_us + (cluster->hurry ? HURRIED_BEAT_US : BEAT_US);
}

// A member always has a beat to write. That is no reason to wait for the database, nor are runs on disk.
static void part_without_database(Server *server) {
    if (server->writer.closing || server->clock.now_us - server->cluster.stayed_until_us < PARTING_US ||
        !worker_status(server->writer.worker).stuck || server->cluster.carries_gear ||
        !accounts_are_saved(&server->accounts) || !rankings_are_on_disk(&server->rankings))
        return;
    log_line("stopping without the database; %d runs wait on disk for the next start",
             server->rankings.count);
    server->writer.closing = server->reader.closing = true;
}

void cluster_update(Server *server) {
    Cluster *cluster = &server->cluster;
    if (!cluster->shared) return;
    greeting_expire(server);
    bool leaving = server->stopping && server->clients.first == NULL;
    if (!server->stopping) cluster->stayed_until_us = server->clock.now_us;
    if (leaving) part_without_database(server);
    cluster->hurry |= leaving;
    if (server->clock.now_us < cluster_next_beat_us(server) || (leaving && server->accounts.first == NULL))
        return;
    BeatJob *job = memory_alloc(1, sizeof *job);
    int64_t now = server->clock.unix_seconds();
    *job = (BeatJob){{.call = write_beat, .job.finish = finish_beat, .insists = true},
                     server,
                     now,
                     .beat = {.member = cluster->member,
                              .settled_at = rankings_settled_at(&server->rankings, now),
                              .last_notice = cluster->last_notice}};
    cluster->hurry = false;
    cluster->beating = true;
    cluster->began_at_us = server->clock.now_us;
    cluster->begun++;
    job->beat.advert = directory_describe(server);
    gather_leases(server, job);
    store_job_post(&server->writer, &job->job);
}
