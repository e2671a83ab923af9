// Stands in for shared/net, which has its own fuzzer, so that these spend their time above it. What is sent
// goes nowhere; what arrives is whatever the fuzzer queues.
#pragma once

#include "shared/net/net.h"

enum { FAKE_PEERS = 3 };

// Each queues one event for the next poll, if the peer is in a state to have it. The message is borrowed.
void fake_connect(int32_t peer, uint8_t key);
void fake_message(int32_t peer, Bytes message);
void fake_close(int32_t peer, bool farewell);
// The last reliable message of a peer's that began with these five bits, or none.
Bytes fake_last_sent(int32_t peer, int32_t kind);
