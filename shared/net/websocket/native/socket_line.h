// What a Line has beyond line.h where it is a TCP socket of our own, framed by wslay. There is no TLS.
#pragma once

#include "shared/net/websocket/line.h"

// A server's end, once the upgrade has been answered. It takes the socket over, and reads it only after
// watcher_check() has found something there.
Line *line_adopt(int socket, int watcher);

// Reads "ws://HOST[:PORT][/PATH]", and may block to look the host up. From then on, line_dial() to that
// address names this host, and asks for the socket under this path.
bool line_resolve(const char *url, Address *address, Error *error);

enum { LINE_KEY_LENGTH = 24 };

typedef struct {
    char text[29];
} LineAccept;

// The Sec-WebSocket-Accept that answers a Sec-WebSocket-Key (RFC 6455).
LineAccept line_accept(const char *key);
