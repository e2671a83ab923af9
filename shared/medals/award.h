// Setting a race level's medals by solving it. docs/levels.md has the rule.
#pragma once

#include "shared/medals/runs.h"

// Fills in level->look.medals, and makes all the level's runs. It fails only where the solver cannot finish;
// medals_judge() says whether the result is fair. Release the runs either way.
bool medals_award(Level *level, LevelRuns *runs, Error *error);
