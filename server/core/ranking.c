// Making a ranking of a finished run, and telling its players how it went.
#include <sodium.h>

#include "server/core/log.h"
#include "server/core/ranking_state.h"
#include "shared/base/text.h"

enum { MAX_WAITING_RUNS = 20000 };

static void tell(const Ranking *ranking, Recipient *recipient, Verdict verdict, const char *note) {
    recipient->result.verdict = (int32_t)verdict;
    TEXT_COPY(recipient->result.note, note);
    Client *client = client_with_id(ranking->rankings->clients, recipient->client);
    if (client == NULL || recipient->quiet) return;
    client->result = recipient->result;
    client->has_result = true;
    client_send(client, MESSAGE_RESULT, &client->result);
}

void ranking_tell_all(Ranking *ranking, Verdict verdict, const char *note) {
    for (int32_t i = 0; i < ranking->count; i++) tell(ranking, &ranking->recipients[i], verdict, note);
}

Ranking *ranking_create(Rankings *rankings, Course *course, Replay *replay, const StoredRun *run) {
    Ranking *ranking = memory_alloc(1, sizeof *ranking);
    *ranking = (Ranking){.rankings = rankings,
                         .course = course_share(course),
                         .replay = replay,
                         .run = *run,
                         .suspicion = {.replay = replay, .ghosts_of = course->built_in ? course->id : NULL},
                         .file = (uint64_t)run->finished_at << 32 | (uint32_t)(rankings->made++)};
    StoredRun *own = &ranking->run;
    own->mode = replay->head.mode;
    own->rules_version = replay->head.rules_version;
    own->level_hash = replay->head.level_hash;
    own->ticks = replay->head.ticks;
    own->loot = replay->head.loot;
    own->level_id = course->id;
    own->level_title = course->level->look.title;
    own->level_pack = course->pack;
    own->context = &ranking->suspicion;
    return ranking;
}

void ranking_free(Ranking *ranking) {
    course_release(ranking->course);
    suspicion_clear(&ranking->suspicion);
    replay_free(ranking->replay);
    free(ranking->recipients);
    free(ranking->run.replay.data);
    free(ranking);
}

static void announce_hold(Ranking *ranking, const RunNews *news) {
    const StoredRun *run = &ranking->run;
    char note[NOTE_SIZE];
    snprintf(note, sizeof note, "%s It is saved, and counts once a moderator has looked at it.", news->held);
    for (int32_t i = 0; i < ranking->count; i++) ranking->recipients[i].result.run = run->id;
    ranking_tell_all(ranking, VERDICT_HELD, note);
    if (ranking->repeated) return;
    log_line("held the run %s on %s for review: %s", id_to_text(run->id).text, run->level_id, news->held);
    clients_tell_moderators(ranking->rankings->clients, "A run on %s is held for review. See /held.",
                            run->level_title);
}

void ranking_announce(Ranking *ranking, const RunNews *news) {
    const StoredRun *run = &ranking->run;
    if (news->held[0] != '\0') {
        announce_hold(ranking, news);
        return;
    }
    ranking->rankings->ranked += !ranking->repeated;
    if (!ranking->repeated)
        log_line("saved the run %s: %s on %s, %d ticks, %d %s", id_to_text(run->id).text,
                 MODES[run->mode]->name, run->level_id, run->ticks, run->loot, MODES[run->mode]->loot);
    for (int32_t i = 0; i < ranking->count; i++) {
        Recipient *recipient = &ranking->recipients[i];
        const Standing *standings = news->players[recipient->player].boards;
        recipient->result.run = run->id;
        recipient->result.cup = news->players[recipient->player].cup;
        recipient->result.offers_recovery = news->players[recipient->player].first_kept;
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
    TEXT_COPY(ranking->names[recipient.player], client->name.shown);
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
    if (room->context->rankings->count >= MAX_WAITING_RUNS)
        return "The server has been unable to save for too long, and cannot keep this run.";
    return NULL;
}

uint64_t ranking_submit(const Room *room, const FinishedRun *finish) {
    const RoomContext *context = room->context;
    uint64_t id;
    randombytes_buf(&id, sizeof id);
    id = finish->run != 0 ? finish->run : id >> 1 | 1;
    Ranking *ranking = ranking_create(context->rankings, room->course, finish->replay,
                                      &(StoredRun){.id = id,
                                                   .party = MODES[room->mode]->by_party ? finish->party : 0,
                                                   .day = room->day,
                                                   .finished_at = context->clock->unix_seconds()});
    ranking->repeated = finish->run != 0;
    ranking->submitted_at_us = context->clock->now_us;
    ranking->recipients = memory_alloc((size_t)finish->count + 1, sizeof(Recipient));
    const char *flaw = find_flaw(room, finish, &ranking->run);
    for (int32_t i = 0; i < finish->count; i++) add_entrant(ranking, &finish->entrants[i], flaw);
    if (ranking->suspicion.seats != 0 && context->settings->hold_runs) ranking->run.suspect = suspicion_judge;
    if (ranking->count > 0)
        rankings_add(ranking);
    else
        ranking_free(ranking);
    return id;
}
