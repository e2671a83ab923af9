// A message for a person, saying what went wrong and where possible how to mend it. The caller owns it.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[512];
} Error;

// Always returns false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) __attribute__((format(printf, 2, 3)));
