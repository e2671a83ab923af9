#include "shared/sim/fields.h"

static bool is_zero(const uint8_t *bytes, size_t size) {
    return field_word(bytes) == 0 && (size == sizeof(int32_t) || memcmp(bytes, bytes + 1, size - 1) == 0);
}

// Its elements fill the places from `*place` up to `end`. A tag is wider than a word, so neither passes for
// the other.
static uint64_t hash_elements(uint64_t hash, const Field *field, const uint8_t *at, int32_t *place,
                              int32_t end) {
    size_t size = field_element_size(field);
    int32_t width = field->inner != NULL ? field->inner->places : 1;
    for (size_t index = 0; index * size < field->size; index++, at += size) {
        if (width > 0 && *place + width <= end)
            *place += width;
        else if (is_zero(at, size))
            continue;
        else
            hash = hash_add(hash, (uint64_t)(field->id + 1) << 32 | index);
        hash = field->inner != NULL ? fields_hash(hash, field->inner, at)
                                    : hash_add(hash, (uint32_t)field_word(at));
    }
    return hash;
}

static uint64_t hash_row(uint64_t hash, const FieldTable *table, const uint8_t *data) {
    const Field *past = table->fields + table->count, *field = past;
    for (int32_t place = 0; place < table->places; place++)
        hash = hash_add(hash, (uint32_t)field_word(data + (size_t)place * sizeof(int32_t)));
    while (field[-1].id >= table->places) field--;
    for (; field < past; field++)
        if (!is_zero(data + field->offset, field->size))
            hash = hash_elements(hash, field, data + field->offset, &(int32_t){0}, 0);
    return hash;
}

static uint64_t hash_scattered(uint64_t hash, const FieldTable *table, const void *data) {
    const Field *past = table->fields + table->count;
    int32_t place = table->fields->id, places = table->places;
    for (const Field *field = table->fields; field < past; field++) {
        const uint8_t *at = (const uint8_t *)data + field->offset;
        int32_t end = field + 1 < past ? int_min(field[1].id, places) : places;
        if (place + 1 == end && field->size == sizeof(int32_t) && field->inner == NULL) { // nearly all are
            hash = hash_add(hash, (uint32_t)field_word(at));
            place++;
            continue;
        }
        int32_t reached = place;
        hash = hash_elements(hash, field, at, &reached, end);
        for (place = reached; place < end; place++) hash = hash_add(hash, 0); // of a field that is gone
    }
    return hash;
}

uint64_t fields_hash(uint64_t hash, const FieldTable *table, const void *data) {
    return table->in_row ? hash_row(hash, table, data) : hash_scattered(hash, table, data);
}

bool fields_in_range(const FieldTable *table, const void *data) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++)
        for (size_t at = field->offset; at < field->offset + field->size; at += field_element_size(field)) {
            const uint8_t *element = (const uint8_t *)data + at;
            if (field->inner != NULL ? !fields_in_range(field->inner, element)
                                     : field_word(element) < field->min || field_word(element) > field->max)
                return false;
        }
    return true;
}

// Whether each place is the word of the struct with that index, and no other word is hashed among them.
static bool is_row(const FieldTable *table) {
    size_t filled = 0;
    for (const Field *field = table->fields;
         field < table->fields + table->count && field->id < table->places; field++) {
        const FieldTable *inner = field->inner;
        if (field->offset != filled || (size_t)field->id * sizeof(int32_t) != filled ||
            (inner != NULL && (!is_row(inner) || (size_t)inner->places * sizeof(int32_t) != inner->size)))
            return false;
        filled += field->size;
    }
    return filled > 0 && filled == (size_t)table->places * sizeof(int32_t);
}

bool fields_complete(const FieldTable *table) {
    size_t covered = 0;
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        for (const Field *other = table->fields; other < field; other++)
            if (other->id >= field->id || other->offset == field->offset) return false;
        if (field->size % field_element_size(field) != 0) return false;
        if (field->inner != NULL && !fields_complete(field->inner)) return false;
        covered += field->size;
    }
    return covered == table->size && (!table->in_row || is_row(table));
}
