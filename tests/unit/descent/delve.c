#include "tests/unit/descent/delve.h"

Level *shipped_kit(void) {
    Error error;
    Level *kit = DESCENT_MODE.floors->kit(&error);
    if (kit == NULL) fail_msg("%s", error.text);
    return kit;
}

static void begin(Level *level, uint32_t seed, int32_t party) {
    rig_open(level);
    world_init(&rig.world, level, MODE_DESCENT, seed);
    for (int32_t slot = 0; slot < party; slot++) rig_join(slot, NEWCOMER);
}

void delve_seed(uint32_t seed, int32_t party) {
    Level *kit = shipped_kit();
    begin(level_dealt(kit, seed), seed, party);
    level_free(kit);
}

void delve_rows(const char *rows, int32_t relics) {
    begin(level_from_text(MODE_DESCENT, rows), 1, 1);
    DELVER(0)->relics = relics;
}

const LevelObject *first_of(ObjectKind kind) {
    const LevelObject *object = FLOOR->objects;
    assert_true(level_count(FLOOR, kind) > 0);
    while (object->kind != kind) object++;
    return object;
}

void stand_on(int32_t slot, const LevelObject *object) {
    rig_put(&PLAYER(slot)->body, object->cell.x, object->cell.y);
}

void take_the_stairs(void) {
    for (int32_t i = 0; i < FLOOR->markers.count; i++) bit_set(DESCENT->floor.beaten, i, true);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (PLAYER(slot)->seat != SEAT_EMPTY) stand_on(slot, first_of(OBJECT_STAIRS));
    rig_await(EVENT_ROOM_CHANGED, DWELL_TICKS);
}
