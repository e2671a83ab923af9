// A real server as a child process, there to be killed. It also ends if this program does.
#pragma once

#include "shared/base/os.h"
#include "shared/net/address.h"

typedef struct {
    int process, leash;
    Address address;
} Victim;

// On a free port of 127.0.0.1, with its data, levels and log in `folder`. `flags` end with NULL.
bool os_victim_start(Victim *victim, const char *folder, const char *const *flags, Error *error);
// With SIGTERM.
void os_victim_stop(const Victim *victim);
// With SIGKILL. False if it had ended already.
bool os_victim_kill(Victim *victim);

// Gives the process, or 0. `arguments` end with NULL.
int os_spawn(const char *const *arguments);
// Its exit status, or -1 while it runs. It never waits.
int os_exit_status(int process);

bool os_make_scratch(Path *folder);
void os_remove_scratch(const char *folder);
