#include "client/play/locator.h"

#include <stddef.h>

void location_start(Location *location, const Locator *locator, const char *text) {
    location_end(location, locator);
    location->state = LOCATING;
    if (locator->start != NULL)
        location->search = locator->start(locator->context, text);
    else
        location->state = address_resolve(text, &location->address, &(Error){0}) ? LOCATED : NOT_LOCATED;
}

LocateState location_update(Location *location, const Locator *locator, int64_t now_us) {
    if (location->search != NULL)
        location->state = locator->update(locator->context, location->search, now_us, &location->address);
    if (location->state != LOCATING) location_end(location, locator);
    return location->state;
}

void location_end(Location *location, const Locator *locator) {
    if (location->search != NULL) locator->end(locator->context, location->search);
    location->search = NULL;
}
