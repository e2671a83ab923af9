// Taking a fuzzer's input apart. Past its end everything is zero or empty.
#pragma once

#include "shared/base/bits.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

typedef struct {
    const uint8_t *data;
    size_t size;
} Feed;

static inline Bytes feed_bytes(Feed *feed, size_t size) {
    Bytes bytes = {(uint8_t *)feed->data, size < feed->size ? size : feed->size};
    *feed = (Feed){feed->data + bytes.size, feed->size - bytes.size};
    return bytes;
}

static inline int32_t feed_byte(Feed *feed) {
    Bytes byte = feed_bytes(feed, 1);
    return byte.size > 0 ? byte.data[0] : 0;
}

static inline int32_t feed_short(Feed *feed) {
    int32_t low = feed_byte(feed);
    return low | feed_byte(feed) << 8;
}

// A length, then that many bytes.
static inline Bytes feed_chunk(Feed *feed) {
    return feed_bytes(feed, (size_t)feed_byte(feed));
}
