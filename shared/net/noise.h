// The key exchange Noise_XX_25519_ChaChaPoly_SHA256 (noiseprotocol.org, revision 34), from libsodium's
// primitives. A Noise is plain data that the caller owns.
//   1  -> e
//   2  <- e, ee, s, es
//   3  -> s, se
#pragma once

#include "shared/base/bits.h"
#include "shared/net/identity.h"

enum {
    TAG_SIZE = 16,
    // Each message is longer than this by its payload.
    NOISE_FIRST_SIZE = KEY_SIZE,
    NOISE_SECOND_SIZE = 2 * KEY_SIZE + 2 * TAG_SIZE,
    NOISE_THIRD_SIZE = KEY_SIZE + 2 * TAG_SIZE,
};

typedef struct {
    uint8_t bytes[KEY_SIZE];
} CipherKey;

typedef struct {
    CipherKey send, receive;
} SessionKeys;

typedef struct {
    bool initiator;
    int32_t step; // how many messages have passed
    KeyPair own, ephemeral;
    PublicKey remote, remote_ephemeral;
    uint8_t hash[KEY_SIZE], chaining_key[KEY_SIZE];
    CipherKey key;
    uint64_t nonce;
} Noise;

Noise noise_start(bool initiator, Bytes prologue, const KeyPair *own, const KeyPair *ephemeral);
// Each deals with the next message. After a failure the Noise is of no use.
bool noise_write(Noise *noise, Bytes payload, uint8_t *message);
bool noise_read(Noise *noise, const uint8_t *message, Bytes payload); // fills the payload, of a known size
// After the third message. Wipes the Noise.
SessionKeys noise_split(Noise *noise);

// Noise's cipher. The sealed text is TAG_SIZE longer than the plain one.
void noise_encrypt(const CipherKey *key, uint64_t nonce, Bytes associated, Bytes plain, uint8_t *sealed);
bool noise_decrypt(const CipherKey *key, uint64_t nonce, Bytes associated, const uint8_t *sealed,
                   Bytes plain);
