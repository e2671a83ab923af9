#include "server/web/os_socket.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/base/os.h"

enum { BACKLOG = 1024, NICENESS = 10, FIRST_WORD_SECONDS = 3, OUT_OF_FILES_US = 20000 };

static bool set_option(int socket, int level, int name, int value) {
    return setsockopt(socket, level, name, &value, sizeof value) == 0;
}

int os_listen(Address *address, Error *error) {
    struct sockaddr_storage name;
    socklen_t size = address_to_system(*address, &name);
    int listener = socket(name.ss_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener < 0 && errno == EAFNOSUPPORT && address->host.high == 0 && address->host.low == 0) {
        address->host = ip_v4(0); // all the addresses that this machine has
        size = address_to_system(*address, &name);
        listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    }
    // A connection is accepted once it has spoken, so that os_begins_with() can tell what it wants.
    if (listener >= 0 && set_option(listener, SOL_SOCKET, SO_REUSEADDR, 1) &&
        set_option(listener, IPPROTO_TCP, TCP_DEFER_ACCEPT, FIRST_WORD_SECONDS) &&
        (name.ss_family == AF_INET || set_option(listener, IPPROTO_IPV6, IPV6_V6ONLY, 0)) &&
        bind(listener, (struct sockaddr *)&name, size) == 0 && listen(listener, BACKLOG) == 0 &&
        getsockname(listener, (struct sockaddr *)&name, &size) == 0) {
        address->port = address_from_system((struct sockaddr *)&name).port;
        return listener;
    }
    const char *cause = strerror(errno);
    error_set(error, "cannot serve the web page on TCP %s: %s; choose another place with --web, or --web off",
              address_to_text(*address).text, cause);
    os_close(listener);
    return -1;
}

bool os_accept(int listener, Arrival *arrival) {
    struct sockaddr_storage name;
    int socket =
        accept4(listener, (struct sockaddr *)&name, &(socklen_t){sizeof name}, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (socket < 0 && (errno == EMFILE || errno == ENFILE)) os_sleep_us(OUT_OF_FILES_US); // it stays readable
    if (socket >= 0) *arrival = (Arrival){socket, address_from_system((struct sockaddr *)&name)};
    return socket >= 0;
}

bool os_begins_with(int socket, const char *text) {
    char start[32] = "";
    recv(socket, start, sizeof start - 1, MSG_PEEK);
    return strncmp(start, text, strlen(text)) == 0;
}

int os_copy_socket(int socket) {
    return fcntl(socket, F_DUPFD_CLOEXEC, 0);
}

void os_hang_up(int socket) {
    shutdown(socket, SHUT_RDWR);
}

void os_close(int file) {
    if (file >= 0) close(file);
}

int os_bell(void) {
    return eventfd(0, EFD_CLOEXEC);
}

void os_ring(int bell) {
    eventfd_write(bell, 1);
}

uint32_t os_await(const int *files, int32_t count, int timeout_ms) {
    struct pollfd polled[32];
    for (int32_t i = 0; i < count; i++) polled[i] = (struct pollfd){.fd = files[i], .events = POLLIN};
    poll(polled, (nfds_t)count, timeout_ms);
    uint32_t readable = 0;
    for (int32_t i = 0; i < count; i++) readable |= (uint32_t)(polled[i].revents != 0) << i;
    return readable;
}

void os_yield_priority(void) {
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
}

void os_allow_all_files(void) {
    struct rlimit limit;
    if (getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
    limit.rlim_cur = limit.rlim_max;
    setrlimit(RLIMIT_NOFILE, &limit);
}
