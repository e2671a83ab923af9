#include "shared/base/error.h"

#include <stdarg.h>
#include <stdio.h>

#include "shared/base/memory.h"

bool error_set(Error *error, const char *format, ...) {
    // Through a copy, so that the old text may be an argument.
    char text[sizeof error->text + 4];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    TEXT_COPY(error->text, text);
    return false;
}
