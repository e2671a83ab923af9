#include "client/play/events.h"

#include "tests/support/support.h"

static EventFilter filter;
static EventQueue queue;

static int reset(void **state) {
    (void)state;
    filter = (EventFilter){0};
    return 0;
}

static bool plays(int32_t tick, int32_t serial) {
    event_filter_pass(&filter, &(Events){1, {{.kind = EVENT_FIRED, .serial = serial}}}, tick, &queue);
    return event_queue_next(&queue, &(Event){0});
}

static void an_event_that_prediction_repeats_or_moves_plays_once(void **state) {
    (void)state;
    assert_true(plays(10, 1));
    event_filter_rewind(&filter, 5);
    assert_false(plays(10, 1));
    event_filter_rewind(&filter, 7);
    assert_false(plays(40, 1));
}

static void so_does_one_that_it_renames(void **state) {
    (void)state;
    assert_true(plays(10, 1));
    event_filter_rewind(&filter, 5);
    assert_false(plays(12, 2));
    event_filter_rewind(&filter, 7);
    assert_false(plays(10, 1));
}

static void new_events_of_one_sort_all_play(void **state) {
    (void)state;
    assert_true(plays(10, 1) && plays(12, 2));
    event_filter_rewind(&filter, 11);
    assert_false(plays(12, 2));
    assert_true(plays(14, 3));
    event_filter_rewind(&filter, 200);
    assert_true(plays(201, 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(an_event_that_prediction_repeats_or_moves_plays_once, reset),
        cmocka_unit_test_setup(so_does_one_that_it_renames, reset),
        cmocka_unit_test_setup(new_events_of_one_sort_all_play, reset),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
