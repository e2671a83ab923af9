// bench-wire ROUND_TRIP_MS LOSS_PERCENT STALL_MS: a bad link for the kernel's own TCP and UDP, in a network
// namespace that has the device tun0. Each IPv4 packet sent there comes back with its addresses exchanged,
// which keeps its checksums. Every five seconds, nothing moves for STALL_MS. tests/bench/links runs it.
#include <fcntl.h>
#include <linux/if.h>
#include <linux/if_tun.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "shared/base/os.h"
#include "shared/base/random.h"
#include "shared/base/text.h"

enum { QUEUE = 4096, STALL_PERIOD_US = 5 * SECOND_US, SOURCE_AT = 12, DESTINATION_AT = 16, IP_BYTES = 4 };

typedef struct {
    int64_t due_us;
    ssize_t size;
    uint8_t data[1500];
} Packet;

static void turn_round(Packet *packet) {
    uint8_t source[IP_BYTES];
    memcpy(source, packet->data + SOURCE_AT, IP_BYTES);
    memcpy(packet->data + SOURCE_AT, packet->data + DESTINATION_AT, IP_BYTES);
    memcpy(packet->data + DESTINATION_AT, source, IP_BYTES);
}

int main(int argc, char **argv) {
    int32_t round_trip_ms, loss_percent, stall_ms;
    int tun = open("/dev/net/tun", O_RDWR | O_NONBLOCK);
    if (argc != 4 || !text_to_int(argv[1], 0, 2000, &round_trip_ms) ||
        !text_to_int(argv[2], 0, 100, &loss_percent) || !text_to_int(argv[3], 0, 4000, &stall_ms) ||
        ioctl(tun, TUNSETIFF, &(struct ifreq){.ifr_name = "tun0", .ifr_flags = IFF_TUN | IFF_NO_PI}) != 0) {
        fputs("bench-wire ROUND_TRIP_MS LOSS_PERCENT STALL_MS needs the device tun0\n", stderr);
        return 2;
    }
    static Packet queue[QUEUE];
    Random random = random_stream(1, 0);
    for (uint32_t first = 0, end = 0;; poll(&(struct pollfd){.fd = tun, .events = POLLIN}, 1, 1)) {
        int64_t now_us = os_now_us();
        while (end - first < QUEUE) {
            Packet *packet = &queue[end % QUEUE];
            packet->size = read(tun, packet->data, sizeof packet->data);
            if (packet->size <= 0) break;
            packet->due_us = now_us + 500 * round_trip_ms;
            turn_round(packet);
            end += packet->data[0] >> 4 == 4 && random_below(&random, 100) >= loss_percent;
        }
        bool stalled = now_us % STALL_PERIOD_US < 1000 * stall_ms;
        for (; !stalled && first != end && queue[first % QUEUE].due_us <= now_us; first++)
            if (write(tun, queue[first % QUEUE].data, (size_t)queue[first % QUEUE].size) < 0) return 1;
    }
}
