// How codec.c sees a message's struct.
#pragma once

#include "shared/protocol/codec.h"

typedef enum {
    PART_SMALL,   // an int32_t that is usually near its least
    PART_WRAPPED, // the same, but the sender may know more of them: past the range it goes round
    PART_EVEN,    // an int32_t or uint32_t, in as many bits as its range needs
    PART_U64,
    PART_TEXT,
    PART_RAW, // text that is not made plain, since the server judges it as it was typed
    PART_BLOB,
    PART_STRUCT,
} PartKind;

typedef struct Layout Layout;

typedef struct {
    PartKind kind;
    size_t offset, size; // of one element
    int32_t min, max;
    const Layout *inner;
    int32_t capacity;    // of an array; 0 otherwise
    size_t count_offset; // where an earlier part says how much of the array is in use, or NOT_COUNTED
} Part;

#define NOT_COUNTED SIZE_MAX

struct Layout {
    size_t size;
    const Part *parts;
    int32_t count;
};

extern const Layout MESSAGE_LAYOUTS[MESSAGE_KIND_COUNT];
