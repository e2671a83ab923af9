#include "server/log.h"

#include <stdarg.h>
#include <time.h>

#include "shared/base/os.h"
#include "shared/protocol/name.h"

static FILE *redirected;

void log_redirect(FILE *file) {
    redirected = file;
}

void log_line(const char *format, ...) {
    char text[1024], stamp[32];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_make_plain(text);
    time_t now = (time_t)os_unix_seconds();
    struct tm parts;
    strftime(stamp, sizeof stamp, "%Y-%m-%dT%H:%M:%SZ", gmtime_r(&now, &parts));
    fprintf(redirected != NULL ? redirected : stderr, "%s %s\n", stamp, text);
}
