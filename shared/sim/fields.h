// Tables that describe plain data made of 32-bit integers: the id and the range of each field. Hashes, stored
// inputs and deltas all work from them, and never from a struct's layout. A table covers every word of its
// struct, and its rows are in the order of their ids.
//
// An id is never changed or used again. A new field takes any id past the others; an array's elements count
// on from its id, so leave room after one.
#pragma once

#include <string.h>

#include "shared/sim/world.h"

typedef struct FieldTable FieldTable;

typedef struct {
    int32_t id;
    size_t offset, size;
    int32_t min, max;
    int32_t usual_bits;      // about how many bits a change takes; it only tunes the coding of deltas
    const FieldTable *inner; // for a struct, or an array of them
} Field;

struct FieldTable {
    size_t size;
    const Field *fields;
    int32_t count;
    // Ids below this are places in a row of words, which is hashed whole. It is never changed, and is 0 in a
    // new table. Whatever has no place there is hashed with its id, and only if it is not zero.
    int32_t places;
    bool in_row; // the struct itself begins with that row, which is then hashed straight from it
};

#define FIELD_PLACE(Type, member) offsetof(Type, member), sizeof(((Type *)0)->member)
// Each also takes an array.
#define FIELD_WIDE(id, Type, member, min, max, usual_bits) \
    { id, FIELD_PLACE(Type, member), min, max, usual_bits, NULL }
#define FIELD(id, Type, member, min, max) FIELD_WIDE(id, Type, member, min, max, 0)
#define FIELD_ANY(id, Type, member) FIELD(id, Type, member, INT32_MIN, INT32_MAX)
#define FIELD_STRUCT(id, Type, member, table) \
    { id, FIELD_PLACE(Type, member), 0, 0, 0, &(table) }
#define FIELD_TABLE(Type, fields, places) \
    { sizeof(Type), fields, COUNT_OF(fields), places, false }
#define FIELD_ROW(Type, fields, places) \
    { sizeof(Type), fields, COUNT_OF(fields), places, true }

// Ranges that leave a step room to add without overflow.
enum { FIELD_MAX_COUNT = 1 << 24, FIELD_MAX_POSITION = 1 << 25, FIELD_MAX_SPEED = PX(32) };
#define FIELD_COUNT(id, Type, member) FIELD(id, Type, member, 0, FIELD_MAX_COUNT)
#define FIELD_TICK(id, Type, member) FIELD_WIDE(id, Type, member, 0, 2 * WORLD_MAX_TICKS, 5)

extern const FieldTable LOADOUT_FIELDS, BODY_FIELDS;
extern const FieldTable WORLD_FIELDS; // all but the mode's own state and the actors
extern const FieldTable ACTOR_FIELDS;

static inline size_t field_element_size(const Field *field) {
    return field->inner != NULL ? field->inner->size : sizeof(int32_t);
}

static inline int32_t field_word(const uint8_t *bytes) {
    int32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

uint64_t fields_hash(uint64_t hash, const FieldTable *table, const void *data);
bool fields_in_range(const FieldTable *table, const void *data);
// Whether the table names each word of its struct once, under rising ids, and is a row if it says so.
bool fields_complete(const FieldTable *table);
