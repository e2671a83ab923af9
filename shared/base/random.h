// Seeded random numbers. A stream is a counter that is hashed, so a draw changes it by one and costs a
// snapshot only a few bits.
#pragma once

#include "shared/base/hash.h"

typedef uint32_t Random;

// An independent stream for each `index` under one seed.
static inline Random random_stream(uint32_t seed, int32_t index) {
    return (Random)hash_add(seed, (uint64_t)(uint32_t)index << 32);
}

// From 0 to bound - 1. Never draw twice in one expression: C leaves the order open.
static inline int32_t random_below(Random *stream, int32_t bound) {
    return (int32_t)((hash_add(0, ++*stream) >> 32) * (uint64_t)bound >> 32);
}
