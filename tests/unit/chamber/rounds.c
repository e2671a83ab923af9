// Flags, the change of rooms, and how rooms are dealt.
#include "tests/unit/chamber/rig.h"

enum { OPENINGS = 4, LONG_RUN = 60 };

static void a_mazes_flag_waits_for_its_switches_but_not_its_monsters(void **state) {
    (void)state;
    lab_start_on(lab_room("/  S | F#1\n##########\n", (RoomLabel){ROOM_MAZE, 1, false}), 1);
    lab_hold(BUTTON_RIGHT, SECOND);
    assert_int_equal(lab_cell(0).x, 4);
    assert_int_equal(lab.seen[EVENT_FLAG_RAISED], 0);
    lab_hold(BUTTON_LEFT, 0);
    lab_run_until(EVENT_SWITCHED, SECOND);
    assert_true(lab.seen[EVENT_OPENED] == 1 && lab.seen[EVENT_FLAG_RAISED] == 1);
    lab_hold(BUTTON_RIGHT, 0);
    lab_run_until(EVENT_ROOM_CHANGED, 2 * SECOND);
    assert_int_equal(lab.world.head.loot, 1);
    assert_true(world_solid(&lab.world, ROOM, 5, 0));
}

static void a_flag_scores_more_when_it_is_quick_and_when_it_is_late_in_the_run(void **state) {
    (void)state;
    lab_start("S   F\n#####\n");
    lab_finish_round(0);
    int32_t first = chamber_state(&lab.world)->award;
    lab_finish_round(0);
    assert_true(chamber_state(&lab.world)->award > first);
    assert_int_equal(chamber_state(&lab.world)->score, first + chamber_state(&lab.world)->award);
    lab_run(20 * SECOND);
    lab_finish_round(0);
    assert_in_range(chamber_state(&lab.world)->award, 1, first - 1);
}

static void all_is_still_while_the_blocks_slide(void **state) {
    (void)state;
    lab_start("S    1    F\n###########\n");
    lab_finish_round(0);
    Body player = PLAYER(0)->body, monster = MONSTER(0)->body;
    assert_true(chamber_sliding(&lab.world));
    lab_hold(BUTTON_RIGHT | BUTTON_FIRE, CHAMBER_SLIDE_TICKS);
    assert_memory_equal(&PLAYER(0)->body, &player, sizeof player);
    assert_memory_equal(&MONSTER(0)->body, &monster, sizeof monster);
    lab_run(1);
    assert_true(PLAYER(0)->body.x > player.x);
}

static void a_single_room_plays_round_after_round(void **state) {
    (void)state;
    for (int32_t both = 0; both <= 1; both++) {
        lab_start_on(lab_room("S   F\n#####\n", (RoomLabel){ROOM_PIT, 1, both == 1}), 1);
        for (int32_t round = 1; round <= 6; round++) {
            lab_hold(lab_cell(0).x == 0 ? BUTTON_RIGHT : BUTTON_LEFT, 0);
            lab_run_until(EVENT_ROOM_CHANGED, 3 * SECOND);
            assert_int_equal(lab_cell(0).x, both * (round % 2) * 4);
        }
    }
}

static void a_party_is_carried_to_a_room_that_begins_elsewhere(void **state) {
    (void)state;
    Level *rooms[] = {lab_room("S    F\n######\n", (RoomLabel){ROOM_OPENING, 1, false}),
                      lab_room("FS####\n######\n", (RoomLabel){ROOM_PIT, 1, false})};
    lab_start_on(level_from_rooms(rooms, COUNT_OF(rooms)), 1);
    lab_finish_round(0);
    assert_int_equal(lab_cell(0).x, 1);
    assert_int_equal(tile_of(XYLO(0)->drawn_from.x), 5);
}

// Plays a long run by decree, and checks that play always goes on from the flag.
static void deal(Level *set, uint32_t seed, int32_t dawdle_ticks, int32_t rooms[LONG_RUN]) {
    lab_start_on(set, seed);
    for (int32_t i = 0; i < LONG_RUN; i++) {
        rooms[i] = lab.world.head.room;
        Cell flag = chamber_exit(ROOM, chamber_state(&lab.world)->reversed != 0);
        PLAYER(0)->safe_until = WORLD_MAX_TICKS;
        lab_run(dawdle_ticks);
        lab_finish_round(0);
        assert_true(lab_cell(0).x == flag.x && lab_cell(0).y == flag.y);
    }
}

static void the_seed_alone_decides_the_rooms(void **state) {
    (void)state;
    int32_t first[LONG_RUN], again[LONG_RUN], other[LONG_RUN];
    deal(shipped_chamber(), 7, 0, first);
    deal(lab.level, 7, 100, again);
    deal(lab.level, 8, 0, other);
    assert_memory_equal(first, again, sizeof first);
    assert_memory_not_equal(first, other, sizeof first);
}

static void the_openings_come_first_and_then_the_kinds_mix_and_the_ranks_climb(void **state) {
    (void)state;
    Level *set = shipped_chamber();
    for (uint32_t seed = 0; seed < 25; seed++) {
        int32_t rooms[LONG_RUN], kinds[ROOM_KIND_COUNT] = {0}, ranks[LONG_RUN / 20] = {0};
        deal(set, seed, 0, rooms);
        for (int32_t i = 0; i < LONG_RUN; i++) {
            RoomLabel label = chamber_label(set->rooms[rooms[i]]);
            assert_int_equal(label.kind == ROOM_OPENING, i < OPENINGS);
            assert_int_equal(label.kind == ROOM_UPGRADE, (i + 1) % 5 == 0);
            if (i < OPENINGS) assert_int_equal(label.rank, i + 1);
            if (i > 0) assert_int_not_equal(rooms[i], rooms[i - 1]);
            if (label.kind == ROOM_OPENING || label.kind == ROOM_UPGRADE) continue;
            if (i < 10) assert_true(label.rank <= 3);
            kinds[label.kind]++;
            ranks[i / 20] += label.rank;
        }
        assert_true(kinds[ROOM_MAZE] >= 10 && kinds[ROOM_PIT] >= 10 && kinds[ROOM_BATTLE] >= 10);
        assert_true(ranks[1] > 2 * ranks[0] && ranks[2] > 2 * ranks[0]);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_mazes_flag_waits_for_its_switches_but_not_its_monsters),
        LAB_TEST(a_flag_scores_more_when_it_is_quick_and_when_it_is_late_in_the_run),
        LAB_TEST(all_is_still_while_the_blocks_slide),
        LAB_TEST(a_single_room_plays_round_after_round),
        LAB_TEST(a_party_is_carried_to_a_room_that_begins_elsewhere),
        LAB_TEST(the_seed_alone_decides_the_rooms),
        LAB_TEST(the_openings_come_first_and_then_the_kinds_mix_and_the_ranks_climb),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
