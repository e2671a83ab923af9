#include <poll.h>

#include "shared/base/memory.h"
#include "shared/net/carrier.h"

enum { BUSY_WAIT_US = 20000 };

void net_wait(Net *const *nets, int32_t count, int other_file, int64_t timeout_us) {
    struct pollfd *files = memory_alloc((size_t)count + 1, sizeof *files);
    for (int32_t i = 0; i < count; i++) {
        files[i] = (struct pollfd){.fd = nets[i]->file, .events = POLLIN};
        // The caller knows nothing of connections that are opening or closing, and those have timers.
        bool busy = nets[i]->handshaking || nets[i]->peer_count > nets[i]->totals.peers;
        if (busy && timeout_us > BUSY_WAIT_US) timeout_us = BUSY_WAIT_US;
    }
    files[count] = (struct pollfd){.fd = other_file, .events = POLLIN};
    poll(files, (nfds_t)count + 1, (int)((timeout_us + 999) / 1000));
    free(files);
}
