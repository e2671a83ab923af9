// Whether a race level's medals measure skill, judged from its runs and by playing it badly.
#pragma once

#include "shared/medals/runs.h"

typedef enum {
    CONDITION_GHOSTS,       // every run verifies and finishes, and each ghost earns its medal and no better
    CONDITION_MOVES_PAY,    // the plain run takes at least PLAIN_PERCENT of the author's time
    CONDITION_PLAIN_BRONZE, // it earns bronze
    CONDITION_PLAIN_NO_GOLD,
    CONDITION_BLIND,  // no blind run earns silver
    CONDITION_STEADY, // the steady run earns gold whichever press is late
    CONDITION_LOOT,   // all of it can be had
    CONDITION_COUNT,
} Condition;

enum { PLAIN_PERCENT = 125 };

typedef struct {
    bool holds;
    char text[sizeof(Error)]; // with the figures
} Finding;

typedef struct {
    Finding findings[CONDITION_COUNT];
} Judgement;

const char *condition_name(Condition condition);
Judgement medals_judge(const Level *level, const LevelRuns *runs);
