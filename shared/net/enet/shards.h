// Unreliable messages. One that is too long for a packet goes as shards, and is lost if any of them is.
// A Shards starts as {0} and owns its memory.
#pragma once

#include "shared/net/enet/frames.h"
#include "shared/net/stream.h"

enum {
    SHARD_HEADER_SIZE = 4, // the message's number (2 bytes), the shard's index, and how many there are
    SHARD_SIZE = MAX_PACKET - SHARD_HEADER_SIZE,
    MAX_SHARDS = NET_MAX_UNRELIABLE / SHARD_SIZE + 1,
    MAX_ASSEMBLIES = 4, // messages that may be arriving at once
};

typedef struct {
    Bytes message; // no data while unused
    uint16_t number;
    uint8_t count, missing;
    uint8_t arrived[MAX_SHARDS / 8 + 1];
} Assembly;

typedef struct {
    uint16_t next_number;
    Assembly assemblies[MAX_ASSEMBLIES];
} Shards;

void shards_send(Shards *shards, ENetPeer *peer, Bytes message);
// Takes a packet of CHANNEL_SHARD. The caller owns a whole message.
MessageState shards_take(Shards *shards, Bytes packet, size_t max_message, Bytes *message);
void shards_free(Shards *shards);
