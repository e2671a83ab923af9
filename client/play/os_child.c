#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/play/child.h"
#include "shared/base/memory.h"
#include "shared/protocol/messages.h"

enum { STOP_POLLS = 500, STOP_POLL_US = 10000, LOG_MAX_BYTES = 1 << 20 };

struct ChildServer {
    pid_t pid;
    int lifeline; // the server's standard input: it stops when this closes, however the game ends
    int lock;
    Address address;
};

// The password goes by the environment, which other users cannot read as they can the arguments.
static char **environment_with(char *password) {
    size_t count = 0;
    while (environ[count] != NULL) count++;
    char **variables = memory_alloc(count + 2, sizeof(char *));
    variables[0] = password;
    memcpy(variables + 1, environ, count * sizeof(char *));
    return variables;
}

static Path levels_of(const Profile *profile) {
    Path own = path_join(profile->folder.text, "levels");
    return os_exists(own.text) ? own : path_join(profile_workplace(profile), "levels");
}

static int spawn(const ChildServerDef *def, int input, int output, const char *log, pid_t *pid) {
    Path program = os_program_path("undercrust-server"),
         data = path_join(profile_workplace(def->profile), "server");
    Path levels = levels_of(def->profile);
    const char *name = def->name != NULL && def->name[0] != '\0' ? def->name : "Undercrust";
    const char *alone[] = {program.text, "--attached", "--web",  "off",       "--data", data.text, "--levels",
                           levels.text,  "--solo",     "--bind", "127.0.0.1", "--port", "0",       NULL};
    const char *hosted[] = {program.text, "--attached", "--web", "off",    "--data",  data.text, "--levels",
                            levels.text,  "--name",     name,    "--bind", "0.0.0.0", NULL};
    char password[PASSWORD_SIZE + 32];
    snprintf(password, sizeof password, "UNDERCRUST_PASSWORD=%s",
             def->hosted && def->password != NULL ? def->password : "");
    char **variables = environment_with(password);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, log, O_WRONLY | O_CREAT | O_TRUNC | O_APPEND,
                                     0600);
    int fault = posix_spawn(pid, program.text, &actions, NULL, (char *const *)(def->hosted ? hosted : alone),
                            variables);
    posix_spawn_file_actions_destroy(&actions);
    free(variables);
    return fault;
}

// The last line of its log is why it stopped.
static void explain(const char *log, Error *error) {
    Bytes text = {0};
    if (!os_read_file(log, LOG_MAX_BYTES, &text, error)) return;
    if (text.size > 0) text.data[text.size - 1] = '\0';
    const char *line = strrchr((char *)text.data, '\n');
    error_set(error, "The game's own server did not start. %s", line != NULL ? line + 1 : (char *)text.data);
    free(text.data);
}

ChildServer *child_server_start(const ChildServerDef *def, Error *error) {
    Path log = path_join(profile_workplace(def->profile), "server.log"), levels = levels_of(def->profile);
    if (!os_exists(levels.text) && !os_make_folder(levels.text, error)) return NULL;
    int lock = os_lock(profile_workplace(def->profile), PROFILE_LOCK_SERVER, false);
    if (lock == OS_LOCK_TAKEN) {
        error_set(error,
                  "Another window is playing alone or hosting with this profile, and has its scores open. "
                  "Close that window, or start this one with a --profile of its own.");
        return NULL;
    }
    int input[2] = {-1, -1}, output[2] = {-1, -1};
    ChildServer *child = memory_alloc(1, sizeof *child);
    child->lock = lock;
    int fault = pipe2(input, O_CLOEXEC) == 0 && pipe2(output, O_CLOEXEC) == 0
                    ? spawn(def, input[0], output[1], log.text, &child->pid)
                    : errno;
    close(input[0]);
    close(output[1]);
    child->lifeline = input[1];
    char line[64] = {0}; // its address, in one write
    bool listening = fault == 0 && TEMP_FAILURE_RETRY(read(output[0], line, sizeof line - 1)) > 0;
    close(output[0]);
    line[strcspn(line, "\n")] = '\0';
    if (listening && address_resolve(line, &child->address, error)) {
        child->address.host = ADDRESS_LOOPBACK;
        return child;
    }
    child_server_stop(child);
    if (fault != 0)
        error_set(error, "The game's own server, %s, cannot be started: %s",
                  os_program_path("undercrust-server").text, strerror(fault));
    else
        explain(log.text, error);
    return NULL;
}

Address child_server_address(const ChildServer *child) {
    return child->address;
}

// One that cannot save in time is left to go on trying.
void child_server_stop(ChildServer *child) {
    if (child == NULL) return;
    close(child->lifeline);
    for (int32_t polls = 0; child->pid > 0 && polls < STOP_POLLS && waitpid(child->pid, NULL, WNOHANG) == 0;
         polls++)
        os_sleep_us(STOP_POLL_US);
    os_unlock(child->lock);
    free(child);
}
