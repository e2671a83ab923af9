#include "client/screens/settings.h"

#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/games/looks.h"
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
    bindings_set(&saved.bindings, VERB_JUMP, 0, (Control){CONTROL_MOUSE, SDL_BUTTON_X1}, verbs_meet);
    bindings_set(&saved.bindings, VERB_CHAT, 2, (Control){0}, verbs_meet);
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

typedef struct {
    Settings now, saved;
} Window;

static Window open_window(const Path *folder) {
    Window window;
    assert_int_equal(settings_load(&window.now, folder->text, &error), SETTINGS_READ);
    window.saved = window.now;
    return window;
}

static void keep(Window *window, const Path *folder) {
    assert_true(settings_save_changes(&window->now, &window->saved, folder->text, &error));
}

static void two_windows_keep_each_others_changes(void **state) {
    (void)state;
    Path folder = scratch_folder();
    put_file(&folder, "{\"format\": 1, \"muted\": [\"Old\"], \"servers\": "
                      "[{\"address\": \"a\"}, {\"address\": \"b\"}, {\"address\": \"c\"}]}");
    Window one = open_window(&folder), two = open_window(&folder);
    const Control k = {CONTROL_KEY, SDL_SCANCODE_K}, l = {CONTROL_KEY, SDL_SCANCODE_L};
    TEXT_COPY(one.now.name, "Rye");
    one.now.music_volume = 15;
    one.now.lessons = 1;
    bindings_set(&one.now.bindings, VERB_JUMP, 0, k, verbs_meet);
    bindings_set(&one.now.bindings, VERB_UP, 0, l, verbs_meet);
    settings_forget_server(&one.now, 0);
    one.now.servers[0].favourite = true;
    settings_remember_server(&one.now, "d");
    settings_toggle_mute(&one.now, "Old");
    settings_toggle_mute(&one.now, "Loud");
    keep(&one, &folder);
    two.now.shake = false;
    two.now.lessons = UINT64_C(1) << 40;
    bindings_set(&two.now.bindings, VERB_CHAT, 0, l, verbs_meet);
    settings_remember_server(&two.now, "c");
    settings_toggle_mute(&two.now, "Rude");
    keep(&two, &folder);
    keep(&one, &folder);

    Settings read = open_window(&folder).now;
    assert_string_equal(read.name, "Rye");
    assert_true(read.music_volume == 15 && !read.shake && read.lessons == (UINT64_C(1) << 40) + 1);
    assert_true(bindings_has(&read.bindings, VERB_JUMP, k) && bindings_has(&read.bindings, VERB_CHAT, l));
    assert_false(bindings_has(&read.bindings, VERB_UP, l));
    assert_int_equal(read.server_count, 3);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(read.servers[i].address[0], "cdb"[i]);
        assert_int_equal(read.servers[i].favourite, i == 2);
    }
    assert_true(read.muted_count == 2 && settings_muted(&read, "Loud") && settings_muted(&read, "Rude"));
}

static void two_windows_on_a_new_profile_have_one_name(void **state) {
    (void)state;
    Path folder = scratch_folder();
    Window one = open_window(&folder), two = open_window(&folder);
    assert_string_equal(one.now.name, two.now.name);
}

static void a_file_that_is_half_edited_while_the_game_runs_is_left_alone(void **state) {
    (void)state;
    Path folder = scratch_folder();
    Window window = open_window(&folder);
    put_file(&folder, "{\"format\": 1,");
    window.now.brightness = 5;
    assert_false(settings_save_changes(&window.now, &window.saved, folder.text, &error));
    assert_holds(&folder, "settings.json", "{\"format\": 1,");
    put_file(&folder, "{\"format\": 1, \"brightness\": 50, \"ghost\": false}");
    keep(&window, &folder);
    Settings read = open_window(&folder).now;
    assert_true(read.brightness == 5 && !read.ghost);
}

static void a_linked_file_stays_linked_even_when_it_is_damaged(void **state) {
    (void)state;
    Path folder = scratch_folder(), dotfiles = scratch_folder(),
         link = path_join(folder.text, "settings.json");
    put_file(&dotfiles, "{");
    assert_int_equal(symlink(path_join(dotfiles.text, "settings.json").text, link.text), 0);
    assert_int_equal(settings_load(&(Settings){0}, folder.text, &error), SETTINGS_SET_ASIDE);
    Window window = open_window(&folder);
    window.now.brightness = 5;
    keep(&window, &folder);
    struct stat status;
    assert_true(lstat(link.text, &status) == 0 && S_ISLNK(status.st_mode));
    assert_int_equal(open_window(&dotfiles).now.brightness, 5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(everything_comes_back_as_it_was_saved),
        cmocka_unit_test(a_file_edited_by_hand_may_leave_things_out),
        cmocka_unit_test(a_damaged_file_is_set_aside_with_its_cause),
        cmocka_unit_test(saving_replaces_the_file_in_one_step),
        cmocka_unit_test(new_servers_push_out_old_ones_but_no_favourite),
        cmocka_unit_test(two_windows_keep_each_others_changes),
        cmocka_unit_test(two_windows_on_a_new_profile_have_one_name),
        cmocka_unit_test(a_file_that_is_half_edited_while_the_game_runs_is_left_alone),
        cmocka_unit_test(a_linked_file_stays_linked_even_when_it_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
