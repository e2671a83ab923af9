// What the tests of sound share: the shipped sounds, decoded without a device, and a scene to hear.
#pragma once

#include "client/games/looks.h"
#include "tests/support/support.h"
#include "tests/unit/audio/meter.h"

#define assert_between(value, low, high) assert_between_at(value, low, high, #value, __LINE__)
void assert_between_at(double value, double low, double high, const char *text, int line);

// A group's set-up and tear-down. Its tests get the Bank as their state.
int booth_open(void **state);
int booth_close(void **state);

typedef struct {
    Clip file;
    Clip loop; // the part of it that repeats
} Piece;

// The caller frees the file's samples. SDL_mixer must be open.
Piece booth_piece(const char *music);

// An empty scene, heard by the player in slot 0 at the origin. It lasts until the next call.
Scene *booth_scene(Mode mode);
Event event_at(EventKind kind, int32_t who, int32_t what, int32_t x_px);
