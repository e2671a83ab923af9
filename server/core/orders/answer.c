// Writing an order's answer, for a screen or for the shell.
#include <ctype.h>
#include <stdarg.h>
#include <string.h>

#include "server/core/orders/order.h"

enum { SHELL_ROWS = 1000 };

#define FORMAT_INTO(array, format)                         \
    do {                                                   \
        char whole[2 * ANSWER_TEXT_SIZE];                  \
        va_list arguments;                                 \
        va_start(arguments, format);                       \
        vsnprintf(whole, sizeof whole, format, arguments); \
        va_end(arguments);                                 \
        TEXT_COPY(array, whole);                           \
    } while (0)

void answer_say(Order *order, AnswerKind kind, const char *value, const char *format, ...) {
    order->answer.kind = (int32_t)kind;
    TEXT_COPY(order->answer.value, value);
    FORMAT_INTO(order->answer.text, format);
}

void answer_page(Order *order, const char *title, const char *format, ...) {
    order->answer.kind = ANSWER_PAGE;
    TEXT_COPY(order->answer.value, title);
    FORMAT_INTO(order->answer.text, format);
}

AnswerRow *answer_row(Order *order, const char *id, const char *text, const char *format, ...) {
    AnswerMessage *answer = &order->answer;
    char detail[ANSWER_TEXT_SIZE];
    FORMAT_INTO(detail, format);
    if (order->shell != NULL)
        fprintf(order->shell, "%s%s%s%s%s\n", id != NULL ? id : "", id != NULL ? "\t" : "", text,
                detail[0] != '\0' ? "\t" : "", detail);
    bool shown = answer->total++ >= answer->offset && answer->row_count < ANSWER_ROWS && order->shell == NULL;
    AnswerRow *row = shown ? &answer->rows[answer->row_count++] : &order->unseen;
    row->button_count = 0;
    if (!shown) return row;
    TEXT_COPY(row->text, text);
    for (char *rest = detail, *fact; (fact = strsep(&rest, "\t")) != NULL;) {
        size_t length = strlen(row->detail);
        if (fact[0] == '\0') continue;
        if (length > 0) text_copy(row->detail + length, sizeof row->detail - length, " · ");
        length = strlen(row->detail);
        text_copy(row->detail + length, sizeof row->detail - length, fact);
    }
    return row;
}

static bool may_give(const Order *order, const char *line) {
    const OrderKind *kind = order_next_kind(NULL);
    size_t length = strcspn(line, " ");
    while (kind != NULL && (strncmp(kind->name, line, length) != 0 || kind->name[length] != '\0'))
        kind = order_next_kind(kind);
    return kind != NULL && order->power >= kind->power;
}

void answer_button(const Order *order, AnswerRow *row, ButtonKind kind, const char *label, const char *fields,
                   const char *format, ...) {
    if (row == &order->unseen || row->button_count == ROW_BUTTONS) return;
    RowButton button = {.kind = (int32_t)kind};
    TEXT_COPY(button.label, label);
    TEXT_COPY(button.fields, fields != NULL ? fields : "");
    FORMAT_INTO(button.line, format);
    if (kind > BUTTON_GRAVE || may_give(order, button.line)) row->buttons[row->button_count++] = button;
}

Window answer_window(const Order *order) {
    return (Window){.offset = order->said.offset, .limit = order->shell != NULL ? SHELL_ROWS : ANSWER_ROWS};
}

void answer_begin_window(Order *order, const Window *window) {
    order->answer.total = window->offset;
}

void answer_end_window(Order *order, const Window *window) {
    order->answer.total = window->total;
    if (order->shell != NULL && window->total > window->count)
        fprintf(order->shell, "(%d more)\n", window->total - window->count);
}

void answer_level(Order *order, const PublishedLevel *level) {
    if (order->answer.level_count < ANSWER_LEVELS) order->answer.levels[order->answer.level_count++] = *level;
}

// A refusal is worded as the end of a line in a shell; a screen gets it as a sentence.
void answer_send(const Client *client, AnswerMessage *answer) {
    size_t length = strlen(answer->text);
    if (answer->kind == ANSWER_REFUSED && length > 0) {
        answer->text[0] = (char)toupper((unsigned char)answer->text[0]);
        if (answer->text[length - 1] != '.')
            text_copy(answer->text + length, sizeof answer->text - length, ".");
    }
    client_send(client, MESSAGE_ANSWER, answer);
}
