// The inside of a session, shared by session.c (the connection), session_game.c (the room and its game),
// session_finishes.c (the player's own races), session_moves.c, session_orders.c and session_requests.c
// (everything else that can be asked).
#pragma once

#include "client/play/pings.h"
#include "client/play/play.h"
#include "shared/net/net.h"

enum { CHAT_KEPT = 32, FINISHES_KEPT = 4 };

// A finish, until the server has judged it and the caller has taken it.
typedef struct {
    Finish finish; // without a replay, the place is free
    int32_t game, attempt;
    bool counts;
} HeldFinish;

typedef struct {
    int32_t number;       // 0 while the place is free
    OrderMessage *unsent; // until the session is welcomed
    Bytes upload;
    AnswerMessage *answer;
} GivenOrder;

typedef struct {
    bool under_way, is_news;
    int32_t count;             // in a row
    MoveMessage message, made; // the second is the last that arrived
    Location location;
    Address origin;
} Move;

struct Session {
    SessionDef def;
    HelloMessage hello;
    Net *net;
    NetPeer *peer;
    bool knows_server_key, welcomed, was_online;
    bool welcome_is_new, dressed; // the second once an outfit has been set
    Outfit outfit;
    int64_t give_up_at_us; // while it is not welcomed
    int64_t dial_at_us;    // while it has no Net
    Move move;
    Pings pings;
    SessionStatus status;
    SessionStatus obstacle; // what the status becomes if it gives up
    SessionStats stats;
    struct {
        int64_t at_us, bytes_in, bytes_out;
    } counted;
    BitWriter writer, controls;

    JoinMessage join; // its practice level is owned
    SessionRequest join_request;
    GameView game;
    int64_t podium_at_us, roster_at_us;
    Play *play; // NULL outside a room
    // What waits for the play to deliver a finish. A play that has been left lives on for that alone.
    bool left, join_held, vote_held;
    VoteMessage vote;
    bool has_result;
    ResultMessage result;
    HeldFinish finishes[FINISHES_KEPT]; // a ring
    uint32_t finish_count;

    GivenOrder orders[ORDERS_KEPT]; // by number, in a ring
    int32_t last_order;

    BoardQuery board_query;
    SessionRequest board_request, replay_request, purchase_request;
    int32_t boards_owed; // only the last answer counts
    uint64_t replay_run;
    Replay *replay;
    bool wants_rooms, has_rooms;
    uint32_t chat_first, chat_end;
    ChatMessage chat[CHAT_KEPT];
    BoardMessage board;
    RoomsMessage rooms;
    WelcomeMessage welcome;                   // without the levels of modes that this program lacks
    int32_t level_indices[SERVER_MAX_LEVELS]; // where each of the server's levels is in it, or -1
};

// Dropped while the session is not welcomed: what must not be lost is sent again on welcome.
void session_send(Session *session, MessageKind kind, const void *body);
void session_command(Session *session, Command command, int32_t value);
void session_begin_request(Session *session, SessionRequest *request);
void request_refuse(SessionRequest *request, const char *why);

void session_disconnect(Session *session);
void session_end(Session *session, SessionState state, const char *why);
void session_begin_reconnecting(Session *session, const char *why, int64_t now_us);

// After the first two, the caller hangs up.
void session_move_begin(Session *session, const MoveMessage *message, int64_t now_us);
void session_move_back(Session *session, int64_t now_us);
// Whether the session's address is the one to dial now.
bool session_move_has_address(Session *session, int64_t now_us);
void session_move_arrive(Session *session);
// The way to a game has ended, or a new one begins.
void session_move_settle(Session *session);

// Each `receive` gives false for a message that no honest server sends.
bool session_game_receive(Session *session, const Message *message, int64_t now_us);
void session_game_welcomed(Session *session);
void session_game_update(Session *session, int64_t now_us, ControlSource source, void *context);
void session_game_close(Session *session);

// Takes the replay over.
void session_hold_finish(Session *session, Replay *replay);
void session_judge_finish(Session *session, const ResultMessage *result);

bool session_requests_receive(Session *session, const Message *message);
void session_requests_welcomed(Session *session);

void session_orders_receive(Session *session, const AnswerMessage *answer);
void session_orders_welcomed(Session *session);
// Refuses those that were sent and, if the session is over, the others too.
void session_orders_cut_off(Session *session, const char *why);
void session_orders_close(Session *session);
