#include "client/ui/field.h"
#include "tests/support/support.h"

static bool press(TextField *field, SDL_Keycode key, Uint16 modifiers) {
    return field_event(field,
                       &(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = {.sym = key, .mod = modifiers}}});
}

static void the_caret_moves_by_whole_characters(void **state) {
    (void)state;
    TextField field = field_with("é日😀", 64);
    press(&field, SDLK_LEFT, 0);
    press(&field, SDLK_BACKSPACE, 0);
    field_insert(&field, "x");
    assert_string_equal(field.text, "éx😀");
    press(&field, SDLK_DELETE, 0);
    assert_string_equal(field.text, "éx");
    assert_false(press(&field, SDLK_RIGHT, 0));
}

static void a_full_field_never_splits_a_character(void **state) {
    (void)state;
    assert_string_equal(field_with("日本語", 9).text, "日本");
}

static void pasted_text_is_one_clean_line(void **state) {
    (void)state;
    SDL_SetClipboardText("  host\xff:1\x1b\r\n");
    TextField field = field_with("old", 64);
    press(&field, SDLK_a, KMOD_LCTRL);
    press(&field, SDLK_v, KMOD_LCTRL);
    assert_string_equal(field_trimmed(&field), "host:1");
}

static void a_password_cannot_be_copied(void **state) {
    (void)state;
    SDL_SetClipboardText("before");
    TextField field = field_with("secret", 64);
    field.secret = true;
    press(&field, SDLK_c, KMOD_LCTRL);
    char *clipboard = SDL_GetClipboardText();
    assert_string_equal(clipboard, "before");
    SDL_free(clipboard);
}

static void an_input_method_keeps_the_keys_until_it_commits(void **state) {
    (void)state;
    TextField field = field_with("a", 64);
    field_event(&field, &(SDL_Event){.edit = {.type = SDL_TEXTEDITING, .text = "にほん"}});
    assert_true(press(&field, SDLK_BACKSPACE, 0) && press(&field, SDLK_RETURN, 0));
    assert_string_equal(field.text, "a");
    field_event(&field, &(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "日本"}});
    assert_string_equal(field.text, "a日本");
    assert_false(press(&field, SDLK_RETURN, 0));
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    if (SDL_Init(SDL_INIT_VIDEO) != 0) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_moves_by_whole_characters),
        cmocka_unit_test(a_full_field_never_splits_a_character),
        cmocka_unit_test(pasted_text_is_one_clean_line),
        cmocka_unit_test(a_password_cannot_be_copied),
        cmocka_unit_test(an_input_method_keeps_the_keys_until_it_commits),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    SDL_Quit();
    return failed;
}
