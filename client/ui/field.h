// One line of text being typed, with a caret, paste and an input method. It is plain data.
#pragma once

#include "client/view/canvas.h"

enum { FIELD_SIZE = 1024 };

typedef struct {
    char text[FIELD_SIZE];
    size_t limit; // in bytes, with the NUL
    size_t caret;
    bool secret;                                    // shown as dots
    bool all_selected;                              // typing replaces it all
    char composing[SDL_TEXTEDITINGEVENT_TEXT_SIZE]; // what an input method has not committed yet
} TextField;

// `limit` is at most FIELD_SIZE.
TextField field_with(const char *text, size_t limit);
// At the caret, as many whole characters as fit. Control characters and broken UTF-8 are left out.
void field_insert(TextField *field, const char *text);
void field_backspace(TextField *field);
// Gives whether the event was for the field.
bool field_event(TextField *field, const SDL_Event *event);
// The text without spaces at either end, which stay in the field no longer.
const char *field_trimmed(TextField *field);
// `box` is in window pixels. `hint` shows while it is empty.
void field_draw(const TextField *field, Canvas *canvas, SDL_Rect box, bool focused, const char *hint);
