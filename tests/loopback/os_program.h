// The game's programs as processes, for tests of what only a process can show.
#pragma once

#include <sys/types.h>

#include "shared/net/address.h"

typedef struct {
    int status; // 128 and more for a signal
    char out[8192], errors[8192];
} Ended;

// `words` ends with NULL, and begins with the program's name.
Ended program_run(const char *const *words);
#define RUN_PROGRAM(...) program_run((const char *const[]){__VA_ARGS__, NULL})

typedef struct {
    pid_t pid;
    int lifeline; // it stops with the test, whatever happens
    Address address;
    AddressText text;
} ServerProcess;

// On a free port of loopback. Returns once it listens.
ServerProcess server_process_start(const char *data, const char *levels);
// Sends the signal, and gives the exit status.
int server_process_end(ServerProcess *process, int signal_number);
