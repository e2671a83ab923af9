#include "tests/unit/net/rig.h"

#include "server/store/store.h"
#include "shared/base/memory.h"
#include "shared/net/memory/memory_net.h"
#include "shared/net/websocket/websocket.h"

static Web *start_site(void) {
    Error error;
    Path folder = scratch_folder();
    Store *store = store_open(folder.text, STORE_OWNER, &error);
    Web *web = web_start((Address){ADDRESS_LOOPBACK, 0}, store, &error);
    store_close(store);
    WebSite site = {"", "", .password = "", .public_address = ""};
    if (web == NULL || !proxies_parse("127.0.0.1", &site.proxies, &error)) fail_msg("%s", error.text);
    web_publish_site(web, &site);
    return web;
}

static int create(void **state, bool in_memory, Web *web) {
    Rig *rig = *state = memory_alloc(1, sizeof *rig);
    rig->now_us = 1000000;
    rig->in_memory = in_memory;
    rig->web = web;
    rig->server.key = key_generate();
    NetListenDef def = {.address.host = ADDRESS_LOOPBACK,
                        .key = rig->server.key,
                        .version = RIG_VERSION,
                        .max_peers = 64,
                        .max_per_address = 16,
                        .max_message = RIG_MAX_MESSAGE};
    Error error;
    rig->server.net = web != NULL ? web_listen(web, &def, rig->now_us, &error)
                                  : (in_memory ? memory_net_listen : udp_listen)(&def, rig->now_us, &error);
    return rig->server.net == NULL;
}

int rig_create(void **state) {
    return create(state, false, NULL);
}

int rig_create_in_memory(void **state) {
    return create(state, true, NULL);
}

int rig_create_on_site(void **state) {
    return create(state, false, start_site());
}

int rig_destroy(void **state) {
    Rig *rig = *state;
    for (int32_t i = 0; i < rig->client_count; i++) {
        net_destroy(rig->clients[i].net);
        if (!rig->in_memory) link_destroy(rig->clients[i].link);
    }
    for (int32_t i = 0; i < rig->rogue_count; i++) rogue_free(&rig->rogues[i]);
    web_stop(rig->web);
    net_destroy(rig->server.net);
    free(rig);
    return 0;
}

End *rig_add(Rig *rig, LinkDef link, NetConnectDef def) {
    assert_true(rig->client_count < RIG_MAX_CLIENTS);
    End *client = &rig->clients[rig->client_count++];
    if (def.server.port == 0) def.server = net_address(rig->server.net);
    if (!rig->in_memory) {
        link.stream = rig->web != NULL;
        client->link = link_create(def.server, &link);
        def.server = link_address(client->link);
    }
    def.key = client->key = key_generate();
    Error error;
    client->net = (rig->in_memory ? memory_net_connect
                   : link.stream  ? websocket_connect
                                  : udp_connect)(&def, rig->now_us, &error);
    assert_non_null(client->net);
    return client;
}

End *rig_join(Rig *rig, LinkDef link) {
    End *client = rig_add(rig, link, (NetConnectDef){.version = RIG_VERSION});
    rig_run_until(rig, &rig->server.connects, rig->server.connects + 1, 20000);
    rig_run_until(rig, &client->connects, 1, rig->web != NULL ? 2000 : 0);
    return client;
}

Rogue *rig_add_rogue(Rig *rig, Rogue rogue) {
    assert_true(rig->rogue_count < RIG_MAX_CLIENTS);
    rig->rogues[rig->rogue_count] = rogue;
    return &rig->rogues[rig->rogue_count++];
}

Rogue *rig_join_rogue(Rig *rig, Ip host) {
    Rogue *rogue =
        rig_add_rogue(rig, rogue_client(host, net_address(rig->server.net), RIG_VERSION, rig->now_us));
    rig_run_until(rig, &rig->server.connects, rig->server.connects + 1, 1000);
    return rogue;
}

static uint8_t pattern(size_t size, int32_t number, size_t at) {
    return (uint8_t)(size + (size_t)number * 31 + at * 7 + at / 251);
}

void rig_fill(uint8_t *data, size_t size) {
    for (size_t at = 0; at < size; at++) data[at] = pattern(size, 0, at);
}

void rig_send(End *end, Delivery delivery, size_t size) {
    int32_t number = delivery == NET_RELIABLE ? end->sent_reliable++ : 0;
    Bytes message = {memory_alloc(size + 1, 1), size};
    for (size_t at = 0; at < size; at++) message.data[at] = pattern(size, number, at);
    net_send(end->peer, delivery, message);
    free(message.data);
}

static void record_message(End *end, const NetEvent *event) {
    int32_t number = event->reliable ? end->reliable++ : 0;
    end->unreliable += !event->reliable;
    end->last_size = event->message.size;
    for (size_t at = 0; at < end->last_size; at++)
        if (event->message.data[at] != pattern(end->last_size, number, at))
            fail_msg("a message of %zu bytes differs at %zu", end->last_size, at);
}

static void serve(End *end, int64_t now_us) {
    if (end->net == NULL || end->asleep) return;
    for (NetEvent event; net_poll(end->net, now_us, &event);) {
        if (event.kind != NET_MESSAGE) end->last = event;
        switch (event.kind) {
        case NET_MESSAGE: record_message(end, &event); break;
        case NET_REFUSED: end->refusals++; break;
        case NET_KEY_CHANGED: end->key_changes++; break;
        case NET_CONNECTED:
            end->connects++;
            end->peer = event.peer;
            break;
        case NET_CLOSED:
            end->closes++;
            if (end->peer == event.peer) end->peer = NULL;
            break;
        }
    }
    net_flush(end->net, now_us);
}

void rig_tick(Rig *rig) {
    rig->now_us += RIG_TICK_US;
    serve(&rig->server, rig->now_us);
    for (int32_t i = 0; i < rig->rogue_count; i++) rogue_update(&rig->rogues[i], rig->now_us);
    for (int32_t i = 0; i < rig->client_count; i++) {
        if (!rig->in_memory) link_update(rig->clients[i].link, rig->now_us);
        serve(&rig->clients[i], rig->now_us);
        if (!rig->in_memory) link_update(rig->clients[i].link, rig->now_us);
    }
}

void rig_run(Rig *rig, int32_t duration_ms) {
    for (int64_t end_us = rig->now_us + duration_ms * INT64_C(1000); rig->now_us < end_us;) rig_tick(rig);
}

void rig_run_until(Rig *rig, const int32_t *count, int32_t goal, int32_t limit_ms) {
    for (int64_t end_us = rig->now_us + limit_ms * INT64_C(1000); *count < goal; rig_tick(rig))
        if (rig->now_us >= end_us) fail_msg("after %d ms the count is %d, not %d", limit_ms, *count, goal);
}
