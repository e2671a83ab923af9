// The key exchange against its published vector, and the seal on each datagram.
#include <sodium.h>
#include <string.h>

#include "shared/net/seal.h"
#include "tests/support/support.h"

typedef struct {
    uint8_t data[160];
    size_t size;
} Hex;

static Hex hex(const char *text) {
    Hex bytes;
    assert_int_equal(
        sodium_hex2bin(bytes.data, sizeof bytes.data, text, strlen(text), NULL, &bytes.size, NULL), 0);
    return bytes;
}

static KeyPair pair_from(const char *secret) {
    KeyPair pair;
    memcpy(pair.secret, hex(secret).data, KEY_SIZE);
    crypto_scalarmult_base(pair.public_key.bytes, pair.secret);
    return pair;
}

static Noise start(bool initiator, const char *own, const char *ephemeral) {
    Hex prologue = hex("4a6f686e2047616c74");
    KeyPair own_pair = pair_from(own), ephemeral_pair = pair_from(ephemeral);
    return noise_start(initiator, (Bytes){prologue.data, prologue.size}, &own_pair, &ephemeral_pair);
}

static void pass(Noise *writer, Noise *reader, Hex payload, Hex expected) {
    uint8_t message[sizeof expected.data], got[sizeof payload.data];
    assert_true(noise_write(writer, (Bytes){payload.data, payload.size}, message));
    assert_memory_equal(message, expected.data, expected.size);
    assert_true(noise_read(reader, message, (Bytes){got, payload.size}));
    assert_memory_equal(got, payload.data, payload.size);
}

static void check_encryption(const CipherKey *key, uint64_t nonce, Hex plain, Hex expected) {
    uint8_t sealed[sizeof expected.data];
    noise_encrypt(key, nonce, (Bytes){0}, (Bytes){plain.data, plain.size}, sealed);
    assert_memory_equal(sealed, expected.data, expected.size);
}

// The vector for Noise_XX_25519_ChaChaPoly_SHA256 of the Cacophony project (haskell-cryptography/cacophony).
static void the_key_exchange_gives_the_published_vector(void **state) {
    (void)state;
    Noise client = start(true, "e61ef9919cde45dd5f82166404bd08e38bceb5dfdfded0a34c8df7ed542214d1",
                         "893e28b9dc6ca8d611ab664754b8ceb7bac5117349a4439a6b0569da977c464a");
    Noise server = start(false, "4a3acbfdb163dec651dfa3194dece676d437029c62a408b4c5ea9114246e4893",
                         "bbdb4cdbd309f1a1f2e1456967fe288cadd6f712d65dc7b7793d5e63da6b375b");
    pass(&client, &server, hex("4c756477696720766f6e204d69736573"),
         hex("ca35def5ae56cec33dc2036731ab14896bc4c75dbb07a61f879f8e3afa4c79444c756477696720766f6e204d6973657"
             "3"));
    pass(
        &server, &client, hex("4d757272617920526f746862617264"),
        hex("95ebc60d2b1fa672c1f46a8aa265ef51bfe38e7ccb39ec5be34069f14480884381cbad1f276e038c48378ffce2b65285"
            "e08d6b68aaa3629a5a8639392490e5b9bd5269c2f1e4f488ed8831161f19b7815528f8982ffe09be9b5c412f8a0db50f"
            "8814c7194e83f23dbd8d162c9326ad"));
    pass(
        &client, &server, hex("462e20412e20486179656b"),
        hex("c7195ffacac1307ff99046f219750fc47693e23c3cb08b89c2af808b444850a80ae475b9df0f169ae80a89be0865b57f"
            "58c9fea0d4ec82a286427402f113e4b6ae769a1d95941d49b25030"));
    assert_memory_equal(
        client.hash, hex("c8e5f64e846193be2a834104c2a009868d6c9f3bd3c186299888b488b2f1f58e").data, KEY_SIZE);
    SessionKeys client_keys = noise_split(&client), server_keys = noise_split(&server);
    check_encryption(&server_keys.send, 0, hex("4361726c204d656e676572"),
                     hex("96763ed773f8e47bb3712f0e29b3060ffc956ffc146cee53d5e1df"));
    check_encryption(&client_keys.send, 0, hex("4a65616e2d426170746973746520536179"),
                     hex("3e40f15f6f3a46ae446b253bf8b1d9ffb6ed9b174d272328ff91a7e2e5c79c07f5"));
    check_encryption(&client_keys.receive, 1, hex("457567656e2042f6686d20766f6e2042617765726b"),
                     hex("eb3f3515110702e047a6c9da4478b6ead94873c11c0f2d710ddb3f09fce024b3a58502ae3f"));
}

static void a_key_cannot_be_claimed_without_its_secret(void **state) {
    (void)state;
    KeyPair thief = key_generate(), host = key_generate(), first = key_generate(), second = key_generate();
    thief.public_key = key_generate().public_key;
    Noise client = noise_start(true, (Bytes){0}, &thief, &first),
          server = noise_start(false, (Bytes){0}, &host, &second);
    uint8_t message[NOISE_SECOND_SIZE];
    assert_true(noise_write(&client, (Bytes){0}, message) && noise_read(&server, message, (Bytes){0}));
    assert_true(noise_write(&server, (Bytes){0}, message) && noise_read(&client, message, (Bytes){0}));
    assert_true(noise_write(&client, (Bytes){0}, message));
    assert_false(noise_read(&server, message, (Bytes){0}));
}

static void a_key_of_low_order_is_refused(void **state) {
    (void)state;
    KeyPair host = key_generate(), ephemeral = key_generate();
    Noise server = noise_start(false, (Bytes){0}, &host, &ephemeral);
    uint8_t message[NOISE_SECOND_SIZE] = {0};
    assert_true(noise_read(&server, message, (Bytes){0}));
    assert_false(noise_write(&server, (Bytes){0}, message));
}

typedef struct {
    uint8_t data[NET_MAX_DATAGRAM];
    size_t size;
} Sealed;

static Sealed sealed_as(uint64_t counter) {
    Seal sender = {.sent = counter};
    Sealed sealed;
    sealed.size = seal_close(&sender, 5, (Bytes){(uint8_t[]){1, 2, 3}, 3}, sealed.data);
    return sealed;
}

static bool opens(Seal *seal, Sealed sealed) {
    uint8_t plain[SEAL_MAX_PLAIN];
    return seal_open(seal, (Bytes){sealed.data, sealed.size}, &(Bytes){plain, 0});
}

static void each_datagram_opens_once_in_any_order_within_the_window(void **state) {
    (void)state;
    Seal seal = {0};
    for (uint64_t top = SEAL_WINDOW; top < 200000; top += 30011) { // far past the 16 bits that are sent
        assert_true(opens(&seal, sealed_as(top)));
        assert_false(opens(&seal, sealed_as(top - SEAL_WINDOW)));
        for (uint64_t late = top - 1; late > top - SEAL_WINDOW; late--) {
            assert_true(opens(&seal, sealed_as(late)));
            assert_false(opens(&seal, sealed_as(late)));
        }
        assert_false(opens(&seal, sealed_as(top)));
    }
}

static void a_datagram_with_any_bit_changed_does_not_open(void **state) {
    (void)state;
    Seal seal = {0};
    for (size_t bit = 0; bit < 8 * sealed_as(0).size; bit++) {
        Sealed changed = sealed_as(0);
        changed.data[bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_false(opens(&seal, changed));
    }
    assert_true(opens(&seal, sealed_as(0)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_key_exchange_gives_the_published_vector),
        cmocka_unit_test(a_key_cannot_be_claimed_without_its_secret),
        cmocka_unit_test(a_key_of_low_order_is_refused),
        cmocka_unit_test(each_datagram_opens_once_in_any_order_within_the_window),
        cmocka_unit_test(a_datagram_with_any_bit_changed_does_not_open),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
