// Bit streams, least significant bit first. A writer owns its bytes and grows; a reader borrows them.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Bytes on the heap unless a function says that it lends them. Release with free(bytes.data).
typedef struct {
    uint8_t *data;
    size_t size;
} Bytes;

// Starts as {0}. Release with free(writer.data).
typedef struct {
    uint8_t *data;
    size_t capacity, bit_count;
} BitWriter;

// After a read past the end, or a value that the caller rejects, `failed` stays set and reads give 0.
typedef struct {
    const uint8_t *data;
    size_t size, bit_at;
    bool failed;
} BitReader;

void bits_put(BitWriter *writer, uint32_t value, int32_t count); // count up to 32
void bits_put_u64(BitWriter *writer, uint64_t value);
// Exp-Golomb: 1 bit for 0, 3 for 1 and 2, 5 for 3 to 6, and so on.
void bits_put_number(BitWriter *writer, uint32_t value);
void bits_put_signed(BitWriter *writer, int32_t value);
// Starts on a whole byte.
void bits_put_bytes(BitWriter *writer, const void *bytes, size_t size);
// A length, then the bytes.
void bits_put_blob(BitWriter *writer, const void *bytes, size_t size);
void bits_put_text(BitWriter *writer, const char *text);
// Lends what has been written.
Bytes bits_written(const BitWriter *writer);

BitReader bits_reader(const uint8_t *data, size_t size);
uint32_t bits_get(BitReader *reader, int32_t count);
uint64_t bits_get_u64(BitReader *reader);
uint32_t bits_get_number(BitReader *reader);
// A number that fails the reader if it is over `max`.
int32_t bits_get_up_to(BitReader *reader, int32_t max);
int32_t bits_get_signed(BitReader *reader);
// Lends the next `size` bytes, or gives NULL.
const uint8_t *bits_get_bytes(BitReader *reader, size_t size);
// A reader over the next blob.
BitReader bits_get_blob(BitReader *reader);
// Fails the reader if the text does not fit or holds a NUL.
void bits_get_text(BitReader *reader, char *text, size_t size);
// Whether all went well and no whole byte is left.
bool bits_finished(const BitReader *reader);
