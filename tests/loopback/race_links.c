// A race's time does not depend on the link, and cannot be bought with a false clock.
#include <math.h>
#include <string.h>

#include "shared/games/paris/paris.h"
#include "shared/search/solve.h"
#include "tests/loopback/rig.h"

static const LinkDef AWFUL = {
    .rtt_ms = 300, .jitter_ms = 40, .loss_percent = 20, .duplicate_percent = 5, .seed = 1};

static Solution solution;

// About 15 s with the moves, past every kind of enemy and a hill, with a ride over water.
static Level *course(void) {
    enum { WIDTH = 260, HEIGHT = 8, STREET = 6, QUAY = 60, FAR_QUAY = 76, HILL = 180 };
    Error error;
    Level *level = level_create(MODE_RACE, WIDTH, HEIGHT, &error);
    for (int32_t x = 0; x < WIDTH; x++) {
        level->terrain[STREET * WIDTH + x] = x > QUAY && x < FAR_QUAY ? TERRAIN_WATER : TERRAIN_SOLID;
        if (x % 40 == 10) level->terrain[(STREET - 1) * WIDTH + x] = TERRAIN_SOLID;
    }
    memcpy(&level->terrain[(STREET - 1) * WIDTH + HILL],
           (uint8_t[]){TERRAIN_SLOPE_UP, TERRAIN_SOLID, TERRAIN_RAMP_DOWN_HIGH, TERRAIN_RAMP_DOWN_LOW}, 4);
    const ObjectKind KINDS[] = {OBJECT_START, OBJECT_MAFIA, OBJECT_BREAD,
                                OBJECT_CAR,   OBJECT_DOG,   OBJECT_FLAG};
    const int32_t COLUMNS[] = {1, 30, 45, 110, 150, WIDTH - 2};
    for (int32_t i = 0; i < COUNT_OF(KINDS); i++)
        level_add(level, level_object(KINDS[i], (Cell){COLUMNS[i], STREET - 1}));
    LevelObject barge = level_object(OBJECT_PLATFORM, (Cell){QUAY + 1, STREET - 1});
    barge.path[barge.path_count++] = (Cell){FAR_QUAY - QUAY - 4, 0};
    level_add(level, barge);
    assert_true(level_seal(level, &error));
    return level;
}

static int solve_course(void **state) {
    (void)state;
    Error error;
    Level *level = course();
    assert_true(level_solve(level, &(SolveDef){0}, &solution, &error));
    level_free(level);
    solution.controls[0].buttons |= BUTTON_RUN; // it does nothing in Paris, but starts the clock
    return 0;
}

static int free_solution(void **state) {
    (void)state;
    solution_free(&solution);
    return 0;
}

static Guest *racer(Rig *rig, const char *name, LinkDef link) {
    if (rig->daemon == NULL) {
        rig_add_level(rig, "course", course());
        rig_add_site(rig, "127.0.0.1");
        rig_start(rig);
    }
    return rig_player(rig, name, "course", link);
}

static Guest *set_off(Guest *guest) {
    guest->script = solution.controls;
    guest->script_ticks = solution.ticks;
    return guest;
}

static void assert_ranked_exactly(Guest *guest) {
    RUN_UNTIL(guest->rig, 60, guest_verdict(guest) != NULL);
    assert_string_equal(guest_verdict(guest)->note, "");
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_RANKED);
    assert_int_equal(guest_verdict(guest)->ticks, solution.ticks);
    assert_int_equal(session_stats(guest->session).corrections, 0);
    assert_true(session_stats(guest->session).snapshots > solution.ticks / 4);
    assert_int_equal(guest_events(guest, EVENT_FINISHED), 1);
}

static void assert_unranked(Guest *guest, const char *why) {
    RUN_UNTIL(guest->rig, 60, guest_verdict(guest) != NULL);
    assert_int_equal(guest_verdict(guest)->verdict, VERDICT_UNRANKED);
    assert_contains(guest_verdict(guest)->note, why);
}

static void cut(Guest *guest, double seconds) {
    link_set_down(guest->link, true);
    rig_run(guest->rig, seconds);
    link_set_down(guest->link, false);
}

static void the_time_is_the_same_on_a_clean_link_and_an_awful_one(void **state) {
    Guest *near = set_off(racer(*state, "Near", CLEAN)), *far = set_off(racer(*state, "Far", AWFUL));
    assert_ranked_exactly(near);
    assert_ranked_exactly(far);
    assert_true(guest_events(far, EVENT_BOOSTED) > 10);
    for (EventKind kind = EVENT_SLID; kind <= EVENT_BONKED; kind++)
        assert_int_equal(guest_events(far, kind), guest_events(near, kind));
    assert_true(link_totals(far->link).largest_datagram <= 1200);
}

static void an_outage_of_three_seconds_costs_nothing(void **state) {
    Guest *guest = set_off(racer(*state, "Tunnel", AWFUL));
    rig_run(*state, 4);
    cut(guest, 3);
    assert_int_equal(guest_state(guest), SESSION_STALLED);
    assert_ranked_exactly(guest);
    assert_int_equal(guest_state(guest), SESSION_ONLINE);
}

static void nor_does_one_over_the_start_or_the_finish(void **state) {
    Guest *guest = set_off(racer(*state, "Tunnel", CLEAN));
    cut(guest, 3);
    RUN_UNTIL((Rig *)*state, 60, guest_world(guest)->head.tick > solution.ticks - TICKS_PER_SECOND);
    cut(guest, 3);
    assert_ranked_exactly(guest);
}

static void over_a_websocket_of_200_ms_with_stalls_of_a_second_the_time_is_the_same(void **state) {
    Guest *native = racer(*state, "Native", CLEAN),
          *browser = racer(*state, "Browser", (LinkDef){.rtt_ms = 200, .stream = true});
    set_off(native);
    for (set_off(browser); guest_game(browser)->outcome == OUTCOME_PLAYING; rig_run(*state, 1.5))
        cut(browser, 1);
    assert_ranked_exactly(native);
    assert_ranked_exactly(browser);
    assert_int_equal(guest_game(browser)->roster.count, 2);
    assert_int_equal(guest_board(native, "course", "time")->total, 2);
    assert_int_equal(guest_board(browser, "course", "time")->total, 2);
}

// TCP brings every message that waited, late and all at once, where UDP would have lost them.
static void a_websocket_that_stalls_over_the_finish_is_not_taken_for_slow_motion(void **state) {
    Guest *guest = set_off(racer(*state, "Tunnel", STREAM));
    RUN_UNTIL((Rig *)*state, 60, guest_world(guest)->head.tick > solution.ticks - 2 * TICKS_PER_SECOND);
    cut(guest, 4);
    assert_ranked_exactly(guest);
}

static void a_websocket_that_is_cut_comes_back_to_the_same_run(void **state) {
    Guest *guest = set_off(racer(*state, "Roamer", (LinkDef){.rtt_ms = 100, .stream = true}));
    rig_run(*state, 5);
    link_change_port(guest->link);
    RUN_UNTIL((Rig *)*state, 1, guest_state(guest) == SESSION_RECONNECTING);
    assert_ranked_exactly(guest);
}

static void slow_motion_is_not_ranked_over_a_websocket(void **state) {
    Guest *slow = racer(*state, "Slow", STREAM);
    slow->frames_in_100 = 95;
    assert_unranked(set_off(slow), "slowly");
}

static void a_change_of_port_costs_nothing(void **state) {
    Guest *guest = set_off(racer(*state, "Roamer", AWFUL));
    rig_run(*state, 5);
    link_change_port(guest->link);
    assert_ranked_exactly(guest);
}

static void a_run_that_falls_over_five_seconds_behind_ends_unranked(void **state) {
    Guest *guest = set_off(racer(*state, "Lost", CLEAN));
    rig_run(*state, 1);
    cut(guest, 12);
    assert_unranked(guest, "5 seconds behind");
    assert_int_equal(guest_verdict(guest)->ticks, solution.ticks);
}

static void slow_motion_is_not_ranked_but_a_slightly_slow_clock_is(void **state) {
    Guest *slow = racer(*state, "Slow", CLEAN), *drifting = racer(*state, "Drifting", CLEAN);
    slow->frames_in_100 = 95;
    drifting->frames_in_100 = 99;
    set_off(drifting);
    assert_unranked(set_off(slow), "slowly");
    assert_ranked_exactly(drifting);
}

static void a_fast_clock_gains_nothing(void **state) {
    Rig *rig = *state;
    Guest *guest = racer(rig, "Hasty", CLEAN);
    guest->frames_in_100 = 200;
    int64_t began_us = rig->now_us;
    assert_ranked_exactly(set_off(guest));
    assert_true((rig->now_us - began_us) * TICKS_PER_SECOND / 1000000 >= solution.ticks);
}

static void a_key_moves_the_player_on_the_next_frame_at_any_ping(void **state) {
    Guest *guest = racer(*state, "Far", AWFUL);
    float before = guest_sees(guest, "Far")->x;
    guest->held.buttons = BUTTON_RIGHT;
    rig_run(*state, 1.0 / TICKS_PER_SECOND);
    assert_true(guest_sees(guest, "Far")->x > before);
}

static void a_rival_glides(void **state) {
    LinkDef link = {.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5, .seed = 2};
    Guest *watcher = racer(*state, "Watcher", link);
    link.seed++;
    set_off(racer(*state, "Runner", link));
    rig_run(*state, 2);
    float x = guest_sees(watcher, "Runner")->x, first_x = x, longest = 0;
    uint32_t states = 0;
    for (int32_t frame = 0; frame < 10 * TICKS_PER_SECOND; frame++) {
        rig_run(*state, 1.0 / TICKS_PER_SECOND);
        longest = fmaxf(longest, fabsf(guest_sees(watcher, "Runner")->x - x));
        x = guest_sees(watcher, "Runner")->x;
        states |= 1U << guest_sees(watcher, "Runner")->state;
    }
    assert_true((states >> PLAYER_LEAPING & 1) != 0 && (states >> PLAYER_DIVING & 1) != 0);
    assert_true(x > first_x + 20 * TILE_PX);
    assert_true(longest < 9); // a baker covers up to 7 px a tick
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(the_time_is_the_same_on_a_clean_link_and_an_awful_one),
        rig_test(an_outage_of_three_seconds_costs_nothing),
        rig_test(nor_does_one_over_the_start_or_the_finish),
        rig_test(over_a_websocket_of_200_ms_with_stalls_of_a_second_the_time_is_the_same),
        rig_test(a_websocket_that_stalls_over_the_finish_is_not_taken_for_slow_motion),
        rig_test(a_websocket_that_is_cut_comes_back_to_the_same_run),
        rig_test(slow_motion_is_not_ranked_over_a_websocket),
        rig_test(a_change_of_port_costs_nothing),
        rig_test(a_run_that_falls_over_five_seconds_behind_ends_unranked),
        rig_test(slow_motion_is_not_ranked_but_a_slightly_slow_clock_is),
        rig_test(a_fast_clock_gains_nothing),
        rig_test(a_key_moves_the_player_on_the_next_frame_at_any_ping),
        rig_test(a_rival_glides),
    };
    return cmocka_run_group_tests(tests, solve_course, free_solution);
}
