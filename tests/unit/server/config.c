#include "server/config.h"

#include <string.h>

#include "tests/support/support.h"

static Config config;
static Error error;
static Path folder;

static bool load_with(const char *text, ConfigSource source) {
    folder = scratch_folder();
    Path file = path_join(folder.text, "server.ini");
    assert_true(os_write_file(file.text, text, strlen(text), FILE_ORDINARY, &error));
    source.file = file.text;
    return config_load(&source, &config, &error);
}

static bool load(const char *text) {
    return load_with(text, (ConfigSource){0});
}

static void a_file_as_people_save_it_gives_the_same_settings(void **state) {
    (void)state;
    const char *const FILES[] = {
        "name = Chez Léa\nmax-players = 12\nrank-bots = yes\n",
        "name =\u00a0Chez Léa\rmax-players\u00a0= 12\rrank-bots = yes\r",
        ("\xef\xbb\xbf[Server]\r\n; ours\r\nNAME=\"Chez Léa\" ; quoted\r\n\r\n    max_players: 12 # a "
         "dozen\r\n\tRank-Bots = True"),
    };
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        if (!load(FILES[i])) fail_msg("%s", error.text);
        assert_string_equal(config.name, "Chez Léa");
        assert_true(config.max_players == 12 && config.rank_bots && config.port == 27450);
    }
}

static void a_mistake_is_refused_with_its_line(void **state) {
    (void)state;
    const char *const CASES[][2] = {
        {"\n\nmax-player = 3", "line 3: there is no setting 'max-player'"},
        {"port = 80000", "line 1: port is a whole number from 0 to 65535"},
        {"public-address = my server", "public-address: \"my server\" is not HOST"},
        {"public-address = 0.0.0.0", "nobody can join"},
        {"rank-bots = maybe", "yes or no"},
        {"name = a\nname = b", "line 2: name is set twice"},
        {"just words", "line 1: this is not"},
        {"[client]\nname = a", "[client]"},
        {"password = top ;secret", "quotes"},
        {"name = caf\xe9", "UTF-8"},
    };
    for (int32_t i = 0; i < COUNT_OF(CASES); i++) {
        assert_false(load(CASES[i][0]));
        assert_contains(error.text, CASES[i][1]);
        assert_false(text_contains(error.text, "secret"));
    }
}

static void quotes_keep_what_looks_like_a_comment(void **state) {
    (void)state;
    assert_true(load("password = 'top ;secret #1'\nmotd = \"Fresh\" bread;daily"));
    assert_string_equal(config.password, "top ;secret #1");
    assert_string_equal(config.motd, "\"Fresh\" bread;daily");
}

static void flags_override_the_file_whose_paths_are_relative_to_it(void **state) {
    (void)state;
    assert_string_equal(SETTINGS[0].name, "name");
    assert_true(load_with("name = File\nlevels = maps", (ConfigSource){.flags = {"Flag"}}));
    assert_string_equal(config.name, "Flag");
    assert_string_equal(config.levels.text, path_join(folder.text, "maps").text);
}

static void a_reload_cannot_move_the_port(void **state) {
    (void)state;
    Config running = config_defaults();
    assert_true(load("port = 1\nmotd = New"));
    assert_string_equal(config_update(&running, &config)->name, "port");
    assert_true(running.port == 27450 && strcmp(running.motd, "New") == 0);
}

static void the_public_address_and_the_open_site_change_with_a_reload(void **state) {
    (void)state;
    Config running = config_defaults();
    assert_true(running.public_address[0] == '\0' && !running.open_site);
    assert_true(load("public-address = Bread.invalid:4000\nopen-site = yes"));
    assert_null(config_update(&running, &config));
    assert_string_equal(running.public_address, "bread.invalid:4000");
    assert_true(running.open_site);
    assert_true(load("public-address = https://bread.invalid/"));
    assert_string_equal(config.public_address, "bread.invalid");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_gives_the_same_settings),
        cmocka_unit_test(a_mistake_is_refused_with_its_line),
        cmocka_unit_test(quotes_keep_what_looks_like_a_comment),
        cmocka_unit_test(flags_override_the_file_whose_paths_are_relative_to_it),
        cmocka_unit_test(a_reload_cannot_move_the_port),
        cmocka_unit_test(the_public_address_and_the_open_site_change_with_a_reload),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
