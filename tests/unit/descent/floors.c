// The kit, and the floors that are made of it.
#include "shared/base/memory.h"
#include "shared/level/pack.h"
#include "shared/level/scenery.h"
#include "tests/support/chance.h"
#include "tests/unit/descent/delve.h"
#include "tests/unit/descent/flaws.h"

static void the_kit_has_sixty_rooms_and_ten_for_each_theme(void **state) {
    const Level *kit = *state;
    int32_t by_theme[THEME_COUNT] = {0};
    assert_true(kit->room_count >= 60);
    for (int32_t i = 0; i < kit->room_count; i++) {
        by_theme[kit->rooms[i]->look.theme]++;
        assert_true(kit->rooms[i]->width % 2 == 1 && kit->rooms[i]->height % 2 == 1);
        if (i > 0) assert_true(kit->rooms[i]->hash != kit->rooms[i - 1]->hash);
    }
    for (Theme theme = THEME_RUIN; theme < THEME_ARENA; theme++) assert_true(by_theme[theme] >= 10);
}

static void every_floor_can_be_finished_and_has_all_its_parts(void **state) {
    for (uint32_t seed = 0; seed < 6; seed++) {
        Level *set = level_dealt(*state, seed);
        assert_non_null(set);
        for (int32_t i = 0; i < set->room_count; i++) {
            const char *flaw = floor_flaw(set->rooms[i], 1 + i);
            if (flaw != NULL) fail_msg("seed %u, floor %d: %s", seed, 1 + i, flaw);
        }
        level_free(set);
    }
}

static void a_run_sees_every_theme_in_seven_floors_and_every_boss_in_nine(void **state) {
    for (uint32_t seed = 0; seed < 8; seed++) {
        int32_t themes = 0, bosses[OBJECT_LIMIT] = {0};
        for (int32_t number = 1; number <= 9; number++) {
            Level *floor = DESCENT_MODE.floors->make(*state, seed, number);
            if (number <= 7) themes |= 1 << (floor->look.theme - THEME_RUIN);
            for (int32_t i = 0; i < floor->actors.count; i++) bosses[floor->actors.items[i].kind]++;
            level_free(floor);
        }
        assert_int_equal(themes, (2 << (THEME_ARENA - THEME_RUIN)) - 1);
        for (ObjectKind kind = 0; kind < OBJECT_LIMIT; kind++)
            if (enemy_is_boss(kind)) assert_true(bosses[kind] > 0);
    }
}

static void the_tool_and_a_kit_that_was_sent_make_the_floors_that_are_played(void **state) {
    Error error;
    Level *sent = level_copy(*state), *set = level_dealt(sent, 7), *other = level_dealt(sent, 8);
    assert_true(set->hash == ((const Level *)*state)->hash);
    static const int32_t NUMBERS[] = {1, 3, 48, 49, 1000};
    for (int32_t i = 0; i < COUNT_OF(NUMBERS); i++) {
        Level *floor = generator_named("descent")->make(7, NUMBERS[i], &error);
        int32_t room = floor_at_depth(NUMBERS[i] - 1, set->room_count);
        assert_true(floor->hash == set->rooms[room]->hash && floor->hash != other->rooms[room]->hash);
        assert_int_equal(ruins_is_arena(floor), NUMBERS[i] % FLOORS_A_BOSS == 0);
        level_free(floor);
    }
    level_free(other);
    level_free(set);
    level_free(sent);
}

// A replay or a server may hold any kit.
static void a_kit_of_jumbled_rooms_makes_floors_that_run_or_none(void **state) {
    static World world;
    const Level *shipped = *state;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t dealt = 0;
    for (int32_t seed = 0; seed < 8; seed++) {
        Random random = random_stream(5, seed);
        Level *rooms[LEVEL_MAX_ROOMS];
        int32_t count = 0;
        for (; seed > 1 && count < shipped->room_count; count++)
            rooms[count] = level_copy(shipped->rooms[count]);
        for (int32_t more = 0; more < 30; more++, count++) {
            rooms[count] = more % 2 == 0 ? chance_level(MODE_DESCENT, &random)
                                         : level_from_text(MODE_DESCENT, more % 4 == 1 ? "c\n" : "S#\n");
            rooms[count]->look.theme = THEME_ARENA;
        }
        Level *kit = level_from_rooms(rooms, count), *set = level_dealt(kit, (uint32_t)seed);
        const Level *level = set != NULL ? set : kit;
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        dealt += set != NULL;
        world_init(&world, level, MODE_DESCENT, (uint32_t)seed);
        for (int32_t tick = 0; tick < 300; tick++) {
            chance_inputs(MODE_DESCENT, &random, inputs);
            world_step(&world, level, inputs, scratch, NULL);
        }
        assert_true(world_fits(&world, level));
        level_free(set);
        level_free(kit);
    }
    assert_in_range(dealt, 1, 6);
    free(scratch);
}

static int load_kit(void **state) {
    *state = shipped_kit();
    return 0;
}

static int free_kit(void **state) {
    level_free(*state);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_kit_has_sixty_rooms_and_ten_for_each_theme),
        cmocka_unit_test(every_floor_can_be_finished_and_has_all_its_parts),
        cmocka_unit_test(a_run_sees_every_theme_in_seven_floors_and_every_boss_in_nine),
        cmocka_unit_test(the_tool_and_a_kit_that_was_sent_make_the_floors_that_are_played),
        cmocka_unit_test(a_kit_of_jumbled_rooms_makes_floors_that_run_or_none),
    };
    return cmocka_run_group_tests(tests, load_kit, free_kit);
}
