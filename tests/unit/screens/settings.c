#include "client/screens/settings.h"

#include <stdio.h>

#include "shared/base/memory.h"
#include "tests/support/support.h"

static Error error;

static void put_file(const Path *folder, const char *text) {
    assert_true(os_write_file(path_join(folder->text, "settings.json").text, text, strlen(text),
                              FILE_ORDINARY, &error));
}

static void assert_holds(const Path *folder, const char *name, const char *text) {
    Bytes file;
    assert_true(os_read_file(path_join(folder->text, name).text, 1 << 20, &file, &error));
    assert_string_equal((char *)file.data, text);
    free(file.data);
}

static void everything_comes_back_as_it_was_saved(void **state) {
    (void)state;
    Path folder = scratch_folder();
    Settings saved = settings_usual(), read;
    TEXT_COPY(saved.name, "山田 \"Zoë\"");
    saved.music_volume = 15;
    saved.shake = false;
    bindings_set(&saved.bindings, VERB_JUMP, 0, (Control){CONTROL_MOUSE, SDL_BUTTON_X1});
    bindings_set(&saved.bindings, VERB_CHAT, 2, (Control){0});
    settings_remember_server(&saved, "bakery.example:4000");
    saved.servers[0].favourite = true;
    settings_toggle_mute(&saved, "Loud");
    assert_true(settings_save(&saved, folder.text, &error));
    assert_int_equal(settings_load(&read, folder.text, &error), SETTINGS_READ);
    assert_string_equal(read.name, saved.name);
    assert_true(read.music_volume == 15 && !read.shake && read.flashes);
    assert_memory_equal(&read.bindings, &saved.bindings, sizeof read.bindings);
    assert_true(read.server_count == 1 && read.servers[0].favourite);
    assert_string_equal(read.servers[0].address, "bakery.example:4000");
    assert_true(settings_muted(&read, "Loud") && !settings_muted(&read, "Quiet"));
}

static void a_file_edited_by_hand_may_leave_things_out(void **state) {
    (void)state;
    Path folder = scratch_folder();
    put_file(&folder, "\xef\xbb\xbf{\r\n\t\"format\": 1,\r\n\t\"brightness\": 90\r\n}\r\n");
    Settings settings;
    assert_int_equal(settings_load(&settings, folder.text, &error), SETTINGS_READ);
    assert_true(settings.brightness == 90 && settings.ghost);
    assert_true(name_parse(settings.name, &(Name){0}, &error));
}

static void a_damaged_file_is_set_aside_with_its_cause(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"format\": 1, \"brightness\": 9", "line 1"},
        {"", "line 1"},
        {"[]", "no format number"},
        {"{\"format\": 2}", "newer version"},
        {"{\"format\": 1, \"brightness\": 9, \"baker\": 3}", "\"baker\""},
        {"{\"format\": 1, \"shake\": \"no\"}", "\"shake\""},
        {"{\"format\": 1, \"bindings\": {\"jump\": [\"key 9999\"]}}", "\"bindings\""},
        {"{\"format\": 1, \"servers\": [7]}", "\"servers\""},
    };
    Path folder = scratch_folder();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        put_file(&folder, CASES[i][0]);
        Settings settings;
        Error message;
        assert_int_equal(settings_load(&settings, folder.text, &message), SETTINGS_SET_ASIDE);
        assert_int_equal(settings.brightness, settings_usual().brightness);
        assert_true(settings_save(&settings, folder.text, &error));
        char name[40];
        snprintf(name, sizeof name, "settings.json.damaged-%d", i + 1);
        assert_contains(message.text, CASES[i][1]);
        assert_contains(message.text, name);
        assert_holds(&folder, name, CASES[i][0]);
    }
    assert_holds(&folder, "settings.json.damaged-1", CASES[0][0]);
}

// Whoever has the old file open, as after a crash half way, still sees all of it.
static void saving_replaces_the_file_in_one_step(void **state) {
    (void)state;
    Path folder = scratch_folder();
    put_file(&folder, "the old one");
    FILE *old = fopen(path_join(folder.text, "settings.json").text, "r");
    Settings settings = settings_usual();
    assert_true(settings_save(&settings, folder.text, &error));
    char text[32];
    assert_string_equal(fgets(text, sizeof text, old), "the old one");
    fclose(old);
}

static void new_servers_push_out_old_ones_but_no_favourite(void **state) {
    (void)state;
    Settings settings = settings_usual();
    settings_remember_server(&settings, "dear");
    settings.servers[0].favourite = true;
    for (int i = 0; i < 2 * MAX_SERVERS; i++)
        settings_remember_server(&settings, id_to_text((uint64_t)i).text);
    assert_int_equal(settings.server_count, MAX_SERVERS);
    assert_string_equal(settings.servers[MAX_SERVERS - 1].address, "dear");
    settings_remember_server(&settings, "Dear");
    assert_true(settings.server_count == MAX_SERVERS && settings.servers[0].favourite);
    assert_false(settings.servers[MAX_SERVERS - 1].favourite);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_comes_back_as_it_was_saved),
        cmocka_unit_test(a_file_edited_by_hand_may_leave_things_out),
        cmocka_unit_test(a_damaged_file_is_set_aside_with_its_cause),
        cmocka_unit_test(saving_replaces_the_file_in_one_step),
        cmocka_unit_test(new_servers_push_out_old_ones_but_no_favourite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
