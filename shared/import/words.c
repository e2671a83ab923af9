#include "shared/import/words.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"

static const char *past_spaces(const char *text) {
    return text + strspn(text, " \t\r\n");
}

static int folded(char letter) {
    return letter == ' ' || letter == '-' ? '_' : tolower((unsigned char)letter);
}

bool word_is(const char *typed, const char *name) {
    for (typed = past_spaces(typed); *name != '\0'; typed++, name++)
        if (folded(*typed) != *name) return false;
    return *past_spaces(typed) == '\0';
}

static int32_t slips_allowed(const char *name) {
    return strlen(name) > 5 ? 2 : 1;
}

static bool is_within(const char *typed, const char *name, int32_t slips) {
    while (*name != '\0' && folded(*typed) == *name) typed++, name++;
    if (*name == '\0' && *past_spaces(typed) == '\0') return true;
    if (slips-- == 0) return false;
    if (*typed != '\0' && is_within(typed + 1, name, slips)) return true;
    if (*name != '\0' && is_within(typed, name + 1, slips)) return true;
    if (*typed == '\0' || *name == '\0') return false;
    bool swapped = folded(typed[0]) == name[1] && folded(typed[1]) == name[0];
    return is_within(typed + 1, name + 1, slips) || (swapped && is_within(typed + 2, name + 2, slips));
}

bool word_is_slip(const char *typed, const char *name) {
    return is_within(past_spaces(typed), name, slips_allowed(name));
}

bool word_ends_with(const char *text, const char *ending) {
    size_t length = strlen(text), size = strlen(ending);
    return length >= size && strcasecmp(text + length - size, ending) == 0;
}

bool word_to_number(const char *typed, double *number) {
    char *end;
    *number = strtod(typed, &end);
    return end != typed && *past_spaces(end) == '\0' && isfinite(*number);
}

// Levenshtein's distance, a row at a time.
static int32_t edits_between(const char *typed, const char *name) {
    enum { LONGEST = sizeof((Nearest){0}.name) };
    int32_t row[LONGEST + 1], length = (int32_t)strnlen(name, LONGEST);
    for (int32_t j = 0; j <= length; j++) row[j] = j;
    for (int32_t i = 0; i < LONGEST && typed[i] != '\0'; i++) {
        int32_t diagonal = row[0]++;
        for (int32_t j = 1; j <= length; j++) {
            int32_t replaced = diagonal + (folded(typed[i]) != name[j - 1]);
            diagonal = row[j];
            row[j] = int_min(replaced, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

void nearest_offer(Nearest *nearest, const char *name) {
    int32_t edits = edits_between(nearest->typed, name);
    if (nearest->name[0] != '\0' && edits >= nearest->edits) return;
    TEXT_COPY(nearest->name, name);
    nearest->edits = edits;
}

bool nearest_is_slip(const Nearest *nearest) {
    return nearest->name[0] != '\0' && nearest->edits <= slips_allowed(nearest->name);
}

void choices_add(Choices *choices, const char *name) {
    size_t length = strlen(choices->text);
    snprintf(choices->text + length, sizeof choices->text - length, "%s%s", length > 0 ? ", " : "", name);
}
