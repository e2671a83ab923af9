// The carrier of a browser: sealed records over a WebSocket. This is the client's side, which needs only
// line.h of its platform. The caller destroys the Net.
#pragma once

#include "shared/net/net.h"

// A NetConnect, to the address of a server's site. It never gives NULL.
Net *websocket_connect(const NetConnectDef *def, int64_t now_us, Error *error);
