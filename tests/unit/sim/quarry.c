// The van and the don.
#include <string.h>

#include "shared/games/paris/paris.h"
#include "tests/unit/sim/stage.h"

enum { WIDTH = 120, ROWS = 8, STREET_ROW = ROWS - 2, FLAG_X = WIDTH - 4, VAN_X = 12, GAP_CELLS = 5 };
enum { CHECKPOINT_X = 60 };

// A street with `quarry` on it, and a gap from column `gap_x` unless that is 0.
static Level *street(LevelObject quarry, int32_t gap_x) {
    char rows[ROWS][WIDTH + 1], text[sizeof rows + 1] = {0};
    memset(rows, '.', sizeof rows);
    memset(rows[ROWS - 1], '#', WIDTH);
    if (gap_x > 0) memset(&rows[ROWS - 1][gap_x], '.', GAP_CELLS);
    rows[STREET_ROW][2] = 'S';
    rows[STREET_ROW][CHECKPOINT_X] = 'K';
    rows[STREET_ROW][FLAG_X] = 'F';
    for (int32_t y = 0; y < ROWS; y++) rows[y][WIDTH] = '\n';
    memcpy(text, rows, sizeof rows);
    Level *level = level_from_text(MODE_RACE, text);
    level_add(level, quarry);
    Error error;
    assert_true(level_seal(level, &error));
    return level;
}

static LevelObject van_with(int32_t lead, int32_t spacing) {
    LevelObject van = level_object(OBJECT_VAN, (Cell){VAN_X, STREET_ROW});
    van.params[VAN_LEAD] = lead;
    van.params[VAN_SPACING] = spacing;
    return van;
}

static LevelObject don_with_a_stage_at(int32_t x) {
    LevelObject don = level_object(OBJECT_DON, (Cell){20, STREET_ROW});
    don.path[don.path_count++] = (Cell){x - don.cell.x, 0};
    return don;
}

static void a_run_wears_the_van_out_and_reaching_the_wreck_wins(void **state) {
    (void)state;
    Stage *stage = stage_of(street(van_with(20, 200), 0));
    const Actor *van = paris_quarry(&stage->world);
    HOLD_UNTIL(stage, BUTTON_RIGHT, van->health == 0);
    assert_in_range(stage->world.head.tick, 4 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND); // 20 / (10 - 5)
    assert_int_equal(stage->world.head.outcome, OUTCOME_PLAYING);
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->world.head.outcome == OUTCOME_WON);
    assert_true(tile_of(stage->player->body.x) < FLAG_X / 2);
}

static void the_van_never_waits_or_breaks_down_over_a_gap(void **state) {
    (void)state;
    for (int32_t gap_x = VAN_X + 3; gap_x < VAN_X + 20; gap_x++)
        for (int32_t lead = 2; lead <= 200; lead *= 100) {
            Stage *stage = stage_of(street(van_with(lead, 200), gap_x));
            HOLD_UNTIL(stage, BUTTON_RIGHT, tile_of(stage->player->body.x) >= 10);
            stage_hold(stage, 0, 3 * TICKS_PER_SECOND);
            const Body *van = &paris_quarry(&stage->world)->body;
            assert_int_equal(van->vx, 0);
            assert_true(van->x + VAN_AXLE < gap_x * TILE || van->x - VAN_AXLE >= (gap_x + GAP_CELLS) * TILE);
        }
}

static void a_crate_hurts_one_who_runs_into_it(void **state) {
    (void)state;
    Stage *stage = stage_of(street(van_with(200, 20), 0));
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->player->wounds > 0);
    assert_int_equal(stage->events[EVENT_ENEMY_WARNED], 1);
}

static void a_start_moved_past_the_van_still_has_it_ahead(void **state) {
    (void)state;
    Level *level = street(van_with(50, 200), 0);
    Stage *stage = stage_of(level_started_at(level, (Cell){60, STREET_ROW}));
    level_free(level);
    assert_in_range(tile_of(paris_quarry(&stage->world)->body.x), 68, 72);
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->world.head.outcome == OUTCOME_WON);
}

static Stage *practice_with(LevelObject quarry) {
    Stage *stage = stage_of(street(quarry, 0));
    const Level *level = stage->level;
    int32_t checkpoint = 1;
    while (level->markers.items[checkpoint - 1].kind != OBJECT_CHECKPOINT) checkpoint++;
    world_init(&stage->world, level, MODE_RACE, world_level_seed(level));
    world_skip_to(&stage->world, level, checkpoint, 100, stage->scratch);
    return stage;
}

static void practice_from_a_checkpoint_finds_the_quarry_ahead(void **state) {
    (void)state;
    Stage *stage = practice_with(van_with(55, 200));
    assert_in_range(tile_of(paris_quarry(&stage->world)->body.x), CHECKPOINT_X + 8, CHECKPOINT_X + 12);
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->world.head.outcome == OUTCOME_WON);
    assert_true(tile_of(stage->player->body.x) < FLAG_X - 10);

    LevelObject don = don_with_a_stage_at(90);
    don.path[don.path_count++] = (Cell){0, 0};
    stage = practice_with(don);
    assert_int_equal(paris_quarry(&stage->world)->phase, 1);
    assert_int_equal(tile_of(paris_quarry(&stage->world)->body.x), 90);
}

// Drops the baker on his hat.
static void stomp(Stage *stage) {
    const Actor *don = paris_quarry(&stage->world);
    int32_t blows = don->phase;
    stage->player->body = (Body){don->body.x, don->body.y - 3 * TILE, 0, 0};
    HOLD_UNTIL(stage, 0, don->phase > blows);
}

static void the_flag_opens_once_the_don_is_struck_at_every_stage(void **state) {
    (void)state;
    Stage *stage = stage_of(street(don_with_a_stage_at(FLAG_X - 6), 0));
    const Actor *don = paris_quarry(&stage->world);
    stomp(stage);
    stage->player->safe_until = INT32_MAX;
    HOLD_UNTIL(stage, BUTTON_RIGHT, tile_of(stage->player->body.x) > FLAG_X);
    assert_int_equal(stage->world.head.outcome, OUTCOME_PLAYING);
    HOLD_UNTIL(stage, 0, don->state == ACTOR_IDLE);
    stomp(stage);
    assert_int_equal(don->health, 0);
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->world.head.outcome == OUTCOME_WON);
}

static void a_long_vault_goes_over_the_picture_and_not_along_the_street(void **state) {
    (void)state;
    Stage *stage = stage_of(street(don_with_a_stage_at(100), 0));
    const Actor *don = paris_quarry(&stage->world);
    stomp(stage);
    for (int32_t tick = 0; don->state == ACTOR_MOVING; tick++) {
        assert_true(tick < 10 * TICKS_PER_SECOND);
        assert_not_in_range(tile_of(don->body.x), 32, 88);
        stage_hold(stage, BUTTON_RIGHT, 1);
    }
    assert_int_equal(tile_of(don->body.x), 100);
    assert_int_equal(don->body.y, (STREET_ROW + 1) * TILE);
}

static void the_don_fires_over_a_duck_and_then_slams_the_floor(void **state) {
    (void)state;
    Stage *stage = stage_of(street(don_with_a_stage_at(40), 0));
    HOLD_UNTIL(stage, BUTTON_RIGHT, stage->events[EVENT_ENEMY_WARNED] > 0);
    HOLD_UNTIL(stage, BUTTON_RIGHT, tile_of(stage->player->body.x) >= 10);
    HOLD_UNTIL(stage, BUTTON_DOWN, paris_quarry(&stage->world)->state == ACTOR_LEAPING);
    assert_int_equal(stage->events[EVENT_ENEMY_ATTACKED], 3);
    assert_int_equal(stage->player->wounds, 0);
    HOLD_UNTIL(stage, BUTTON_DOWN, stage->player->wounds > 0);
    assert_int_equal(stage->events[EVENT_ENEMY_ATTACKED], 4);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_wears_the_van_out_and_reaching_the_wreck_wins),
        cmocka_unit_test(the_van_never_waits_or_breaks_down_over_a_gap),
        cmocka_unit_test(a_crate_hurts_one_who_runs_into_it),
        cmocka_unit_test(a_start_moved_past_the_van_still_has_it_ahead),
        cmocka_unit_test(practice_from_a_checkpoint_finds_the_quarry_ahead),
        cmocka_unit_test(the_flag_opens_once_the_don_is_struck_at_every_stage),
        cmocka_unit_test(a_long_vault_goes_over_the_picture_and_not_along_the_street),
        cmocka_unit_test(the_don_fires_over_a_duck_and_then_slams_the_floor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
