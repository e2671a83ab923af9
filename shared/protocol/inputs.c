#include "shared/protocol/inputs.h"

#include <string.h>

#include "shared/protocol/fields.h"

// Replays hold this coding, so none of these ever changes. The first buttons and the first words of a loadout
// have short codes, and any number more can follow an escape.
enum { BUTTON_BITS = 8, BUTTON_INDEX_BITS = 3, USUAL_TURN_BITS = 4, LOADOUT_WORDS = 8, SEAT_AND_MORE = 8 };

static bool put_flag(BitWriter *writer, bool flag) {
    bits_put(writer, flag, 1);
    return flag;
}

static bool get_flag(BitReader *reader) {
    return bits_get(reader, 1) != 0;
}

static void put_toggled(BitWriter *writer, uint32_t toggled) {
    uint32_t further = toggled >> BUTTON_BITS;
    if (put_flag(writer, further == 0 && (toggled & (toggled - 1)) == 0)) {
        bits_put(writer, (uint32_t)__builtin_ctz(toggled), BUTTON_INDEX_BITS);
        return;
    }
    if (further != 0) {
        bits_put(writer, 0, BUTTON_BITS);
        bits_put_number(writer, further - 1);
    }
    bits_put(writer, toggled, BUTTON_BITS);
}

static uint32_t get_toggled(BitReader *reader) {
    if (get_flag(reader)) return 1U << bits_get(reader, BUTTON_INDEX_BITS);
    uint32_t toggled = bits_get(reader, BUTTON_BITS);
    if (toggled != 0) return toggled;
    uint32_t further = 1 + (uint32_t)bits_get_up_to(reader, (BUTTON_ALL >> BUTTON_BITS) - 1);
    return further << BUTTON_BITS | bits_get(reader, BUTTON_BITS);
}

void controls_put(BitWriter *writer, Controls before, Controls now) {
    if (!put_flag(writer, memcmp(&before, &now, sizeof now) != 0)) return;
    uint32_t toggled = (uint32_t)(before.buttons ^ now.buttons);
    if (put_flag(writer, toggled != 0)) put_toggled(writer, toggled);
    int32_t turn = (now.aim - before.aim + ANGLE_TURN * 3 / 2) % ANGLE_TURN - ANGLE_TURN / 2;
    if (put_flag(writer, turn != 0)) fields_put_change(writer, turn, USUAL_TURN_BITS);
    bits_put_number(writer, (uint32_t)now.action);
}

Controls controls_get(BitReader *reader, Controls before) {
    if (!get_flag(reader)) return before;
    Controls now = before;
    if (get_flag(reader)) now.buttons ^= (int32_t)get_toggled(reader);
    if (get_flag(reader))
        now.aim = (int32_t)(((uint32_t)now.aim + (uint32_t)fields_get_change(reader, USUAL_TURN_BITS)) %
                            ANGLE_TURN);
    now.action = bits_get_up_to(reader, ACTION_LIMIT - 1);
    return now;
}

// The field that holds a loadout's word `id`, and where that word is; or NULL. A loadout has no structs in
// it.
static const Field *find_word(int32_t id, size_t *offset) {
    for (const Field *field = LOADOUT_FIELDS.fields + LOADOUT_FIELDS.count;
         field-- > LOADOUT_FIELDS.fields;) {
        if (id < field->id) continue;
        *offset = field->offset + (size_t)(id - field->id) * sizeof(int32_t);
        return *offset < field->offset + field->size ? field : NULL;
    }
    return NULL;
}

static int32_t change_of(const Loadout *before, const Loadout *now, int32_t id) {
    size_t offset;
    if (find_word(id, &offset) == NULL) return 0;
    return (int32_t)((uint32_t)field_word((const uint8_t *)now + offset) -
                     (uint32_t)field_word((const uint8_t *)before + offset));
}

// The first word from `id` on that has changed, or 0.
static int32_t next_changed(const Loadout *before, const Loadout *now, int32_t id) {
    const Field *last = &LOADOUT_FIELDS.fields[LOADOUT_FIELDS.count - 1];
    for (; id < last->id + (int32_t)(last->size / sizeof(int32_t)); id++)
        if (change_of(before, now, id) != 0) return id;
    return 0;
}

static void put_seat(BitWriter *writer, int32_t seat, const Loadout *before, const Loadout *now) {
    int32_t further = next_changed(before, now, LOADOUT_WORDS);
    bits_put_number(writer, (uint32_t)(further != 0 ? seat + SEAT_AND_MORE : seat));
    for (int32_t id = 0; id < LOADOUT_WORDS; id++)
        if (put_flag(writer, change_of(before, now, id) != 0))
            bits_put_signed(writer, change_of(before, now, id));
    while (further != 0) {
        bits_put_number(writer, (uint32_t)further);
        bits_put_signed(writer, change_of(before, now, further));
        further = next_changed(before, now, further + 1);
        put_flag(writer, further != 0);
    }
}

static void get_change(BitReader *reader, Loadout *loadout, int32_t id) {
    size_t offset = 0;
    const Field *field = find_word(id, &offset);
    uint32_t change = (uint32_t)bits_get_signed(reader);
    int32_t word = field != NULL ? (int32_t)((uint32_t)field_word((uint8_t *)loadout + offset) + change) : 0;
    if (field == NULL || word < field->min || word > field->max)
        reader->failed = true;
    else
        memcpy((uint8_t *)loadout + offset, &word, sizeof word);
}

static void get_seat(BitReader *reader, Input *input) {
    int32_t code = bits_get_up_to(reader, SEAT_AND_MORE + SEAT_COUNT - 1);
    input->seat = code % SEAT_AND_MORE;
    if (input->seat >= SEAT_COUNT) reader->failed = true;
    for (int32_t id = 0; id < LOADOUT_WORDS; id++)
        if (get_flag(reader)) get_change(reader, &input->loadout, id);
    for (bool more = code >= SEAT_AND_MORE; more; more = get_flag(reader))
        get_change(reader, &input->loadout, bits_get_up_to(reader, UINT16_MAX));
}

void inputs_put(BitWriter *writer, const Input *before, const Input *now, int32_t seats) {
    if (!put_flag(writer, memcmp(before, now, (size_t)seats * sizeof *now) != 0)) return;
    for (int32_t slot = 0; slot < seats; slot++) {
        const Input *old = &before[slot], *next = &now[slot];
        controls_put(writer, old->controls, next->controls);
        if (put_flag(writer,
                     old->seat != next->seat || memcmp(&old->loadout, &next->loadout, sizeof(Loadout)) != 0))
            put_seat(writer, next->seat, &old->loadout, &next->loadout);
    }
}

void inputs_get(BitReader *reader, Input *inputs, int32_t seats) {
    if (!get_flag(reader)) return;
    for (int32_t slot = 0; slot < seats; slot++) {
        inputs[slot].controls = controls_get(reader, inputs[slot].controls);
        if (get_flag(reader)) get_seat(reader, &inputs[slot]);
    }
}
