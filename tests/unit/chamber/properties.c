// What holds whatever is pressed, whoever comes and goes, and whatever the rooms or the server are like.
#include "shared/protocol/fields.h"
#include "shared/sim/side.h"
#include "tests/unit/chamber/rig.h"

static void assert_nobody_is_in_a_wall(void) {
    const Step step = {.world = &lab.world, .level = ROOM};
    for (int32_t slot = 0; slot < PARTY_MAX; slot++)
        if (PLAYER(slot)->seat != SEAT_EMPTY && box_in_wall(&step, side_box(&step, PLAYER(slot))))
            fail_msg("%s: in a wall at %d, %d", ROOM->look.title, lab_cell(slot).x, lab_cell(slot).y);
}

// The first player is kept in play, and ends each round by decree wherever the others are.
static void romp(Random *random, int32_t rounds, int32_t round_ticks) {
    for (int32_t round = 0; round < rounds; round++) {
        for (int32_t tick = 0; tick < round_ticks; tick++) {
            lab_shuffle_inputs(random);
            PLAYER(0)->health = 100;
            if (level_count(ROOM, OBJECT_HATCHWAY) > 0) XYLO(0)->choosing_ticks = 0;
            lab_seat(0, SEAT_TAKEN);
            assert_nobody_is_in_a_wall();
            if (tick % 16 == 0) assert_true(lab_world_is_valid());
        }
        lab_hold(0, 0);
        lab_finish_round(0);
        assert_nobody_is_in_a_wall();
    }
}

static void the_table_of_fields_is_complete(void **state) {
    (void)state;
    assert_true(fields_complete(&CHAMBER_FIELDS));
}

static void nobody_is_ever_in_a_wall_and_fields_stay_in_range(void **state) {
    (void)state;
    Level *set = shipped_chamber();
    for (uint32_t seed = 0; seed < 4; seed++) {
        Random random = seed << 24;
        lab_start_at(set, seed, 1);
        for (Gift gift = 0; gift < GIFT_COUNT; gift++) XYLO(0)->gifts[gift] = (int32_t)seed;
        romp(&random, 60, 5 * SECOND);
    }
}

// Of any size, with anything anywhere, and often without a start, a flag or a label.
static Level *odd_room(Random *random) {
    static const Terrain GROUND[] = {TERRAIN_SOLID, TERRAIN_GLASS, TERRAIN_LEDGE, TERRAIN_CRUMBLE,
                                     TERRAIN_FIRE};
    Error error;
    int32_t width = 1 + random_below(random, 40), height = 1 + random_below(random, 20);
    int32_t density = random_below(random, 11);
    Level *room = level_create(MODE_CHAMBER, width, height, &error);
    for (int32_t i = 0; i < width * height; i++)
        if (random_below(random, 10) < density)
            room->terrain[i] = (uint8_t)GROUND[density == 10 ? 0 : random_below(random, COUNT_OF(GROUND))];
    for (int32_t left = random_below(random, 60); left > 0; left--) {
        ObjectKind kind = (ObjectKind)random_below(random, object_kinds());
        int32_t place = random_below(random, width * height);
        if ((modes_with(STOCK_OBJECT, kind) & IN_MODE(MODE_CHAMBER)) == 0) continue;
        LevelObject object = level_object(kind, (Cell){place % width, place / width});
        for (int32_t i = 0; i < OBJECT_MAX_PARAMS; i++) {
            const ParamClass *param = &object_class(kind)->params[i];
            object.params[i] = param->min + random_below(random, int_min(param->max - param->min + 1, 8));
        }
        level_add(room, object);
    }
    assert_true(level_seal(room, &error));
    return room;
}

static void any_set_of_rooms_can_be_played(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 60; seed++) {
        Random random = seed << 24;
        Level *rooms[5];
        int32_t count = 1 + random_below(&random, COUNT_OF(rooms));
        for (int32_t i = 0; i < count; i++) rooms[i] = odd_room(&random);
        lab_start_on(level_from_rooms(rooms, count), seed);
        romp(&random, 8, 2 * SECOND);
    }
}

// The sanitizers do the checking.
static void any_world_that_a_client_accepts_can_be_stepped(void **state) {
    (void)state;
    static World honest;
    Random random = 5;
    lab_start_on(shipped_chamber(), 5);
    for (int32_t round = 0; round < 50; round++) {
        romp(&random, 1, 10);
        lab_run(CHAMBER_SLIDE_TICKS + CHAMBER_WAKE_TICKS);
        world_copy(&honest, &lab.world);
        for (int32_t trial = 0; trial < 10; trial++) {
            lab_corrupt(&random);
            assert_true(world_hash(&lab.world) != world_hash(&honest));
            for (int32_t tick = 0; tick < 40; tick++) {
                lab_shuffle_inputs(&random);
                lab_run(1);
            }
            world_copy(&lab.world, &honest);
        }
    }
}

static void a_world_that_remembers_a_room_outside_the_set_does_not_fit(void **state) {
    (void)state;
    lab_start("S F\n###\n");
    chamber_state(&lab.world)->recent[0] = 2;
    assert_false(world_fits(&lab.world, lab.level));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_table_of_fields_is_complete),
        LAB_TEST(nobody_is_ever_in_a_wall_and_fields_stay_in_range),
        LAB_TEST(any_set_of_rooms_can_be_played),
        LAB_TEST(any_world_that_a_client_accepts_can_be_stepped),
        LAB_TEST(a_world_that_remembers_a_room_outside_the_set_does_not_fit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
