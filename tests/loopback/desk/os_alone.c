// Solo play where the system gives no thread, socket or process. These functions take the place of its own.
#include <errno.h>
#include <pthread.h>
#include <spawn.h>
#include <sys/socket.h>

#include "tests/loopback/client/driver.h"

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)
int pthread_create(pthread_t *thread, const pthread_attr_t *attributes, void *(*start)(void *),
                   void *argument) {
    (void)thread, (void)attributes, (void)start, (void)argument;
    return EAGAIN;
}

int socket(int domain, int type, int protocol) {
    (void)domain, (void)type, (void)protocol;
    errno = EACCES;
    return -1;
}

int posix_spawn(pid_t *pid, const char *path, const posix_spawn_file_actions_t *actions,
                const posix_spawnattr_t *attributes, char *const words[], char *const variables[]) {
    (void)pid, (void)path, (void)actions, (void)attributes, (void)words, (void)variables;
    return EAGAIN;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name, readability-non-const-parameter)

static void a_race_is_ranked_and_is_there_the_next_time(void **state) {
    (void)state;
    Path profile = scratch_folder(), levels = path_join(profile.text, "levels");
    assert_true(os_make_folder(levels.text, &(Error){0}));
    write_text(path_join(levels.text, "tiny.csv").text, TINY_LEVEL);
    const AppDef def = {.profile = profile.text, .level = "tiny", .name = "Alone"};
    App *app = driver_start(def);
    await_play(app);
    driver_hold(app, PRESS_RIGHT, true);
    AWAIT(app, session_result(shell_session(&app->shell)) != NULL &&
                   session_result(shell_session(&app->shell))->verdict != VERDICT_WAITING);
    ResultMessage result = *session_result(shell_session(&app->shell));
    assert_int_equal(result.verdict, VERDICT_RANKED);
    driver_stop(app);

    app = driver_start(def);
    await_play(app);
    assert_int_equal(session_game(shell_session(&app->shell))->info.best_run, result.run);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_race_is_ranked_and_is_there_the_next_time)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
