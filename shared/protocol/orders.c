#include "shared/protocol/orders.h"

#include <string.h>

#include "shared/base/memory.h"

static bool add(OrderMessage *order, const char *word, size_t length, Error *error) {
    size_t total = length;
    for (int32_t i = 0; i < order->count; i++) total += strlen(order->words[i]);
    if (order->count == ORDER_MAX_WORDS || length >= ORDER_WORD_SIZE || total > ORDER_MAX_BYTES)
        return error_set(error, "An order has at most %d words of %d bytes, and %d bytes in all.",
                         ORDER_MAX_WORDS, ORDER_WORD_SIZE - 1, ORDER_MAX_BYTES);
    text_copy(order->words[order->count++], length + 1, word);
    return true;
}

bool order_add_word(OrderMessage *order, const char *word, Error *error) {
    return add(order, word, strlen(word), error);
}

bool order_add_line(OrderMessage *order, const char *line, Error *error) {
    while (*(line += strspn(line, " ")) != '\0') {
        const char *closing = line[0] == '"' ? "\"" : strncmp(line, "“", strlen("“")) == 0 ? "”" : "";
        line += strlen(closing);
        const char *end = closing[0] != '\0' ? strstr(line, closing) : line + strcspn(line, " ");
        if (end == NULL) return error_set(error, "A quote is not closed.");
        if (!add(order, line, (size_t)(end - line), error)) return false;
        line = end + strlen(closing);
    }
    return true;
}
