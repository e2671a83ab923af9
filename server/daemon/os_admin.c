// The local socket behind `undercrust-server admin`. A request is its words, each ended by a NUL. The answer
// is text, then a NUL, then '+' or '-' and an error.
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include "server/core/state.h"
#include "server/daemon/admin.h"
#include "shared/base/memory.h"

enum { REQUEST_MAX_BYTES = 4096, PATIENCE_SECONDS = 5, BACKLOG = 8 };

struct Admin {
    Daemon *daemon;
    int listener;
    pthread_t thread;
    pthread_mutex_t lock;
    int caller; // -1 between requests
    atomic_bool ended;
};

// A socket's path may have only about a hundred bytes, so it is reached through the open folder.
static int open_socket(const char *folder, int (*attach)(int, const struct sockaddr *, socklen_t)) {
    int directory = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);
    if (directory < 0) return -1;
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    snprintf(address.sun_path, sizeof address.sun_path, "/proc/self/fd/%d/" ADMIN_SOCKET, directory);
    int file = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
    // The file that bind() makes takes its mode from the socket.
    bool good = file >= 0 && fchmod(file, 0600) == 0 &&
                attach(file, (const struct sockaddr *)&address, sizeof address) == 0;
    int cause = errno;
    close(directory);
    if (!good && file >= 0) close(file);
    errno = cause;
    return good ? file : -1;
}

static int bind_to(int file, const struct sockaddr *address, socklen_t size) {
    return bind(file, address, size) == 0 ? listen(file, BACKLOG) : -1;
}

static int connect_to(int file, const struct sockaddr *address, socklen_t size) {
    return connect(file, address, size);
}

bool admin_still_wanted(FILE *out) {
    return poll(&(struct pollfd){.fd = fileno(out)}, 1, 0) == 0;
}

static void answer(Admin *admin, int caller) {
    const struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    setsockopt(caller, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    char request[REQUEST_MAX_BYTES + 1] = {0}, *words[ORDER_MAX_WORDS];
    ssize_t size = TEMP_FAILURE_RETRY(recv(caller, request, REQUEST_MAX_BYTES, MSG_WAITALL));
    int count = 0;
    for (char *word = request; word < request + size && count < ORDER_MAX_WORDS; word += strlen(word) + 1)
        words[count++] = word;
    FILE *out = fdopen(fcntl(caller, F_DUPFD_CLOEXEC, 0), "w");
    if (out == NULL) return;
    Error error;
    bool good = admin_execute(admin->daemon, count, words, out, &error);
    fprintf(out, "%c%c%s", '\0', good ? '+' : '-', good ? "" : error.text);
    fclose(out);
}

static void set_caller(Admin *admin, int caller) {
    pthread_mutex_lock(&admin->lock);
    if (admin->caller >= 0) close(admin->caller);
    admin->caller = caller;
    pthread_mutex_unlock(&admin->lock);
}

static void *serve(void *argument) {
    Admin *admin = argument;
    for (int caller; (caller = accept4(admin->listener, NULL, NULL, SOCK_CLOEXEC)) >= 0 || errno != EINVAL;) {
        set_caller(admin, caller);
        if (caller >= 0)
            answer(admin, caller);
        else
            os_sleep_us(SECOND_US / 10); // out of descriptors, perhaps
        set_caller(admin, -1);
    }
    admin->ended = true;
    return NULL;
}

Admin *admin_start(Daemon *daemon, Error *error) {
    Path path = path_join(daemon->config.data.text, ADMIN_SOCKET);
    unlink(path.text); // left by a crash: the store's lock has shown that no other server is here
    int listener = open_socket(daemon->config.data.text, bind_to);
    if (listener < 0) {
        error_set(error, "cannot make the admin socket %s: %s", path.text, strerror(errno));
        return NULL;
    }
    Admin *admin = memory_alloc(1, sizeof *admin);
    admin->daemon = daemon;
    admin->listener = listener;
    admin->caller = -1;
    pthread_mutex_init(&admin->lock, NULL);
    if (pthread_create(&admin->thread, NULL, serve, admin) != 0) abort(); // as when memory runs out
    return admin;
}

void admin_stop(Admin *admin) {
    if (admin == NULL) return;
    unlink(path_join(admin->daemon->config.data.text, ADMIN_SOCKET).text);
    shutdown(admin->listener, SHUT_RDWR);
    while (!admin->ended) {
        pthread_mutex_lock(&admin->lock);
        if (admin->caller >= 0) shutdown(admin->caller, SHUT_RDWR);
        pthread_mutex_unlock(&admin->lock);
        // a command may be waiting for this thread
        worker_finish_jobs(admin->daemon->orders);
        worker_finish_jobs(admin->daemon->loader);
        server_finish_jobs(admin->daemon->server);
        os_sleep_us(500);
    }
    pthread_join(admin->thread, NULL);
    pthread_mutex_destroy(&admin->lock);
    close(admin->listener);
    free(admin);
}

bool admin_request(const char *folder, int count, char **words, FILE *out, Error *error) {
    size_t size = 0;
    for (int i = 0; i < count; i++) size += strlen(words[i]) + 1;
    if (size >= REQUEST_MAX_BYTES)
        return error_set(error, "a command may have %d bytes at most", REQUEST_MAX_BYTES - 1);
    int file = open_socket(folder, connect_to);
    if (file < 0)
        return error_set(error,
                         "cannot reach a server with the data folder %s: %s. Is it running, as this user, "
                         "and with that --data?",
                         folder, strerror(errno));
    for (int i = 0; i < count; i++) send(file, words[i], strlen(words[i]) + 1, MSG_NOSIGNAL);
    shutdown(file, SHUT_WR);
    FILE *in = fdopen(file, "r");
    for (int letter; (letter = fgetc(in)) > 0;) fputc(letter, out);
    bool good = fgetc(in) == '+';
    if (fgets(error->text, sizeof error->text, in) == NULL)
        error_set(error, "the server stopped before it answered");
    fclose(in);
    return good;
}
