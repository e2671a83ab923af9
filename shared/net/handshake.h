// The datagrams that open a connection, byte for byte, between a ClientHandshake and a Gate.
#pragma once

#include <string.h>

#include "shared/net/carrier.h"
#include "shared/net/noise.h"

typedef enum { HELLO = 1, COOKIE, REFUSAL, RESPONSE, FINISH } HandshakeKind;

enum { TRANSPORT_VERSION = 1, COOKIE_SIZE = 8, ECHO_SIZE = 8, HELLO_SIZE = 128 };

// Big-endian, so that memcmp() tells which of two is newer. It is also the Noise prologue.
typedef struct {
    uint8_t magic[4], transport, protocol[4];
} Version;

// Every version keeps the layout of Hello and Refusal, so that any two can tell which must be updated.
typedef struct {
    uint8_t kind;
    Version version;
    uint8_t cookie[COOKIE_SIZE];
    uint8_t noise[NOISE_FIRST_SIZE];
    uint8_t padding[HELLO_SIZE - 1 - sizeof(Version) - COOKIE_SIZE - NOISE_FIRST_SIZE];
} Hello;

// A reply echoes the start of the client's ephemeral key, so only who saw the request can forge one.
typedef struct {
    uint8_t kind, echo[ECHO_SIZE], cookie[COOKIE_SIZE];
} Cookie;

typedef struct {
    uint8_t kind, echo[ECHO_SIZE], reason;
    Version version;
} Refusal;

typedef struct {
    uint8_t kind, echo[ECHO_SIZE], noise[NOISE_SECOND_SIZE];
} Response;

typedef struct {
    uint8_t kind, cookie[COOKIE_SIZE], noise[NOISE_THIRD_SIZE];
} Finish;

_Static_assert(sizeof(Hello) == HELLO_SIZE && sizeof(Response) <= sizeof(Hello) &&
                   sizeof(Refusal) <= sizeof(Finish),
               "no reply is larger than its request");

static inline Version version_of(int32_t protocol) {
    uint32_t bits = (uint32_t)protocol;
    return (Version){{'C', 'R', 'S', 'T'},
                     TRANSPORT_VERSION,
                     {(uint8_t)(bits >> 24), (uint8_t)(bits >> 16), (uint8_t)(bits >> 8), (uint8_t)bits}};
}

// Copies the datagram into `message` if it is of that kind and size.
static inline bool handshake_read(Bytes datagram, HandshakeKind kind, void *message, size_t size) {
    if (datagram.size != size || datagram.data[0] != kind) return false;
    memcpy(message, datagram.data, size);
    return true;
}
