#include "client/screens/ui/ui.h"
#include "tests/support/support.h"

enum { ROWS = 30 };

// A list on the left; a field and a slider on the right.
static struct {
    Bindings bindings;
    Devices devices;
    Ui ui;
    Focus focus;
    List list;
    TextField field;
    int chosen, volume, entered;
} form;

static Canvas *canvas;

static void frame(void) {
    Ui *ui = &form.ui;
    ui_begin(ui, 0);
    ui_layer(ui, &form.focus, true);
    ui_list(ui, (SDL_Rect){0, 0, 100, 100}, &form.list, ROWS, 20);
    for (int i = form.list.first; i < form.list.end; i++)
        if (ui_row(ui, list_row(&form.list, i), false).pressed) form.chosen = i;
    form.entered += ui_field(ui, (SDL_Rect){200, 0, 100, 18}, &form.field, "");
    ui_slider(ui, (SDL_Rect){200, 20, 258, 18}, "Volume", &form.volume);
    ui_end(ui);
    devices_begin_frame(&form.devices, 0);
}

static void deliver(SDL_Event event) {
    if (!ui_event(&form.ui, &event)) devices_event(&form.devices, &event);
    frame();
}

static void press(SDL_GameControllerButton button, int times) {
    for (int i = 0; i < 2 * times; i++)
        deliver((SDL_Event){.cbutton = {.type = i % 2 ? SDL_CONTROLLERBUTTONUP : SDL_CONTROLLERBUTTONDOWN,
                                        .button = (Uint8)button}});
}

static void click(int x, int y) {
    for (int up = 0; up < 2; up++)
        deliver((SDL_Event){.button = {.type = up ? SDL_MOUSEBUTTONUP : SDL_MOUSEBUTTONDOWN,
                                       .state = up ? SDL_RELEASED : SDL_PRESSED,
                                       .button = SDL_BUTTON_LEFT,
                                       .x = x,
                                       .y = y}});
}

static int set_up(void **state) {
    (void)state;
    SDL_zero(form);
    form.bindings = bindings_usual();
    form.devices = devices_create(&form.bindings);
    form.ui = (Ui){.canvas = canvas, .devices = &form.devices};
    form.field = field_with("", 32);
    frame();
    return 0;
}

static void a_list_scrolls_under_the_focus(void **state) {
    (void)state;
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, ROWS - 1);
    press(SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(form.chosen, ROWS - 1);
    press(SDL_CONTROLLER_BUTTON_DPAD_UP, 12);
    press(SDL_CONTROLLER_BUTTON_A, 1);
    assert_int_equal(form.chosen, ROWS - 13);
}

static void a_gamepad_alone_can_type(void **state) {
    (void)state;
    press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, 1);
    press(SDL_CONTROLLER_BUTTON_A, 2); // opens the keyboard, on "1"
    press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    press(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    press(SDL_CONTROLLER_BUTTON_A, 2);
    press(SDL_CONTROLLER_BUTTON_X, 1);
    assert_int_equal(form.entered, 0);
    press(SDL_CONTROLLER_BUTTON_START, 1);
    assert_string_equal(form.field.text, "1A");
    assert_int_equal(form.entered, 1);
}

static void a_mouse_alone_can_scroll_slide_and_type(void **state) {
    (void)state;
    click(10, 30);
    deliver((SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -3}});
    click(10, 30);
    assert_int_equal(form.chosen, 4);
    click(379, 28);
    assert_int_equal(form.volume, 50);
    click(292, 8); // the keyboard's icon
    click(110, 105);
    assert_string_equal(form.field.text, "1");
}

static void letters_in_a_field_do_not_move_the_focus(void **state) {
    (void)state;
    click(210, 8);
    deliver((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_S, .sym = SDLK_s}}});
    deliver((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "s"}});
    deliver((SDL_Event){
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = SDL_SCANCODE_RETURN, .sym = SDLK_RETURN}}});
    assert_string_equal(form.field.text, "s");
    assert_int_equal(form.entered, 1);
}

static void a_passing_pointer_does_not_end_the_typing(void **state) {
    (void)state;
    click(210, 8);
    deliver((SDL_Event){.motion = {.type = SDL_MOUSEMOTION, .x = 10, .y = 30, .xrel = -200, .yrel = 22}});
    frame();
    deliver((SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "s"}});
    assert_string_equal(form.field.text, "s");
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &(Error){0});
    if (!canvas) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_list_scrolls_under_the_focus, set_up),
        cmocka_unit_test_setup(a_gamepad_alone_can_type, set_up),
        cmocka_unit_test_setup(a_mouse_alone_can_scroll_slide_and_type, set_up),
        cmocka_unit_test_setup(letters_in_a_field_do_not_move_the_focus, set_up),
        cmocka_unit_test_setup(a_passing_pointer_does_not_end_the_typing, set_up),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    SDL_Quit();
    return failed;
}
