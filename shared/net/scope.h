// From how far away an address can be reached.
#pragma once

#include "shared/net/address.h"

typedef enum { SCOPE_NONE, SCOPE_MACHINE, SCOPE_NETWORK, SCOPE_WORLD } Scope;

// Of 0.0.0.0 and ::, which stand for every interface, it is the world.
static inline Scope ip_scope(Ip ip) {
    uint32_t v4 = ip_is_v4(ip) ? (uint32_t)ip.low : 0;
    if (ip_is_loopback(ip)) return SCOPE_MACHINE;
    // 10/8, 172.16/12, 192.168/16, 169.254/16, 100.64/10; fc00::/7, fe80::/10
    bool local = v4 >> 24 == 10 || v4 >> 20 == 0xac1 || v4 >> 16 == 0xc0a8 || v4 >> 16 == 0xa9fe ||
                 v4 >> 22 == 0x191 || ip.high >> 57 == 0x7e || ip.high >> 54 == 0x3fa;
    return local ? SCOPE_NETWORK : SCOPE_WORLD;
}
