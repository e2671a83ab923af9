#include "server/core/log.h"

#include <stdarg.h>
#include <time.h>

#include "shared/base/os.h"
#include "shared/protocol/name.h"

static LogSink *current_sink;
static void *sink_context;

void log_set_sink(LogSink *sink, void *context) {
    current_sink = sink;
    sink_context = context;
}

void log_to_file(void *file, const char *line) {
    fputs(line, file);
    fflush(file);
}

void log_line(const char *format, ...) {
    char text[1024], stamp[32], line[sizeof stamp + sizeof text + 2];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_make_plain(text);
    time_t now = (time_t)os_unix_seconds();
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    snprintf(line, sizeof line, "%s %s\n", stamp, text);
    if (current_sink != NULL) current_sink(sink_context, line);
}
