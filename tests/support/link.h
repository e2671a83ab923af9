// A bad network on a virtual clock: a seeded relay on loopback, between one client and a server.
#pragma once

#include <stddef.h>

#include "shared/net/address.h"

typedef struct {
    int32_t rtt_ms, jitter_ms; // the jitter is added to each direction, either way
    int32_t loss_percent, duplicate_percent;
    uint32_t seed;
    // TCP to a site's socket, in place of UDP. Only this heeds the two below.
    bool stream;
    int32_t bytes_per_second; // each way; 0 for no limit
    const char *headers;      // lines to add to the request, as a browser or a proxy would
} LinkDef;

typedef struct {
    int64_t bytes_to_server, bytes_to_client;
    size_t largest_datagram;
} LinkTotals;

typedef struct Link Link;

Link *link_create(Address server, const LinkDef *def);
void link_destroy(Link *link);
// What the client connects to.
Address link_address(const Link *link);
// Takes in what both sides have sent, and passes on what is due.
void link_update(Link *link, int64_t now_us);
// While it is down, every datagram is lost, and a stream stalls.
void link_set_down(Link *link, bool down);
// From now on the server sees another source port. That cuts a stream.
void link_change_port(Link *link);
LinkTotals link_totals(const Link *link);
