// Names of players and rooms: any script, but nothing that hides or rearranges text.
#pragma once

#include "shared/base/error.h"

enum { NAME_MAX_CHARACTERS = 20, NAME_SIZE = 96, NAME_FOLDED_SIZE = 512 };

typedef struct {
    char shown[NAME_SIZE];         // composed, trimmed, with single spaces
    char folded[NAME_FOLDED_SIZE]; // equal for names that differ only in case or compatibility form
} Name;

// The error says what is wrong with a name that is refused.
bool name_parse(const char *typed, Name *name, Error *error);

// A private room's name and a published level's id are codes, of letters that do not look alike.
#define CODE_ALPHABET "ACDEFGHJKMNPQRTUVWXY34679"
enum { CODE_LETTERS = 8 };
bool name_is_code(const char *name);

typedef struct {
    char text[32];
} CodeText;

// In capitals, without the spaces and hyphens that people put in.
CodeText code_as_typed(const char *typed);

// Replaces control and direction-changing characters and broken UTF-8 with '?', in place, so that text
// from a file or a peer is safe on a terminal, in a log and on screen.
void text_make_plain(char *text);
