// Whether a level can be played: the rules that hold whatever file, or editor, it came from.
#pragma once

#include "shared/level/report.h"

// Adds every problem, with its fix. The level need not be sealed. `places` has one entry for each object, or
// is NULL.
void level_check(const Level *level, const FilePlace *places, Remarks *problems);

// The mode that suits most of what the level holds. False if some of it suits only another.
bool level_infer_mode(const Level *level, Mode *mode);
// Whether a second object of the class would be a problem.
bool level_has_only_one(Mode mode, ObjectKind kind);

// ---- For a game's own checks

typedef struct Check {
    const Level *level;
    const FilePlace *places;
    Remarks *problems;
    int32_t counts[OBJECT_LIMIT];
    bool has_switch[CHANNEL_MAX + 1];
} Check;

// Adds a problem: "layer "things", line 9: the start at 3, 14 " and then the rest.
void check_blame(const Check *check, const LevelObject *object, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Adds one if the level has no such object.
void check_require(const Check *check, ObjectKind kind, const char *where);
