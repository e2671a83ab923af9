// Matching what a level's maker typed against the names in the game's tables.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Letter case and outer spaces do not matter, and a space or a hyphen stands for an underscore.
bool word_is(const char *typed, const char *name);
// Whether a letter or, in a long name, two were missed, added, mistyped or swapped.
bool word_is_slip(const char *typed, const char *name);
bool word_ends_with(const char *text, const char *ending);
// A finite number with nothing but spaces round it.
bool word_to_number(const char *typed, double *number);

// Starts as {.typed = ...}, and is offered each name in turn.
typedef struct {
    const char *typed;
    char name[32];
    int32_t edits;
} Nearest;

void nearest_offer(Nearest *nearest, const char *name);
// Whether the nearest name is so near that the typed one must be a slip.
bool nearest_is_slip(const Nearest *nearest);

// "left, right". Starts as {0}.
typedef struct {
    char text[256];
} Choices;

void choices_add(Choices *choices, const char *name);
