#include "shared/net/stream.h"

#include <string.h>

#include "shared/base/memory.h"

enum { LENGTH_SIZE = 3 };
_Static_assert(NET_MAX_RELIABLE < 1 << 8 * LENGTH_SIZE, "a length must fit");

struct Piece {
    Piece *next;
    size_t size;
    bool arrived;
    uint8_t data[MAX_PACKET];
};

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

static Piece *piece_with_room(Outbox *outbox) {
    if (outbox->unsent != NULL && outbox->newest->size < MAX_PACKET) return outbox->newest;
    Piece *piece = memory_alloc(1, sizeof *piece);
    *(outbox->oldest != NULL ? &outbox->newest->next : &outbox->oldest) = piece;
    if (outbox->unsent == NULL) outbox->unsent = piece;
    return outbox->newest = piece;
}

static void append(Outbox *outbox, const uint8_t *data, size_t size) {
    for (size_t done = 0; done < size;) {
        Piece *piece = piece_with_room(outbox);
        size_t part = smaller(size - done, MAX_PACKET - piece->size);
        memcpy(piece->data + piece->size, data + done, part);
        piece->size += part;
        done += part;
    }
    outbox->backlog += size;
}

void outbox_add(Outbox *outbox, Bytes message) {
    uint8_t length[LENGTH_SIZE] = {(uint8_t)(message.size >> 16), (uint8_t)(message.size >> 8),
                                   (uint8_t)message.size};
    append(outbox, length, sizeof length);
    append(outbox, message.data, message.size);
}

static void free_first(Outbox *outbox, Piece **list) {
    Piece *piece = *list;
    *list = piece->next;
    outbox->backlog -= piece->size;
    free(piece);
}

bool outbox_settle(Outbox *outbox) {
    int32_t before = outbox->in_flight;
    for (; outbox->oldest != NULL && outbox->oldest->arrived; outbox->in_flight--)
        free_first(outbox, &outbox->oldest);
    return outbox->in_flight < before;
}

static void ENET_CALLBACK note_arrival(ENetPacket *packet) {
    ((Piece *)packet->userData)->arrived = true;
}

void outbox_feed(Outbox *outbox, ENetPeer *peer) {
    for (; outbox->unsent != NULL && outbox->in_flight < STREAM_WINDOW; outbox->in_flight++) {
        Piece *piece = outbox->unsent;
        ENetPacket *packet = enet_packet_create(piece->data, piece->size,
                                                ENET_PACKET_FLAG_RELIABLE | ENET_PACKET_FLAG_NO_ALLOCATE);
        if (packet == NULL || enet_peer_send(peer, CHANNEL_STREAM, packet) != 0) {
            enet_packet_destroy(packet);
            return;
        }
        packet->userData = piece;
        packet->freeCallback = note_arrival;
        outbox->unsent = piece->next;
    }
}

void outbox_drop_unsent(Outbox *outbox) {
    Piece **rest = &outbox->oldest;
    for (outbox->newest = NULL; *rest != outbox->unsent; rest = &(*rest)->next) outbox->newest = *rest;
    while (*rest != NULL) free_first(outbox, rest);
    outbox->unsent = NULL;
}

void outbox_free(Outbox *outbox) {
    while (outbox->oldest != NULL) free_first(outbox, &outbox->oldest);
    *outbox = (Outbox){0};
}

MessageState inbox_take(Inbox *inbox, Bytes *packet, size_t max_message, Bytes *message) {
    for (; inbox->length_bytes < LENGTH_SIZE; inbox->length_bytes++, packet->size--) {
        if (packet->size == 0) return MESSAGE_PARTIAL;
        inbox->length = inbox->length << 8 | *packet->data++;
    }
    if (inbox->length > max_message) return MESSAGE_TOO_LONG;
    size_t part = smaller(packet->size, inbox->length - inbox->message.size),
           size = inbox->message.size + part;
    if (size >= inbox->capacity) { // memory follows what has come, not what was announced
        inbox->capacity = smaller(2 * size, inbox->length) + 1;
        inbox->message.data = memory_resize(inbox->message.data, inbox->capacity, 1);
    }
    memcpy(inbox->message.data + inbox->message.size, packet->data, part);
    inbox->message.size = size;
    *packet = (Bytes){packet->data + part, packet->size - part};
    if (size < inbox->length) return MESSAGE_PARTIAL;
    *message = inbox->message;
    *inbox = (Inbox){0};
    return MESSAGE_WHOLE;
}

void inbox_free(Inbox *inbox) {
    free(inbox->message.data);
    *inbox = (Inbox){0};
}
