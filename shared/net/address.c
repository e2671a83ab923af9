#include "shared/net/address.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"

enum { MAX_HOST_BYTES = 253, MAX_PASTED_BYTES = 2048 };

// Takes off spaces, and the quotes, brackets and stops of a sentence around the text.
static char *unwrap(char *text) {
    static const char *const WRAPPING[] = {" ", "\t", "\r", "\n", "\"", "'", "`", "<", ">", "(", ")",
                                           ",", ";",  "!",  "“",  "”",  "„", "‘", "’", "«", "»"};
    for (int32_t i = 0; i < COUNT_OF(WRAPPING); i++) {
        size_t length = strlen(text), size = strlen(WRAPPING[i]);
        if (strncmp(text, WRAPPING[i], size) == 0)
            text += size, i = -1;
        else if (length >= size && strcmp(text + length - size, WRAPPING[i]) == 0)
            text[length - size] = '\0', i = -1;
    }
    return text;
}

// A server's page has the game's port number, unless it was put on one of the web's own.
static bool is_web_port(int32_t port) {
    return port == 80 || port == 443 || port == 8080 || port == 8443;
}

static bool split(char *text, HostPort *place, Error *error) {
    char *scheme_end = strstr(text, "://");
    bool is_link = strncmp(text, "http", 4) == 0 && scheme_end != NULL;
    if (scheme_end != NULL) text = scheme_end + 3;
    text[strcspn(text, "/?#")] = '\0';
    if (strchr(text, '@') != NULL) text = strrchr(text, '@') + 1; // a link may carry a password

    char *colon = strchr(text, ':');
    if (colon != strrchr(text, ':'))
        return error_set(error, "\"%s\" is not HOST or HOST:PORT (IPv6 is not supported)", text);
    int32_t port = 0;
    if (colon != NULL) {
        char *end = strchr(colon, '\0');
        if (end[-1] == '.') end[-1] = '\0';
        if (!text_to_int(unwrap(colon + 1), 0, UINT16_MAX, &port))
            return error_set(error, "the port in \"%s\" must be a number up to 65535", text);
        *colon = '\0';
    }
    text = unwrap(text);
    size_t length = strlen(text);
    if (length == 0) return error_set(error, "the address has no host: write HOST or HOST:PORT");
    if (length > MAX_HOST_BYTES) return error_set(error, "the address is too long");
    if (text[length - 1] == '.' && strspn(text, "0123456789.") == length) text[--length] = '\0';
    if (length == 0 || strspn(text, "abcdefghijklmnopqrstuvwxyz0123456789.-_") != length)
        return error_set(
            error, "\"%s\" is not HOST or HOST:PORT: a host has only a-z, digits, dots and hyphens", text);
    TEXT_COPY(place->host, text);
    place->has_port = colon != NULL && !(is_link && is_web_port(port));
    place->port = place->has_port ? (uint16_t)port : USUAL_PORT;
    return true;
}

bool address_parse(const char *text, HostPort *place, Error *error) {
    if (strlen(text) > MAX_PASTED_BYTES) return error_set(error, "the address is too long");
    // This also makes no-break spaces and full-width digits plain, and drops what is invisible.
    char *plain = (char *)utf8proc_NFKC_Casefold((const utf8proc_uint8_t *)text);
    if (plain == NULL) return error_set(error, "the address is not UTF-8 text");
    bool good = split(unwrap(plain), place, error);
    free(plain);
    return good;
}

HostPortText host_port_to_text(const HostPort *place) {
    HostPortText text;
    snprintf(text.text, sizeof text.text, place->has_port ? "%s:%u" : "%s", place->host, place->port);
    return text;
}

AddressText address_to_text(Address address) {
    AddressText text;
    snprintf(text.text, sizeof text.text, "%u.%u.%u.%u:%u", address.host >> 24, address.host >> 16 & 255,
             address.host >> 8 & 255, address.host & 255, address.port);
    return text;
}
