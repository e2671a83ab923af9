#include <string.h>

#include "client/play/session_state.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/scenery.h"

static void forget_order(GivenOrder *given) {
    free(given->unsent);
    free(given->upload.data);
    given->unsent = NULL;
    given->upload = (Bytes){0};
}

static void forget(GivenOrder *given) {
    forget_order(given);
    free(given->answer);
    *given = (GivenOrder){0};
}

static void refuse(GivenOrder *given, const char *why) {
    forget_order(given);
    given->answer = memory_alloc(1, sizeof *given->answer);
    given->answer->number = given->number;
    TEXT_COPY(given->answer->text, why);
}

static void send_order(Session *session, GivenOrder *given) {
    for (size_t at = 0; at < given->upload.size; at += UPLOAD_PART_BYTES) {
        size_t left = given->upload.size - at;
        Blob part = {given->upload.data + at, left < UPLOAD_PART_BYTES ? left : UPLOAD_PART_BYTES};
        session_send(session, MESSAGE_UPLOAD, &(UploadMessage){(int32_t)at, part});
    }
    session_send(session, MESSAGE_ORDER, given->unsent);
    forget_order(given);
}

int32_t session_order(Session *session, const OrderMessage *order, Bytes upload) {
    int32_t number = ++session->last_order;
    GivenOrder *given = &session->orders[number % ORDERS_KEPT];
    forget(given);
    *given = (GivenOrder){.number = number, .unsent = memory_copy(order, sizeof *order)};
    given->unsent->number = number;
    if (upload.size > 0) given->upload = (Bytes){memory_copy(upload.data, upload.size), upload.size};
    Error why;
    error_set(&why, "That takes %zu KB, and a server accepts %d KB.", (upload.size + 1023) >> 10,
              UPLOAD_MAX_BYTES >> 10);
    if (upload.size > UPLOAD_MAX_BYTES)
        refuse(given, why.text);
    else if (session_is_over(session))
        refuse(given, session->status.why.text);
    else if (session->welcomed)
        send_order(session, given);
    return number;
}

AnswerMessage *session_take_answer(Session *session, int32_t number) {
    GivenOrder *given = &session->orders[number % ORDERS_KEPT];
    AnswerMessage *answer = given->number == number ? given->answer : NULL;
    if (answer != NULL) *given = (GivenOrder){0};
    return answer;
}

void session_orders_receive(Session *session, const AnswerMessage *answer) {
    GivenOrder *given = &session->orders[answer->number % ORDERS_KEPT];
    if (answer->number == 0 || given->number != answer->number || given->answer != NULL) return;
    forget_order(given);
    AnswerMessage *kept = given->answer = memory_alloc(1, sizeof *kept + answer->file.size);
    *kept = *answer;
    kept->file.data = answer->file.size > 0 ? memcpy(kept + 1, answer->file.data, answer->file.size) : NULL;
    kept->level_count = 0;
    for (const PublishedLevel *level = answer->levels; level < answer->levels + answer->level_count;
         level++) {
        if (MODES[level->entry.mode] == NULL) continue;
        kept->levels[kept->level_count] = *level;
        kept->levels[kept->level_count++].entry.theme %= THEME_COUNT;
    }
}

void session_orders_welcomed(Session *session) {
    for (int32_t i = 1; i <= ORDERS_KEPT; i++) { // the oldest first
        GivenOrder *given = &session->orders[(session->last_order + i) % ORDERS_KEPT];
        if (given->unsent != NULL) send_order(session, given);
    }
}

void session_orders_cut_off(Session *session, const char *why) {
    for (GivenOrder *given = session->orders; given < session->orders + ORDERS_KEPT; given++)
        if (given->number != 0 && given->answer == NULL &&
            (given->unsent == NULL || session_is_over(session)))
            refuse(given, why);
}

void session_orders_close(Session *session) {
    for (int32_t i = 0; i < ORDERS_KEPT; i++) forget(&session->orders[i]);
}
