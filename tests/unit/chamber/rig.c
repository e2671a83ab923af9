#include "tests/unit/chamber/rig.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/load.h"
#include "shared/protocol/delta.h"
#include "shared/protocol/fields.h"

#define ROOMS_FOLDER SOURCE_DIR "/levels/chamber"

Lab lab;
static PathScratch *scratch;

int lab_teardown(void **state) {
    (void)state;
    level_free(lab.level);
    memset(&lab, 0, sizeof lab);
    return 0;
}

typedef struct {
    Level *rooms[LEVEL_MAX_ROOMS];
    int32_t count;
} Loading;

static void load_room(void *context, const char *name) {
    Loading *loading = context;
    Error error;
    assert_true(loading->count < LEVEL_MAX_ROOMS);
    Level *room = level_load(path_join(ROOMS_FOLDER, name).text, &error);
    if (room == NULL) fail_msg("%s", error.text);
    loading->rooms[loading->count++] = room;
}

Level *shipped_chamber(void) {
    Loading loading = {0};
    Error error;
    assert_true(os_walk(ROOMS_FOLDER, load_room, &loading, &error));
    return level_from_rooms(loading.rooms, loading.count);
}

Level *lab_room(const char *rows, RoomLabel label) {
    Level *room = level_from_text(MODE_CHAMBER, rows);
    for (int32_t i = 0, gift = 0; i < room->object_count; i++)
        if (room->objects[i].kind == OBJECT_UPGRADE)
            room->objects[i].params[UPGRADE_GIFT] = gift++ % GIFT_COUNT;
    level_add(room, (LevelObject){
                        .kind = OBJECT_ROOM,
                        .params = {(int32_t)label.kind, label.rank, label.both_ways, (int32_t)label.wing}});
    Error error;
    assert_true(level_seal(room, &error));
    return room;
}

void lab_start_on(Level *level, uint32_t seed) {
    if (level == lab.level) lab.level = NULL;
    lab_teardown(NULL);
    lab.level = level;
    world_init(&lab.world, level, MODE_CHAMBER, seed);
    lab_seat(0, SEAT_TAKEN);
}

void lab_start(const char *rows) {
    lab_start_on(lab_room(rows, (RoomLabel){ROOM_BATTLE, 1, false, WING_ANY}), 1);
}

void lab_run(int32_t ticks) {
    if (scratch == NULL) scratch = memory_alloc(path_scratch_size(), 1);
    for (; ticks > 0; ticks--) {
        world_step(&lab.world, lab.level, lab.inputs, scratch, &lab.events);
        for (int32_t i = 0; i < lab.events.count; i++) lab.seen[lab.events.items[i].kind]++;
    }
}

void lab_hold(int32_t buttons, int32_t ticks) {
    lab.inputs[0].controls.buttons = buttons;
    lab_run(ticks);
}

int32_t lab_run_until(EventKind kind, int32_t most_ticks) {
    int32_t before = lab.seen[kind], ticks = 0;
    for (; lab.seen[kind] == before; ticks++) {
        if (ticks == most_ticks) fail_msg("no event %d in %d ticks", kind, most_ticks);
        lab_run(1);
    }
    return ticks;
}

void lab_seat(int32_t slot, Seat seat) {
    lab.inputs[slot].seat = (int32_t)seat;
    lab_run(1);
}

void lab_put(int32_t slot, Cell cell) {
    PLAYER(slot)->body = (Body){cell_centre(cell).x, (cell.y + 1) * TILE, 0, 0};
}

Cell lab_cell(int32_t slot) {
    return cell_of(PLAYER(slot)->body.x, PLAYER(slot)->body.y - 1);
}

void lab_finish_round(int32_t slot) {
    World *world = &lab.world;
    lab_run(world->head.room_since + CHAMBER_RISE_TICKS - world->head.tick);
    chamber_state(world)->flag_since = 1;
    for (int32_t since = world->head.room_since, tries = 0; world->head.room_since == since; tries++) {
        assert_true(tries < 2);
        lab_put(slot, chamber_exit(ROOM, chamber_state(world)->reversed != 0));
        lab_run(1);
    }
}

void lab_start_at(Level *set, uint32_t seed, int32_t round) {
    lab_start_on(set, seed);
    lab.inputs[0].controls.action = ACTION_SKIP_OPENING;
    lab_run(1);
    lab.inputs[0].controls.action = ACTION_NONE;
    if (round == 1) return;
    lab.world.head.loot = round - 2;
    lab_finish_round(0);
}

Level *lab_with(Level *room, ObjectKind kind, Cell cell) {
    Error error;
    level_add(room, level_object(kind, cell));
    assert_true(level_seal(room, &error));
    return room;
}

void lab_shuffle_inputs(Random *random) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Input *input = &lab.inputs[slot];
        if (random_below(random, 10) == 0) input->controls.buttons = random_below(random, BUTTON_ALL + 1);
        if (random_below(random, input->seat == SEAT_TAKEN ? 300 : 40) == 0)
            input->seat = random_below(random, SEAT_COUNT);
    }
}

bool lab_world_is_valid(void) {
    return world_in_range(&lab.world) && world_fits(&lab.world, lab.level);
}

// A field of the table or of one inside it, and where one of its words lies.
static const Field *pick_field(Random *random, const FieldTable *table, char **place) {
    const Field *field = &table->fields[random_below(random, table->count)];
    size_t stride = field->inner != NULL ? field->inner->size : sizeof(int32_t);
    int32_t elements = int_min((int32_t)(field->size / stride), PARTY_MAX);
    *place += field->offset + stride * (size_t)random_below(random, elements);
    return field->inner != NULL ? pick_field(random, field->inner, place) : field;
}

void lab_corrupt(Random *random) {
    World *world = &lab.world;
    for (int32_t left = 48; left > 0; left--) {
        int32_t part = random_below(random, 3);
        char *place = part == 0 ? (char *)world : (char *)chamber_state(world);
        const FieldTable *table = part == 0 ? &WORLD_FIELDS : &CHAMBER_FIELDS;
        if (part == 2 && world->head.actor_count > 0) {
            place = (char *)&world->actors[random_below(random, world->head.actor_count)];
            table = &ACTOR_FIELDS;
        }
        const Field *field = pick_field(random, table, &place);
        const int32_t values[] = {field->min, field->max, int_min(random_below(random, 32), field->max)};
        int32_t before;
        memcpy(&before, place, sizeof before);
        memcpy(place, &values[random_below(random, COUNT_OF(values))], sizeof before);
        if (!lab_world_is_valid() || world->head.outcome != OUTCOME_PLAYING)
            memcpy(place, &before, sizeof before);
    }
}
