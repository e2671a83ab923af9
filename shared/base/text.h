// Numbers and blanks as people type and read them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Leaves one '\n' for each line's end, and a space for each no-break space. Gives the new length.
size_t text_unify_blanks(char *text);
// The size of the byte order mark that the text begins with, or 0.
size_t text_bom_size(const char *text);
// Takes off spaces, and the quotes, brackets and stops of a sentence around the text.
char *text_unwrap(char *text);

// Whether all of `text` is a whole number within the range.
bool text_to_int(const char *text, int32_t min, int32_t max, int32_t *value);

typedef struct {
    char text[24];
} ShortText;

// "1:07.25", rounded down to a hundredth of a second.
ShortText ticks_to_text(int32_t ticks);

enum { SECONDS_PER_DAY = 24 * 60 * 60 };

// Days count in UTC from 1970-01-01, which is 0, and are written like that. Only later ones are read.
ShortText day_to_text(int64_t day);
bool day_from_text(const char *text, int32_t *day);

// "2027-01-09 18:00", in UTC. It is also read with a T for the space, with seconds, with a Z or UTC after it,
// and as a date alone.
ShortText utc_to_text(int64_t unix_seconds);
bool utc_from_text(const char *text, int64_t *unix_seconds);
// "2 h 5 min": the two largest units, rounded up to a minute.
ShortText span_to_text(int64_t seconds);
// "90s", "30m", "2 hours", "7d" or "1w".
bool span_from_text(const char *text, int64_t *seconds);

// A hash or a run's id, as 16 hexadecimal digits.
ShortText id_to_text(uint64_t id);
bool id_from_text(const char *text, uint64_t *id);
