// What the transport alone costs a server: `bench-transport [CLIENTS]`. Each client gets 30 snapshots a
// second and sends 30 inputs, over loopback. All run in one thread on a virtual clock, and each side's CPU
// time is counted apart.
#include <stdio.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/net/enet/udp.h"

enum { TICK_US = 16667, SECONDS = 10, SNAPSHOT_SIZE = 198, INPUT_SIZE = 16, MAX_JOINING_TICKS = 1200 };

typedef struct {
    Net *net;
    NetPeer *peer, *peer_on_server;
} Client;

typedef struct {
    Net *server;
    Client *clients;
    int32_t count, joined, tick;
    int64_t server_ns, clients_ns, messages;
} Bench;

static uint8_t payload[SNAPSHOT_SIZE];

static void tick_server(Bench *bench, int64_t now_us, bool playing) {
    for (NetEvent event; net_poll(bench->server, now_us, &event);) {
        if (event.kind == NET_CONNECTED) bench->clients[bench->joined++].peer_on_server = event.peer;
        bench->messages += event.kind == NET_MESSAGE;
    }
    for (int32_t i = bench->tick % 2; playing && i < bench->count; i += 2)
        net_send(bench->clients[i].peer_on_server, NET_UNRELIABLE, (Bytes){payload, SNAPSHOT_SIZE});
    net_flush(bench->server, now_us);
}

static void tick_client(Bench *bench, Client *client, int64_t now_us, bool sending) {
    for (NetEvent event; net_poll(client->net, now_us, &event);) {
        if (event.kind == NET_CONNECTED) client->peer = event.peer;
        bench->messages += event.kind == NET_MESSAGE;
    }
    if (sending) net_send(client->peer, NET_UNRELIABLE, (Bytes){payload, INPUT_SIZE});
    net_flush(client->net, now_us);
}

static void tick(Bench *bench, bool playing) {
    int64_t now_us = (int64_t)++bench->tick * TICK_US, start_ns = os_thread_cpu_ns();
    tick_server(bench, now_us, playing);
    int64_t middle_ns = os_thread_cpu_ns();
    for (int32_t i = 0; i < bench->count; i++)
        tick_client(bench, &bench->clients[i], now_us, playing && (i + bench->tick) % 2 == 0);
    bench->server_ns += middle_ns - start_ns;
    bench->clients_ns += os_thread_cpu_ns() - middle_ns;
}

static bool join(Bench *bench, Error *error) {
    NetListenDef server = {{.host = ADDRESS_LOOPBACK}, key_generate(), 1, bench->count, bench->count, 1024};
    bench->server = udp_listen(&server, 0, error);
    if (bench->server == NULL) return false;
    for (int32_t i = 0; i < bench->count; i++) {
        NetConnectDef client = {net_address(bench->server), key_generate(), NULL, 1};
        bench->clients[i].net = udp_connect(&client, 0, error);
        if (bench->clients[i].net == NULL) return false;
    }
    while (bench->joined < bench->count && bench->tick < MAX_JOINING_TICKS) tick(bench, false);
    return bench->joined == bench->count || error_set(error, "only %d clients connected", bench->joined);
}

static void measure(Bench *bench) {
    int32_t joining_ms = bench->tick * TICK_US / 1000;
    NetTotals before = net_totals(bench->server);
    bench->server_ns = bench->clients_ns = 0;
    for (int32_t i = 0; i < 60 * SECONDS; i++) tick(bench, true);
    NetTotals after = net_totals(bench->server);
    double client_seconds = (double)bench->count * SECONDS;
    printf("%d clients, all connected after %d ms. For each, in a second:\n", bench->count, joining_ms);
    printf("  server CPU  %6.0f us\n", (double)bench->server_ns / 1000 / client_seconds);
    printf("  client CPU  %6.0f us\n", (double)bench->clients_ns / 1000 / client_seconds);
    printf("  bytes down  %6.0f\n", (double)(after.bytes_out - before.bytes_out) / client_seconds);
    printf("  bytes up    %6.0f\n", (double)(after.bytes_in - before.bytes_in) / client_seconds);
    printf("  messages    %6.1f\n", (double)bench->messages / client_seconds);
}

int main(int argc, char **argv) {
    long count = argc > 1 ? strtol(argv[1], NULL, 10) : 1000;
    if (count < 1 || count > NET_MAX_PEERS) {
        fprintf(stderr, "usage: bench-transport [CLIENTS, from 1 to %d]\n", NET_MAX_PEERS);
        return 2;
    }
    Bench bench = {.count = (int32_t)count, .clients = memory_alloc((size_t)count, sizeof(Client))};
    Error error;
    bool joined = join(&bench, &error);
    if (joined)
        measure(&bench);
    else
        fprintf(stderr, "%s\n", error.text);
    for (int32_t i = 0; i < bench.count; i++) net_destroy(bench.clients[i].net);
    net_destroy(bench.server);
    free(bench.clients);
    return joined ? 0 : 1;
}
