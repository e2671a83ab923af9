#include "shared/net/memory/memory_net.h"

#include "shared/base/memory.h"
#include "shared/net/carrier.h"

// Past this many bytes that wait for a peer, unreliable messages are lost, as at a full socket.
enum { MAX_WAITING = 4 << 20 };

typedef struct Queued {
    struct Queued *next;
    Bytes message;
    bool reliable;
} Queued;

typedef struct MemoryPeer {
    NetPeer base;
    struct MemoryPeer *other; // NULL once either has ended
    bool announced;
    Queued *first, *last; // sent to this end
    size_t waiting;
} MemoryPeer;

typedef struct MemoryNet {
    Net base;
    struct MemoryNet *next;
    PublicKey key;
    int32_t version;
    bool listening, dialling, knows_server;
    Address server;
    PublicKey known_server_key;
} MemoryNet;

// All of the process's. A client finds its server here, so neither holds a pointer that the other outlives.
static MemoryNet *nets;

static MemoryNet *net_at(Address address) {
    MemoryNet *net = nets;
    while (net != NULL && !address_equal(net->base.address, address)) net = net->next;
    return net;
}

// The caller owns the message.
static Queued dequeue(MemoryPeer *peer) {
    Queued queued = *peer->first;
    free(peer->first);
    peer->first = queued.next;
    peer->waiting -= sizeof queued + queued.message.size;
    if (queued.reliable && peer->other != NULL)
        peer_set_backlog(&peer->other->base, peer->other->base.backlog - queued.message.size);
    return queued;
}

static void drop_queue(NetPeer *base) {
    MemoryPeer *peer = (MemoryPeer *)base;
    while (peer->first != NULL) free(dequeue(peer).message.data);
}

static bool next_from(MemoryPeer *peer, NetEvent *event) {
    NetPeer *base = &peer->base;
    if (!peer->announced) {
        peer->announced = true;
        *event = peer_open(base);
        return true;
    }
    if (!base->known || peer->first == NULL) return false;
    if (peer->first->message.size > base->net->max_message) {
        peer_end_for_long_message(base);
        drop_queue(base);
        return false;
    }
    Queued queued = dequeue(peer);
    base->net->lent = queued.message;
    base->bytes_in += (int64_t)queued.message.size;
    base->net->totals.bytes_in += (int64_t)queued.message.size;
    *event =
        (NetEvent){.kind = NET_MESSAGE, .peer = base, .message = queued.message, .reliable = queued.reliable};
    return true;
}

static bool next_event(Net *net, NetEvent *event) {
    for (NetPeer *peer = net->peers; peer != NULL; peer = peer->next)
        if (next_from((MemoryPeer *)peer, event)) return true;
    return net_next_news(net, event);
}

static void join(MemoryNet *client, MemoryNet *server) {
    MemoryPeer *to_server = memory_alloc(1, sizeof *to_server),
               *to_client = memory_alloc(1, sizeof *to_client);
    peer_add(&client->base, &to_server->base, server->base.address, &server->key);
    peer_add(&server->base, &to_client->base, client->base.address, &client->key);
    to_server->other = to_client;
    to_client->other = to_server;
    client->dialling = false;
}

static void dial(MemoryNet *client) {
    MemoryNet *server = net_at(client->server);
    if (server == NULL || !server->listening) return;
    RefusalReason reason = REFUSED_VERSION;
    if (server->version != client->version || !net_has_room(server, client->base.address.host, &reason))
        net_give_notice(
            &client->base,
            (NetEvent){.kind = NET_REFUSED, .why = refusal_text(reason, server->version > client->version)});
    else if (client->knows_server && !key_equal(&server->key, &client->known_server_key))
        net_give_notice(&client->base, (NetEvent){.kind = NET_KEY_CHANGED, .key = server->key});
    else
        join(client, server);
}

static void flush(Net *base) {
    MemoryNet *net = (MemoryNet *)base;
    if (net->dialling) dial(net);
    for (NetPeer *peer = base->peers; peer != NULL; peer = peer->next)
        if (peer->state == PEER_CLOSING) peer_end(peer, PARTING_FAREWELL, "closed");
}

static void hand_over(NetPeer *base, Delivery delivery, Bytes message) {
    MemoryPeer *to = ((MemoryPeer *)base)->other;
    bool reliable = delivery == NET_RELIABLE;
    base->bytes_out += (int64_t)message.size;
    base->net->totals.bytes_out += (int64_t)message.size;
    if (!reliable && to->waiting > MAX_WAITING) return;
    Queued *queued = memory_alloc(1, sizeof *queued);
    *queued =
        (Queued){.message = {memory_copy(message.data, message.size), message.size}, .reliable = reliable};
    *(to->first == NULL ? &to->first : &to->last->next) = queued;
    to->last = queued;
    to->waiting += sizeof *queued + message.size;
    if (reliable) peer_set_backlog(base, base->backlog + message.size);
}

static void part(NetPeer *base, Parting parting) {
    MemoryPeer *peer = (MemoryPeer *)base, *other = peer->other;
    peer_set_backlog(base, 0);
    if (other == NULL) return;
    peer->other = other->other = NULL;
    peer_take_parting(&other->base, parting);
}

static void measure(const NetPeer *peer, NetStats *stats) {
    stats->heard_at_us = peer->net->now_us;
}

static void clear(Net *base) {
    MemoryNet **link = &nets;
    while (&(*link)->base != base) link = &(*link)->next;
    *link = (*link)->next;
}

static MemoryNet *create(Address address, const KeyPair *key, int32_t version, int64_t now_us) {
    static const Carrier MEMORY = {next_event, flush, hand_over, part, measure, drop_queue, clear};
    static uint16_t last_port; // ports go round, so that a client that redials does not find a stranger
    while (address.port == 0 || net_at(address) != NULL) address.port = ++last_port;
    MemoryNet *net = memory_alloc(1, sizeof *net);
    *net = (MemoryNet){.base = {.carrier = &MEMORY,
                                .address = address,
                                .now_us = now_us,
                                .file = -1,
                                .max_message = NET_MAX_RELIABLE},
                       .next = nets,
                       .key = key->public_key,
                       .version = version};
    return nets = net;
}

Net *memory_net_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    if (net_at(def->address) != NULL) {
        error_set(error, "%s is taken in this process", address_to_text(def->address).text);
        return NULL;
    }
    MemoryNet *net = create(def->address, &def->key, def->version, now_us);
    net->listening = true;
    net->base.max_message = def->max_message;
    net_set_limits(&net->base, def->max_peers, def->max_per_address);
    return &net->base;
}

Net *memory_net_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    (void)error;
    MemoryNet *net = create((Address){.host = ADDRESS_LOOPBACK}, &def->key, def->version, now_us);
    net->dialling = true;
    net->server = def->server;
    net->knows_server = def->known_server_key != NULL;
    if (net->knows_server) net->known_server_key = *def->known_server_key;
    return &net->base;
}
