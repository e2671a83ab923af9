// Writing a level as a Tiled map.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/build.h"

enum { LEVEL_FILE_FORMAT = 1, MEDAL_MAX = 99999 }; // seconds, or loot
#define LEVEL_FILE_BACKGROUND "#b8cfe0"

// The map properties that hold LevelLook.medals, from each aim's medal_highest() on.
extern const char *const MEDAL_PROPERTIES[AIM_COUNT][MEDAL_NONE];

// TMX text that finds the game's tilesets in the folder `tilesets`. The level need not be sealed or playable.
// The caller frees the bytes, which a NUL follows.
Bytes level_to_tmx(const Level *level, const char *tilesets);
// Replaces the file in one step. It refers to the tilesets that ship with this program, by a relative path.
bool level_save(const Level *level, const char *path, Error *error);
