// The request for /socket: who may have a WebSocket, and passing it on to the carrier.
#pragma once

#include <microhttpd.h>

#include "server/web/proxy.h"
#include "shared/net/websocket/native/os_tcp.h"

#define SOCKET_PATH "/socket"

// Where the sockets go. It must last as long as the daemons that use it.
typedef struct {
    Chute chute;
    bool local; // the site or the game is bound to loopback
} Entrance;

// Whether a request that no trusted proxy has forwarded may have it. A program sends no origin.
bool socket_is_for(bool local, Ip from, const char *host, const char *origin);
// With a NULL entrance there is no game. Any answer but an upgrade ends the connection.
enum MHD_Result upgrade_answer(struct MHD_Connection *connection, const char *method, const Sender *sender,
                               const Entrance *entrance);
// A line of text, after which the connection is closed.
enum MHD_Result turn_away(struct MHD_Connection *connection, uint32_t status, const char *why);
