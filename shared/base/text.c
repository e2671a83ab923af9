#include "shared/base/text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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
