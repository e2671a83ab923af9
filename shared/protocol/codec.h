// The table of messages, and messages to bytes and back.
#pragma once

#include "shared/base/rate.h"
#include "shared/protocol/orders.h"

typedef enum { FROM_CLIENT = 1, FROM_SERVER = 2, FROM_BOTH = FROM_CLIENT | FROM_SERVER } Senders;

typedef struct {
    Senders senders;
    bool reliable;
    Rate rate;       // from one client; well above what a person or the game's own screens ask
    Refused refusal; // how a client that waits for the answer is told to slow down, if it is
} MessageInfo;

// ROW(kind, its member of a Message, its struct, its MessageInfo). Its fields are KIND_PARTS in
// message_fields.c.
#define MESSAGE_TABLE(ROW)                                                                                \
    ROW(HELLO, hello, HelloMessage, FROM_CLIENT, .reliable = true, .rate = {1, 1})                        \
    ROW(JOIN, join, JoinMessage, FROM_CLIENT, .reliable = true, .rate = {2, 10}, .refusal = REFUSED_JOIN) \
    ROW(INPUTS, inputs, InputsMessage, FROM_CLIENT, .reliable = false, .rate = {200, 400})                \
    ROW(VOTE, vote, VoteMessage, FROM_CLIENT, .reliable = true, .rate = {4, 20})                          \
    ROW(COMMAND, command, CommandMessage, FROM_CLIENT, .reliable = true, .rate = {10, 40})                \
    ROW(BOARD_QUERY, board_query, BoardQuery, FROM_CLIENT, .reliable = true, .rate = {10, 40},            \
        .refusal = REFUSED_BOARD)                                                                         \
    ROW(REPLAY_QUERY, replay_query, ReplayQuery, FROM_CLIENT, .reliable = true, .rate = {1, 10},          \
        .refusal = REFUSED_REPLAY)                                                                        \
    ROW(CHAT, chat, ChatMessage, FROM_BOTH, .reliable = true, .rate = {1, 6})                             \
    ROW(WELCOME, welcome, WelcomeMessage, FROM_SERVER, .reliable = true)                                  \
    ROW(REFUSAL, refusal, RefusalMessage, FROM_SERVER, .reliable = true)                                  \
    ROW(GAME, game, GameMessage, FROM_SERVER, .reliable = true)                                           \
    ROW(ROSTER, roster, RosterMessage, FROM_SERVER, .reliable = true)                                     \
    ROW(SNAPSHOT, snapshot, SnapshotMessage, FROM_SERVER, .reliable = false)                              \
    ROW(RACE, race, RaceMessage, FROM_SERVER, .reliable = false)                                          \
    ROW(RESULT, result, ResultMessage, FROM_SERVER, .reliable = true)                                     \
    ROW(BOARD, board, BoardMessage, FROM_SERVER, .reliable = true)                                        \
    ROW(REPLAY, replay, ReplayMessage, FROM_SERVER, .reliable = true)                                     \
    ROW(ROOMS, rooms, RoomsMessage, FROM_SERVER, .reliable = true)                                        \
    ROW(GEAR, gear, Loadout, FROM_SERVER, .reliable = true)                                               \
    ROW(OUTFIT, outfit, Outfit, FROM_CLIENT, .reliable = true, .rate = {10, 40})                          \
    ROW(ORDER, order, OrderMessage, FROM_CLIENT, .reliable = true, .rate = {10, 40})                      \
    ROW(UPLOAD, upload, UploadMessage, FROM_CLIENT, .reliable = true, .rate = {20, 300})                  \
    ROW(ANSWER, answer, AnswerMessage, FROM_SERVER, .reliable = true)                                     \
    ROW(PLAYLIST, playlist, PlaylistMessage, FROM_CLIENT, .reliable = true, .rate = {1, 6})               \
    ROW(STANDINGS, standings, StandingsMessage, FROM_SERVER, .reliable = true)                            \
    ROW(MOVE, move, MoveMessage, FROM_SERVER, .reliable = true)

#define MESSAGE_KIND(kind, member, Type, ...) MESSAGE_##kind,
#define MESSAGE_MEMBER(kind, member, Type, ...) Type member;

typedef enum { MESSAGE_TABLE(MESSAGE_KIND) MESSAGE_KIND_COUNT } MessageKind;

typedef struct {
    MessageKind kind;
    union {
        MESSAGE_TABLE(MESSAGE_MEMBER)
    };
} Message;

extern const MessageInfo MESSAGES[MESSAGE_KIND_COUNT];

// Empties the writer, and lends what it then writes. `body` is the struct of that kind; a number outside its
// range is sent as the nearest within it.
Bytes message_encode(BitWriter *writer, MessageKind kind, const void *body);
// The bytes may come from anyone, and blobs point into them. Texts come out plain (see text_make_plain()).
bool message_decode(Bytes bytes, Message *message);

static inline Blob blob_of(Bytes bytes) {
    return (Blob){bytes.data, bytes.size};
}

static inline BitReader blob_reader(Blob blob) {
    return bits_reader(blob.data, blob.size);
}
