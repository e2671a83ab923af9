#include "tests/loopback/raw.h"

#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/net/enet/udp.h"
#include "shared/protocol/inputs.h"

void raw_run(Raw *raw, double seconds) {
    Rig *rig = raw->rig;
    for (int64_t until_us = rig->now_us + (int64_t)(seconds * 1e6); rig->now_us < until_us; rig_step(rig)) {
        Message message;
        for (NetEvent event; net_poll(raw->net, rig->now_us, &event);) {
            if (event.kind == NET_CONNECTED || event.kind == NET_CLOSED)
                raw->peer = event.kind == NET_CONNECTED ? event.peer : NULL;
            if (event.kind != NET_MESSAGE) continue;
            assert_true(message_decode(event.message, &message));
            raw->counts[message.kind]++;
            raw->last[message.kind] = message;
        }
        net_flush(raw->net, rig->now_us);
    }
}

Raw *raw_connect(Rig *rig) {
    Error error;
    Raw *raw = memory_alloc(1, sizeof *raw);
    raw->rig = rig;
    raw->net = udp_connect(&(NetConnectDef){rig->address, key_generate(), NULL, PROTOCOL_VERSION},
                           rig->now_us, &error);
    raw_run(raw, 0.3);
    assert_non_null(raw->peer);
    return raw;
}

HelloMessage raw_hello(const char *name) {
    HelloMessage hello = {.rules_count = MODE_COUNT};
    for (int32_t mode = 0; mode < MODE_COUNT; mode++) hello.rules[mode] = MODES[mode]->rules_version;
    TEXT_COPY(hello.name, name);
    return hello;
}

Raw *raw_player(Rig *rig, const char *name, const char *level) {
    Raw *raw = raw_connect(rig);
    HelloMessage hello = raw_hello(name);
    JoinMessage join = READY;
    TEXT_COPY(join.level, level);
    raw_send(raw, MESSAGE_HELLO, &hello);
    raw_run(raw, 0.2);
    raw_send(raw, MESSAGE_JOIN, &join);
    raw_run(raw, 0.2);
    assert_int_equal(raw->counts[MESSAGE_GAME], 1);
    return raw;
}

void raw_destroy(Raw *raw) {
    net_destroy(raw->net);
    free(raw->writer.data);
    free(raw);
}

void raw_send(Raw *raw, MessageKind kind, const void *body) {
    net_send(raw->peer, NET_RELIABLE, message_encode(&raw->writer, kind, body));
}

void raw_send_inputs(Raw *raw, InputsMessage inputs, Controls controls) {
    BitWriter writer = {0};
    for (int32_t i = 0; i < inputs.count; i++)
        controls_put(&writer, i > 0 ? controls : (Controls){0}, controls);
    inputs.game = raw->last[MESSAGE_GAME].game.game;
    inputs.controls = blob_of(bits_written(&writer));
    raw_send(raw, MESSAGE_INPUTS, &inputs);
    free(writer.data);
}
