// The server's log: one line an event, with the time. Any thread may write to it.
#pragma once

#include <stdio.h>

// Control characters come out as '?', so that nobody's text can forge a line.
void log_line(const char *format, ...) __attribute__((format(printf, 1, 2)));

typedef void LogSink(void *context, const char *line);

// Call it before any thread starts. Without a sink, nothing is logged.
void log_set_sink(LogSink *sink, void *context);
// A sink whose context is a FILE. It may block.
void log_to_file(void *file, const char *line);
