// What keeps codes from being guessed, and one address from asking too much.
#include <sodium.h>

#include "server/core/state.h"

const SlowRate GUESSES = {60, 10};

static int32_t scale_of(const Server *server) {
    return int_max(server->settings.max_per_address / SERVER_DEFAULTS.max_per_address, 1);
}

static int64_t every_us(const Server *server, const SlowRate *rate) {
    return (int64_t)rate->every_seconds * SECOND_US / scale_of(server);
}

static Allowance *allowance_for(Server *server, const Client *client, const SlowRate *rate) {
    if (server->allowances == NULL) server->allowances = memory_alloc(1, sizeof *server->allowances);
    Ip network = ip_network(client->address.host);
    uint64_t sender = hash_bytes((uintptr_t)rate, server->key.secret, KEY_SIZE);
    return allowance_of(server->allowances, hash_add(hash_add(sender, network.high), network.low));
}

bool server_allow(Server *server, const Client *client, const SlowRate *rate) {
    return allowance_take_slowly(allowance_for(server, client, rate), every_us(server, rate),
                                 rate->burst * scale_of(server), server->clock.now_us);
}

void server_forgive(Server *server, const Client *client, const SlowRate *rate) {
    allowance_for(server, client, rate)->full_at_us -= every_us(server, rate);
}

CodeText code_random(int32_t letters, bool grouped) {
    CodeText code = {0};
    for (int32_t i = 0, length = 0; i < letters; i++) {
        if (grouped && i > 0 && i % 4 == 0) code.text[length++] = '-';
        code.text[length++] = CODE_ALPHABET[randombytes_uniform(sizeof CODE_ALPHABET - 1)];
    }
    return code;
}
