#include "shared/net/noise.h"

#include <assert.h>
#include <sodium.h>
#include <string.h>

typedef struct {
    uint8_t bytes[crypto_aead_chacha20poly1305_IETF_NPUBBYTES];
} Nonce;

static Nonce nonce_from(uint64_t counter) {
    Nonce nonce = {0};
    for (int32_t i = 0; i < 8; i++) nonce.bytes[4 + i] = (uint8_t)(counter >> 8 * i);
    return nonce;
}

void noise_encrypt(const CipherKey *key, uint64_t nonce, Bytes associated, Bytes plain, uint8_t *sealed) {
    crypto_aead_chacha20poly1305_ietf_encrypt(sealed, NULL, plain.data, plain.size, associated.data,
                                              associated.size, NULL, nonce_from(nonce).bytes, key->bytes);
}

bool noise_decrypt(const CipherKey *key, uint64_t nonce, Bytes associated, const uint8_t *sealed,
                   Bytes plain) {
    return crypto_aead_chacha20poly1305_ietf_decrypt(plain.data, NULL, NULL, sealed, plain.size + TAG_SIZE,
                                                     associated.data, associated.size,
                                                     nonce_from(nonce).bytes, key->bytes) == 0;
}

static void mix_hash(Noise *noise, const uint8_t *data, size_t size) {
    crypto_hash_sha256_state state;
    crypto_hash_sha256_init(&state);
    crypto_hash_sha256_update(&state, noise->hash, KEY_SIZE);
    crypto_hash_sha256_update(&state, data, size);
    crypto_hash_sha256_final(&state, noise->hash);
}

// HKDF with two outputs, either of which may be the chaining key itself.
static void derive(const uint8_t *chaining_key, const uint8_t *input, size_t size, uint8_t *first,
                   uint8_t *second) {
    uint8_t key[KEY_SIZE], block[KEY_SIZE + 1];
    crypto_auth_hmacsha256(key, input, size, chaining_key);
    crypto_auth_hmacsha256(first, &(uint8_t){1}, 1, key);
    memcpy(block, first, KEY_SIZE);
    block[KEY_SIZE] = 2;
    crypto_auth_hmacsha256(second, block, sizeof block, key);
    sodium_memzero(key, sizeof key);
    sodium_memzero(block, sizeof block);
}

// Fails for a key of low order, which would make the secret known to all.
static bool mix_secret(Noise *noise, const KeyPair *own, const PublicKey *remote) {
    uint8_t shared[KEY_SIZE];
    if (crypto_scalarmult(shared, own->secret, remote->bytes) != 0) return false;
    derive(noise->chaining_key, shared, sizeof shared, noise->chaining_key, noise->key.bytes);
    noise->nonce = 0;
    sodium_memzero(shared, sizeof shared);
    return true;
}

// The first message comes before any key, and is only hashed.
static size_t sealed_size(const Noise *noise, Bytes plain) {
    return plain.size + (noise->step > 0 ? TAG_SIZE : 0);
}

static void put(Noise *noise, uint8_t **at, Bytes plain) {
    if (noise->step > 0)
        noise_encrypt(&noise->key, noise->nonce++, (Bytes){noise->hash, KEY_SIZE}, plain, *at);
    else if (plain.size > 0)
        memcpy(*at, plain.data, plain.size);
    mix_hash(noise, *at, sealed_size(noise, plain));
    *at += sealed_size(noise, plain);
}

static bool get(Noise *noise, const uint8_t **at, Bytes plain) {
    if (noise->step > 0) {
        if (!noise_decrypt(&noise->key, noise->nonce++, (Bytes){noise->hash, KEY_SIZE}, *at, plain))
            return false;
    } else if (plain.size > 0) {
        memcpy(plain.data, *at, plain.size);
    }
    mix_hash(noise, *at, sealed_size(noise, plain));
    *at += sealed_size(noise, plain);
    return true;
}

Noise noise_start(bool initiator, Bytes prologue, const KeyPair *own, const KeyPair *ephemeral) {
    static const char name[] = "Noise_XX_25519_ChaChaPoly_SHA256";
    static_assert(sizeof name - 1 == KEY_SIZE, "a name of this length is its own hash");
    Noise noise = {.initiator = initiator, .own = *own, .ephemeral = *ephemeral};
    memcpy(noise.hash, name, KEY_SIZE);
    memcpy(noise.chaining_key, name, KEY_SIZE);
    mix_hash(&noise, prologue.data, prologue.size);
    return noise;
}

bool noise_write(Noise *noise, Bytes payload, uint8_t *message) {
    assert(noise->step < 3 && noise->initiator == (noise->step != 1));
    if (noise->step < 2) {
        memcpy(message, noise->ephemeral.public_key.bytes, KEY_SIZE);
        mix_hash(noise, message, KEY_SIZE);
        message += KEY_SIZE;
    }
    if (noise->step == 1 && !mix_secret(noise, &noise->ephemeral, &noise->remote_ephemeral)) return false;
    if (noise->step > 0) {
        put(noise, &message, (Bytes){noise->own.public_key.bytes, KEY_SIZE});
        if (!mix_secret(noise, &noise->own, &noise->remote_ephemeral)) return false;
    }
    put(noise, &message, payload);
    noise->step++;
    return true;
}

bool noise_read(Noise *noise, const uint8_t *message, Bytes payload) {
    assert(noise->step < 3 && noise->initiator == (noise->step == 1));
    if (noise->step < 2) {
        memcpy(noise->remote_ephemeral.bytes, message, KEY_SIZE);
        mix_hash(noise, message, KEY_SIZE);
        message += KEY_SIZE;
    }
    if (noise->step == 1 && !mix_secret(noise, &noise->ephemeral, &noise->remote_ephemeral)) return false;
    if (noise->step > 0) {
        if (!get(noise, &message, (Bytes){noise->remote.bytes, KEY_SIZE})) return false;
        if (!mix_secret(noise, &noise->ephemeral, &noise->remote)) return false;
    }
    if (!get(noise, &message, payload)) return false;
    noise->step++;
    return true;
}

SessionKeys noise_split(Noise *noise) {
    assert(noise->step == 3);
    CipherKey first, second;
    derive(noise->chaining_key, noise->hash, 0, first.bytes, second.bytes);
    SessionKeys keys = noise->initiator ? (SessionKeys){first, second} : (SessionKeys){second, first};
    sodium_memzero(noise, sizeof *noise);
    return keys;
}
