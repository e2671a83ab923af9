#include "shared/net/internal.h"
#include "shared/net/os_udp.h"

enum { CHALLENGE_INTERVAL_US = 50000 };

// From one client, counted once they prove to be its own.
static const Rate DATAGRAM_RATE = {.per_second = 600, .burst = 1200};

static void count_sent(Net *net, size_t size) {
    net->totals.datagrams_out++;
    net->totals.bytes_out += (int64_t)size;
}

void wire_send(Net *net, Address to, const void *datagram, size_t size) {
    udp_send(net->host->socket, to, datagram, size);
    count_sent(net, size);
}

static BitWriter *new_frames(Net *net) {
    net->frames.bit_count = 0;
    return &net->frames;
}

static size_t seal_frames(NetPeer *peer, uint8_t datagram[NET_MAX_DATAGRAM]) {
    size_t size = seal_close(&peer->seal, peer->slot, bits_written(&peer->net->frames), datagram);
    peer->bytes_out += (int64_t)size;
    return size;
}

void wire_signal(NetPeer *peer, Address to, Signal signal) {
    uint8_t datagram[NET_MAX_DATAGRAM];
    frames_put_signal(new_frames(peer->net), signal);
    wire_send(peer->net, to, datagram, seal_frames(peer, datagram));
}

size_t wire_seal(NetPeer *peer, const ENetBuffer *buffers, size_t count, uint8_t datagram[NET_MAX_DATAGRAM]) {
    Net *net = peer->net;
    size_t size = sizeof(Finish);
    if (peer->enet->state == ENET_PEER_STATE_CONNECTING) {
        memcpy(datagram, &net->dial->finish, size); // in place of ENet's request, and resent as that is
    } else {
        frames_from_enet(new_frames(net), buffers, count);
        size = seal_frames(peer, datagram);
    }
    peer->sent_at_us = net->now_us;
    count_sent(net, size);
    return size;
}

static int32_t peers_from(const Net *net, uint32_t host) {
    int32_t count = 0;
    for (int32_t slot = 0; slot < net->slots_used; slot++) {
        const NetPeer *peer = net_peer_at(net, slot);
        count += peer != NULL && peer->address.host == host;
    }
    return count;
}

bool wire_has_room(void *context, uint32_t host, RefusalReason *reason) {
    const Net *net = context;
    *reason = net->max_peers == 0                 ? REFUSED_STOPPING
              : net->peer_count >= net->max_peers ? REFUSED_FULL
                                                  : REFUSED_ADDRESS;
    return net->peer_count < net->max_peers && peers_from(net, host) < net->max_per_address;
}

static NetPeer *drop(Net *net) {
    net->totals.datagrams_dropped++;
    return NULL;
}

static NetPeer *receive_at_gate(Net *net, Address from, Bytes datagram, Commands *commands) {
    GateResult result = gate_receive(net->gate, from, datagram, net->now_us);
    if (result.reply_size > 0) {
        wire_send(net, from, result.reply, result.reply_size);
        return NULL;
    }
    if (!result.admitted) return drop(net);
    int32_t slot = 0;
    while (net_peer_at(net, slot) != NULL) slot++;
    frames_connect_request(slot, commands);
    return peer_create(net, slot, from, &result.key, &result.keys);
}

// The same news twice running is given once.
static void give_notice(Net *net, NetEvent notice) {
    if (notice.kind == net->notice.kind && notice.why == net->notice.why &&
        key_equal(&notice.key, &net->notice.key))
        return;
    net->notice = notice;
    net->notice_is_new = true;
}

static NetPeer *receive_at_dial(Net *net, Bytes datagram) {
    Dial *dial = net->dial;
    NetPeer *peer = net_peer_at(net, 0);
    switch (dial_receive(dial, datagram, net->now_us)) {
    case DIAL_IGNORED: return drop(net);
    case DIAL_WAITING: break;
    case DIAL_REFUSED:
        give_notice(net, (NetEvent){.kind = NET_REFUSED, .why = dial->refusal});
        if (peer != NULL) peer_end(peer, FRAME_END, dial->refusal);
        break;
    case DIAL_OTHER_KEY:
        give_notice(net, (NetEvent){.kind = NET_KEY_CHANGED, .key = dial->server_key});
        break;
    case DIAL_AGREED: peer_create(net, 0, net->server, &dial->server_key, &dial->keys); break;
    }
    return NULL;
}

static uint32_t path_token(const NetPeer *peer, Address address) {
    return (uint32_t)gate_token(peer->net->gate, address, peer->path_salt);
}

// An authentic datagram does not prove its source address, so nothing but this goes there until it answers.
static void challenge(NetPeer *peer, Address from, size_t request_size) {
    int64_t now_us = peer->net->now_us;
    if (request_size < SEAL_OVERHEAD + SIGNAL_SIZE || now_us - peer->challenged_at_us < CHALLENGE_INTERVAL_US)
        return;
    peer->challenged_at_us = now_us;
    wire_signal(peer, from, (Signal){FRAME_CHALLENGE, path_token(peer, from)});
}

static void follow(NetPeer *peer, Address from, uint32_t token) {
    if (token != path_token(peer, from)) return;
    if (from.host != peer->address.host && peers_from(peer->net, from.host) >= peer->net->max_per_address)
        return;
    peer->address = from;
    peer->path_salt++;
}

static void obey(NetPeer *peer, Address from, Signal signal) {
    bool is_server = peer->net->gate != NULL;
    if (signal.kind == FRAME_CHALLENGE && !is_server) {
        wire_signal(peer, peer->address, (Signal){FRAME_ANSWER, signal.value});
    } else if (signal.kind == FRAME_ANSWER && is_server) {
        follow(peer, from, signal.value);
    } else if (signal.kind == FRAME_FAREWELL) {
        peer->farewell = true;
        peer_end(peer, FRAME_END, "the other side closed the connection");
    } else if (signal.kind == FRAME_FAULT) {
        peer_end(peer, FRAME_END, "the other side gave the connection up");
    }
}

static NetPeer *receive_sealed(Net *net, int32_t slot, Address from, Bytes datagram, Commands *commands) {
    bool is_server = net->gate != NULL;
    NetPeer *peer = net_peer_at(net, is_server ? slot : 0);
    uint8_t plain[SEAL_MAX_PLAIN];
    Bytes frames = {plain, 0};
    if (peer == NULL || peer->state == PEER_ENDED || slot >= ENET_PROTOCOL_MAXIMUM_PEER_ID ||
        !seal_open(&peer->seal, datagram, &frames))
        return drop(net);
    peer->slot = slot; // a client learns it here
    peer->heard_at_us = net->now_us;
    peer->bytes_in += (int64_t)datagram.size;
    if (is_server && !allowance_take(&peer->datagrams, DATAGRAM_RATE, net->now_us)) return drop(net);

    Signal signal;
    if (frames_get_signal(frames, &signal)) {
        obey(peer, from, signal);
        return NULL;
    }
    if (is_server && !address_equal(from, peer->address)) challenge(peer, from, datagram.size);
    if (frames_to_enet(frames, peer->enet, slot, commands)) return peer;
    peer_end(peer, FRAME_FAULT, "the other side sent a malformed packet");
    return drop(net);
}

NetPeer *wire_receive(Net *net, Address from, Bytes datagram, Commands *commands) {
    net->totals.datagrams_in++;
    net->totals.bytes_in += (int64_t)datagram.size;
    int32_t slot = seal_slot(datagram);
    if (slot >= 0) return receive_sealed(net, slot, from, datagram, commands);
    if (net->gate != NULL) return receive_at_gate(net, from, datagram, commands);
    return net->dial != NULL ? receive_at_dial(net, datagram) : drop(net);
}
