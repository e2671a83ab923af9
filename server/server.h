// A whole server, as a library. It has no clock of its own, so tests run it on a virtual one. All but
// server_wake() belongs to one thread, the tick thread.
#pragma once

#include "server/config.h"
#include "shared/net/address.h"

typedef struct Server Server;

// Opens the data folder, loads the levels and listens; or gives NULL with the cause. It borrows the source.
Server *server_create(const ConfigSource *source, int64_t now_us, Error *error);
// Tells the players that it is stopping, and refuses new ones. Keep updating it until server_stopped().
void server_stop(Server *server);
// Whether the players have been told and everything is saved.
bool server_stopped(Server *server);
void server_destroy(Server *server);
Address server_address(const Server *server);

// Receives, takes the ticks that are due, and sends.
void server_update(Server *server, int64_t now_us);
// Sleeps until the next tick or, with nobody connected, until something happens.
void server_sleep(Server *server, int64_t now_us);
// Ends that sleep. Safe in a signal handler.
void server_wake(Server *server);
// Reads the settings and the levels again, in the background.
void server_reload(Server *server);
// For tests, whose clock outruns the disk: waits for the work in the background.
void server_await_jobs(Server *server);
