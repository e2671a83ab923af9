#include "tests/support/link.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/random.h"
#include "tests/support/os_socket.h"
#include "tests/support/os_stream_link.h"

typedef struct Parcel {
    struct Parcel *next;
    int64_t due_us;
    bool to_server;
    size_t size;
    uint8_t data[];
} Parcel;

struct Link {
    LinkDef def;
    Random random;
    Address server, client;
    Socket front, back; // facing the client, and the server
    bool down;
    Parcel *parcels; // in the order that they are due
    LinkTotals totals;
    StreamLink *stream; // which does all the work, or NULL
};

Link *link_create(Address server, const LinkDef *def) {
    Link *link = memory_alloc(1, sizeof *link);
    *link = (Link){.def = *def,
                   .random = random_stream(def->seed, 0),
                   .server = server,
                   .front = socket_open(ADDRESS_LOOPBACK),
                   .back = socket_open(ADDRESS_LOOPBACK)};
    if (def->stream) link->stream = stream_link_create(server, def, &link->front.address);
    return link;
}

static void drop_first(Link *link) {
    Parcel *parcel = link->parcels;
    link->parcels = parcel->next;
    free(parcel);
}

void link_destroy(Link *link) {
    if (link == NULL) return;
    if (link->stream != NULL) stream_link_destroy(link->stream);
    while (link->parcels != NULL) drop_first(link);
    socket_close(link->front);
    socket_close(link->back);
    free(link);
}

Address link_address(const Link *link) {
    return link->front.address;
}

static void delay(Link *link, bool to_server, Bytes datagram, int64_t now_us) {
    int32_t jitter_us = 1000 * link->def.jitter_ms;
    int64_t due_us =
        now_us + 500 * link->def.rtt_ms - jitter_us + random_below(&link->random, 2 * jitter_us + 1);
    Parcel **place = &link->parcels;
    while (*place != NULL && (*place)->due_us <= due_us) place = &(*place)->next;
    Parcel *parcel = memory_alloc(1, sizeof *parcel + datagram.size);
    *parcel = (Parcel){*place, due_us, to_server, datagram.size};
    memcpy(parcel->data, datagram.data, datagram.size);
    *place = parcel;
}

static void take_in(Link *link, bool to_server, int64_t now_us) {
    Datagram datagram;
    while (socket_receive(to_server ? link->front : link->back, &datagram)) {
        if (to_server) link->client = datagram.from;
        *(to_server ? &link->totals.bytes_to_server : &link->totals.bytes_to_client) +=
            (int64_t)datagram.size;
        if (datagram.size > link->totals.largest_datagram) link->totals.largest_datagram = datagram.size;
        if (link->down || random_below(&link->random, 100) < link->def.loss_percent) continue;
        int32_t copies = random_below(&link->random, 100) < link->def.duplicate_percent ? 2 : 1;
        while (copies-- > 0) delay(link, to_server, (Bytes){datagram.data, datagram.size}, now_us);
    }
}

void link_update(Link *link, int64_t now_us) {
    if (link->stream != NULL) {
        stream_link_update(link->stream, link->down, now_us, &link->totals);
        return;
    }
    take_in(link, true, now_us);
    take_in(link, false, now_us);
    for (; link->parcels != NULL && link->parcels->due_us <= now_us; drop_first(link)) {
        const Parcel *parcel = link->parcels;
        if (link->down) continue;
        socket_send(parcel->to_server ? link->back : link->front,
                    parcel->to_server ? link->server : link->client, parcel->data, parcel->size);
    }
}

void link_set_down(Link *link, bool down) {
    link->down = down;
}

void link_change_port(Link *link) {
    if (link->stream != NULL) stream_link_cut(link->stream);
    Socket old = link->back; // open until then, so that the new port differs
    link->back = socket_open(ADDRESS_LOOPBACK);
    socket_close(old);
}

LinkTotals link_totals(const Link *link) {
    return link->totals;
}
