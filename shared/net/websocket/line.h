// One WebSocket of binary messages, as a browser has it. The carrier asks no more of its platform than this:
// native/ has it over a TCP socket, and a browser has its own. No call blocks. The caller closes each Line.
#pragma once

#include "shared/base/bits.h"
#include "shared/net/address.h"

typedef struct Line Line;

typedef enum { LINE_OPENING, LINE_OPEN, LINE_CLOSED } LineState;

// To `/socket` of the site at that address. It never gives NULL: a Line that cannot be made is closed.
Line *line_dial(Address server);
// What has been sent still goes out, as far as it can.
void line_close(Line *line);
LineState line_state(Line *line);

// Copies a message of up to NET_MAX_DATAGRAM bytes. On a Line that is not open, it does nothing.
void line_send(Line *line, Bytes message);
// Follows each batch of messages. A platform that sends each at once has nothing to do here.
void line_flush(Line *line);
// The bytes that the network has not taken yet: a browser's `bufferedAmount`.
size_t line_unsent(const Line *line);
// Lends the next message until the next call. Those that came before the Line closed are still given.
bool line_receive(Line *line, Bytes *message);
