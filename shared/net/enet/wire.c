#include "shared/net/enet/internal.h"

enum { CHALLENGE_INTERVAL_US = 50000 };

static void count_sent(UdpNet *net, size_t size) {
    net->base.totals.datagrams_out++;
    net->base.totals.bytes_out += (int64_t)size;
}

void wire_send(UdpNet *net, Address to, const void *datagram, size_t size) {
    udp_send(net->host->socket, to, datagram, size);
    count_sent(net, size);
}

static BitWriter *new_frames(UdpNet *net) {
    net->frames.bit_count = 0;
    return &net->frames;
}

static size_t seal_frames(UdpPeer *peer, uint8_t datagram[NET_MAX_DATAGRAM]) {
    size_t size = seal_close(&peer->seal, peer->slot, bits_written(&peer->net->frames), datagram);
    peer->base.bytes_out += (int64_t)size;
    return size;
}

void wire_signal(UdpPeer *peer, Address to, Signal signal) {
    uint8_t datagram[NET_MAX_DATAGRAM];
    frames_put_signal(new_frames(peer->net), signal);
    wire_send(peer->net, to, datagram, seal_frames(peer, datagram));
}

void wire_send_whole(UdpPeer *peer, Bytes message) {
    UdpNet *net = peer->net;
    if (net->batch_count == net->batch_capacity) wire_send_batch(net);
    Outgoing *datagram = &net->batch[net->batch_count++];
    frames_put_whole(new_frames(net), message);
    datagram->to = peer->base.address;
    datagram->size = seal_frames(peer, datagram->data);
    peer->sent_at_us = net->base.now_us;
    count_sent(net, datagram->size);
}

void wire_send_batch(UdpNet *net) {
    udp_send_batch(net->host->socket, net->batch, net->batch_count);
    net->batch_count = 0;
}

size_t wire_seal(UdpPeer *peer, const ENetBuffer *buffers, size_t count, uint8_t datagram[NET_MAX_DATAGRAM]) {
    UdpNet *net = peer->net;
    size_t size = sizeof(Finish);
    if (peer->enet->state == ENET_PEER_STATE_CONNECTING) {
        memcpy(datagram, &net->handshake->finish, size); // in place of ENet's request, and resent as that is
    } else {
        frames_from_enet(new_frames(net), buffers, count);
        size = seal_frames(peer, datagram);
    }
    peer->sent_at_us = net->base.now_us;
    count_sent(net, size);
    return size;
}

static UdpPeer *drop(UdpNet *net) {
    net->base.totals.datagrams_dropped++;
    return NULL;
}

static UdpPeer *receive_at_gate(UdpNet *net, Address from, Bytes datagram, Commands *commands) {
    gate_set_max_per_address(net->gate, net->base.max_per_address);
    GateResult result = gate_receive(net->gate, from, datagram, net->base.now_us);
    if (result.reply_size > 0) {
        wire_send(net, from, result.reply, result.reply_size);
        return NULL;
    }
    if (!result.admitted) return drop(net);
    int32_t slot = 0;
    while (peer_at(net, slot) != NULL) slot++;
    frames_connect_request(slot, commands);
    return peer_create(net, slot, from, &result.key, &result.keys);
}

static UdpPeer *receive_in_handshake(UdpNet *net, Bytes datagram) {
    ClientHandshake *handshake = net->handshake;
    UdpPeer *peer = peer_at(net, 0);
    switch (handshake_receive(handshake, datagram, net->base.now_us)) {
    case HANDSHAKE_IGNORED: return drop(net);
    case HANDSHAKE_WAITING: break;
    case HANDSHAKE_REFUSED:
        net_give_notice(
            &net->base,
            (NetEvent){.kind = NET_REFUSED, .why = handshake->refusal, .ping_ms = handshake->refusal_ms});
        if (peer != NULL) peer_end(&peer->base, PARTING_NONE, handshake->refusal);
        break;
    case HANDSHAKE_OTHER_KEY:
        net_give_notice(&net->base, (NetEvent){.kind = NET_KEY_CHANGED, .key = handshake->server_key});
        break;
    case HANDSHAKE_AGREED: peer_create(net, 0, net->server, &handshake->server_key, &handshake->keys); break;
    }
    return NULL;
}

static uint32_t path_token(const UdpPeer *peer, Address address) {
    return (uint32_t)gate_token(peer->net->gate, address, peer->path_salt);
}

// An authentic datagram does not prove its source address, so nothing but this goes there until it answers.
static void challenge(UdpPeer *peer, Address from, size_t request_size) {
    int64_t now_us = peer->net->base.now_us;
    if (request_size < SEAL_OVERHEAD + SIGNAL_SIZE || now_us - peer->challenged_at_us < CHALLENGE_INTERVAL_US)
        return;
    peer->challenged_at_us = now_us;
    wire_signal(peer, from, (Signal){FRAME_CHALLENGE, path_token(peer, from)});
}

static void follow(UdpPeer *peer, Address from, uint32_t token) {
    if (token != path_token(peer, from)) return;
    if (!ip_same_network(from.host, peer->base.address.host) &&
        net_peers_from(peer->base.net, from.host) >= peer->net->base.max_per_address)
        return;
    peer->base.address = from;
    peer->path_salt++;
}

static void obey(UdpPeer *peer, Address from, Signal signal) {
    bool is_server = peer->net->gate != NULL;
    if (signal.kind == FRAME_CHALLENGE && !is_server) {
        wire_signal(peer, peer->base.address, (Signal){FRAME_ANSWER, signal.value});
    } else if (signal.kind == FRAME_ANSWER && is_server) {
        follow(peer, from, signal.value);
    } else if (signal.kind == FRAME_FAREWELL || signal.kind == FRAME_FAULT) {
        peer_take_parting(&peer->base, signal.kind == FRAME_FAREWELL ? PARTING_FAREWELL : PARTING_FAULT);
    }
}

static UdpPeer *receive_sealed(UdpNet *net, int32_t slot, Address from, Bytes datagram, Commands *commands) {
    bool is_server = net->gate != NULL;
    UdpPeer *peer = peer_at(net, is_server ? slot : 0);
    uint8_t plain[SEAL_MAX_PLAIN];
    Bytes frames = {plain, 0};
    if (peer == NULL || peer->base.state == PEER_ENDED || slot >= ENET_PROTOCOL_MAXIMUM_PEER_ID ||
        !seal_open(&peer->seal, datagram, &frames))
        return drop(net);
    peer->slot = slot; // a client learns it here
    peer->heard_at_us = net->base.now_us;
    peer->base.bytes_in += (int64_t)datagram.size;
    if (is_server && !allowance_take(&peer->datagrams, DATAGRAM_RATE, net->base.now_us)) return drop(net);

    Signal signal;
    if (frames_get_signal(frames, &signal)) {
        obey(peer, from, signal);
        return NULL;
    }
    if (is_server && !address_equal(from, peer->base.address)) challenge(peer, from, datagram.size);
    if (frames_to_enet(frames, peer->enet, slot, commands)) return peer;
    peer_end(&peer->base, PARTING_FAULT, "the other side sent a malformed packet");
    return drop(net);
}

UdpPeer *wire_receive(UdpNet *net, Address from, Bytes datagram, Commands *commands) {
    net->base.totals.datagrams_in++;
    net->base.totals.bytes_in += (int64_t)datagram.size;
    int32_t slot = seal_slot(datagram);
    if (slot >= 0) return receive_sealed(net, slot, from, datagram, commands);
    if (net->gate != NULL) return receive_at_gate(net, from, datagram, commands);
    return net->handshake != NULL ? receive_in_handshake(net, datagram) : drop(net);
}
