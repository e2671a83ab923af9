#include "tests/unit/net/os_caller.h"

#include <stdlib.h>
#include <sys/socket.h>

int caller_open(Chute chute, Address from) {
    int ends[2];
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) != 0 ||
        !chute_put(chute, (Arrival){ends[0], from}))
        abort();
    return ends[1];
}
