// Reliable messages, as a stream of lengths and bytes cut into packets that ENet never has to fragment.
// Both ends start as {0} and own their memory.
#pragma once

#include "shared/net/enet/frames.h"

typedef struct Piece Piece;

typedef struct {
    Piece *oldest, *unsent, *newest;
    int32_t in_flight; // from the oldest to the first unsent
    size_t backlog;    // bytes
} StreamWriter;

void stream_write(StreamWriter *writer, Bytes message);
// Frees what has arrived, and tells whether there was any.
bool stream_settle(StreamWriter *writer);
// Hands ENet what the window allows. ENet borrows the bytes until they arrive or its peer is reset.
void stream_feed(StreamWriter *writer, ENetPeer *peer);
// Frees what ENet has not been handed. The stream is broken from then on.
void stream_drop_unsent(StreamWriter *writer);
void stream_writer_free(StreamWriter *writer);

typedef struct {
    Bytes message; // so far
    size_t capacity, length;
    int32_t length_bytes; // read so far
} StreamReader;

typedef enum { MESSAGE_PARTIAL, MESSAGE_WHOLE, MESSAGE_TOO_LONG } MessageState;

// Consumes `packet` up to the end of one message, which the caller then owns.
MessageState stream_read(StreamReader *reader, Bytes *packet, size_t max_message, Bytes *message);
void stream_reader_free(StreamReader *reader);
