// The plates of a room for two.
#include "shared/games/chamber/lab.h"

static const Player *player_on(const Step *step, const LevelObject *plate) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (chamber_stands_at(step->world, slot, plate)) return &step->world->players[slot];
    return NULL;
}

static bool channel_is_down(const Step *step, int32_t channel) {
    const Level *room = step->level;
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *plate = &room->markers.items[i];
        if (plate->kind == OBJECT_SWITCH && plate->params[SWITCH_CHANNEL] == channel &&
            !chamber_plate_down(step->world, room, plate))
            return false;
    }
    return true;
}

void plates_tend(Step *step) {
    const Level *room = step->level;
    if (chamber_label(room).kind != ROOM_PAIR) return;
    uint32_t *down = chamber_state(step->world)->plates;
    bool stick = chamber_plates_stick(step->world, room);
    for (int32_t i = 0; i < room->markers.count; i++) {
        const LevelObject *plate = &room->markers.items[i];
        if (!lab_switch_waits(step->world, plate)) continue;
        const Player *player = player_on(step, plate);
        bool was_down = bit_get(down, i);
        bit_set(down, i, player != NULL || (was_down && stick));
        if (player == NULL) continue;
        if (channel_is_down(step, plate->params[SWITCH_CHANNEL]))
            switch_press(step, player, plate);
        else if (!was_down)
            step_emit(step, EVENT_CHECKPOINT, player_slot(step, player), OBJECT_SWITCH, i,
                      cell_centre(plate->cell));
    }
    for (int32_t i = 0; i < room->markers.count; i++)
        if (!lab_switch_waits(step->world, &room->markers.items[i])) bit_set(down, i, false);
}
