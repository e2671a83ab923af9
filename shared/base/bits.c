#include "shared/base/bits.h"

#include <string.h>

#include "shared/base/memory.h"

// Bits are moved a 64-bit word at a time, of which up to 7 bits are the earlier part of the first byte.
enum { WORD_BYTES = 8, MOST_AT_ONCE = 57 };

static uint64_t little_endian(uint64_t word) {
    return __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? word : __builtin_bswap64(word);
}

static uint64_t low_bits(uint64_t word, size_t count) {
    return word & ((UINT64_C(1) << count) - 1);
}

static void reserve(BitWriter *writer, size_t more_bytes) {
    size_t needed = writer->bit_count / 8 + more_bytes + 1;
    if (needed <= writer->capacity) return;
    writer->capacity = needed * 2 + 64;
    writer->data = memory_resize(writer->data, writer->capacity, 1);
}

static inline void put_word(BitWriter *writer, uint64_t value, size_t count) {
    reserve(writer, WORD_BYTES);
    uint8_t *at = writer->data + writer->bit_count / 8;
    size_t used = writer->bit_count % 8;
    uint64_t word = little_endian(low_bits(value, count) << used | low_bits(*at, used));
    writer->bit_count += count;
    memcpy(at, &word, WORD_BYTES);
}

void bits_put(BitWriter *writer, uint32_t value, int32_t count) {
    put_word(writer, value, (size_t)count);
}

void bits_put_u64(BitWriter *writer, uint64_t value) {
    bits_put(writer, (uint32_t)value, 32);
    bits_put(writer, (uint32_t)(value >> 32), 32);
}

// As many zeros as value + 1 has bits below its highest, a one, and then those bits: 5 is 00 1 01.
void bits_put_number(BitWriter *writer, uint32_t value) {
    uint64_t shifted = (uint64_t)value + 1;
    size_t width = (size_t)(63 - __builtin_clzll(shifted));
    if (2 * width + 1 <= MOST_AT_ONCE) {
        put_word(writer, (shifted << 1 | 1) << width, 2 * width + 1);
        return;
    }
    bits_put(writer, 0, (int32_t)width);
    put_word(writer, shifted << 1 | 1, width + 1);
}

void bits_put_signed(BitWriter *writer, int32_t value) {
    uint32_t doubled = (uint32_t)value << 1;
    bits_put_number(writer, value < 0 ? ~doubled : doubled);
}

void bits_put_bytes(BitWriter *writer, const void *bytes, size_t size) {
    writer->bit_count = (writer->bit_count + 7) / 8 * 8;
    reserve(writer, size);
    if (size > 0) memcpy(writer->data + writer->bit_count / 8, bytes, size);
    writer->bit_count += size * 8;
}

void bits_put_blob(BitWriter *writer, const void *bytes, size_t size) {
    bits_put_number(writer, (uint32_t)size);
    bits_put_bytes(writer, bytes, size);
}

void bits_put_text(BitWriter *writer, const char *text) {
    bits_put_blob(writer, text, strlen(text));
}

Bytes bits_written(const BitWriter *writer) {
    return (Bytes){writer->data, (writer->bit_count + 7) / 8};
}

BitReader bits_reader(const uint8_t *data, size_t size) {
    return (BitReader){.data = data, .size = size};
}

// The next MOST_AT_ONCE bits or more, with zeros past the end.
static inline uint64_t peek(const BitReader *reader) {
    size_t first = reader->bit_at / 8;
    uint64_t word = 0;
    if (first + WORD_BYTES <= reader->size) {
        memcpy(&word, reader->data + first, WORD_BYTES);
        word = little_endian(word);
    } else {
        for (size_t byte = reader->size; byte > first; byte--) word = word << 8 | reader->data[byte - 1];
    }
    return word >> reader->bit_at % 8;
}

static bool skip(BitReader *reader, size_t count) {
    if (reader->bit_at + count > reader->size * 8) reader->failed = true;
    if (!reader->failed) reader->bit_at += count;
    return !reader->failed;
}

uint32_t bits_get(BitReader *reader, int32_t count) {
    uint64_t word = peek(reader);
    return skip(reader, (size_t)count) ? (uint32_t)low_bits(word, (size_t)count) : 0;
}

uint64_t bits_get_u64(BitReader *reader) {
    uint64_t low = bits_get(reader, 32);
    return low | (uint64_t)bits_get(reader, 32) << 32;
}

uint32_t bits_get_number(BitReader *reader) {
    size_t width = (size_t)__builtin_ctzll(peek(reader) | UINT64_C(1) << 33);
    if (width > 32) reader->failed = true;
    if (!skip(reader, width + 1)) return 0;
    uint64_t shifted = UINT64_C(1) << width | low_bits(peek(reader), width);
    return skip(reader, width) ? (uint32_t)(shifted - 1) : 0;
}

int32_t bits_get_up_to(BitReader *reader, int32_t max) {
    uint32_t value = bits_get_number(reader);
    if (max < 0 || value > (uint32_t)max) reader->failed = true;
    return reader->failed ? 0 : (int32_t)value;
}

int32_t bits_get_signed(BitReader *reader) {
    uint32_t value = bits_get_number(reader);
    return (int32_t)((value & 1) != 0 ? ~(value >> 1) : value >> 1);
}

const uint8_t *bits_get_bytes(BitReader *reader, size_t size) {
    size_t first = (reader->bit_at + 7) / 8;
    if (size > reader->size - first || reader->data == NULL) reader->failed = true;
    if (reader->failed) return NULL;
    reader->bit_at = (first + size) * 8;
    return reader->data + first;
}

BitReader bits_get_blob(BitReader *reader) {
    size_t size = bits_get_number(reader);
    const uint8_t *data = bits_get_bytes(reader, size);
    return data != NULL ? bits_reader(data, size) : (BitReader){.failed = true};
}

void bits_get_text(BitReader *reader, char *text, size_t size) {
    BitReader blob = bits_get_blob(reader);
    text[0] = '\0';
    if (blob.data == NULL || blob.size >= size || memchr(blob.data, 0, blob.size) != NULL) {
        reader->failed = true;
        return;
    }
    memcpy(text, blob.data, blob.size);
    text[blob.size] = '\0';
}

bool bits_finished(const BitReader *reader) {
    return !reader->failed && (reader->bit_at + 7) / 8 == reader->size;
}
