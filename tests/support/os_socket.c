#include "tests/support/os_socket.h"

#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/net/enet/os_udp.h"

Socket socket_open(Ip host) {
    Socket opened = {socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK, 0), {.host = host}};
    Error error;
    if (udp_bind(opened.file, &opened.address, &error)) return opened;
    fprintf(stderr, "%s\n", error.text);
    abort();
}

void socket_close(Socket socket) {
    close(socket.file);
}

void socket_send(Socket socket, Address to, const void *data, size_t size) {
    udp_send(socket.file, to, data, size);
}

bool socket_receive(Socket socket, Datagram *datagram) {
    struct sockaddr_in from = {0};
    socklen_t from_size = sizeof from;
    ssize_t size =
        recvfrom(socket.file, datagram->data, sizeof datagram->data, 0, (struct sockaddr *)&from, &from_size);
    if (size < 0) return false;
    datagram->from = (Address){ip_v4(ntohl(from.sin_addr.s_addr)), ntohs(from.sin_port)};
    datagram->size = (size_t)size;
    return true;
}
