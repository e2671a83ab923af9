#include "client/screens/settings.h"
#include "tests/support/support.h"

static void the_settings_of_0_1_0_are_read(void **state) {
    (void)state;
    Path folder = scratch_folder();
    Bytes file;
    Error error;
    Settings settings;
    assert_true(
        os_read_file(SOURCE_DIR "/tests/released/0.1.0/profile/settings.json", 1 << 16, &file, &error));
    assert_true(os_write_file(path_join(folder.text, "settings.json").text, file.data, file.size,
                              FILE_ORDINARY, &error));
    assert_int_equal(settings_load(&settings, folder.text, &error), SETTINGS_READ);
    assert_string_equal(settings.name, "Fougasse 944");
    assert_string_equal(settings.last_level, "paris/01-montmartre");
    assert_int_equal(settings.lessons, 3);
    for (Verb verb = VERB_ABILITY; verb <= VERB_MAP; verb++)
        assert_memory_equal(settings.bindings.controls[verb], VERBS[verb].usual, sizeof VERBS[verb].usual);
    free(file.data);
}

static void keys_that_a_player_chose_are_not_given_to_the_new_verbs(void **state) {
    (void)state;
    static const char CHOSEN[] = "{\"format\": 1, \"bindings\": {"
                                 "\"jump\": [\"key 225\", \"key 27\", \"button 2\", \"axis 11\"],"
                                 "\"use_heart\": [\"key 8\", \"key 35\", \"button 1\", \"none 0\"],"
                                 "\"dodge\": [\"key 10\", \"mouse 2\", \"button 0\", \"none 0\"],"
                                 "\"chat\": [\"key 16\", \"none 0\", \"button 7\", \"none 0\"]}}";
    static const Verb OLD[] = {VERB_JUMP, VERB_USE_HEART, VERB_DODGE, VERB_CHAT};
    static const Verb NEW[] = {VERB_SLIDE, VERB_ABILITY, VERB_PING, VERB_MAP};
    Path folder = scratch_folder();
    Error error;
    Settings settings;
    assert_true(os_write_file(path_join(folder.text, "settings.json").text, CHOSEN, sizeof CHOSEN - 1,
                              FILE_ORDINARY, &error));
    assert_int_equal(settings_load(&settings, folder.text, &error), SETTINGS_READ);
    const Bindings *bindings = &settings.bindings;
    for (int i = 0; i < COUNT_OF(OLD); i++) {
        for (int slot = 0; slot < DESK_SLOTS + 1; slot++) {
            Control chosen = bindings->controls[OLD[i]][slot];
            assert_true(chosen.kind == CONTROL_NONE || !bindings_has(bindings, NEW[i], chosen));
        }
        assert_int_not_equal(bindings_first(bindings, NEW[i], false).kind, CONTROL_NONE);
    }
    assert_int_equal(bindings->controls[VERB_JUMP][0].code, SDL_SCANCODE_LSHIFT);
    assert_true(control_on_pad(bindings_first(bindings, VERB_SLIDE, true)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_of_0_1_0_are_read),
        cmocka_unit_test(keys_that_a_player_chose_are_not_given_to_the_new_verbs)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
