#include "tests/loopback/rig.h"

#include <string.h>

#include "server/core/log.h"
#include "shared/base/memory.h"
#include "shared/games/chamber/chamber.h"
#include "shared/games/ruins/descent.h"
#include "shared/import/save.h"
#include "shared/net/enet/udp.h"
#include "shared/net/websocket/websocket.h"

enum { STEPS_A_TICK = 4, STEP_US = 1000000 / TICKS_PER_SECOND / STEPS_A_TICK + 1 };

const char SPRINT[] = "              \n"
                      " S    b     F \n"
                      "##############\n";

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
bool __real_catalog_load(Catalog *catalog, const char *folder, LevelCache *cache, Error *error);
bool __wrap_catalog_load(Catalog *catalog, const char *folder, LevelCache *cache, Error *error);

// Parsing the built-in levels for each server would take most of a test's time.
bool __wrap_catalog_load(Catalog *catalog, const char *folder, LevelCache *cache, Error *error) {
    static LevelCache shared;
    (void)cache;
    return __real_catalog_load(catalog, folder, &shared, error);
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

void rig_set_flag(Rig *rig, const char *name, const char *value) {
    for (int32_t i = 0; i < SETTING_COUNT; i++)
        if (strcmp(SETTINGS[i].name, name) == 0) rig->source.flags[i] = value;
}

int rig_setup(void **state) {
    Rig *rig = *state = memory_alloc(1, sizeof *rig);
    rig->folder = scratch_folder();
    rig->data = path_join(rig->folder.text, "data");
    rig->levels = scratch_folder();
    rig->config = path_join(rig->folder.text, "server.ini");
    rig->log_path = path_join(rig->folder.text, "log");
    rig->log = fopen(rig->log_path.text, "w");
    log_set_sink(log_to_file, rig->log);
    rig->now_us = 1000000000;
    rig->scratch = memory_alloc(1, path_scratch_size());
    TEXT_COPY(rig->port, "0");
    rig->source.file = rig->config.text;
    rig_set_flag(rig, "bind", "127.0.0.1");
    rig_set_flag(rig, "port", rig->port);
    rig_set_flag(rig, "web", "off");
    rig_set_flag(rig, "data", rig->data.text);
    rig_set_flag(rig, "levels", rig->levels.text);
    rig_set_flag(rig, "hold-runs", "no"); // most guests play what the solver or a pilot gives them
    if (postgres_is_there()) rig->database = postgres_database(rig->folder.text);
    if (postgres_is_there()) rig_set_flag(rig, "database", rig->database.text);
    rig_configure(rig, "");
    return 0;
}

int rig_teardown(void **state) {
    Rig *rig = *state;
    for (int32_t i = 0; i < rig->guest_count; i++) {
        session_destroy(rig->guests[i]->session);
        link_destroy(rig->guests[i]->link);
        if (rig->guests[i]->pilot != NULL) pilot_destroy(rig->guests[i]->pilot);
        free(rig->guests[i]);
    }
    daemon_destroy(rig->daemon);
    log_set_sink(NULL, NULL);
    fclose(rig->log);
    free(rig->scratch);
    free(rig);
    return 0;
}

void rig_add_level(Rig *rig, const char *id, Level *level) {
    char name[LEVEL_ID_SIZE];
    snprintf(name, sizeof name, "%s.tmx", id);
    Error error;
    if (!level_save(level, path_join(rig->levels.text, name).text, &error)) fail_msg("%s", error.text);
    level_free(level);
}

void rig_add_text(Rig *rig, const char *id, Mode mode, const char *rows) {
    rig_add_level(rig, id, level_from_text(mode, rows));
}

void rig_add_shaft(Rig *rig, const char *id) {
    Level *level = level_from_text(MODE_DESCENT, "#####\n#   #\n# S #\n#   #\n#####\n");
    level_add(level, level_object(OBJECT_STAIRS, (Cell){3, 2}));
    assert_true(level_seal(level, &(Error){0}));
    rig_add_level(rig, id, level);
}

void rig_configure(Rig *rig, const char *settings) {
    Error error;
    assert_true(os_write_file(rig->config.text, settings, strlen(settings), FILE_ORDINARY, &error));
}

Level *chamber_room(const char *things, const char *floor) {
    static const char AIR[] = "#                            #", WALL[] = "##############################";
    char rows[CHAMBER_HEIGHT * (CHAMBER_WIDTH + 1) + 1];
    for (size_t y = 0; y < CHAMBER_HEIGHT; y++)
        snprintf(rows + y * (CHAMBER_WIDTH + 1), CHAMBER_WIDTH + 2, "%s\n",
                 y == 14             ? things
                 : y == 15           ? floor
                 : y == 0 || y == 16 ? WALL
                                     : AIR);
    return level_from_text(MODE_CHAMBER, rows);
}

void rig_add_lab(Rig *rig) {
    rig_add_level(rig, "lab",
                  chamber_room("#    S          R          F #", "#~~###########################"));
}

void rig_add_site(Rig *rig, const char *host) {
    assert_true(ip_from_text(host, &rig->site_address.host));
    TEXT_COPY(rig->site, address_to_text(rig->site_address).text);
    rig_set_flag(rig, "web", rig->site);
}

void rig_start(Rig *rig) {
    Error error;
    rig->daemon = daemon_create(&rig->source, rig->now_us, &error);
    if (rig->daemon == NULL) fail_msg("%s", error.text);
    rig->address = net_address(rig->daemon->udp);
    snprintf(rig->port, sizeof rig->port, "%d", rig->address.port);
    rig->site_address.port = web_port(rig->daemon->web);
    TEXT_COPY(rig->site, address_to_text(rig->site_address).text);
}

void rig_stop(Rig *rig) {
    server_stop(rig->daemon->server);
    RUN_UNTIL(rig, 5, server_stopped(rig->daemon->server));
    daemon_destroy(rig->daemon);
    rig->daemon = NULL;
}

void rig_stall(Rig *rig, double seconds) {
    rig->frozen = true;
    rig_run(rig, seconds);
    rig->frozen = false;
}

bool rig_logged(Rig *rig, const char *text) {
    Bytes log;
    Error error;
    fflush(rig->log);
    assert_true(os_read_file(rig->log_path.text, 1 << 24, &log, &error));
    bool found = text_contains((const char *)log.data, text);
    free(log.data);
    return found;
}

static Controls press(void *context, const World *world, const Level *level, int32_t slot) {
    const Guest *guest = context;
    if (guest->source != NULL) return guest->source(guest->context, world, level, slot);
    return world->head.tick < guest->script_ticks ? guest->script[world->head.tick] : guest->held;
}

static void update_guest(Guest *guest) {
    session_update(guest->session, guest->now_us, press, guest);
    while (guest->event_count < GUEST_MAX_EVENTS &&
           session_next_event(guest->session, &guest->events[guest->event_count]))
        guest->events_at_us[guest->event_count++] = guest->now_us;
}

void rig_step(Rig *rig) {
    rig->now_us += STEP_US;
    rig->steps++;
    for (int32_t i = 0; i < rig->guest_count; i++) {
        Guest *guest = rig->guests[i];
        guest->now_us += STEP_US * guest->frames_in_100 / 100;
        if (guest->session != NULL && (rig->steps + i) % STEPS_A_TICK == 0) update_guest(guest);
        link_update(guest->link, rig->now_us);
    }
    if (rig->daemon == NULL || rig->frozen || rig->steps % STEPS_A_TICK != 0) return;
    daemon_update(rig->daemon, rig->now_us);
    daemon_await_jobs(rig->daemon);
}

void rig_run(Rig *rig, double seconds) {
    for (int64_t until_us = rig->now_us + (int64_t)(seconds * 1e6); rig->now_us < until_us;) rig_step(rig);
}

Guest *rig_dial(Rig *rig, const GuestDef *def) {
    assert_true(rig->guest_count < RIG_MAX_GUESTS);
    Guest *guest = rig->guests[rig->guest_count++] = memory_alloc(1, sizeof *guest);
    guest->rig = rig;
    guest->link = link_create(def->link.stream ? rig->site_address : rig->address, &def->link);
    guest->key = def->key != NULL ? *def->key : key_generate();
    guest->frames_in_100 = 100;
    guest->now_us = rig->now_us;
    guest->session =
        session_create(&(SessionDef){.connect = def->link.stream ? websocket_connect : udp_connect,
                                     .server = link_address(guest->link),
                                     .key = guest->key,
                                     .known_server_key = def->known_server_key,
                                     .name = def->name,
                                     .password = def->password,
                                     .bot = def->bot,
                                     .scratch = rig->scratch},
                       guest->now_us);
    return guest;
}

Guest *rig_connect(Rig *rig, const GuestDef *def) {
    Guest *guest = rig_dial(rig, def);
    RUN_UNTIL(rig, 20, guest_state(guest) != SESSION_CONNECTING);
    if (guest_state(guest) != SESSION_ONLINE) fail_msg("%s", session_status(guest->session)->why.text);
    return guest;
}

bool guest_join(Guest *guest, JoinMessage join, const char *level, const char *room) {
    TEXT_COPY(join.level, level);
    TEXT_COPY(join.room, room);
    session_join(guest->session, &join);
    const SessionRequest *request = session_join_request(guest->session);
    RUN_UNTIL(guest->rig, 20,
              request->state == REQUEST_REFUSED ||
                  (request->state == REQUEST_DONE &&
                   guest_game(guest)->roster.count + guest_game(guest)->roster.spectators > 0));
    return request->state == REQUEST_DONE;
}

Guest *rig_player(Rig *rig, const char *name, const char *level, LinkDef link) {
    Guest *guest = rig_connect(rig, &(GuestDef){.name = name, .link = link});
    if (!guest_join(guest, READY, level, "")) fail_msg("%s", session_join_request(guest->session)->why);
    return guest;
}

static Controls fly(void *context, const World *world, const Level *level, int32_t slot) {
    const Guest *guest = context;
    return pilot_steer(guest->pilot, world, level, slot, guest->rig->scratch);
}

void guest_give_pilot(Guest *guest, uint32_t seed, int32_t hold_ticks) {
    guest->pilot = pilot_create(seed, hold_ticks);
    guest->source = fly;
    guest->context = guest;
}

void guest_quit(Guest *guest) {
    session_destroy(guest->session);
    guest->session = NULL;
    rig_run(guest->rig, 0.5);
}

SessionState guest_state(const Guest *guest) {
    return session_status(guest->session)->state;
}

const GameView *guest_game(const Guest *guest) {
    assert_non_null(session_game(guest->session));
    return session_game(guest->session);
}

const World *guest_world(const Guest *guest) {
    assert_non_null(session_confirmed_world(guest->session));
    return session_confirmed_world(guest->session);
}

const Player *guest_player(const Guest *guest) {
    const GameMessage *info = &guest_game(guest)->info;
    return &guest_world(guest)->players[MODES[info->mode]->shared ? info->slot : 0];
}

const ResultMessage *guest_verdict(const Guest *guest) {
    const ResultMessage *result = session_result(guest->session);
    const GameView *game = guest_game(guest);
    bool current = result != NULL && result->game == game->info.game && result->attempt == game->attempt;
    return current && result->verdict != VERDICT_WAITING ? result : NULL;
}

const BoardMessage *guest_board(Guest *guest, const char *level, const char *board) {
    BoardQuery query = {.mode = -1, .count = BOARD_PAGE_ROWS};
    TEXT_COPY(query.level, level);
    TEXT_COPY(query.name, board);
    session_ask_board(guest->session, &query);
    RUN_UNTIL(guest->rig, 20, session_board_request(guest->session)->state != REQUEST_WAITING);
    return session_board(guest->session);
}

int32_t guest_events(const Guest *guest, EventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < guest->event_count; i++) count += guest->events[i].kind == (int32_t)kind;
    return count;
}

const Figure *guest_sees(Guest *guest, const char *name) {
    Scene *scene = &guest->rig->scene;
    assert_true(session_scene(guest->session, guest->now_us, scene));
    for (int32_t i = 0; i < scene->figure_count; i++)
        if (scene->figures[i].name != NULL && strcmp(scene->figures[i].name, name) == 0)
            return &scene->figures[i];
    return NULL;
}

bool guest_heard(Guest *guest, const char *text) {
    for (ChatMessage line; session_next_chat(guest->session, &line);)
        if (text_contains(line.text, text)) return true;
    return false;
}
