// A TCP relay in front of the tests' PostgreSQL, on threads of its own. It can be far away, and can cut a
// connection during a commit. It lasts as long as the program.
#pragma once

#include <stdatomic.h>
#include <stdint.h>

typedef enum {
    CUT_NONE,
    CUT_BEFORE, // the database gets all of a transaction but its COMMIT
    CUT_AFTER,  // it commits, and its answer is lost
} Cut;

typedef enum { WRITE_RUN, WRITE_GEAR, WRITE_COUNT } WriteKind;

typedef struct {
    uint16_t port, database_port;
    int listener;
    atomic_int round_trip_ms;
    atomic_int wanted[WRITE_COUNT]; // a Cut, for the next commit of that kind
    atomic_int cuts[CUT_AFTER + 1]; // that have been made
} Relay;

// On a free port of 127.0.0.1.
void os_relay_start(Relay *relay, uint16_t database_port);
