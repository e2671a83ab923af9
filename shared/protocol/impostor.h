// Names that could be taken for another player's, or for something other than a player's. Who owns a name
// goes by Name.folded, which databases keep, so nothing here changes a fold: it lists the folds that a name
// resembles.
#pragma once

#include <stdint.h>

#include "shared/protocol/name.h"

enum { LETTER_MAX_FORMS = 8, LETTER_FORM_SIZE = 64 };

// The folds of a letter with its accents, and of all that look like it: "b", "в" and "β" for B.
typedef struct {
    int32_t count;
    char forms[LETTER_MAX_FORMS][LETTER_FORM_SIZE];
} Letter;

// A name looks like any other whose fold is one form of each letter in turn.
typedef struct {
    int32_t count;
    Letter letters[NAME_MAX_CHARACTERS];
} Likeness;

Likeness name_likeness(const Name *name);
bool likeness_fits(const Likeness *likeness, const char *folded);

// Why nobody may claim this name, as the start of a sentence; or NULL.
const char *name_reserved(const Name *name);
