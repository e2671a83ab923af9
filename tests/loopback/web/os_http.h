// A bare HTTP client for 127.0.0.1, and other programs to test with. Any failure fails the test.
#pragma once

#include <stdbool.h>

#include "shared/base/bits.h"

int http_connect(uint16_t port);
void http_send(int socket, const char *text);
// Reads until the other side closes, and closes. A NUL follows the bytes, which the caller frees.
Bytes http_finish(int socket);
void http_close(int socket);

// Runs a program from PATH with `input` as its standard input, and gives its exit status. Both of its
// outputs go to the file `output`. -1: there is no such program.
int os_run(const char *const *arguments, const char *input, const char *output);
// The same without waiting. It gives the process, for os_end(), or 0.
int os_start(const char *const *arguments, const char *input, const char *output);
void os_end(int process);
bool os_is_root(void);
