// Pages of boards, and replays, read for clients off the tick thread.
#include "server/state.h"
#include "shared/replay/replay.h"

enum { MAX_QUERIES = 16, MAX_BACKLOG_FOR_A_REPLAY = 1 << 20, REPLAY_WEIGHT = MAX_QUERIES / 2 };

typedef struct {
    Job job;
    uint64_t client;
    PublicKey asker;
    BoardKey key;
    BoardMessage page;
} BoardJob;

typedef struct {
    Job job;
    uint64_t client, run;
    bool is_known;
    Bytes file;
} ReplayJob;

static bool begin_query(Server *server, Client *client, Refused what, int32_t weight) {
    if (client->queries + weight > MAX_QUERIES) {
        client_refuse(server, client, what,
                      "The server is still answering your earlier requests. Try again.");
        return false;
    }
    client->queries += weight;
    return true;
}

// The client, if it is still there and the job went well.
static Client *end_query(Server *server, const Job *job, uint64_t id, Refused what, int32_t weight) {
    Client *client = client_with_id(server, id);
    if (job->failed) log_line("cannot read the database: %s", job->error.text);
    if (client == NULL) return NULL;
    client->queries -= weight;
    if (job->failed)
        client_refuse(server, client, what, "The server cannot read its database just now. Try again soon.");
    return job->failed ? NULL : client;
}

static bool read_board(Job *job, const Workbench *bench) {
    BoardJob *board = (BoardJob *)job;
    return store_board(bench->store, &board->key, &board->asker, &board->page, &job->error);
}

static void send_board(Job *job, Server *server) {
    const Client *client = end_query(server, job, ((BoardJob *)job)->client, REFUSED_BOARD, 1);
    if (client != NULL) client_send(server, client, MESSAGE_BOARD, &((BoardJob *)job)->page);
    free(job);
}

static bool find_board(const Level *level, const BoardQuery *query, BoardKey *key) {
    for (int32_t turn = 0; turn < MODE_COUNT; turn++) {
        Mode mode = (Mode)(((int32_t)level->mode + turn) % MODE_COUNT);
        int32_t board = query->name[0] == '\0' ? 0 : mode_board_named(mode, query->name);
        if (MODES[mode].level_mode != level->mode || (query->mode >= 0 && query->mode != (int32_t)mode) ||
            board < 0)
            continue;
        *key = (BoardKey){
            .mode = mode,
            .rules_version = MODES[mode].rules_version,
            .level_hash = level->hash,
            .board = board,
            .party = MODES[mode].by_party ? query->party : 0,
            .day = MODES[mode].boards[board].daily ? (int32_t)(os_unix_seconds() / SECONDS_PER_DAY) : 0};
        return true;
    }
    return false;
}

void boards_query(Server *server, Client *client, const BoardQuery *query) {
    int32_t index = catalog_find(&server->catalog, query->level);
    BoardKey key;
    if (index < 0) {
        client_refuse(server, client, REFUSED_BOARD, "This server has no level '%s'.", query->level);
    } else if (!find_board(server->catalog.courses[index]->level, query, &key)) {
        const ModeInfo *mode = &MODES[server->catalog.courses[index]->level->mode];
        client_refuse(server, client, REFUSED_BOARD,
                      "'%s' has no such board. It is a %s level, with the boards %s and %s.", query->level,
                      mode->name, mode->boards[0].name, mode->boards[1].name);
    } else if (begin_query(server, client, REFUSED_BOARD, 1)) {
        BoardJob *board = memory_alloc(1, sizeof *board);
        *board = (BoardJob){
            {.work = read_board, .finish = send_board}, client->id, client->key, key, {.query = *query}};
        TEXT_COPY(board->key.level_id, query->level);
        board->page.query.mode = (int32_t)key.mode;
        TEXT_COPY(board->page.query.name, MODES[key.mode].boards[key.board].name);
        worker_post(server->reader, &board->job);
    }
}

static bool read_replay(Job *job, const Workbench *bench) {
    ReplayJob *replay = (ReplayJob *)job;
    Bytes run, pack;
    if (!store_replay(bench->store, replay->run, &run, &pack, &job->error)) return false;
    replay->is_known = pack.size > 0;
    if (run.size > 0) replay->file = replay_join(run, pack);
    free(run.data);
    free(pack.data);
    return true;
}

static void send_replay(Job *job, Server *server) {
    ReplayJob *replay = (ReplayJob *)job;
    const Client *client = end_query(server, job, replay->client, REFUSED_REPLAY, REPLAY_WEIGHT);
    if (client != NULL && client->peer != NULL) {
        if (replay->is_known && replay->file.size == 0)
            client_refuse(
                server, client, REFUSED_REPLAY,
                "That run counts, but its replay was not kept: it was not among its player's best.");
        else if (replay->file.size == 0)
            client_refuse(server, client, REFUSED_REPLAY,
                          "This server has no such run; its host may have removed it.");
        else if (net_peer_stats(client->peer).backlog > MAX_BACKLOG_FOR_A_REPLAY)
            client_refuse(server, client, REFUSED_REPLAY,
                          "An earlier download is still on its way. Try again.");
        else
            client_send(server, client, MESSAGE_REPLAY, &(ReplayMessage){replay->run, blob_of(replay->file)});
    }
    free(replay->file.data);
    free(replay);
}

void boards_fetch_replay(Server *server, Client *client, uint64_t run) {
    if (!begin_query(server, client, REFUSED_REPLAY, REPLAY_WEIGHT)) return;
    ReplayJob *replay = memory_alloc(1, sizeof *replay);
    *replay =
        (ReplayJob){.job = {.work = read_replay, .finish = send_replay}, .client = client->id, .run = run};
    worker_post(server->reader, &replay->job);
}
