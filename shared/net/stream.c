#include "shared/net/stream.h"

#include <string.h>

#include "shared/base/memory.h"

enum { LENGTH_SIZE = 3 };
_Static_assert(NET_MAX_RELIABLE < 1 << 8 * LENGTH_SIZE, "a length must fit");

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static Piece *piece_with_room(StreamWriter *writer) {
    if (writer->unsent != NULL && writer->newest->size < PIECE_SIZE) return writer->newest;
    Piece *piece = memory_alloc(1, sizeof *piece);
    *(writer->oldest != NULL ? &writer->newest->next : &writer->oldest) = piece;
    if (writer->unsent == NULL) writer->unsent = piece;
    return writer->newest = piece;
}

static void append(StreamWriter *writer, const uint8_t *data, size_t size) {
    for (size_t done = 0; done < size;) {
        Piece *piece = piece_with_room(writer);
        size_t part = smaller(size - done, PIECE_SIZE - piece->size);
        memcpy(piece->data + piece->size, data + done, part);
        piece->size += part;
        done += part;
    }
    writer->backlog += size;
}

void stream_write(StreamWriter *writer, Bytes message) {
    uint8_t length[LENGTH_SIZE] = {(uint8_t)(message.size >> 16), (uint8_t)(message.size >> 8),
                                   (uint8_t)message.size};
    append(writer, length, sizeof length);
    append(writer, message.data, message.size);
}

static void free_first(StreamWriter *writer, Piece **list) {
    Piece *piece = *list;
    *list = piece->next;
    writer->backlog -= piece->size;
    free(piece);
}

bool stream_settle(StreamWriter *writer) {
    int32_t before = writer->in_flight;
    for (; writer->oldest != NULL && writer->oldest->arrived; writer->in_flight--)
        free_first(writer, &writer->oldest);
    return writer->in_flight < before;
}

Piece *stream_take(StreamWriter *writer) {
    Piece *piece = writer->unsent;
    writer->unsent = piece->next;
    writer->in_flight++;
    return piece;
}

void stream_drop_unsent(StreamWriter *writer) {
    Piece **rest = &writer->oldest;
    for (writer->newest = NULL; *rest != writer->unsent; rest = &(*rest)->next) writer->newest = *rest;
    while (*rest != NULL) free_first(writer, rest);
    writer->unsent = NULL;
}

void stream_writer_free(StreamWriter *writer) {
    while (writer->oldest != NULL) free_first(writer, &writer->oldest);
    *writer = (StreamWriter){0};
}

MessageState stream_read(StreamReader *reader, Bytes *packet, size_t max_message, Bytes *message) {
    for (; reader->length_bytes < LENGTH_SIZE; reader->length_bytes++, packet->size--) {
        if (packet->size == 0) return MESSAGE_PARTIAL;
        reader->length = reader->length << 8 | *packet->data++;
    }
    if (reader->length > max_message) return MESSAGE_TOO_LONG;
    size_t part = smaller(packet->size, reader->length - reader->message.size),
           size = reader->message.size + part;
    if (size >= reader->capacity) { // memory follows what has come, not what was announced
        reader->capacity = smaller(2 * size, reader->length) + 1;
        reader->message.data = memory_resize(reader->message.data, reader->capacity, 1);
    }
    memcpy(reader->message.data + reader->message.size, packet->data, part);
    reader->message.size = size;
    *packet = (Bytes){packet->data + part, packet->size - part};
    if (size < reader->length) return MESSAGE_PARTIAL;
    *message = reader->message;
    *reader = (StreamReader){0};
    return MESSAGE_WHOLE;
}

void stream_reader_free(StreamReader *reader) {
    free(reader->message.data);
    *reader = (StreamReader){0};
}
