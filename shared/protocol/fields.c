#include "shared/protocol/fields.h"

#include <string.h>

// In a longer array the changed elements are listed; in a shorter one each has a bit.
enum { SHORT_ARRAY = 4 };

void fields_put_change(BitWriter *writer, int32_t change, int32_t usual_bits) {
    uint32_t doubled = (uint32_t)change << 1, folded = change < 0 ? ~doubled : doubled;
    bits_put_number(writer, folded >> usual_bits);
    bits_put(writer, folded, usual_bits);
}

int32_t fields_get_change(BitReader *reader, int32_t usual_bits) {
    uint32_t folded = bits_get_number(reader) << usual_bits;
    folded |= bits_get(reader, usual_bits);
    return (int32_t)((folded & 1) != 0 ? ~(folded >> 1) : folded >> 1);
}

static void put_element(BitWriter *writer, const Field *field, const uint8_t *before, const uint8_t *now) {
    if (field->inner != NULL)
        fields_put_delta(writer, field->inner, before, now);
    else
        fields_put_change(writer, (int32_t)((uint32_t)field_word(now) - (uint32_t)field_word(before)),
                          field->usual_bits);
}

static void get_element(BitReader *reader, const Field *field, uint8_t *data) {
    if (field->inner != NULL) {
        fields_get_delta(reader, field->inner, data);
        return;
    }
    int32_t word =
        (int32_t)((uint32_t)field_word(data) + (uint32_t)fields_get_change(reader, field->usual_bits));
    if (word < field->min || word > field->max) reader->failed = true;
    memcpy(data, &word, sizeof word);
}

static void put_field(BitWriter *writer, const Field *field, const uint8_t *before, const uint8_t *now) {
    bool changed = field->size == sizeof(int32_t) ? field_word(before) != field_word(now)
                                                  : memcmp(before, now, field->size) != 0;
    bits_put(writer, changed, 1);
    if (!changed) return;
    size_t size = field_element_size(field), count = field->size / size, next = 0;
    for (size_t i = 0; i < count; i++) {
        changed = count == 1 || memcmp(before + i * size, now + i * size, size) != 0;
        if (count > 1 && count <= SHORT_ARRAY) bits_put(writer, changed, 1);
        if (!changed) continue;
        if (count > SHORT_ARRAY) bits_put_number(writer, (uint32_t)(1 + i - next));
        put_element(writer, field, before + i * size, now + i * size);
        next = i + 1;
    }
    if (count > SHORT_ARRAY) bits_put_number(writer, 0);
}

static void get_field(BitReader *reader, const Field *field, uint8_t *data) {
    if (bits_get(reader, 1) == 0) return;
    size_t size = field_element_size(field);
    int32_t count = (int32_t)(field->size / size);
    if (count <= SHORT_ARRAY) {
        for (int32_t i = 0; i < count; i++)
            if (count == 1 || bits_get(reader, 1) != 0) get_element(reader, field, data + (size_t)i * size);
        return;
    }
    for (int32_t next = 0, gap; (gap = bits_get_up_to(reader, count - next)) > 0; next += gap)
        get_element(reader, field, data + (size_t)(next + gap - 1) * size);
}

void fields_put_delta(BitWriter *writer, const FieldTable *table, const void *before, const void *now) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        put_field(writer, field, (const uint8_t *)before + field->offset,
                  (const uint8_t *)now + field->offset);
}

void fields_get_delta(BitReader *reader, const FieldTable *table, void *data) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        get_field(reader, field, (uint8_t *)data + field->offset);
}
