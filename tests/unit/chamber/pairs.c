// Rooms for two, and how they let go of one who is left alone.
#include "tests/unit/chamber/rig.h"

static void start_pair(void) {
    lab_start_on(lab_room("/   S   / | F~\n##############\n", (RoomLabel){ROOM_PAIR, 1, false, WING_ANY}), 1);
    lab_seat(1, SEAT_TAKEN);
}

// The first player tries one plate and then the other. Gives whether the door opened.
static bool try_alone(void) {
    lab_put(0, (Cell){0, 0});
    lab_run(10);
    lab_put(0, (Cell){8, 0});
    lab_run(10);
    lab_put(0, (Cell){4, 0});
    return lab.seen[EVENT_OPENED] > 0;
}

// So many players are busy with their keys, and go nowhere.
static void fidget(int32_t seconds, int32_t players) {
    for (; seconds > 0; seconds--) {
        for (int32_t slot = 0; slot < players; slot++) lab.inputs[slot].controls.buttons ^= BUTTON_RUN;
        lab_run(SECOND);
    }
}

static void the_door_needs_both_plates_at_once(void **state) {
    (void)state;
    start_pair();
    fidget(10, 2);
    assert_false(try_alone());
    lab_put(0, (Cell){0, 0});
    lab_put(1, (Cell){8, 0});
    lab_run(1);
    assert_true(lab.seen[EVENT_OPENED] == 1 && lab.seen[EVENT_FLAG_RAISED] == 1);
}

static void one_whose_teammate_leaves_drops_out_falls_or_idles_can_do_it_alone(void **state) {
    (void)state;
    for (int32_t how = 0; how < 4; how++) {
        start_pair();
        assert_false(try_alone());
        if (how < 2) lab_seat(1, how == 0 ? SEAT_EMPTY : SEAT_AWAY);
        if (how == 2) lab_put(1, (Cell){13, 0});
        fidget(how == 3 ? 7 : 1, 1);
        assert_true(try_alone());
    }
}

static void a_teammate_who_will_not_help_holds_nobody_up_for_long(void **state) {
    (void)state;
    start_pair();
    fidget(38, 2);
    assert_false(try_alone());
    fidget(2, 2);
    assert_true(try_alone());
}

static void only_a_party_is_dealt_them_once_in_a_wing(void **state) {
    (void)state;
    Level *set = shipped_chamber();
    for (int32_t more = 0; more <= 1; more++) {
        int32_t dealt = 0;
        lab_start_at(set, 1, 1);
        lab_seat(1, more == 1 ? SEAT_TAKEN : SEAT_EMPTY);
        for (int32_t round = 1; round < CHAMBER_ESCAPE_ROUND; round++, lab_finish_round(0))
            dealt += chamber_label(ROOM).kind == ROOM_PAIR;
        assert_int_equal(dealt, more * WING_COUNT);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_door_needs_both_plates_at_once),
        LAB_TEST(one_whose_teammate_leaves_drops_out_falls_or_idles_can_do_it_alone),
        LAB_TEST(a_teammate_who_will_not_help_holds_nobody_up_for_long),
        LAB_TEST(only_a_party_is_dealt_them_once_in_a_wing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
