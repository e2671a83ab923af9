// A real server as a child process, there to be killed. It also ends if this program does.
#pragma once

#include "shared/base/os.h"
#include "shared/net/address.h"

typedef struct {
    int process, leash;
    Address address;
} Victim;

// On a free port of 127.0.0.1, with its data, levels and log in `folder`.
bool os_victim_start(Victim *victim, const char *folder, Error *error);
// With SIGKILL. False if it had ended already.
bool os_victim_kill(Victim *victim);

bool os_make_scratch(Path *folder);
void os_remove_scratch(const char *folder);
