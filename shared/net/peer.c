#include <assert.h>
#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/internal.h"

enum {
    KEEP_ALIVE_US = 500000,
    PING_US = 1000000,
    LATE_PING_US = 1500000,
    FINISH_US = 4000000, // a client that is not welcomed by then starts its handshake again
    STALL_US = 30000000,
    CLOSING_US = 1000000,
    PARTING_COPIES = 3, // nothing acknowledges it
};

NetPeer *peer_create(Net *net, int32_t slot, Address address, const PublicKey *key, const SessionKeys *keys) {
    NetPeer *peer = memory_alloc(1, sizeof *peer);
    *peer = (NetPeer){.net = net,
                      .slot = slot,
                      .address = address,
                      .key = *key,
                      .seal.keys = *keys,
                      .heard_at_us = net->now_us,
                      .pinged_at_us = net->now_us - LATE_PING_US,
                      .give_up_at_us = net->now_us + (net->gate != NULL ? NET_SILENCE_US : FINISH_US)};
    randombytes_buf(&peer->path_salt, sizeof peer->path_salt);
    if (slot >= net->slots_used) net->slots_used = slot + 1;
    net->peer_count++;
    host_attach(peer, slot);
    return peer;
}

void peer_destroy(NetPeer *peer) {
    Net *net = peer->net;
    enet_peer_reset(peer->enet); // first, since it borrows from the outbox
    peer->enet->data = NULL;
    net->peer_count--;
    while (net->slots_used > 0 && net_peer_at(net, net->slots_used - 1) == NULL) net->slots_used--;
    net->backlog -= peer->outbox.backlog;
    outbox_free(&peer->outbox);
    inbox_free(&peer->inbox);
    shards_free(&peer->shards);
    sodium_memzero(&peer->seal, sizeof peer->seal);
    free(peer);
}

void peer_set_state(NetPeer *peer, PeerState state) {
    peer->net->totals.peers += (state == PEER_OPEN) - (peer->state == PEER_OPEN);
    peer->net->totals.closing += (state == PEER_CLOSING) - (peer->state == PEER_CLOSING);
    peer->state = state;
    peer->give_up_at_us = peer->net->now_us + (state == PEER_OPEN ? STALL_US : CLOSING_US);
}

// Carries a change in the peer's backlog into the Net's.
static void recount(NetPeer *peer, size_t backlog_before) {
    peer->net->backlog += peer->outbox.backlog - backlog_before;
}

void peer_end(NetPeer *peer, FrameKind parting, const char *why) {
    if (peer->state == PEER_ENDED) return;
    for (int32_t i = 0; i < PARTING_COPIES && parting != FRAME_END; i++)
        wire_signal(peer, peer->address, (Signal){.kind = parting});
    peer_set_state(peer, PEER_ENDED);
    peer->why = why;
    peer->next_ended = peer->net->ended;
    peer->net->ended = peer;
    size_t before = peer->outbox.backlog;
    outbox_drop_unsent(&peer->outbox);
    recount(peer, before);
}

static void move_stream(NetPeer *peer) {
    size_t before = peer->outbox.backlog;
    bool moved = outbox_settle(&peer->outbox);
    recount(peer, before);
    if (peer->state == PEER_OPEN && (moved || peer->outbox.backlog == 0))
        peer->give_up_at_us = peer->net->now_us + STALL_US;
    outbox_feed(&peer->outbox, peer->enet);
}

// A ping that is not for keeping alive waits a while for a message to ride with.
static void ping(NetPeer *peer) {
    int64_t now_us = peer->net->now_us;
    bool due = now_us - peer->pinged_at_us >= (peer->has_news ? PING_US : LATE_PING_US);
    peer->has_news = false;
    if (!due && now_us - peer->sent_at_us < KEEP_ALIVE_US) return;
    if (!enet_list_empty(&peer->enet->sentReliableCommands)) return; // its resends do as well
    peer->pinged_at_us = now_us;
    enet_peer_ping(peer->enet);
}

void peer_tend(NetPeer *peer) {
    if (peer->state == PEER_OPEN || peer->state == PEER_CLOSING) {
        move_stream(peer);
        ping(peer);
    }
    bool out_of_time = peer->net->now_us >= peer->give_up_at_us;
    if (peer->state == PEER_CLOSING) {
        if (out_of_time || peer->outbox.backlog == 0) peer_end(peer, FRAME_FAREWELL, "closed");
    } else if (peer->net->now_us - peer->heard_at_us >= NET_SILENCE_US) {
        peer_end(peer, FRAME_FAULT, "nothing was heard from the other side for 10 seconds");
    } else if (out_of_time) {
        peer_end(peer, FRAME_FAULT, "the other side stopped taking messages");
    }
}

static NetPeer *furthest_behind(const Net *net) {
    NetPeer *worst = NULL;
    for (int32_t slot = 0; slot < net->slots_used; slot++) {
        NetPeer *peer = net_peer_at(net, slot);
        if (peer != NULL && peer->state != PEER_ENDED &&
            (worst == NULL || peer->outbox.backlog > worst->outbox.backlog))
            worst = peer;
    }
    return worst;
}

static void send_reliable(NetPeer *peer, Bytes message) {
    static const char *const why = "the other side fell too far behind";
    size_t before = peer->outbox.backlog;
    if (before + message.size > NET_MAX_BACKLOG) {
        peer_end(peer, FRAME_FAULT, why);
        return;
    }
    outbox_add(&peer->outbox, message);
    recount(peer, before);
    for (NetPeer *worst;
         peer->net->backlog > NET_MAX_TOTAL_BACKLOG && (worst = furthest_behind(peer->net)) != NULL;)
        peer_end(worst, FRAME_FAULT, why);
}

void net_send(NetPeer *peer, Delivery delivery, Bytes message) {
    assert(message.size <= (delivery == NET_RELIABLE ? NET_MAX_RELIABLE : NET_MAX_UNRELIABLE));
    if (peer->state != PEER_OPEN) return;
    peer->has_news = true;
    if (delivery == NET_RELIABLE) {
        send_reliable(peer, message);
    } else {
        outbox_feed(&peer->outbox, peer->enet); // so that on a good link nothing overtakes
        shards_send(&peer->shards, peer->enet, message);
    }
}

void net_close(NetPeer *peer) {
    peer->known = false;
    if (peer->state == PEER_OPEN) peer_set_state(peer, PEER_CLOSING);
}

const PublicKey *net_peer_key(const NetPeer *peer) {
    return &peer->key;
}

Address net_peer_address(const NetPeer *peer) {
    return peer->address;
}

NetStats net_peer_stats(const NetPeer *peer) {
    bool measured = peer->enet->lastReceiveTime != 0;
    return (NetStats){.ping_ms = measured ? (int32_t)peer->enet->roundTripTime : 0,
                      .loss_percent = seal_loss_percent(&peer->seal),
                      .heard_at_us = peer->heard_at_us,
                      .bytes_in = peer->bytes_in,
                      .bytes_out = peer->bytes_out,
                      .backlog = peer->outbox.backlog};
}

void net_peer_set_owner(NetPeer *peer, void *owner) {
    peer->owner = owner;
}

void *net_peer_owner(const NetPeer *peer) {
    return peer->owner;
}
