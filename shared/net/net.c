#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/internal.h"
#include "shared/net/os_udp.h"

enum { BUSY_WAIT_US = 20000, REDIAL_US = 500000 };

static Net *create(Address address, int32_t slot_count, int64_t now_us, Error *error) {
    if (sodium_init() < 0) abort(); // the system has no randomness
    Net *net = memory_alloc(1, sizeof *net);
    *net = (Net){
        .address = address, .slot_count = slot_count, .now_us = now_us, .max_message = NET_MAX_RELIABLE};
    if (host_open(net, error)) return net;
    free(net);
    return NULL;
}

Net *net_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    Net *net = create(def->address, NET_MAX_PEERS, now_us, error);
    if (net == NULL) return NULL;
    net->max_message = def->max_message;
    net->gate = gate_create(&(GateDef){def->key, def->version, wire_has_room, net});
    net_set_limits(net, def->max_peers, def->max_per_address);
    return net;
}

Net *net_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    bool local = def->server.host >> 24 == ADDRESS_LOOPBACK >> 24;
    Net *net = create((Address){.host = local ? ADDRESS_LOOPBACK : 0}, 1, now_us, error);
    if (net == NULL) return NULL;
    net->server = def->server;
    net->dial = memory_alloc(1, sizeof *net->dial);
    *net->dial = dial_create(def, now_us);
    return net;
}

static void hang_up_dial(Net *net) {
    if (net->dial != NULL) sodium_memzero(net->dial, sizeof *net->dial);
    free(net->dial);
    net->dial = NULL;
}

static void drop_packet(Net *net) {
    enet_packet_destroy(net->received.packet);
    net->received.packet = NULL;
    net->unread = (Bytes){0};
}

static void take_back_loans(Net *net) {
    free(net->assembled.data);
    net->assembled = (Bytes){0};
    if (net->reported != NULL) peer_destroy(net->reported);
    net->reported = NULL;
}

void net_destroy(Net *net) {
    if (net == NULL) return;
    take_back_loans(net);
    drop_packet(net);
    net_flush(net, net->now_us);
    while (net->slots_used > 0) {
        NetPeer *peer = net_peer_at(net, net->slots_used - 1);
        peer_end(peer, FRAME_FAREWELL, "closed");
        peer_destroy(peer);
    }
    host_close(net);
    gate_destroy(net->gate);
    hang_up_dial(net);
    free(net->frames.data);
    free(net);
}

Address net_address(const Net *net) {
    return net->address;
}

NetTotals net_totals(const Net *net) {
    return net->totals;
}

static int32_t within_slots(int32_t count) {
    return count < 0 ? 0 : count < NET_MAX_PEERS ? count : NET_MAX_PEERS;
}

void net_set_limits(Net *net, int32_t max_peers, int32_t max_per_address) {
    net->max_peers = within_slots(max_peers);
    net->max_per_address = within_slots(max_per_address);
    gate_set_max_per_address(net->gate, net->max_per_address);
}

// The next message of the packet in hand. Only the stream's packets hold more than one.
static bool next_message(Net *net, NetEvent *event) {
    if (net->unread.data == NULL) return false;
    NetPeer *peer = net->received.peer->data;
    if (!peer->known || peer->deaf) return false;
    Channel channel = (Channel)net->received.channelID;
    Bytes packet = net->unread;
    MessageState state = packet.size <= net->max_message ? MESSAGE_WHOLE : MESSAGE_TOO_LONG;
    if (channel == CHANNEL_SHARD)
        state = shards_take(&peer->shards, packet, net->max_message, &net->assembled);
    if (channel == CHANNEL_STREAM)
        state = inbox_take(&peer->inbox, &net->unread, net->max_message, &net->assembled);
    else
        net->unread = (Bytes){0};
    if (state == MESSAGE_TOO_LONG) {
        peer->deaf = true;
        peer_end(peer, FRAME_FAULT, "the other side sent a message that is too long");
    }
    if (state != MESSAGE_WHOLE) return false;
    *event = (NetEvent){.kind = NET_MESSAGE,
                        .peer = peer,
                        .message = channel == CHANNEL_WHOLE ? packet : net->assembled,
                        .reliable = channel == CHANNEL_STREAM};
    return true;
}

static bool next_from_enet(Net *net, NetEvent *event) {
    while (!next_message(net, event)) {
        drop_packet(net);
        if (!host_next_event(net, &net->received)) return false;
        NetPeer *peer = net->received.peer->data;
        if (net->received.type == ENET_EVENT_TYPE_RECEIVE) {
            static uint8_t nothing[1]; // an empty packet has no data
            const ENetPacket *packet = net->received.packet;
            net->unread = (Bytes){packet->dataLength > 0 ? packet->data : nothing, packet->dataLength};
        } else if (net->received.type == ENET_EVENT_TYPE_CONNECT && peer->state == PEER_OPENING) {
            hang_up_dial(net);
            net->notice_is_new = false;
            peer_set_state(peer, PEER_OPEN);
            peer->known = true;
            *event = (NetEvent){.kind = NET_CONNECTED, .peer = peer};
            return true;
        }
    }
    return true;
}

static bool next_notice(Net *net, NetEvent *event) {
    if (!net->notice_is_new) return false;
    net->notice_is_new = false;
    *event = net->notice;
    return true;
}

// Ends come last, so that the messages that came before one are delivered.
static bool next_end(Net *net, NetEvent *event) {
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
        if (net->dial != NULL) dial_restart(net->dial, net->now_us + REDIAL_US);
    }
    return false;
}

bool net_poll(Net *net, int64_t now_us, NetEvent *event) {
    net->now_us = now_us;
    take_back_loans(net);
    if (next_from_enet(net, event) || next_notice(net, event) || next_end(net, event)) return true;
    net->work = 0;
    net->drained = false;
    return false;
}

void net_flush(Net *net, int64_t now_us) {
    net->now_us = now_us;
    if (net->dial != NULL && dial_hello_due(net->dial, now_us))
        wire_send(net, net->server, &net->dial->hello, sizeof(Hello));
    for (int32_t slot = 0; slot < net->slots_used; slot++) {
        NetPeer *peer = net_peer_at(net, slot);
        if (peer != NULL) peer_tend(peer);
    }
    host_flush(net);
}

void net_wait(Net *net, int other_file, int64_t timeout_us) {
    // The caller knows nothing of connections that are opening or closing, and those have timers.
    bool busy = net->dial != NULL || net->peer_count > net->totals.peers;
    if (busy && (timeout_us < 0 || timeout_us > BUSY_WAIT_US)) timeout_us = BUSY_WAIT_US;
    udp_wait(net->host->socket, other_file, timeout_us);
}
