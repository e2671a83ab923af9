// Tables that describe plain data made of 32-bit integers, with the range of each, and the delta coder that
// works from them. A table must cover every word of its struct.
#pragma once

#include "shared/base/bits.h"
#include "shared/sim/world.h"

typedef struct FieldTable FieldTable;

typedef struct {
    size_t offset, size;
    int32_t min, max;
    int32_t usual_bits;      // about how many bits a change takes; it only tunes the coding
    const FieldTable *inner; // for a struct, or an array of them
} Field;

struct FieldTable {
    size_t size;
    const Field *fields;
    int32_t count;
};

#define FIELD_PLACE(Type, member) offsetof(Type, member), sizeof(((Type *)0)->member)
// Each also takes an array.
#define FIELD(Type, member, min, max) \
    { FIELD_PLACE(Type, member), min, max, 0, NULL }
#define FIELD_WIDE(Type, member, min, max, usual_bits) \
    { FIELD_PLACE(Type, member), min, max, usual_bits, NULL }
#define FIELD_ANY(Type, member) FIELD(Type, member, INT32_MIN, INT32_MAX)
#define FIELD_STRUCT(Type, member, table) \
    { FIELD_PLACE(Type, member), 0, 0, 0, &(table) }
#define FIELD_TABLE(Type, fields) \
    { sizeof(Type), fields, COUNT_OF(fields) }

// Ranges that leave a step room to add without overflow.
enum { FIELD_MAX_COUNT = 1 << 24, FIELD_MAX_POSITION = 1 << 25, FIELD_MAX_SPEED = PX(32) };
#define FIELD_COUNT(Type, member) FIELD(Type, member, 0, FIELD_MAX_COUNT)
#define FIELD_TICK(Type, member) FIELD_WIDE(Type, member, 0, 2 * WORLD_MAX_TICKS, 5)

extern const FieldTable LOADOUT_FIELDS, BODY_FIELDS, RUINS_FIELDS, CHAMBER_FIELDS;
extern const FieldTable WORLD_FIELDS; // all but the actors
extern const FieldTable ACTOR_FIELDS;

void fields_put_delta(BitWriter *writer, const FieldTable *table, const void *before, const void *now);
// Changes `data` in place. A value out of its range fails the reader.
void fields_get_delta(BitReader *reader, const FieldTable *table, void *data);
bool fields_in_range(const FieldTable *table, const void *data);
// Whether the table names each word of its struct once, in order.
bool fields_complete(const FieldTable *table);

// A signed number that is cheapest when it has about `usual_bits` bits.
void fields_put_change(BitWriter *writer, int32_t change, int32_t usual_bits);
int32_t fields_get_change(BitReader *reader, int32_t usual_bits);
