// A 64-bit hash that is the same on every machine. It tells states and levels apart; it is not
// cryptographic. Stored replays and boards depend on its exact values.
#pragma once

#include <stddef.h>
#include <stdint.h>

static inline uint64_t hash_add(uint64_t hash, uint64_t value) {
    hash = (hash ^ value) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    hash = (hash ^ (hash >> 32)) * UINT64_C(0xd6e8feb86659fd93);
    return hash ^ (hash >> 29);
}

// `words` is plain data made only of 32-bit integers; `size` is in bytes.
uint64_t hash_words(uint64_t hash, const void *words, size_t size);
uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size);
