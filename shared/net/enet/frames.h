// What a sealed datagram holds: ENet's commands, written as shorter frames, and a few signals of our own.
// The commands that ENet must never get from outside (disconnect, fragments, throttle, bandwidth, a chosen
// MTU) have no frame, so no peer can send them.
#pragma once

#include <enet/enet.h>

#include "shared/net/seal.h"

typedef enum {
    FRAME_END,
    FRAME_TIME,    // first, where a frame wants an acknowledgement
    FRAME_WELCOME, // the server has made the peer
    FRAME_PING,
    FRAME_CONTROL_ACK, // of one of those two
    FRAME_STREAM_ACK,
    FRAME_STREAM, // this and the next two are in the order of their channels
    FRAME_WHOLE,
    FRAME_SHARD,
    FRAME_CHALLENGE, // signals: each is alone in its datagram, with a 32-bit value
    FRAME_ANSWER,
    FRAME_FAREWELL,
    FRAME_FAULT,
} FrameKind;

typedef enum { CHANNEL_STREAM, CHANNEL_WHOLE, CHANNEL_SHARD, CHANNEL_COUNT } Channel;

enum {
    FRAME_KIND_BITS = 4,
    FRAME_SIZE_BITS = 12,
    SIGNAL_SIZE = 5,
    // Frames are never longer than the commands that they stand for.
    FRAMES_MTU = SEAL_MAX_PLAIN,
    // ENet would make fragments of a larger packet.
    MAX_PACKET =
        FRAMES_MTU - sizeof(ENetProtocolHeader) - sizeof(enet_uint32) - sizeof(ENetProtocolSendFragment),
    // How many packets of the stream may be sent, or held, beyond one that is missing.
    STREAM_WINDOW = 128,
};

typedef struct {
    FrameKind kind;
    uint32_t value;
} Signal;

// A datagram as ENet reads it.
typedef struct {
    _Alignas(enet_uint32) uint8_t data[ENET_PROTOCOL_MAXIMUM_MTU];
    size_t size;
} Commands;

void frames_put_signal(BitWriter *frames, Signal signal);
bool frames_get_signal(Bytes frames, Signal *signal);

void frames_put_whole(BitWriter *frames, Bytes message);
// `buffers` is a datagram that ENet is about to send.
void frames_from_enet(BitWriter *frames, const ENetBuffer *buffers, size_t count);
// Fails where the frames break the rules. `slot` is the one that the datagram named.
bool frames_to_enet(Bytes frames, const ENetPeer *peer, int32_t slot, Commands *commands);
// The request that makes a server's ENet set up the peer in `slot`, its first free one.
void frames_connect_request(int32_t slot, Commands *commands);
