#include "client/games/wardrobe.h"

int32_t rack_size(const Garment *rack) {
    int32_t size = 0;
    while (rack[size].name) size++;
    return size;
}

int32_t garment_progress(const Garment *garment, const Tally *tally) {
    int32_t done = garment->feat == FEAT_LOOT ? tally->loot : garment->feat == FEAT_DAYS ? tally->days : 0;
    for (Medal medal = MEDAL_AUTHOR; garment->feat == FEAT_MEDALS && medal <= garment->medal; medal++)
        done += tally->medals[medal];
    return int_min(done, garment->count);
}

bool garment_earned(const Garment *garment, const Tally *tally) {
    return garment_progress(garment, tally) == garment->count;
}

Error garment_task(const Garment *garment, const char *loot) {
    Error task = {""};
    const char *plural = garment->count == 1 ? "" : "s";
    if (garment->feat == FEAT_LOOT)
        error_set(&task, "Bring home %d %s, counting your best on each course", garment->count, loot);
    else if (garment->feat == FEAT_DAYS)
        error_set(&task, "Finish the daily course on %d day%s", garment->count, plural);
    else if (garment->feat == FEAT_MEDALS && garment->medal == MEDAL_BRONZE)
        error_set(&task, "Win %d medal%s of any kind", garment->count, plural);
    else if (garment->feat == FEAT_MEDALS)
        error_set(&task, "Win %d %s medal%s%s", garment->count, medal_name(garment->medal), plural,
                  garment->medal == MEDAL_AUTHOR ? "" : ", or better");
    return task;
}

Outfit outfit_earned(const Wardrobe *wardrobe, Outfit outfit, const Tally *tally) {
    for (Rack rack = 0; rack < RACK_COUNT; rack++) {
        int32_t *item = &outfit.items[rack];
        if (*item < 0 || *item >= rack_size(wardrobe->racks[rack]) ||
            !garment_earned(&wardrobe->racks[rack][*item], tally))
            *item = 0;
    }
    return outfit;
}
