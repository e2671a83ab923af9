#include "shared/net/enet/shards.h"

#include <string.h>

#include "shared/base/memory.h"

static void send_packet(ENetPeer *peer, Channel channel, const uint8_t *data, size_t size) {
    ENetPacket *packet = enet_packet_create(data, size, ENET_PACKET_FLAG_UNSEQUENCED);
    if (packet != NULL && enet_peer_send(peer, (enet_uint8)channel, packet) != 0) enet_packet_destroy(packet);
}

void shards_send(Shards *shards, ENetPeer *peer, Bytes message) {
    if (message.size <= MAX_PACKET) {
        send_packet(peer, CHANNEL_WHOLE, message.data, message.size);
        return;
    }
    uint16_t number = shards->next_number++;
    size_t count = (message.size + SHARD_SIZE - 1) / SHARD_SIZE;
    for (size_t index = 0; index < count; index++) {
        uint8_t shard[MAX_PACKET] = {(uint8_t)(number >> 8), (uint8_t)number, (uint8_t)index, (uint8_t)count};
        size_t size = index + 1 < count ? SHARD_SIZE : message.size - index * SHARD_SIZE;
        memcpy(shard + SHARD_HEADER_SIZE, message.data + index * SHARD_SIZE, size);
        send_packet(peer, CHANNEL_SHARD, shard, SHARD_HEADER_SIZE + size);
    }
}

// A newer message takes the place of one that is still incomplete. Gives NULL for an older one.
static Assembly *assembly_for(Shards *shards, uint16_t number, uint8_t count) {
    Assembly *assembly = &shards->assemblies[number % MAX_ASSEMBLIES];
    if (assembly->message.data != NULL) {
        if (number == assembly->number) return count == assembly->count ? assembly : NULL;
        if ((uint16_t)(assembly->number - number) <= SEAL_WINDOW) return NULL;
        free(assembly->message.data);
    }
    *assembly = (Assembly){.message.data = memory_resize(NULL, count, SHARD_SIZE),
                           .number = number,
                           .count = count,
                           .missing = count};
    return assembly;
}

MessageState shards_take(Shards *shards, Bytes packet, size_t max_message, Bytes *message) {
    if (packet.size <= SHARD_HEADER_SIZE) return MESSAGE_PARTIAL;
    uint8_t index = packet.data[2], count = packet.data[3], bit = (uint8_t)(1 << index % 8);
    size_t size = packet.size - SHARD_HEADER_SIZE;
    if (index >= count || (index + 1 < count && size != SHARD_SIZE)) return MESSAGE_PARTIAL;
    if (count > MAX_SHARDS || (count - 1U) * SHARD_SIZE >= max_message) return MESSAGE_TOO_LONG;

    Assembly *assembly = assembly_for(shards, (uint16_t)(packet.data[0] << 8 | packet.data[1]), count);
    if (assembly == NULL || (assembly->arrived[index / 8] & bit) != 0) return MESSAGE_PARTIAL;
    assembly->arrived[index / 8] |= bit;
    memcpy(assembly->message.data + index * SHARD_SIZE, packet.data + SHARD_HEADER_SIZE, size);
    assembly->message.size += size;
    if (assembly->message.size > max_message) return MESSAGE_TOO_LONG;
    if (--assembly->missing > 0) return MESSAGE_PARTIAL;
    *message = assembly->message;
    *assembly = (Assembly){0};
    return MESSAGE_WHOLE;
}

void shards_free(Shards *shards) {
    for (int32_t i = 0; i < MAX_ASSEMBLIES; i++) free(shards->assemblies[i].message.data);
    *shards = (Shards){0};
}
