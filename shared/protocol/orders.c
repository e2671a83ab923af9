#include "shared/protocol/orders.h"

#include <string.h>

#include "shared/base/memory.h"

bool order_add_word(OrderMessage *order, const char *word, Error *error) {
    size_t length = strlen(word), total = length;
    for (int32_t i = 0; i < order->count; i++) total += strlen(order->words[i]);
    if (order->count == ORDER_MAX_WORDS || length >= ORDER_WORD_SIZE || total > ORDER_MAX_BYTES)
        return error_set(error, "An order has at most %d words of %d bytes, and %d bytes in all.",
                         ORDER_MAX_WORDS, ORDER_WORD_SIZE - 1, ORDER_MAX_BYTES);
    text_copy(order->words[order->count++], length + 1, word);
    return true;
}

// Moves past it. Gives false where its quote is not closed.
static bool read_word(const char **line, char word[ORDER_WORD_SIZE]) {
    const char *at = *line, *closing = at[0] == '"' ? "\"" : strncmp(at, "“", strlen("“")) == 0 ? "”" : "";
    size_t size = strlen(closing);
    int32_t length = 0;
    for (at += size; *at != '\0' && length < ORDER_WORD_SIZE; word[length++] = *at++) {
        if (size == 1 && strncmp(at, "\"\"", 2) == 0)
            at++;
        else if (size > 0 ? strncmp(at, closing, size) == 0 : *at == ' ')
            break;
    }
    if (size > 0 && *at == '\0') return false;
    *line = length < ORDER_WORD_SIZE ? at + size : at;
    return true;
}

bool order_add_line(OrderMessage *order, const char *line, Error *error) {
    while (*(line += strspn(line, " ")) != '\0') {
        char word[ORDER_WORD_SIZE + 1] = "";
        if (!read_word(&line, word)) return error_set(error, "A quote is not closed.");
        if (!order_add_word(order, word, error)) return false;
    }
    return true;
}

QuotedName order_quote(const char *name) {
    QuotedName quoted = {"\""};
    size_t length = 1;
    for (; *name != '\0' && length + 3 < sizeof quoted.text; quoted.text[length++] = *name++)
        if (*name == '"') quoted.text[length++] = '"';
    quoted.text[length] = '"';
    return quoted;
}
