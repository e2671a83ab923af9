#include "shared/protocol/inputs.h"

#include <string.h>

#include "shared/protocol/fields.h"

enum { BUTTON_BITS = 8, BUTTON_INDEX_BITS = 3, USUAL_TURN_BITS = 4 };

static bool put_flag(BitWriter *writer, bool flag) {
    bits_put(writer, flag, 1);
    return flag;
}

static bool get_flag(BitReader *reader) {
    return bits_get(reader, 1) != 0;
}

void controls_put(BitWriter *writer, Controls before, Controls now) {
    if (!put_flag(writer, memcmp(&before, &now, sizeof now) != 0)) return;
    uint32_t toggled = (uint32_t)(before.buttons ^ now.buttons);
    if (put_flag(writer, toggled != 0)) {
        if (put_flag(writer, (toggled & (toggled - 1)) == 0))
            bits_put(writer, (uint32_t)__builtin_ctz(toggled), BUTTON_INDEX_BITS);
        else
            bits_put(writer, toggled, BUTTON_BITS);
    }
    int32_t turn = (now.aim - before.aim + ANGLE_TURN * 3 / 2) % ANGLE_TURN - ANGLE_TURN / 2;
    if (put_flag(writer, turn != 0)) fields_put_change(writer, turn, USUAL_TURN_BITS);
    bits_put_number(writer, (uint32_t)now.action);
}

Controls controls_get(BitReader *reader, Controls before) {
    if (!get_flag(reader)) return before;
    Controls now = before;
    if (get_flag(reader))
        now.buttons ^= (int32_t)(get_flag(reader) ? 1U << bits_get(reader, BUTTON_INDEX_BITS)
                                                  : bits_get(reader, BUTTON_BITS));
    if (get_flag(reader))
        now.aim = (int32_t)(((uint32_t)now.aim + (uint32_t)fields_get_change(reader, USUAL_TURN_BITS)) %
                            ANGLE_TURN);
    now.action = bits_get_up_to(reader, ACTION_COUNT - 1);
    return now;
}

void inputs_put(BitWriter *writer, const Input *before, const Input *now, int32_t seats) {
    if (!put_flag(writer, memcmp(before, now, (size_t)seats * sizeof *now) != 0)) return;
    for (int32_t slot = 0; slot < seats; slot++) {
        const Input *old = &before[slot], *next = &now[slot];
        controls_put(writer, old->controls, next->controls);
        if (!put_flag(writer,
                      old->seat != next->seat || memcmp(&old->loadout, &next->loadout, sizeof(Loadout)) != 0))
            continue;
        bits_put_number(writer, (uint32_t)next->seat);
        fields_put_delta(writer, &LOADOUT_FIELDS, &old->loadout, &next->loadout);
    }
}

void inputs_get(BitReader *reader, Input *inputs, int32_t seats) {
    if (!get_flag(reader)) return;
    for (int32_t slot = 0; slot < seats; slot++) {
        inputs[slot].controls = controls_get(reader, inputs[slot].controls);
        if (!get_flag(reader)) continue;
        inputs[slot].seat = bits_get_up_to(reader, SEAT_COUNT - 1);
        fields_get_delta(reader, &LOADOUT_FIELDS, &inputs[slot].loadout);
    }
}
