#include "tests/bench/store/os_victim.h"

#include <fcntl.h>
#include <ftw.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

bool os_victim_start(Victim *victim, const char *folder, Error *error) {
    Path program = os_program_path("undercrust-server"), data = path_join(folder, "data");
    Path levels = path_join(folder, "levels"), log = path_join(folder, "log");
    const char *arguments[] = {program.text, "--attached", "--bind",  "127.0.0.1", "--port",    "0", "--web",
                               "off",        "--data",     data.text, "--levels",  levels.text, NULL};
    int input[2], output[2];
    if (pipe2(input, O_CLOEXEC) != 0 || pipe2(output, O_CLOEXEC) != 0)
        return error_set(error, "cannot make a pipe");
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, input[0], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&files, output[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&files, STDERR_FILENO, log.text, O_WRONLY | O_CREAT | O_APPEND, 0600);
    int status = posix_spawn(&victim->process, program.text, &files, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    close(input[0]);
    close(output[1]);
    victim->leash = input[1];
    char line[64] = "";
    bool spoke = status == 0 && read(output[0], line, sizeof line - 1) > 0;
    close(output[0]);
    line[strcspn(line, "\n")] = '\0';
    return spoke ? address_resolve(line, &victim->address, error)
                 : error_set(error, "the server did not start; see %s", log.text);
}

bool os_victim_kill(Victim *victim) {
    int status = 0;
    kill(victim->process, SIGKILL);
    waitpid(victim->process, &status, 0);
    close(victim->leash);
    return WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL;
}

bool os_make_scratch(Path *folder) {
    const char *root = getenv("TMPDIR");
    *folder = path_join(root != NULL ? root : "/tmp", "undercrust-kills-XXXXXX");
    return mkdtemp(folder->text) != NULL;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status;
    (void)kind;
    (void)place;
    return remove(path);
}

void os_remove_scratch(const char *folder) {
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}
