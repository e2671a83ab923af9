#include "shared/protocol/codec.h"

#include <string.h>

#include "shared/protocol/message_fields.h"

enum { KIND_BITS = 5 };
_Static_assert(MESSAGE_KIND_COUNT <= 1 << KIND_BITS, "a message's kind needs another bit");

#define MESSAGE_INFO(kind, member, Type, ...) {__VA_ARGS__},
const MessageInfo MESSAGES[MESSAGE_KIND_COUNT] = {MESSAGE_TABLE(MESSAGE_INFO)};

static uint32_t span_of(const Part *part) {
    return (uint32_t)part->max - (uint32_t)part->min;
}

static int32_t width_of(const Part *part) {
    return 32 - __builtin_clz(span_of(part));
}

static int32_t elements_of(const Part *part, const uint8_t *body) {
    if (part->count_offset == NOT_COUNTED) return int_max(part->capacity, 1);
    return int_clamp(*(const int32_t *)(body + part->count_offset), 0, part->capacity);
}

static void put_struct(BitWriter *writer, const Layout *layout, const uint8_t *body);
static void get_struct(BitReader *reader, const Layout *layout, uint8_t *body);

static void put_part(BitWriter *writer, const Part *part, const void *value) {
    switch (part->kind) {
    case PART_SMALL:
    case PART_WRAPPED:
    case PART_EVEN: {
        uint32_t above =
            (uint32_t)int_clamp(*(const int32_t *)value, part->min, part->max) - (uint32_t)part->min;
        if (part->kind != PART_EVEN)
            bits_put_number(writer, above);
        else
            bits_put(writer, above, width_of(part));
        break;
    }
    case PART_U64: bits_put_u64(writer, *(const uint64_t *)value); break;
    case PART_TEXT:
    case PART_RAW: bits_put_text(writer, value); break;
    case PART_BLOB: bits_put_blob(writer, ((const Blob *)value)->data, ((const Blob *)value)->size); break;
    case PART_STRUCT: put_struct(writer, part->inner, value); break;
    }
}

static void get_part(BitReader *reader, const Part *part, void *value) {
    switch (part->kind) {
    case PART_SMALL:
    case PART_WRAPPED:
    case PART_EVEN: {
        uint32_t above = part->kind != PART_EVEN ? bits_get_number(reader) : bits_get(reader, width_of(part));
        if (part->kind == PART_WRAPPED) above %= span_of(part) + 1;
        if (above > span_of(part)) reader->failed = true;
        *(int32_t *)value = (int32_t)((uint32_t)part->min + above);
        break;
    }
    case PART_U64: *(uint64_t *)value = bits_get_u64(reader); break;
    case PART_TEXT:
    case PART_RAW:
        bits_get_text(reader, value, part->size);
        if (part->kind == PART_TEXT) text_make_plain(value);
        break;
    case PART_BLOB: {
        BitReader blob = bits_get_blob(reader);
        *(Blob *)value = (Blob){blob.data, blob.size};
        break;
    }
    case PART_STRUCT: get_struct(reader, part->inner, value); break;
    }
}

static void put_struct(BitWriter *writer, const Layout *layout, const uint8_t *body) {
    for (const Part *part = layout->parts; part < layout->parts + layout->count; part++)
        for (int32_t i = 0, count = elements_of(part, body); i < count; i++)
            put_part(writer, part, body + part->offset + (size_t)i * part->size);
}

static void get_struct(BitReader *reader, const Layout *layout, uint8_t *body) {
    for (const Part *part = layout->parts; part < layout->parts + layout->count; part++)
        for (int32_t i = 0, count = elements_of(part, body); i < count && !reader->failed; i++)
            get_part(reader, part, body + part->offset + (size_t)i * part->size);
}

Bytes message_encode(BitWriter *writer, MessageKind kind, const void *body) {
    writer->bit_count = 0;
    bits_put(writer, kind, KIND_BITS);
    put_struct(writer, &MESSAGE_LAYOUTS[kind], body);
    return bits_written(writer);
}

bool message_decode(Bytes bytes, Message *message) {
    BitReader reader = bits_reader(bytes.data, bytes.size);
    uint32_t kind = bits_get(&reader, KIND_BITS);
    if (kind >= MESSAGE_KIND_COUNT) return false;
    message->kind = (MessageKind)kind;
    uint8_t *body = (uint8_t *)message + offsetof(Message, hello);
    memset(body, 0, MESSAGE_LAYOUTS[kind].size);
    get_struct(&reader, &MESSAGE_LAYOUTS[kind], body);
    return bits_finished(&reader);
}
