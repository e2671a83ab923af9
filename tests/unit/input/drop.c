#include "client/input/drop.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "tests/support/support.h"

static const char LEDGE[] =
    "         \n         \n         \n    S    \n---------\n         \n        F\n#########\n",
                  STREET[] = "         \n         \n         \n    S   F\n#########\n";

static World world;
static int ticks_in_first_frame = 1;

// `keys` has a word for each tick, of what is held in it: "j dj ." for Jump, then Down and Jump, then
// nothing. Gives the first tick that leaves the floor: positive for up, negative for down, and 0 for none.
static int leaves_at(const char *rows, const char *keys) {
    static const char LETTERS[] = "lrudj"; // in the order of the buttons' bits
    Level *level = level_from_text(MODE_RACE, rows);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Devices devices = {0};
    world_init(&world, level, MODE_RACE, 1);
    for (int i = 0; i < 3; i++) world_step_alone(&world, level, (Controls){0}, scratch, NULL);
    Fixed floor = world.players[0].body.y;
    int left = 0;
    for (int tick = 1; tick < 10 && left == 0; tick++) {
        Controls controls = {0};
        devices.frame.verbs = tick <= ticks_in_first_frame ? 1U << VERB_JUMP : 0;
        for (; *keys != '\0' && *keys != ' '; keys++)
            if (*keys != '.') controls.buttons |= 1 << (strchr(LETTERS, *keys) - LETTERS);
        keys += *keys == ' ';
        world_step_alone(&world, level, drop_in_order(&devices, controls, &world, level, 0, scratch), scratch,
                         NULL);
        left = tick * int_sign(floor - world.players[0].body.y);
    }
    free(scratch);
    level_free(level);
    return left;
}

static void down_and_jump_together_drop_in_either_order(void **state) {
    (void)state;
    assert_int_equal(leaves_at(LEDGE, "d dj dj"), -2);
    assert_int_equal(leaves_at(LEDGE, "dj dj dj"), -2);
    assert_int_equal(leaves_at(LEDGE, "j dj dj"), -3);
    assert_int_equal(leaves_at(LEDGE, "r r rdj rdj"), -4);
}

static void so_do_the_shortest_taps(void **state) {
    (void)state;
    assert_int_equal(leaves_at(LEDGE, "dj"), -2);
    assert_int_equal(leaves_at(LEDGE, "j d"), -3);
}

static void only_a_jump_from_a_standstill_on_a_ledge_waits_and_for_one_tick(void **state) {
    (void)state;
    assert_int_equal(leaves_at(LEDGE, "j j j"), 2);
    assert_int_equal(leaves_at(LEDGE, "j"), 2);
    assert_int_equal(leaves_at(LEDGE, "rj"), 1);
    assert_int_equal(leaves_at(LEDGE, "r r j"), 3);
    assert_int_equal(leaves_at(STREET, "j"), 1);
    assert_int_equal(leaves_at(STREET, "dj"), 1);
}

static void the_wait_for_down_outlasts_a_slow_frame(void **state) {
    (void)state;
    ticks_in_first_frame = 2;
    assert_int_equal(leaves_at(LEDGE, "j j dj dj"), -4);
    assert_int_equal(leaves_at(LEDGE, "j j j"), 3);
    ticks_in_first_frame = 1;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(down_and_jump_together_drop_in_either_order),
        cmocka_unit_test(so_do_the_shortest_taps),
        cmocka_unit_test(only_a_jump_from_a_standstill_on_a_ledge_waits_and_for_one_tick),
        cmocka_unit_test(the_wait_for_down_outlasts_a_slow_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
