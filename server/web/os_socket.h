// What the web server asks of the operating system. The caller closes each file.
#pragma once

#include "shared/net/websocket/native/os_tcp.h"

// A listening TCP socket, or -1. A port of 0 is replaced by the one that was free.
int os_listen(Address *address, Error *error);
bool os_accept(int listener, Arrival *arrival);
// Whether what has come so far does. It stays unread.
bool os_begins_with(int socket, const char *text);
int os_copy_socket(int socket); // or -1
// Ends the conversation, but leaves the socket for its owner to close.
void os_hang_up(int socket);
void os_close(int file);

// A file that is readable once it has been rung, or -1.
int os_bell(void);
void os_ring(int bell);
// Sleeps until any of up to 32 files is readable, and gives a bit for each. A negative timeout is none.
uint32_t os_await(const int *files, int32_t count, int timeout_ms);

// Makes the calling thread give way to the process's others.
void os_yield_priority(void);
// Lets the process open as many as the system will: each browser's player is one.
void os_allow_all_files(void);
