// Reading the JSON that Aseprite exports beside a sheet, as an array or a hash, trimmed or not. The caller
// owns what is read.
#pragma once

#include <SDL.h>

#include "shared/base/error.h"

enum { ASEPRITE_NAME_SIZE = 48, ASEPRITE_MAX_SIDE = 4096, ASEPRITE_MAX_FRAMES = 16384 };

typedef struct {
    SDL_Rect source;  // its pixels in the sheet
    SDL_Point offset; // where they lie in the untrimmed frame
    int ends_ms;      // counted from the start of its tag
    int opaque_from;  // left to the caller: the sheet's row from which it has no clear pixel
} AsepriteFrame;

// Frames are in the order in which they play. A slice with a tag's name crops that tag, which lets one
// document hold sprites of several sizes.
typedef struct {
    char name[ASEPRITE_NAME_SIZE];
    SDL_Point size;
    AsepriteFrame *frames;
    int frame_count;
} AsepriteTag;

typedef struct {
    AsepriteTag *tags;
    int tag_count;
} Aseprite;

// `image` is the size of the sheet, inside which every frame must lie. Free the result even after a failure.
bool aseprite_read(Aseprite *aseprite, const char *path, SDL_Point image, Error *error);
void aseprite_free(Aseprite *aseprite);
