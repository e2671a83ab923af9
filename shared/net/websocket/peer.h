// A connection over a Line, once its keys are agreed: the same on a client and a server. Each of the Line's
// messages is one sealed record. Only this carrier's files include it.
#pragma once

#include "shared/net/carrier.h"
#include "shared/net/seal.h"
#include "shared/net/websocket/line.h"

typedef enum {
    RECORD_EMPTY,
    RECORD_RELIABLE, // a piece of the stream of reliable messages
    RECORD_UNRELIABLE,
    RECORD_FAREWELL,
    RECORD_FAULT,
} RecordKind;

// Numbers are big-endian. A piece's bytes follow.
typedef struct {
    uint8_t kind;
    uint8_t read[2];    // the low bits of how many records the sender has read
    uint8_t held_ms[2]; // since it read the last of them
} RecordHeader;

enum { MAX_UNREAD_RECORDS = 512 };

typedef struct {
    int64_t at_us;
    RecordKind kind;
    Piece *piece; // of a reliable one
} SentRecord;

// Starts with line_peer_create(), and is freed by its Net.
typedef struct {
    NetPeer base;
    Line *line; // owned, and NULL once the peer has ended
    bool on_server;
    Seal seal;

    StreamWriter reliable, unreliable; // the second holds one message at most, which waits for the line
    bool jammed;                       // the line had not taken all that it was given, when last looked at
    int64_t sent_at_us, unreliable_at_us;
    uint64_t read_by_other;
    SentRecord sent[MAX_UNREAD_RECORDS]; // from that one on
    int64_t ping_us, least_ping_us[2], least_since_us;

    StreamReader readers[2]; // unreliable, reliable
    bool deaf;               // its streams cannot be read any further
    int64_t heard_at_us, owed_since_us;
    int32_t owed; // pieces that were read since the last record went out
    Allowance records;
    bool unread_is_reliable;
    Bytes unread; // of `plain`
    uint8_t plain[SEAL_MAX_PLAIN];
} LinePeer;

LinePeer *line_peer_create(Net *net, Line *line, Address address, const PublicKey *key,
                           const SessionKeys *keys);
void line_peer_take_record(LinePeer *peer, Bytes record);
// The next message, for which it reads records while `*work_left` lasts.
bool line_peer_next(LinePeer *peer, int32_t *work_left, NetEvent *event);
// Sends what may go, and sees to the timers.
void line_peer_flush(LinePeer *peer);

// The Carrier's.
void line_peer_send(NetPeer *base, Delivery delivery, Bytes message);
void line_peer_part(NetPeer *base, Parting parting);
void line_peer_measure(const NetPeer *base, NetStats *stats);
void line_peer_clear(NetPeer *base);

// These two count what passes.
void net_line_send(Net *net, Line *line, Bytes message);
bool net_line_receive(Net *net, Line *line, Bytes *message);
