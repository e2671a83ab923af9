// A level as compressed bytes, with its looks and rooms: what servers send and replays hold.
#pragma once

#include "shared/base/bits.h"
#include "shared/level/build.h"

enum { LEVEL_PACK_FORMAT = 1, LEVEL_PACK_MAX_BYTES = 4 << 20 };

// The caller frees the bytes.
Bytes level_pack(const Level *level);
// A sealed level, or NULL. The bytes may come from anyone.
Level *level_unpack(const uint8_t *data, size_t size, Error *error);
// A sealed copy of a sealed level, rooms and all.
Level *level_copy(const Level *level);
