// A dedicated server: the core on its port, with threads, a settings file, the web page and the host's
// orders. It is told the time, so tests run it on a virtual clock. All but daemon_wake() belongs to the tick
// thread.
#pragma once

#include "server/core/server.h"
#include "server/daemon/config.h"
#include "server/publish/publisher.h"
#include "shared/net/scope.h"

typedef struct Admin Admin;
struct Order;

typedef struct {
    const ConfigSource *source;
    Config config;
    Server *server;
    Net *udp; // the server's
    Web *web;
    Admin *admin;
    Worker *writer, *reader, *chores, *spooler, *loader;
    Worker *orders;         // has no thread: it brings the admin's jobs to the tick thread
    LevelCache level_cache; // the loader's
    int bell;               // readable once the daemon has been woken
    int64_t started_at;
    Scope site_scope; // by where the site and the game listen
    Publisher publisher;
} Daemon;

// Opens the data folder, loads the levels and listens; or gives NULL with the cause. It borrows the source.
Daemon *daemon_create(const ConfigSource *source, int64_t now_us, Error *error);
void daemon_destroy(Daemon *daemon);
void daemon_update(Daemon *daemon, int64_t now_us);
// Sleeps until the next tick or, with nobody connected, until something happens or is due.
void daemon_sleep(Daemon *daemon, int64_t now_us);
// Ends that sleep. It takes a Daemon, and is safe in a signal handler.
void daemon_wake(void *daemon);
// Reads the settings and the levels again, in the background.
void daemon_reload(Daemon *daemon);
// The same for an order, which is then told how it went. It takes a Daemon.
void daemon_reload_for(void *daemon, struct Order *order);
// For tests, whose clock outruns the disk: waits for the work in the background.
void daemon_await_jobs(Daemon *daemon);
// After the settings or the levels have changed.
void daemon_publish_site(Daemon *daemon);
