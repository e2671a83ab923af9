// The admin commands that go through every stored run, on the admin's own thread.
#pragma once

#include <stdio.h>

#include "server/daemon/daemon.h"

bool admin_prune(Daemon *daemon, FILE *out, Error *error);
bool admin_verify(Daemon *daemon, FILE *out, Error *error);
