#include "shared/net/websocket/native/os_tcp.h"

#include <endian.h>
#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { UNSENT_BYTES = 2048, RECEIVE_BYTES = 128 << 10, MOST_READY = 4096, CHUTE_ARRIVALS = 256 };

uint32_t address_to_system(Address address, struct sockaddr_storage *name) {
    if (ip_is_v4(address.host)) {
        const struct sockaddr_in v4 = {.sin_family = AF_INET,
                                       .sin_port = htons(address.port),
                                       .sin_addr.s_addr = htonl((uint32_t)address.host.low)};
        memcpy(name, &v4, sizeof v4);
        return sizeof v4;
    }
    struct sockaddr_in6 v6 = {.sin6_family = AF_INET6, .sin6_port = htons(address.port)};
    const uint64_t halves[] = {htobe64(address.host.high), htobe64(address.host.low)};
    memcpy(&v6.sin6_addr, halves, sizeof halves);
    memcpy(name, &v6, sizeof v6);
    return sizeof v6;
}

Address address_from_system(const struct sockaddr *name) {
    if (name->sa_family == AF_INET) {
        struct sockaddr_in v4;
        memcpy(&v4, name, sizeof v4);
        return (Address){ip_v4(ntohl(v4.sin_addr.s_addr)), ntohs(v4.sin_port)};
    }
    struct sockaddr_in6 v6;
    uint64_t halves[2];
    memcpy(&v6, name, sizeof v6);
    memcpy(halves, &v6.sin6_addr, sizeof halves);
    return (Address){{be64toh(halves[0]), be64toh(halves[1])}, ntohs(v6.sin6_port)};
}

static void set_option(int socket, int level, int name, int value) {
    setsockopt(socket, level, name, &value, sizeof value);
}

int tcp_dial(Address server) {
    struct sockaddr_storage name;
    socklen_t size = address_to_system(server, &name);
    int file = socket(name.ss_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);
    set_option(file, IPPROTO_TCP, TCP_NODELAY, 1);
    if (file < 0 || connect(file, (struct sockaddr *)&name, size) == 0 || errno == EINPROGRESS) return file;
    close(file);
    return -1;
}

void tcp_tune(int socket) {
    set_option(socket, IPPROTO_TCP, TCP_NODELAY, 1);
    set_option(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, UNSENT_BYTES);
    set_option(socket, IPPROTO_TCP, TCP_THIN_LINEAR_TIMEOUTS, 1); // a second loss does not double the wait
    set_option(socket, SOL_SOCKET, SO_RCVBUF, RECEIVE_BYTES);
}

ptrdiff_t tcp_read(int socket, Bytes room) {
    ssize_t size = recv(socket, room.data, room.size, MSG_DONTWAIT);
    return size > 0 ? size : size < 0 && errno == EAGAIN ? 0 : -1;
}

ptrdiff_t tcp_write(int socket, Bytes data) {
    ssize_t size = send(socket, data.data, data.size, MSG_DONTWAIT | MSG_NOSIGNAL);
    return size < 0 && errno == EAGAIN ? 0 : size;
}

void tcp_close(int socket) {
    // To close with anything unread would reset the connection, and lose our last words.
    recv(socket, NULL, RECEIVE_BYTES, MSG_DONTWAIT | MSG_TRUNC);
    close(socket);
}

int watcher_create(Error *error) {
    int watcher = epoll_create1(EPOLL_CLOEXEC);
    if (watcher < 0) error_set(error, "cannot watch sockets: %s", strerror(errno));
    return watcher;
}

void watcher_close(int watcher) {
    close(watcher);
}

void watcher_add(int watcher, int file, bool *readable) {
    *readable = true;
    epoll_ctl(watcher, EPOLL_CTL_ADD, file, &(struct epoll_event){.events = EPOLLIN, .data.ptr = readable});
}

void watcher_remove(int watcher, int file) {
    epoll_ctl(watcher, EPOLL_CTL_DEL, file, NULL);
}

void watcher_check(int watcher) {
    struct epoll_event ready[MOST_READY];
    for (int i = epoll_wait(watcher, ready, MOST_READY, 0); i > 0; i--) *(bool *)ready[i - 1].data.ptr = true;
}

bool chute_open(Chute *chute, Error *error) {
    int ends[2];
    if (pipe2(ends, O_CLOEXEC | O_NONBLOCK) != 0)
        return error_set(error, "cannot make a pipe: %s", strerror(errno));
    fcntl(ends[0], F_SETPIPE_SZ, (int)(CHUTE_ARRIVALS * sizeof(Arrival)));
    *chute = (Chute){ends[0], ends[1]};
    return true;
}

bool chute_put(Chute chute, Arrival arrival) {
    return write(chute.in, &arrival, sizeof arrival) > 0;
}

bool chute_take(Chute chute, Arrival *arrival) {
    return read(chute.out, arrival, sizeof *arrival) > 0;
}

void chute_close(Chute chute) {
    for (Arrival arrival; chute_take(chute, &arrival);) close(arrival.socket);
    close(chute.out);
    close(chute.in);
}
