// Databases in the PostgreSQL that tests/postgres has started.
#pragma once

#include <stdbool.h>

typedef struct {
    char text[256];
} DatabaseUrl;

// Whether the test runs under that script.
bool postgres_is_there(void);
// Each name has one of its own, which is empty at first.
DatabaseUrl postgres_database(const char *name);
