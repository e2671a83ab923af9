#include "tests/loopback/web/player.h"

#include "shared/base/memory.h"
#include "shared/net/websocket/native/socket_line.h"
#include "shared/net/websocket/websocket.h"
#include "tests/loopback/web/fixture.h"

enum { PATIENCE_US = 60 * SECOND_US };

Players players;

int players_start(void **state) {
    fixture_start(state);
    const NetListenDef def = {.key = key_generate(), .max_peers = 1000, .max_per_address = 1000};
    players.net = web_listen(fixture.web, &def, os_now_us(), &sample_error);
    return players.net == NULL;
}

int players_stop(void **state) {
    fixture_stop(state);
    net_destroy(players.net);
    return 0;
}

static NetEvent await_event(Net *client) {
    NetEvent event;
    for (int64_t until_us = os_now_us() + PATIENCE_US; !net_poll(client, os_now_us(), &event);
         os_sleep_us(500)) {
        assert_true(os_now_us() < until_us);
        net_flush(client, os_now_us());
        while (net_poll(players.net, os_now_us(), &event))
            if (event.kind == NET_CONNECTED) players.peer = event.peer;
        net_flush(players.net, os_now_us());
    }
    return event;
}

Net *player_connect(const char *url) {
    NetConnectDef def = {.key = key_generate()};
    assert_works(line_resolve(url, &def.server, &sample_error));
    Net *client = websocket_connect(&def, os_now_us(), &sample_error);
    assert_int_equal(await_event(client).kind, NET_CONNECTED);
    return client;
}

void player_download(Net *client, size_t size) {
    Bytes message = {memory_alloc(size, 1), size};
    net_send(players.peer, NET_RELIABLE, message);
    free(message.data);
    NetEvent event = await_event(client);
    assert_int_equal(event.kind, NET_MESSAGE);
    assert_int_equal(event.message.size, size);
}
