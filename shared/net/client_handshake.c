#include "shared/net/client_handshake.h"

enum { RESEND_US = 200000, STAGGER_US = 8000, STAGGERS = 16 };

ClientHandshake handshake_create(const NetConnectDef *def, int64_t now_us) {
    // Bots that start together must not all resend together. Counting keeps a test repeatable.
    static uint32_t handshake_count;
    ClientHandshake handshake = {.key = def->key,
                                 .version = version_of(def->version),
                                 .knows_server = def->known_server_key != NULL,
                                 .resend_us = RESEND_US + handshake_count++ % STAGGERS * STAGGER_US};
    if (handshake.knows_server) handshake.known_server_key = *def->known_server_key;
    handshake_restart(&handshake, now_us);
    return handshake;
}

void handshake_restart(ClientHandshake *handshake, int64_t at_us) {
    KeyPair ephemeral = key_generate();
    handshake->noise = noise_start(true, (Bytes){(uint8_t *)&handshake->version, sizeof(Version)},
                                   &handshake->key, &ephemeral);
    handshake->hello = (Hello){.kind = HELLO, .version = handshake->version};
    noise_write(&handshake->noise, (Bytes){0}, handshake->hello.noise);
    handshake->hello_at_us = at_us;
    handshake->has_asked = false;
}

static bool agreed(const ClientHandshake *handshake) {
    return handshake->noise.step == 0; // splitting wipes it
}

bool handshake_hello_due(ClientHandshake *handshake, int64_t now_us) {
    if (agreed(handshake) || now_us < handshake->hello_at_us) return false;
    handshake->hello_at_us = now_us + handshake->resend_us;
    if (!handshake->has_asked) handshake->asked_at_us = now_us;
    handshake->has_asked = true;
    return true;
}

static HandshakeResult take_cookie(ClientHandshake *handshake, const Cookie *cookie, int64_t now_us) {
    if (memcmp(handshake->hello.cookie, cookie->cookie, COOKIE_SIZE) != 0) handshake->hello_at_us = now_us;
    memcpy(handshake->hello.cookie, cookie->cookie, COOKIE_SIZE);
    return HANDSHAKE_WAITING;
}

static HandshakeResult take_refusal(ClientHandshake *handshake, const Refusal *refusal, int64_t now_us) {
    bool server_is_newer = memcmp(&refusal->version, &handshake->version, sizeof(Version)) > 0;
    if (refusal->reason > REFUSED_STOPPING) return HANDSHAKE_IGNORED;
    handshake->refusal = refusal_text((RefusalReason)refusal->reason, server_is_newer);
    handshake->refusal_ms = 1 + (int32_t)((now_us - handshake->asked_at_us) / 1000);
    handshake->hello_at_us = now_us + ASK_AGAIN_US;
    return HANDSHAKE_REFUSED;
}

static HandshakeResult take_response(ClientHandshake *handshake, const Response *response, int64_t now_us) {
    Noise noise = handshake->noise; // a forgery must leave ours as it was
    if (!noise_read(&noise, response->noise, (Bytes){0})) return HANDSHAKE_IGNORED;
    handshake->server_key = noise.remote;
    if (handshake->knows_server && !key_equal(&noise.remote, &handshake->known_server_key)) {
        handshake_restart(handshake, now_us + ASK_AGAIN_US);
        return HANDSHAKE_OTHER_KEY;
    }
    handshake->finish.kind = FINISH;
    memcpy(handshake->finish.cookie, handshake->hello.cookie, COOKIE_SIZE);
    if (!noise_write(&noise, (Bytes){0}, handshake->finish.noise)) return HANDSHAKE_IGNORED;
    handshake->keys = noise_split(&noise);
    handshake->noise = noise;
    return HANDSHAKE_AGREED;
}

HandshakeResult handshake_receive(ClientHandshake *handshake, Bytes datagram, int64_t now_us) {
    if (datagram.size <= ECHO_SIZE || memcmp(datagram.data + 1, handshake->hello.noise, ECHO_SIZE) != 0)
        return HANDSHAKE_IGNORED;
    Refusal refusal;
    Cookie cookie;
    Response response;
    if (handshake_read(datagram, REFUSAL, &refusal, sizeof refusal))
        return take_refusal(handshake, &refusal, now_us);
    if (agreed(handshake)) return HANDSHAKE_IGNORED;
    if (handshake_read(datagram, COOKIE, &cookie, sizeof cookie))
        return take_cookie(handshake, &cookie, now_us);
    if (handshake_read(datagram, RESPONSE, &response, sizeof response))
        return take_response(handshake, &response, now_us);
    return HANDSHAKE_IGNORED;
}
