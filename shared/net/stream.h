// Messages as a stream of lengths and bytes, cut into pieces that each fit a sealed datagram.
// Both ends start as {0} and own their memory.
#pragma once

#include "shared/net/net.h"

enum { PIECE_SIZE = 1148 };

typedef struct Piece {
    struct Piece *next;
    size_t size;
    bool arrived; // set by the carrier
    uint8_t data[PIECE_SIZE];
} Piece;

typedef struct {
    Piece *oldest, *unsent, *newest;
    int32_t in_flight; // from the oldest to the first unsent
    size_t backlog;    // bytes
} StreamWriter;

void stream_write(StreamWriter *writer, Bytes message);
// Frees what has arrived, and tells whether there was any.
bool stream_settle(StreamWriter *writer);
// Lends the first unsent piece, which there must be, until it has arrived.
Piece *stream_take(StreamWriter *writer);
// Frees what has not been taken. The stream is broken from then on.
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
