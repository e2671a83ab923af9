// One pipe, which holds up its writer until the test reads.
#pragma once

#include "shared/base/os.h"

// Gives the path to write to.
Path os_pipe_open(void);
// Waits for all `size` bytes.
void os_pipe_read(void *data, size_t size);
// Lets the writer go: its writes fail from now on.
void os_pipe_close(void);
