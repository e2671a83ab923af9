// The log, where nobody reads standard error.
#include "server/daemon/os_log.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/core/log.h"
#include "tests/support/support.h"

enum { LINES = 40000 }; // several times what is kept

// Gives the pipe that is its standard error. It has logged every line by then, and ends with its `lifeline`.
static int start_chatterer(pid_t *child, int *lifeline) {
    int errors[2], done[2], life[2];
    assert_true(pipe(errors) == 0 && pipe(done) == 0 && pipe(life) == 0);
    fflush(NULL);
    if ((*child = fork()) == 0) {
        alarm(60);
        dup2(errors[1], STDERR_FILENO);
        close(life[1]);
        log_to_standard_error();
        for (int i = 0; i < LINES; i++) log_line("%100d", i);
        exit(write(done[1], "", 1) == 1 && read(life[0], &(char){0}, 1) == 0 ? EXIT_SUCCESS : EXIT_FAILURE);
    }
    close(errors[1]);
    close(done[1]);
    assert_int_equal(read(done[0], &(char){0}, 1), 1);
    *lifeline = life[1];
    return errors[0];
}

static void assert_ends_well(pid_t child, int lifeline) {
    int status;
    close(lifeline);
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void it_holds_up_neither_the_server_nor_its_exit(void **state) {
    (void)state;
    pid_t child;
    int lifeline, errors = start_chatterer(&child, &lifeline);
    assert_ends_well(child, lifeline);
    close(errors);
}

static void a_reader_who_comes_back_learns_what_was_lost(void **state) {
    (void)state;
    pid_t child;
    int lifeline;
    FILE *errors = fdopen(start_chatterer(&child, &lifeline), "r");
    char line[256];
    long seen = 0;
    while (seen < LINES && fgets(line, sizeof line, errors) != NULL) {
        const char *loss = strstr(line, "has lost ");
        seen += loss != NULL ? strtol(loss + strlen("has lost "), NULL, 10) : 1;
    }
    assert_int_equal(seen, LINES);
    assert_ends_well(child, lifeline);
    fclose(errors);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_up_neither_the_server_nor_its_exit),
        cmocka_unit_test(a_reader_who_comes_back_learns_what_was_lost),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
