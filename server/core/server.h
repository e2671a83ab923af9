// The games of a server, as a library. It runs on the clocks, carriers and workers that it is given, so the
// same code serves the daemon, solo play, and tests on a virtual clock. It belongs to one thread, the tick
// thread.
#pragma once

#include "server/core/catalog.h"
#include "server/core/settings.h"
#include "server/store/store.h"
#include "shared/base/worker.h"
#include "shared/net/net.h"

typedef struct Server Server;

typedef struct {
    ServerSettings settings;
    Catalog *catalog;        // its levels are taken over
    const char *data;        // the store's folder
    Worker *writer, *reader; // lent
    int64_t (*unix_seconds)(void);
    Worker *chores;  // lent, for slow work that needs no store; or NULL for the reader
    Worker *spooler; // likewise, for the files of runs that wait
    Store *shared;   // a database that others use too, taken over; or NULL for the folder's own
} ServerDef;

// Opens the store, and so may block; or gives NULL with the cause.
Server *server_create(const ServerDef *def, int64_t now_us, Error *error);
// What a carrier is to listen with, all but the address.
NetListenDef server_listen_def(const Server *server);
// Takes it over. The limits on connections count those of all its carriers together.
void server_add_carrier(Server *server, Net *net);
// Tells the players that it is stopping, and refuses new ones. Keep updating it until server_stopped().
void server_stop(Server *server);
// Whether the players have been told and everything is saved.
bool server_stopped(const Server *server);
// Waits until everything is saved, or has failed once more.
void server_destroy(Server *server);

// Receives, takes the ticks that are due, and sends. Gives whether it ticked for anyone.
bool server_update(Server *server, int64_t now_us);
// When the next tick is due.
int64_t server_next_tick_us(const Server *server);
// Whether it needs no update until a datagram comes, a job is done, or server_calendar_us() has passed.
bool server_is_idle(const Server *server);
// Until the day ends, a cup opens or ends, or a beat is due.
int64_t server_calendar_us(const Server *server);
// Waits until its workers have nothing to do, or are stuck.
void server_await_jobs(const Server *server);
// Takes over new settings and levels, or refuses both. Runs in progress keep the level that they began on.
bool server_change(Server *server, const ServerSettings *settings, Catalog *catalog, Error *error);
