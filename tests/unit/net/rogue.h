// An end that does an honest handshake on a bare socket, and then sends whatever a test likes. The caller
// owns it.
#pragma once

#include "shared/net/client_handshake.h"
#include "shared/net/enet/frames.h"
#include "shared/net/gate.h"
#include "tests/support/os_socket.h"

typedef struct {
    Socket socket;
    Address other;
    ClientHandshake handshake; // a client's
    Gate *gate;                // a server's
    bool keyed;
    Seal seal;
    int32_t slot;
    uint16_t sequence;       // of the last packet of the stream
    int32_t finishes;        // that a server was sent
    Datagram sent, received; // the last of each
} Rogue;

Rogue rogue_client(Ip host, Address server, int32_t version, int64_t now_us);
Rogue rogue_server(int32_t version);
void rogue_free(Rogue *rogue);
// Reads its socket and plays its part in the handshake. It acknowledges nothing but the welcome.
void rogue_update(Rogue *rogue, int64_t now_us);

// Seals the frames into `sent`, without sending them.
void rogue_seal(Rogue *rogue, Bytes frames);
void rogue_seal_signal(Rogue *rogue, Signal signal);
// A packet of the stream takes the next sequence number.
void rogue_seal_packet(Rogue *rogue, FrameKind kind, const uint8_t *data, size_t size);
// Sends `sent`, from its own socket or another.
void rogue_send(const Rogue *rogue, Socket from);
