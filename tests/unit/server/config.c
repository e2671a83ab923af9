#include "server/daemon/config.h"

#include <stdio.h>
#include <stdlib.h>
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
        assert_string_equal(config.core.name, "Chez Léa");
        assert_true(config.core.max_players == 12 && config.core.rank_bots && config.port == 27450);
    }
}

static void a_mistake_is_refused_with_its_line(void **state) {
    (void)state;
    const char *const CASES[][2] = {
        {"\n\nmax-player = 3", "line 3: there is no setting 'max-player'"},
        {"port = 80000", "line 1: port is a whole number from 0 to 65535"},
        {"public-address = my server", "public-address: \"my server\" is not HOST"},
        {"public-address = 0.0.0.0", "nobody can join"},
        {"public-site = example.org", "public-site is the front page's URL"},
        {"public-site = https://me:sesame@example.org/", "public-site is the front page's URL"},
        {"public-site = https://example.org/?x", "public-site is the front page's URL"},
        {"web = http://127.0.0.1:8080", "without http://"},
        {"trusted-proxy = proxy.example", "trusted-proxy: 'proxy.example' is not an address"},
        {"trusted-proxy = ::1, 10.0.0.0/33", "'10.0.0.0/33' is not"},
        {"trusted-proxy = 10.0.0.0/", "'10.0.0.0/' is not"},
        {"rank-bots = maybe", "yes or no"},
        {"name = a\nname = b", "line 2: name is set twice"},
        {"just words\nport = x", "line 1: this is not"},
        {"port = x\njust words\nname = \x01", "line 1: port is"},
        {"password = “secret\"", "curly quotes"},
        {"password = \"secret”", "curly quotes"},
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
    assert_string_equal(config.core.password, "top ;secret #1");
    assert_string_equal(config.core.motd, "\"Fresh\" bread;daily");
}

static void flags_override_the_file_whose_paths_are_relative_to_it(void **state) {
    (void)state;
    assert_string_equal(SETTINGS[0].name, "name");
    assert_true(load_with("name = File\nlevels = maps", (ConfigSource){.flags = {"Flag"}}));
    assert_string_equal(config.core.name, "Flag");
    assert_string_equal(config.levels.text, path_join(folder.text, "maps").text);
}

static void a_reload_cannot_move_the_port(void **state) {
    (void)state;
    Config running = config_defaults();
    assert_true(load("port = 1\nmotd = New"));
    assert_string_equal(config_update(&running, &config)->name, "port");
    assert_true(running.port == 27450 && strcmp(running.core.motd, "New") == 0);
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

static void a_word_processors_quotes_are_quotes(void **state) {
    (void)state;
    const char *const FILES[] = {"password = “baguette”", "password = ‘baguette’ ; ours",
                                 "password = „baguette“", "password = «\u00a0baguette\u00a0»",
                                 "password = «baguette»", "password = ”baguette”"};
    for (int32_t i = 0; i < COUNT_OF(FILES); i++) {
        if (!load(FILES[i])) fail_msg("%s", error.text);
        assert_string_equal(config.core.password, "baguette");
    }
    assert_true(load("password = \"“baguette”\"\nmotd = “Fresh” and “daily”"));
    assert_string_equal(config.core.password, "“baguette”");
    assert_string_equal(config.core.motd, "“Fresh” and “daily”");
}

static void long_and_indented_lines_are_read_whole(void **state) {
    (void)state;
    char rotation[ROTATION_SIZE] = {0}, motd[NOTE_SIZE] = {0}, file[3 * ROTATION_SIZE];
    memset(rotation, 'r', sizeof rotation - 1);
    memset(motd, 'm', sizeof motd - 1);
    snprintf(file, sizeof file, "; %s = 1\nrotation = %s\n  motd = %s\n\tport = 5", rotation, rotation, motd);
    if (!load(file)) fail_msg("%s", error.text);
    assert_string_equal(config.core.rotation, rotation);
    assert_string_equal(config.core.motd, motd);
    assert_int_equal(config.port, 5);
}

static void two_passwords_that_differ_are_refused(void **state) {
    (void)state;
    setenv("UNDERCRUST_PASSWORD", "rye", true);
    assert_false(load("password = spelt"));
    assert_contains(error.text, "$UNDERCRUST_PASSWORD and ");
    assert_false(text_contains(error.text, "spelt"));
    assert_true(load("password = rye") && load("password ="));
    assert_string_equal(config.core.password, "rye");
    assert_true(load_with("password = spelt", (ConfigSource){.flags = {[2] = "oat"}}));
    assert_string_equal(config.core.password, "oat");
    unsetenv("UNDERCRUST_PASSWORD");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_file_as_people_save_it_gives_the_same_settings),
        cmocka_unit_test(a_mistake_is_refused_with_its_line),
        cmocka_unit_test(quotes_keep_what_looks_like_a_comment),
        cmocka_unit_test(flags_override_the_file_whose_paths_are_relative_to_it),
        cmocka_unit_test(a_reload_cannot_move_the_port),
        cmocka_unit_test(the_public_address_and_the_open_site_change_with_a_reload),
        cmocka_unit_test(a_word_processors_quotes_are_quotes),
        cmocka_unit_test(long_and_indented_lines_are_read_whole),
        cmocka_unit_test(two_passwords_that_differ_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
