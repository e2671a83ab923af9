// Dialling, and the client's side of the handshake. A hidden tab is polled once a second, so each poll takes
// every step that it can, and no step has a short timer.
#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/client_handshake.h"
#include "shared/net/websocket/peer.h"
#include "shared/net/websocket/websocket.h"

enum { RECORDS_A_ROUND = 4096 };

typedef struct {
    Net base;
    Address server;
    ClientHandshake handshake;
    Line *line; // until a peer takes it over
    bool agreed, connected;
    int64_t timer_us;  // when to dial or, with a line, to give that up
    int32_t work_left; // in this round of polling
} Dialler;

static void hang_up(Dialler *net, int64_t pause_us) {
    line_close(net->line);
    net->line = NULL;
    net->agreed = false;
    net->timer_us = net->base.now_us + pause_us;
}

static void take_reply(Dialler *net, Bytes reply) {
    ClientHandshake *handshake = &net->handshake;
    switch (handshake_receive(handshake, reply, net->base.now_us)) {
    case HANDSHAKE_IGNORED:
    case HANDSHAKE_WAITING: break;
    case HANDSHAKE_REFUSED:
        net_give_notice(
            &net->base,
            (NetEvent){.kind = NET_REFUSED, .why = handshake->refusal, .ping_ms = handshake->refusal_ms});
        hang_up(net, ASK_AGAIN_US);
        break;
    case HANDSHAKE_OTHER_KEY:
        net_give_notice(&net->base, (NetEvent){.kind = NET_KEY_CHANGED, .key = handshake->server_key});
        hang_up(net, ASK_AGAIN_US);
        break;
    case HANDSHAKE_AGREED:
        net->agreed = true;
        net->timer_us = net->base.now_us + NET_SILENCE_US;
        net_line_send(&net->base, net->line, (Bytes){(uint8_t *)&handshake->finish, sizeof(Finish)});
        break;
    }
}

// The server's first record is its welcome.
static bool take_welcome(Dialler *net, Bytes record, NetEvent *event) {
    LinePeer *peer = line_peer_create(&net->base, net->line, net->server, &net->handshake.server_key,
                                      &net->handshake.keys);
    net->line = NULL;
    net->agreed = false;
    net->timer_us = net->base.now_us + REDIAL_US;
    line_peer_take_record(peer, record);
    net->connected = peer->base.state == PEER_OPENING;
    if (!net->connected) return false;
    sodium_memzero(&net->handshake, sizeof net->handshake);
    *event = peer_open(&peer->base);
    return true;
}

static bool shake_hands(Dialler *net, NetEvent *event) {
    for (Bytes message; net->line != NULL && net->work_left > 0; net->work_left--) {
        if (!net_line_receive(&net->base, net->line, &message)) {
            if (line_state(net->line) == LINE_CLOSED || net->base.now_us >= net->timer_us)
                hang_up(net, REDIAL_US);
            break;
        }
        if (net->agreed && seal_slot(message) >= 0) return take_welcome(net, message, event);
        take_reply(net, message);
    }
    return false;
}

static bool next_event(Net *base, NetEvent *event) {
    Dialler *net = (Dialler *)base;
    if (shake_hands(net, event) ||
        (base->peers != NULL && line_peer_next((LinePeer *)base->peers, &net->work_left, event)) ||
        net_next_news(base, event))
        return true;
    net->work_left = RECORDS_A_ROUND;
    return false;
}

static void dial(Dialler *net) {
    handshake_restart(&net->handshake, net->base.now_us);
    net->line = line_dial(net->server);
    net->timer_us = net->base.now_us + NET_SILENCE_US;
}

static void flush(Net *base) {
    Dialler *net = (Dialler *)base;
    if (base->peers != NULL) line_peer_flush((LinePeer *)base->peers);
    if (net->connected) return;
    if (net->line == NULL && base->now_us >= net->timer_us) dial(net);
    if (net->line == NULL || line_state(net->line) != LINE_OPEN) return;
    // TCP loses none, but a busy server passes one over.
    if (handshake_hello_due(&net->handshake, base->now_us))
        net_line_send(base, net->line, (Bytes){(uint8_t *)&net->handshake.hello, sizeof(Hello)});
    line_flush(net->line);
}

static void clear(Net *base) {
    Dialler *net = (Dialler *)base;
    if (net->line != NULL) line_close(net->line);
    sodium_memzero(&net->handshake, sizeof net->handshake);
}

Net *websocket_connect(const NetConnectDef *def, int64_t now_us, Error *error) {
    static const Carrier DIALLER = {next_event,        flush,           line_peer_send, line_peer_part,
                                    line_peer_measure, line_peer_clear, clear};
    (void)error;
    if (sodium_init() < 0) abort(); // the system has no randomness
    Dialler *net = memory_alloc(1, sizeof *net);
    *net = (Dialler){
        .base = {.carrier = &DIALLER, .now_us = now_us, .file = -1, .max_message = NET_MAX_RELIABLE},
        .server = def->server,
        .handshake = handshake_create(def, now_us),
        .work_left = RECORDS_A_ROUND};
    dial(net);
    return &net->base;
}
