#include "client/play/bests.h"

#include <string.h>

#include "shared/base/memory.h"

enum { MOST_LOOT = 1 << 16 }; // beyond any level's; it keeps sums in range

Bests bests_create(const Profile *profile) {
    return (Bests){.profile = profile};
}

void bests_free(Bests *bests) {
    for (int32_t i = 0; i < bests->unsaved_count; i++) free(bests->unsaved[i].file.data);
    free(bests->unsaved);
    free(bests->items);
    *bests = bests_create(bests->profile);
}

static PersonalBest *find(const Bests *bests, uint64_t hash) {
    for (int32_t i = 0; i < bests->count; i++)
        if (bests->items[i].hash == hash) return &bests->items[i];
    return NULL;
}

const PersonalBest *bests_find(const Bests *bests, uint64_t hash) {
    return find(bests, hash);
}

const PersonalBest *bests_classic(const Bests *bests, const LevelEntry *level) {
    const PersonalBest *found = NULL;
    for (int32_t i = 0; i < bests->count; i++) {
        const PersonalBest *best = &bests->items[i];
        if (best->built_in && best->day == 0 && best->hash != level->hash &&
            strcmp(best->level_id, level->id) == 0 &&
            (found == NULL || best->values[AIM_TIME] < found->values[AIM_TIME]))
            found = best;
    }
    return found;
}

static bool improve(PersonalBest *kept, const PersonalBest *best) {
    bool improved = false;
    if (best->built_in && !kept->built_in) { // a copy had its own name, and marks that anyone may set
        TEXT_COPY(kept->level_id, best->level_id);
        kept->day = best->day;
        kept->medals[AIM_TIME] = kept->medals[AIM_LOOT] = MEDAL_NONE;
        kept->built_in = improved = true;
    }
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        bool value = aim_beats(aim, best->values[aim], kept->values[aim]);
        bool medal = best->built_in == kept->built_in && best->medals[aim] < kept->medals[aim];
        if (value) kept->values[aim] = best->values[aim];
        if (medal) kept->medals[aim] = best->medals[aim];
        improved |= value || medal;
    }
    return improved;
}

bool bests_merge(Bests *bests, const PersonalBest *best) {
    PersonalBest *kept = find(bests, best->hash);
    if (kept != NULL) return improve(kept, best);
    bests->items = memory_grow(bests->items, bests->count, sizeof *best);
    bests->items[bests->count++] = *best;
    return true;
}

PersonalBest best_on(const LevelEntry *level, int32_t ticks, int32_t loot) {
    PersonalBest best = {.hash = level->hash,
                         .mode = level->mode,
                         .day = level->day,
                         .built_in = level->built_in != 0 || level->day != 0,
                         .values = {[AIM_TIME] = ticks, [AIM_LOOT] = loot}};
    TEXT_COPY(best.level_id, level->id);
    for (Aim aim = 0; aim < AIM_COUNT; aim++)
        best.medals[aim] = medal_won(&level->medals[aim * MEDAL_NONE], aim, best.values[aim]);
    return best;
}

Tally bests_tally(const Bests *bests) {
    Tally tally = {0};
    for (int32_t i = 0; i < bests->count; i++) {
        const PersonalBest *best = &bests->items[i];
        if (!best->built_in) continue;
        for (Aim aim = 0; aim < AIM_COUNT; aim++)
            if (best->medals[aim] != MEDAL_NONE) tally.medals[best->medals[aim]]++;
        tally.loot = int_min(tally.loot + int_min(best->values[AIM_LOOT], MOST_LOOT), INT32_MAX / 2);
        tally.days += best->day != 0;
    }
    return tally;
}
