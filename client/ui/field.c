#include "client/ui/field.h"

#include <utf8proc.h>

#include "client/input/keys.h"
#include "client/ui/paint.h"
#include "shared/base/memory.h"

enum { BLINK_MS = 530 };

static const char DOT[] = "•";

TextField field_with(const char *text, size_t limit) {
    TextField field = {.limit = limit};
    field_insert(&field, text);
    return field;
}

static bool continues(char byte) {
    return (byte & 0xc0) == 0x80;
}

static size_t step_back(const char *text, size_t at) {
    while (at > 0 && continues(text[--at])) {
    }
    return at;
}

static size_t step_on(const char *text, size_t at) {
    while (text[at] && continues(text[++at])) {
    }
    return at;
}

static void erase(TextField *field, size_t from, size_t to) {
    if (field->all_selected) from = 0, to = strlen(field->text);
    memmove(field->text + from, field->text + to, strlen(field->text + to) + 1);
    field->caret = from;
    field->all_selected = false;
}

void field_insert(TextField *field, const char *text) {
    erase(field, field->caret, field->caret);
    while (*text) {
        int32_t codepoint;
        utf8proc_ssize_t read = utf8proc_iterate((const uint8_t *)text, -1, &codepoint);
        size_t size = read > 0 ? (size_t)read : 1;
        if (read > 0 && utf8proc_category(codepoint) != UTF8PROC_CATEGORY_CC) {
            if (strlen(field->text) + size >= field->limit) return;
            char *at = field->text + field->caret;
            memmove(at + size, at, strlen(at) + 1);
            memcpy(at, text, size);
            field->caret += size;
        }
        text += size;
    }
}

void field_backspace(TextField *field) {
    erase(field, step_back(field->text, field->caret), field->caret);
}

static void paste(TextField *field) {
    char *text = SDL_GetClipboardText();
    field_insert(field, text);
    SDL_free(text);
}

static bool shortcut(TextField *field, SDL_Keycode key) {
    if (key == SDLK_v) paste(field);
    if (key == SDLK_a) field->all_selected = true;
    if ((key == SDLK_c || key == SDLK_x) && !field->secret) SDL_SetClipboardText(field->text);
    if (key == SDLK_x || key == SDLK_u || key == SDLK_BACKSPACE) erase(field, 0, strlen(field->text));
    return true;
}

static bool key_down(TextField *field, SDL_Keysym key) {
    if (field->composing[0]) return true;
    if (key_has_ctrl(key)) return shortcut(field, key_meaning(key));
    size_t before = field->caret;
    switch (key.sym) {
    case SDLK_BACKSPACE: field_backspace(field); return true;
    case SDLK_DELETE: erase(field, field->caret, step_on(field->text, field->caret)); return true;
    case SDLK_INSERT:
        if (key.mod & KMOD_SHIFT) paste(field);
        return true;
    case SDLK_LEFT: field->caret = step_back(field->text, field->caret); break;
    case SDLK_RIGHT: field->caret = step_on(field->text, field->caret); break;
    case SDLK_HOME: field->caret = 0; break;
    case SDLK_END: field->caret = strlen(field->text); break;
    default: return false;
    }
    field->all_selected = false;
    return field->caret != before; // past either end, an arrow moves the focus
}

bool field_event(TextField *field, const SDL_Event *event) {
    switch (event->type) {
    case SDL_KEYDOWN: return key_down(field, event->key.keysym);
    case SDL_TEXTEDITING: TEXT_COPY(field->composing, event->edit.text); return true;
    case SDL_TEXTINPUT:
        field->composing[0] = '\0';
        field_insert(field, event->text.text);
        return true;
    default: return false;
    }
}

const char *field_trimmed(TextField *field) {
    field->all_selected = false;
    erase(field, 0, strspn(field->text, " "));
    field->caret = strlen(field->text);
    while (field->caret > 0 && field->text[field->caret - 1] == ' ') field_backspace(field);
    return field->text;
}

// What shows for the bytes from `from` to `to`.
static void shown_part(const TextField *field, size_t from, size_t to, char shown[FIELD_SIZE]) {
    text_copy(shown, field->secret ? 1 : to - from + 1, field->text + from);
    for (size_t at = from; field->secret && at < to; at = step_on(field->text, at))
        SDL_strlcat(shown, DOT, FIELD_SIZE);
}

void field_draw(const TextField *field, Canvas *canvas, SDL_Rect box, bool focused, const char *hint) {
    int px = canvas->scale, height = text_line_height(canvas, TEXT_BODY), room = box.w - 10 * px;
    int left = box.x + 4 * px, top = box.y + (box.h - height) / 2 / px * px;
    paint_well(canvas, box, focused);
    TextStyle style = {.size = TEXT_BODY, .colour = COLOUR_FAINT, .max_width = room};
    if (!field->text[0] && !field->composing[0]) text_draw(canvas, left + 2 * px, top, style, hint);

    char before[FIELD_SIZE], after[FIELD_SIZE];
    size_t caret = focused ? field->caret : 0;
    shown_part(field, 0, caret, before);
    shown_part(field, caret, strlen(field->text), after);
    int composed = focused ? text_width(canvas, TEXT_BODY, field->composing) : 0;
    size_t first = 0;
    while (before[first] && text_width(canvas, TEXT_BODY, before + first) + composed > room)
        first = step_on(before, first);
    if (focused && field->all_selected)
        canvas_fill(
            canvas,
            (SDL_Rect){left - px, top, text_width(canvas, TEXT_BODY, before + first) + 2 * px, height},
            COLOUR_BLUE);
    style.colour = COLOUR_CREAM;
    int x = left + text_draw(canvas, left, top, style, before + first) + (before[0] ? px : 0);
    if (composed > 0) {
        text_draw(canvas, x, top, (TextStyle){.size = TEXT_BODY, .colour = COLOUR_GOLD}, field->composing);
        canvas_fill(canvas, (SDL_Rect){x, top + height - px, composed, px}, COLOUR_GOLD);
        x += composed;
    }
    style.max_width = left + room - x;
    if (style.max_width > 8 * px) text_draw(canvas, x, top, style, after);
    if (focused && SDL_GetTicks() / BLINK_MS % 2 == 0)
        canvas_fill(canvas, (SDL_Rect){x, top + px, px, height - px}, COLOUR_GOLD);
}
