// The client's side of the handshake. A Dial is plain data that the caller owns; it touches no socket.
#pragma once

#include "shared/net/handshake.h"
#include "shared/net/net.h"

typedef struct {
    KeyPair key;
    Version version;
    bool knows_server;
    PublicKey known_server_key;

    Noise noise;
    Hello hello;
    int64_t hello_at_us, resend_us;

    // What dial_receive() found.
    const char *refusal;
    PublicKey server_key;
    SessionKeys keys;
    Finish finish;
} Dial;

typedef enum {
    DIAL_IGNORED,
    DIAL_WAITING,
    DIAL_REFUSED,   // see `refusal`
    DIAL_OTHER_KEY, // see `server_key`
    DIAL_AGREED,    // send `finish` until the server answers under `keys`
} DialResult;

Dial dial_create(const NetConnectDef *def, int64_t now_us);
// Starts again with a new ephemeral key.
void dial_restart(Dial *dial, int64_t at_us);
// Whether to send `hello` now.
bool dial_hello_due(Dial *dial, int64_t now_us);
DialResult dial_receive(Dial *dial, Bytes datagram, int64_t now_us);
