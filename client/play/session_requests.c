#include <string.h>

#include "client/play/session_state.h"
#include "shared/base/memory.h"

void session_begin_request(Session *session, SessionRequest *request) {
    request->state = REQUEST_WAITING;
    if (session_is_over(session)) request_refuse(request, session->status.why.text);
}

static void send_board_query(Session *session) {
    session->boards_owed += session->welcomed;
    session_send(session, MESSAGE_BOARD_QUERY, &session->board_query);
}

void session_requests_welcomed(Session *session) {
    session->boards_owed = 0;
    if (session->board_request.state == REQUEST_WAITING) send_board_query(session);
    if (session->replay_request.state == REQUEST_WAITING) session_ask_replay(session, session->replay_run);
    if (session->wants_rooms) session_ask_rooms(session);
    session->purchase_request.state = REQUEST_NONE; // the welcome's gear tells what became of it
}

static bool is_last_board(Session *session) {
    session->boards_owed = int_max(session->boards_owed - 1, 0);
    return session->boards_owed == 0 && session->board_request.state == REQUEST_WAITING;
}

static void take_replay(Session *session, const ReplayMessage *message) {
    if (session->replay_request.state != REQUEST_WAITING || message->run != session->replay_run) return;
    Error error;
    session->replay = replay_decode(message->file.data, message->file.size, &error);
    session->replay_request.state = REQUEST_DONE;
    if (session->replay == NULL) request_refuse(&session->replay_request, error.text);
}

bool session_requests_receive(Session *session, const Message *message) {
    switch (message->kind) {
    case MESSAGE_BOARD:
        if (message->board.query.mode < 0) return false;
        if (!is_last_board(session)) break;
        session->board = message->board;
        session->board_request.state = REQUEST_DONE;
        if (MODES[message->board.query.mode] == NULL)
            request_refuse(&session->board_request,
                           "That board is of a mode that your game lacks. Update your game.");
        break;
    case MESSAGE_ANSWER: session_orders_receive(session, &message->answer); break;
    case MESSAGE_REPLAY: take_replay(session, &message->replay); break;
    case MESSAGE_REFUSAL:
        if (message->refusal.what == REFUSED_BOARD && is_last_board(session))
            request_refuse(&session->board_request, message->refusal.why);
        if (message->refusal.what == REFUSED_REPLAY)
            request_refuse(&session->replay_request, message->refusal.why);
        if (message->refusal.what == REFUSED_PURCHASE)
            request_refuse(&session->purchase_request, message->refusal.why);
        break;
    case MESSAGE_GEAR:
        if (session->purchase_request.state == REQUEST_WAITING)
            session->purchase_request.state = REQUEST_DONE;
        break;
    case MESSAGE_ROOMS:
        session->rooms.count = 0;
        for (const RoomEntry *room = message->rooms.rooms; room < message->rooms.rooms + message->rooms.count;
             room++)
            if (MODES[room->mode] != NULL && room->server < int_max(message->rooms.server_count, 1))
                session->rooms.rooms[session->rooms.count++] = *room;
        session->rooms.server_count = message->rooms.server_count;
        memcpy(session->rooms.servers, message->rooms.servers, sizeof session->rooms.servers);
        session->has_rooms = true;
        session->wants_rooms = false;
        break;
    case MESSAGE_CHAT:
        if (session->chat_end - session->chat_first == CHAT_KEPT) session->chat_first++;
        session->chat[session->chat_end++ % CHAT_KEPT] = message->chat;
        break;
    default: break;
    }
    return true;
}

void session_say(Session *session, const char *text) {
    ChatMessage line = {0};
    TEXT_COPY(line.text, text);
    session_send(session, MESSAGE_CHAT, &line);
}

bool session_next_chat(Session *session, ChatMessage *line) {
    if (session->chat_first == session->chat_end) return false;
    *line = session->chat[session->chat_first++ % CHAT_KEPT];
    return true;
}

void session_reset_progress(Session *session) {
    session_command(session, COMMAND_RESET_PROGRESS, 0);
}

void session_buy(Session *session, int32_t ware) {
    session_begin_request(session, &session->purchase_request);
    if (!session->welcomed)
        request_refuse(&session->purchase_request, "The server is out of reach just now.");
    session_command(session, COMMAND_BUY, ware);
}

const SessionRequest *session_purchase_request(const Session *session) {
    return &session->purchase_request;
}

void session_ask_rooms(Session *session) {
    session->wants_rooms = true;
    session_command(session, COMMAND_LIST_ROOMS, 0);
}

const RoomsMessage *session_rooms(const Session *session) {
    return session->has_rooms ? &session->rooms : NULL;
}

void session_ask_board(Session *session, const BoardQuery *query) {
    session->board_query = *query;
    session_begin_request(session, &session->board_request);
    send_board_query(session);
}

const SessionRequest *session_board_request(const Session *session) {
    return &session->board_request;
}

const BoardMessage *session_board(const Session *session) {
    return session->board_request.state == REQUEST_DONE ? &session->board : NULL;
}

void session_ask_replay(Session *session, uint64_t run) {
    replay_free(session_take_replay(session));
    session->replay_run = run;
    session_begin_request(session, &session->replay_request);
    session_send(session, MESSAGE_REPLAY_QUERY, &(ReplayQuery){run});
}

const SessionRequest *session_replay_request(const Session *session) {
    return &session->replay_request;
}

Replay *session_take_replay(Session *session) {
    Replay *replay = session->replay;
    session->replay = NULL;
    return replay;
}
