// Where a server or a client is on the network.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { USUAL_PORT = 27450 };

// IPv4, in host byte order.
typedef struct {
    uint32_t host;
    uint16_t port;
} Address;

#define ADDRESS_LOOPBACK UINT32_C(0x7f000001)

typedef struct {
    char text[24];
} AddressText;

// An address before it is looked up.
typedef struct {
    char host[256]; // in lower case
    uint16_t port;  // USUAL_PORT unless it has one
    bool has_port;
} HostPort;

typedef struct {
    char text[264];
} HostPortText;

// "HOST" or "HOST:PORT", as typed or pasted, or a link to the server's web page.
bool address_parse(const char *text, HostPort *place, Error *error);
HostPortText host_port_to_text(const HostPort *place);
// Parses, then looks the name up, which may block.
bool address_resolve(const char *text, Address *address, Error *error);
AddressText address_to_text(Address address);

static inline bool address_equal(Address a, Address b) {
    return a.host == b.host && a.port == b.port;
}
