// The client's side of the handshake: plain data that the caller owns. It touches no socket.
#pragma once

#include "shared/net/handshake.h"

enum { ASK_AGAIN_US = 1000000 }; // after a refusal, or a server with another key

typedef struct {
    KeyPair key;
    Version version;
    bool knows_server;
    PublicKey known_server_key;

    Noise noise;
    Hello hello;
    int64_t hello_at_us, resend_us;
    bool has_asked;
    int64_t asked_at_us; // of its first hello

    // What handshake_receive() found.
    const char *refusal;
    int32_t refusal_ms; // as NetEvent's ping
    PublicKey server_key;
    SessionKeys keys;
    Finish finish;
} ClientHandshake;

typedef enum {
    HANDSHAKE_IGNORED,
    HANDSHAKE_WAITING,
    HANDSHAKE_REFUSED,   // see `refusal`
    HANDSHAKE_OTHER_KEY, // see `server_key`
    HANDSHAKE_AGREED,    // send `finish` until the server answers under `keys`
} HandshakeResult;

ClientHandshake handshake_create(const NetConnectDef *def, int64_t now_us);
// Starts again with a new ephemeral key.
void handshake_restart(ClientHandshake *handshake, int64_t at_us);
// Whether to send `hello` now.
bool handshake_hello_due(ClientHandshake *handshake, int64_t now_us);
HandshakeResult handshake_receive(ClientHandshake *handshake, Bytes datagram, int64_t now_us);
