// A Line over a TCP socket. wslay codes the frames; its layer for whole messages is not used, since that
// bounds neither the reading nor the pongs that it queues.
#include <sodium.h>
#include <string.h>
#include <wslay/wslay.h>

#include "shared/base/memory.h"
#include "shared/net/net.h"
#include "shared/net/websocket/native/opening.h"
#include "shared/net/websocket/native/os_tcp.h"

enum {
    MAX_CONTROL_BYTES = 125,
    // Frames that end no message (pings, pongs and fragments) pass no other limit. Each message earns a few.
    SPARE_FRAMES = 16,
    SPARE_FRAMES_EARNED = 2,
    KEPT_BYTES = 4096, // of the buffer for sending, while it is empty
};

struct Line {
    LineState state;
    int socket, watcher; // a client's has no watcher, and masks what it sends
    bool readable;
    LineAccept accept;
    wslay_frame_context_ptr frames;

    Bytes unsent;
    size_t capacity;

    size_t frame_read, size; // of the frame and of the message that are arriving
    bool continued;          // that message has begun
    int32_t spare_frames;
    uint8_t control[MAX_CONTROL_BYTES];
    uint8_t message[NET_MAX_DATAGRAM + 1]; // while it is opening, the server's answer, as text
};

static bool is_client(const Line *line) {
    return line->watcher < 0;
}

static ssize_t queue_bytes(const uint8_t *data, size_t size, int flags, void *context) {
    (void)flags;
    Line *line = context;
    if (line->unsent.size + size > line->capacity) {
        line->capacity = 2 * (line->unsent.size + size);
        line->unsent.data = memory_resize(line->unsent.data, line->capacity, 1);
    }
    memcpy(line->unsent.data + line->unsent.size, data, size);
    line->unsent.size += size;
    return (ssize_t)size;
}

static ssize_t read_bytes(uint8_t *room, size_t size, int flags, void *context) {
    (void)flags;
    Line *line = context;
    ptrdiff_t got = line->readable ? tcp_read(line->socket, (Bytes){room, size}) : 0;
    if (got < 0) line->state = LINE_CLOSED;
    line->readable = is_client(line) || got == (ptrdiff_t)size;
    return got > 0 ? got : -1;
}

static int make_mask(uint8_t *mask, size_t size, void *context) {
    (void)context;
    randombytes_buf(mask, size);
    return 0;
}

static Line *create(int socket, int watcher, LineState state) {
    static const struct wslay_frame_callbacks CALLBACKS = {queue_bytes, read_bytes, make_mask};
    Line *line = memory_alloc(1, sizeof *line);
    *line = (Line){state, socket, watcher, .readable = true, .spare_frames = SPARE_FRAMES};
    if (wslay_frame_context_init(&line->frames, &CALLBACKS, line) != 0) abort(); // out of memory
    return line;
}

Line *line_adopt(int socket, int watcher) {
    Line *line = create(socket, watcher, LINE_OPEN);
    tcp_tune(socket);
    watcher_add(watcher, socket, &line->readable);
    return line;
}

Line *line_dial(Address server) {
    int socket = tcp_dial(server);
    Line *line = create(socket, -1, socket >= 0 ? LINE_OPENING : LINE_CLOSED);
    Opening opening = opening_create(server);
    line->accept = opening.accept;
    queue_bytes((const uint8_t *)opening.request, strlen(opening.request), 0, line);
    line_flush(line);
    return line;
}

static void send_frame(Line *line, enum wslay_opcode opcode, Bytes payload) {
    struct wslay_frame_iocb frame = {.fin = 1,
                                     .opcode = (uint8_t)opcode,
                                     .payload_length = payload.size,
                                     .mask = is_client(line),
                                     .data = payload.data,
                                     .data_length = payload.size};
    if (line->state == LINE_OPEN) wslay_frame_send(line->frames, &frame);
}

void line_send(Line *line, Bytes message) {
    send_frame(line, WSLAY_BINARY_FRAME, message);
}

void line_flush(Line *line) {
    if (line->unsent.size == 0) return;
    // Reading finds the end of a connection, after what was sent before it.
    ptrdiff_t sent = tcp_write(line->socket, line->unsent);
    size_t gone = sent < 0 ? line->unsent.size : (size_t)sent;
    line->unsent.size -= gone;
    memmove(line->unsent.data, line->unsent.data + gone, line->unsent.size);
    if (line->unsent.size > 0 || line->capacity <= KEPT_BYTES) return;
    free(line->unsent.data);
    line->unsent.data = NULL;
    line->capacity = 0;
}

size_t line_unsent(const Line *line) {
    return line->unsent.size;
}

static void hang_up(Line *line, enum wslay_status_code code) {
    send_frame(line, WSLAY_CONNECTION_CLOSE, (Bytes){(uint8_t[]){(uint8_t)(code >> 8), (uint8_t)code}, 2});
    line->state = LINE_CLOSED;
}

void line_close(Line *line) {
    hang_up(line, WSLAY_CODE_NORMAL_CLOSURE);
    line_flush(line);
    if (!is_client(line)) watcher_remove(line->watcher, line->socket);
    tcp_close(line->socket);
    wslay_frame_context_free(line->frames);
    free(line->unsent.data);
    free(line);
}

// The server says nothing after its answer until it is spoken to.
static void read_answer(Line *line) {
    line_flush(line);
    ptrdiff_t got =
        tcp_read(line->socket, (Bytes){line->message + line->size, NET_MAX_DATAGRAM - line->size});
    line->size += got > 0 ? (size_t)got : 0;
    const char *head = (const char *)line->message;
    if (strstr(head, "\r\n\r\n") != NULL) {
        line->state = opening_is_accepted(&line->accept, head) ? LINE_OPEN : LINE_CLOSED;
        line->size = 0;
    } else if (got < 0 || line->size == NET_MAX_DATAGRAM) {
        line->state = LINE_CLOSED;
    }
}

LineState line_state(Line *line) {
    if (line->state == LINE_OPENING) read_answer(line);
    return line->state;
}

// Why a frame is refused, or 0. wslay has checked that a control frame is short and whole.
static enum wslay_status_code frame_fault(const Line *line, const struct wslay_frame_iocb *frame) {
    bool is_data = frame->opcode == (line->continued ? WSLAY_CONTINUATION_FRAME : WSLAY_BINARY_FRAME),
         is_control = frame->opcode >= WSLAY_CONNECTION_CLOSE && frame->opcode <= WSLAY_PONG;
    if (frame->opcode == WSLAY_TEXT_FRAME) return WSLAY_CODE_UNSUPPORTED_DATA;
    if (frame->rsv != 0 || frame->mask == is_client(line) || !(is_data || is_control))
        return WSLAY_CODE_PROTOCOL_ERROR;
    return is_data && frame->payload_length > NET_MAX_DATAGRAM - line->size ? WSLAY_CODE_MESSAGE_TOO_BIG : 0;
}

// wslay gives a frame in as many parts as it came in. This tells whether the part has ended a message.
static bool take_part(Line *line, const struct wslay_frame_iocb *frame) {
    enum wslay_status_code fault = frame_fault(line, frame);
    if (fault != 0) {
        hang_up(line, fault);
        return false;
    }
    bool is_data = !wslay_is_ctrl_frame(frame->opcode);
    memcpy((is_data ? line->message + line->size : line->control) + line->frame_read, frame->data,
           frame->data_length);
    line->frame_read += frame->data_length;
    if (line->frame_read < frame->payload_length) return false;
    line->frame_read = 0;
    if (is_data) {
        line->size += frame->payload_length;
        line->continued = !frame->fin;
        if (frame->fin) return true;
    }
    if (frame->opcode == WSLAY_CONNECTION_CLOSE)
        hang_up(line, WSLAY_CODE_NORMAL_CLOSURE);
    else if (line->spare_frames-- == 0)
        hang_up(line, WSLAY_CODE_POLICY_VIOLATION);
    else if (frame->opcode == WSLAY_PING && line->unsent.size < KEPT_BYTES)
        send_frame(line, WSLAY_PONG, (Bytes){line->control, frame->payload_length});
    return false;
}

bool line_receive(Line *line, Bytes *message) {
    while (line_state(line) == LINE_OPEN) {
        struct wslay_frame_iocb frame;
        ssize_t result = wslay_frame_recv(line->frames, &frame);
        if (result == WSLAY_ERR_WANT_READ) break;
        if (result < 0) {
            hang_up(line, WSLAY_CODE_PROTOCOL_ERROR);
        } else if (take_part(line, &frame)) {
            *message = (Bytes){line->message, line->size};
            line->size = 0;
            if (line->spare_frames < SPARE_FRAMES) line->spare_frames += SPARE_FRAMES_EARNED;
            return true;
        }
    }
    return false;
}
