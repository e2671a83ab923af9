// Going on at another member of a cluster, and coming back if that cannot be done.
#include <stdio.h>

#include "client/play/session_state.h"
#include "shared/base/memory.h"
#include "shared/base/os.h"

enum { MOVE_US = 5 * SECOND_US, MAX_MOVES = 2 * JOIN_MAX_HOPS };

void session_move_begin(Session *session, const MoveMessage *message, int64_t now_us) {
    Move *move = &session->move;
    if (++move->count > MAX_MOVES) {
        session_end(session, SESSION_FAILED,
                    "This server sends players on to another, which would not take you. Try again soon.");
        return;
    }
    if (!move->under_way) move->origin = session->def.server;
    move->under_way = true;
    move->message = *message;
    location_start(&move->location, &session->def.locator, message->to.address);
    JoinMessage *join = &session->join;
    join->hops = int_min(join->hops + 1, JOIN_MAX_HOPS);
    if (session->welcomed) {
        join->sent_by = message->sent_by;
        join->follows = message->follows;
    }
    pings_disown(&session->pings);
    session->hello.ticket = 0;
    session->game.info.game = -1; // the next server may use the same number
    session->welcomed = session->has_rooms = false;
    session->wants_rooms = session->pings.count > 0;
    session->give_up_at_us = now_us + MOVE_US;
    session->status.state = session->was_online ? SESSION_MOVING : SESSION_CONNECTING;
    error_set(&session->status.why, "Moving to %s", server_entry_label(&message->to));
    session_orders_cut_off(session, "You were moved to another server before this one answered.");
}

void session_move_back(Session *session, int64_t now_us) {
    Move *move = &session->move;
    location_end(&move->location, &session->def.locator);
    move->under_way = false;
    session->def.server = move->origin;
    session->join.hops = JOIN_MAX_HOPS; // so that it is not sent there again
    session->join.sent_by = 0;
    session->join.follows = false;
    Error why;
    error_set(&why, "The other server (%s) would not take you", server_entry_label(&move->message.to));
    session_begin_reconnecting(session, why.text, now_us);
    if (session->was_online) return;
    session->status.state = SESSION_CONNECTING;
    session->give_up_at_us = now_us + MOVE_US;
}

bool session_move_has_address(Session *session, int64_t now_us) {
    Move *move = &session->move;
    LocateState state = location_update(&move->location, &session->def.locator, now_us);
    if (state == LOCATED) session->def.server = move->location.address;
    if (state == NOT_LOCATED) session_move_back(session, now_us);
    return state != LOCATING;
}

void session_move_arrive(Session *session) {
    if (session->move.under_way) session->move.made = session->move.message;
    session->move.is_news |= session->move.under_way;
    session->move.under_way = false;
}

void session_move_settle(Session *session) {
    session->move.count = session->join.hops = session->join.follows = 0;
    session->join.sent_by = 0;
}

void session_go_to(Session *session, const ServerEntry *server, int64_t now_us) {
    if (!session->welcomed || session_game(session) != NULL) return;
    MoveMessage move = {.to = *server};
    snprintf(move.why, sizeof move.why, "You are now on %s.", server->name);
    session_move_settle(session);
    session_move_begin(session, &move, now_us);
    session_disconnect(session);
}

const MoveMessage *session_take_move(Session *session) {
    bool is_news = session->move.is_news;
    session->move.is_news = false;
    return is_news ? &session->move.made : NULL;
}

Address session_address(const Session *session) {
    return session->def.server;
}

int32_t session_ping_to(const Session *session, uint64_t server) {
    return pings_ms(&session->pings, server);
}
