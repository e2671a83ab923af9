#include "tests/unit/sim/stage.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"

Stage *stage_of(Level *level) {
    static Stage stage;
    if (stage.scratch == NULL) stage.scratch = memory_alloc(1, path_scratch_size());
    level_free(stage.level);
    stage.level = level;
    stage.player = &stage.world.players[0];
    memset(stage.events, 0, sizeof stage.events);
    world_init(&stage.world, level, MODE_RACE, 1);
    stage_hold(&stage, 0, 1);
    return &stage;
}

Stage *stage_race(const char *rows) {
    return stage_of(level_from_text(MODE_RACE, rows));
}

void stage_hold(Stage *stage, int32_t buttons, int32_t ticks) {
    for (Events events; ticks-- > 0;) {
        world_step_alone(&stage->world, stage->level, (Controls){.buttons = buttons}, stage->scratch,
                         &events);
        for (int32_t i = 0; i < events.count; i++) stage->events[events.items[i].kind]++;
    }
}
