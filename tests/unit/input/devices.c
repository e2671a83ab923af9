#include "client/input/devices.h"
#include "client/games/looks.h"
#include "shared/games/ruins/ruins.h"
#include "tests/support/support.h"

static Bindings bindings;
static Devices devices;

static int set_up(void **state) {
    (void)state;
    bindings = bindings_usual();
    devices = devices_create(&bindings);
    return 0;
}

static void set_key(SDL_Scancode scancode, bool down) {
    devices_event(&devices,
                  &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = scancode}});
}

static void tap(SDL_Scancode scancode) {
    set_key(scancode, true);
    set_key(scancode, false);
}

static void push_axis(SDL_GameControllerAxis axis, int percent) {
    devices_event(&devices,
                  &(SDL_Event){.caxis = {.type = SDL_CONTROLLERAXISMOTION,
                                         .axis = (Uint8)axis,
                                         .value = (Sint16)(SDL_JOYSTICK_AXIS_MAX * percent / 100)}});
}

static Controls tick(Mode mode) {
    return devices_take_controls(&devices, look_of(mode)->controls, (SDL_FPoint){0, -50});
}

static void a_tap_between_two_ticks_is_not_lost(void **state) {
    (void)state;
    tap(SDL_SCANCODE_SPACE);
    devices_begin_frame(&devices, 0.004F); // a fast screen has frames without a tick
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_JUMP);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
}

static void letting_go_between_two_ticks_is_not_lost(void **state) {
    (void)state;
    set_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_JUMP);
    set_key(SDL_SCANCODE_SPACE, false);
    set_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_JUMP);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_JUMP);
}

static void a_second_key_for_a_held_verb_does_not_interrupt_it(void **state) {
    (void)state;
    set_key(SDL_SCANCODE_D, true);
    tick(MODE_RACE);
    tap(SDL_SCANCODE_RIGHT);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT);
}

static void play_goes_by_a_keys_place_not_its_letter(void **state) {
    (void)state;
    const SDL_Keysym azerty = {.scancode = SDL_SCANCODE_A, .sym = SDLK_q};
    devices_event(&devices, &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = azerty}});
    Controls controls = tick(MODE_RUINS);
    assert_int_equal(controls.buttons, BUTTON_LEFT);
    assert_int_equal(controls.action, ACTION_NONE);
}

static void a_rebound_key_takes_over(void **state) {
    (void)state;
    bindings_set(&bindings, VERB_JUMP, 0, (Control){CONTROL_KEY, SDL_SCANCODE_K}, verbs_meet);
    tap(SDL_SCANCODE_SPACE);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
    tap(SDL_SCANCODE_K);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_JUMP);
}

static void two_actions_in_one_tick_both_happen_once(void **state) {
    (void)state;
    tap(SDL_SCANCODE_4);
    tap(SDL_SCANCODE_Q);
    assert_int_equal(tick(MODE_RUINS).action, ACTION_SHOTGUN);
    assert_int_equal(tick(MODE_RUINS).action, ACTION_USE_HEART);
    assert_int_equal(tick(MODE_RUINS).action, ACTION_NONE);
}

static void a_stick_is_still_inside_its_dead_zone(void **state) {
    (void)state;
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 28);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 32);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 28); // it does not chatter at the edge
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT);
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 20);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
    devices.dead_zone = 0.6F;
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, -55);
    assert_int_equal(tick(MODE_RACE).buttons, 0);
}

static void running_a_little_off_level_does_not_duck(void **state) {
    (void)state;
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 94);
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 34);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT);
    push_axis(SDL_CONTROLLER_AXIS_LEFTY, 70);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT | BUTTON_DOWN);
}

static void whatever_aimed_last_aims(void **state) {
    (void)state;
    set_key(SDL_SCANCODE_A, true);
    assert_int_equal(tick(MODE_RUINS).aim, ANGLE_TURN / 2);
    devices_event(&devices, &(SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .xrel = 9}});
    assert_int_equal(tick(MODE_RUINS).aim, ANGLE_TURN * 3 / 4);
    push_axis(SDL_CONTROLLER_AXIS_RIGHTY, 100);
    assert_int_equal(tick(MODE_RUINS).aim, ANGLE_TURN / 4);
    assert_int_equal(tick(MODE_RACE).aim, 0);
}

static void an_unplugged_gamepad_lets_go(void **state) {
    (void)state;
    push_axis(SDL_CONTROLLER_AXIS_LEFTX, 100);
    assert_int_equal(tick(MODE_RACE).buttons, BUTTON_RIGHT);
    devices_event(&devices, &(SDL_Event){.cdevice = {.type = SDL_CONTROLLERDEVICEREMOVED}});
    assert_int_equal(tick(MODE_RACE).buttons, 0);
}

static void the_key_that_closed_a_menu_does_not_jump(void **state) {
    (void)state;
    set_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(devices.frame.menu, MENU_CONFIRM);
    devices_spend_press(&devices);
    devices_event(
        &devices,
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym.scancode = SDL_SCANCODE_SPACE}});
    assert_int_equal(tick(MODE_RACE).buttons, 0);
}

static void a_held_direction_repeats_in_menus(void **state) {
    (void)state;
    set_key(SDL_SCANCODE_DOWN, true);
    devices_begin_frame(&devices, 0.1F);
    assert_int_equal(devices.frame.menu, MENU_NONE);
    devices_begin_frame(&devices, 0.3F);
    assert_int_equal(devices.frame.menu, MENU_DOWN);
    set_key(SDL_SCANCODE_DOWN, false);
    devices_begin_frame(&devices, 1);
    assert_int_equal(devices.frame.menu, MENU_NONE);
}

#define TEST(name) cmocka_unit_test_setup(name, set_up)

static void push_button(SDL_GameControllerButton button, bool down) {
    devices_event(&devices,
                  &(SDL_Event){.cbutton = {.type = down ? SDL_CONTROLLERBUTTONDOWN : SDL_CONTROLLERBUTTONUP,
                                           .button = (Uint8)button}});
}

static Controls button_in(Mode mode, SDL_GameControllerButton button) {
    devices.scheme = look_of(mode)->controls;
    push_button(button, true);
    Controls controls = tick(mode);
    push_button(button, false);
    tick(mode);
    return controls;
}

static void a_borrowed_button_does_one_thing_in_each_game(void **state) {
    (void)state;
    Controls raid = button_in(MODE_RUINS, SDL_CONTROLLER_BUTTON_X);
    assert_true(raid.action == ACTION_ABILITY && raid.buttons == 0);
    raid = button_in(MODE_RUINS, SDL_CONTROLLER_BUTTON_A);
    assert_true(raid.action == ACTION_PING && raid.buttons == 0);
    assert_true(button_in(MODE_CHAMBER, SDL_CONTROLLER_BUTTON_X).buttons & BUTTON_FIRE);
    bindings.controls[VERB_FIRE][DESK_SLOTS] = (Control){0};
    assert_true(button_in(MODE_RUINS, SDL_CONTROLLER_BUTTON_X).buttons & BUTTON_FIRE);
}

static void a_ping_by_mouse_says_how_far_the_pointer_is(void **state) {
    (void)state;
    devices.aimer = DEVICE_MOUSE;
    tap(SDL_SCANCODE_G);
    assert_int_equal(tick(MODE_RUINS).action, ACTION_PING + PX(50) / PING_STEP);
    tap(SDL_SCANCODE_G);
    assert_int_equal(
        devices_take_controls(&devices, look_of(MODE_RUINS)->controls, (SDL_FPoint){9000, 0}).action,
        ACTION_PING + PING_STEPS - 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_borrowed_button_does_one_thing_in_each_game, set_up),
        cmocka_unit_test_setup(a_ping_by_mouse_says_how_far_the_pointer_is, set_up),
        TEST(a_tap_between_two_ticks_is_not_lost),
        TEST(letting_go_between_two_ticks_is_not_lost),
        TEST(a_second_key_for_a_held_verb_does_not_interrupt_it),
        TEST(play_goes_by_a_keys_place_not_its_letter),
        TEST(a_rebound_key_takes_over),
        TEST(two_actions_in_one_tick_both_happen_once),
        TEST(a_stick_is_still_inside_its_dead_zone),
        TEST(running_a_little_off_level_does_not_duck),
        TEST(whatever_aimed_last_aims),
        TEST(an_unplugged_gamepad_lets_go),
        TEST(the_key_that_closed_a_menu_does_not_jump),
        TEST(a_held_direction_repeats_in_menus),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
