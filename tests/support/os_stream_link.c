// Like a proxy or a browser, it takes all that it is sent, so no sender's kernel can tell that it is slow.
#include "tests/support/os_stream_link.h"

#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/base/random.h"
#include "shared/net/websocket/native/os_tcp.h"

enum { SEGMENT_BYTES = 1400, PATIENCE_MS = 60000, ACKNOWLEDGEMENT_MS = 300 };
enum { BULK_BYTES = 32 << 10 }; // more may have to wait for its reader

typedef struct Segment {
    struct Segment *next;
    int64_t due_us;
    size_t size, sent; // an empty one ends the connection
    uint8_t data[SEGMENT_BYTES];
} Segment;

typedef struct {
    int socket; // or -1
    bool ended;
    Segment *first, *last; // that it has sent
    int64_t busy_until_us;
} Side;

struct StreamLink {
    LinkDef def;
    Random random;
    Address server;
    int listener;
    Side client, site;
};

StreamLink *stream_link_create(Address server, const LinkDef *def, Address *front) {
    StreamLink *link = memory_alloc(1, sizeof *link);
    *link = (StreamLink){*def,
                         random_stream(def->seed, 0),
                         server,
                         socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0),
                         .client.socket = -1,
                         .site.socket = -1};
    struct sockaddr_storage name;
    socklen_t size = address_to_system((Address){ADDRESS_LOOPBACK, 0}, &name);
    if (bind(link->listener, (struct sockaddr *)&name, size) != 0 || listen(link->listener, 16) != 0 ||
        getsockname(link->listener, (struct sockaddr *)&name, &size) != 0)
        abort();
    *front = address_from_system((struct sockaddr *)&name);
    return link;
}

static void drop_first(Side *side) {
    Segment *segment = side->first;
    side->first = segment->next;
    free(segment);
}

static void close_side(Side *side) {
    while (side->first != NULL) drop_first(side);
    if (side->socket >= 0) tcp_close(side->socket);
    *side = (Side){.socket = -1};
}

void stream_link_cut(StreamLink *link) {
    close_side(&link->client);
    close_side(&link->site);
}

void stream_link_destroy(StreamLink *link) {
    stream_link_cut(link);
    close(link->listener);
    free(link);
}

static void await(int socket, short events) {
    poll(&(struct pollfd){.fd = socket, .events = events}, 1, PATIENCE_MS);
}

// The site answers on a thread, which a virtual clock would outrun.
static int ask_site(Address server, const char *request) {
    int socket = tcp_dial(server);
    if (socket < 0) return -1;
    await(socket, POLLOUT);
    tcp_write(socket, (Bytes){(uint8_t *)request, strlen(request)});
    await(socket, POLLIN);
    return socket;
}

// Passes the client's request on, once there is one.
static void upgrade(StreamLink *link) {
    char head[1024] = "", request[2048];
    ptrdiff_t size = tcp_read(link->client.socket, (Bytes){(uint8_t *)head, sizeof head - 1});
    if (size == 0) return;
    snprintf(request, sizeof request, "%.*s%s\r\n", (int)(size - 2), head,
             link->def.headers != NULL ? link->def.headers : "");
    link->site.socket = size > 0 ? ask_site(link->server, request) : -1;
    if (link->site.socket < 0) {
        stream_link_cut(link);
        return;
    }
    // By the time that it answers another, it has handed the first to the carrier.
    tcp_close(ask_site(link->server, "GET /socket HTTP/1.0\r\n\r\n"));
}

// A lost segment comes a round trip late, and holds up those behind it.
static int64_t due_time(StreamLink *link, Side *from, size_t size, int64_t now_us) {
    const LinkDef *def = &link->def;
    if (from->busy_until_us < now_us) from->busy_until_us = now_us;
    if (def->bytes_per_second > 0) from->busy_until_us += (int64_t)size * SECOND_US / def->bytes_per_second;
    int32_t jitter_us = random_below(&link->random, 2000 * def->jitter_ms + 1) - 1000 * def->jitter_ms;
    bool lost = random_below(&link->random, 100) < def->loss_percent;
    return from->busy_until_us + (lost ? 1500 : 500) * (int64_t)def->rtt_ms + jitter_us;
}

static int64_t take_in(StreamLink *link, Side *from, int64_t now_us) {
    int64_t total = 0;
    while (!from->ended) {
        Segment segment = {0};
        ptrdiff_t size = tcp_read(from->socket, (Bytes){segment.data, SEGMENT_BYTES});
        if (size == 0) break;
        setsockopt(from->socket, IPPROTO_TCP, TCP_QUICKACK, &(int){1}, sizeof(int));
        from->ended = size < 0;
        segment.size = from->ended ? 0 : (size_t)size;
        segment.due_us = due_time(link, from, segment.size, now_us);
        total += (int64_t)segment.size;
        Segment *kept = memory_copy(&segment, sizeof segment);
        *(from->first == NULL ? &from->first : &from->last->next) = kept;
        from->last = kept;
    }
    return total;
}

// The kernel may wait for a delayed acknowledgement, on the real clock.
static void push_out(int socket) {
    setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
    for (int unsent, i = 0; i < ACKNOWLEDGEMENT_MS && ioctl(socket, SIOCOUTQNSD, &unsent) == 0 && unsent > 0;
         i++)
        os_sleep_us(1000);
}

static void pass_on(Side *from, const Side *to, int64_t now_us) {
    ptrdiff_t total = 0;
    for (Segment *segment; (segment = from->first) != NULL && segment->due_us <= now_us; drop_first(from)) {
        if (segment->size == 0) shutdown(to->socket, SHUT_WR);
        ptrdiff_t size =
            tcp_write(to->socket, (Bytes){segment->data + segment->sent, segment->size - segment->sent});
        total += size;
        if (size >= 0 && (segment->sent += (size_t)size) < segment->size) break;
    }
    if (total > 0 && total < BULK_BYTES) push_out(to->socket);
}

void stream_link_update(StreamLink *link, bool down, int64_t now_us, LinkTotals *totals) {
    int caller = accept4(link->listener, NULL, NULL, SOCK_CLOEXEC | SOCK_NONBLOCK);
    if (caller >= 0) {
        stream_link_cut(link);
        link->client.socket = caller;
    }
    if (link->client.socket >= 0 && link->site.socket < 0 && !down) upgrade(link);
    if (link->site.socket < 0) return;
    totals->bytes_to_server += take_in(link, &link->client, now_us);
    totals->bytes_to_client += take_in(link, &link->site, now_us);
    if (down) return;
    pass_on(&link->client, &link->site, now_us);
    pass_on(&link->site, &link->client, now_us);
}
