#include "shared/net/dial.h"

enum { RESEND_US = 200000, STAGGER_US = 8000, STAGGERS = 16, RETRY_US = 1000000 };

Dial dial_create(const NetConnectDef *def, int64_t now_us) {
    // Bots that start together must not all resend together. Counting keeps a test repeatable.
    static uint32_t dial_count;
    Dial dial = {.key = def->key,
                 .version = version_of(def->version),
                 .knows_server = def->known_server_key != NULL,
                 .resend_us = RESEND_US + dial_count++ % STAGGERS * STAGGER_US};
    if (dial.knows_server) dial.known_server_key = *def->known_server_key;
    dial_restart(&dial, now_us);
    return dial;
}

void dial_restart(Dial *dial, int64_t at_us) {
    KeyPair ephemeral = key_generate();
    dial->noise =
        noise_start(true, (Bytes){(uint8_t *)&dial->version, sizeof(Version)}, &dial->key, &ephemeral);
    dial->hello = (Hello){.kind = HELLO, .version = dial->version};
    noise_write(&dial->noise, (Bytes){0}, dial->hello.noise);
    dial->hello_at_us = at_us;
}

static bool agreed(const Dial *dial) {
    return dial->noise.step == 0; // splitting wipes it
}

bool dial_hello_due(Dial *dial, int64_t now_us) {
    if (agreed(dial) || now_us < dial->hello_at_us) return false;
    dial->hello_at_us = now_us + dial->resend_us;
    return true;
}

static DialResult take_cookie(Dial *dial, const Cookie *cookie, int64_t now_us) {
    if (memcmp(dial->hello.cookie, cookie->cookie, COOKIE_SIZE) != 0) dial->hello_at_us = now_us;
    memcpy(dial->hello.cookie, cookie->cookie, COOKIE_SIZE);
    return DIAL_WAITING;
}

static DialResult take_refusal(Dial *dial, const Refusal *refusal, int64_t now_us) {
    bool server_is_newer = memcmp(&refusal->version, &dial->version, sizeof(Version)) > 0;
    switch (refusal->reason) {
    case REFUSED_VERSION:
        dial->refusal = server_is_newer ? "the server runs a newer version: update your game"
                                        : "the server runs an older version: its host must update the server";
        break;
    case REFUSED_STOPPING: dial->refusal = "the server is stopping"; break;
    case REFUSED_FULL: dial->refusal = "the server is full"; break;
    case REFUSED_ADDRESS: dial->refusal = "the server has too many players from your address"; break;
    default: return DIAL_IGNORED;
    }
    dial->hello_at_us = now_us + RETRY_US;
    return DIAL_REFUSED;
}

static DialResult take_response(Dial *dial, const Response *response, int64_t now_us) {
    Noise noise = dial->noise; // a forgery must leave ours as it was
    if (!noise_read(&noise, response->noise, (Bytes){0})) return DIAL_IGNORED;
    dial->server_key = noise.remote;
    if (dial->knows_server && !key_equal(&noise.remote, &dial->known_server_key)) {
        dial_restart(dial, now_us + RETRY_US);
        return DIAL_OTHER_KEY;
    }
    dial->finish.kind = FINISH;
    memcpy(dial->finish.cookie, dial->hello.cookie, COOKIE_SIZE);
    if (!noise_write(&noise, (Bytes){0}, dial->finish.noise)) return DIAL_IGNORED;
    dial->keys = noise_split(&noise);
    dial->noise = noise;
    return DIAL_AGREED;
}

DialResult dial_receive(Dial *dial, Bytes datagram, int64_t now_us) {
    if (datagram.size <= ECHO_SIZE || memcmp(datagram.data + 1, dial->hello.noise, ECHO_SIZE) != 0)
        return DIAL_IGNORED;
    Refusal refusal;
    Cookie cookie;
    Response response;
    if (handshake_read(datagram, REFUSAL, &refusal, sizeof refusal))
        return take_refusal(dial, &refusal, now_us);
    if (agreed(dial)) return DIAL_IGNORED;
    if (handshake_read(datagram, COOKIE, &cookie, sizeof cookie)) return take_cookie(dial, &cookie, now_us);
    if (handshake_read(datagram, RESPONSE, &response, sizeof response))
        return take_response(dial, &response, now_us);
    return DIAL_IGNORED;
}
