// Reading a Tiled map, in any of the forms that Tiled saves.
#pragma once

#include "shared/import/load.h"

void tiled_read(const char *path, FileReader *read_file, LevelReport *report);
