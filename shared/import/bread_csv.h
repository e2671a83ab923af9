// Reading the CSV levels of Where's My Bread: a grid of tile ids, as a spreadsheet may have saved it.
#pragma once

#include "shared/import/load.h"

enum { CSV_MAX_BYTES = 16 << 20 };

void bread_csv_read(const char *path, FileReader *read_file, LevelReport *report);
