#include <arpa/inet.h>
#include <netdb.h>
#include <string.h>

#include "shared/net/address.h"

bool address_resolve(const char *text, Address *address, Error *error) {
    HostPort place = {0};
    if (!address_parse(text, &place, error)) return false;
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    int status = getaddrinfo(place.host, NULL, &hints, &found);
    if (status != 0)
        return error_set(error, "cannot find the host \"%s\": %s", place.host, gai_strerror(status));
    struct sockaddr_in first;
    memcpy(&first, found->ai_addr, sizeof first);
    freeaddrinfo(found);
    *address = (Address){ntohl(first.sin_addr.s_addr), place.port};
    return true;
}
