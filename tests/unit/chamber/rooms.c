// The shipped rooms: that they make a whole game, and that each can be finished from wherever it can begin.

#include <stdlib.h>
#include <string.h>

#include "shared/games/chamber/solve.h"
#include "shared/level/check.h"
#include "tests/unit/chamber/rig.h"

enum { BUDGET = 20000000 };

// One in each wing.
static const int32_t ROUNDS[WING_COUNT] = {1, 16, 26, 36};

// Solving every room in every wing takes long, so it is done only with the argument "all".
static bool solves_all;
static int32_t beginnings, unsolved;

static void there_are_rooms_of_every_kind_and_rank(void **state) {
    (void)state;
    lab.level = shipped_chamber();
    uint32_t ranks[ROOM_KIND_COUNT] = {0};
    assert_true(lab.level->room_count >= 30);
    for (int32_t i = 0; i < lab.level->room_count; i++) {
        const Level *room = lab.level->rooms[i];
        RoomLabel label = chamber_label(room);
        ranks[label.kind] |= 1U << (label.rank - 1);
        if (label.kind == ROOM_UPGRADE || label.kind == ROOM_BOSS)
            assert_int_equal(level_count(room, OBJECT_UPGRADE), XYLO_OFFERS);
        if (label.kind == ROOM_MAZE) assert_true(level_count(room, OBJECT_DOOR) > 0);
        if (label.kind == ROOM_PIT) assert_true(level_count(room, OBJECT_PLATFORM) > 0);
    }
    assert_int_equal(ranks[ROOM_OPENING], 0xf);
    assert_int_equal(ranks[ROOM_MAZE] & ranks[ROOM_PIT] & ranks[ROOM_BATTLE], 0x1ff);
}

// Starts the room in a round, without gifts, as it would begin after another room's flag.
static void begin(Level *room, int32_t round, bool reversed) {
    lab_start_on(room, 1);
    for (int32_t flags = round == 1 && !reversed ? 0 : 2 - reversed; flags > 0; flags--) {
        lab.world.head.loot = int_max(round - 2, 0);
        lab_finish_round(0);
    }
    assert_int_equal(chamber_state(&lab.world)->reversed, reversed);
}

static void for_every_beginning(void (*check)(const Level *room)) {
    Level *set = shipped_chamber();
    for (int32_t i = 0; i < set->room_count; i++) {
        Level *room = set->rooms[i];
        for (int32_t way = 0; way <= chamber_label(room).both_ways; way++)
            for (int32_t wing = 0; wing < WING_COUNT; wing++) {
                Wing own = chamber_label(room).wing;
                if (own != WING_ANY && own != chamber_wing_of_round(ROUNDS[wing])) continue;
                begin(room, ROUNDS[wing], way == 1);
                check(room);
                lab.level = NULL; // the set owns it
            }
    }
    level_free(set);
}

static void check_solvable(const Level *room) {
    static Trail trail;
    Error error;
    bool has_own_wing = chamber_label(room).wing != WING_ANY;
    if (!solves_all && !has_own_wing && beginnings++ % (WING_COUNT + 1) != 0) return;
    Searcher *searcher = searcher_create(room, BUDGET);
    trail = (Trail){.end = lab.world};
    int32_t loot = lab.world.head.loot, round = chamber_round(&lab.world);
    if (solve_round(searcher, room, NULL, &trail, &error)) {
        for (int32_t i = 0; i < trail.count; i++) lab_hold(trail.buttons[i], SOLVE_HOLD_TICKS);
        assert_true(lab.world.head.loot == loot + 1 && PLAYER(0)->wounds == 0);
    } else {
        print_error("%s, in round %d: %s\n", room->look.title, round, error.text);
        unsolved++;
    }
    searcher_destroy(searcher);
    free(trail.buttons);
}

static void every_flag_is_reached_unhurt_without_gifts_from_every_beginning(void **state) {
    (void)state;
    for_every_beginning(check_solvable);
    assert_int_equal(unsolved, 0);
}

static void check_calm(const Level *room) {
    Cell entry = lab_cell(0);
    lab_run(lab.world.head.room_since + 3 * SECOND / 2 - lab.world.head.tick);
    if (PLAYER(0)->wounds > 0 || lab_cell(0).y != entry.y) fail_msg("%s is not calm", room->look.title);
}

static void every_round_leaves_time_to_look_around(void **state) {
    (void)state;
    for_every_beginning(check_calm);
}

static void the_solver_goes_there_and_back(void **state) {
    (void)state;
    lab.level = lab_room("          \nS / | 1  F\n##########\n", (RoomLabel){ROOM_BATTLE, 1, true, WING_ANY});
    Solution solution;
    Error error;
    assert_true(level_solve(lab.level, &(SolveDef){0}, &solution, &error));
    assert_int_equal(solution.loot, 2);
    solution_free(&solution);
}

static void the_solver_says_what_cannot_be_done_and_from_where(void **state) {
    (void)state;
    lab.level = lab_room("########\nS / |  F\n########\n", (RoomLabel){ROOM_MAZE, 1, true, WING_ANY});
    Solution solution;
    Error error;
    assert_false(level_solve(lab.level, &(SolveDef){0}, &solution, &error));
    assert_contains(error.text, "every switch unhurt from column 7, row 1");
}

static void check_threat(const Level *room) {
    bool threatens = false;
    for (int32_t i = 0; i < lab.world.head.actor_count; i++)
        threatens |= MONSTER(i)->state != ACTOR_GONE && chamber_sort(MONSTER(i)->kind) != SORT_NONE;
    for (int32_t i = 0; i < room->width * room->height; i++)
        threatens |= room->terrain[i] == TERRAIN_FIRE ||
                     (i >= room->width * room->height - CHAMBER_WIDTH && room->terrain[i] == TERRAIN_EMPTY);
    if (!threatens) fail_msg("%s has no monster, hazard, spikes or pit", room->look.title);
}

static void no_room_is_without_a_threat(void **state) {
    (void)state;
    for_every_beginning(check_threat);
}

static void assert_refused(Level *room, const char *why) {
    Remarks problems = {0};
    bool told = false;
    level_check(room, NULL, &problems);
    for (int32_t i = 0; i < problems.count; i++) told |= text_contains(problems.items[i].text, why);
    assert_true(told);
    free(problems.items);
    level_free(room);
}

static Level *room_of_kind(const char *rows, RoomKind kind) {
    return lab_room(rows, (RoomLabel){kind, 1, false, WING_ANY});
}

static void a_room_that_does_not_suit_its_kind_is_told_why(void **state) {
    (void)state;
    static const char BARE[] = "S  F\n####\n";
    assert_refused(room_of_kind(BARE, ROOM_BOSS), "is for a boss, but has 0");
    assert_refused(room_of_kind(BARE, ROOM_ESCAPE), "has no hatchway");
    assert_refused(room_of_kind("S/ F\n####\n", ROOM_PAIR), "has 1 of the two switches");
    assert_refused(lab_with(room_of_kind(BARE, ROOM_MAZE), OBJECT_BLOOM, (Cell){1, 0}),
                   "change its kind to boss");
    assert_refused(lab_with(room_of_kind(BARE, ROOM_PIT), OBJECT_HATCHWAY, (Cell){1, 0}),
                   "change its kind to escape");
    assert_refused(lab_with(room_of_kind(BARE, ROOM_BATTLE), OBJECT_STEAM, (Cell){1, 0}),
                   "without a monster");
}

int main(int argc, char **argv) {
    solves_all = argc > 1 && strcmp(argv[1], "all") == 0;
    const struct CMUnitTest tests[] = {
        LAB_TEST(there_are_rooms_of_every_kind_and_rank),
        LAB_TEST(every_flag_is_reached_unhurt_without_gifts_from_every_beginning),
        LAB_TEST(every_round_leaves_time_to_look_around),
        LAB_TEST(the_solver_goes_there_and_back),
        LAB_TEST(the_solver_says_what_cannot_be_done_and_from_where),
        LAB_TEST(a_room_that_does_not_suit_its_kind_is_told_why),
        LAB_TEST(no_room_is_without_a_threat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
