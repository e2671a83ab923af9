#include "shared/net/enet/udp.h"

#include <sodium.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/net/enet/internal.h"

static void end_handshake(UdpNet *net) {
    if (net->handshake != NULL) sodium_memzero(net->handshake, sizeof *net->handshake);
    free(net->handshake);
    net->handshake = NULL;
}

static void drop_packet(UdpNet *net) {
    enet_packet_destroy(net->received.packet);
    net->received.packet = NULL;
    net->unread = (Bytes){0};
}

// The next message of the packet in hand. Only the stream's packets hold more than one.
static bool next_message(UdpNet *net, NetEvent *event) {
    if (net->unread.data == NULL) return false;
    UdpPeer *peer = net->received.peer->data;
    if (!peer->base.known || peer->deaf) return false;
    Channel channel = (Channel)net->received.channelID;
    Bytes packet = net->unread;
    MessageState state = packet.size <= net->base.max_message ? MESSAGE_WHOLE : MESSAGE_TOO_LONG;
    if (channel == CHANNEL_SHARD)
        state = shards_take(&peer->shards, packet, net->base.max_message, &net->base.lent);
    if (channel == CHANNEL_STREAM)
        state = stream_read(&peer->reader, &net->unread, net->base.max_message, &net->base.lent);
    else
        net->unread = (Bytes){0};
    if (state == MESSAGE_TOO_LONG) {
        peer->deaf = true;
        peer_end_for_long_message(&peer->base);
    }
    if (state != MESSAGE_WHOLE) return false;
    *event = (NetEvent){.kind = NET_MESSAGE,
                        .peer = &peer->base,
                        .message = channel == CHANNEL_WHOLE ? packet : net->base.lent,
                        .reliable = channel == CHANNEL_STREAM};
    return true;
}

static bool next_from_enet(UdpNet *net, NetEvent *event) {
    while (!next_message(net, event)) {
        drop_packet(net);
        if (!host_next_event(net, &net->received)) return false;
        UdpPeer *peer = net->received.peer->data;
        if (net->received.type == ENET_EVENT_TYPE_RECEIVE) {
            static uint8_t nothing[1]; // an empty packet has no data
            const ENetPacket *packet = net->received.packet;
            net->unread = (Bytes){packet->dataLength > 0 ? packet->data : nothing, packet->dataLength};
        } else if (net->received.type == ENET_EVENT_TYPE_CONNECT && peer->base.state == PEER_OPENING) {
            end_handshake(net);
            *event = peer_open(&peer->base);
            return true;
        }
    }
    return true;
}

static bool next_event(Net *base, NetEvent *event) {
    UdpNet *net = (UdpNet *)base;
    if (next_from_enet(net, event) || net_next_news(base, event)) return true;
    net->work = 0;
    net->drained = false;
    return false;
}

static void flush(Net *base) {
    UdpNet *net = (UdpNet *)base;
    if (net->handshake != NULL && handshake_hello_due(net->handshake, base->now_us))
        wire_send(net, net->server, &net->handshake->hello, sizeof(Hello));
    wire_send_batch(net);
    for (NetPeer *peer = base->peers; peer != NULL; peer = peer->next) peer_tend((UdpPeer *)peer);
    host_flush(net);
}

static void clear(Net *base) {
    UdpNet *net = (UdpNet *)base;
    drop_packet(net);
    host_close(net);
    gate_destroy(net->gate);
    end_handshake(net);
    free(net->frames.data);
    free(net->batch);
}

static UdpNet *create(Address address, int32_t slot_count, int64_t now_us, Error *error) {
    static const Carrier UDP = {next_event, flush, peer_send, peer_part, peer_measure, peer_clear, clear};
    if (sodium_init() < 0) abort(); // the system has no randomness
    UdpNet *net = memory_alloc(1, sizeof *net);
    net->base = (Net){.carrier = &UDP, .address = address, .now_us = now_us, .max_message = NET_MAX_RELIABLE};
    net->slot_count = slot_count;
    if (!host_open(net, error)) {
        free(net);
        return NULL;
    }
    net->batch_capacity = int_min(slot_count, UDP_MAX_BATCH);
    net->batch = memory_alloc((size_t)net->batch_capacity, sizeof(Outgoing));
    net->base.file = net->host->socket;
    return net;
}

static bool is_ipv4(Address address, Error *error) {
    return ip_is_v4(address.host) || error_set(error, "%s is an IPv6 address, and games are played over IPv4",
                                               ip_to_text(address.host).text);
}

Net *udp_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    Address address = def->address;
    if (address.host.high == 0 && address.host.low == 0) address.host = ip_v4(0);
    UdpNet *net = is_ipv4(address, error) ? create(address, NET_MAX_PEERS, now_us, error) : NULL;
    if (net == NULL) return NULL;
    net->base.max_message = def->max_message;
    net->gate = gate_create(&(GateDef){def->key, def->version, net_has_room, .context = net});
    net_set_limits(&net->base, def->max_peers, def->max_per_address);
    return &net->base;
}

Net *udp_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    if (!is_ipv4(def->server, error)) return NULL;
    bool local = ip_is_loopback(def->server.host);
    UdpNet *net = create((Address){.host = local ? ADDRESS_LOOPBACK : ip_v4(0)}, 1, now_us, error);
    if (net == NULL) return NULL;
    net->server = def->server;
    net->handshake = memory_alloc(1, sizeof *net->handshake);
    *net->handshake = handshake_create(def, now_us);
    return &net->base;
}
