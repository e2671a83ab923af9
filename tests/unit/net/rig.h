// A server and its clients on a virtual clock, with a record of the events that each has had.
#pragma once

#include "server/web/web.h"
#include "shared/net/enet/udp.h"
#include "tests/support/link.h"
#include "tests/support/support.h"
#include "tests/unit/net/rogue.h"

enum { RIG_VERSION = 7, RIG_TICK_US = 16667, RIG_MAX_CLIENTS = 12, RIG_MAX_MESSAGE = 64 << 10 };

#define CLEAN ((LinkDef){0})
#define AWFUL \
    ((LinkDef){.rtt_ms = 300, .jitter_ms = 40, .loss_percent = 20, .duplicate_percent = 5, .seed = 1})

typedef struct {
    Net *net;
    KeyPair key;
    Link *link;    // a client's
    NetPeer *peer; // the last to connect, until it closes
    bool asleep;   // neither polls nor flushes
    int32_t connects, closes, refusals, key_changes;
    NetEvent last;                // other than a message
    int32_t reliable, unreliable; // messages, each checked against rig_send()'s pattern
    size_t last_size;
    int32_t sent_reliable;
} End;

typedef struct {
    int64_t now_us;
    bool in_memory; // and so without links
    Web *web;       // where the carrier is WebSocket. It believes a proxy on loopback.
    End server, clients[RIG_MAX_CLIENTS];
    Rogue rogues[RIG_MAX_CLIENTS];
    int32_t client_count, rogue_count;
} Rig;

// cmocka's set-up and tear-down: the state is a Rig whose server has no clients yet.
int rig_create(void **state);
int rig_create_in_memory(void **state);
int rig_create_on_site(void **state);
int rig_destroy(void **state);
#define RIG_TEST(test) cmocka_unit_test_setup_teardown(test, rig_create, rig_destroy)
#define MEMORY_TEST(test) \
    { #test " (memory)", test, rig_create_in_memory, rig_destroy, NULL }
#define SOCKET_TEST(test) \
    { #test " (WebSocket)", test, rig_create_on_site, rig_destroy, NULL }
#define REMOTE_CARRIERS(test) RIG_TEST(test), SOCKET_TEST(test)
#define ALL_CARRIERS(test) REMOTE_CARRIERS(test), MEMORY_TEST(test)

// A client that has yet to send anything. Its key is new, and its server the rig's unless the def names one.
End *rig_add(Rig *rig, LinkDef link, NetConnectDef def);
// A client that both sides have seen connect.
End *rig_join(Rig *rig, LinkDef link);
// The rig updates a rogue at each tick, and frees it.
Rogue *rig_add_rogue(Rig *rig, Rogue rogue);
Rogue *rig_join_rogue(Rig *rig, Ip host);
void rig_tick(Rig *rig);
void rig_run(Rig *rig, int32_t duration_ms);
// Runs until the count has reached `goal`, and fails the test if that takes longer than `limit_ms`.
void rig_run_until(Rig *rig, const int32_t *count, int32_t goal, int32_t limit_ms);

// The bytes of the first reliable message of this size, or of any unreliable one.
void rig_fill(uint8_t *data, size_t size);
// To the end's peer. The bytes follow from the size and, if reliable, from how many went before.
void rig_send(End *end, Delivery delivery, size_t size);
