#include "shared/net/address.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { MAX_HOST_BYTES = 253, MAX_PASTED_BYTES = 2048 };

// A server's page has the game's port number, unless it was put on one of the web's own.
static bool is_web_port(int32_t port) {
    return port == 80 || port == 443 || port == 8080 || port == 8443;
}

static bool set_ipv6(const char *text, HostPort *place, Error *error) {
    int bracketed = text[0] == '[' && text[strlen(text) - 1] == ']';
    snprintf(place->host, sizeof place->host, "%.*s", (int)strlen(text) - 2 * bracketed, text + bracketed);
    Ip ip;
    if (!ip_from_text(place->host, &ip))
        return error_set(error, "\"%s\" is not HOST, HOST:PORT or [IPV6]:PORT", text);
    TEXT_COPY(place->host, ip_to_text(ip).text);
    return true;
}

static bool split(char *text, HostPort *place, Error *error) {
    char *scheme_end = strstr(text, "://");
    bool is_link = strncmp(text, "http", 4) == 0 && scheme_end != NULL;
    if (scheme_end != NULL) text = scheme_end + 3;
    text[strcspn(text, "/?#")] = '\0';
    if (strchr(text, '@') != NULL) text = strrchr(text, '@') + 1; // a link may carry a password

    // An IPv6 address has a port only after brackets.
    char *bracket = text[0] == '[' ? strchr(text, ']') : NULL, *colon = strchr(text, ':');
    bool is_v6 = bracket != NULL || colon != strrchr(text, ':');
    if (is_v6) colon = bracket != NULL && bracket[1] == ':' ? bracket + 1 : NULL;
    int32_t port = 0;
    if (colon != NULL) {
        char *end = strchr(colon, '\0');
        if (end[-1] == '.') end[-1] = '\0';
        if (!text_to_int(text_unwrap(colon + 1), 0, UINT16_MAX, &port))
            return error_set(error, "the port in \"%s\" must be a number up to 65535", text);
        *colon = '\0';
    }
    place->has_port = colon != NULL && !(is_link && is_web_port(port));
    place->port = place->has_port ? (uint16_t)port : USUAL_PORT;
    text = text_unwrap(text);
    size_t length = strlen(text);
    if (length == 0) return error_set(error, "the address has no host: write HOST or HOST:PORT");
    if (length > MAX_HOST_BYTES) return error_set(error, "the address is too long");
    if (text[length - 1] == '.' && (is_v6 || strspn(text, "0123456789.") == length)) text[--length] = '\0';
    if (is_v6) return set_ipv6(text, place, error);
    if (length == 0 || strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789.-_") != length)
        return error_set(
            error, "\"%s\" is not HOST or HOST:PORT: a host has only a-z, digits, dots and hyphens", text);
    TEXT_COPY(place->host, text);
    return true;
}

bool address_parse(const char *text, HostPort *place, Error *error) {
    if (strlen(text) > MAX_PASTED_BYTES) return error_set(error, "the address is too long");
    // This also makes no-break spaces and full-width digits plain, and drops what is invisible.
    char *plain = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    if (plain == NULL) return error_set(error, "the address is not UTF-8 text");
    bool good = split(text_unwrap(plain), place, error);
    free(plain);
    return good;
}

HostPortText host_port_to_text(const HostPort *place) {
    HostPortText text;
    int size =
        snprintf(text.text, sizeof text.text, strchr(place->host, ':') != NULL ? "[%s]" : "%s", place->host);
    if (place->has_port) snprintf(text.text + size, sizeof text.text - (size_t)size, ":%u", place->port);
    return text;
}

AddressText address_to_text(Address address) {
    AddressText text;
    snprintf(text.text, sizeof text.text, ip_is_v4(address.host) ? "%s:%u" : "[%s]:%u",
             ip_to_text(address.host).text, address.port);
    return text;
}

AddressText ip_network_to_text(Ip ip) {
    AddressText text;
    snprintf(text.text, sizeof text.text, ip_is_v4(ip) ? "%s" : "%s/64", ip_to_text(ip_network(ip)).text);
    return text;
}
