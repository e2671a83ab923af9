#include "shared/net/websocket/native/listener.h"

#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/net/gate.h"
#include "shared/net/websocket/native/socket_line.h"
#include "shared/net/websocket/peer.h"

enum {
    MAX_CALLERS = 512,
    FAIR_CALLERS = 8,     // from one address, when there is no room for more
    CALLER_MESSAGES = 64, // a hello five times a second, for as long as it may stay
    ARRIVALS_A_ROUND = 256,
    RECORDS_A_ROUND = 8192, // shared out among the peers
    FEWEST_RECORDS_A_TURN = 4,
};

// A socket that has not finished the handshake.
typedef struct {
    Line *line;
    Address from;
    int64_t since_us;
    int32_t messages;
} Caller;

typedef struct {
    Net base;
    Gate *gate;
    Chute chute;
    bool chute_readable;
    int32_t caller_count;
    Caller callers[MAX_CALLERS]; // the oldest first

    // One round of net_poll() calls, in which each peer has a turn.
    bool in_round;
    NetPeer *turn;
    int32_t work_left;
} Listener;

// Leaves its line alone.
static void forget_caller(Listener *net, Caller *caller) {
    net->caller_count--;
    memmove(caller, caller + 1, (size_t)(net->callers + net->caller_count - caller) * sizeof *caller);
}

static void dismiss_caller(Listener *net, Caller *caller) {
    line_close(caller->line);
    forget_caller(net, caller);
}

// The oldest, but an address that has its fair share displaces only its own.
static Caller *first_to_give_way(Listener *net, Ip newcomer) {
    Caller *own = NULL;
    int32_t count = 0;
    for (Caller *caller = net->callers; caller < net->callers + net->caller_count; caller++)
        if (ip_same_network(caller->from.host, newcomer) && count++ == 0) own = caller;
    return count >= FAIR_CALLERS ? own : net->callers;
}

static void take_arrivals(Listener *net) {
    Arrival arrival;
    for (int32_t i = 0; i < ARRIVALS_A_ROUND && chute_take(net->chute, &arrival); i++) {
        if (net->caller_count == MAX_CALLERS) dismiss_caller(net, first_to_give_way(net, arrival.from.host));
        net->callers[net->caller_count++] =
            (Caller){line_adopt(arrival.socket, net->base.file), arrival.from, net->base.now_us, 0};
    }
    net->chute_readable = false;
}

// One message of it. Gives whether it is still a caller.
static bool hear_caller(Listener *net, Caller *caller) {
    Bytes message;
    if (net_line_receive(&net->base, caller->line, &message)) {
        caller->messages++;
        GateResult result = gate_receive(net->gate, caller->from, message, net->base.now_us);
        if (result.admitted) {
            line_peer_create(&net->base, caller->line, caller->from, &result.key, &result.keys)->on_server =
                true;
            forget_caller(net, caller);
            return false;
        }
        if (result.reply_size > 0)
            net_line_send(&net->base, caller->line, (Bytes){result.reply, result.reply_size});
        else
            net->base.totals.datagrams_dropped++;
    }
    line_flush(caller->line);
    bool stays = line_state(caller->line) == LINE_OPEN && caller->messages < CALLER_MESSAGES &&
                 net->base.now_us - caller->since_us < NET_SILENCE_US;
    if (!stays) dismiss_caller(net, caller);
    return stays;
}

static void give_turn(Listener *net, NetPeer *peer) {
    net->turn = peer;
    net->work_left = FEWEST_RECORDS_A_TURN + RECORDS_A_ROUND / (net->base.peer_count + 1);
}

static void begin_round(Listener *net) {
    watcher_check(net->base.file);
    if (net->chute_readable) take_arrivals(net);
    gate_set_max_per_address(net->gate, net->base.max_per_address);
    for (int32_t i = 0; i < net->caller_count;) i += hear_caller(net, &net->callers[i]);
    net->base.handshaking = net->caller_count > 0;
    net->in_round = true;
    give_turn(net, net->base.peers);
}

// Peers are freed only with the news, which comes after all the turns.
static bool next_event(Net *base, NetEvent *event) {
    Listener *net = (Listener *)base;
    if (!net->in_round) begin_round(net);
    for (; net->turn != NULL; give_turn(net, net->turn->next)) {
        if (net->turn->state == PEER_OPENING) {
            *event = peer_open(net->turn);
            return true;
        }
        if (line_peer_next((LinePeer *)net->turn, &net->work_left, event)) return true;
    }
    return net->in_round = net_next_news(base, event);
}

static void flush(Net *base) {
    for (NetPeer *peer = base->peers; peer != NULL; peer = peer->next) line_peer_flush((LinePeer *)peer);
}

static void clear(Net *base) {
    Listener *net = (Listener *)base;
    while (net->caller_count > 0) line_close(net->callers[--net->caller_count].line);
    chute_close(net->chute);
    watcher_close(base->file);
    gate_destroy(net->gate);
}

Net *websocket_listen(const NetListenDef *def, int64_t now_us, Error *error) {
    static const Carrier LISTENER = {next_event,        flush,           line_peer_send, line_peer_part,
                                     line_peer_measure, line_peer_clear, clear};
    if (sodium_init() < 0) abort(); // the system has no randomness
    Chute chute;
    if (!chute_open(&chute, error)) return NULL;
    int watcher = watcher_create(error);
    if (watcher < 0) {
        chute_close(chute);
        return NULL;
    }
    Listener *net = memory_alloc(1, sizeof *net);
    net->base = (Net){.carrier = &LISTENER,
                      .address = def->address,
                      .now_us = now_us,
                      .max_message = def->max_message,
                      .file = watcher};
    net->chute = chute;
    watcher_add(watcher, chute.out, &net->chute_readable);
    net->gate = gate_create(&(GateDef){def->key, def->version, net_has_room, net, .proved = true});
    net_set_limits(&net->base, def->max_peers, def->max_per_address);
    return &net->base;
}

Chute websocket_chute(const Net *net) {
    return ((const Listener *)net)->chute;
}
