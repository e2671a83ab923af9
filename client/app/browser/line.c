// shared/net/websocket/line.h, over the browser's own WebSocket.
#include "shared/net/websocket/line.h"

#include "client/app/browser/page.h"
#include "shared/base/memory.h"

enum { MAX_MESSAGE = 1 << 16 };

struct Line {
    int32_t socket;
    uint8_t message[MAX_MESSAGE];
};

Line *line_dial(Address server) {
    Line *line = memory_alloc(1, sizeof *line);
    line->socket = page_dial(server.port);
    return line;
}

void line_close(Line *line) {
    page_hang_up(line->socket);
    free(line);
}

LineState line_state(Line *line) {
    return (LineState)page_socket_state(line->socket);
}

void line_send(Line *line, Bytes message) {
    page_socket_send(line->socket, message.data, message.size);
}

void line_flush(Line *line) {
    (void)line;
}

size_t line_unsent(const Line *line) {
    return page_socket_unsent(line->socket);
}

bool line_receive(Line *line, Bytes *message) {
    int32_t size = page_socket_receive(line->socket, line->message, sizeof line->message);
    if (size >= 0) *message = (Bytes){line->message, (size_t)size};
    return size >= 0;
}
