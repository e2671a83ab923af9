// Saving where files are links, where nothing can be written, and from several processes at once.
#include <stdio.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/play/profile.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/support/support.h"

enum { NOBODY = 65534, WINDOWS = 4, SERVERS_EACH = 8 };

static Error error;

static bool save(const Path *path, FileAccess access) {
    return os_write_file(path->text, "new", 3, access, &error);
}

static struct stat status_of(const Path *path) {
    struct stat status;
    assert_int_equal(lstat(path->text, &status), 0);
    return status;
}

static void links_stay_and_the_file_keeps_its_permissions(void **state) {
    (void)state;
    Path folder = scratch_folder(), file = path_join(folder.text, "file"),
         near = path_join(folder.text, "near"), far = path_join(scratch_folder().text, "far");
    assert_true(symlink("file", near.text) == 0 && symlink(near.text, far.text) == 0);
    assert_true(save(&far, FILE_ORDINARY));
    assert_int_equal(status_of(&file).st_size, 3);
    assert_int_equal(chmod(file.text, 0664), 0);
    assert_true(save(&far, FILE_ORDINARY));
    assert_true(S_ISLNK(status_of(&far).st_mode) && S_ISLNK(status_of(&near).st_mode));
    assert_int_equal(status_of(&file).st_mode & 0777, 0664);
    assert_true(save(&far, FILE_SECRET));
    assert_int_equal(status_of(&file).st_mode & 0777, 0600);
}

static void what_is_no_file_is_not_replaced(void **state) {
    (void)state;
    Path folder = scratch_folder(), pipe = path_join(folder.text, "pipe"),
         loop = path_join(folder.text, "loop");
    assert_true(mkfifo(pipe.text, 0600) == 0 && symlink("loop", loop.text) == 0);
    assert_false(save(&pipe, FILE_ORDINARY));
    assert_contains(error.text, "not a file");
    assert_false(save(&loop, FILE_ORDINARY));
    assert_contains(error.text, "symbolic links");
}

static void root_keeps_the_owner_and_follows_a_users_link_only_to_their_file(void **state) {
    (void)state;
    Path folder = scratch_folder(), file = path_join(folder.text, "file"),
         link = path_join(folder.text, "link");
    assert_true(save(&file, FILE_ORDINARY) && symlink("file", link.text) == 0);
    if (lchown(link.text, NOBODY, NOBODY) != 0) skip();
    assert_false(save(&link, FILE_ORDINARY));
    assert_int_equal(chown(file.text, NOBODY, NOBODY), 0);
    assert_true(save(&link, FILE_ORDINARY));
    assert_true(status_of(&file).st_uid == NOBODY && status_of(&file).st_gid == NOBODY);
}

// Each notes its own key as that of its servers.
static bool be_a_window(const char *folder, uint64_t number) {
    Profile profile;
    bool well = profile_open(&profile, folder, &error);
    for (uint64_t i = 0; well && i < SERVERS_EACH; i++)
        well = profile_trust_server(&profile, id_to_text(number * SERVERS_EACH + i).text,
                                    &profile.key.public_key, &error);
    return well;
}

static void windows_that_start_together_share_one_key_and_lose_no_server(void **state) {
    (void)state;
    Path folder = path_join(scratch_folder().text, "new/profile");
    for (uint64_t i = 0; i < WINDOWS; i++)
        if (fork() == 0) _exit(!be_a_window(folder.text, i));
    for (int status; wait(&status) > 0;) assert_int_equal(status, 0);
    Profile profile;
    assert_true(profile_read(&profile, folder.text, &error));
    for (uint64_t i = 0; i < (uint64_t)WINDOWS * SERVERS_EACH; i++) {
        PublicKey key;
        bool known;
        assert_true(profile_server_key(&profile, id_to_text(i).text, &key, &known, &error) && known);
        assert_true(key_equal(&key, &profile.key.public_key));
    }
}

static void an_import_keeps_the_key_that_another_window_imported(void **state) {
    (void)state;
    Path folder = scratch_folder(), file = path_join(scratch_folder().text, "key");
    Profile windows[2];
    for (int i = 0; i < 2; i++) assert_true(profile_open(&windows[i], folder.text, &error));
    for (int i = 0; i < 2; i++) {
        KeyPair key = key_generate();
        assert_true(key_write(file.text, &key, &error) && profile_import_key(&windows[i], file.text, &error));
    }
    char name[64];
    snprintf(name, sizeof name, "player-%.16s.key", key_to_text(&windows[0].key.public_key).text);
    assert_true(os_exists(path_join(folder.text, name).text));
}

static Path home;

// Root could write anywhere.
static int make_home(void **state) {
    (void)state;
    if (geteuid() == 0 && setresuid(NOBODY, NOBODY, 0) != 0) return 1;
    return unsetenv("TMPDIR") != 0 || !os_make_temporary_folder(&home, &error);
}

static int remove_home(void **state) {
    (void)state;
    chmod(home.text, 0700);
    os_remove_folder(home.text);
    uid_t real, effective, saved;
    return getresuid(&real, &effective, &saved) != 0 || setresuid(saved, saved, saved) != 0;
}

static void a_read_only_home_is_named_as_the_cause(void **state) {
    (void)state;
    assert_int_equal(chmod(home.text, 0500), 0);
    Profile profile;
    Error warning;
    assert_true(
        profile_open_for_play(&profile, path_join(home.text, "share/profile").text, &warning, &error));
    assert_contains(warning.text, "/share: Permission denied");
    assert_contains(warning.text, "your key");
    profile_close(&profile);
}

static void a_read_only_profile_keeps_its_key_servers_and_scores(void **state) {
    (void)state;
    Profile before, profile;
    PublicKey old = key_generate().public_key, met = key_generate().public_key, found;
    Path scores = path_join(home.text, "server/scores");
    assert_true(profile_open(&before, home.text, &error) &&
                profile_trust_server(&before, "old", &old, &error));
    assert_true(os_make_folder(path_parent(scores.text).text, &error) && save(&scores, FILE_SECRET));
    assert_int_equal(chmod(home.text, 0500), 0);

    Error warning;
    bool known;
    assert_true(profile_open_for_play(&profile, home.text, &warning, &error));
    assert_contains(warning.text, "Permission denied");
    assert_memory_equal(&profile.key, &before.key, sizeof(KeyPair));
    assert_true(profile_trust_server(&profile, "new", &met, &error));
    assert_true(profile_server_key(&profile, "old", &found, &known, &error) && known &&
                key_equal(&found, &old));
    assert_true(profile_server_key(&profile, "new", &found, &known, &error) && known &&
                key_equal(&found, &met));
    Path copy = path_join(profile.stand_in.text, "server/scores");
    assert_true(os_exists(copy.text));
    profile_close(&profile);
    assert_true(!os_exists(copy.text) && os_exists(scores.text));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(links_stay_and_the_file_keeps_its_permissions),
        cmocka_unit_test(what_is_no_file_is_not_replaced),
        cmocka_unit_test(root_keeps_the_owner_and_follows_a_users_link_only_to_their_file),
        cmocka_unit_test(windows_that_start_together_share_one_key_and_lose_no_server),
        cmocka_unit_test(an_import_keeps_the_key_that_another_window_imported),
        cmocka_unit_test_setup_teardown(a_read_only_home_is_named_as_the_cause, make_home, remove_home),
        cmocka_unit_test_setup_teardown(a_read_only_profile_keeps_its_key_servers_and_scores, make_home,
                                        remove_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
