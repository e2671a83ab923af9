// The server as a process: its signals, and the loop that runs it on the real clock.
#pragma once

#include "server/daemon/daemon.h"

// Until SIGTERM or SIGINT, and then until all is saved; a second one ends it at once. SIGHUP reloads. An
// attached server also stops when its standard input closes.
void process_run(Daemon *daemon, bool attached);
// Before anything else, so that a signal during start-up is not lost and a closed or unread pipe does no
// harm.
void process_catch_signals(void);
