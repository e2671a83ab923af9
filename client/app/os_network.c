#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include "client/app/hosting.h"

static bool is_open_to_others(const struct ifaddrs *interface) {
    return interface->ifa_addr != NULL && interface->ifa_addr->sa_family == AF_INET &&
           (interface->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK | IFF_POINTOPOINT)) == IFF_RUNNING;
}

// The system lists its cards before the bridges that containers add. A tunnel is point to point.
Ip os_local_host(void) {
    struct ifaddrs *all = NULL, *first = getifaddrs(&all) == 0 ? all : NULL;
    while (first != NULL && !is_open_to_others(first)) first = first->ifa_next;
    Ip ip = first != NULL ? ip_v4(ntohl(((struct sockaddr_in *)(void *)first->ifa_addr)->sin_addr.s_addr))
                          : ADDRESS_LOOPBACK;
    freeifaddrs(all);
    return ip;
}
