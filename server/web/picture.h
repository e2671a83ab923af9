// A level as an SVG picture, with a run's route on it.
#pragma once

#include <stdio.h>

#include "shared/replay/replay.h"

typedef enum {
    PICTURE_FULL, // at the game's scale
    PICTURE_PAGE, // the whole, fitted to a page
    PICTURE_CARD, // a part, closer
} PictureKind;

// `replay` may be NULL. A level of rooms is drawn as those that the run passes through, side by side. What is
// very large or long is drawn more coarsely. Only a full picture has names in it, as the key to its routes.
void picture_write(FILE *out, const Level *level, const Replay *replay, PictureKind kind);

// Whose each route is.
typedef struct {
    int32_t count;
    struct {
        int32_t slot;
        char name[NAME_SIZE];
    } lines[WORLD_MAX_PLAYERS];
} RouteKey;

RouteKey route_key(const Replay *replay, const Track *track);
// A piece of that slot's line, 24 by 8, for within an SVG element.
void put_swatch(FILE *out, int32_t slot);
