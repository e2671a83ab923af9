#include "client/screens/scores.h"
#include "tests/support/support.h"

static void a_medal_is_won_on_its_target(void **state) {
    (void)state;
    const int32_t times[] = {90, 100, 200, 300}, loaves[] = {0, 30, 20, 10}, unset[MEDAL_NONE] = {0};
    assert_int_equal(medal_won(times, AIM_TIME, 90), MEDAL_AUTHOR);
    assert_int_equal(medal_won(loaves, AIM_LOOT, 31), MEDAL_GOLD);
    assert_int_equal(medal_next(times, MEDAL_NONE), MEDAL_BRONZE);
    assert_int_equal(medal_next(times, MEDAL_GOLD), MEDAL_AUTHOR);
    assert_int_equal(medal_next(times, MEDAL_AUTHOR), MEDAL_NONE);
    assert_int_equal(medal_next(loaves, MEDAL_GOLD), MEDAL_NONE);
    assert_int_equal(medal_won(times, AIM_TIME, 100), MEDAL_GOLD);
    assert_int_equal(medal_won(times, AIM_TIME, 101), MEDAL_SILVER);
    assert_int_equal(medal_won(times, AIM_TIME, 301), MEDAL_NONE);
    assert_int_equal(medal_won(times, AIM_TIME, 0), MEDAL_NONE);
    assert_int_equal(medal_won(loaves, AIM_LOOT, 19), MEDAL_BRONZE);
    assert_int_equal(medal_won(unset, AIM_LOOT, 19), MEDAL_NONE);
}

static void gaps_and_ranks_read_as_people_write_them(void **state) {
    (void)state;
    assert_string_equal(gap_to_text(15).text, "+0.25");
    assert_string_equal(gap_to_text(-630).text, "-10.50");
    assert_string_equal(gap_to_text(3750).text, "+1:02.50");
    assert_string_equal(rank_to_text(1).text, "1st");
    assert_string_equal(rank_to_text(112).text, "112th");
    assert_string_equal(rank_to_text(23).text, "23rd");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_medal_is_won_on_its_target),
                                       cmocka_unit_test(gaps_and_ranks_read_as_people_write_them)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
