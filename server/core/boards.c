// Pages of boards, and replays, read for clients off the tick thread.
#include "server/core/state.h"
#include "server/store/browse.h"
#include "shared/games/modes.h"
#include "shared/replay/replay.h"

enum { MAX_BACKLOG_FOR_A_REPLAY = 1 << 20, REPLAY_WEIGHT = CLIENT_MAX_QUERIES / 2 };

// The first member of a job that answers a client.
typedef struct {
    StoreJob job;
    const Clients *clients;
    uint64_t client;
    Refused refusal;
    int32_t weight;
} ClientQuery;

typedef struct {
    ClientQuery asked;
    PublicKey asker;
    BoardKey key;
    BoardMessage page;
    bool of_another_level; // the one that had this id on the page's day
} BoardJob;

typedef struct {
    ClientQuery asked;
    uint64_t run;
    bool sees_all, is_known;
    Bytes file;
} ReplayJob;

// Takes the job over.
static void begin_query(Server *server, Client *client, ClientQuery *asked) {
    if (client->queries + asked->weight > CLIENT_MAX_QUERIES) {
        client_refuse(client, asked->refusal,
                      "The server is still answering your earlier requests. Try again.");
        free(asked);
        return;
    }
    client->queries += asked->weight;
    asked->clients = &server->clients;
    asked->client = client->id;
    store_job_post(&server->reader, &asked->job);
}

// The client, if it is still there and the job went well.
static Client *end_query(const ClientQuery *asked) {
    Client *client = client_with_id(asked->clients, asked->client);
    if (asked->job.failed) log_line("cannot read the database: %s", asked->job.error.text);
    if (client == NULL) return NULL;
    client->queries -= asked->weight;
    if (asked->job.failed)
        client_refuse(client, asked->refusal,
                      "The server cannot read its database just now. Try again soon.");
    return asked->job.failed ? NULL : client;
}

static bool read_board(void *job, Store *store, Error *error) {
    BoardJob *board = job;
    return (!board->of_another_level ||
            store_level_of_day(store, &board->key, board->page.query.day, error)) &&
           store_board(store, &board->key, &board->asker, &board->page, error);
}

static void send_board(void *job) {
    const Client *client = end_query(job);
    if (client != NULL) client_send(client, MESSAGE_BOARD, &((BoardJob *)job)->page);
    free(job);
}

static bool find_board(const Level *level, int32_t day, const BoardQuery *query, BoardKey *key) {
    for (int32_t turn = 0; turn < MODE_COUNT; turn++) {
        Mode mode = (Mode)(((int32_t)level->mode + turn) % MODE_COUNT);
        int32_t board = query->name[0] == '\0' ? 0 : mode_board_named(mode, query->name);
        if (!mode_plays_on(MODES[mode], level->mode) || (query->mode >= 0 && query->mode != (int32_t)mode) ||
            board < 0)
            continue;
        *key = (BoardKey){.mode = mode,
                          .rules_version = MODES[mode]->rules_version,
                          .level_hash = level->hash,
                          .board = board,
                          .party = MODES[mode]->by_party ? query->party : 0,
                          .day = MODES[mode]->boards[board].daily ? day : 0};
        return true;
    }
    return false;
}

void boards_query(Server *server, Client *client, const BoardQuery *query) {
    const Course *course = catalog_course(&server->catalog, query->level);
    int32_t day = query->day != 0 ? query->day : server->catalog.day;
    BoardKey key;
    Error error;
    if (query->mode >= 0 && MODES[query->mode] == NULL && !client_can_play(client, query->mode, &error)) {
        client_refuse(client, REFUSED_BOARD, "%s", error.text);
    } else if (course == NULL) {
        client_refuse(client, REFUSED_BOARD, "This server has no level '%s'.", query->level);
    } else if (!find_board(course->level, day, query, &key)) {
        const ModeInfo *mode = MODES[course->level->mode];
        client_refuse(client, REFUSED_BOARD,
                      "'%s' has no such board. It is a %s level, with the boards %s and %s.", query->level,
                      mode->name, mode->boards[0].name, mode->boards[1].name);
    } else if (query->day != 0 && key.day == 0 && course->day == 0) {
        client_refuse(client, REFUSED_BOARD, "That board of '%s' has no days.", query->level);
    } else {
        BoardJob *board = memory_alloc(1, sizeof *board);
        *board = (BoardJob){
            {{.call = read_board, .job.finish = send_board}, .refusal = REFUSED_BOARD, .weight = 1},
            client->key,
            key,
            {.query = *query},
            course->day != 0 && course->day != day};
        board->page.query.day = key.day != 0 || course->day != 0 ? day : 0;
        TEXT_COPY(board->key.level_id, query->level);
        board->page.query.mode = (int32_t)key.mode;
        TEXT_COPY(board->page.query.name, MODES[key.mode]->boards[key.board].name);
        begin_query(server, client, &board->asked);
    }
}

static bool read_replay(void *job, Store *store, Error *error) {
    ReplayJob *replay = job;
    Bytes run, pack;
    Sight sight = SIGHT_OPEN; // a replay holds its whole level
    if (!replay->sees_all && !store_run_sight(store, replay->run, &sight, error)) return false;
    if (sight == SIGHT_NONE) return true;
    if (!store_replay(store, replay->run, &run, &pack, error)) return false;
    replay->is_known = pack.size > 0;
    if (run.size > 0) replay->file = replay_join(run, pack);
    free(run.data);
    free(pack.data);
    return true;
}

static void send_replay(void *job) {
    ReplayJob *replay = job;
    const Client *client = end_query(job);
    if (client != NULL && client->peer != NULL) {
        if (replay->is_known && replay->file.size == 0)
            client_refuse(
                client, REFUSED_REPLAY,
                "That run counts, but its replay was not kept: it was not among its player's best.");
        else if (replay->file.size == 0)
            client_refuse(client, REFUSED_REPLAY,
                          "This server has no such run; its host may have removed it.");
        else if (net_peer_stats(client->peer).backlog > MAX_BACKLOG_FOR_A_REPLAY)
            client_refuse(client, REFUSED_REPLAY, "An earlier download is still on its way. Try again.");
        else
            client_send(client, MESSAGE_REPLAY, &(ReplayMessage){replay->run, blob_of(replay->file)});
    }
    free(replay->file.data);
    free(replay);
}

void boards_fetch_replay(Server *server, Client *client, uint64_t run) {
    ReplayJob *replay = memory_alloc(1, sizeof *replay);
    *replay = (ReplayJob){{{.call = read_replay, .job.finish = send_replay},
                           .refusal = REFUSED_REPLAY,
                           .weight = REPLAY_WEIGHT},
                          .run = run,
                          .sees_all = client_power(server, client) >= POWER_MODERATOR};
    begin_query(server, client, &replay->asked);
}
