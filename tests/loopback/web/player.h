// The fixture's site with a carrier behind its socket, and clients of it on the real clock.
#pragma once

#include "shared/net/net.h"

typedef struct {
    Net *net;
    NetPeer *peer; // the last to connect
} Players;

extern Players players;

// For cmocka, around a group, in place of the fixture's own.
int players_start(void **state);
int players_stop(void **state);
// Waits until both ends have seen it connect. The caller destroys it.
Net *player_connect(const char *url);
// Sends the last to connect a reliable message, and waits until it has that.
void player_download(Net *client, size_t size);
