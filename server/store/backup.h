// What making a backup and restoring one share. A backup is an ordinary database with more tables, each of
// which holds one small file of the data folder.
#pragma once

#include "server/store/db.h"

// A consistent copy, without free pages, of a database that may be in use.
bool copy_database(const char *from, const char *to, Error *error);
