#include "server/web/gate.h"

#include <microhttpd.h>
#include <sodium.h>
#include <string.h>

#include "server/web/os_socket.h"
#include "shared/base/hash.h"

Guess gate_try(PasswordGate *gate, uint64_t visitor, const char password[PASSWORD_SIZE], const char *given,
               int64_t now_us) {
    const int64_t guess_us = (int64_t)GATE_GUESS_SECONDS * SECOND_US;
    int64_t *forgiven_at_us = &gate->forgiven_at_us[visitor % GATE_SLOTS];
    if (*forgiven_at_us - now_us > (GATE_FREE_GUESSES - 1) * guess_us) return GUESS_TOO_SOON;
    char padded[PASSWORD_SIZE] = {0}; // one that is too long lacks the last NUL, and so differs
    memcpy(padded, given, strnlen(given, sizeof padded));
    if (sodium_memcmp(padded, password, sizeof padded) == 0) return GUESS_RIGHT;
    *forgiven_at_us = (*forgiven_at_us > now_us ? *forgiven_at_us : now_us) + guess_us;
    return GUESS_WRONG;
}

// 127/8, 10/8, 172.16/12 and 192.168/16: where a proxy is, on this machine or outside a container.
static bool is_nearby(Ip ip) {
    uint32_t host = ip_is_v4(ip) ? (uint32_t)ip.low : 0;
    return host >> 24 == 127 || host >> 24 == 10 || host >> 20 == 0xac1 || host >> 16 == 0xc0a8;
}

static uint64_t hash_network(uint64_t hash, Ip ip) {
    return hash_add(hash_add(hash, ip_network(ip).high), ip_network(ip).low);
}

// Behind a proxy all have one address, and one guesser must not shut the others out. The proxy's own word
// is the last in its header.
static uint64_t visitor_of(const Request *request) {
    Ip host = os_host_of(
        MHD_get_connection_info(request->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr);
    const char *forwarded = is_nearby(host) ? request_header(request, "X-Forwarded-For") : "";
    const char *comma = strrchr(forwarded, ',');
    HostPort place;
    Ip behind = {0};
    if (address_parse(comma != NULL ? comma + 1 : forwarded, &place, &(Error){0}))
        ip_from_text(place.host, &behind);
    return hash_network(hash_network(0, host), behind);
}

bool gate_admit(PasswordGate *gate, Request *request, bool optional) {
    request->admitted = !request->site->locked;
    if (request->admitted) return true;
    char *given = NULL;
    MHD_free(MHD_basic_auth_get_username_password(request->connection, &given));
    if (given == NULL)
        return optional || REFUSE(request, HTTP_UNAUTHORIZED,
                                  "this site needs the server's password, with any user name");
    Guess guess = gate_try(gate, visitor_of(request), request->site->password, given, os_now_us());
    MHD_free(given);
    if (guess == GUESS_TOO_SOON)
        return REFUSE(request, HTTP_TOO_MANY, "too many wrong passwords; try again in a minute");
    request->admitted = guess == GUESS_RIGHT;
    return request->admitted || REFUSE(request, HTTP_UNAUTHORIZED, "that is not this server's password");
}
