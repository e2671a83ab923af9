// What the carrier asks of the operating system. The caller closes each file, and no call blocks.
#pragma once

#include "shared/base/bits.h"
#include "shared/net/address.h"

struct sockaddr;
struct sockaddr_storage;
// Gives the size of the name.
uint32_t address_to_system(Address address, struct sockaddr_storage *name);
Address address_from_system(const struct sockaddr *name);

// A socket that is still connecting, or -1. It is set up as a browser's is.
int tcp_dial(Address server);
// A server's: for small messages that must not wait, and for little memory in the kernel.
void tcp_tune(int socket);
// Each gives how many bytes have moved, which may be 0, or -1 once the connection has ended.
ptrdiff_t tcp_read(int socket, Bytes room);
ptrdiff_t tcp_write(int socket, Bytes data);
void tcp_close(int socket);

// A file that is readable while any of those in it is. Or -1, with the cause.
int watcher_create(Error *error);
void watcher_close(int watcher);
void watcher_add(int watcher, int file, bool *readable);
void watcher_remove(int watcher, int file);
// Sets the flags of those that are readable.
void watcher_check(int watcher);

// A socket, and who is at its other end.
typedef struct {
    int socket;
    Address from;
} Arrival;

// Passes sockets from any thread to one other. It holds 256, and its `out` is readable while it holds any.
typedef struct {
    int out, in;
} Chute;

bool chute_open(Chute *chute, Error *error);
// Takes the socket over, unless it is full.
bool chute_put(Chute chute, Arrival arrival);
bool chute_take(Chute chute, Arrival *arrival);
// And the sockets that are in it.
void chute_close(Chute chute);
