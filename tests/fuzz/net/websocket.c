// A real WebSocket listener against a caller that follows the input as a script: it may shake hands honestly,
// and then sends raw bytes, odd frames, and nonsense sealed under the true keys. The same input is also read
// as each header and setting that the socket brought.
#include <assert.h>

#include "server/web/upgrade.h"
#include "shared/base/hash.h"
#include "shared/base/memory.h"
#include "shared/net/client_handshake.h"
#include "shared/net/websocket/native/listener.h"
#include "shared/net/websocket/peer.h"
#include "tests/unit/net/os_caller.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { MAX_MESSAGE = 5000, MAX_STEPS = 100, STEP_US = 5000, FINAL_BINARY = 0x82, MASKED = 0x80 };

typedef enum {
    DO_SEND,
    DO_EMPTY_RECORD,
    // Only these may end a connection.
    DO_RAW,
    DO_FRAME,
    DO_HELLO,
    DO_RECORD,
    DO_WAIT,
    DO_CLOSE,
    ACTION_COUNT,
} Action;

typedef struct {
    BitReader script;
    int64_t now_us;
    Net *net;
    NetPeer *peer;
    int socket;
    ClientHandshake handshake;
    Seal seal;
    bool may_close;
} Trial;

static uint32_t next(Trial *trial, int32_t bytes) {
    return bits_get(&trial->script, 8 * bytes);
}

// Some bytes of the script, then zeros.
static Bytes fill(Trial *trial, uint8_t *data, size_t size) {
    size_t given = next(trial, 1);
    for (size_t i = 0; i < size; i++) data[i] = i < given ? (uint8_t)next(trial, 1) : 0;
    return (Bytes){data, size};
}

static void send_frame(Trial *trial, uint8_t first_byte, Bytes payload) {
    bool is_long = payload.size >= 126;
    uint8_t head[8] = {first_byte, (uint8_t)(MASKED | (is_long ? 126 : payload.size)),
                       (uint8_t)(is_long ? payload.size >> 8 : 0), (uint8_t)(is_long ? payload.size : 0)};
    tcp_write(trial->socket, (Bytes){head, is_long ? 8 : 6});
    tcp_write(trial->socket, payload);
}

static void send_record(Trial *trial, Bytes plain) {
    uint8_t record[NET_MAX_DATAGRAM];
    send_frame(trial, FINAL_BINARY, (Bytes){record, seal_close(&trial->seal, 0, plain, record)});
}

static void act(Trial *trial, Action action) {
    static uint8_t zeros[1 << 16];
    uint8_t data[2048] = {0};
    trial->may_close |= action >= DO_RAW;
    switch (action) {
    case DO_SEND: {
        Delivery delivery = (Delivery)(next(trial, 1) % 2);
        if (trial->peer != NULL) net_send(trial->peer, delivery, (Bytes){zeros, next(trial, 2)});
        break;
    }
    case DO_EMPTY_RECORD: send_record(trial, (Bytes){data, sizeof(RecordHeader)}); break;
    case DO_RAW: tcp_write(trial->socket, fill(trial, data, next(trial, 1))); break;
    case DO_FRAME: {
        uint8_t first_byte = (uint8_t)next(trial, 1);
        send_frame(trial, first_byte, fill(trial, data, next(trial, 2) % sizeof data));
        break;
    }
    case DO_HELLO:
        fill(trial, data, sizeof(Hello));
        memcpy(data, &trial->handshake.hello, next(trial, 1) % sizeof(Hello));
        send_frame(trial, FINAL_BINARY, (Bytes){data, sizeof(Hello)});
        break;
    case DO_RECORD: send_record(trial, fill(trial, data, next(trial, 2) % (SEAL_MAX_PLAIN + 1))); break;
    case DO_WAIT: trial->now_us += next(trial, 1) * 50000; break;
    default:
        if (trial->peer != NULL) net_close(trial->peer);
        trial->peer = NULL;
    }
}

static void step(Trial *trial) {
    static volatile uint64_t sum;
    trial->now_us += STEP_US;
    for (NetEvent event; net_poll(trial->net, trial->now_us, &event);) {
        if (event.kind == NET_CONNECTED) trial->peer = event.peer;
        assert(event.peer == trial->peer && event.message.size <= MAX_MESSAGE);
        sum = hash_bytes(sum, event.message.data, event.message.size); // for the sanitizer to check
        if (event.kind != NET_CLOSED) continue;
        assert(event.why != NULL && trial->may_close);
        trial->peer = NULL;
    }
    net_flush(trial->net, trial->now_us);
}

static void shake_hands(Trial *trial) {
    ClientHandshake *handshake = &trial->handshake;
    send_frame(trial, FINAL_BINARY, (Bytes){(uint8_t *)&handshake->hello, sizeof(Hello)});
    step(trial);
    uint8_t frame[2 + sizeof(Response)];
    tcp_read(trial->socket, (Bytes){frame, sizeof frame});
    handshake_receive(handshake, (Bytes){frame + 2, sizeof(Response)}, trial->now_us);
    trial->seal.keys = handshake->keys;
    send_frame(trial, FINAL_BINARY, (Bytes){(uint8_t *)&handshake->finish, sizeof(Finish)});
    step(trial);
    assert(trial->peer != NULL);
}

static void read_as_text(const uint8_t *data, size_t size) {
    char *text = memcpy(memory_alloc(size + 1, 1), data, size);
    Proxies proxies;
    Ip ip = ADDRESS_LOOPBACK;
    forwarded_address(text, &ip);
    if (proxies_parse(text, &proxies, &(Error){0}) && proxies.count > 0)
        assert(proxies_include(&proxies, proxies.networks[0].ip));
    assert(socket_is_for(false, ip, text, text));
    free(text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    read_as_text(data, size);
    Trial trial = {.script = bits_reader(data, size), .now_us = 1000000};
    KeyPair key = key_generate();
    trial.net = websocket_listen(
        &(NetListenDef){.key = key, .max_peers = 1, .max_per_address = 1, .max_message = MAX_MESSAGE},
        trial.now_us, &(Error){0});
    trial.handshake = handshake_create(&(NetConnectDef){.key = key}, trial.now_us);
    trial.socket = caller_open(websocket_chute(trial.net), (Address){ADDRESS_LOOPBACK, 1});
    if (next(&trial, 1) % 4 != 0) shake_hands(&trial);
    for (int32_t i = 0; i < MAX_STEPS && !trial.script.failed; i++) {
        uint32_t order = next(&trial, 1);
        act(&trial, (Action)(order / 2 % ACTION_COUNT));
        if (order % 2 == 0) step(&trial);
    }
    step(&trial);
    tcp_close(trial.socket);
    trial.may_close = true;
    step(&trial);
    net_destroy(trial.net);
    return 0;
}
