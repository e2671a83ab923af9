// The server's log: one line an event, on standard error, with the time. Any thread may write to it.
#pragma once

#include <stdio.h>

// Control characters come out as '?', so that nobody's text can forge a line.
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));
// For tests. Call it before any thread starts.
void log_redirect(FILE *file);
