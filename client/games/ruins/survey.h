// The cells that a party has had in sight. A survey owns its cells; all zero is an empty one.
#pragma once

#include "shared/sim/world.h"

typedef struct {
    uint64_t level_hash;
    int32_t tick;
    uint8_t *seen;        // for each cell
    Cell least, most;     // the corners of all that is seen
    Cell eyes[PARTY_MAX]; // where each last looked from,
    uint64_t barriers;    // and which were open then
} Survey;

// Adds what the party sees now. Another level, or an earlier time, begins it afresh.
void survey_update(Survey *survey, const Level *level, const World *world);
void survey_clear(Survey *survey);

static inline bool survey_has(const Survey *survey, const Level *level, Cell cell) {
    return survey->seen != NULL && level_contains(level, cell) &&
           survey->seen[cell.y * level->width + cell.x] != 0;
}
