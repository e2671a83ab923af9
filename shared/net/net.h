// Private, authenticated connections that carry whole messages. A Net has any number of peers on a server and
// one on a client. A carrier makes it (enet/, websocket/, memory/), and it is used the same whichever
// did. It has no clock of its own, and all the Nets of a process belong to one thread.
#pragma once

#include "shared/base/bits.h"
#include "shared/net/address.h"
#include "shared/net/identity.h"

enum {
    NET_MAX_DATAGRAM = 1200,
    NET_MAX_UNRELIABLE = 128 << 10,
    NET_MAX_RELIABLE = 12 << 20,
    NET_MAX_BACKLOG = NET_MAX_RELIABLE + (1 << 20), // of one peer
    NET_MAX_TOTAL_BACKLOG = 128 << 20,              // past it, the peer with the largest is closed
    NET_MAX_PEERS = 4000,
    NET_SILENCE_US = 10000000, // a peer that is not heard for this long is closed
};

typedef struct Net Net;
typedef struct NetPeer NetPeer;

typedef struct {
    Address address; // host 0 is all of the machine's, and port 0 takes a free one
    KeyPair key;
    int32_t version; // of the protocol above; a client with another is told which side to update
    int32_t max_peers, max_per_address;
    size_t max_message; // from a peer; a longer one closes it
} NetListenDef;

typedef struct {
    Address server;
    KeyPair key;
    const PublicKey *known_server_key; // NULL accepts any. To another key, the client's own is never shown.
    int32_t version;
} NetConnectDef;

typedef enum {
    NET_CONNECTED,
    NET_MESSAGE,
    NET_CLOSED,      // the peer is valid until the next net_poll()
    NET_REFUSED,     // a client: full, or another version. Not authenticated, so the client keeps trying.
    NET_KEY_CHANGED, // a client: the server proved another key. The client keeps trying for the known one.
} NetEventKind;

typedef struct {
    NetEventKind kind;
    NetPeer *peer;
    Bytes message; // lent until the next net_poll()
    bool reliable;
    bool farewell;   // closed: by the other side's net_close(), not by silence or a fault
    const char *why; // closed, refused: for a person
    int32_t ping_ms; // refused: the time since the first hello
    PublicKey key;   // key changed: the new one
} NetEvent;

typedef enum {
    NET_RELIABLE,   // once, and in order
    NET_UNRELIABLE, // at most once, whole, in any order
} Delivery;

typedef struct {
    int32_t ping_ms, loss_percent; // lately; the ping is 0 until it has been measured
    int64_t heard_at_us;           // the last authentic datagram; an idle peer sends two a second
    int64_t bytes_in, bytes_out;   // of the carrier's payload
    size_t backlog;                // bytes of reliable messages not yet acknowledged
} NetStats;

typedef struct {
    int32_t peers;
    int32_t closing; // closed by us, with messages still to deliver
    int64_t bytes_in, bytes_out, datagrams_in, datagrams_out, datagrams_dropped;
} NetTotals;

// A carrier's way to dial. The Net tries until it is connected or destroyed; NULL comes with the cause.
typedef Net *(*NetConnect)(const NetConnectDef *def, int64_t now_us, Error *error);

// Bids every peer farewell.
void net_destroy(Net *net);
Address net_address(const Net *net);
NetTotals net_totals(const Net *net);
// With no peers allowed, those who dial are told that the server is stopping.
void net_set_limits(Net *net, int32_t max_peers, int32_t max_per_address);
// From now on the peers and backlogs of `net`, which shares with none yet, count together with the other's.
void net_share_limits(Net *net, Net *other);

// Call it until it gives false, which it does after bounded work even under a flood.
bool net_poll(Net *net, int64_t now_us, NetEvent *event);
// Sends what is queued, and sees to resends, keep-alives and timeouts. Follow each round of polling with it,
// even without peers: handshakes need it.
void net_flush(Net *net, int64_t now_us);
// Sleeps until something arrives for any of a server's Nets, `other_file` (or -1) can be read, or a signal
// comes. While a connection is opening or closing, it sleeps for 20 ms at most.
void net_wait(Net *const *nets, int32_t count, int other_file, int64_t timeout_us);

// Copies the message. A peer whose backlog passes its bound is closed, which a later net_poll() reports.
void net_send(NetPeer *peer, Delivery delivery, Bytes message);
// Gives the peer up: no event names it again. Reliable messages already sent get a second to arrive.
void net_close(NetPeer *peer);

const PublicKey *net_peer_key(const NetPeer *peer);
Address net_peer_address(const NetPeer *peer); // follows a change of port
NetStats net_peer_stats(const NetPeer *peer);
void net_peer_set_owner(NetPeer *peer, void *owner);
void *net_peer_owner(const NetPeer *peer);
