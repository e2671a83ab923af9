// Paths with their links and dots resolved, for files that refer to each other.
#pragma once

#include "shared/base/os.h"

// The absolute path of a file that need not exist yet.
Path os_path_resolved(const char *path);
// The relative path that leads from one folder to another; "" if they are the same.
Path os_path_between(const char *from, const char *to);
