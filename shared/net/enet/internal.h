// What this carrier's own files share. Nothing outside the folder includes it.
//   udp.c     the events, and the life of a Net
//   peer.c    a connection's stream, pings and timeouts
//   wire.c    what becomes of each datagram that arrives or leaves
//   host.c    driving ENet, through its hooks
#pragma once

#include "shared/base/rate.h"
#include "shared/net/client_handshake.h"
#include "shared/net/enet/os_udp.h"
#include "shared/net/enet/shards.h"
#include "shared/net/gate.h"

typedef struct {
    Net base;
    ENetHost *host;
    BitWriter frames; // scratch
    Outgoing *batch;  // those that go round ENet, and wait for the flush
    int32_t batch_count, batch_capacity;

    Gate *gate;                 // a server's
    ClientHandshake *handshake; // a client's, until it is connected
    Address server;
    int32_t slot_count, slots_used; // no peer has a slot at or past `slots_used`

    // One round of net_poll() calls.
    int32_t work;
    bool drained, resends_due;
    // What the last event lent.
    ENetEvent received;
    Bytes unread;
} UdpNet;

typedef struct {
    NetPeer base;
    UdpNet *net;
    ENetPeer *enet; // whose `data` points back
    int32_t slot;   // the server's number for the connection
    bool has_news;  // since the last flush
    bool deaf;      // its stream cannot be read any further
    int64_t heard_at_us, sent_at_us, pinged_at_us, challenged_at_us;
    Allowance datagrams;
    uint64_t path_salt;
    Seal seal;
    StreamWriter writer;
    StreamReader reader;
    Shards shards;
} UdpPeer;

static inline UdpPeer *peer_at(const UdpNet *net, int32_t slot) {
    return slot < net->slots_used ? net->host->peers[slot].data : NULL;
}

// peer.c
UdpPeer *peer_create(UdpNet *net, int32_t slot, Address address, const PublicKey *key,
                     const SessionKeys *keys);
// Timeouts, keep-alives and the stream, before a flush.
void peer_tend(UdpPeer *peer);
// The Carrier's.
void peer_send(NetPeer *base, Delivery delivery, Bytes message);
void peer_part(NetPeer *base, Parting parting);
void peer_measure(const NetPeer *base, NetStats *stats);
void peer_clear(NetPeer *base);

// wire.c
// Whether the datagram has left `commands` for ENet, which come from the peer that is returned.
UdpPeer *wire_receive(UdpNet *net, Address from, Bytes datagram, Commands *commands);
// Makes the datagram that stands for one of ENet's, and returns its size.
size_t wire_seal(UdpPeer *peer, const ENetBuffer *buffers, size_t count, uint8_t datagram[NET_MAX_DATAGRAM]);
void wire_send(UdpNet *net, Address to, const void *datagram, size_t size);
// An unreliable message of up to MAX_PACKET bytes, alone in a datagram that joins the batch.
void wire_send_whole(UdpPeer *peer, Bytes message);
void wire_send_batch(UdpNet *net);
void wire_signal(UdpPeer *peer, Address to, Signal signal);

// host.c
bool host_open(UdpNet *net, Error *error);
void host_close(UdpNet *net);
// Readies one of ENet's peers for a connection; on a client, that starts it.
void host_attach(UdpPeer *peer, int32_t slot);
// Gives ENet's next event, reading the socket where it must, until that is empty or the round's work is done.
bool host_next_event(UdpNet *net, ENetEvent *event);
void host_flush(UdpNet *net);
