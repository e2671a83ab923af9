// Whose X-Forwarded-* headers are believed, and so who a request is from. All is plain data.
#pragma once

#include "shared/net/address.h"

enum { MAX_PROXIES = 32 };

typedef struct {
    int32_t count;
    struct {
        Ip ip;
        int32_t bits; // of its 128 that must match
    } networks[MAX_PROXIES];
} Proxies;

// Addresses or networks, such as "127.0.0.1, 10.0.0.0/8, fd00::/8". Empty for none.
bool proxies_parse(const char *text, Proxies *proxies, Error *error);
bool proxies_include(const Proxies *proxies, Ip ip);
// Loopback or private: where a host's own proxy could be.
bool ip_is_nearby(Ip ip);
// The last address of an X-Forwarded-For: the proxy's own word, where the visitor may have written the rest.
bool forwarded_address(const char *header, Ip *ip);

typedef struct {
    Address address;
    bool proxied;   // the connection is a trusted proxy's
    bool forwarded; // which has said for whom: that is the address's host
} Sender;

struct MHD_Connection;
Sender sender_of(struct MHD_Connection *connection, const Proxies *proxies);
// The last of that name; empty where there is none.
const char *header_of(struct MHD_Connection *connection, const char *name);
