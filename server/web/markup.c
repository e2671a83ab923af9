#include "server/web/markup.h"

#include <assert.h>
#include <stdarg.h>
#include <string.h>
#include <time.h>

#include "server/store/store.h"
#include "shared/base/memory.h"

static void put_escaped(FILE *out, const char *text) {
    char plain[sizeof(Href)];
    TEXT_COPY(plain, text);
    text_make_plain(plain);
    for (const char *c = plain; *c != '\0'; c++) {
        if (strchr("&<>\"'", *c) != NULL)
            fprintf(out, "&#%d;", *c);
        else
            fputc(*c, out);
    }
}

void markup(FILE *out, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    for (const char *mark; (mark = strchr(format, '%')) != NULL; format = mark + (mark[1] == 'l' ? 4 : 2)) {
        fwrite(format, 1, (size_t)(mark - format), out);
        if (mark[1] == 's') {
            put_escaped(out, va_arg(arguments, const char *));
        } else if (mark[1] == 'd') {
            fprintf(out, "%d", va_arg(arguments, int));
        } else {
            assert(strncmp(mark, "%lld", 4) == 0);
            fprintf(out, "%lld", va_arg(arguments, long long));
        }
    }
    fputs(format, out);
    va_end(arguments);
}

static struct tm calendar(int64_t unix_seconds) {
    struct tm parts = {0};
    gmtime_r(&(time_t){unix_seconds}, &parts);
    return parts;
}

ShortText moment_to_text(int64_t unix_seconds) {
    ShortText text = {0};
    struct tm parts = calendar(unix_seconds);
    strftime(text.text, sizeof text.text, "%FT%TZ", &parts);
    return text;
}

ShortText week_to_text(int32_t week) {
    ShortText text = {0};
    struct tm thursday = calendar((int64_t)week * 7 * SECONDS_PER_DAY);
    strftime(text.text, sizeof text.text, "%G-W%V", &thursday);
    return text;
}

// It is written back and compared, which refuses a week 53 that the year lacks.
bool week_from_text(const char *text, int32_t *week) {
    struct tm in_first_week = {.tm_mday = 4};
    const char *rest = strptime(text, "%Y-W", &in_first_week);
    int32_t number;
    if (rest == NULL || !text_to_int(rest, 1, 53, &number)) return false;
    *week = store_week(timegm(&in_first_week)) + number - 1;
    return *week > 0 && strcmp(week_to_text(*week).text, text) == 0;
}
