#include "tests/bench/store/fleet.h"

#include <stdio.h>
#include <string.h>

#include "server/store/postgres/engine.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/import/save.h"
#include "shared/net/enet/udp.h"
#include "shared/net/websocket/native/os_tcp.h"
#include "tests/support/recount.h"
#include "tests/support/support.h"

enum { TRIES_A_KEY = 60, SETTLING_US = 20 * SECOND_US };

Fleet fleet;

void must(bool done) {
    if (done) return;
    fprintf(stderr, "bench-members: %s; the logs are in %s\n", fleet.error.text, fleet.folder.text);
    exit(1);
}

static void add_level(const char *file, Mode mode, const char *rows) {
    Level *level = level_from_text(mode, rows);
    must(level_save(level, path_join(fleet.folder.text, file).text, &fleet.error));
    level_free(level);
}

void fleet_open(void) {
    must(os_make_scratch(&fleet.folder) &&
         os_make_folder(path_join(fleet.folder.text, "levels").text, &fleet.error));
    add_level("levels/dash.tmx", MODE_RACE, "       \n S   F \n#######\n");
    add_level("levels/vault.tmx", MODE_RUINS, "######\n#S *X#\n######\n");
    fleet.scratch = memory_alloc(1, path_scratch_size());
    os_relay_start(&fleet.relay, (uint16_t)strtol(strrchr(fleet.url, ':') + 1, NULL, 10));
    for (int32_t i = 0; i < FLEET_MAX_SERVERS; i++) {
        fleet.hosts[i].folder = path_join(fleet.folder.text, (char[]){(char)('a' + i), '\0'});
        must(os_make_folder(fleet.hosts[i].folder.text, &fleet.error));
    }
}

void fleet_close(void) {
    for (int32_t i = 0; i < fleet.bot_count; i++) bot_leave(&fleet.bots[i]);
    for (Host *host = fleet.hosts; host < fleet.hosts + FLEET_MAX_SERVERS; host++)
        if (host->running) host_kill(host);
    os_remove_scratch(fleet.folder.text);
}

Store *fleet_store(void) {
    Store *store = postgres_connect(fleet.url, &fleet.error);
    must(store != NULL);
    postgres_set_patient(store, true);
    db_script(store, "RESET ALL");
    return store;
}

void fleet_postgres(const char *command) {
    int process = os_spawn((const char *const[]){SOURCE_DIR "/tests/postgres", command,
                                                 getenv("UNDERCRUST_TEST_POSTGRES"), NULL});
    int status = -1;
    PLAY_UNTIL(process == 0 || (status = os_exit_status(process)) >= 0);
    must(status == 0 || error_set(&fleet.error, "tests/postgres %s failed", command));
}

void host_start(Host *host) {
    static const char WEB[] = "the web page is at http://127.0.0.1:";
    char relayed[64];
    snprintf(relayed, sizeof relayed, "postgresql://tests@127.0.0.1:%d/postgres", fleet.relay.port);
    Path levels = path_join(fleet.folder.text, "levels");
    const char *const flags[] = {"--database",
                                 fleet.relayed ? relayed : fleet.url,
                                 "--levels",
                                 levels.text,
                                 "--built-in-levels",
                                 fleet.built_in ? "yes" : "no",
                                 "--max-per-address",
                                 "3000",
                                 NULL};
    must(os_victim_start(&host->victim, host->folder.text, flags, &fleet.error));
    host->running = true;
    host->web_port = 0;
    os_sleep_us(20000); // a thread writes the log
    Bytes log;
    must(os_read_file(path_join(host->folder.text, "log").text, INT32_MAX, &log, &fleet.error));
    for (const char *line = (const char *)log.data; (line = strstr(line, WEB)) != NULL; line++)
        host->web_port = (uint16_t)strtol(line + strlen(WEB), NULL, 10);
    free(log.data);
}

void host_kill(Host *host) {
    must(os_victim_kill(&host->victim) || error_set(&fleet.error, "a server ended by itself"));
    fleet_play(30); // its last words count too
    host->running = false;
    fleet_play(0);
}

const char *host_get(const Host *host, const char *path) {
    static char answer[1 << 20];
    int socket = tcp_dial((Address){ADDRESS_LOOPBACK, host->web_port});
    int length = snprintf(answer, sizeof answer, "GET %s HTTP/1.0\r\n\r\n", path);
    PLAY_UNTIL(tcp_write(socket, (Bytes){(uint8_t *)answer, (size_t)length}) != 0);
    size_t size = 0;
    for (ptrdiff_t got;
         (got = tcp_read(socket, (Bytes){(uint8_t *)answer + size, sizeof answer - 1 - size})) >= 0;
         size += (size_t)got)
        if (got == 0) fleet_play(1);
    tcp_close(socket);
    answer[size] = '\0';
    must(size > 0 || error_set(&fleet.error, "no answer for %s", path));
    return answer;
}

int64_t host_metric(const Host *host, const char *name) {
    char start[96];
    snprintf(start, sizeof start, "\nundercrust_%s ", name);
    const char *line = strstr(host_get(host, "/metrics"), start);
    must(line != NULL || error_set(&fleet.error, "no metric %s", name));
    return line != NULL ? strtoll(line + strlen(start), NULL, 10) : 0;
}

Bot *bot_add(Host *host, Raider *raider) {
    must(fleet.bot_count < FLEET_MAX_PLAYERS || error_set(&fleet.error, "too many players"));
    fleet.bots[fleet.bot_count] = (Bot){.host = host, .raider = raider};
    return &fleet.bots[fleet.bot_count++];
}

void bot_leave(Bot *bot) {
    if (bot->session != NULL) session_destroy(bot->session);
    bot->session = NULL;
}

static void join(Bot *bot) {
    JoinMessage message = {.mode = -1, .character = -1, .ready = 1, .secret = 1};
    TEXT_COPY(message.level, bot->raider != NULL ? "vault" : "dash");
    session_join(bot->session, &message);
    bot->game = -1;
}

static void arrive(Bot *bot) {
    *bot = (Bot){bot->host,
                 bot->raider,
                 bot->raider != NULL ? bot->raider->key : key_generate(),
                 .dawdle_ticks = fleet.distinct ? 0 : bot->dawdle_ticks,
                 .rests = bot->rests,
                 .came_at_us = os_now_us()};
    char name[NAME_SIZE];
    snprintf(name, sizeof name, "Baker %.8s", key_to_text(&bot->key.public_key).text);
    bot->session = session_create(&(SessionDef){udp_connect, bot->host->victim.address, bot->key,
                                                .name = name, .scratch = fleet.scratch},
                                  os_now_us());
    join(bot);
}

void bot_restart(Bot *bot) {
    bot->finished_at_us = bot->rank_us = 0;
    bot->dawdle_ticks += fleet.distinct;
    session_restart(bot->session);
    if (fleet.distinct && ++bot->tries == TRIES_A_KEY) bot_leave(bot);
}

// Up starts a race's clock, and goes nowhere.
static Controls run_right(void *context, const World *world, const Level *level, int32_t slot) {
    (void)level;
    (void)slot;
    const Bot *bot = context;
    return (Controls){.buttons = world->head.tick < bot->dawdle_ticks ? BUTTON_UP : BUTTON_RIGHT};
}

static void hear(Bot *bot, const ResultMessage *result) {
    if (result->game == bot->told.game && result->attempt == bot->told.attempt &&
        result->verdict == bot->told.verdict && result->ticks == bot->told.ticks)
        return;
    bot->told = *result;
    if (bot->raider != NULL) {
        bot->raider->ranked += result->verdict == VERDICT_RANKED;
        return;
    }
    fleet.verdicts[result->verdict]++;
    if (result->run == 0 && strstr(result->note, "safe on its disk") == NULL) return;
    fleet.promises = memory_grow(fleet.promises, fleet.promise_count, sizeof(Promise));
    fleet.promises[fleet.promise_count++] = (Promise){bot->key.public_key, result->ticks, result->run};
}

static void update(Bot *bot) {
    if (!bot->host->running) bot_leave(bot);
    if (bot->session == NULL && bot->host->running) arrive(bot);
    if (bot->session == NULL) return;
    session_update(bot->session, os_now_us(), run_right, bot);
    int64_t now_us = os_now_us();
    for (Finish finish; session_next_finish(bot->session, &finish);) replay_free(finish.replay);
    if (bot->login_us == 0 && session_welcome(bot->session) != NULL) bot->login_us = now_us - bot->came_at_us;
    const ResultMessage *result = session_result(bot->session);
    if (result != NULL) hear(bot, result);
    const GameView *game = session_game(bot->session);
    if (session_status(bot->session)->state == SESSION_FAILED && !bot->rests)
        bot_leave(bot);
    else if (session_join_request(bot->session)->state == REQUEST_REFUSED)
        join(bot);
    if (bot->session == NULL || game == NULL) return;
    if (bot->raider != NULL && bot->game != game->info.game) bot->raider->begun++;
    bot->game = game->info.game;
    if (game->outcome != OUTCOME_PLAYING && bot->finished_at_us == 0) bot->finished_at_us = now_us;
    if (result == NULL || result->game != bot->game) return;
    if (bot->raider != NULL) { // its twin on another server has been asking meanwhile
        if (result->verdict != VERDICT_WAITING) bot_leave(bot);
    } else if (result->attempt == game->attempt) {
        if (bot->rank_us == 0 && result->verdict != VERDICT_WAITING)
            bot->rank_us = now_us - bot->finished_at_us + 1;
        if (!bot->rests) bot_restart(bot);
    }
}

void fleet_play(int32_t ms) {
    int64_t end_us = os_now_us() + INT64_C(1000) * ms;
    do {
        for (int32_t i = 0; i < fleet.bot_count; i++) update(&fleet.bots[i]);
        os_sleep_us(fleet.bot_count > 16 ? 8000 : 1000);
    } while (os_now_us() < end_us);
}

static int32_t count_lost(Store *store, int32_t count) {
    int32_t lost = 0;
    for (const Promise *promise = fleet.promises; promise < fleet.promises + count; promise++) {
        Query *found = QUERY(store,
                             "SELECT count(*) FROM players JOIN results ON player = players.id JOIN runs ON "
                             "runs.id = run WHERE ticks = ?1 AND ?2 IN (0, tag) AND key = ?3",
                             promise->ticks, (int64_t)promise->run);
        lost += query_value(query_key(found, &promise->key)) == 0;
    }
    return lost;
}

bool fleet_audit(void) {
    for (int32_t i = 0; i < fleet.bot_count; i++) bot_leave(&fleet.bots[i]);
    fleet.bot_count = 0;
    Store *store = fleet_store();
    db_script(store, "ANALYZE");
    int32_t lost = 0;
    int64_t end_us = os_now_us() + SETTLING_US;
    while ((lost = count_lost(store, fleet.promise_count)) > 0 && os_now_us() < end_us) fleet_play(200);
    int64_t stored = query_value(db_query(store, "SELECT count(*) FROM runs"));
    int64_t doubled = query_value(db_query(
        store, fleet.distinct
                   ? "SELECT count(*) - count(DISTINCT (player, ticks)) FROM results JOIN runs ON id = run "
                     "WHERE party = 0"
                   : "SELECT 0"));
    int64_t wrong = query_value(db_query(
        store,
        "SELECT count(*) FROM courses WHERE runs <> (SELECT count(*) FROM runs WHERE course = courses.id)"));
    must(db_end(store, &fleet.error));
    int64_t unlike = boards_unlike_a_recount(store);
    store_close(store);
    printf("Racers were told %d times that a run is ranked, and %d that it waits. %lld runs are stored: %d "
           "lost, "
           "%lld doubled. %lld rows are unlike a recount.\n",
           fleet.verdicts[VERDICT_RANKED], fleet.verdicts[VERDICT_WAITING], (long long)stored, lost,
           (long long)doubled, (long long)llabs(unlike) + wrong);
    return lost == 0 && doubled == 0 && wrong == 0 && unlike == 0;
}
