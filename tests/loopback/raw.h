// A client that says whatever a test tells it to, over a real connection to the rig's server.
#pragma once

#include "shared/net/net.h"
#include "shared/protocol/codec.h"
#include "tests/loopback/rig.h"

typedef struct {
    Rig *rig;
    Net *net;
    NetPeer *peer; // NULL once the server has closed it
    BitWriter writer;
    int32_t counts[MESSAGE_KIND_COUNT];
    Message last[MESSAGE_KIND_COUNT]; // without their blobs
} Raw;

// Connected, and nothing said yet.
Raw *raw_connect(Rig *rig);
// Welcomed, and in the room that plays this level.
Raw *raw_player(Rig *rig, const char *name, const char *level);
void raw_destroy(Raw *raw);
HelloMessage raw_hello(const char *name);
void raw_send(Raw *raw, MessageKind kind, const void *body);
// The same controls for each of `count` ticks.
void raw_send_inputs(Raw *raw, InputsMessage inputs, Controls controls);
// Runs the rig too.
void raw_run(Raw *raw, double seconds);
