// Finds the address of another member of a cluster, from the text that a server gave for it.
#pragma once

#include "shared/net/address.h"

typedef enum { LOCATING, LOCATED, NOT_LOCATED } LocateState;

// A way to do so without waiting. With {0}, the search is done on the spot, which may block.
typedef struct {
    void *context;
    void *(*start)(void *context, const char *text);
    LocateState (*update)(void *context, void *search, int64_t now_us, Address *address);
    void (*end)(void *context, void *search);
} Locator;

// Starts as {0}.
typedef struct {
    void *search; // the locator's, while it lasts
    LocateState state;
    Address address;
} Location;

void location_start(Location *location, const Locator *locator, const char *text);
LocateState location_update(Location *location, const Locator *locator, int64_t now_us);
void location_end(Location *location, const Locator *locator);
