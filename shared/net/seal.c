#include "shared/net/seal.h"

#include <assert.h>

enum {
    SEALED = 0x80, // in the first byte; no handshake datagram has it
    LOSS_SPAN = 200,
    LOSS_PATIENCE = 8, // the latest gaps may only be late
};

int32_t seal_slot(Bytes datagram) {
    bool sealed =
        datagram.size >= SEAL_OVERHEAD && datagram.size <= NET_MAX_DATAGRAM && datagram.data[0] >= SEALED;
    return sealed ? (datagram.data[0] - SEALED) << 8 | datagram.data[1] : -1;
}

size_t seal_close(Seal *seal, int32_t slot, Bytes plain, uint8_t datagram[NET_MAX_DATAGRAM]) {
    assert(plain.size <= SEAL_MAX_PLAIN);
    datagram[0] = (uint8_t)(SEALED | slot >> 8);
    datagram[1] = (uint8_t)slot;
    datagram[2] = (uint8_t)(seal->sent >> 8);
    datagram[3] = (uint8_t)seal->sent;
    noise_encrypt(&seal->keys.send, seal->sent++, (Bytes){datagram, SEAL_HEADER_SIZE}, plain,
                  datagram + SEAL_HEADER_SIZE);
    return plain.size + SEAL_OVERHEAD;
}

static uint64_t bit_of(uint64_t counter) {
    return UINT64_C(1) << counter % 64;
}

static bool was_seen(const Seal *seal, uint64_t counter) {
    return counter < seal->expected && (seal->seen[counter % SEAL_WINDOW / 64] & bit_of(counter)) != 0;
}

bool seal_open(Seal *seal, Bytes datagram, Bytes *plain) {
    if (seal_slot(datagram) < 0) return false;
    // Only the counter's low bits are sent. One from before the window is taken for one far ahead, and so
    // fails to decrypt.
    uint64_t oldest = seal->expected > SEAL_WINDOW ? seal->expected - SEAL_WINDOW : 0;
    uint64_t counter = oldest + (uint16_t)((uint64_t)(datagram.data[2] << 8 | datagram.data[3]) - oldest);
    plain->size = datagram.size - SEAL_OVERHEAD;
    if (was_seen(seal, counter) ||
        !noise_decrypt(&seal->keys.receive, counter, (Bytes){datagram.data, SEAL_HEADER_SIZE},
                       datagram.data + SEAL_HEADER_SIZE, *plain))
        return false;
    if (counter > seal->expected + SEAL_WINDOW) seal->expected = counter - SEAL_WINDOW;
    for (; seal->expected <= counter; seal->expected++)
        seal->seen[seal->expected % SEAL_WINDOW / 64] &= ~bit_of(seal->expected);
    seal->seen[counter % SEAL_WINDOW / 64] |= bit_of(counter);
    return true;
}

int32_t seal_loss_percent(const Seal *seal) {
    if (seal->expected <= LOSS_PATIENCE) return 0;
    uint64_t end = seal->expected - LOSS_PATIENCE, span = end < LOSS_SPAN ? end : LOSS_SPAN, lost = 0;
    for (uint64_t counter = end - span; counter < end; counter++) lost += !was_seen(seal, counter);
    return (int32_t)(100 * lost / span);
}
