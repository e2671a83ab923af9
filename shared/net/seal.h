// The datagrams of a connection: numbered, encrypted, authenticated, and each accepted at most once.
// A Seal is plain data that the caller owns.
#pragma once

#include "shared/net/net.h"
#include "shared/net/noise.h"

enum {
    SEAL_HEADER_SIZE = 4,
    SEAL_OVERHEAD = SEAL_HEADER_SIZE + TAG_SIZE,
    SEAL_MAX_PLAIN = NET_MAX_DATAGRAM - SEAL_OVERHEAD,
    SEAL_WINDOW = 1024, // a datagram that this many have overtaken is dropped
};

// Starts as {.keys = ...}.
typedef struct {
    SessionKeys keys;
    uint64_t sent, expected; // the next counter out, and one more than the highest in
    uint64_t seen[SEAL_WINDOW / 64];
} Seal;

// The server's slot for the connection that a datagram claims, or -1 where it is not a sealed one.
int32_t seal_slot(Bytes datagram);
// Returns the datagram's size.
size_t seal_close(Seal *seal, int32_t slot, Bytes plain, uint8_t datagram[NET_MAX_DATAGRAM]);
// Fills `plain->data`, which has room for SEAL_MAX_PLAIN. A forged or repeated datagram changes nothing.
bool seal_open(Seal *seal, Bytes datagram, Bytes *plain);
// Of the last datagrams sent to us.
int32_t seal_loss_percent(const Seal *seal);
