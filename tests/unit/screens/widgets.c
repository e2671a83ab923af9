#include "client/ui/ui.h"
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

// With the text that SDL sends behind it.
static void type_key(SDL_Scancode place, SDL_Keycode symbol, Uint16 modifiers, const char *text) {
    SDL_Event event = {
        .key = {.type = SDL_KEYDOWN, .keysym = {.scancode = place, .sym = symbol, .mod = modifiers}}};
    SDL_Event typed = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(typed.text.text, text, sizeof typed.text.text);
    deliver(event);
    deliver(typed);
    event.type = SDL_KEYUP;
    deliver(event);
}

static void a_shortcut_on_a_russian_layout_works_and_types_nothing(void **state) {
    (void)state;
    SDL_SetClipboardText("хлеб");
    click(210, 8);
    type_key(SDL_SCANCODE_V, L'м', KMOD_LCTRL, "м");
    type_key(SDL_SCANCODE_S, L'ы', 0, "ы");
    assert_string_equal(form.field.text, "хлебы");
    type_key(SDL_SCANCODE_A, L'ф', KMOD_RCTRL, "ф");
    type_key(SDL_SCANCODE_V, L'м', 0, "м");
    assert_string_equal(form.field.text, "м");
}

static void altgr_types_even_where_it_comes_as_ctrl_and_alt(void **state) {
    (void)state;
    click(210, 8);
    type_key(SDL_SCANCODE_V, SDLK_v, KMOD_RALT, "@");
    type_key(SDL_SCANCODE_X, SDLK_x, KMOD_LCTRL | KMOD_RALT, "ź");
    assert_string_equal(form.field.text, "@ź");
}

static void a_composition_that_loses_the_focus_is_kept_and_frees_the_keys(void **state) {
    (void)state;
    for (int by_gamepad = 0; by_gamepad < 2; by_gamepad++) {
        form.field = field_with("", 32);
        click(210, 8);
        deliver((SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "ぱん"}});
        if (by_gamepad)
            press(SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
        else
            click(10, 30);
        click(210, 8);
        type_key(SDL_SCANCODE_BACKSPACE, SDLK_BACKSPACE, 0, "");
        assert_string_equal(form.field.text, "ぱ");
    }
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
        cmocka_unit_test_setup(a_shortcut_on_a_russian_layout_works_and_types_nothing, set_up),
        cmocka_unit_test_setup(altgr_types_even_where_it_comes_as_ctrl_and_alt, set_up),
        cmocka_unit_test_setup(a_composition_that_loses_the_focus_is_kept_and_frees_the_keys, set_up),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    SDL_Quit();
    return failed;
}
