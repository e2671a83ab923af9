// The real server and real clients in one thread, with real sockets and a real database file, on a virtual
// clock. Every client is behind a simulated link. The rig owns everything that it hands out.
#pragma once

#include <stdio.h>

#include "client/play/session.h"
#include "server/daemon/daemon.h"
#include "shared/search/pilot.h"
#include "tests/support/link.h"
#include "tests/support/postgres.h"
#include "tests/support/support.h"

enum { RIG_MAX_GUESTS = 72, GUEST_MAX_EVENTS = 4096 };

typedef struct Rig Rig;

typedef struct {
    Rig *rig;
    Link *link;
    Session *session;
    KeyPair key;
    int32_t frames_in_100; // of its clock's, for every 100 of the rig's
    int64_t now_us;

    // What it presses: the source if there is one, else the script until it runs out, else `held`.
    ControlSource source;
    void *context;
    const Controls *script;
    int32_t script_ticks;
    Controls held;
    Pilot *pilot; // or NULL

    int32_t event_count;
    Event events[GUEST_MAX_EVENTS];
    int64_t events_at_us[GUEST_MAX_EVENTS];
} Guest;

typedef struct {
    const char *name, *password;
    const KeyPair *key; // NULL for a new one
    const PublicKey *known_server_key;
    LinkDef link;
    bool bot;
} GuestDef;

struct Rig {
    Path folder, data, levels, config, log_path;
    FILE *log;
    DatabaseUrl database; // under tests/postgres
    char port[8], site[32];
    ConfigSource source;
    Daemon *daemon;     // NULL while it is stopped
    const Rig *sibling; // another member of its cluster, or NULL
    bool frozen;        // as by SIGSTOP
    Address address, site_address;
    int64_t now_us, steps;
    PathScratch *scratch;
    Scene scene;
    int32_t guest_count;
    Guest *guests[RIG_MAX_GUESTS];
};

// cmocka's setup and teardown. The server is not started yet.
int rig_setup(void **state);
int rig_teardown(void **state);
#define rig_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, rig_teardown)

// Both write a level for the server to offer. The first takes it over.
void rig_add_level(Rig *rig, const char *id, Level *level);
void rig_add_text(Rig *rig, const char *id, Mode mode, const char *rows);
// A room of the Chamber with these two rows of 30 for its floor and what stands on it.
Level *chamber_room(const char *things, const char *floor);
// The level "lab": one room of the Chamber, with its flag to the right and death to the left.
void rig_add_lab(Rig *rig);
// A floor of the Descent with its stairs one step to the right.
void rig_add_shaft(Rig *rig, const char *id);
// A flag of the server's, which it borrows; NULL takes it away.
void rig_set_flag(Rig *rig, const char *name, const char *value);
// The INI file's text.
void rig_configure(Rig *rig, const char *settings);
// Before the start: with a site at that host, which guests whose link is a stream dial.
void rig_add_site(Rig *rig, const char *host);
// On the same ports each time.
void rig_start(Rig *rig);
// As SIGTERM does.
void rig_stop(Rig *rig);
// The server does nothing for that long, while the clients go on.
void rig_stall(Rig *rig, double seconds);
bool rig_logged(Rig *rig, const char *text);

// A quarter of a tick.
void rig_step(Rig *rig);
void rig_run(Rig *rig, double seconds);
#define RUN_UNTIL(rig, seconds, condition)                                                         \
    for (int64_t until_us = (rig)->now_us + (int64_t)((seconds)*1e6); !(condition); rig_step(rig)) \
        if ((rig)->now_us > until_us)                                                              \
    fail_msg("after %g s it is not so that %s", (double)(seconds), #condition)

// Does not wait.
Guest *rig_dial(Rig *rig, const GuestDef *def);
// Waits until it is online.
Guest *rig_connect(Rig *rig, const GuestDef *def);
// Connects, and joins the room that plays this level.
Guest *rig_player(Rig *rig, const char *name, const char *level, LinkDef link);
// Waits for the answer, and gives whether it was let in.
bool guest_join(Guest *guest, JoinMessage join, const char *level, const char *room);
void guest_quit(Guest *guest);
// From now on it plays by itself.
void guest_give_pilot(Guest *guest, uint32_t seed, int32_t hold_ticks);

// What --level asks for.
#define READY ((JoinMessage){.mode = -1, .character = -1, .ready = true})
#define CLEAN ((LinkDef){0})
#define STREAM ((LinkDef){.stream = true})

SessionState guest_state(const Guest *guest);
const GameView *guest_game(const Guest *guest);
// As the server last confirmed it.
const World *guest_world(const Guest *guest);
const Player *guest_player(const Guest *guest);
// NULL until the server has said for good what became of the run.
const ResultMessage *guest_verdict(const Guest *guest);
const BoardMessage *guest_board(Guest *guest, const char *level, const char *board);
int32_t guest_events(const Guest *guest, EventKind kind);
// The figure with this name in what it draws now, or NULL.
const Figure *guest_sees(Guest *guest, const char *name);
// Takes chat lines until one holds the text.
bool guest_heard(Guest *guest, const char *text);

// A second's run to the flag, past one loaf.
extern const char SPRINT[];
