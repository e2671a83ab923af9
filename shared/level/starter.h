// The small, playable level that a new one starts from, in the editor and in the Tiled project.
#pragma once

#include "shared/level/build.h"

// Sealed. `mode` is one that has levels of its own. The caller frees it.
Level *level_starter(Mode mode);
