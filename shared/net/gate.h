// The server's side of the handshake. It keeps nothing, and does no public-key work, for an address until
// that has returned a cookie. It touches no socket. The caller owns the Gate.
#pragma once

#include "shared/net/address.h"
#include "shared/net/handshake.h"

typedef struct Gate Gate;

typedef struct {
    KeyPair key;
    int32_t version;
    // Whether one more peer from `host` fits, and otherwise why not.
    bool (*has_room)(void *context, Ip host, RefusalReason *reason);
    void *context;
    bool proved; // the carrier has shown that each address receives, so no cookie is asked for
} GateDef;

typedef struct {
    uint8_t reply[HELLO_SIZE];
    size_t reply_size;
    bool admitted; // the sender has proved `key`
    PublicKey key;
    SessionKeys keys;
} GateResult;

Gate *gate_create(const GateDef *def);
void gate_destroy(Gate *gate);
// The limit on handshakes from one address follows this.
void gate_set_max_per_address(Gate *gate, int32_t count);
GateResult gate_receive(Gate *gate, Address from, Bytes datagram, int64_t now_us);
// A number that only the gate can work out. Sent to `address`, its return shows that the address receives.
uint64_t gate_token(const Gate *gate, Address address, uint64_t salt);
