#include "server/ranking.h"

#include <sodium.h>

#include "shared/base/text.h"

enum { MAX_WAITING_WRITES = 20000, SLOW_SAVE_US = 3 * SECOND_US };

typedef struct {
    uint64_t client;
    int32_t player; // in the stored run; two connections with one key are one player
    bool quiet;
    ResultMessage result;
} Recipient;

struct Ranking {
    Job job;
    Course *course;
    Replay *replay;
    StoredRun run;
    bool repeated, verified, refuted, told_to_wait;
    Standing standings[WORLD_MAX_PLAYERS][MODE_MAX_BOARDS];
    int64_t submitted_at_us;
    int32_t count;
    Recipient recipients[WORLD_MAX_PLAYERS];
    Ranking *next, *previous;
};

static void tell(Server *server, Recipient *recipient, Verdict verdict, const char *note) {
    recipient->result.verdict = (int32_t)verdict;
    TEXT_COPY(recipient->result.note, note);
    Client *client = client_with_id(server, recipient->client);
    if (client == NULL || recipient->quiet) return;
    client->result = recipient->result;
    client->has_result = true;
    client_send(server, client, MESSAGE_RESULT, &client->result);
}

static void tell_all(Server *server, Ranking *ranking, Verdict verdict, const char *note) {
    for (int32_t i = 0; i < ranking->count; i++) tell(server, &ranking->recipients[i], verdict, note);
}

static void ranking_free(Ranking *ranking) {
    course_release(ranking->course);
    replay_free(ranking->replay);
    free(ranking->run.replay.data);
    free(ranking);
}

static bool verify_and_save(Job *job, const Workbench *bench) {
    Ranking *ranking = (Ranking *)job;
    if (!ranking->verified) {
        ranking->refuted =
            !replay_verify(ranking->replay, ranking->course->level, bench->scratch, &job->error);
        if (ranking->refuted) return true;
        ranking->verified = true;
        ranking->run.replay = replay_encode_run(ranking->replay);
    }
    return store_add_run(bench->store, &ranking->run, ranking->standings, &job->error);
}

static void announce(Server *server, Ranking *ranking) {
    const StoredRun *run = &ranking->run;
    server->metrics.runs_ranked += !ranking->repeated;
    if (!ranking->repeated)
        log_line("saved the run %s: %s on %s, %d ticks, %d %s", id_to_text(run->id).text,
                 MODES[run->mode].name, run->level_id, run->ticks, run->loot, MODES[run->mode].loot);
    for (Recipient *recipient = ranking->recipients; recipient < ranking->recipients + ranking->count;
         recipient++) {
        const Standing *standings = ranking->standings[recipient->player];
        recipient->result.run = run->id;
        recipient->result.board_count = mode_board_count(run->mode);
        for (int32_t board = 0; board < MODE_MAX_BOARDS; board++)
            recipient->result.boards[board] = standings[board];
        Account *account = account_of_key(server, &run->players[recipient->player].key);
        if (account != NULL && account->loaded)
            account_add_best(account, ranking->course,
                             &(StoredBest){run->mode, run->rules_version, run->level_hash, run->ticks,
                                           recipient->result.loot, run->id, ""},
                             standings[0].improved != 0);
        tell(server, recipient, VERDICT_RANKED, "");
    }
}

static void finish_ranking(Job *job, Server *server) {
    Ranking *ranking = (Ranking *)job;
    if (ranking->refuted) {
        log_line("a run on %s is not ranked, which is a fault in the game: %s", ranking->course->id,
                 job->error.text);
        tell_all(server, ranking, VERDICT_UNRANKED,
                 "The run came out differently when it was simulated again.");
    } else if (job->failed) {
        tell_all(server, ranking, VERDICT_UNRANKED,
                 "The server's database would not take this run. Its log says why.");
    } else {
        announce(server, ranking);
    }
    *(ranking->previous != NULL ? &ranking->previous->next : &server->rankings) = ranking->next;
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

static void add_entrant(Server *server, Ranking *ranking, const Entrant *entrant, const char *flaw) {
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
        tell(server, &recipient, VERDICT_UNRANKED, flaw);
        return;
    }
    recipient.player = add_player(run, entrant);
    ranking->recipients[ranking->count++] = recipient;
}

static const char *find_flaw(Server *server, const Room *room, const Finish *finish, const StoredRun *run) {
    const ModeInfo *mode = &MODES[room->mode];
    if (room->practice) return "A level that is played from a file is practice.";
    if (finish->flaw != NULL) return finish->flaw;
    if (finish->had_bots && !server->config.rank_bots)
        return "This server does not rank games that bots took part in.";
    if (mode->endless && run->loot == 0) return "Finish a round to be ranked.";
    if (!mode->endless && finish->replay->head.outcome != OUTCOME_WON)
        return "Only a finished run is ranked.";
    if (worker_status(server->writer).waiting >= MAX_WAITING_WRITES)
        return "The server has been unable to save for too long, and cannot keep this run.";
    return NULL;
}

uint64_t ranking_submit(Server *server, const Room *room, const Finish *finish) {
    const ReplayHeader *head = &finish->replay->head;
    Course *course = room->course;
    Ranking *ranking = memory_alloc(1, sizeof *ranking);
    ranking->job = (Job){.work = verify_and_save, .finish = finish_ranking, .insists = true};
    ranking->course = course_share(course);
    ranking->replay = finish->replay;
    ranking->repeated = finish->run != 0;
    ranking->submitted_at_us = server->now_us;
    ranking->run = (StoredRun){.mode = head->mode,
                               .rules_version = head->rules_version,
                               .level_id = course->id,
                               .level_title = course->level->look.title,
                               .level_hash = head->level_hash,
                               .level_pack = course->pack,
                               .ticks = head->ticks,
                               .loot = head->loot,
                               .party = MODES[head->mode].by_party ? finish->party : 0,
                               .day = room->day,
                               .finished_at = os_unix_seconds()};
    uint64_t id;
    randombytes_buf(&id, sizeof id);
    id = ranking->run.id = finish->run != 0 ? finish->run : id >> 1 | 1;
    const char *flaw = find_flaw(server, room, finish, &ranking->run);
    for (int32_t i = 0; i < finish->count; i++) add_entrant(server, ranking, &finish->entrants[i], flaw);
    if (ranking->count == 0) {
        ranking_free(ranking);
        return id;
    }
    ranking->next = server->rankings;
    if (ranking->next != NULL) ranking->next->previous = ranking;
    server->rankings = ranking;
    worker_post(server->writer, &ranking->job);
    return id;
}

void rankings_report_delays(Server *server) {
    bool stuck = server->rankings != NULL && worker_status(server->writer).stuck;
    for (Ranking *ranking = server->rankings; ranking != NULL; ranking = ranking->next) {
        if (ranking->told_to_wait || (!stuck && server->now_us - ranking->submitted_at_us < SLOW_SAVE_US))
            continue;
        ranking->told_to_wait = true;
        tell_all(server, ranking, VERDICT_WAITING,
                 "Not saved yet: the server cannot write to its database just now, and keeps trying.");
    }
}
