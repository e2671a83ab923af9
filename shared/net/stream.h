// Reliable messages, as a stream of lengths and bytes cut into packets that ENet never has to fragment.
// Both ends start as {0} and own their memory.
#pragma once

#include "shared/net/frames.h"

typedef struct Piece Piece;

typedef struct {
    Piece *oldest, *unsent, *newest;
    int32_t in_flight; // from the oldest to the first unsent
    size_t backlog;    // bytes
} Outbox;

void outbox_add(Outbox *outbox, Bytes message);
// Frees what has arrived, and tells whether there was any.
bool outbox_settle(Outbox *outbox);
// Hands ENet what the window allows. ENet borrows the bytes until they arrive or its peer is reset.
void outbox_feed(Outbox *outbox, ENetPeer *peer);
// Frees what ENet has not been handed. The stream is broken from then on.
void outbox_drop_unsent(Outbox *outbox);
void outbox_free(Outbox *outbox);

typedef struct {
    Bytes message; // so far
    size_t capacity, length;
    int32_t length_bytes; // read so far
} Inbox;

typedef enum { MESSAGE_PARTIAL, MESSAGE_WHOLE, MESSAGE_TOO_LONG } MessageState;

// Consumes `packet` up to the end of one message, which the caller then owns.
MessageState inbox_take(Inbox *inbox, Bytes *packet, size_t max_message, Bytes *message);
void inbox_free(Inbox *inbox);
