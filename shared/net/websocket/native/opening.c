#include "shared/net/websocket/native/opening.h"

#include <nettle/sha1.h>
#include <sodium.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SCHEME "ws://"

enum { SCHEME_PORT = 80 };

// The last that line_resolve() read.
static struct {
    Address address;
    HostPortText host;
    char folder[256]; // without a '/' at its end
} resolved;

bool line_resolve(const char *url, Address *address, Error *error) {
    if (strncasecmp(url, SCHEME, strlen(SCHEME)) != 0)
        return error_set(error, "only a browser speaks wss://; give ws:// and the site's own port, or the "
                                "game's HOST:PORT");
    HostPort place;
    if (!address_parse(url, &place, error) || !address_resolve(url, address, error)) return false;
    if (!place.has_port) address->port = SCHEME_PORT;
    const char *path = strchrnul(url + strlen(SCHEME), '/');
    size_t length = strlen(path), tail = strlen("/socket");
    for (size_t i = 0; i < length; i++)
        if (path[i] <= ' ' || path[i] > '~' || i + 1 == sizeof resolved.folder)
            return error_set(error,
                             "the path in a ws:// address has up to 255 ASCII characters, and no space");
    if (length >= tail && strcmp(path + length - tail, "/socket") == 0) length -= tail;
    while (length > 0 && path[length - 1] == '/') length--;
    resolved.address = *address;
    resolved.host = host_port_to_text(&place);
    snprintf(resolved.folder, sizeof resolved.folder, "%.*s", (int)length, path);
    return true;
}

LineAccept line_accept(const char *key) {
    static const char SALT[] = "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
    struct sha1_ctx hash;
    uint8_t digest[SHA1_DIGEST_SIZE];
    sha1_init(&hash);
    sha1_update(&hash, strlen(key), (const uint8_t *)key);
    sha1_update(&hash, strlen(SALT), (const uint8_t *)SALT);
    sha1_digest(&hash, sizeof digest, digest);
    LineAccept accept;
    sodium_bin2base64(accept.text, sizeof accept.text, digest, sizeof digest, sodium_base64_VARIANT_ORIGINAL);
    return accept;
}

Opening opening_create(Address server) {
    uint8_t nonce[16];
    char key[LINE_KEY_LENGTH + 1];
    randombytes_buf(nonce, sizeof nonce);
    sodium_bin2base64(key, sizeof key, nonce, sizeof nonce, sodium_base64_VARIANT_ORIGINAL);
    Opening opening = {.accept = line_accept(key)};
    bool named = address_equal(server, resolved.address);
    snprintf(opening.request, sizeof opening.request,
             "GET %s/socket HTTP/1.1\r\nHost: %s\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
             "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: %s\r\n\r\n",
             named ? resolved.folder : "", named ? resolved.host.text : address_to_text(server).text, key);
    return opening;
}

bool opening_is_accepted(const LineAccept *accept, const char *head) {
    return strncmp(head, "HTTP/1.1 101 ", strlen("HTTP/1.1 101 ")) == 0 && strstr(head, accept->text) != NULL;
}
