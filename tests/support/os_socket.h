// Bare UDP sockets on loopback, for tests that relay or forge datagrams. The caller closes them.
#pragma once

#include "shared/base/bits.h"
#include "shared/net/address.h"

typedef struct {
    int file;
    Address address;
} Socket;

typedef struct {
    Address from;
    size_t size;
    uint8_t data[2048];
} Datagram;

// On a free port of `host`, one of 127.0.0.0/8. Ends the program where it cannot.
Socket socket_open(Ip host);
void socket_close(Socket socket);
void socket_send(Socket socket, Address to, const void *data, size_t size);
// Never waits.
bool socket_receive(Socket socket, Datagram *datagram);
