// The delta coder, which works from tables of fields. Its deltas are for the network, and are never stored.
#pragma once

#include "shared/base/bits.h"
#include "shared/sim/fields.h"

void fields_put_delta(BitWriter *writer, const FieldTable *table, const void *before, const void *now);
// Changes `data` in place. A value out of its range fails the reader.
void fields_get_delta(BitReader *reader, const FieldTable *table, void *data);

// A signed number that is cheapest when it has about `usual_bits` bits. Replays hold this coding, so it
// never changes.
void fields_put_change(BitWriter *writer, int32_t change, int32_t usual_bits);
int32_t fields_get_change(BitReader *reader, int32_t usual_bits);
