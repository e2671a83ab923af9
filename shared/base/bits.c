#include "shared/base/bits.h"

#include <string.h>

#include "shared/base/memory.h"

static void reserve(BitWriter *writer, size_t more_bytes) {
    size_t needed = writer->bit_count / 8 + more_bytes + 1;
    if (needed <= writer->capacity) return;
    writer->capacity = needed * 2 + 64;
    writer->data = memory_resize(writer->data, writer->capacity, 1);
}

void bits_put(BitWriter *writer, uint32_t value, int32_t count) {
    reserve(writer, 5);
    uint8_t *at = writer->data + writer->bit_count / 8;
    size_t used = writer->bit_count % 8;
    uint64_t bits = (value & ((UINT64_C(1) << count) - 1)) << used;
    if (used > 0) bits |= *at & ((1U << used) - 1);
    for (int32_t i = 0; i < 5; i++) at[i] = (uint8_t)(bits >> (8 * i));
    writer->bit_count += (size_t)count;
}

void bits_put_u64(BitWriter *writer, uint64_t value) {
    bits_put(writer, (uint32_t)value, 32);
    bits_put(writer, (uint32_t)(value >> 32), 32);
}

void bits_put_number(BitWriter *writer, uint32_t value) {
    uint64_t shifted = (uint64_t)value + 1;
    int32_t width = 63 - __builtin_clzll(shifted);
    bits_put(writer, 0, width);
    bits_put(writer, 1, 1);
    bits_put(writer, (uint32_t)shifted, width);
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

uint32_t bits_get(BitReader *reader, int32_t count) {
    size_t first = reader->bit_at, end = first + (size_t)count;
    if (end > reader->size * 8) reader->failed = true;
    if (reader->failed) return 0;
    uint64_t bits = 0;
    for (size_t byte = first / 8; byte * 8 < end; byte++)
        bits |= (uint64_t)reader->data[byte] << (8 * (byte - first / 8));
    reader->bit_at = end;
    return (uint32_t)((bits >> (first % 8)) & ((UINT64_C(1) << count) - 1));
}

uint64_t bits_get_u64(BitReader *reader) {
    uint64_t low = bits_get(reader, 32);
    return low | (uint64_t)bits_get(reader, 32) << 32;
}

uint32_t bits_get_number(BitReader *reader) {
    int32_t width = 0;
    while (bits_get(reader, 1) == 0) {
        if (++width > 32) reader->failed = true;
        if (reader->failed) return 0;
    }
    uint64_t shifted = UINT64_C(1) << width | bits_get(reader, width);
    return reader->failed ? 0 : (uint32_t)(shifted - 1);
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
