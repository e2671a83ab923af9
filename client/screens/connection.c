#include "client/screens/connection.h"

#include "shared/base/memory.h"

void connection_open(Connection *connection, const ConnectionDef *def) {
    Connection fresh = {.def = *def}; // `def` may be the connection's own
    connection_close(connection);
    *connection = fresh;
    const Destination *to = &connection->def.destination;
    connection->search = connection->def.finder->start(to, connection->def.profile);
    if (to->kind == SERVER_REMOTE)
        error_set(&connection->status.why, "Looking up %s", to->address);
    else
        error_set(&connection->status.why, "Lighting the oven");
}

void connection_close(Connection *connection) {
    crew_clear(&connection->crew);
    downloads_clear(&connection->downloads);
    session_destroy(connection->session);
    if (connection->search) connection->def.finder->end(connection->search);
    if (connection->next_search) connection->def.finder->end(connection->next_search);
    *connection = (Connection){0};
}

static bool checks_key(const ConnectionDef *def) {
    return def->destination.kind == SERVER_REMOTE && def->name[0];
}

static void *start_search(void *context, const char *address) {
    const ConnectionDef *def = context;
    Destination to = {.kind = SERVER_REMOTE};
    TEXT_COPY(to.address, address);
    return def->finder->start(&to, def->profile);
}

static LocateState update_search(void *context, void *search, int64_t now_us, Address *address) {
    const FoundServer *server = ((const ConnectionDef *)context)->finder->update(search, now_us);
    if (!server) return LOCATING;
    *address = server->address;
    return server->found ? LOCATED : NOT_LOCATED;
}

static void end_search(void *context, void *search) {
    ((const ConnectionDef *)context)->finder->end(search);
}

static bool begin_session(Connection *connection, const FoundServer *server, int64_t now_us) {
    const ConnectionDef *def = &connection->def;
    Error *why = &connection->status.why;
    if (!server->found) return error_set(why, "%s", server->error.text);
    PublicKey known;
    if (checks_key(def) &&
        !profile_server_key(def->profile, def->destination.address, &known, &connection->key_known, why))
        return false;
    const SessionDef session = {.connect = server->connect,
                                .server = server->address,
                                .server_name = server->name[0] ? server->name : NULL,
                                .advice = server->advice,
                                .key = def->name[0] ? def->profile->key : key_generate(),
                                .known_server_key = connection->key_known ? &known : NULL,
                                .name = def->name,
                                .password = def->destination.password,
                                .scratch = def->scratch,
                                .locator = {&connection->def, start_search, update_search, end_search}};
    connection->found = server;
    connection->session = session_create(&session, now_us);
    return true;
}

// As soon as it is seen, so that a password is never typed for one server and sent to another.
static bool remember_key(Connection *connection) {
    const ConnectionDef *def = &connection->def;
    SessionStatus *status = &connection->status;
    bool seen = status->state == SESSION_ONLINE || status->state == SESSION_NEEDS_PASSWORD;
    if (!seen || connection->key_known || !checks_key(def)) return true;
    connection->key_known = true;
    return profile_trust_server(def->profile, def->destination.address, &status->server_key, &status->why);
}

// The new member has proved the key that was trusted for the old one, which outweighs what was known of it.
static bool follow_move(Connection *connection) {
    ConnectionDef *def = &connection->def;
    const MoveMessage *move = session_take_move(connection->session);
    if (!move || def->destination.kind != SERVER_REMOTE) return true;
    connection->news = move->why;
    connection->was_drained |= move->drained != 0;
    TEXT_COPY(def->destination.address, move->to.address);
    def->finder->spell(def->destination.address);
    if (connection->next_search) def->finder->end(connection->next_search);
    connection->next_search = start_search(def, def->destination.address);
    return !checks_key(def) || profile_trust_server(def->profile, def->destination.address,
                                                    &connection->status.server_key, &connection->status.why);
}

// So that invite links lead to where the player is.
static void take_next_search(Connection *connection, int64_t now_us) {
    const ServerFinder *finder = connection->def.finder;
    const FoundServer *server =
        connection->next_search ? finder->update(connection->next_search, now_us) : NULL;
    if (!server) return;
    finder->end(server->found ? connection->search : connection->next_search);
    if (server->found) {
        connection->search = connection->next_search;
        connection->found = server;
    }
    connection->next_search = NULL;
}

// The offer outlasts its result, which a quick restart would hide.
static void note_news(Connection *connection, int64_t now_us) {
    connection->welcome_is_new = session_take_welcome(connection->session);
    if (connection->welcome_is_new) connection->welcomed_at_us = now_us;
    const ResultMessage *result = session_result(connection->session);
    if (!result || !result->offers_recovery || result->run == connection->first_record) return;
    connection->first_record = result->run;
    connection->offers_recovery = connection->def.destination.kind == SERVER_REMOTE;
}

void connection_update(Connection *connection, int64_t now_us, ControlSource source, void *context) {
    connection->welcome_is_new = false;
    connection->news = NULL;
    if (!connection->search) return;
    take_next_search(connection, now_us);
    const FoundServer *server = connection->def.finder->update(connection->search, now_us);
    if (!server || connection_over(connection)) return;
    bool well = connection->session || begin_session(connection, server, now_us);
    if (well) {
        session_update(connection->session, now_us, source, context);
        note_news(connection, now_us);
        const SessionDef way = {server->connect, session_address(connection->session),
                                .password = connection->def.destination.password,
                                .scratch = connection->def.scratch};
        crew_update(&connection->crew, connection->session, &way, now_us);
        // The game's own server has no address worth showing.
        const SessionStatus *status = session_status(connection->session);
        if (status->state != SESSION_CONNECTING || connection->def.destination.kind == SERVER_REMOTE)
            connection->status = *status;
        well = remember_key(connection) && follow_move(connection);
    }
    if (!well) connection->status.state = SESSION_FAILED;
}
