#include "shared/sim/step.h"

const LevelObject *fixture_in(const Level *level, Cell cell) {
    int32_t code = level_contains(level, cell) ? level->fixture_at[cell.y * level->width + cell.x] : 0;
    return code > 0 ? &level->objects[code - 1] : NULL;
}

static bool still_there(const Step *step, const LevelObject *fixture) {
    const Level *level = step->level;
    if (fixture >= level->barriers.items)
        return !bit_get(step->world->opened, (int32_t)(fixture - level->barriers.items));
    return fixture < level->pickups.items ||
           !bit_get(step->world->taken, (int32_t)(fixture - level->pickups.items));
}

Touched fixtures_touched(const Step *step, Box box) {
    Touched touched;
    touched.count = 0;
    for (int32_t y = tile_of(box.top); y <= tile_of(box.bottom - 1); y++)
        for (int32_t x = tile_of(box.left); x <= tile_of(box.right - 1); x++) {
            const LevelObject *fixture = fixture_in(step->level, (Cell){x, y});
            if (fixture != NULL && touched.count < MAX_TOUCHED && still_there(step, fixture))
                touched.items[touched.count++] = fixture;
        }
    return touched;
}

void pickup_take(Step *step, Player *player, const LevelObject *pickup) {
    int32_t index = (int32_t)(pickup - step->level->pickups.items);
    bit_set(step->world->taken, index, true);
    step_emit(step, EVENT_PICKED_UP, player_slot(step, player), pickup->kind, index,
              cell_centre(pickup->cell));
}

void barrier_open(Step *step, const LevelObject *barrier) {
    int32_t index = (int32_t)(barrier - step->level->barriers.items);
    if (bit_get(step->world->opened, index)) return;
    bit_set(step->world->opened, index, true);
    step_emit(step, EVENT_OPENED, -1, barrier->kind, index, cell_centre(barrier->cell));
}

void switch_press(Step *step, const Player *player, const LevelObject *button) {
    int32_t channel = button->params[SWITCH_CHANNEL];
    if ((step->world->head.channels & 1 << channel) != 0) return;
    step->world->head.channels |= 1 << channel;
    step_emit(step, EVENT_SWITCHED, player_slot(step, player), OBJECT_SWITCH, channel,
              cell_centre(button->cell));
    for (int32_t i = 0; i < step->level->barriers.count; i++) {
        const LevelObject *barrier = &step->level->barriers.items[i];
        if (barrier->kind == OBJECT_DOOR && barrier->params[DOOR_CHANNEL] == channel)
            barrier_open(step, barrier);
    }
}
