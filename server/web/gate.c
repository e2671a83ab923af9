#include "server/web/gate.h"

#include <microhttpd.h>
#include <sodium.h>
#include <string.h>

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

bool gate_admit(PasswordGate *gate, Request *request, bool optional) {
    request->admitted = !request->site->locked;
    if (request->admitted) return true;
    char *given = NULL;
    MHD_free(MHD_basic_auth_get_username_password(request->connection, &given));
    if (given == NULL)
        return optional || REFUSE(request, HTTP_UNAUTHORIZED,
                                  "this site needs the server's password, with any user name");
    Ip network = ip_network(request->sender.address.host);
    Guess guess = gate_try(gate, hash_add(hash_add(0, network.high), network.low), request->site->password,
                           given, os_now_us());
    MHD_free(given);
    if (guess == GUESS_TOO_SOON)
        return REFUSE(request, HTTP_TOO_MANY, "too many wrong passwords; try again in a minute");
    request->admitted = guess == GUESS_RIGHT;
    return request->admitted || REFUSE(request, HTTP_UNAUTHORIZED, "that is not this server's password");
}
