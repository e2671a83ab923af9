// The scramble on an arena.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/paris/arena.h"
#include "shared/games/paris/moves.h"
#include "shared/level/check.h"
#include "shared/sim/fields.h"
#include "tests/support/support.h"

static const char YARD[] = "                              \n"
                           "                             o\n"
                           "                              \n"
                           "                              \n"
                           "b  S e e e          e e e e   \n"
                           "############################~#\n";

static World world;
static Level *level;
static Input inputs[WORLD_MAX_PLAYERS];
static int32_t heard[EVENT_KIND_COUNT];
static Player *const ANNE = &world.players[0], *const BOB = &world.players[1];

static void run(int32_t ticks) {
    for (Events events; ticks-- > 0;) {
        world_step(&world, level, inputs, NULL, &events);
        for (int32_t i = 0; i < events.count; i++) heard[events.items[i].kind]++;
        assert_true(fields_in_range(SCRAMBLE_MODE.rules->state, world.state));
    }
}

static void begin(int32_t seats, uint32_t seed) {
    level_free(level);
    level = level_from_text(MODE_SCRAMBLE, YARD);
    world_init(&world, level, MODE_SCRAMBLE, seed);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) inputs[slot] = (Input){.seat = slot < seats};
    memset(heard, 0, sizeof heard);
    run(1);
}

static void put(Player *player, int32_t x, int32_t y) {
    player->body = (Body){x * TILE + TILE / 2, (y + 1) * TILE, 0, 0};
    player->state = PLAYER_FALLING;
}

static void begin_with_loaves(int32_t annes, int32_t bobs) {
    begin(2, 0);
    run(3 * TICKS_PER_SECOND);
    ANNE->loot = annes;
    BOB->loot = bobs;
    put(BOB, 15, 4);
}

static int32_t loose_loaves(void) {
    int32_t count = 0;
    FOR_EACH_BIT (index, world.flying, WORLD_MAX_SHOTS) count += world.shots[index].kind == SHOT_LOAF;
    return count;
}

// Drops Anne on Bob, and gives what that cost him.
static int32_t stomp_on_bob(void) {
    int32_t had = BOB->loot;
    put(ANNE, 15, 3);
    run(7);
    return had - BOB->loot;
}

static void bread_comes_back_after_its_tell(void **state) {
    (void)state;
    begin(2, 0);
    put(ANNE, 0, 4);
    run(BREAD_TELL_TICKS - 2);
    assert_true(ANNE->loot == 0 && arena_due_in(&world, level, 0) == 1);
    run(1);
    assert_int_equal(ANNE->loot, 1);
    int32_t told = 0;
    for (; ANNE->loot == 1; run(1)) told += arena_due_in(&world, level, 0) > 0;
    assert_int_equal(told, BREAD_TELL_TICKS);
    assert_int_equal(world.head.tick, BREAD_TELL_TICKS + 3 * TICKS_PER_SECOND);
    assert_int_equal(heard[EVENT_RESTOCKED], 2);
}

static void a_batch_is_five_loaves(void **state) {
    (void)state;
    begin(2, 0);
    run(10 * TICKS_PER_SECOND);
    put(ANNE, 29, 1);
    run(1);
    assert_int_equal(ANNE->loot, BATCH_LOAVES);
}

static void a_stomp_scatters_loaves_that_anyone_may_take(void **state) {
    (void)state;
    begin_with_loaves(10, 10);
    assert_int_equal(stomp_on_bob(), 3);
    assert_true(loose_loaves() == 3 && ANNE->body.vy < 0 && heard[EVENT_SPILLED] == 1);
    put(ANNE, 3, 4);
    run(2 * TICKS_PER_SECOND);
    for (int32_t taken = 0; loose_loaves() > 0; taken++) {
        const Body *loaf = &world.shots[bit_next(world.flying, 0, WORLD_MAX_SHOTS)].body;
        assert_in_range(int_abs(loaf->x - PX(248)), 2 * TILE, 8 * TILE);
        (taken == 0 ? BOB : ANNE)->body.x = loaf->x;
        run(1);
    }
    assert_true(BOB->loot == 8 && ANNE->loot == 12);
}

static void loose_loaves_do_not_keep(void **state) {
    (void)state;
    begin_with_loaves(10, 10);
    stomp_on_bob();
    put(ANNE, 3, 4);
    run(LOOSE_TICKS);
    assert_true(loose_loaves() == 0 && ANNE->loot + BOB->loot == 17);
}

static void the_leader_loses_most_and_more_in_the_rush(void **state) {
    (void)state;
    const int32_t CASES[][4] = {{0, 30, 8, 10}, {10, 16, 5, 7}, {30, 5, 1, 3}, {0, 0, 0, 0}};
    for (int32_t i = 0; i < 2 * COUNT_OF(CASES); i++) {
        begin_with_loaves(CASES[i / 2][0], CASES[i / 2][1]);
        if (i % 2 == 1) run(RUSH_AT - world.head.tick);
        assert_int_equal(stomp_on_bob(), CASES[i / 2][2 + i % 2]);
    }
}

static void a_dive_knocks_out_two_more(void **state) {
    (void)state;
    begin_with_loaves(10, 10);
    put(ANNE, 14, 0);
    run(DIVE_READY_TICKS);
    inputs[0].controls.buttons = BUTTON_SLIDE;
    for (run(1); ANNE->state == PLAYER_DIVING; run(1)) BOB->body.x = ANNE->body.x;
    assert_int_equal(BOB->loot, 5);
}

static void a_stomped_baker_keeps_the_controls_and_is_left_alone_awhile(void **state) {
    (void)state;
    static World unharmed;
    begin_with_loaves(10, 30);
    world_copy(&unharmed, &world);
    inputs[1].controls.buttons = BUTTON_RIGHT;
    BOB->body.x -= PX(8);
    unharmed.players[1] = *BOB;
    assert_true(stomp_on_bob() > 0);
    run(20);
    while (unharmed.head.tick < world.head.tick) world_step(&unharmed, level, inputs, NULL, NULL);
    assert_memory_equal(&BOB->body, &unharmed.players[1].body, sizeof(Body));
    inputs[1].controls.buttons = 0;
    int32_t first_at = WORLD_STATE(Arena, &world)->dazed_until[1] - DAZED_TICKS;
    for (; heard[EVENT_STOMPED] == 1; stomp_on_bob()) put(BOB, 15, 4);
    assert_in_range(world.head.tick - first_at, 2 * TICKS_PER_SECOND, 3 * TICKS_PER_SECOND);
}

static void a_fall_costs_loaves_and_ends_far_from_the_rival(void **state) {
    (void)state;
    begin_with_loaves(10, 10);
    put(BOB, 25, 4);
    put(ANNE, 28, 4);
    run(20);
    assert_true(ANNE->state == PLAYER_DEAD && ANNE->loot == 7);
    run(45);
    assert_true(player_active(ANNE) && tile_of(ANNE->body.x) == 3);
}

static void the_rush_brings_the_bread_back_faster_until_the_bell(void **state) {
    (void)state;
    begin(2, 0);
    put(ANNE, 0, 4);
    run(RUSH_AT - RUSH_TICKS - 1);
    int32_t at_first = ANNE->loot;
    run(RUSH_TICKS - 1);
    int32_t before = ANNE->loot - at_first;
    assert_int_equal(heard[EVENT_RUSH], 0);
    run(RUSH_TICKS);
    assert_true(ANNE->loot - at_first - before >= 2 * before && heard[EVENT_RUSH] == 1);
    assert_int_equal(world.head.outcome, OUTCOME_PLAYING);
    run(1);
    assert_true(world.head.outcome == OUTCOME_WON && world_won_by(&world, 0) && scramble_leader(&world) == 0);
}

static void seats_start_in_mirrored_pairs_and_each_gets_every_entrance(void **state) {
    (void)state;
    uint32_t first_seats = 0;
    for (uint32_t seed = 0; seed < 8; seed++) {
        begin(WORLD_MAX_PLAYERS, seed);
        uint32_t columns = 0;
        for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
            columns |= 1U << tile_of(world.players[slot].body.x);
            assert_int_equal(world.players[slot].body.x + world.players[slot ^ 1].body.x, 30 * TILE);
        }
        assert_int_equal(__builtin_popcount(columns), WORLD_MAX_PLAYERS);
        first_seats |= 1U << tile_of(ANNE->body.x);
    }
    assert_int_equal(__builtin_popcount(first_seats), WORLD_MAX_PLAYERS);
}

static void no_seat_wins_every_dead_heat(void **state) {
    (void)state;
    begin(2, 0);
    put(ANNE, 0, 4);
    put(BOB, 0, 4);
    run(SCRAMBLE_TICKS);
    assert_true(ANNE->loot > 0 && BOB->loot > 0 && int_abs(ANNE->loot - BOB->loot) < ANNE->loot);
}

static void assert_problem(Mode mode, const char *rows, const char *part) {
    Level *tried = level_from_text(mode, rows);
    Remarks problems = {0};
    level_check(tried, NULL, &problems);
    assert_int_equal(problems.count, part != NULL);
    if (part != NULL) assert_contains(problems.items[0].text, part);
    free(problems.items);
    level_free(tried);
}

static void the_checks_know_what_an_arena_needs(void **state) {
    (void)state;
    assert_problem(MODE_SCRAMBLE, YARD, NULL);
    assert_problem(MODE_SCRAMBLE, "S b\n", "no entrance");
    assert_problem(MODE_SCRAMBLE, "S e\n", "no bread");
    assert_problem(MODE_SCRAMBLE, "SbeF\n", "has no place in a scramble level");
    assert_problem(MODE_RACE, "SbeF\n", "has no place in a race level");
    assert_problem(MODE_SCRAMBLE, "Sbeeeeeeee\n", "over the limit of 7");
    assert_problem(MODE_SCRAMBLE, "Sbe                                                          \n",
                   "lose sight");
    assert_problem(MODE_SCRAMBLE, "Sbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb\nebbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbbb\n",
                   "over the limit of 64");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bread_comes_back_after_its_tell),
        cmocka_unit_test(a_batch_is_five_loaves),
        cmocka_unit_test(a_stomp_scatters_loaves_that_anyone_may_take),
        cmocka_unit_test(loose_loaves_do_not_keep),
        cmocka_unit_test(the_leader_loses_most_and_more_in_the_rush),
        cmocka_unit_test(a_dive_knocks_out_two_more),
        cmocka_unit_test(a_stomped_baker_keeps_the_controls_and_is_left_alone_awhile),
        cmocka_unit_test(a_fall_costs_loaves_and_ends_far_from_the_rival),
        cmocka_unit_test(the_rush_brings_the_bread_back_faster_until_the_bell),
        cmocka_unit_test(seats_start_in_mirrored_pairs_and_each_gets_every_entrance),
        cmocka_unit_test(no_seat_wins_every_dead_heat),
        cmocka_unit_test(the_checks_know_what_an_arena_needs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
