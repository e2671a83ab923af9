// The log on standard error, by way of a thread, so that a reader who stops cannot stop the server.
#pragma once

// Until the process exits. Lines that find a megabyte waiting are dropped, and counted in a later line.
void log_to_standard_error(void);
