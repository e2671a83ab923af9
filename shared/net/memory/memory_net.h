// The carrier within one process and one thread. It has no socket, and hands each message over as it is sent.
// Nothing times out, since both ends stall together. The caller destroys each Net, in any order.
#pragma once

#include "shared/net/net.h"

// Addresses here are apart from the system's. Gives NULL, with the cause, where the address is taken.
Net *memory_net_listen(const NetListenDef *def, int64_t now_us, Error *error);
// To the net_address() of such a server, which sees it come from loopback. It never gives NULL.
Net *memory_net_connect(const NetConnectDef *def, int64_t now_us, Error *error);
