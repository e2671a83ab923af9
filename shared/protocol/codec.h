// Messages to bytes and back, from the tables in message_fields.c.
#pragma once

#include "shared/protocol/messages.h"

typedef enum {
    // From the client
    MESSAGE_HELLO,
    MESSAGE_JOIN,
    MESSAGE_INPUTS,
    MESSAGE_VOTE,
    MESSAGE_COMMAND,
    MESSAGE_BOARD_QUERY,
    MESSAGE_REPLAY_QUERY,
    // Both ways
    MESSAGE_CHAT,
    // From the server
    MESSAGE_WELCOME,
    MESSAGE_REFUSAL,
    MESSAGE_GAME,
    MESSAGE_ROSTER,
    MESSAGE_SNAPSHOT,
    MESSAGE_RACE,
    MESSAGE_RESULT,
    MESSAGE_BOARD,
    MESSAGE_REPLAY,
    MESSAGE_ROOMS,
    MESSAGE_GEAR,
    MESSAGE_KIND_COUNT
} MessageKind;

typedef struct {
    MessageKind kind;
    union {
        HelloMessage hello;
        JoinMessage join;
        InputsMessage inputs;
        VoteMessage vote;
        CommandMessage command;
        BoardQuery board_query;
        ReplayQuery replay_query;
        ChatMessage chat;
        WelcomeMessage welcome;
        RefusalMessage refusal;
        GameMessage game;
        RosterMessage roster;
        SnapshotMessage snapshot;
        RaceMessage race;
        ResultMessage result;
        BoardMessage board;
        ReplayMessage replay;
        RoomsMessage rooms;
        Loadout gear;
    };
} Message;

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
