// Results as a player reads them: values, medals, ranks and the names of boards.
#pragma once

#include "shared/base/text.h"
#include "shared/protocol/messages.h"

const char *medal_sprite(Medal medal);

static inline const int32_t *entry_targets(const LevelEntry *entry, Aim aim) {
    return &entry->medals[aim * MEDAL_NONE];
}

// The player's best.
static inline int32_t entry_best(const LevelEntry *entry, Aim aim) {
    return aim == AIM_TIME ? entry->best_ticks : entry->best_loot;
}

// NULL for a level that the server does not list.
const LevelEntry *entry_find(const WelcomeMessage *welcome, const char *id);
// The id's own title, or else the id.
const char *entry_title(const WelcomeMessage *welcome, const char *id);

// A time, or a count.
ShortText aim_to_text(Aim aim, int32_t value);
// "+0.25", "-1:02.50"
ShortText gap_to_text(int32_t ticks);
// "1st", "12th"
ShortText rank_to_text(int32_t rank);
// With a capital: "Bread".
ShortText word_to_title(const char *word);
