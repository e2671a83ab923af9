// TCP loses nothing, so whatever is sent queues up behind a stall: in two kernels, in any proxy and in the
// browser. Only the far end knows what has got through all of those, so each record says how many were read.
#include "shared/net/websocket/peer.h"

#include <sodium.h>
#include <string.h>

#include "shared/base/memory.h"

enum {
    // Reliable pieces on their way. A snapshot queues behind them, so there are fewer during play.
    WINDOW = 128,
    WINDOW_IN_PLAY = 16,
    IN_PLAY_US = 1000000,
    JAM_BYTES = NET_MAX_DATAGRAM,
    // Beyond two round trips, which is what TCP needs to repair one lost packet.
    PATIENCE_US = 200000,
    LEAST_PING_SPAN_US = 10000000,
    // A receipt waits this long, or for this many pieces, for a message to ride with.
    RECEIPT_US = 50000,
    RECEIPT_PIECES = 4,
    MAX_MESSAGE_RECORDS = NET_MAX_UNRELIABLE / PIECE_SIZE + 1,
    SPARE_RECORDS = 64, // for receipts and a parting
};
_Static_assert(sizeof(RecordHeader) + PIECE_SIZE <= SEAL_MAX_PLAIN, "a piece must fit a record");

void net_line_send(Net *net, Line *line, Bytes message) {
    line_send(line, message);
    net->totals.datagrams_out++;
    net->totals.bytes_out += (int64_t)message.size;
}

bool net_line_receive(Net *net, Line *line, Bytes *message) {
    if (!line_receive(line, message)) return false;
    net->totals.datagrams_in++;
    net->totals.bytes_in += (int64_t)message->size;
    return true;
}

LinePeer *line_peer_create(Net *net, Line *line, Address address, const PublicKey *key,
                           const SessionKeys *keys) {
    LinePeer *peer = memory_alloc(1, sizeof *peer);
    peer_add(net, &peer->base, address, key);
    peer->line = line;
    peer->seal.keys = *keys;
    peer->heard_at_us = net->now_us;
    peer->sent_at_us = net->now_us - KEEP_ALIVE_US;
    peer->unreliable_at_us = net->now_us - IN_PLAY_US;
    peer->least_since_us = net->now_us - LEAST_PING_SPAN_US;
    return peer;
}

void line_peer_clear(NetPeer *base) {
    LinePeer *peer = (LinePeer *)base;
    stream_reader_free(&peer->readers[0]);
    stream_reader_free(&peer->readers[1]);
    sodium_memzero(&peer->seal, sizeof peer->seal);
}

// ---- Sending

static int32_t records_left(const LinePeer *peer) {
    return MAX_UNREAD_RECORDS - (int32_t)(peer->seal.sent - peer->read_by_other);
}

static void send_record(LinePeer *peer, RecordKind kind, Piece *piece) {
    if (records_left(peer) == 0) return; // pieces leave room, so this is none
    int64_t now_us = peer->base.net->now_us, held_ms = (now_us - peer->heard_at_us) / 1000;
    uint64_t read = peer->seal.expected;
    uint8_t plain[SEAL_MAX_PLAIN], record[NET_MAX_DATAGRAM];
    const RecordHeader header = {
        (uint8_t)kind, {(uint8_t)(read >> 8), (uint8_t)read}, {(uint8_t)(held_ms >> 8), (uint8_t)held_ms}};
    memcpy(plain, &header, sizeof header);
    if (piece != NULL) memcpy(plain + sizeof header, piece->data, piece->size);
    peer->sent[peer->seal.sent % MAX_UNREAD_RECORDS] =
        (SentRecord){now_us, kind, kind == RECORD_RELIABLE ? piece : NULL};
    size_t size =
        seal_close(&peer->seal, 0, (Bytes){plain, sizeof header + (piece != NULL ? piece->size : 0)}, record);
    net_line_send(peer->base.net, peer->line, (Bytes){record, size});
    peer->base.bytes_out += (int64_t)size;
    peer->sent_at_us = now_us;
    peer->owed = 0;
}

// Whether the other side should by now have read a piece that it has not.
static bool is_overdue(const LinePeer *peer) {
    const int64_t *least_us = peer->least_ping_us;
    int64_t patience_us = PATIENCE_US + 2 * (least_us[0] < least_us[1] ? least_us[0] : least_us[1]);
    for (uint64_t number = peer->read_by_other; number < peer->seal.sent; number++) {
        const SentRecord *sent = &peer->sent[number % MAX_UNREAD_RECORDS];
        if (sent->kind != RECORD_EMPTY) return peer->base.net->now_us - sent->at_us > patience_us;
    }
    return false;
}

// A client does not wait for receipts: a stall on the way down must not keep its inputs from going up.
// Nor does a peer that is closing, whose last words have no later chance.
static bool must_wait(const LinePeer *peer) {
    return peer->jammed || records_left(peer) < MAX_MESSAGE_RECORDS + SPARE_RECORDS ||
           (peer->on_server && peer->base.state == PEER_OPEN && is_overdue(peer));
}

static void send_unreliable(LinePeer *peer) {
    while (peer->unreliable.unsent != NULL)
        send_record(peer, RECORD_UNRELIABLE, stream_take(&peer->unreliable));
    stream_writer_free(&peer->unreliable);
}

// The reliable first, so that on a good link nothing overtakes. Neither goes without the other having its
// turn.
static void send_pieces(LinePeer *peer) {
    if (must_wait(peer)) return;
    int32_t window = peer->base.net->now_us - peer->unreliable_at_us < IN_PLAY_US ? WINDOW_IN_PLAY : WINDOW;
    while (peer->reliable.unsent != NULL && peer->reliable.in_flight < window &&
           records_left(peer) > MAX_MESSAGE_RECORDS + SPARE_RECORDS)
        send_record(peer, RECORD_RELIABLE, stream_take(&peer->reliable));
    send_unreliable(peer);
}

void line_peer_send(NetPeer *base, Delivery delivery, Bytes message) {
    LinePeer *peer = (LinePeer *)base;
    if (delivery == NET_RELIABLE) {
        stream_write(&peer->reliable, message);
        peer_set_backlog(base, peer->reliable.backlog);
    } else {
        stream_writer_free(&peer->unreliable); // the one that waited is stale
        stream_write(&peer->unreliable, message);
        peer->unreliable_at_us = base->net->now_us;
        send_pieces(peer);
    }
}

void line_peer_flush(LinePeer *peer) {
    NetPeer *base = &peer->base;
    int64_t now_us = base->net->now_us;
    if (base->state == PEER_OPEN || base->state == PEER_CLOSING) {
        peer_settle(base, &peer->reliable);
        send_pieces(peer);
        bool due = now_us - peer->sent_at_us >= KEEP_ALIVE_US || peer->owed >= RECEIPT_PIECES ||
                   (peer->owed > 0 && now_us - peer->owed_since_us >= RECEIPT_US);
        if (due && !peer->jammed) send_record(peer, RECORD_EMPTY, NULL);
        line_flush(peer->line);
    }
    peer_check_timers(base, peer->heard_at_us, NET_SILENCE_US);
}

void line_peer_part(NetPeer *base, Parting parting) {
    LinePeer *peer = (LinePeer *)base;
    if (parting == PARTING_FAREWELL && records_left(peer) > MAX_MESSAGE_RECORDS) send_unreliable(peer);
    if (parting != PARTING_NONE)
        send_record(peer, parting == PARTING_FAREWELL ? RECORD_FAREWELL : RECORD_FAULT, NULL);
    line_close(peer->line);
    peer->line = NULL;
    stream_writer_free(&peer->reliable);
    stream_writer_free(&peer->unreliable);
    peer_set_backlog(base, 0);
}

// ---- Receiving

// The least is of the last 10 to 20 s, so that it follows a change of route but not a queue.
static void note_ping(LinePeer *peer, int64_t ping_us) {
    int64_t *least_us = peer->least_ping_us, now_us = peer->base.net->now_us;
    if (ping_us < 1000) ping_us = 1000;
    if (peer->ping_us == 0) peer->ping_us = least_us[0] = ping_us;
    peer->ping_us += (ping_us - peer->ping_us) / 8;
    bool is_old = now_us - peer->least_since_us >= LEAST_PING_SPAN_US;
    if (is_old) {
        peer->least_since_us = now_us;
        least_us[1] = least_us[0];
    }
    if (is_old || ping_us < least_us[0]) least_us[0] = ping_us;
}

static bool take_receipt(LinePeer *peer, const RecordHeader *header) {
    // With 65,535 read before, the bits 0x0001 say that two more have been.
    uint16_t more = (uint16_t)((uint64_t)(header->read[0] << 8 | header->read[1]) - peer->read_by_other);
    if (more > peer->seal.sent - peer->read_by_other) return false;
    const SentRecord *sent = NULL;
    for (; more > 0; more--) {
        sent = &peer->sent[peer->read_by_other++ % MAX_UNREAD_RECORDS];
        if (sent->piece != NULL) sent->piece->arrived = true;
    }
    int64_t held_us = (header->held_ms[0] << 8 | header->held_ms[1]) * INT64_C(1000);
    if (sent != NULL) note_ping(peer, peer->base.net->now_us - sent->at_us - held_us);
    return true;
}

// A seal lets datagrams go missing, but here that would be someone cutting a piece out of a stream.
static bool open_record(LinePeer *peer, Bytes record, RecordHeader *header) {
    uint64_t number = peer->seal.expected;
    Bytes plain = {peer->plain, 0};
    if (!seal_open(&peer->seal, record, &plain) || peer->seal.expected != number + 1 ||
        plain.size < sizeof *header)
        return false;
    memcpy(header, plain.data, sizeof *header);
    if (header->kind == RECORD_RELIABLE || header->kind == RECORD_UNRELIABLE)
        peer->unread = (Bytes){plain.data + sizeof *header, plain.size - sizeof *header};
    return header->kind <= RECORD_FAULT && take_receipt(peer, header);
}

void line_peer_take_record(LinePeer *peer, Bytes record) {
    NetPeer *base = &peer->base;
    RecordHeader header;
    if (!open_record(peer, record, &header)) {
        base->net->totals.datagrams_dropped++;
        peer->deaf = true;
        peer_end(base, PARTING_FAULT, "the other side sent a malformed packet");
        return;
    }
    base->bytes_in += (int64_t)record.size;
    peer->heard_at_us = base->net->now_us;
    peer->unread_is_reliable = header.kind == RECORD_RELIABLE;
    if (peer->unread.size > 0 && peer->owed++ == 0) peer->owed_since_us = base->net->now_us;
    if (peer->seal.expected == 1) peer->owed = RECEIPT_PIECES; // so that both ends soon know the ping
    if (header.kind >= RECORD_FAREWELL)
        peer_take_parting(base, header.kind == RECORD_FAREWELL ? PARTING_FAREWELL : PARTING_FAULT);
}

static bool next_message(LinePeer *peer, NetEvent *event) {
    Net *net = peer->base.net;
    if (!peer->base.known || peer->deaf) peer->unread.size = 0;
    if (peer->unread.size == 0) return false;
    bool reliable = peer->unread_is_reliable;
    size_t longest =
        reliable || net->max_message < NET_MAX_UNRELIABLE ? net->max_message : NET_MAX_UNRELIABLE;
    MessageState state = stream_read(&peer->readers[reliable], &peer->unread, longest, &net->lent);
    if (state == MESSAGE_TOO_LONG) {
        peer->deaf = true;
        peer_end_for_long_message(&peer->base);
    }
    if (state != MESSAGE_WHOLE) return false;
    *event = (NetEvent){.kind = NET_MESSAGE, .peer = &peer->base, .message = net->lent, .reliable = reliable};
    return true;
}

bool line_peer_next(LinePeer *peer, int32_t *work_left, NetEvent *event) {
    Net *net = peer->base.net;
    while (!next_message(peer, event)) {
        if (peer->line == NULL) return false;
        peer->jammed = line_unsent(peer->line) > JAM_BYTES;
        // A record cannot be dropped, so one past the rate waits, and TCP slows its sender down.
        if (*work_left == 0 ||
            (peer->on_server && !allowance_left(&peer->records, DATAGRAM_RATE, net->now_us)))
            return false;
        Bytes record;
        if (!net_line_receive(net, peer->line, &record)) {
            if (line_state(peer->line) == LINE_CLOSED)
                peer_end(&peer->base, PARTING_NONE, "the connection was cut");
            return false;
        }
        --*work_left;
        allowance_take(&peer->records, DATAGRAM_RATE, net->now_us);
        line_peer_take_record(peer, record);
    }
    return true;
}

void line_peer_measure(const NetPeer *base, NetStats *stats) {
    const LinePeer *peer = (const LinePeer *)base;
    stats->ping_ms = (int32_t)((peer->ping_us + 500) / 1000);
    stats->heard_at_us = peer->heard_at_us;
}
