#include <math.h>

#include "client/view/camera.h"
#include "tests/support/support.h"

static const SDL_Point SIZE = {480, 270};
static const SDL_Rect WIDE = {0, 0, 60000, 2000};

// At any speed and frame rate, the scenery and the player each only ever move one way in the picture.
static void a_steady_run_never_jitters(void **state) {
    (void)state;
    static const float SPEEDS[] = {0.3F, 0.8F, 2.668F, 4.27F}, RATES[] = {30, 60, 75, 144, 240};
    for (int i = 0; i < COUNT_OF(SPEEDS) * COUNT_OF(RATES); i++) {
        float speed = SPEEDS[i % COUNT_OF(SPEEDS)], seconds = 1 / RATES[i / COUNT_OF(SPEEDS)];
        Camera camera = {0};
        CameraAim aim = {.focus = {5000.4F, 900}, .bounds = WIDE};
        SDL_Rect before = camera_follow(&camera, &aim, SIZE, 0);
        int player_before = SIZE.x / 2;
        aim.lead.x = 60;
        for (int frame = 0; (float)frame * seconds < 4; frame++) {
            aim.focus.x += speed * seconds * 60;
            SDL_Rect part = camera_follow(&camera, &aim, SIZE, seconds);
            int player = (int)floorf(aim.focus.x) - part.x;
            assert_true(part.x >= before.x && player <= player_before && part.y == before.y);
            before = part;
            player_before = player;
        }
        assert_int_equal(player_before, SIZE.x / 2 - 60);
    }
}

static void a_jump_leaves_the_picture_level_and_a_climb_does_not(void **state) {
    (void)state;
    Camera camera = {0};
    CameraAim aim = {.focus = {5000, 900}, .slack_y = 60, .bounds = WIDE};
    int level = camera_follow(&camera, &aim, SIZE, 0).y;
    for (int tick = 0; tick <= 40; tick++) {
        aim.focus.y = 900 - 50 * sinf((float)tick / 40 * (float)M_PI);
        assert_int_equal(camera_follow(&camera, &aim, SIZE, 1.0F / 60).y, level);
    }
    for (int tick = 1; tick <= 100; tick++) {
        aim.focus.y = (float)(900 - 3 * tick);
        assert_int_equal(camera_follow(&camera, &aim, SIZE, 1.0F / 60).y, level - int_max(0, 3 * tick - 60));
    }
    // On the way down the player never sinks below the resting place, where too little ground would show.
    for (int tick = 1; tick <= 40; tick++) {
        aim.focus.y += 5;
        assert_true((int)aim.focus.y - camera_follow(&camera, &aim, SIZE, 1.0F / 60).y <= SIZE.y / 2);
    }
}

static void the_picture_stays_inside_the_level_or_centres_a_small_one(void **state) {
    (void)state;
    SDL_Rect part = camera_follow(&(Camera){0}, &(CameraAim){.focus = {8, 1990}, .bounds = WIDE}, SIZE, 0);
    assert_int_equal(part.x, 0);
    assert_int_equal(part.y + part.h, WIDE.h);
    part = camera_follow(&(Camera){0}, &(CameraAim){.focus = {8, 8}, .bounds = {0, 0, 400, 200}}, SIZE, 0);
    assert_int_equal(part.x, -40);
    assert_int_equal(part.y, -35);
}

static void it_glides_to_a_checkpoint_nearby_and_cuts_to_a_far_one(void **state) {
    (void)state;
    Camera camera = {0};
    CameraAim aim = {.focus = {5000, 900}, .bounds = WIDE};
    int start = camera_follow(&camera, &aim, SIZE, 0).x;
    aim.focus.x -= 200;
    assert_in_range(start - camera_follow(&camera, &aim, SIZE, 1.0F / 60).x, 1, 40);
    aim.focus.x = 1000;
    assert_int_equal(camera_follow(&camera, &aim, SIZE, 1.0F / 60).x, 1000 - SIZE.x / 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_steady_run_never_jitters),
        cmocka_unit_test(a_jump_leaves_the_picture_level_and_a_climb_does_not),
        cmocka_unit_test(the_picture_stays_inside_the_level_or_centres_a_small_one),
        cmocka_unit_test(it_glides_to_a_checkpoint_nearby_and_cuts_to_a_far_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
