#include "shared/net/enet/frames.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

enum {
    CONTROL_CHANNEL = 0xff,
    WANTS_ACK = ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE,
    // With a time and a checksum. The seal stands in for the checksum, which is left at 0.
    ENET_HEADER_SIZE = sizeof(ENetProtocolHeader) + sizeof(enet_uint32),
};

void frames_put_signal(BitWriter *frames, Signal signal) {
    bits_put(frames, signal.kind, FRAME_KIND_BITS);
    bits_put(frames, signal.value, 32);
}

bool frames_get_signal(Bytes frames, Signal *signal) {
    if (frames.size != SIGNAL_SIZE) return false;
    BitReader reader = bits_reader(frames.data, frames.size);
    signal->kind = (FrameKind)bits_get(&reader, FRAME_KIND_BITS);
    signal->value = bits_get(&reader, 32);
    return signal->kind >= FRAME_CHALLENGE && signal->kind <= FRAME_FAULT;
}

static void put_numbered(BitWriter *frames, FrameKind kind, enet_uint16 number) {
    bits_put(frames, kind, FRAME_KIND_BITS);
    bits_put(frames, ENET_NET_TO_HOST_16(number), 16);
}

static void put_packet(BitWriter *frames, const ENetBuffer *packet) {
    bits_put(frames, (uint32_t)packet->dataLength, FRAME_SIZE_BITS);
    bits_put_bytes(frames, packet->data, packet->dataLength);
}

void frames_put_whole(BitWriter *frames, Bytes message) {
    bits_put(frames, FRAME_WHOLE, FRAME_KIND_BITS);
    put_packet(frames, &(ENetBuffer){.data = message.data, .dataLength = message.size});
}

// The first buffer is the header. Each command has the next, and its packet the one after.
void frames_from_enet(BitWriter *frames, const ENetBuffer *buffers, size_t count) {
    const ENetProtocolHeader *header = buffers[0].data;
    if (buffers[0].dataLength == ENET_HEADER_SIZE) put_numbered(frames, FRAME_TIME, header->sentTime);
    for (size_t i = 1; i < count; i++) {
        const ENetProtocol *command = buffers[i].data;
        enet_uint16 sequence = command->header.reliableSequenceNumber;
        switch (command->header.command & ENET_PROTOCOL_COMMAND_MASK) {
        case ENET_PROTOCOL_COMMAND_VERIFY_CONNECT: put_numbered(frames, FRAME_WELCOME, sequence); break;
        case ENET_PROTOCOL_COMMAND_PING: put_numbered(frames, FRAME_PING, sequence); break;
        case ENET_PROTOCOL_COMMAND_ACKNOWLEDGE:
            put_numbered(frames,
                         command->header.channelID == CONTROL_CHANNEL ? FRAME_CONTROL_ACK : FRAME_STREAM_ACK,
                         sequence);
            bits_put(frames, ENET_NET_TO_HOST_16(command->acknowledge.receivedSentTime), 16);
            break;
        case ENET_PROTOCOL_COMMAND_SEND_RELIABLE:
            put_numbered(frames, FRAME_STREAM, sequence);
            put_packet(frames, &buffers[++i]);
            break;
        case ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED:
            bits_put(frames, FRAME_STREAM + (uint32_t)command->header.channelID, FRAME_KIND_BITS);
            put_packet(frames, &buffers[++i]);
            break;
        default: assert(false); // ENet is set up never to send another command
        }
    }
}

static void append(Commands *commands, const void *data, size_t size) {
    assert(commands->size + size <= sizeof commands->data);
    memcpy(commands->data + commands->size, data, size);
    commands->size += size;
}

static void append_command(Commands *commands, const ENetProtocol *command) {
    append(commands, command, enet_protocol_command_size(command->header.command));
}

static void begin(Commands *commands, uint32_t peer_and_session, enet_uint16 time) {
    ENetProtocolHeader header = {
        ENET_HOST_TO_NET_16((enet_uint16)(peer_and_session | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME)), time};
    commands->size = 0;
    append(commands, &header, sizeof header);
    append(commands, &(enet_uint32){0}, sizeof(enet_uint32));
}

// What ENet's two ends would negotiate is fixed here. Its request and its answer share this layout.
static ENetProtocol terms(ENetProtocolCommand kind, int32_t slot, enet_uint32 connect_id) {
    return (ENetProtocol){
        .connect = {
            .header = {(enet_uint8)(kind | WANTS_ACK), CONTROL_CHANNEL, ENET_HOST_TO_NET_16(1)},
            .outgoingPeerID = ENET_HOST_TO_NET_16((enet_uint16)slot),
            .mtu = ENET_HOST_TO_NET_32(FRAMES_MTU),
            .windowSize = ENET_HOST_TO_NET_32(ENET_PROTOCOL_MAXIMUM_WINDOW_SIZE),
            .channelCount = ENET_HOST_TO_NET_32(CHANNEL_COUNT),
            .packetThrottleInterval = ENET_HOST_TO_NET_32(ENET_PEER_PACKET_THROTTLE_INTERVAL),
            .packetThrottleAcceleration = ENET_HOST_TO_NET_32(ENET_PEER_PACKET_THROTTLE_ACCELERATION),
            .packetThrottleDeceleration = 0, // the throttle would drop snapshots whenever the ping swings
            .connectID = connect_id,
        }};
}

void frames_connect_request(int32_t slot, Commands *commands) {
    begin(commands, ENET_PROTOCOL_MAXIMUM_PEER_ID, 0);
    // With an id of its own, ENet never takes it for a repeat from the same address.
    ENetProtocol request = terms(ENET_PROTOCOL_COMMAND_CONNECT, slot, (enet_uint32)slot);
    append_command(commands, &request);
}

static enet_uint16 get_number(BitReader *reader) {
    return ENET_HOST_TO_NET_16((enet_uint16)bits_get(reader, 16));
}

// ENet would hold every packet that is ahead of a missing one, up to tens of thousands.
static bool within_window(const ENetPeer *peer, enet_uint16 number) {
    if (peer->channels == NULL) return false;
    uint16_t ahead = (uint16_t)(ENET_NET_TO_HOST_16(number) -
                                peer->channels[CHANNEL_STREAM].incomingReliableSequenceNumber);
    return ahead <= STREAM_WINDOW || ahead > INT16_MAX; // or behind, and only to be acknowledged again
}

static bool take_packet(BitReader *reader, const ENetPeer *peer, FrameKind kind, uint16_t group,
                        Commands *commands) {
    enet_uint16 sequence = kind == FRAME_STREAM ? get_number(reader) : 0;
    uint16_t size = (uint16_t)bits_get(reader, FRAME_SIZE_BITS);
    const uint8_t *data = bits_get_bytes(reader, size);
    if (data == NULL || size > MAX_PACKET) return false;
    ENetProtocol command;
    if (kind == FRAME_STREAM) {
        if (!within_window(peer, sequence)) return false;
        command.sendReliable = (ENetProtocolSendReliable){
            {ENET_PROTOCOL_COMMAND_SEND_RELIABLE | WANTS_ACK, CHANNEL_STREAM, sequence},
            ENET_HOST_TO_NET_16(size)};
    } else {
        command.sendUnsequenced = (ENetProtocolSendUnsequenced){
            {ENET_PROTOCOL_COMMAND_SEND_UNSEQUENCED | ENET_PROTOCOL_COMMAND_FLAG_UNSEQUENCED,
             (enet_uint8)(kind - FRAME_STREAM), 0},
            ENET_HOST_TO_NET_16(group),
            ENET_HOST_TO_NET_16(size)};
    }
    append_command(commands, &command);
    append(commands, data, size);
    return true;
}

static bool take_control(BitReader *reader, const ENetPeer *peer, FrameKind kind, int32_t slot,
                         Commands *commands) {
    enet_uint16 sequence = get_number(reader);
    ENetProtocol command;
    if (kind == FRAME_WELCOME) {
        command = terms(ENET_PROTOCOL_COMMAND_VERIFY_CONNECT, slot, peer->connectID);
    } else if (kind == FRAME_PING) {
        command.header =
            (ENetProtocolCommandHeader){ENET_PROTOCOL_COMMAND_PING | WANTS_ACK, CONTROL_CHANNEL, sequence};
    } else {
        enet_uint8 channel = kind == FRAME_CONTROL_ACK ? CONTROL_CHANNEL : CHANNEL_STREAM;
        command.acknowledge = (ENetProtocolAcknowledge){
            {ENET_PROTOCOL_COMMAND_ACKNOWLEDGE, channel, sequence}, sequence, get_number(reader)};
    }
    append_command(commands, &command);
    return !reader->failed;
}

static FrameKind next_kind(BitReader *reader) {
    return (FrameKind)bits_get(reader, FRAME_KIND_BITS); // past the last bit, FRAME_END
}

bool frames_to_enet(Bytes frames, const ENetPeer *peer, int32_t slot, Commands *commands) {
    BitReader reader = bits_reader(frames.data, frames.size);
    FrameKind kind = next_kind(&reader);
    // The header is made from the peer whose key opened the datagram, so nobody can speak for another.
    begin(commands,
          peer->incomingPeerID | (peer->incomingSessionID & 3U) << ENET_PROTOCOL_HEADER_SESSION_SHIFT,
          kind == FRAME_TIME ? get_number(&reader) : 0);
    if (kind == FRAME_TIME) kind = next_kind(&reader);
    // The seal has dropped repeats, so ENet's own check for them gets groups that always pass: ones in the
    // window of numbers after its last.
    uint16_t group = (uint16_t)(peer->incomingUnsequencedGroup + ENET_PEER_UNSEQUENCED_WINDOW_SIZE);
    for (int32_t count = 0; kind != FRAME_END; count++, kind = next_kind(&reader)) {
        if (count == ENET_PROTOCOL_MAXIMUM_PACKET_COMMANDS || kind == FRAME_TIME || kind > FRAME_SHARD)
            return false;
        if (!(kind >= FRAME_STREAM ? take_packet(&reader, peer, kind, group++, commands)
                                   : take_control(&reader, peer, kind, slot, commands)))
            return false;
    }
    return true;
}
