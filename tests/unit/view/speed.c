// How a baker's speed shows.
#include "client/games/paris/speed.h"

#include "client/games/looks.h"
#include "shared/games/paris/moves.h"
#include "shared/games/paris/paris.h"
#include "tests/unit/view/studio.h"

static void a_ghost_sprints_kicks_and_bonks_like_a_baker(void **state) {
    (void)state;
    static Scene scene;
    static const struct {
        Pose from, to;
        const char *sprite;
    } CASES[] = {{{0, 0, PLAYER_RUNNING, 0}, {6, 0, PLAYER_RUNNING, 0}, "ghost0/run"},
                 {{9, 0, PLAYER_RUNNING, 1}, {0, 0, PLAYER_RUNNING, 1}, "ghost0/sprint"},
                 {{0, 5, PLAYER_LEAPING, 0}, {8, 0, PLAYER_LEAPING, 0}, "ghost0/long_jump"},
                 {{0, 9, PLAYER_LEAPING, 0}, {8, 0, PLAYER_LEAPING, 0}, "ghost0/kick"},
                 {{0, 0, PLAYER_STUMBLING, 0}, {2, 0, PLAYER_STUMBLING, 0}, "ghost0/stumble"},
                 {{2, 0, PLAYER_STUMBLING, 0}, {0, 0, PLAYER_STUMBLING, 0}, "ghost0/bonk"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        const Figure *ghost = scene_add_pose(&scene, CASES[i].from, CASES[i].to, 2, 0);
        assert_non_null(sprite_find(studio.sprites, CASES[i].sprite));
        assert_ptr_equal(paris_figure_sprite(studio.sprites, ghost, false),
                         sprite_find(studio.sprites, CASES[i].sprite));
    }
}

static void feet_are_drawn_on_a_slope_and_not_over_it(void **state) {
    (void)state;
    Level *level = level_from_text(MODE_RACE, "S{#\n###\n");
    Figure baker = {.state = PLAYER_RUNNING, .x = 24, .y = 3};
    assert_int_equal(paris_slope_sink_px(level, &baker), 5);
    baker.state = PLAYER_JUMPING;
    assert_int_equal(paris_slope_sink_px(level, &baker), 0);
    assert_int_equal(paris_slope_sink_px(level, &(Figure){.state = PLAYER_RUNNING, .x = 8, .y = 16}), 0);
    level_free(level);
}

static float lead_after(float lead_px, Fixed speed, int ticks) {
    Player player = {.body.vx = speed, .seat = SEAT_TAKEN, .state = PLAYER_RUNNING};
    while (ticks-- > 0) lead_px = paris_lead_px(lead_px, &player, 1);
    return lead_px;
}

static void the_camera_looks_further_ahead_with_speed_and_draws_in_slowly(void **state) {
    (void)state;
    float running = lead_after(0, SIDE_RUN_SPEED, 120),
          chaining = lead_after(running, 2 * SIDE_RUN_SPEED, 60);
    assert_true(chaining > 2 * running);
    assert_true(lead_after(0, -2 * SIDE_RUN_SPEED, 120) == -chaining);
    assert_true(lead_after(chaining, 0, 20) > chaining - TILE_PX);
    assert_true(lead_after(chaining, SIDE_RUN_SPEED, 120) == running);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ghost_sprints_kicks_and_bonks_like_a_baker),
        cmocka_unit_test(feet_are_drawn_on_a_slope_and_not_over_it),
        cmocka_unit_test(the_camera_looks_further_ahead_with_speed_and_draws_in_slowly),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
