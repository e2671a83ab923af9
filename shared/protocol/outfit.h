// What a player wears. It is looks only, so it is in no world and no replay. Each item is a number in its
// game's wardrobe; 0, or one that the wardrobe lacks, is the character's own.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { RACK_HAT, RACK_COLOUR, RACK_TRAIL, RACK_COUNT } Rack;

enum {
    RACK_LIMIT = 64,
    DEALT_COLOURS = 8, // a room gives one of the colours from 1 to this to whoever comes with 0
};

typedef struct {
    int32_t items[RACK_COUNT];
} Outfit;
