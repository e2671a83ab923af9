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

bool os_victim_start(Victim *victim, const char *folder, const char *const *flags, Error *error) {
    Path program = os_program_path("undercrust-server"), data = path_join(folder, "data");
    Path levels = path_join(folder, "levels"), log = path_join(folder, "log");
    const char *arguments[32] = {program.text, "--attached", "--bind",  "127.0.0.1", "--port",
                                 "0",          "--data",     data.text, "--levels",  levels.text};
    for (int32_t i = 10; *flags != NULL; i++) arguments[i] = *flags++;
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

void os_victim_stop(const Victim *victim) {
    kill(victim->process, SIGTERM);
}

int os_spawn(const char *const *arguments) {
    int process = 0;
    return posix_spawn(&process, arguments[0], NULL, NULL, (char *const *)arguments, environ) == 0 ? process
                                                                                                   : 0;
}

int os_exit_status(int process) {
    int status = 0;
    if (waitpid(process, &status, WNOHANG) == 0) return -1;
    return WIFEXITED(status) ? WEXITSTATUS(status) : EXIT_FAILURE;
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
