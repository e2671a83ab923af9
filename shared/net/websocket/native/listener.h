// The server's side of the WebSocket carrier. It has no port of its own: the site answers each upgrade, and
// passes the socket on. The caller destroys the Net.
#pragma once

#include "shared/net/net.h"
#include "shared/net/websocket/native/os_tcp.h"

// The def's address is only what net_address() gives. NULL comes with the cause.
Net *websocket_listen(const NetListenDef *def, int64_t now_us, Error *error);
// Where any thread may put upgraded sockets, for as long as the Net lasts.
Chute websocket_chute(const Net *net);
