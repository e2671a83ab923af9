#include "shared/base/href.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

Href link_to(const char *page) {
    Href link;
    TEXT_COPY(link.text, page);
    return link;
}

// A last dot would be taken for a sentence's.
static bool stays_plain(const char *letter) {
    static const char UNRESERVED[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~/";
    return strchr(UNRESERVED, *letter) != NULL && strcmp(letter, ".") != 0;
}

static void add_encoded(Href *link, char mark, const char *text) {
    char *end = strchr(link->text, '\0'), *limit = link->text + sizeof link->text;
    snprintf(end, (size_t)(limit - end), "%c", mark);
    for (end = strchr(end, '\0'); *text != '\0' && limit - end > 3; text++)
        end += snprintf(end, 4, stays_plain(text) ? "%c" : "%%%02X", (unsigned char)*text);
}

void link_add(Href *link, const char *name, const char *value) {
    add_encoded(link, strchr(link->text, '?') != NULL ? '&' : '?', name);
    add_encoded(link, '=', value);
}

void link_add_number(Href *link, const char *name, int64_t value) {
    ShortText digits;
    snprintf(digits.text, sizeof digits.text, "%" PRId64, value);
    link_add(link, name, digits.text);
}

bool link_is_full(const Href *link) {
    return sizeof link->text - strlen(link->text) <= strlen("%FF");
}

static void decode(char *text) {
    char *to = text;
    for (const char *from = text; *from != '\0'; from++) {
        if (from[0] == '%' && isxdigit((unsigned char)from[1]) && isxdigit((unsigned char)from[2])) {
            *to++ = (char)strtol((char[]){from[1], from[2], '\0'}, NULL, 16);
            from += 2;
        } else {
            *to++ = (char)(*from == '+' ? ' ' : *from);
        }
    }
    *to = '\0';
}

bool link_find(const char *pasted, const char *name, char *value, size_t size) {
    Href copy = link_to(pasted);
    text_unify_blanks(copy.text);
    char *rest = text_unwrap(copy.text);
    size_t length = strcspn(rest, "#");
    rest[length - (length > 0 && rest[length - 1] == '.')] = '\0';
    rest = text_unwrap(rest);
    strsep(&rest, "?");
    while (rest != NULL) {
        char *found = strsep(&rest, "&");
        if (strcmp(strsep(&found, "="), name) != 0 || found == NULL || found[0] == '\0') continue;
        decode(found);
        text_copy(value, size, found);
        return true;
    }
    return false;
}
