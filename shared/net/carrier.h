// What a carrier fills in, and what net.c does for every carrier: the life of a peer, and the limits. A
// carrier's own structs begin with a Net and a NetPeer, and come from the heap. Only shared/net includes
// this.
#pragma once

#include "shared/base/rate.h"
#include "shared/net/stream.h"

enum { KEEP_ALIVE_US = 500000, REDIAL_US = 500000 };

// From one client, counted once they prove to be its own.
#define DATAGRAM_RATE ((Rate){.per_second = 600, .burst = 1200})

typedef enum { REFUSED_VERSION, REFUSED_FULL, REFUSED_ADDRESS, REFUSED_STOPPING } RefusalReason;

typedef enum {
    PEER_OPENING, // keys are agreed; the owner of the Net has not been told
    PEER_OPEN,
    PEER_CLOSING, // given up by the owner; its last messages are on their way
    PEER_ENDED,   // waits for net_poll() to report it and free it
} PeerState;

// What the other side is told of an end.
typedef enum { PARTING_NONE, PARTING_FAREWELL, PARTING_FAULT } Parting;

typedef struct {
    bool (*poll)(Net *net, NetEvent *event); // its own events first, then net_next_news()
    void (*flush)(Net *net);                 // also ends the closing peers whose messages are out
    void (*send)(NetPeer *peer, Delivery delivery, Bytes message); // to an open peer, within its backlog
    void (*part)(NetPeer *peer, Parting parting);                  // as the peer ends
    void (*measure)(const NetPeer *peer, NetStats *stats);         // the ping, the loss and `heard_at_us`
    // Each frees what the carrier's struct holds. A Net has no peers by then.
    void (*clear_peer)(NetPeer *peer);
    void (*clear)(Net *net);
} Carrier;

struct Net {
    const Carrier *carrier;
    Address address;
    int64_t now_us;
    NetTotals totals;
    size_t max_message, backlog;
    int32_t max_peers, max_per_address, peer_count;
    NetPeer *peers, *ended;
    Net *sibling;     // the next in a ring of those that share their limits, or NULL
    int file;         // readable when something has arrived, or -1
    bool handshaking; // with someone who is not a peer yet, and on a timer
    NetEvent notice;  // a client's, while it dials
    bool notice_is_new;
    // What the last event lent.
    Bytes lent;
    NetPeer *reported;
};

struct NetPeer {
    Net *net;
    PeerState state;
    int64_t waiting_since_us; // in this state
    Address address;
    PublicKey key;
    bool known; // to the owner, who is then told of its end
    bool farewell;
    const char *why;
    void *owner;
    int64_t bytes_in, bytes_out;
    size_t backlog;
    NetPeer *next, *next_ended;
};

int32_t net_peers_from(const Net *net, Ip host);
// Whether one more peer from `host` fits the Net, and otherwise why not.
bool net_has_room(void *net, Ip host, RefusalReason *reason);
const char *refusal_text(RefusalReason reason, bool server_is_newer);
// The same news twice running is given once.
void net_give_notice(Net *net, NetEvent notice);
// A notice, or the end of a peer. Ends come last, so that the messages that came before one are delivered.
bool net_next_news(Net *net, NetEvent *event);

void peer_add(Net *net, NetPeer *peer, Address address, const PublicKey *key);
// Makes the peer known to the owner, through the event that it returns.
NetEvent peer_open(NetPeer *peer);
void peer_set_backlog(NetPeer *peer, size_t backlog);
// Frees what has arrived of the peer's reliable messages, and notes that it is taking them.
void peer_settle(NetPeer *peer, StreamWriter *writer);
// Ends a peer that is silent, that takes no messages, that has not opened in `opening_us`, or that has
// closed.
void peer_check_timers(NetPeer *peer, int64_t heard_at_us, int64_t opening_us);
void peer_end(NetPeer *peer, Parting parting, const char *why);
// The other side has ended it.
void peer_take_parting(NetPeer *peer, Parting parting);
void peer_end_for_long_message(NetPeer *peer);
