#include <arpa/inet.h>
#include <endian.h>
#include <netdb.h>
#include <string.h>

#include "shared/net/address.h"

bool ip_from_text(const char *text, Ip *ip) {
    uint32_t v4;
    uint64_t v6[2];
    if (inet_pton(AF_INET, text, &v4) == 1)
        *ip = ip_v4(ntohl(v4));
    else if (inet_pton(AF_INET6, text, v6) == 1)
        *ip = (Ip){be64toh(v6[0]), be64toh(v6[1])};
    else
        return false;
    return true;
}

AddressText ip_to_text(Ip ip) {
    AddressText text;
    const uint64_t v6[] = {htobe64(ip.high), htobe64(ip.low)};
    if (ip_is_v4(ip))
        inet_ntop(AF_INET, &(uint32_t){htonl((uint32_t)ip.low)}, text.text, sizeof text.text);
    else
        inet_ntop(AF_INET6, v6, text.text, sizeof text.text);
    return text;
}

bool address_resolve(const char *text, Address *address, Error *error) {
    HostPort place = {0};
    if (!address_parse(text, &place, error)) return false;
    address->port = place.port;
    if (ip_from_text(place.host, &address->host)) return true;
    struct addrinfo hints = {.ai_family = AF_INET, .ai_socktype = SOCK_DGRAM}, *found;
    int status = getaddrinfo(place.host, NULL, &hints, &found);
    if (status != 0)
        return error_set(error, "cannot find the host \"%s\": %s", place.host, gai_strerror(status));
    struct sockaddr_in first;
    memcpy(&first, found->ai_addr, sizeof first);
    freeaddrinfo(found);
    address->host = ip_v4(ntohl(first.sin_addr.s_addr));
    return true;
}
