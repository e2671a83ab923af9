#include "shared/net/gate.h"

#include <sodium.h>

#include "shared/base/memory.h"
#include "shared/base/rate.h"

enum {
    COOKIE_PERIOD_US = 30000000, // a cookie is good in its own period and the next
    EXCHANGE_LIFE_US = 5000000,
    MAX_EXCHANGES = 1024,
    MAX_RESPONSES = 32, // to one exchange
};

// Sources can be forged, so this is for each port: a forger cannot shut out a whole address.
static const Rate UNVERIFIED_RATE = {.per_second = 20, .burst = 20};
// For the whole server, so that a flood delays those who are joining and not those who are playing.
static const Rate GREETING_RATE = {.per_second = 20000, .burst = 2000};
// For the whole server too. The burst keeps the public-key work in one tick under a tick's length.
static const Rate EXCHANGE_RATE = {.per_second = 1000, .burst = 32};

// A key exchange that waits for its third message.
typedef struct {
    Address address;
    int64_t ends_at_us;
    int32_t responses;
    Noise noise;
    Response response;
} Exchange;

struct Gate {
    GateDef def;
    Version version;
    uint8_t token_key[crypto_shorthash_KEYBYTES];
    Rate host_rate;
    Allowance greeting_allowance, exchange_allowance;
    Allowances unverified, hosts;
    int32_t exchange_count;
    Exchange exchanges[MAX_EXCHANGES];
};

Gate *gate_create(const GateDef *def) {
    Gate *gate = memory_alloc(1, sizeof *gate);
    gate->def = *def;
    gate->version = version_of(def->version);
    crypto_shorthash_keygen(gate->token_key);
    gate_set_max_per_address(gate, 1);
    return gate;
}

void gate_destroy(Gate *gate) {
    if (gate == NULL) return;
    sodium_memzero(&gate->def.key, sizeof gate->def.key);
    free(gate);
}

void gate_set_max_per_address(Gate *gate, int32_t count) {
    gate->host_rate = (Rate){.per_second = 4 + count, .burst = 16 + 2 * count};
}

uint64_t gate_token(const Gate *gate, Address address, uint64_t salt) {
    uint64_t words[] = {address.host.high, address.host.low, address.port, salt}, token;
    crypto_shorthash((uint8_t *)&token, (const uint8_t *)words, sizeof words, gate->token_key);
    return token;
}

static uint64_t cookie_for(const Gate *gate, Address address, int64_t now_us) {
    return gate_token(gate, address, (uint64_t)(now_us / COOKIE_PERIOD_US));
}

static bool cookie_is_good(const Gate *gate, Address from, const uint8_t bytes[COOKIE_SIZE], int64_t now_us) {
    uint64_t cookie;
    memcpy(&cookie, bytes, sizeof cookie);
    return gate->def.proved || cookie == cookie_for(gate, from, now_us) ||
           cookie == cookie_for(gate, from, now_us - COOKIE_PERIOD_US);
}

static bool within_rate(const Gate *gate, Allowances *table, Address address, Rate rate, int64_t now_us) {
    uint64_t sender = gate_token(gate, address, INT64_MAX); // a salt that no cookie has
    return allowance_take(allowance_of(table, sender), rate, now_us);
}

static GateResult reply(const void *message, size_t size) {
    GateResult result = {.reply_size = size};
    memcpy(result.reply, message, size);
    return result;
}

static GateResult refuse(const Gate *gate, const uint8_t *echo, RefusalReason reason) {
    Refusal refusal = {.kind = REFUSAL, .reason = (uint8_t)reason, .version = gate->version};
    memcpy(refusal.echo, echo, ECHO_SIZE);
    return reply(&refusal, sizeof refusal);
}

static void forget(Gate *gate, Exchange *exchange) {
    Exchange *last = &gate->exchanges[--gate->exchange_count];
    *exchange = *last;
    sodium_memzero(last, sizeof *last);
}

// Forgets the stale ones on its way.
static Exchange *find_exchange(Gate *gate, Address address, int64_t now_us) {
    for (int32_t i = gate->exchange_count - 1; i >= 0; i--) {
        Exchange *exchange = &gate->exchanges[i];
        if (now_us >= exchange->ends_at_us)
            forget(gate, exchange);
        else if (address_equal(exchange->address, address))
            return exchange;
    }
    return NULL;
}

// Where all are taken, the oldest gives way.
static Exchange *add_exchange(Gate *gate) {
    if (gate->exchange_count < MAX_EXCHANGES) return &gate->exchanges[gate->exchange_count++];
    Exchange *oldest = gate->exchanges;
    for (int32_t i = 1; i < MAX_EXCHANGES; i++)
        if (gate->exchanges[i].ends_at_us < oldest->ends_at_us) oldest = &gate->exchanges[i];
    return oldest;
}

static GateResult greet_stranger(Gate *gate, Address from, const Hello *hello, int64_t now_us) {
    if (!within_rate(gate, &gate->unverified, from, UNVERIFIED_RATE, now_us) ||
        !allowance_take(&gate->greeting_allowance, GREETING_RATE, now_us))
        return (GateResult){0};
    if (memcmp(&hello->version, &gate->version, sizeof(Version)) != 0)
        return refuse(gate, hello->noise, REFUSED_VERSION);
    Cookie cookie = {.kind = COOKIE};
    memcpy(cookie.echo, hello->noise, ECHO_SIZE);
    memcpy(cookie.cookie, &(uint64_t){cookie_for(gate, from, now_us)}, COOKIE_SIZE);
    return reply(&cookie, sizeof cookie);
}

static bool respond(Gate *gate, const Hello *hello, Exchange *exchange) {
    KeyPair ephemeral = key_generate();
    exchange->noise =
        noise_start(false, (Bytes){(uint8_t *)&gate->version, sizeof(Version)}, &gate->def.key, &ephemeral);
    exchange->response.kind = RESPONSE;
    memcpy(exchange->response.echo, hello->noise, ECHO_SIZE);
    return noise_read(&exchange->noise, hello->noise, (Bytes){0}) &&
           noise_write(&exchange->noise, (Bytes){0}, exchange->response.noise);
}

static GateResult take_hello(Gate *gate, Address from, const Hello *hello, int64_t now_us) {
    if (memcmp(hello->version.magic, gate->version.magic, sizeof gate->version.magic) != 0)
        return (GateResult){0};
    if (memcmp(&hello->version, &gate->version, sizeof(Version)) != 0 ||
        !cookie_is_good(gate, from, hello->cookie, now_us))
        return greet_stranger(gate, from, hello, now_us);

    Exchange *exchange = find_exchange(gate, from, now_us);
    if (exchange != NULL && memcmp(&exchange->noise.remote_ephemeral, hello->noise, KEY_SIZE) == 0) {
        if (exchange->responses == MAX_RESPONSES) return (GateResult){0};
        exchange->responses++;
        return reply(&exchange->response, sizeof(Response));
    }
    // The server's allowance is spent last, so that one address cannot use it up.
    if (!allowance_left(&gate->exchange_allowance, EXCHANGE_RATE, now_us) ||
        !within_rate(gate, &gate->hosts, (Address){.host = ip_network(from.host)}, gate->host_rate, now_us))
        return (GateResult){0};
    RefusalReason reason;
    if (!gate->def.has_room(gate->def.context, from.host, &reason)) return refuse(gate, hello->noise, reason);
    allowance_take(&gate->exchange_allowance, EXCHANGE_RATE, now_us);

    Exchange fresh = {.address = from, .ends_at_us = now_us + EXCHANGE_LIFE_US, .responses = 1};
    if (!respond(gate, hello, &fresh)) return (GateResult){0};
    *(exchange != NULL ? exchange : add_exchange(gate)) = fresh;
    return reply(&fresh.response, sizeof(Response));
}

// An exchange gets one try at its third message, which bounds the work that it can cause.
static GateResult take_finish(Gate *gate, Address from, const Finish *finish, int64_t now_us) {
    GateResult result = {0};
    Exchange *exchange =
        cookie_is_good(gate, from, finish->cookie, now_us) ? find_exchange(gate, from, now_us) : NULL;
    if (exchange == NULL) return result;
    RefusalReason reason;
    if (!gate->def.has_room(gate->def.context, from.host, &reason)) {
        result = refuse(gate, exchange->response.echo, reason);
    } else if (noise_read(&exchange->noise, finish->noise, (Bytes){0})) {
        result.admitted = true;
        result.key = exchange->noise.remote;
        result.keys = noise_split(&exchange->noise);
    }
    forget(gate, exchange);
    return result;
}

GateResult gate_receive(Gate *gate, Address from, Bytes datagram, int64_t now_us) {
    Hello hello;
    Finish finish;
    if (handshake_read(datagram, HELLO, &hello, sizeof hello)) return take_hello(gate, from, &hello, now_us);
    if (handshake_read(datagram, FINISH, &finish, sizeof finish))
        return take_finish(gate, from, &finish, now_us);
    return (GateResult){0};
}
