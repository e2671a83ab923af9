#include "client/screens/scores.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"

const char *medal_sprite(Medal medal) {
    static const char *const SPRITES[] = {"medals/author", "medals/gold", "medals/silver", "medals/bronze",
                                          "medals/none"};
    return SPRITES[medal];
}

const LevelEntry *entry_find(const WelcomeMessage *welcome, const char *id) {
    for (int32_t i = 0; i < welcome->level_count; i++)
        if (strcmp(welcome->levels[i].id, id) == 0) return &welcome->levels[i];
    return NULL;
}

const char *entry_title(const WelcomeMessage *welcome, const char *id) {
    const LevelEntry *entry = entry_find(welcome, id);
    return entry && entry->title[0] ? entry->title : id;
}

ShortText aim_to_text(Aim aim, int32_t value) {
    if (aim == AIM_TIME) return ticks_to_text(value);
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d", value);
    return text;
}

ShortText gap_to_text(int32_t ticks) {
    ShortText time = ticks_to_text(int_abs(ticks)), text;
    const char *digits = time.text;
    if (strncmp(digits, "0:", 2) == 0) digits += digits[2] == '0' ? 3 : 2;
    snprintf(text.text, sizeof text.text, "%c%s", ticks < 0 ? '-' : '+', digits);
    return text;
}

ShortText rank_to_text(int32_t rank) {
    static const char *const ENDINGS[] = {"th", "st", "nd", "rd"};
    bool plain = rank % 100 / 10 == 1 || rank % 10 > 3 || rank < 0;
    ShortText text;
    snprintf(text.text, sizeof text.text, "%d%s", rank, ENDINGS[plain ? 0 : rank % 10]);
    return text;
}

ShortText word_to_title(const char *word) {
    ShortText text;
    TEXT_COPY(text.text, word);
    text.text[0] = (char)toupper((unsigned char)text.text[0]);
    return text;
}
