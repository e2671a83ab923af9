// What "Host a game" adds to the game's own server. The browser's build has none of it.
#pragma once

#include "client/screens/connection.h"
#include "server/core/server.h"

typedef struct Hosting Hosting;

// Opens the server and its site to others, on every interface and the usual port; or gives NULL with the
// cause.
Hosting *hosting_start(Server *server, int64_t now_us, Error *error);
void hosting_update(Hosting *hosting, int64_t now_us);
// Before the server is destroyed. Both take NULL.
void hosting_stop(Hosting *hosting);

// This computer's address on its network, or else loopback.
Ip os_local_host(void);
// A text that is too long gets a side of 0.
void hosting_make_qr(const char *text, QrCode *qr);
