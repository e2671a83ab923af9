#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/enet/internal.h"

enum {
    KEEP_ALIVE_US = 500000,
    PING_US = 1000000,
    LATE_PING_US = 1500000,
    FINISH_US = 4000000, // a client that is not welcomed by then starts its handshake again
    REDIAL_US = 500000,
    STALL_US = 30000000,
    CLOSING_US = 1000000,
    PARTING_COPIES = 3, // nothing acknowledges it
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

static void move_stream(UdpPeer *peer) {
    bool moved = stream_settle(&peer->writer);
    peer_set_backlog(&peer->base, peer->writer.backlog);
    if (peer->base.state == PEER_OPEN && (moved || peer->writer.backlog == 0))
        peer->base.waiting_since_us = peer->net->base.now_us;
    stream_feed(&peer->writer, peer->enet);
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
        move_stream(peer);
        ping(peer);
    }
    int64_t now_us = base->net->now_us, waited_us = now_us - base->waiting_since_us;
    int64_t opening_us = peer->net->gate != NULL ? NET_SILENCE_US : FINISH_US;
    if (base->state == PEER_CLOSING) {
        if (waited_us >= CLOSING_US || base->backlog == 0) peer_end(base, PARTING_FAREWELL, "closed");
    } else if (now_us - peer->heard_at_us >= NET_SILENCE_US) {
        peer_end(base, PARTING_FAULT, "nothing was heard from the other side for 10 seconds");
    } else if (waited_us >= (base->state == PEER_OPEN ? STALL_US : opening_us)) {
        peer_end(base, PARTING_FAULT, "the other side stopped taking messages");
    }
}

void peer_send(NetPeer *base, Delivery delivery, Bytes message) {
    UdpPeer *peer = (UdpPeer *)base;
    peer->has_news = true;
    if (delivery == NET_RELIABLE) {
        stream_write(&peer->writer, message);
        peer_set_backlog(base, peer->writer.backlog);
    } else {
        stream_feed(&peer->writer, peer->enet); // so that on a good link nothing overtakes
        shards_send(&peer->shards, peer->enet, message);
    }
}

void peer_measure(const NetPeer *base, NetStats *stats) {
    const UdpPeer *peer = (const UdpPeer *)base;
    stats->ping_ms = peer->enet->lastReceiveTime != 0 ? (int32_t)peer->enet->roundTripTime : 0;
    stats->loss_percent = seal_loss_percent(&peer->seal);
    stats->heard_at_us = peer->heard_at_us;
}
