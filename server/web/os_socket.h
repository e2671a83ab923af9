// What the web server asks of the operating system.
#pragma once

#include "shared/net/address.h"

// A listening TCP socket, or -1. A port of 0 is replaced by the one that was free.
int os_listen(Address *address, Error *error);
struct sockaddr;
Ip os_host_of(const struct sockaddr *peer); // of that socket
// Ends the conversation, but leaves the socket for its owner to close.
void os_hang_up(int socket);
// Makes the calling thread give way to the process's others.
void os_yield_priority(void);
