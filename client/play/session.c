#include "client/play/session_state.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/games/modes.h"
#include "shared/level/scenery.h"

enum {
    CONNECT_US = 10 * SECOND_US,
    // A refusal is not authenticated, so a true answer gets this long to overtake it.
    REFUSED_US = 2 * SECOND_US,
    RECONNECT_US = 2 * PLACE_KEPT_SECONDS * SECOND_US,
    TURNED_AWAY_US = SECOND_US, // before it dials again
    STALL_IN_GAME_US = SECOND_US,
    STALL_IN_MENU_US = 4 * SECOND_US,
};

bool session_is_over(const Session *session) {
    return session->status.state >= SESSION_KEY_CHANGED;
}

void session_end(Session *session, SessionState state, const char *why) {
    session->status.state = state;
    TEXT_COPY(session->status.why.text, why);
    session->welcomed = false;
    SessionRequest *requests[] = {&session->join_request, &session->board_request, &session->replay_request};
    for (int32_t i = 0; i < COUNT_OF(requests); i++)
        if (requests[i]->state == REQUEST_WAITING) request_refuse(requests[i], why);
    session_orders_cut_off(session, why);
}

void session_disconnect(Session *session) {
    if (session->net != NULL) net_destroy(session->net);
    session->net = NULL;
    session->peer = NULL;
    session->welcomed = false;
}

static void dial(Session *session, int64_t now_us) {
    const NetConnectDef def = {session->def.server, session->def.key,
                               session->knows_server_key ? &session->status.server_key : NULL,
                               PROTOCOL_VERSION};
    Error error;
    session->net = session->def.connect(&def, now_us, &error);
    if (session->net == NULL && session->move.under_way)
        session_move_back(session, now_us);
    else if (session->net == NULL)
        session_end(session, SESSION_FAILED, error.text);
}

Session *session_create(const SessionDef *def, int64_t now_us) {
    Session *session = memory_alloc(1, sizeof *session);
    session->def = *def;
    session->hello = (HelloMessage){.rules_count = MODE_COUNT, .bot = def->bot, .invited = def->invited};
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) session->hello.rules[mode] = MODES[mode]->rules_version;
    TEXT_COPY(session->hello.name, def->name);
    TEXT_COPY(session->hello.password, def->password != NULL ? def->password : "");
    session->knows_server_key = def->known_server_key != NULL;
    if (session->knows_server_key) session->status.server_key = *def->known_server_key;
    AddressText address = address_to_text(def->server);
    const char *server = def->server_name != NULL ? def->server_name : address.text;
    error_set(&session->status.why, "Connecting to %s", server);
    session->obstacle.state = SESSION_FAILED;
    error_set(&session->obstacle.why,
              "No answer from %s. Check the address, that the server is running, and that %s.", server,
              def->advice != NULL ? def->advice : "its UDP port is open");
    session->give_up_at_us = now_us + CONNECT_US;
    dial(session, now_us);
    return session;
}

void session_destroy(Session *session) {
    if (session == NULL) return;
    session_disconnect(session);
    location_end(&session->move.location, &session->def.locator);
    pings_clear(&session->pings, &session->def);
    session_game_close(session);
    session_orders_close(session);
    free((void *)session->join.practice.data);
    replay_free(session->replay);
    for (int32_t i = 0; i < FINISHES_KEPT; i++) replay_free(session->finishes[i].finish.replay);
    free(session->writer.data);
    free(session->controls.data);
    free(session);
}

void session_send(Session *session, MessageKind kind, const void *body) {
    if (session->peer != NULL && (session->welcomed || kind == MESSAGE_HELLO))
        net_send(session->peer, MESSAGES[kind].reliable ? NET_RELIABLE : NET_UNRELIABLE,
                 message_encode(&session->writer, kind, body));
}

void session_command(Session *session, Command command, int32_t value) {
    session_send(session, MESSAGE_COMMAND, &(CommandMessage){(int32_t)command, value});
}

void request_refuse(SessionRequest *request, const char *why) {
    request->state = REQUEST_REFUSED;
    TEXT_COPY(request->why, why);
}

void session_begin_reconnecting(Session *session, const char *why, int64_t now_us) {
    if (session->status.state != SESSION_RECONNECTING) {
        session->status.state = SESSION_RECONNECTING;
        error_set(&session->status.why, "%s. Reconnecting", why);
        session->obstacle.state = SESSION_FAILED;
        error_set(&session->obstacle.why,
                  "%s, and it has not come back. Check your connection, then join again.", why);
        session->give_up_at_us = now_us + RECONNECT_US;
    }
    session_orders_cut_off(session, "The connection was lost before the server answered.");
    session->welcomed = false;
}

static void take_welcome(Session *session, const WelcomeMessage *welcome) {
    WelcomeMessage *kept = &session->welcome;
    *kept = *welcome;
    kept->level_count = 0;
    for (int32_t i = 0; i < SERVER_MAX_LEVELS; i++) {
        bool known = i < welcome->level_count && MODES[welcome->levels[i].mode] != NULL;
        session->level_indices[i] = known ? kept->level_count : -1;
        if (!known) continue;
        kept->levels[kept->level_count] = welcome->levels[i];
        kept->levels[kept->level_count++].theme %= THEME_COUNT;
    }
    session->hello.ticket = welcome->ticket;
    session->welcome_is_new = true;
    if (session->welcomed) return; // the server's levels or settings have changed
    session->welcomed = session->was_online = true;
    session->status.state = SESSION_ONLINE;
    session_move_arrive(session);
    if (session->join_request.state == REQUEST_NONE) session_move_settle(session);
    if (session->dressed) session_send(session, MESSAGE_OUTFIT, &session->outfit);
    session_game_welcomed(session);
    session_requests_welcomed(session);
    session_orders_welcomed(session);
}

// For a refusal that ends the connection.
static void take_dismissal(Session *session, const RefusalMessage *refusal, int64_t now_us) {
    if (refusal->what == REFUSED_PASSWORD || refusal->what == REFUSED_INVITATION) {
        session->status.by_invitation = refusal->what == REFUSED_INVITATION;
        session_move_arrive(session);
        session_end(session, SESSION_NEEDS_PASSWORD, refusal->why);
    } else if (session->move.under_way) {
        session_move_back(session, now_us);
    } else if (refusal->what == REFUSED_FOR_NOW && session->was_online && session->hello.name[0] != '\0') {
        if (!session->welcomed) session->dial_at_us = now_us + TURNED_AWAY_US;
        session_begin_reconnecting(session, refusal->why, now_us);
    } else {
        session_end(session, SESSION_FAILED, refusal->why);
    }
}

// Gives whether the connection goes on.
static bool take_message(Session *session, Bytes bytes, int64_t now_us) {
    Message message;
    bool sound = message_decode(bytes, &message) && (MESSAGES[message.kind].senders & FROM_SERVER) != 0;
    if (sound && message.kind == MESSAGE_WELCOME) {
        take_welcome(session, &message.welcome);
    } else if (sound && message.kind == MESSAGE_MOVE) {
        session_move_begin(session, &message.move, now_us);
        return false;
    } else if (sound && message.kind == MESSAGE_REFUSAL && message.refusal.what <= REFUSED_FOR_NOW) {
        take_dismissal(session, &message.refusal, now_us);
        return false;
    } else if (sound && session->welcomed) {
        sound =
            session_game_receive(session, &message, now_us) && session_requests_receive(session, &message);
        if (message.kind == MESSAGE_ROOMS)
            pings_take_list(&session->pings, &session->def, &message.rooms, now_us);
    }
    if (!sound)
        session_end(session, SESSION_FAILED,
                    "The server sent something that makes no sense. Check that both sides are up to date.");
    return sound;
}

// Before the first welcome an obstacle ends the wait early. After it, the session keeps trying.
static void meet_obstacle(Session *session, SessionState state, const char *why, int64_t patience_us,
                          int64_t now_us) {
    session->obstacle.state = state;
    TEXT_COPY(session->obstacle.why.text, why);
    if (!session->was_online && session->give_up_at_us > now_us + patience_us)
        session->give_up_at_us = now_us + patience_us;
}

// Gives whether the connection goes on.
static bool take_event(Session *session, const NetEvent *event, int64_t now_us) {
    if (session->move.under_way && event->kind != NET_CONNECTED && event->kind != NET_MESSAGE) {
        session_move_back(session, now_us);
        return false;
    }
    switch (event->kind) {
    case NET_CONNECTED:
        session->peer = event->peer;
        session->status.server_key = *net_peer_key(event->peer);
        session->knows_server_key = true;
        session->counted.bytes_in = session->counted.bytes_out = 0;
        if (!session->was_online || session->move.under_way) session->give_up_at_us = now_us + CONNECT_US;
        session_send(session, MESSAGE_HELLO, &session->hello);
        break;
    case NET_MESSAGE: return take_message(session, event->message, now_us);
    case NET_REFUSED: meet_obstacle(session, SESSION_FAILED, event->why, REFUSED_US, now_us); break;
    case NET_KEY_CHANGED:
        session->obstacle.server_key = event->key;
        meet_obstacle(session, SESSION_KEY_CHANGED,
                      "The server's key is not the one that it had before. Either its host made a new one, "
                      "or someone is pretending to be it.",
                      0, now_us);
        break;
    case NET_CLOSED:
        // Only a player has a place to come back to.
        if (session->was_online && session->hello.name[0] != '\0')
            session_begin_reconnecting(session, "The connection to the server was lost", now_us);
        else
            session_end(session, SESSION_FAILED, "The server closed the connection.");
        return false;
    }
    return !session_is_over(session);
}

static void measure(Session *session, int64_t now_us) {
    NetStats link = net_peer_stats(session->peer);
    session->stats.ping_ms = link.ping_ms;
    session->stats.loss_percent = link.loss_percent;
    int64_t span_us = now_us - session->counted.at_us;
    if (span_us >= SECOND_US) {
        session->stats.bytes_in_per_second =
            (int32_t)((link.bytes_in - session->counted.bytes_in) * SECOND_US / span_us);
        session->stats.bytes_out_per_second =
            (int32_t)((link.bytes_out - session->counted.bytes_out) * SECOND_US / span_us);
        session->counted.at_us = now_us;
        session->counted.bytes_in = link.bytes_in;
        session->counted.bytes_out = link.bytes_out;
    }
    bool in_game = session->play != NULL && session->game.roster.phase != PHASE_LOBBY;
    bool stalled = now_us - link.heard_at_us > (in_game ? STALL_IN_GAME_US : STALL_IN_MENU_US);
    session->status.state = stalled ? SESSION_STALLED : SESSION_ONLINE;
    if (stalled)
        error_set(&session->status.why, "Nothing from the server for %d s",
                  (int)((now_us - link.heard_at_us) / SECOND_US));
}

// Gives false while the connection has nothing more to tell.
static bool poll_net(Session *session, int64_t now_us, NetEvent *event) {
    if (session->net == NULL && !session_is_over(session) && now_us >= session->dial_at_us &&
        (!session->move.under_way || session_move_has_address(session, now_us)))
        dial(session, now_us);
    return session->net != NULL && net_poll(session->net, now_us, event);
}

void session_update(Session *session, int64_t now_us, ControlSource source, void *context) {
    for (NetEvent event; poll_net(session, now_us, &event);)
        if (!take_event(session, &event, now_us)) session_disconnect(session);
    if (session->move.under_way && !session_is_over(session) && now_us >= session->give_up_at_us) {
        session_move_back(session, now_us);
        session_disconnect(session);
    }
    if (!session_is_over(session) && !session->welcomed && now_us >= session->give_up_at_us) {
        if (session->obstacle.state == SESSION_KEY_CHANGED)
            session->status.server_key = session->obstacle.server_key;
        session_end(session, session->obstacle.state, session->obstacle.why.text);
        session_disconnect(session);
    }
    if (session_is_over(session)) return;
    if (session->welcomed)
        measure(session, now_us);
    else
        session->status.seconds_left = (int32_t)((session->give_up_at_us - now_us) / SECOND_US);
    session_game_update(session, now_us, source, context);
    pings_update(&session->pings, &session->def, now_us);
    if (session->net != NULL) net_flush(session->net, now_us);
}

const SessionStatus *session_status(const Session *session) {
    return &session->status;
}

SessionStats session_stats(const Session *session) {
    return session->stats;
}

const WelcomeMessage *session_welcome(const Session *session) {
    return session->was_online ? &session->welcome : NULL;
}

bool session_take_welcome(Session *session) {
    bool is_new = session->welcome_is_new;
    session->welcome_is_new = false;
    return is_new;
}
