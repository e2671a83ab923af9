// The carrier of native online play: ENet over one UDP socket, IPv4 only. The caller destroys the Net.
#pragma once

#include "shared/net/net.h"

// Both give NULL, with the cause, where the socket cannot be made.
Net *udp_listen(const NetListenDef *def, int64_t now_us, Error *error);
// Binds loopback where the server is on it.
Net *udp_connect(const NetConnectDef *def, int64_t now_us, Error *error);
