// What the transport's own files share. Nothing outside shared/net includes it.
//   net.c     the events, and the life of a Net
//   peer.c    the life of a connection
//   wire.c    what becomes of each datagram that arrives or leaves
//   host.c    driving ENet, through its hooks
#pragma once

#include "shared/net/dial.h"
#include "shared/net/gate.h"
#include "shared/net/rate.h"
#include "shared/net/shards.h"

typedef enum {
    PEER_OPENING, // keys are agreed; the owner of the Net has not been told
    PEER_OPEN,
    PEER_CLOSING, // given up by the owner; its last messages are on their way
    PEER_ENDED,   // waits for net_poll() to report it and free it
} PeerState;

struct NetPeer {
    Net *net;
    ENetPeer *enet; // whose `data` points back
    PeerState state;
    int32_t slot; // the server's number for the connection
    Address address;
    bool known;    // to the owner, who is then told of its end
    bool has_news; // since the last flush
    bool deaf;     // its stream cannot be read any further
    bool farewell;
    const char *why;
    void *owner;
    int64_t heard_at_us, sent_at_us, pinged_at_us, challenged_at_us;
    int64_t give_up_at_us; // on a stream that does not move, or on closing
    int64_t bytes_in, bytes_out;
    Allowance datagrams;
    uint64_t path_salt;
    Seal seal;
    Outbox outbox;
    Inbox inbox;
    Shards shards;
    PublicKey key;
    NetPeer *next_ended;
};

struct Net {
    ENetHost *host;
    Address address;
    int64_t now_us;
    NetTotals totals;
    size_t max_message, backlog;
    BitWriter frames; // scratch

    Gate *gate; // a server's
    int32_t max_peers, max_per_address;
    Dial *dial; // a client's, until it is connected
    Address server;
    NetEvent notice; // from the dial
    bool notice_is_new;

    int32_t slot_count, slots_used, peer_count; // no peer has a slot at or past `slots_used`
    NetPeer *ended;

    // One round of net_poll() calls.
    int32_t work;
    bool drained, resends_due;
    // What the last event lent.
    ENetEvent received;
    Bytes unread, assembled;
    NetPeer *reported;
};

static inline NetPeer *net_peer_at(const Net *net, int32_t slot) {
    return slot < net->slots_used ? net->host->peers[slot].data : NULL;
}

// peer.c
NetPeer *peer_create(Net *net, int32_t slot, Address address, const PublicKey *key, const SessionKeys *keys);
void peer_destroy(NetPeer *peer);
void peer_set_state(NetPeer *peer, PeerState state);
// `parting` is the signal that tells the other side, or FRAME_END for none.
void peer_end(NetPeer *peer, FrameKind parting, const char *why);
// Timeouts, keep-alives and the stream, before a flush.
void peer_tend(NetPeer *peer);

// wire.c
// Whether the datagram has left `commands` for ENet, which come from the peer that is returned.
NetPeer *wire_receive(Net *net, Address from, Bytes datagram, Commands *commands);
// Makes the datagram that stands for one of ENet's, and returns its size.
size_t wire_seal(NetPeer *peer, const ENetBuffer *buffers, size_t count, uint8_t datagram[NET_MAX_DATAGRAM]);
void wire_send(Net *net, Address to, const void *datagram, size_t size);
void wire_signal(NetPeer *peer, Address to, Signal signal);
bool wire_has_room(void *net, uint32_t host, RefusalReason *reason);

// host.c
bool host_open(Net *net, Error *error);
void host_close(Net *net);
// Readies one of ENet's peers for a connection; on a client, that starts it.
void host_attach(NetPeer *peer, int32_t slot);
// Gives ENet's next event, reading the socket where it must, until that is empty or the round's work is done.
bool host_next_event(Net *net, ENetEvent *event);
void host_flush(Net *net);
