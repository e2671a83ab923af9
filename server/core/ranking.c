#include "server/core/ranking.h"

#include <sodium.h>

#include "server/core/log.h"
#include "server/core/suspicion.h"
#include "shared/base/text.h"

enum { MAX_WAITING_WRITES = 20000, SLOW_SAVE_US = 3 * SECOND_US };

typedef struct {
    uint64_t client;
    int32_t player; // in the stored run; two connections with one key are one player
    bool quiet;
    ResultMessage result;
} Recipient;

struct Ranking {
    StoreJob job;
    Rankings *rankings;
    Course *course;
    Replay *replay;
    StoredRun run;
    bool repeated, verified, refuted, told_to_wait;
    Standing standings[WORLD_MAX_PLAYERS][MODE_MAX_BOARDS];
    Suspicion suspicion;
    RunNews news;
    int64_t submitted_at_us;
    int32_t count;
    Recipient recipients[WORLD_MAX_PLAYERS];
    Ranking *next, *previous;
};

static void tell(const Ranking *ranking, Recipient *recipient, Verdict verdict, const char *note) {
    recipient->result.verdict = (int32_t)verdict;
    TEXT_COPY(recipient->result.note, note);
    Client *client = client_with_id(ranking->rankings->clients, recipient->client);
    if (client == NULL || recipient->quiet) return;
    client->result = recipient->result;
    client->has_result = true;
    client_send(client, MESSAGE_RESULT, &client->result);
}

static void tell_all(Ranking *ranking, Verdict verdict, const char *note) {
    for (int32_t i = 0; i < ranking->count; i++) tell(ranking, &ranking->recipients[i], verdict, note);
}

static void ranking_free(Ranking *ranking) {
    course_release(ranking->course);
    suspicion_clear(&ranking->suspicion);
    replay_free(ranking->replay);
    free(ranking->run.replay.data);
    free(ranking);
}

static bool verify_and_save(void *job, Store *store, Error *error) {
    Ranking *ranking = job;
    if (!ranking->verified) {
        ranking->refuted =
            !replay_verify(ranking->replay, ranking->course->level, ranking->rankings->scratch, error);
        if (ranking->refuted) return true;
        ranking->verified = true;
        ranking->run.replay = replay_encode_run(ranking->replay);
    }
    return store_add_run(store, &ranking->run, ranking->standings, error) &&
           store_run_news(store, &ranking->run, &ranking->news, error);
}

static void announce_hold(Ranking *ranking) {
    const StoredRun *run = &ranking->run;
    char note[NOTE_SIZE];
    snprintf(note, sizeof note, "%s It is saved, and counts once a moderator has looked at it.",
             ranking->news.held);
    for (int32_t i = 0; i < ranking->count; i++) ranking->recipients[i].result.run = run->id;
    tell_all(ranking, VERDICT_HELD, note);
    if (ranking->repeated) return;
    log_line("held the run %s on %s for review: %s", id_to_text(run->id).text, run->level_id,
             ranking->news.held);
    clients_tell_moderators(ranking->rankings->clients, "A run on %s is held for review. See /held.",
                            run->level_title);
}

static void announce(Ranking *ranking) {
    const StoredRun *run = &ranking->run;
    ranking->rankings->ranked += !ranking->repeated;
    if (!ranking->repeated)
        log_line("saved the run %s: %s on %s, %d ticks, %d %s", id_to_text(run->id).text,
                 MODES[run->mode]->name, run->level_id, run->ticks, run->loot, MODES[run->mode]->loot);
    for (Recipient *recipient = ranking->recipients; recipient < ranking->recipients + ranking->count;
         recipient++) {
        const Standing *standings = ranking->standings[recipient->player];
        recipient->result.run = run->id;
        recipient->result.cup = ranking->news.players[recipient->player].cup;
        recipient->result.offers_recovery = ranking->news.players[recipient->player].first_kept;
        recipient->result.board_count = mode_board_count(run->mode);
        for (int32_t board = 0; board < MODE_MAX_BOARDS; board++)
            recipient->result.boards[board] = standings[board];
        Account *account = account_of_key(ranking->rankings->accounts, &run->players[recipient->player].key);
        if (account != NULL && account->loaded)
            account_add_best(account, ranking->course,
                             &(StoredBest){run->mode, run->rules_version, run->level_hash, run->ticks,
                                           recipient->result.loot, run->id, ""},
                             standings[0].improved != 0);
        tell(ranking, recipient, VERDICT_RANKED, "");
    }
}

static void finish_ranking(void *job) {
    Ranking *ranking = job;
    if (ranking->refuted) {
        log_line("a run on %s is not ranked, which is a fault in the game: %s", ranking->course->id,
                 ranking->job.error.text);
        tell_all(ranking, VERDICT_UNRANKED, "The run came out differently when it was simulated again.");
    } else if (ranking->job.failed) {
        tell_all(ranking, VERDICT_UNRANKED,
                 "The server's database would not take this run. Its log says why.");
    } else if (ranking->news.held[0] != '\0') {
        announce_hold(ranking);
    } else {
        announce(ranking);
    }
    *(ranking->previous != NULL ? &ranking->previous->next : &ranking->rankings->first) = ranking->next;
    if (ranking->next != NULL) ranking->next->previous = ranking->previous;
    ranking_free(ranking);
}

// Gives the entrant's place among the run's players.
static int32_t add_player(StoredRun *run, const Entrant *entrant) {
    const PublicKey *key = &entrant->member->client->key;
    int32_t player = 0;
    while (player < run->player_count && !key_equal(&run->players[player].key, key)) player++;
    if (player == run->player_count || entrant->result.loot > run->players[player].loot)
        run->players[player] = entrant->result;
    run->players[player].key = *key;
    run->player_count = int_max(run->player_count, player + 1);
    return player;
}

static void add_entrant(Ranking *ranking, const Entrant *entrant, const char *flaw) {
    const Client *client = entrant->member->client;
    StoredRun *run = &ranking->run;
    TEXT_COPY(ranking->replay->head.names[entrant->seat], client->name.shown);
    Recipient recipient = {.client = client->id,
                           .quiet = entrant->share == SHARE_INTERIM,
                           .result = {.game = client->game,
                                      .attempt = entrant->attempt,
                                      .mode = (int32_t)run->mode,
                                      .outcome = ranking->replay->head.outcome,
                                      .ticks = run->ticks,
                                      .loot = entrant->result.loot}};
    TEXT_COPY(recipient.result.level_id, run->level_id);
    if (flaw == NULL && entrant->share == SHARE_NONE)
        flaw = "A run is ranked for those who played at least half of it.";
    if (flaw != NULL) {
        tell(ranking, &recipient, VERDICT_UNRANKED, flaw);
        return;
    }
    if (!client->bot) ranking->suspicion.seats |= 1U << entrant->seat;
    recipient.player = add_player(run, entrant);
    ranking->recipients[ranking->count++] = recipient;
}

static const char *find_flaw(const Room *room, const FinishedRun *finish, const StoredRun *run) {
    const ModeInfo *mode = MODES[room->mode];
    if (room->practice) return "A level that is played from a file is practice.";
    if (finish->flaw != NULL) return finish->flaw;
    if (finish->had_bots) return "A game that bots took part in is not ranked.";
    if (mode->endless && run->loot == 0)
        return mode->floors != NULL ? "Finish a floor to be ranked." : "Finish a round to be ranked.";
    if (!mode->endless && finish->replay->head.outcome != OUTCOME_WON)
        return "Only a finished run is ranked.";
    if (worker_status(room->context->rankings->writer->worker).waiting >= MAX_WAITING_WRITES)
        return "The server has been unable to save for too long, and cannot keep this run.";
    return NULL;
}

uint64_t ranking_submit(const Room *room, const FinishedRun *finish) {
    const ReplayHeader *head = &finish->replay->head;
    Course *course = room->course;
    Ranking *ranking = memory_alloc(1, sizeof *ranking);
    ranking->rankings = room->context->rankings;
    ranking->job = (StoreJob){.call = verify_and_save, .job.finish = finish_ranking, .insists = true};
    ranking->course = course_share(course);
    ranking->replay = finish->replay;
    ranking->repeated = finish->run != 0;
    ranking->submitted_at_us = room->context->clock->now_us;
    ranking->run = (StoredRun){.mode = head->mode,
                               .rules_version = head->rules_version,
                               .level_id = course->id,
                               .level_title = course->level->look.title,
                               .level_hash = head->level_hash,
                               .level_pack = course->pack,
                               .ticks = head->ticks,
                               .loot = head->loot,
                               .party = MODES[head->mode]->by_party ? finish->party : 0,
                               .day = room->day,
                               .finished_at = room->context->clock->unix_seconds()};
    uint64_t id;
    randombytes_buf(&id, sizeof id);
    id = ranking->run.id = finish->run != 0 ? finish->run : id >> 1 | 1;
    const char *flaw = find_flaw(room, finish, &ranking->run);
    for (int32_t i = 0; i < finish->count; i++) add_entrant(ranking, &finish->entrants[i], flaw);
    if (ranking->count == 0) {
        ranking_free(ranking);
        return id;
    }
    ranking->suspicion.replay = ranking->replay;
    ranking->suspicion.ghosts_of = course->built_in ? course->id : NULL;
    ranking->run.context = &ranking->suspicion;
    if (ranking->suspicion.seats != 0 && room->context->settings->hold_runs)
        ranking->run.suspect = suspicion_judge;
    ranking->next = ranking->rankings->first;
    if (ranking->next != NULL) ranking->next->previous = ranking;
    ranking->rankings->first = ranking;
    store_job_post(ranking->rankings->writer, &ranking->job);
    return id;
}

void rankings_report_delays(Rankings *rankings, int64_t now_us) {
    bool stuck = rankings->first != NULL && worker_status(rankings->writer->worker).stuck;
    for (Ranking *ranking = rankings->first; ranking != NULL; ranking = ranking->next) {
        if (ranking->told_to_wait || (!stuck && now_us - ranking->submitted_at_us < SLOW_SAVE_US)) continue;
        ranking->told_to_wait = true;
        tell_all(ranking, VERDICT_WAITING,
                 "Not saved yet: the server cannot write to its database just now, and keeps trying.");
    }
}
