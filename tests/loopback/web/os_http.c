#include "tests/loopback/web/os_http.h"

#include <arpa/inet.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "tests/support/support.h"

int http_connect(uint16_t port) {
    struct sockaddr_in name = {
        .sin_family = AF_INET, .sin_port = htons(port), .sin_addr.s_addr = htonl(INADDR_LOOPBACK)};
    int connection = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0);
    assert_int_equal(connect(connection, (struct sockaddr *)&name, sizeof name), 0);
    return connection;
}

void http_send(int socket, const char *text) {
    assert_int_equal(send(socket, text, strlen(text), MSG_NOSIGNAL), strlen(text));
}

Bytes http_finish(int socket) {
    BitWriter all = {0};
    char block[4096];
    for (ssize_t got; (got = read(socket, block, sizeof block)) > 0;)
        bits_put_bytes(&all, block, (size_t)got);
    close(socket);
    bits_put_bytes(&all, "", 1);
    return (Bytes){all.data, bits_written(&all).size - 1};
}

void http_close(int socket) {
    close(socket);
}

int os_start(const char *const *arguments, const char *input, const char *output) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_addopen(&files, STDIN_FILENO, input, O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&files, STDOUT_FILENO, output, O_WRONLY | O_CREAT | O_TRUNC, 0600);
    posix_spawn_file_actions_adddup2(&files, STDOUT_FILENO, STDERR_FILENO);
    pid_t child;
    int status = posix_spawnp(&child, arguments[0], &files, NULL, (char *const *)arguments, environ);
    posix_spawn_file_actions_destroy(&files);
    return status == 0 ? child : 0;
}

int os_run(const char *const *arguments, const char *input, const char *output) {
    int child = os_start(arguments, input, output), status = -1;
    if (child != 0) assert_int_equal(waitpid(child, &status, 0), child);
    return status;
}

void os_end(int process) {
    kill(process, SIGKILL);
    waitpid(process, NULL, 0);
}

bool os_is_root(void) {
    return geteuid() == 0;
}
