// What a host can order a running server to do. Commands run on a thread of their own, which hands all but
// the longest to the tick thread as orders.
#pragma once

#include <stdio.h>

#include "server/daemon/daemon.h"

#define ADMIN_SOCKET "admin.sock" // in the data folder

Admin *admin_start(Daemon *daemon, Error *error);
void admin_stop(Admin *admin);

// Writes its answer to `out`.
bool admin_execute(Daemon *daemon, int count, char **words, FILE *out, Error *error);
// Whether the words are a command with as many arguments as it takes.
bool admin_check_usage(int count, char **words, Error *error);
void admin_print_usage(FILE *out);

// False once the host who asked has gone, or the server is stopping.
bool admin_still_wanted(FILE *out);

// From another process: has the server that owns `folder` execute the words, and prints its answer.
bool admin_request(const char *folder, int count, char **words, FILE *out, Error *error);
