#include "tests/unit/net/rogue.h"

#include <stdlib.h>

Rogue rogue_client(Ip host, Address server, int32_t version, int64_t now_us) {
    NetConnectDef def = {.key = key_generate(), .version = version};
    return (Rogue){.socket = socket_open(host), .other = server, .handshake = handshake_create(&def, now_us)};
}

static bool always_has_room(void *context, Ip host, RefusalReason *reason) {
    (void)context, (void)host;
    *reason = REFUSED_FULL;
    return true;
}

Rogue rogue_server(int32_t version) {
    GateDef def = {.key = key_generate(), .version = version, .has_room = always_has_room};
    return (Rogue){.socket = socket_open(ADDRESS_LOOPBACK), .gate = gate_create(&def)};
}

void rogue_free(Rogue *rogue) {
    socket_close(rogue->socket);
    gate_destroy(rogue->gate);
}

void rogue_seal(Rogue *rogue, Bytes frames) {
    rogue->sent.size = seal_close(&rogue->seal, rogue->slot, frames, rogue->sent.data);
}

static void seal_and_free(Rogue *rogue, BitWriter frames) {
    rogue_seal(rogue, bits_written(&frames));
    free(frames.data);
}

void rogue_seal_signal(Rogue *rogue, Signal signal) {
    BitWriter frames = {0};
    frames_put_signal(&frames, signal);
    seal_and_free(rogue, frames);
}

void rogue_seal_packet(Rogue *rogue, FrameKind kind, const uint8_t *data, size_t size) {
    BitWriter frames = {0};
    bits_put(&frames, kind, FRAME_KIND_BITS);
    if (kind == FRAME_STREAM) bits_put(&frames, ++rogue->sequence, 16);
    bits_put(&frames, (uint32_t)size, FRAME_SIZE_BITS);
    bits_put_bytes(&frames, data, size);
    seal_and_free(rogue, frames);
}

void rogue_send(const Rogue *rogue, Socket from) {
    socket_send(from, rogue->other, rogue->sent.data, rogue->sent.size);
}

// The welcome and its acknowledgement both carry the number 1.
static void send_greeting(Rogue *rogue, FrameKind kind, int64_t now_us) {
    BitWriter frames = {0};
    bits_put(&frames, kind, FRAME_KIND_BITS);
    bits_put(&frames, 1, 16);
    if (kind == FRAME_CONTROL_ACK) bits_put(&frames, (uint32_t)(now_us / 1000 - 1), 16);
    seal_and_free(rogue, frames);
    rogue_send(rogue, rogue->socket);
}

static void act_as_server(Rogue *rogue, Bytes datagram, int64_t now_us) {
    rogue->other = rogue->received.from;
    rogue->finishes += datagram.size > 0 && datagram.data[0] == FINISH;
    GateResult result = gate_receive(rogue->gate, rogue->other, datagram, now_us);
    if (result.reply_size > 0) socket_send(rogue->socket, rogue->other, result.reply, result.reply_size);
    if (!result.admitted) return;
    rogue->seal = (Seal){.keys = result.keys};
    rogue->keyed = true;
    send_greeting(rogue, FRAME_WELCOME, now_us);
}

static void act_as_client(Rogue *rogue, Bytes datagram, int64_t now_us) {
    if (rogue->keyed) return;
    if (seal_slot(datagram) >= 0) {
        rogue->slot = seal_slot(datagram);
        rogue->seal = (Seal){.keys = rogue->handshake.keys};
        rogue->keyed = true;
        send_greeting(rogue, FRAME_CONTROL_ACK, now_us);
    } else if (handshake_receive(&rogue->handshake, datagram, now_us) == HANDSHAKE_AGREED) {
        socket_send(rogue->socket, rogue->other, &rogue->handshake.finish, sizeof(Finish));
    }
}

void rogue_update(Rogue *rogue, int64_t now_us) {
    while (socket_receive(rogue->socket, &rogue->received)) {
        Bytes datagram = {rogue->received.data, rogue->received.size};
        (rogue->gate != NULL ? act_as_server : act_as_client)(rogue, datagram, now_us);
    }
    if (rogue->gate == NULL && handshake_hello_due(&rogue->handshake, now_us))
        socket_send(rogue->socket, rogue->other, &rogue->handshake.hello, sizeof(Hello));
}
