// Flags, the change of rooms, and how rooms are dealt.
#include "tests/unit/chamber/rig.h"

enum { OPENINGS = 4, LONG_RUN = 60 };

static void a_mazes_flag_waits_for_its_switches_but_not_its_monsters(void **state) {
    (void)state;
    lab_start_on(lab_room("/  S | F#1\n##########\n", (RoomLabel){ROOM_MAZE, 1, false, WING_ANY}), 1);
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
        lab_start_on(lab_room("S   F\n#####\n", (RoomLabel){ROOM_PIT, 1, both == 1, WING_ANY}), 1);
        for (int32_t round = 1; round <= 6; round++) {
            lab_hold(lab_cell(0).x == 0 ? BUTTON_RIGHT : BUTTON_LEFT, 0);
            lab_run_until(EVENT_ROOM_CHANGED, 3 * SECOND);
            assert_int_equal(lab_cell(0).x, both * (round % 2) * 4);
        }
    }
}

static void a_party_is_carried_to_a_room_that_begins_elsewhere(void **state) {
    (void)state;
    Level *rooms[] = {lab_room("S    F\n######\n", (RoomLabel){ROOM_OPENING, 1, false, WING_ANY}),
                      lab_room("FS####\n######\n", (RoomLabel){ROOM_PIT, 1, false, WING_ANY})};
    lab_start_on(level_from_rooms(rooms, COUNT_OF(rooms)), 1);
    lab_finish_round(0);
    assert_int_equal(lab_cell(0).x, 1);
    assert_int_equal(tile_of(XYLO(0)->drawn_from.x), 5);
}

// Plays a long run by decree, and checks that play goes on from the flag into every room but a special one.
static void deal(Level *set, uint32_t seed, int32_t dawdle_ticks, int32_t rooms[LONG_RUN]) {
    lab_start_at(set, seed, 1);
    for (int32_t i = 0; i < LONG_RUN; i++) {
        rooms[i] = lab.world.head.room;
        Cell flag = chamber_exit(ROOM, chamber_state(&lab.world)->reversed != 0);
        PLAYER(0)->safe_until = WORLD_MAX_TICKS;
        lab_run(dawdle_ticks);
        lab_finish_round(0);
        bool carried = lab_cell(0).x != flag.x || lab_cell(0).y != flag.y;
        assert_true(!carried || chamber_label(ROOM).kind >= ROOM_BOSS);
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

static RoomKind kind_due(int32_t round) {
    if (round == CHAMBER_ESCAPE_ROUND) return ROOM_ESCAPE;
    return round % 10 == 0 ? ROOM_BOSS : round % 10 == 3 || round % 10 == 7 ? ROOM_UPGRADE : ROOM_KIND_COUNT;
}

static void
gifts_bosses_and_the_escape_have_their_rounds_and_between_them_kinds_mix_and_ranks_climb(void **state) {
    (void)state;
    Level *set = shipped_chamber();
    for (uint32_t seed = 0; seed < 25; seed++) {
        int32_t rooms[LONG_RUN], kinds[ROOM_KIND_COUNT] = {0}, ranks[LONG_RUN / 20] = {0};
        deal(set, seed, 0, rooms);
        for (int32_t i = 0; i < LONG_RUN; i++) {
            RoomLabel label = chamber_label(set->rooms[rooms[i]]);
            assert_true(label.wing == WING_ANY || label.wing == chamber_wing_of_round(i + 1));
            if (i > 0) assert_int_not_equal(rooms[i], rooms[i - 1]);
            if (kind_due(i + 1) != ROOM_KIND_COUNT) {
                assert_int_equal(label.kind, kind_due(i + 1));
                continue;
            }
            assert_in_range(label.kind, ROOM_MAZE, ROOM_BATTLE);
            if (i < 5) assert_true(label.rank <= 3);
            kinds[label.kind]++;
            ranks[i / 20] += label.rank;
        }
        assert_true(kinds[ROOM_MAZE] >= 8 && kinds[ROOM_PIT] >= 8 && kinds[ROOM_BATTLE] >= 8);
        assert_true(2 * ranks[1] > 3 * ranks[0] && 2 * ranks[2] > 3 * ranks[0]);
    }
}

static void the_opening_counts_for_nothing_whether_it_is_played_or_skipped(void **state) {
    (void)state;
    int32_t skipped[LONG_RUN];
    deal(shipped_chamber(), 7, 0, skipped);
    lab_start_on(lab.level, 7);
    for (int32_t rank = 1; rank <= OPENINGS; rank++) {
        assert_true(chamber_label(ROOM).kind == ROOM_OPENING && chamber_label(ROOM).rank == rank);
        PLAYER(0)->health = 1;
        chamber_state(&lab.world)->score = 25;
        lab_finish_round(0);
    }
    assert_int_equal(lab.world.head.loot + chamber_state(&lab.world)->score, 0);
    assert_int_equal(PLAYER(0)->health, XYLO_START_HEALTH);
    PLAYER(0)->safe_until = WORLD_MAX_TICKS;
    for (int32_t i = 0; i < LONG_RUN; i++) {
        assert_int_equal(lab.world.head.room, skipped[i]);
        lab_finish_round(0);
    }
}

static void a_party_skips_the_opening_when_all_of_it_asks_and_skips_nothing_else(void **state) {
    (void)state;
    lab_start_on(shipped_chamber(), 1);
    lab_seat(1, SEAT_AWAY);
    lab.inputs[0].controls.action = ACTION_SKIP_OPENING;
    lab_run(SECOND);
    assert_int_equal(chamber_label(ROOM).kind, ROOM_OPENING);
    lab.inputs[1].seat = SEAT_TAKEN;
    lab.inputs[1].controls.action = ACTION_SKIP_OPENING;
    lab_run(2 * SECOND);
    assert_int_not_equal(chamber_label(ROOM).kind, ROOM_OPENING);
    assert_int_equal(lab.seen[EVENT_ROOM_CHANGED], 1);
}

static Cell start_escape(void) {
    lab_start_at(shipped_chamber(), 1, CHAMBER_ESCAPE_ROUND);
    lab_run(CHAMBER_SLIDE_TICKS);
    const LevelObject *hatchway = ROOM->markers.items;
    while (hatchway->kind != OBJECT_HATCHWAY) hatchway++;
    return hatchway->cell;
}

static void the_hatchway_wins_the_run_once_everyone_waits_at_it(void **state) {
    (void)state;
    Cell hatchway = start_escape();
    lab_seat(1, SEAT_TAKEN);
    lab_put(0, hatchway);
    lab_run(2 * XYLO_CHOOSE_TICKS);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
    lab.inputs[1].controls.buttons = BUTTON_RUN;
    lab_run(1);
    lab_seat(1, SEAT_AWAY);
    lab_run(SECOND);
    assert_int_equal(lab.world.head.outcome, OUTCOME_PLAYING);
    lab_seat(1, SEAT_TAKEN);
    lab_put(1, hatchway);
    assert_int_equal(lab_run_until(EVENT_FINISHED, SECOND), XYLO_CHOOSE_TICKS);
    assert_true(lab.world.head.outcome == OUTCOME_WON && lab.world.head.loot == CHAMBER_ESCAPE_ROUND);
}

static void the_flood_takes_an_idler_and_spares_the_top(void **state) {
    (void)state;
    Cell hatchway = start_escape();
    lab_seat(1, SEAT_TAKEN);
    lab_put(0, hatchway);
    PLAYER(0)->safe_until = WORLD_MAX_TICKS;
    lab_run_until(EVENT_FINISHED, 30 * SECOND);
    assert_true(PLAYER(1)->state == PLAYER_DEAD && lab.seen[EVENT_RUSH] == 1);
    lab.world.head.tick += 600 * SECOND;
    assert_true(chamber_flood(&lab.world, ROOM) > (hatchway.y + 1) * TILE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(a_mazes_flag_waits_for_its_switches_but_not_its_monsters),
        LAB_TEST(a_flag_scores_more_when_it_is_quick_and_when_it_is_late_in_the_run),
        LAB_TEST(all_is_still_while_the_blocks_slide),
        LAB_TEST(a_single_room_plays_round_after_round),
        LAB_TEST(a_party_is_carried_to_a_room_that_begins_elsewhere),
        LAB_TEST(the_seed_alone_decides_the_rooms),
        LAB_TEST(gifts_bosses_and_the_escape_have_their_rounds_and_between_them_kinds_mix_and_ranks_climb),
        LAB_TEST(the_opening_counts_for_nothing_whether_it_is_played_or_skipped),
        LAB_TEST(a_party_skips_the_opening_when_all_of_it_asks_and_skips_nothing_else),
        LAB_TEST(the_hatchway_wins_the_run_once_everyone_waits_at_it),
        LAB_TEST(the_flood_takes_an_idler_and_spares_the_top),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
