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

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_settings_of_0_1_0_are_read)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
