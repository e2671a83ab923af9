// A level as an SVG picture, with a run's route on it.
#pragma once

#include <stdio.h>

#include "shared/replay/replay.h"

typedef enum {
    PICTURE_FULL, // at the game's scale
    PICTURE_PAGE, // the whole, fitted to a page
    PICTURE_CARD, // a part, closer
} PictureKind;

// `track` may be NULL. A level of rooms is drawn as those that the track passes through, side by side.
void picture_write(FILE *out, const Level *level, const Track *track, PictureKind kind);
