#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/enet/internal.h"

enum {
    PING_US = 1000000,
    LATE_PING_US = 1500000,
    FINISH_US = 4000000, // a client that is not welcomed by then starts its handshake again
    PARTING_COPIES = 3,  // nothing acknowledges it
};

UdpPeer *peer_create(UdpNet *net, int32_t slot, Address address, const PublicKey *key,
                     const SessionKeys *keys) {
    UdpPeer *peer = memory_alloc(1, sizeof *peer);
    *peer = (UdpPeer){.net = net,
                      .slot = slot,
                      .seal.keys = *keys,
                      .heard_at_us = net->base.now_us,
                      .pinged_at_us = net->base.now_us - LATE_PING_US};
    peer_add(&net->base, &peer->base, address, key);
    randombytes_buf(&peer->path_salt, sizeof peer->path_salt);
    if (slot >= net->slots_used) net->slots_used = slot + 1;
    host_attach(peer, slot);
    return peer;
}

void peer_clear(NetPeer *base) {
    UdpPeer *peer = (UdpPeer *)base;
    UdpNet *net = peer->net;
    enet_peer_reset(peer->enet); // first, since it borrows from the writer
    peer->enet->data = NULL;
    while (net->slots_used > 0 && peer_at(net, net->slots_used - 1) == NULL) net->slots_used--;
    stream_writer_free(&peer->writer);
    stream_reader_free(&peer->reader);
    shards_free(&peer->shards);
    sodium_memzero(&peer->seal, sizeof peer->seal);
    if (net->handshake != NULL) handshake_restart(net->handshake, net->base.now_us + REDIAL_US);
}

void peer_part(NetPeer *base, Parting parting) {
    UdpPeer *peer = (UdpPeer *)base;
    Signal signal = {.kind = parting == PARTING_FAREWELL ? FRAME_FAREWELL : FRAME_FAULT};
    for (int32_t i = 0; i < PARTING_COPIES && parting != PARTING_NONE; i++)
        wire_signal(peer, base->address, signal);
    stream_drop_unsent(&peer->writer);
    peer_set_backlog(base, peer->writer.backlog);
}

static void ENET_CALLBACK note_arrival(ENetPacket *packet) {
    ((Piece *)packet->userData)->arrived = true;
}

// Hands ENet what the window allows. ENet borrows the bytes until they arrive or its peer is reset.
static void feed_stream(UdpPeer *peer) {
    _Static_assert((int)PIECE_SIZE <= (int)MAX_PACKET, "ENet must never make fragments");
    StreamWriter *writer = &peer->writer;
    while (writer->unsent != NULL && writer->in_flight < STREAM_WINDOW) {
        ENetPacket *packet = enet_packet_create(writer->unsent->data, writer->unsent->size,
                                                ENET_PACKET_FLAG_RELIABLE | ENET_PACKET_FLAG_NO_ALLOCATE);
        if (packet == NULL || enet_peer_send(peer->enet, CHANNEL_STREAM, packet) != 0) {
            enet_packet_destroy(packet);
            return;
        }
        packet->userData = stream_take(writer);
        packet->freeCallback = note_arrival;
    }
}

// A ping that is not for keeping alive waits a while for a message to ride with.
static void ping(UdpPeer *peer) {
    int64_t now_us = peer->net->base.now_us;
    bool due = now_us - peer->pinged_at_us >= (peer->has_news ? PING_US : LATE_PING_US);
    peer->has_news = false;
    if (!due && now_us - peer->sent_at_us < KEEP_ALIVE_US) return;
    if (!enet_list_empty(&peer->enet->sentReliableCommands)) return; // its resends do as well
    peer->pinged_at_us = now_us;
    enet_peer_ping(peer->enet);
}

void peer_tend(UdpPeer *peer) {
    NetPeer *base = &peer->base;
    if (base->state == PEER_OPEN || base->state == PEER_CLOSING) {
        peer_settle(base, &peer->writer);
        feed_stream(peer);
        ping(peer);
    }
    peer_check_timers(base, peer->heard_at_us, peer->net->gate != NULL ? NET_SILENCE_US : FINISH_US);
}

// Whether a message now would have nothing to share its datagram with. Most snapshots and inputs are so, and
// cost much less without ENet.
static bool goes_alone(const UdpPeer *peer) {
    int64_t now_us = peer->net->base.now_us;
    return !peer->has_news && peer->sent_at_us != now_us && now_us - peer->pinged_at_us < PING_US &&
           peer->writer.backlog == 0 && enet_list_empty(&peer->enet->acknowledgements);
}

void peer_send(NetPeer *base, Delivery delivery, Bytes message) {
    UdpPeer *peer = (UdpPeer *)base;
    if (delivery == NET_UNRELIABLE && message.size <= MAX_PACKET && goes_alone(peer)) {
        wire_send_whole(peer, message);
        return;
    }
    peer->has_news = true;
    if (delivery == NET_RELIABLE) {
        stream_write(&peer->writer, message);
        peer_set_backlog(base, peer->writer.backlog);
    } else {
        feed_stream(peer); // so that on a good link nothing overtakes
        shards_send(&peer->shards, peer->enet, message);
    }
}

void peer_measure(const NetPeer *base, NetStats *stats) {
    const UdpPeer *peer = (const UdpPeer *)base;
    stats->ping_ms = peer->enet->lastReceiveTime != 0 ? (int32_t)peer->enet->roundTripTime : 0;
    stats->loss_percent = seal_loss_percent(&peer->seal);
    stats->heard_at_us = peer->heard_at_us;
}
