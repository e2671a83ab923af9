#include "shared/net/enet/os_udp.h"

#include <errno.h>
#include <fcntl.h>
#include <netinet/in.h>
#include <string.h>
#include <sys/socket.h>

enum { SOCKET_BUFFER_SIZE = 4 << 20 };

static struct sockaddr_in to_system(Address address) {
    return (struct sockaddr_in){.sin_family = AF_INET,
                                .sin_port = htons(address.port),
                                .sin_addr.s_addr = htonl((uint32_t)address.host.low)};
}

static void set_option(int socket, int name, int value) {
    setsockopt(socket, SOL_SOCKET, name, &value, sizeof value);
}

bool udp_bind(int socket, Address *address, Error *error) {
    fcntl(socket, F_SETFD, FD_CLOEXEC);
    set_option(socket, SO_BROADCAST, 0); // or a forged source address could draw a broadcast
    set_option(socket, SO_RCVBUF, SOCKET_BUFFER_SIZE);
    set_option(socket, SO_SNDBUF, SOCKET_BUFFER_SIZE);
    struct sockaddr_in bound = to_system(*address);
    socklen_t size = sizeof bound;
    if (bind(socket, (struct sockaddr *)&bound, size) != 0 ||
        getsockname(socket, (struct sockaddr *)&bound, &size) != 0) {
        const char *cause = strerror(errno);
        return error_set(error, "cannot use the UDP port %s: %s", address_to_text(*address).text, cause);
    }
    address->port = ntohs(bound.sin_port);
    return true;
}

void udp_send(int socket, Address to, const void *data, size_t size) {
    struct sockaddr_in target = to_system(to);
    sendto(socket, data, size, 0, (struct sockaddr *)&target, sizeof target);
}

void udp_send_batch(int socket, Outgoing *datagrams, int32_t count) {
    struct sockaddr_in targets[UDP_MAX_BATCH];
    struct iovec parts[UDP_MAX_BATCH];
    struct mmsghdr messages[UDP_MAX_BATCH];
    for (int32_t i = 0; i < count; i++) {
        targets[i] = to_system(datagrams[i].to);
        parts[i] = (struct iovec){datagrams[i].data, datagrams[i].size};
        messages[i].msg_hdr = (struct msghdr){
            .msg_name = &targets[i], .msg_namelen = sizeof targets[i], .msg_iov = &parts[i], .msg_iovlen = 1};
    }
    for (int32_t done = 0; done < count;) {
        int sent = sendmmsg(socket, messages + done, (unsigned)(count - done), 0);
        done += sent > 0 ? sent : 1; // a failure is the first one's alone
    }
}

void udp_begin_reading(void) {
    errno = 0;
}

bool udp_ran_dry(void) {
    return errno == EAGAIN;
}
