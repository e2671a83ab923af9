#include "shared/net/identity.h"

#include <ctype.h>
#include <sodium.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/os.h"
#include "shared/base/text.h"
#include "shared/net/os_lock.h"

// The public key is in the file so that damage to the secret shows: any 32 bytes are somebody's secret.
#define KEY_FILE "undercrust-key %d\npublic %s\nsecret %s\n"

enum { KEY_FILE_VERSION = 1, MAX_KEY_FILE = 4096 };

// Whatever else uses libsodium has a key first.
static void start_sodium(void) {
    if (sodium_init() < 0) abort(); // the system has no randomness
}

KeyPair key_generate(void) {
    start_sodium();
    KeyPair pair;
    crypto_box_keypair(pair.public_key.bytes, pair.secret);
    return pair;
}

bool key_equal(const PublicKey *a, const PublicKey *b) {
    return memcmp(a->bytes, b->bytes, KEY_SIZE) == 0;
}

static KeyText to_hex(const uint8_t bytes[KEY_SIZE]) {
    KeyText text;
    sodium_bin2hex(text.text, sizeof text.text, bytes, KEY_SIZE);
    return text;
}

static bool from_hex(const char *text, uint8_t bytes[KEY_SIZE]) {
    size_t size;
    return sodium_hex2bin(bytes, KEY_SIZE, text, strlen(text), " \t\r\n", &size, NULL) == 0 &&
           size == KEY_SIZE;
}

KeyText key_to_text(const PublicKey *key) {
    return to_hex(key->bytes);
}

bool key_from_text(const char *text, PublicKey *key) {
    return from_hex(text, key->bytes);
}

// Mail and editors wrap, indent and change line ends, so white space counts for nothing.
static void squeeze(Bytes file) {
    size_t kept = 0;
    for (size_t i = text_bom_size((const char *)file.data); i < file.size; i++)
        if (!isspace(file.data[i])) file.data[kept++] = file.data[i];
    file.data[kept] = '\0';
}

static bool parse(const char *path, const char *text, KeyPair *pair, Error *error) {
    char version[10];
    KeyText public_text, secret_text;
    int fields = sscanf(text, "undercrust-key%9[0-9]public%64[0-9a-fA-F]secret%64[0-9a-fA-F]", version,
                        public_text.text, secret_text.text);
    if (fields < 1) return error_set(error, "%s is not a key file: one starts with \"undercrust-key\"", path);
    if (strtol(version, NULL, 10) > KEY_FILE_VERSION)
        return error_set(error, "%s is a key of a newer format (%s): update the game", path, version);
    if (strstr(text + 1, "undercrust-key") != NULL)
        return error_set(error, "%s holds more than one key: keep one in each file", path);
    KeyPair found;
    PublicKey derived;
    bool whole = fields == 3 && key_from_text(public_text.text, &found.public_key) &&
                 from_hex(secret_text.text, found.secret) &&
                 crypto_scalarmult_base(derived.bytes, found.secret) == 0 &&
                 key_equal(&derived, &found.public_key);
    if (!whole)
        return error_set(error, "the key in %s is damaged: restore a copy, or move it away to get a new key",
                         path);
    *pair = found;
    return true;
}

bool key_read(const char *path, KeyPair *pair, Error *error) {
    start_sodium();
    Bytes file;
    if (!os_read_file(path, MAX_KEY_FILE, &file, error)) return false;
    squeeze(file);
    bool done = parse(path, (const char *)file.data, pair, error);
    sodium_memzero(file.data, file.size);
    free(file.data);
    return done;
}

bool key_write(const char *path, const KeyPair *pair, Error *error) {
    char text[sizeof KEY_FILE + 2 * sizeof(KeyText)];
    snprintf(text, sizeof text, KEY_FILE, KEY_FILE_VERSION, key_to_text(&pair->public_key).text,
             to_hex(pair->secret).text);
    return os_write_file(path, text, strlen(text), FILE_SECRET, error);
}

bool key_read_or_create(const char *path, KeyPair *pair, Error *error) {
    if (os_exists(path)) return key_read(path, pair, error);
    // Of two programs that start together, the second must not replace the key that the first is using.
    int lock = folder_lock(path_parent(path).text);
    *pair = key_generate();
    bool done = os_exists(path) ? key_read(path, pair, error) : key_write(path, pair, error);
    folder_unlock(lock);
    return done;
}
