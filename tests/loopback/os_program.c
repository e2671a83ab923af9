#include "tests/loopback/os_program.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/support.h"

static pid_t spawn(const char *const *words, const int files[3]) {
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3; i++) posix_spawn_file_actions_adddup2(&actions, files[i], i);
    pid_t pid;
    assert_int_equal(
        posix_spawn(&pid, os_program_path(words[0]).text, &actions, NULL, (char *const *)words, environ), 0);
    posix_spawn_file_actions_destroy(&actions);
    return pid;
}

static int await(pid_t pid) {
    int status;
    assert_int_equal(waitpid(pid, &status, 0), pid);
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

static int new_file(void) {
    return open(path_join(scratch_folder().text, "stream").text, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
}

Ended program_run(const char *const *words) {
    const int files[3] = {new_file(), new_file(), new_file()};
    Ended ended = {.status = await(spawn(words, files))};
    assert_true(pread(files[1], ended.out, sizeof ended.out - 1, 0) >= 0);
    assert_true(pread(files[2], ended.errors, sizeof ended.errors - 1, 0) >= 0);
    for (int i = 0; i < 3; i++) close(files[i]);
    return ended;
}

ServerProcess server_process_start(const char *data, const char *levels) {
    int input[2], output[2];
    assert_int_equal(pipe2(input, O_CLOEXEC), 0);
    assert_int_equal(pipe2(output, O_CLOEXEC), 0);
    const int files[3] = {input[0], output[1], new_file()};
    const char *const words[] = {
        "undercrust-server", "--attached", "--bind", "127.0.0.1", "--port", "0", "--web", "off",
        "--rank-bots",       "--data",     data,     "--levels",  levels,   NULL};
    ServerProcess process = {.pid = spawn(words, files), .lifeline = input[1]};
    for (int i = 0; i < 3; i++) close(files[i]);
    assert_true(read(output[0], process.text.text, sizeof process.text.text - 1) > 0);
    close(output[0]);
    process.text.text[strcspn(process.text.text, "\n")] = '\0';
    Error error;
    assert_true(address_resolve(process.text.text, &process.address, &error));
    return process;
}

int server_process_end(ServerProcess *process, int signal_number) {
    kill(process->pid, signal_number);
    int status = await(process->pid);
    close(process->lifeline);
    return status;
}
