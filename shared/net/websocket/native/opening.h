// A native client's half of the HTTP upgrade. Only line.c includes it.
#pragma once

#include "shared/net/websocket/native/socket_line.h"

typedef struct {
    char request[1024];
    LineAccept accept;
} Opening;

Opening opening_create(Address server);
// `head` is the server's status line and headers.
bool opening_is_accepted(const LineAccept *accept, const char *head);
