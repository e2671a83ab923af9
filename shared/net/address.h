// Where a server or a client is on the network.
#pragma once

#include <stdint.h>

#include "shared/base/error.h"

enum { USUAL_PORT = 27450 };

// An IPv6 address, as two numbers. IPv4's are among them: 192.0.2.1 is ::ffff:192.0.2.1.
typedef struct {
    uint64_t high, low;
} Ip;

typedef struct {
    Ip host;
    uint16_t port;
} Address;

#define ADDRESS_LOOPBACK ip_v4(0x7f000001)

typedef struct {
    char text[56];
} AddressText;

// An address before it is looked up.
typedef struct {
    char host[256]; // in lower case, and without brackets
    uint16_t port;  // USUAL_PORT unless it has one
    bool has_port;
} HostPort;

typedef struct {
    char text[264];
} HostPortText;

// "HOST", "HOST:PORT" or "[IPV6]:PORT", as typed or pasted, or a link to the server's web page.
bool address_parse(const char *text, HostPort *place, Error *error);
HostPortText host_port_to_text(const HostPort *place);
// Parses, then looks up the IPv4 address of a name, which may block.
bool address_resolve(const char *text, Address *address, Error *error);
AddressText address_to_text(Address address);

// Digits only: no name, brackets or port.
bool ip_from_text(const char *text, Ip *ip);
AddressText ip_to_text(Ip ip);
// "192.0.2.1" or "2001:db8::/64". address_parse() reads it back.
AddressText ip_network_to_text(Ip ip);

static inline Ip ip_v4(uint32_t number) {
    return (Ip){0, UINT64_C(0xffff) << 32 | number};
}

static inline bool ip_is_v4(Ip ip) {
    return ip.high == 0 && ip.low >> 32 == 0xffff;
}

static inline bool ip_is_loopback(Ip ip) {
    return ip_is_v4(ip) ? (uint32_t)ip.low >> 24 == 127 : ip.high == 0 && ip.low == 1;
}

// What bans and limits count by: an IPv4 address whole, and of IPv6 the /64, since one customer has all of
// that.
static inline Ip ip_network(Ip ip) {
    return ip_is_v4(ip) ? ip : (Ip){ip.high, 0};
}

static inline bool ip_same_network(Ip a, Ip b) {
    return a.high == b.high && ip_network(a).low == ip_network(b).low;
}

static inline bool address_equal(Address a, Address b) {
    return a.host.high == b.host.high && a.host.low == b.host.low && a.port == b.port;
}
