// Writing HTML and SVG so that text stays text, and the forms that dates take.
#pragma once

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>

#include "shared/base/href.h"
#include "shared/base/text.h"

// Like fprintf with only %d, %lld and %s. The format is markup, and every %s is escaped, for an element's
// text or a quoted attribute.
void markup(FILE *out, const char *format, ...) __attribute__((format(printf, 2, 3)));

// All in UTC and ISO 8601. Weeks are numbered as in the store.
ShortText moment_to_text(int64_t unix_seconds); // 2026-12-31T07:45:00Z
ShortText week_to_text(int32_t week);           // 2026-W53
bool week_from_text(const char *text, int32_t *week);

static inline const char *plural(int64_t count) {
    return count == 1 ? "" : "s";
}
