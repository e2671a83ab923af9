#include "shared/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "shared/base/fixed.h"

size_t text_unify_blanks(char *text) {
    char *to = text;
    for (const char *from = text; *from != '\0'; from++)
        if (from[0] == '\xc2' && from[1] == '\xa0')
            *to++ = ' ', from++;
        else if (*from != '\r')
            *to++ = *from;
        else if (from[1] != '\n')
            *to++ = '\n';
    *to = '\0';
    return (size_t)(to - text);
}

size_t text_bom_size(const char *text) {
    return strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
}

bool text_to_int(const char *text, int32_t min, int32_t max, int32_t *value) {
    char *end;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end != '\0' || number < min || number > max) return false;
    *value = (int32_t)number;
    return true;
}

ShortText ticks_to_text(int32_t ticks) {
    ShortText time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", ticks / 3600, ticks / 60 % 60,
             ticks % 60 * 100 / 60);
    return time;
}

ShortText day_to_text(int64_t day) {
    ShortText date = {0};
    struct tm parts = {0};
    gmtime_r(&(time_t){(time_t)(day * SECONDS_PER_DAY)}, &parts);
    strftime(date.text, sizeof date.text, "%F", &parts);
    return date;
}

// It is written back and compared, which refuses 30 February.
bool day_from_text(const char *text, int32_t *day) {
    struct tm parts = {0};
    if (strptime(text, "%Y-%m-%d", &parts) == NULL) return false;
    *day = (int32_t)(timegm(&parts) / SECONDS_PER_DAY);
    return *day > 0 && strcmp(day_to_text(*day).text, text) == 0;
}

ShortText utc_to_text(int64_t unix_seconds) {
    ShortText moment;
    int32_t minute = (int32_t)(unix_seconds % SECONDS_PER_DAY / 60);
    snprintf(moment.text, sizeof moment.text, "%s %02d:%02d",
             day_to_text(unix_seconds / SECONDS_PER_DAY).text, minute / 60, minute % 60);
    return moment;
}

bool utc_from_text(const char *text, int64_t *unix_seconds) {
    static const char *const TIMES[] = {"T%H:%M:%S", "T%H:%M", " %H:%M:%S", " %H:%M", ""};
    char date[sizeof "2027-01-09"];
    snprintf(date, sizeof date, "%s", text);
    int32_t day;
    if (!day_from_text(date, &day)) return false;
    for (int32_t i = 0; i < COUNT_OF(TIMES); i++) {
        struct tm parts = {0};
        const char *rest = strptime(text + strlen(date), TIMES[i], &parts);
        if (rest == NULL) continue;
        *unix_seconds =
            (int64_t)day * SECONDS_PER_DAY + (parts.tm_hour * 60 + parts.tm_min) * 60 + parts.tm_sec;
        rest += strspn(rest, " ");
        return rest[0] == '\0' || strcasecmp(rest, "Z") == 0 || strcasecmp(rest, "UTC") == 0;
    }
    return false;
}

ShortText span_to_text(int64_t seconds) {
    ShortText span;
    int64_t minutes = seconds > 0 ? (seconds + 59) / 60 : 1, hours = minutes / 60;
    bool in_days = hours >= 24;
    int32_t large = (int32_t)(in_days ? hours / 24 : hours),
            small = (int32_t)(in_days ? hours % 24 : minutes % 60);
    if (large == 0)
        snprintf(span.text, sizeof span.text, "%d min", small);
    else if (small == 0)
        snprintf(span.text, sizeof span.text, "%d %s", large, in_days ? "d" : "h");
    else
        snprintf(span.text, sizeof span.text, in_days ? "%d d %d h" : "%d h %d min", large, small);
    return span;
}

bool span_from_text(const char *text, int64_t *seconds) {
    static const struct {
        const char *name;
        int32_t seconds;
    } UNITS[] = {{"seconds", 1},
                 {"minutes", 60},
                 {"mins", 60},
                 {"hours", 3600},
                 {"hrs", 3600},
                 {"days", SECONDS_PER_DAY},
                 {"weeks", 7 * SECONDS_PER_DAY}};
    size_t digits = strspn(text, "0123456789");
    const char *unit = text + digits + strspn(text + digits, " ");
    int64_t count = digits <= 5 ? strtoll(text, NULL, 10) : 0;
    for (int32_t i = 0; i < COUNT_OF(UNITS) && count > 0 && unit[0] != '\0'; i++) {
        if (strncasecmp(unit, UNITS[i].name, strlen(unit)) != 0) continue;
        *seconds = count * UNITS[i].seconds;
        return true;
    }
    return false;
}

ShortText id_to_text(uint64_t id) {
    ShortText digits;
    snprintf(digits.text, sizeof digits.text, "%016" PRIx64, id);
    return digits;
}

bool id_from_text(const char *text, uint64_t *id) {
    *id = strtoull(text, NULL, 16);
    return strlen(text) == 16 && strspn(text, "0123456789abcdefABCDEF") == 16;
}

char *text_unwrap(char *text) {
    static const char *const WRAPPING[] = {" ", "\t", "\r", "\n", "\"", "'", "`", "<", ">", "(", ")",
                                           ",", ";",  "!",  "“",  "”",  "„", "‘", "’", "«", "»"};
    for (int32_t i = 0; i < COUNT_OF(WRAPPING); i++) {
        size_t length = strlen(text), size = strlen(WRAPPING[i]);
        if (strncmp(text, WRAPPING[i], size) == 0)
            text += size, i = -1;
        else if (length >= size && strcmp(text + length - size, WRAPPING[i]) == 0)
            text[length - size] = '\0', i = -1;
    }
    return text;
}
