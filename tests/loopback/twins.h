// Two members of a cluster without a shared database: the rig's own server, East, and a second, West, which
// has its key and its levels. They are updated together, and their adverts pass from one to the other here.
#pragma once

#include "server/core/state.h"
#include "tests/loopback/rig.h"

typedef struct {
    Rig *rig, *second;
    Server *east, *west; // with the ids 1 and 2
    bool outage;         // no beat ends
    bool west_is_mute;   // it beats, but hears no player
} Twins;

extern Twins twins;

// Starts both, each with a site and a region of its name, and waits until they know each other.
Rig *twins_start(Rig *rig);
int twins_teardown(void **state);
#define twins_test(test) cmocka_unit_test_setup_teardown(test, rig_setup, twins_teardown)

// As rig_dial(), to West.
Guest *twins_dial_west(const GuestDef *def);
bool guest_is_on(const Guest *guest, const Server *server);
