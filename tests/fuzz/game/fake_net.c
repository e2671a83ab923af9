#include "tests/fuzz/game/fake_net.h"

#include <assert.h>

#include "shared/base/memory.h"

enum { KINDS = 32 };

struct Net {
    bool has_event;
    NetEvent event;
};

struct NetPeer {
    bool open;
    PublicKey key;
    void *owner;
    Bytes sent[KINDS];
};

static Net the_net;
static NetPeer peers[FAKE_PEERS];

void fake_connect(int32_t peer, uint8_t key) {
    if (peers[peer].open) return;
    peers[peer].open = true;
    peers[peer].key.bytes[0] = key;
    the_net = (Net){true, {.kind = NET_CONNECTED, .peer = &peers[peer]}};
}

void fake_message(int32_t peer, Bytes message) {
    the_net = (Net){peers[peer].open, {.kind = NET_MESSAGE, .peer = &peers[peer], .message = message}};
}

void fake_close(int32_t peer, bool farewell) {
    the_net = (Net){peers[peer].open,
                    {.kind = NET_CLOSED, .peer = &peers[peer], .farewell = farewell, .why = "closed"}};
}

Bytes fake_last_sent(int32_t peer, int32_t kind) {
    return peers[peer].sent[kind];
}

Net *net_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    (void)def, (void)now_us, (void)error;
    return &the_net;
}

Net *net_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    (void)def, (void)now_us, (void)error;
    return &the_net;
}

void net_destroy(Net *net) {
    net->has_event = false;
    for (int32_t i = 0; i < FAKE_PEERS; i++) peers[i].open = false;
}

bool net_poll(Net *net, int64_t now_us, NetEvent *event) {
    (void)now_us;
    // As in the real one, a peer may be used until its end is reported, and is not named after net_close().
    bool had = net->has_event && net->event.peer->open;
    *event = net->event;
    net->has_event = false;
    if (had && event->kind == NET_CLOSED) event->peer->open = false;
    return had;
}

void net_send(NetPeer *peer, Delivery delivery, Bytes message) {
    assert(peer->open);
    if (delivery != NET_RELIABLE) return;
    Bytes *kept = &peer->sent[message.data[0] % KINDS];
    free(kept->data);
    *kept = (Bytes){memory_copy(message.data, message.size), message.size};
}

void net_close(NetPeer *peer) {
    assert(peer->open);
    peer->open = false;
}

Address net_address(const Net *net) {
    (void)net;
    return (Address){ADDRESS_LOOPBACK, 1};
}

NetTotals net_totals(const Net *net) {
    (void)net;
    return (NetTotals){0};
}

void net_set_limits(Net *net, int32_t max_peers, int32_t max_per_address) {
    (void)net, (void)max_peers, (void)max_per_address;
}

void net_flush(Net *net, int64_t now_us) {
    (void)net, (void)now_us;
}

void net_wait(Net *net, int other_file, int64_t timeout_us) {
    (void)net, (void)other_file, (void)timeout_us;
}

const PublicKey *net_peer_key(const NetPeer *peer) {
    return &peer->key;
}

Address net_peer_address(const NetPeer *peer) {
    return (Address){ADDRESS_LOOPBACK, (uint16_t)(peer - peers)};
}

NetStats net_peer_stats(const NetPeer *peer) {
    (void)peer;
    return (NetStats){0};
}

void net_peer_set_owner(NetPeer *peer, void *owner) {
    peer->owner = owner;
}

void *net_peer_owner(const NetPeer *peer) {
    return peer->owner;
}
