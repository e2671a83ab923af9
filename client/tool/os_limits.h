// Each bot has a socket, and a process may usually open only 1,024 files unless it asks for more.
#pragma once

#include <stdint.h>

void os_allow_open_files(int32_t count);
