#include "shared/protocol/baselines.h"

#include "shared/base/memory.h"

const World *baselines_keep(Baselines *baselines, int32_t frame, const World *world, int32_t oldest_wanted) {
    int32_t oldest = int_max(oldest_wanted, frame - FRAMES_KEPT + 1), at = 0;
    while (at < baselines->count && baselines->numbers[at] >= oldest && at + 1 < FRAMES_KEPT) at++;
    if (at == baselines->count) baselines->worlds[baselines->count++] = memory_resize(NULL, 1, sizeof(World));
    baselines->numbers[at] = frame;
    world_copy(baselines->worlds[at], world);
    return baselines->worlds[at];
}

const World *baselines_find(const Baselines *baselines, int32_t frame) {
    for (int32_t at = 0; at < baselines->count; at++)
        if (baselines->numbers[at] == frame) return baselines->worlds[at];
    return NULL;
}

void baselines_clear(Baselines *baselines) {
    while (baselines->count > 0) free(baselines->worlds[--baselines->count]);
}
