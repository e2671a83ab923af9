#include "shared/net/address.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/net/os_udp.h"

enum { MAX_ADDRESS_TEXT = 260 };

static bool read_port(const char *text, uint16_t *port) {
    char *end;
    long value = strtol(text, &end, 10);
    *port = (uint16_t)value;
    return isdigit((unsigned char)text[0]) && *end == '\0' && value <= UINT16_MAX;
}

bool address_resolve(const char *text, Address *address, Error *error) {
    while (isspace((unsigned char)*text)) text++;
    size_t length = strlen(text);
    while (length > 0 && isspace((unsigned char)text[length - 1])) length--;
    if (length > MAX_ADDRESS_TEXT) return error_set(error, "the address is too long");
    char host[MAX_ADDRESS_TEXT + 1] = {0};
    memcpy(host, text, length);

    Address result = {.port = USUAL_PORT};
    char *colon = strchr(host, ':');
    if (colon != strrchr(host, ':'))
        return error_set(error, "\"%s\" is not HOST or HOST:PORT (IPv6 is not supported)", host);
    if (colon != NULL) {
        if (!read_port(colon + 1, &result.port))
            return error_set(error, "the port in \"%s\" must be a number up to 65535", host);
        *colon = '\0';
    }
    if (host[0] == '\0') return error_set(error, "the address has no host: write HOST or HOST:PORT");
    if (!udp_look_up(host, &result.host, error)) return false;
    *address = result;
    return true;
}

AddressText address_to_text(Address address) {
    AddressText text;
    snprintf(text.text, sizeof text.text, "%u.%u.%u.%u:%u", address.host >> 24, address.host >> 16 & 255,
             address.host >> 8 & 255, address.host & 255, address.port);
    return text;
}
