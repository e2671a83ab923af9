// What the transport asks of the operating system, beyond what ENet wraps. The caller owns the sockets.
#pragma once

#include <stddef.h>

#include "shared/net/seal.h"

enum { UDP_MAX_BATCH = 32 };

typedef struct {
    Address to;
    size_t size;
    uint8_t data[NET_MAX_DATAGRAM];
} Outgoing;

// Readies a socket that ENet made, binds it, and fills in the port that it got.
bool udp_bind(int socket, Address *address, Error *error);
// A datagram that cannot be sent is lost, like any other.
void udp_send(int socket, Address to, const void *data, size_t size);
// Up to UDP_MAX_BATCH, in one call to the system.
void udp_send_batch(int socket, Outgoing *datagrams, int32_t count);

// ENet stops reading at an empty or an oversized datagram as it does at the end of the queue. These two tell
// them apart: whether a read has found the queue empty since udp_begin_reading().
void udp_begin_reading(void);
bool udp_ran_dry(void);
