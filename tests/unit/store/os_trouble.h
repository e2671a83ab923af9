// Trouble from the operating system, made to order.
#pragma once

#include <stdint.h>

// Writing any file past `bytes` fails, as on a full disk. -1 lifts the limit.
void os_limit_file_size(int64_t bytes);
// Runs `work` in a child process, which is killed as it returns, with nothing closed.
void os_run_and_die(void (*work)(void));
uint32_t os_permissions(const char *path);
