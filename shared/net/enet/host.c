// ENet owns the socket, but sees no byte from the network and sends none of its own: its `intercept` hook
// gets each datagram first, and its `checksum` hook gets each one last.
#include <string.h>

#include "shared/net/enet/internal.h"

enum {
    MAX_WORK = 16384, // datagrams in one round of polling
    READ_COST = 4,    // of one more call to ENet, in datagrams
    MIN_RESEND_MS = 60,
    OPENING_RESEND_MS = 250,
    MAX_BACK_OFF_MS = 400,
};

// The hooks get no pointer of ours. This is set for the length of a call to ENet.
static struct {
    UdpNet *net;
    bool admitting;
    uint32_t sealed;
    Commands commands;
    uint8_t datagram[NET_MAX_DATAGRAM];
} call;

static ENetAddress to_enet(Address address) {
    return (ENetAddress){ENET_HOST_TO_NET_32((uint32_t)address.host.low), address.port};
}

static int ENET_CALLBACK intercept(ENetHost *host, ENetEvent *event) {
    (void)event;
    UdpNet *net = call.net;
    Address from = {ip_v4(ENET_NET_TO_HOST_32(host->receivedAddress.host)), host->receivedAddress.port};
    net->work++;
    UdpPeer *peer =
        wire_receive(net, from, (Bytes){host->receivedData, host->receivedDataLength}, &call.commands);
    if (peer == NULL) return 1;
    call.admitting = peer->enet->state == ENET_PEER_STATE_DISCONNECTED;
    host->receivedData = call.commands.data;
    host->receivedDataLength = call.commands.size;
    host->receivedAddress = call.admitting ? to_enet(from) : peer->enet->address;
    host->peerCount = (size_t)net->slots_used;
    return 0;
}

static void seal_outgoing(UdpNet *net) {
    ENetHost *host = net->host;
    const ENetProtocolHeader *header = host->buffers[0].data;
    int32_t slot = ENET_NET_TO_HOST_16(header->peerID) & ENET_PROTOCOL_MAXIMUM_PEER_ID;
    UdpPeer *peer = peer_at(net, net->gate != NULL ? slot : 0);
    size_t size = wire_seal(peer, host->buffers, host->bufferCount, call.datagram);
    host->buffers[0] = (ENetBuffer){.data = call.datagram, .dataLength = size};
    host->bufferCount = 1;
    peer->enet->address = to_enet(peer->base.address);
    call.sealed++;
}

static enet_uint32 ENET_CALLBACK checksum(const ENetBuffer *buffers, size_t count) {
    (void)count;
    ENetHost *host = call.net->host;
    if (buffers == host->buffers)
        seal_outgoing(call.net);
    else if (!call.admitting)
        host->peerCount = 0; // ENet has found the peer of an incoming datagram: see read_socket()
    return 0;
}

bool host_open(UdpNet *net, Error *error) {
    net->host =
        enet_initialize() == 0 ? enet_host_create(NULL, (size_t)net->slot_count, CHANNEL_COUNT, 0, 0) : NULL;
    if (net->host == NULL) return error_set(error, "cannot make a UDP socket: too many files may be open");
    net->host->intercept = intercept;
    net->host->checksum = checksum;
    net->host->mtu = FRAMES_MTU;
    net->host->maximumPacketSize = MAX_PACKET;
    if (udp_bind(net->host->socket, &net->base.address, error)) return true;
    host_close(net);
    return false;
}

void host_close(UdpNet *net) {
    net->host->peerCount = (size_t)net->slot_count;
    enet_host_destroy(net->host);
    enet_deinitialize();
}

void host_attach(UdpPeer *peer, int32_t slot) {
    UdpNet *net = peer->net;
    peer->enet = &net->host->peers[slot];
    peer->enet->data = peer;
    // Pings and timeouts are peer_tend()'s, so ENet never ends a connection by itself.
    enet_peer_ping_interval(peer->enet, UINT32_MAX);
    enet_peer_timeout(peer->enet, 0, UINT32_MAX, UINT32_MAX);
    if (net->gate != NULL) return;
    ENetAddress server = to_enet(peer->base.address);
    net->host->peerCount = 1;
    if (enet_host_connect(net->host, &server, CHANNEL_COUNT, 0) == NULL) abort(); // out of memory
    peer->enet->packetThrottleDeceleration = 0;
}

static enet_uint32 now_ms(const UdpNet *net) {
    return (enet_uint32)(net->base.now_us / 1000);
}

static void enter(UdpNet *net, int32_t peer_count) {
    call.net = net;
    enet_time_set(now_ms(net));
    net->host->peerCount = (size_t)peer_count;
    net->host->bandwidthThrottleEpoch = now_ms(net); // or each join would send a command to every peer
}

// Servicing also visits every peer, before reading and after, to send. Showing ENet no peers at those times
// keeps a read's cost to its datagrams, and lets acknowledgements ride with the next flush. Only servicing
// resends, though.
static bool read_socket(UdpNet *net, ENetEvent *event) {
    enter(net, net->resends_due ? net->slots_used : 0);
    net->resends_due = false;
    net->work += READ_COST;
    udp_begin_reading();
    int result = enet_host_service(net->host, event, 0);
    net->drained = udp_ran_dry() || net->work >= MAX_WORK;
    return result > 0;
}

bool host_next_event(UdpNet *net, ENetEvent *event) {
    if (enet_host_check_events(net->host, event) > 0) return true;
    while (!net->drained)
        if (read_socket(net, event) || enet_host_check_events(net->host, event) > 0) return true;
    return false;
}

// ENet doubles its wait at each resend without end, so that after an outage it would stay quiet for as long
// again. Returns whether a resend is due.
static bool bound_back_off(ENetPeer *peer, enet_uint32 time_ms) {
    enet_uint32 longest = peer->roundTripTime + 4 * peer->roundTripTimeVariance + MIN_RESEND_MS;
    if (longest < MAX_BACK_OFF_MS) longest = MAX_BACK_OFF_MS;
    if (peer->state != ENET_PEER_STATE_CONNECTED) longest = OPENING_RESEND_MS;
    bool due = false;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator node = enet_list_begin(sent); node != enet_list_end(sent);
         node = enet_list_next(node)) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)node;
        if (command->roundTripTimeout > longest) command->roundTripTimeout = longest;
        if (command->roundTripTimeout < MIN_RESEND_MS) command->roundTripTimeout = MIN_RESEND_MS;
        due |= (int32_t)(time_ms - command->sentTime) >= (int32_t)command->roundTripTimeout;
    }
    if (due) peer->nextTimeout = time_ms;
    return due;
}

void host_flush(UdpNet *net) {
    if (net->slots_used == 0) return;
    enter(net, net->slots_used);
    // A send that fails, as to an address with no route, ends ENet's round of the peers. The rest go next
    // time.
    do {
        call.sealed = net->host->totalSentPackets = 0;
        enet_host_flush(net->host);
    } while (call.sealed > net->host->totalSentPackets);
    for (int32_t slot = 0; slot < net->slots_used; slot++)
        net->resends_due |= bound_back_off(&net->host->peers[slot], now_ms(net));
}
