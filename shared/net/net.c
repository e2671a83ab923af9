#include <assert.h>
#include <stdlib.h>

#include "shared/base/fixed.h"
#include "shared/net/carrier.h"

enum { STALL_US = 30000000, CLOSING_US = 1000000 };

#define FOR_EACH_SIBLING(each, net)                 \
    for (const Net *(each) = (net); (each) != NULL; \
         (each) = (each)->sibling != (net) ? (each)->sibling : NULL)

void peer_add(Net *net, NetPeer *peer, Address address, const PublicKey *key) {
    *peer = (NetPeer){
        .net = net, .waiting_since_us = net->now_us, .address = address, .key = *key, .next = net->peers};
    net->peers = peer;
    net->peer_count++;
}

static void peer_destroy(NetPeer *peer) {
    Net *net = peer->net;
    NetPeer **link = &net->peers;
    while (*link != peer) link = &(*link)->next;
    *link = peer->next;
    net->peer_count--;
    peer_set_backlog(peer, 0);
    net->carrier->clear_peer(peer);
    free(peer);
}

static void set_state(NetPeer *peer, PeerState state) {
    peer->net->totals.peers += (state == PEER_OPEN) - (peer->state == PEER_OPEN);
    peer->net->totals.closing += (state == PEER_CLOSING) - (peer->state == PEER_CLOSING);
    peer->state = state;
    peer->waiting_since_us = peer->net->now_us;
}

NetEvent peer_open(NetPeer *peer) {
    if (peer->state == PEER_OPENING) set_state(peer, PEER_OPEN);
    peer->known = true;
    peer->net->notice_is_new = false;
    return (NetEvent){.kind = NET_CONNECTED, .peer = peer};
}

void peer_set_backlog(NetPeer *peer, size_t backlog) {
    peer->net->backlog += backlog - peer->backlog;
    peer->backlog = backlog;
}

void peer_settle(NetPeer *peer, StreamWriter *writer) {
    bool moved = stream_settle(writer);
    peer_set_backlog(peer, writer->backlog);
    if (peer->state == PEER_OPEN && (moved || writer->backlog == 0))
        peer->waiting_since_us = peer->net->now_us;
}

void peer_check_timers(NetPeer *peer, int64_t heard_at_us, int64_t opening_us) {
    int64_t now_us = peer->net->now_us, waited_us = now_us - peer->waiting_since_us;
    if (peer->state == PEER_CLOSING) {
        if (waited_us >= CLOSING_US || peer->backlog == 0) peer_end(peer, PARTING_FAREWELL, "closed");
    } else if (now_us - heard_at_us >= NET_SILENCE_US) {
        peer_end(peer, PARTING_FAULT, "nothing was heard from the other side for 10 seconds");
    } else if (waited_us >= (peer->state == PEER_OPEN ? STALL_US : opening_us)) {
        peer_end(peer, PARTING_FAULT, "the other side stopped taking messages");
    }
}

void peer_end(NetPeer *peer, Parting parting, const char *why) {
    if (peer->state == PEER_ENDED) return;
    set_state(peer, PEER_ENDED);
    peer->why = why;
    peer->next_ended = peer->net->ended;
    peer->net->ended = peer;
    peer->net->carrier->part(peer, parting);
}

void peer_take_parting(NetPeer *peer, Parting parting) {
    peer->farewell = parting == PARTING_FAREWELL;
    peer_end(peer, PARTING_NONE,
             peer->farewell ? "the other side closed the connection"
                            : "the other side gave the connection up");
}

void peer_end_for_long_message(NetPeer *peer) {
    peer_end(peer, PARTING_FAULT, "the other side sent a message that is too long");
}

int32_t net_peers_from(const Net *net, Ip host) {
    int32_t count = 0;
    FOR_EACH_SIBLING (each, net)
        for (const NetPeer *peer = each->peers; peer != NULL; peer = peer->next)
            count += ip_same_network(peer->address.host, host);
    return count;
}

bool net_has_room(void *context, Ip host, RefusalReason *reason) {
    const Net *net = context;
    int32_t count = 0;
    FOR_EACH_SIBLING (each, net) count += each->peer_count;
    *reason = net->max_peers == 0       ? REFUSED_STOPPING
              : count >= net->max_peers ? REFUSED_FULL
                                        : REFUSED_ADDRESS;
    return count < net->max_peers && net_peers_from(net, host) < net->max_per_address;
}

const char *refusal_text(RefusalReason reason, bool server_is_newer) {
    static const char *const TEXTS[] = {
        [REFUSED_VERSION] = "the server runs an older version: its host must update the server",
        [REFUSED_FULL] = "the server is full",
        [REFUSED_ADDRESS] = "the server has too many players from your address",
        [REFUSED_STOPPING] = "the server is stopping",
    };
    return reason == REFUSED_VERSION && server_is_newer ? "the server runs a newer version: update your game"
                                                        : TEXTS[reason];
}

void net_give_notice(Net *net, NetEvent notice) {
    if (notice.kind == net->notice.kind && notice.why == net->notice.why &&
        key_equal(&notice.key, &net->notice.key))
        return;
    net->notice = notice;
    net->notice_is_new = true;
}

bool net_next_news(Net *net, NetEvent *event) {
    if (net->notice_is_new) {
        net->notice_is_new = false;
        *event = net->notice;
        return true;
    }
    while (net->ended != NULL) {
        NetPeer *peer = net->ended;
        net->ended = peer->next_ended;
        if (peer->known) {
            net->reported = peer;
            *event =
                (NetEvent){.kind = NET_CLOSED, .peer = peer, .farewell = peer->farewell, .why = peer->why};
            return true;
        }
        peer_destroy(peer);
    }
    return false;
}

static void take_back_loans(Net *net) {
    free(net->lent.data);
    net->lent = (Bytes){0};
    if (net->reported != NULL) peer_destroy(net->reported);
    net->reported = NULL;
}

void net_destroy(Net *net) {
    if (net == NULL) return;
    take_back_loans(net);
    net->carrier->flush(net);
    while (net->peers != NULL) {
        peer_end(net->peers, PARTING_FAREWELL, "closed");
        peer_destroy(net->peers);
    }
    Net *before = net->sibling;
    while (before != NULL && before->sibling != net) before = before->sibling;
    if (before != NULL) before->sibling = net->sibling;
    net->carrier->clear(net);
    free(net);
}

Address net_address(const Net *net) {
    return net->address;
}

NetTotals net_totals(const Net *net) {
    return net->totals;
}

void net_set_limits(Net *net, int32_t max_peers, int32_t max_per_address) {
    net->max_peers = int_clamp(max_peers, 0, NET_MAX_PEERS);
    net->max_per_address = int_clamp(max_per_address, 0, NET_MAX_PEERS);
}

void net_share_limits(Net *net, Net *other) {
    assert(net->sibling == NULL);
    net->sibling = other->sibling != NULL ? other->sibling : other;
    other->sibling = net;
}

bool net_poll(Net *net, int64_t now_us, NetEvent *event) {
    net->now_us = now_us;
    take_back_loans(net);
    return net->carrier->poll(net, event);
}

void net_flush(Net *net, int64_t now_us) {
    net->now_us = now_us;
    net->carrier->flush(net);
}

// NULL while the backlogs of all are within their bound.
static NetPeer *too_far_behind(const Net *net) {
    size_t backlog = 0;
    FOR_EACH_SIBLING (each, net) backlog += each->backlog;
    if (backlog <= NET_MAX_TOTAL_BACKLOG) return NULL;
    NetPeer *worst = NULL;
    FOR_EACH_SIBLING (each, net)
        for (NetPeer *peer = each->peers; peer != NULL; peer = peer->next)
            if (peer->state != PEER_ENDED && (worst == NULL || peer->backlog > worst->backlog)) worst = peer;
    return worst;
}

void net_send(NetPeer *peer, Delivery delivery, Bytes message) {
    static const char *const why = "the other side fell too far behind";
    assert(message.size <= (delivery == NET_RELIABLE ? NET_MAX_RELIABLE : NET_MAX_UNRELIABLE));
    Net *net = peer->net;
    if (peer->state != PEER_OPEN) return;
    if (delivery == NET_RELIABLE && peer->backlog + message.size > NET_MAX_BACKLOG)
        peer_end(peer, PARTING_FAULT, why);
    else
        net->carrier->send(peer, delivery, message);
    for (NetPeer *worst; (worst = too_far_behind(net)) != NULL;) peer_end(worst, PARTING_FAULT, why);
}

void net_close(NetPeer *peer) {
    peer->known = false;
    if (peer->state == PEER_OPEN) set_state(peer, PEER_CLOSING);
}

const PublicKey *net_peer_key(const NetPeer *peer) {
    return &peer->key;
}

Address net_peer_address(const NetPeer *peer) {
    return peer->address;
}

NetStats net_peer_stats(const NetPeer *peer) {
    NetStats stats = {.bytes_in = peer->bytes_in, .bytes_out = peer->bytes_out, .backlog = peer->backlog};
    peer->net->carrier->measure(peer, &stats);
    return stats;
}

void net_peer_set_owner(NetPeer *peer, void *owner) {
    peer->owner = owner;
}

void *net_peer_owner(const NetPeer *peer) {
    return peer->owner;
}
