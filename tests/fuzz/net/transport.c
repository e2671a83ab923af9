// A real Net, server or client, against a rogue on loopback that follows the input as a script: it does
// steps of an honest handshake, sends raw and doctored datagrams, and seals nonsense under the true keys.
#include <assert.h>

#include "shared/base/hash.h"

#include "shared/net/enet/udp.h"
#include "tests/unit/net/rogue.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { VERSION = 1, SERVER_MAX_MESSAGE = 5000, MAX_STEPS = 100, STEP_US = 5000 };

typedef enum {
    DO_NOTHING,
    DO_RAW,
    DO_HANDSHAKE,
    DO_REPEAT,
    DO_STRANGER,
    DO_SEND,
    // Only these may end a connection.
    DO_WAIT,
    DO_CLOSE,
    DO_FRAMES,
    DO_SIGNAL,
    DO_STREAM,
    DO_SHARD,
    ACTION_COUNT,
} Action;

typedef struct {
    BitReader script;
    int64_t now_us;
    Net *net;
    NetPeer *peer;
    Rogue rogue;
    Socket stranger; // never answers a cookie or a challenge
    int64_t stranger_credit;
    bool may_close;
} Trial;

static uint32_t next(Trial *trial, int32_t bytes) {
    return bits_get(&trial->script, 8 * bytes);
}

// Some bytes of the script, then zeros.
static void fill(Trial *trial, uint8_t *data, size_t size) {
    size_t given = next(trial, 1);
    for (size_t i = 0; i < size; i++) data[i] = i < given ? (uint8_t)next(trial, 1) : 0;
}

static void fill_any(Trial *trial, Datagram *datagram, size_t max_size) {
    datagram->size = next(trial, 2) % (max_size + 1);
    fill(trial, datagram->data, datagram->size);
}

// Any content, behind the cookie or the echo that lets it past the first check.
static void doctor_handshake(Trial *trial) {
    static const size_t sizes[] = {sizeof(Hello), sizeof(Cookie), sizeof(Refusal), sizeof(Response),
                                   sizeof(Finish)};
    Rogue *rogue = &trial->rogue;
    uint8_t *data = rogue->sent.data, kind = (uint8_t)(HELLO + next(trial, 1) % 5);
    rogue->sent.size = sizes[kind - HELLO];
    fill(trial, data, rogue->sent.size);
    data[0] = kind;
    if (kind == HELLO)
        memcpy(data, &rogue->handshake.hello, offsetof(Hello, noise));
    else if (kind == FINISH)
        memcpy(data + 1, rogue->handshake.hello.cookie, COOKIE_SIZE);
    else if (rogue->received.size == sizeof(Hello))
        memcpy(data + 1, rogue->received.data + offsetof(Hello, noise), ECHO_SIZE);
}

static void seal_nonsense(Trial *trial, Action action) {
    Rogue *rogue = &trial->rogue;
    Datagram text;
    if (action == DO_SIGNAL) {
        FrameKind kind = (FrameKind)(FRAME_CHALLENGE + next(trial, 1) % 4);
        rogue_seal_signal(rogue, (Signal){kind, next(trial, 4)});
    } else if (action == DO_FRAMES) {
        rogue->seal.sent += next(trial, 1) << 4;
        fill_any(trial, &text, SEAL_MAX_PLAIN);
        rogue_seal(rogue, (Bytes){text.data, text.size});
    } else {
        fill_any(trial, &text, MAX_PACKET);
        rogue_seal_packet(rogue, action == DO_STREAM ? FRAME_STREAM : FRAME_SHARD, text.data, text.size);
    }
}

static void act(Trial *trial, Action action) {
    static uint8_t zeros[1 << 16];
    Rogue *rogue = &trial->rogue;
    trial->may_close |= action >= DO_WAIT;
    switch (action) {
    case DO_NOTHING: return;
    case DO_RAW: fill_any(trial, &rogue->sent, sizeof rogue->sent.data); break;
    case DO_HANDSHAKE: doctor_handshake(trial); break;
    case DO_REPEAT: break;
    case DO_STRANGER:
        if (rogue->keyed && next(trial, 1) % 2 == 0)
            rogue_seal_packet(rogue, FRAME_WHOLE, zeros, next(trial, 1));
        trial->stranger_credit += (int64_t)rogue->sent.size;
        rogue_send(rogue, trial->stranger);
        return;
    case DO_SEND: {
        Delivery delivery = (Delivery)(next(trial, 1) % 2);
        if (trial->peer != NULL) net_send(trial->peer, delivery, (Bytes){zeros, next(trial, 2) >> 3});
        return;
    }
    case DO_WAIT: trial->now_us += next(trial, 1) * 50000; return;
    case DO_CLOSE:
        if (trial->peer != NULL) net_close(trial->peer);
        trial->peer = NULL;
        return;
    default: seal_nonsense(trial, action);
    }
    rogue_send(rogue, rogue->socket);
}

static void check_event(Trial *trial, const NetEvent *event) {
    static volatile uint64_t sum;
    if (event->kind == NET_CONNECTED) trial->peer = event->peer;
    if (event->kind == NET_MESSAGE) {
        assert(event->peer == trial->peer);
        assert(trial->rogue.gate != NULL || event->message.size <= SERVER_MAX_MESSAGE);
        sum = hash_bytes(sum, event->message.data, event->message.size); // for the sanitizer to check
    }
    if (event->kind == NET_CLOSED) {
        assert(event->peer == trial->peer && event->why != NULL && trial->may_close);
        trial->peer = NULL;
    }
}

static void step(Trial *trial) {
    trial->now_us += STEP_US;
    for (NetEvent event; net_poll(trial->net, trial->now_us, &event);) check_event(trial, &event);
    net_flush(trial->net, trial->now_us);
    rogue_update(&trial->rogue, trial->now_us);
    assert(trial->rogue.received.size <= NET_MAX_DATAGRAM);
    for (Datagram reply; socket_receive(trial->stranger, &reply);)
        trial->stranger_credit -= (int64_t)reply.size;
    assert(trial->stranger_credit >= 0);
}

static void set_up(Trial *trial, bool as_server) {
    KeyPair key = key_generate();
    Error error;
    if (as_server) {
        NetListenDef def = {{.host = ADDRESS_LOOPBACK}, key, VERSION, 1, 1, SERVER_MAX_MESSAGE};
        trial->net = udp_listen(&def, trial->now_us, &error);
        trial->rogue = rogue_client(ADDRESS_LOOPBACK, net_address(trial->net), VERSION, trial->now_us);
    } else {
        trial->rogue = rogue_server(VERSION);
        NetConnectDef def = {trial->rogue.socket.address, key, NULL, VERSION};
        trial->net = udp_connect(&def, trial->now_us, &error);
        trial->rogue.other = net_address(trial->net);
    }
    trial->stranger = socket_open(ADDRESS_LOOPBACK);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Trial trial = {.script = bits_reader(data, size), .now_us = 1000000};
    uint32_t opening = next(&trial, 1);
    set_up(&trial, opening % 2 == 0);
    for (uint32_t i = 0; i < opening / 2 % 12; i++) step(&trial); // five complete the handshake
    for (int32_t i = 0; i < MAX_STEPS && !trial.script.failed; i++) {
        uint32_t order = next(&trial, 1);
        act(&trial, (Action)(order / 2 % ACTION_COUNT));
        if (order % 2 == 0) step(&trial);
    }
    step(&trial);
    net_destroy(trial.net);
    rogue_free(&trial.rogue);
    socket_close(trial.stranger);
    return 0;
}
