#include "client/play/profile.h"

#include <stdio.h>
#include <sys/stat.h>

#include "tests/support/support.h"

static Error error;

static Profile fresh(void) {
    Profile profile;
    assert_true(profile_open(&profile, path_join(scratch_folder().text, "not/yet/there").text, &error));
    return profile;
}

static void a_key_is_made_once_and_kept_private(void **state) {
    (void)state;
    Profile first = fresh(), again;
    assert_true(profile_open(&again, first.folder.text, &error));
    assert_memory_equal(&first.key, &again.key, sizeof(KeyPair));
    struct stat status;
    assert_int_equal(stat(path_join(first.folder.text, "player.key").text, &status), 0);
    assert_int_equal(status.st_mode & 0777, 0600);
}

static void an_import_keeps_the_key_that_it_replaces(void **state) {
    (void)state;
    Profile home = fresh(), away = fresh();
    KeyPair replaced = away.key, kept;
    assert_false(profile_import_key(&away, path_join(home.folder.text, "missing").text, &error));
    assert_true(profile_import_key(&away, path_join(home.folder.text, "player.key").text, &error));
    assert_memory_equal(&away.key, &home.key, sizeof(KeyPair));
    char name[64];
    snprintf(name, sizeof name, "player-%.16s.key", key_to_text(&replaced.public_key).text);
    assert_true(key_read(path_join(away.folder.text, name).text, &kept, &error));
    assert_memory_equal(&kept, &replaced, sizeof kept);
}

static void a_server_is_known_however_its_address_is_spelled(void **state) {
    (void)state;
    Profile profile = fresh();
    PublicKey key = key_generate().public_key, found;
    bool known;
    assert_true(profile_trust_server(&profile, "Bread.Example", &key, &error));
    assert_true(profile_server_key(&profile, "bread.example:27450", &found, &known, &error) && known &&
                key_equal(&key, &found));
    assert_true(profile_server_key(&profile, "https://bread.example/boards", &found, &known, &error) &&
                known);
    assert_true(profile_server_key(&profile, "bread.example:1", &found, &known, &error) && !known);
}

static void a_damaged_list_of_servers_is_neither_trusted_nor_overwritten(void **state) {
    (void)state;
    Profile profile = fresh();
    PublicKey key = {{0}};
    bool known;
    assert_true(os_write_file(path_join(profile.folder.text, "known-servers.json").text, "{", 1, FILE_SECRET,
                              &error));
    assert_false(profile_trust_server(&profile, "a", &key, &error));
    assert_false(profile_server_key(&profile, "a", &key, &known, &error));
    assert_contains(error.text, "known-servers.json");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_key_is_made_once_and_kept_private),
        cmocka_unit_test(an_import_keeps_the_key_that_it_replaces),
        cmocka_unit_test(a_server_is_known_however_its_address_is_spelled),
        cmocka_unit_test(a_damaged_list_of_servers_is_neither_trusted_nor_overwritten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
