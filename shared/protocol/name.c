#include "shared/protocol/name.h"

#include <ctype.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/memory.h"

enum { TYPED_MAX_BYTES = 1024, MAX_MARKS_IN_A_ROW = 4, BRAILLE_BLANK = 0x2800 };

static bool is_space(const utf8proc_property_t *property) {
    return property->category == UTF8PROC_CATEGORY_ZS;
}

static bool is_mark(const utf8proc_property_t *property) {
    return property->category >= UTF8PROC_CATEGORY_MN && property->category <= UTF8PROC_CATEGORY_ME;
}

static bool is_unseen(utf8proc_int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    return property->category == UTF8PROC_CATEGORY_CN || property->category >= UTF8PROC_CATEGORY_ZL ||
           property->ignorable || code == BRAILLE_BLANK;
}

static bool tidy(const utf8proc_uint8_t *composed, char shown[NAME_SIZE], Error *error) {
    size_t size = 0;
    int32_t characters = 0, marks = 0;
    bool space_owed = false;
    for (utf8proc_int32_t code = 0; *composed != 0;) {
        composed += utf8proc_iterate(composed, -1, &code);
        const utf8proc_property_t *property = utf8proc_get_property(code);
        if (is_space(property)) {
            space_owed = size > 0;
            continue;
        }
        if (is_unseen(code))
            return error_set(
                error, "a name cannot hold U+%04X, a control, invisible or direction-changing character",
                (unsigned)code);
        marks = is_mark(property) ? marks + 1 : 0;
        if (marks > MAX_MARKS_IN_A_ROW || (marks > 0 && size == 0))
            return error_set(error, "a name cannot pile up accents, or begin with one");
        characters += 1 + space_owed;
        if (characters > NAME_MAX_CHARACTERS)
            return error_set(error, "a name has at most %d characters", NAME_MAX_CHARACTERS);
        if (space_owed) shown[size++] = ' ';
        space_owed = false;
        size += (size_t)utf8proc_encode_char(code, (utf8proc_uint8_t *)shown + size);
    }
    shown[size] = '\0';
    return size > 0 || error_set(error, "a name cannot be empty");
}

bool name_parse(const char *typed, Name *name, Error *error) {
    *name = (Name){0};
    if (strlen(typed) > TYPED_MAX_BYTES)
        return error_set(error, "a name has at most %d characters", NAME_MAX_CHARACTERS);
    utf8proc_uint8_t *composed = utf8proc_NFC((const utf8proc_uint8_t *)typed);
    if (composed == NULL) return error_set(error, "a name must be UTF-8 text");
    bool good = tidy(composed, name->shown, error);
    free(composed);
    if (!good) return false;
    utf8proc_uint8_t *folded = utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)name->shown);
    TEXT_COPY(name->folded, (const char *)folded);
    free(folded);
    if (strchr(name->folded, '#') != NULL)
        return error_set(error, "a name cannot hold '#', which marks a name that another player owns");
    return true;
}

static bool is_unsafe(utf8proc_int32_t code) {
    const utf8proc_property_t *property = utf8proc_get_property(code);
    bool joiner = code == 0x200c || code == 0x200d; // Persian, Indic scripts and emoji need them
    return property->category >= UTF8PROC_CATEGORY_ZL && property->category <= UTF8PROC_CATEGORY_CS &&
           !joiner;
}

void text_make_plain(char *text) {
    char *to = text;
    while (*text != '\0') {
        utf8proc_int32_t code = 0;
        utf8proc_ssize_t size =
            utf8proc_iterate((const utf8proc_uint8_t *)text, (utf8proc_ssize_t)strnlen(text, 4), &code);
        if (size > 0 && !is_unsafe(code)) {
            memmove(to, text, (size_t)size);
            to += size;
        } else {
            *to++ = '?';
        }
        text += size > 0 ? size : 1;
    }
    *to = '\0';
}

bool name_is_code(const char *name) {
    return strspn(name, CODE_ALPHABET) == CODE_LETTERS && name[CODE_LETTERS] == '\0';
}

CodeText code_as_typed(const char *typed) {
    CodeText code = {0};
    for (size_t length = 0; *typed != '\0' && length < sizeof code.text - 1; typed++)
        if (*typed != ' ' && *typed != '-') code.text[length++] = (char)toupper((unsigned char)*typed);
    text_make_plain(code.text); // it may have been cut within a letter
    return code;
}
