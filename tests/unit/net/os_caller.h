// A socket that reaches a WebSocket listener without a site. The caller closes it.
#pragma once

#include "shared/net/websocket/native/os_tcp.h"

// The listener takes it for one that was upgraded, and that comes from `from`.
int caller_open(Chute chute, Address from);
