#include "server/web/os_socket.h"

#include <arpa/inet.h>
#include <errno.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

enum { BACKLOG = 256, NICENESS = 10 };

int os_listen(Address *address, Error *error) {
    if (!ip_is_v4(address->host)) {
        error_set(error, "the web page is served over IPv4, not at %s", address_to_text(*address).text);
        return -1;
    }
    struct sockaddr_in name = {.sin_family = AF_INET,
                               .sin_port = htons(address->port),
                               .sin_addr.s_addr = htonl((uint32_t)address->host.low)};
    socklen_t size = sizeof name;
    int listener = socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    if (listener >= 0 && setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(listener, (struct sockaddr *)&name, size) == 0 && listen(listener, BACKLOG) == 0 &&
        getsockname(listener, (struct sockaddr *)&name, &size) == 0) {
        address->port = ntohs(name.sin_port);
        return listener;
    }
    const char *cause = strerror(errno);
    error_set(error, "cannot serve the web page on TCP %s: %s; choose another place with --web, or --web off",
              address_to_text(*address).text, cause);
    if (listener >= 0) close(listener);
    return -1;
}

Ip os_host_of(const struct sockaddr *peer) {
    struct sockaddr_in name;
    memcpy(&name, peer, sizeof name);
    return ip_v4(ntohl(name.sin_addr.s_addr));
}

void os_hang_up(int socket) {
    shutdown(socket, SHUT_RDWR);
}

void os_yield_priority(void) {
    setpriority(PRIO_PROCESS, (id_t)gettid(), NICENESS);
}
