// The moves that keep speed.
#include "shared/games/paris/moves.h"

#include <string.h>

#include "shared/games/paris/paris.h"
#include "shared/level/build.h"
#include "tests/unit/sim/stage.h"

enum { LEFT = BUTTON_LEFT, RIGHT = BUTTON_RIGHT, JUMP = BUTTON_JUMP, SLIDE = BUTTON_SLIDE };
enum { STREET_TILES = 500, FLOOR_ROW = 19, APEX_TICKS = 16, SPELL_TICKS = 20 * TICKS_PER_SECOND };

static Stage *running(Stage *stage) {
    stage_hold(stage, RIGHT, 6);
    return stage;
}

// A baker at a run, on a long floor.
static Stage *street(void) {
    Error error;
    Level *level = level_create(MODE_RACE, STREET_TILES, FLOOR_ROW + 1, &error);
    memset(level->terrain + (size_t)FLOOR_ROW * STREET_TILES, TERRAIN_SOLID, STREET_TILES);
    level_add(level, level_object(OBJECT_START, (Cell){1, FLOOR_ROW - 1}));
    assert_true(level_seal(level, &error));
    return running(stage_of(level));
}

static void build(Stage *stage, Terrain terrain, Cell from, Cell to) {
    for (int32_t y = from.y; y <= to.y; y++)
        for (int32_t x = from.x; x <= to.x; x++)
            stage->level->terrain[y * STREET_TILES + x] = (uint8_t)terrain;
}

static void tap(Stage *stage, int32_t buttons, int32_t ticks) {
    stage_hold(stage, RIGHT | buttons, 1);
    stage_hold(stage, RIGHT, ticks - 1);
}

// A leap, and a dive out of it after `ticks`.
static Stage *diving_after(int32_t ticks) {
    Stage *stage = street();
    tap(stage, SLIDE | JUMP, ticks);
    tap(stage, SLIDE, 1);
    return stage;
}

static int32_t percent_of_a_run(const Stage *stage, Fixed from) {
    return (stage->player->body.x - from) / (SIDE_RUN_SPEED * SPELL_TICKS / 100);
}

static int32_t chain_percent(int32_t dive_ticks, int32_t roll_ticks) {
    Stage *stage = street();
    const Player *baker = stage->player;
    Fixed from = baker->body.x;
    for (int32_t tick = 0; tick < SPELL_TICKS; tick++) {
        int32_t age = stage->world.head.tick - baker->state_since;
        bool slides = baker->state == PLAYER_RUNNING || (baker->state == PLAYER_LEAPING && age == dive_ticks);
        bool jumps = baker->state == PLAYER_SLIDING || (baker->state == PLAYER_ROLLING && age == roll_ticks);
        stage_hold(stage, RIGHT | slides * SLIDE | jumps * JUMP, 1);
    }
    return percent_of_a_run(stage, from);
}

static void a_clean_chain_is_twice_a_run_and_a_looser_one_is_less(void **state) {
    (void)state;
    int32_t clean = chain_percent(APEX_TICKS, 0), late_dive = chain_percent(APEX_TICKS + 8, 0);
    int32_t late_jump = chain_percent(APEX_TICKS, ROLL_TICKS - 3), no_dive = chain_percent(-1, 0);
    assert_in_range(clean, 190, 205);
    assert_in_range(late_dive, no_dive + 10, clean - 10);
    assert_in_range(late_jump, no_dive + 10, clean - 10);
    assert_in_range(no_dive, 128, 140);
    assert_in_range(chain_percent(APEX_TICKS + 2, 2), clean - 6, clean);
}

static void a_jump_out_of_a_slide_is_long_and_low(void **state) {
    (void)state;
    // Slide may also come a little after Jump.
    for (int32_t lead = -LEAP_LATE_TICKS; lead <= SLIDE_GRACE_TICKS; lead++) {
        Stage *stage = street();
        if (lead != 0) stage_hold(stage, RIGHT | (lead < 0 ? JUMP : SLIDE), int_abs(lead));
        Body from = stage->player->body;
        tap(stage, SLIDE | JUMP, 1);
        assert_int_equal(stage->player->state, PLAYER_LEAPING);
        assert_int_equal(stage->player->body.vx, SLIDE_SPEED - LEAP_DRAG);
        HOLD_UNTIL(stage, RIGHT, stage->player->body.vy >= 0);
        assert_in_range(FLOOR_ROW * TILE - stage->player->body.y, PX(22), PX(25));
        HOLD_UNTIL(stage, RIGHT, stage->player->state == PLAYER_RUNNING);
        assert_in_range(stage->player->body.x - from.x, 7 * TILE, 9 * TILE);
    }
}

static void a_slide_just_past_an_edge_still_leaps(void **state) {
    (void)state;
    for (int32_t late = 0; late < COYOTE_TICKS; late++) {
        Stage *stage = street();
        build(stage, TERRAIN_EMPTY, (Cell){5, FLOOR_ROW}, (Cell){12, FLOOR_ROW});
        HOLD_UNTIL(stage, RIGHT, stage->player->state == PLAYER_FALLING);
        stage_hold(stage, RIGHT, late);
        tap(stage, SLIDE | JUMP, 1);
        assert_int_equal(stage->events[EVENT_LEAPT], 1);
    }
}

static void a_dive_is_paid_by_a_jump_from_before_the_landing_to_the_end_of_the_roll(void **state) {
    (void)state;
    int32_t paid = 0, best = 0;
    for (int32_t wait = 0; wait < 40; wait++) {
        Stage *stage = street();
        stage_hold(stage, RIGHT | JUMP, 20);
        tap(stage, SLIDE, 1 + wait);
        tap(stage, JUMP, 1);
        for (int32_t tick = 0; tick < 12 && stage->events[EVENT_LEAPT] == 0; tick++) tap(stage, 0, 1);
        bool fast = stage->player->body.vx > SIDE_RUN_SPEED;
        assert_int_equal(stage->events[EVENT_BOOSTED], fast);
        if (wait == 0) assert_int_equal(stage->events[EVENT_STUMBLED], 1); // too early
        paid += fast;
        best += stage->player->body.vx > 1160;
    }
    assert_int_equal(paid, CHAIN_BUFFER_TICKS - 1 + ROLL_TICKS);
    assert_in_range(best, CHAIN_BUFFER_TICKS + ROLL_GRACE_TICKS, paid - 4);
}

static void a_slide_pressed_before_landing_is_a_slide(void **state) {
    (void)state;
    for (int32_t ticks = 32; ticks < 38; ticks++) {
        Stage *stage = diving_after(ticks);
        HOLD_UNTIL(stage, RIGHT, !player_airborne(stage->player));
        assert_int_equal(stage->player->state, PLAYER_SLIDING);
    }
}

static void every_mistake_costs_the_speed(void **state) {
    (void)state;
    Stage *stage = diving_after(DIVE_READY_TICKS - 1);
    HOLD_UNTIL(stage, RIGHT, !player_airborne(stage->player));
    assert_int_equal(stage->player->state, PLAYER_STUMBLING);

    stage = diving_after(APEX_TICKS);
    HOLD_UNTIL(stage, RIGHT, stage->player->state == PLAYER_RUNNING);
    assert_true(stage->player->body.vx < SIDE_RUN_SPEED);

    stage = street();
    tap(stage, SLIDE | JUMP, 4);
    tap(stage, JUMP, CHAIN_BUFFER_TICKS);
    assert_true(stage->player->body.vx < SIDE_RUN_SPEED);

    stage = running(stage_race("S  #\n####\n"));
    tap(stage, SLIDE, 10);
    assert_int_equal(stage->events[EVENT_BONKED], 1);
    tap(stage, JUMP, 1);
    assert_int_equal(stage->player->state, PLAYER_STUMBLING);

    stage = diving_after(APEX_TICKS);
    build(stage, TERRAIN_FIRE, (Cell){0, FLOOR_ROW - 1}, (Cell){20, FLOOR_ROW - 1});
    HOLD_UNTIL(stage, RIGHT, stage->events[EVENT_HURT] > 0);
    tap(stage, JUMP, 30);
    assert_true(stage->events[EVENT_BOOSTED] == 0 && stage->player->body.vx <= SIDE_RUN_SPEED);
}

static void speed_outlasts_a_landing_and_goes_into_a_plain_jump(void **state) {
    (void)state;
    Stage *stage = street();
    stage->player->body.vx = 2 * SIDE_RUN_SPEED;
    Fixed from = stage->player->body.x;
    HOLD_UNTIL(stage, RIGHT | JUMP, stage->events[EVENT_LANDED] > 0);
    assert_in_range(stage->player->body.x - from, 23 * TILE / 2, 25 * TILE / 2);
    stage_hold(stage, RIGHT, 20);
    assert_true(stage->player->body.vx > SIDE_RUN_SPEED);
    stage_hold(stage, RIGHT, 20);
    assert_int_equal(stage->player->body.vx, SIDE_RUN_SPEED);
}

static void a_wall_met_in_the_air_can_be_kicked_off_for_a_while(void **state) {
    (void)state;
    for (int32_t wait = 0; wait <= CLING_TICKS; wait++) {
        Stage *stage = street();
        build(stage, TERRAIN_SOLID, (Cell){6, 0}, (Cell){6, FLOOR_ROW});
        tap(stage, SLIDE | JUMP, 12);
        HOLD_UNTIL(stage, RIGHT | (wait % 2) * SLIDE, stage->player->state == PLAYER_CLINGING);
        stage_hold(stage, RIGHT, wait);
        stage_hold(stage, JUMP, 1);
        assert_int_equal(stage->events[EVENT_KICKED], wait < CLING_TICKS);
        assert_int_equal(stage->events[EVENT_BONKED], wait == CLING_TICKS);
        assert_int_equal(stage->player->body.vx < -900, wait < CLING_TICKS);
    }
}

// The most that a baker climbs in five seconds, beside a wall and with another `gap` tiles before it.
static int32_t tiles_kicked_up(int32_t gap, int32_t way) {
    Stage *stage = street();
    build(stage, TERRAIN_SOLID, (Cell){20, 0}, (Cell){20, FLOOR_ROW});
    if (gap > 0) build(stage, TERRAIN_SOLID, (Cell){19 - gap, 0}, (Cell){19 - gap, FLOOR_ROW - 3});
    HOLD_UNTIL(stage, RIGHT, stage->player->body.x > 16 * TILE);
    tap(stage, SLIDE | JUMP, 1);
    Fixed top = stage->player->body.y;
    for (int32_t tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        bool dives = way != 0 && stage->player->state == PLAYER_FALLING;
        stage_hold(stage, way | dives * SLIDE | (stage->player->state == PLAYER_CLINGING) * JUMP, 1);
        top = int_min(top, stage->player->body.y);
    }
    return FLOOR_ROW - tile_of(top);
}

static void two_walls_can_be_climbed_and_one_cannot(void **state) {
    (void)state;
    for (int32_t gap = 2; gap <= 6; gap++) assert_true(tiles_kicked_up(gap, 0) >= FLOOR_ROW);
    assert_in_range(tiles_kicked_up(0, RIGHT), 4, 5);
}

static void an_awning_a_head_or_a_downhill_slope_pays_for_a_dive_at_once(void **state) {
    (void)state;
    static const char *const LEVELS[] = {"S           \n"
                                         "###         \n"
                                         "###         \n"
                                         "###AAAAAAAAA\n",
                                         "S           \n"
                                         "###         \n"
                                         "###         \n"
                                         "###  M      \n"
                                         "############\n",
                                         "S           \n"
                                         "###         \n"
                                         "###         \n"
                                         "####])      \n"
                                         "######])    \n"
                                         "########])  \n"
                                         "############\n"};
    for (int32_t i = 0; i < COUNT_OF(LEVELS); i++) {
        Stage *stage = stage_race(LEVELS[i]);
        HOLD_UNTIL(stage, RIGHT, stage->player->state == PLAYER_FALLING && stage->player->coyote_ticks == 0);
        tap(stage, SLIDE, 1);
        HOLD_UNTIL(stage, RIGHT, stage->player->state != PLAYER_DIVING);
        stage_hold(stage, RIGHT, 1);
        assert_int_equal(stage->events[EVENT_BOOSTED], 1);
        assert_int_equal(stage->events[EVENT_BOUNCED], i < 2);
        assert_true(stage->player->body.vx > SLIDE_SPEED - 10);
    }
}

static void a_slide_goes_under_a_shot(void **state) {
    (void)state;
    for (int32_t slides = 0; slides < 2; slides++) {
        Stage *stage = stage_race("S      M    \n############\n");
        HOLD_UNTIL(stage, 0, stage->events[EVENT_ENEMY_ATTACKED] > 0);
        stage_hold(stage, RIGHT, 6);
        tap(stage, slides * SLIDE, 24);
        assert_int_equal(stage->events[EVENT_HURT], !slides);
    }
}

// Slide is down for `down` ticks in each `period`, and so is Jump, `jump_after` later, unless that is
// negative.
static int32_t mashed_percent(int32_t period, int32_t down, int32_t jump_after) {
    Stage *stage = street();
    Fixed from = stage->player->body.x;
    for (int32_t tick = 0; tick < SPELL_TICKS; tick++) {
        bool jumps = jump_after >= 0 && (tick + period - jump_after) % period < down;
        stage_hold(stage, RIGHT | (tick % period < down) * SLIDE | jumps * JUMP, 1);
    }
    return percent_of_a_run(stage, from);
}

static void mashing_or_holding_is_slower_than_running(void **state) {
    (void)state;
    for (int32_t period = 1; period <= 2 * TICKS_PER_SECOND; period++)
        assert_in_range(mashed_percent(period, (period + 1) / 2, -1), 0, 99);
    // Any slower, and the two keys are the rhythm of a chain.
    for (int32_t period = 2; period <= TICKS_PER_SECOND / 4; period++)
        for (int32_t after = 0; after < period; after++)
            assert_in_range(mashed_percent(period, period / 2, after), 0, 99);
}

static void pressing_at_random_gains_nothing(void **state) {
    (void)state;
    enum { RUNS = 12 };
    for (int32_t slide_ticks = 4; slide_ticks <= 64; slide_ticks *= 2)
        for (int32_t jump_ticks = 4; jump_ticks <= 64; jump_ticks *= 2) {
            int32_t sum = 0;
            for (int32_t run = 0; run < RUNS; run++) {
                Random random = random_stream((uint32_t)(slide_ticks * 100 + jump_ticks), run);
                Stage *stage = street();
                Fixed from = stage->player->body.x;
                for (int32_t tick = 0, held = RIGHT; tick < SPELL_TICKS; tick++) {
                    held ^= (random_below(&random, slide_ticks) == 0) * SLIDE;
                    held ^= (random_below(&random, jump_ticks) == 0) * JUMP;
                    stage_hold(stage, held, 1);
                }
                sum += percent_of_a_run(stage, from);
            }
            assert_in_range(sum / RUNS, 0, 102);
        }
}

static void nothing_is_passed_through_at_top_speed(void **state) {
    (void)state;
    static const struct {
        const char *rows;
        EventKind met;
    } CASES[] = {{"S   b   \n>>>>>>>>\n", EVENT_PICKED_UP}, {"S   K   \n>>>>>>>>\n", EVENT_CHECKPOINT},
                 {"S   F   \n>>>>>>>>\n", EVENT_FINISHED},  {"S   ^   \n>>>>>>>>\n", EVENT_HURT},
                 {"S   C   \n>>>>>>>>\n", EVENT_DIED},      {"S   #   \n>>>>>>>>\n", EVENT_BONKED}};
    for (int32_t i = 0; i < COUNT_OF(CASES); i++)
        for (int32_t px = 0; px < TILE_PX; px++) {
            Stage *stage = stage_race(CASES[i].rows);
            stage->player->body.x += PX(px);
            stage->player->body.vx = TOP_SPEED;
            tap(stage, SLIDE, 12);
            assert_int_equal(stage->events[CASES[i].met], 1);
        }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_chain_is_twice_a_run_and_a_looser_one_is_less),
        cmocka_unit_test(a_jump_out_of_a_slide_is_long_and_low),
        cmocka_unit_test(a_slide_just_past_an_edge_still_leaps),
        cmocka_unit_test(a_dive_is_paid_by_a_jump_from_before_the_landing_to_the_end_of_the_roll),
        cmocka_unit_test(a_slide_pressed_before_landing_is_a_slide),
        cmocka_unit_test(every_mistake_costs_the_speed),
        cmocka_unit_test(speed_outlasts_a_landing_and_goes_into_a_plain_jump),
        cmocka_unit_test(a_wall_met_in_the_air_can_be_kicked_off_for_a_while),
        cmocka_unit_test(two_walls_can_be_climbed_and_one_cannot),
        cmocka_unit_test(an_awning_a_head_or_a_downhill_slope_pays_for_a_dive_at_once),
        cmocka_unit_test(a_slide_goes_under_a_shot),
        cmocka_unit_test(mashing_or_holding_is_slower_than_running),
        cmocka_unit_test(pressing_at_random_gains_nothing),
        cmocka_unit_test(nothing_is_passed_through_at_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
