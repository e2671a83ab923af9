#include "server/web/desk.h"

#include <string.h>

#include "server/web/os_socket.h"

enum {
    ROOMY_VISITORS = 128, // past this, each new one displaces an old one
    SILENCE_SECONDS = 15,
};

// The one that has gone longest without finishing a request. A limit for
// each address would not do, because behind a proxy all have the same.
static void displace_slowest(Desk *desk, const Visitor *newcomer) {
    Visitor *slowest = NULL;
    int32_t present = 0;
    for (Visitor *visitor = desk->visitors; visitor < desk->visitors + MAX_VISITORS; visitor++) {
        if (visitor->state != VISITOR_PRESENT || visitor == newcomer) continue;
        present++;
        if (slowest == NULL || visitor->since_us < slowest->since_us) slowest = visitor;
    }
    if (slowest == NULL || present < ROOMY_VISITORS) return;
    slowest->state = VISITOR_LEAVING;
    os_hang_up(slowest->socket);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    Desk *desk = context;
    Visitor *visitor = *slot;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (visitor != NULL) visitor->state = VISITOR_NONE;
        return;
    }
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    for (visitor = desk->visitors; visitor < desk->visitors + MAX_VISITORS; visitor++) {
        if (visitor->state != VISITOR_NONE) continue;
        *visitor = (Visitor){.state = VISITOR_PRESENT, .socket = socket, .since_us = os_now_us()};
        *slot = visitor;
        displace_slowest(desk, visitor);
        return;
    }
}

static void on_answered(void *context, struct MHD_Connection *connection, void **slot,
                        enum MHD_RequestTerminationCode how) {
    (void)connection;
    (void)how;
    Desk *desk = context;
    Visitor *visitor = *slot;
    if (visitor == NULL) return;
    desk->unsent -= visitor->unsent;
    visitor->unsent = 0;
    visitor->since_us = os_now_us();
}

static enum MHD_Result
on_request(void *context, struct MHD_Connection *connection, const char *path, const char *method,
           const char *version, const char *upload,
           size_t *upload_size, // NOLINT(readability-non-const-parameter): the library's type
           void **slot) {
    (void)version;
    (void)upload;
    Desk *desk = context;
    Visitor *visitor =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (visitor == NULL || *upload_size > 0) return MHD_NO;
    // The first call comes with the headers. An answer to that closes the connection, with any body unread.
    bool first_call = *slot == NULL;
    *slot = visitor;
    if (first_call && strcmp(method, "GET") == 0) return MHD_YES;
    const Proxies *proxies = mailbox_read(&desk->proxies);
    visitor->sender = sender_of(connection, proxies != NULL ? proxies : &(Proxies){0});
    enum MHD_Result result = desk->def.answer(desk->def.context, connection, visitor, method, path);
    desk->unsent += visitor->unsent;
    return result;
}

// One new connection at a time, so that each is heard before another can displace it. The thread sleeps for
// as long as nobody calls.
static void *serve(void *context) {
    Desk *desk = context;
    if (desk->def.yields) os_yield_priority();
    enum { BELL, SOURCE, DAEMON, FILE_COUNT };
    const int files[FILE_COUNT] = {desk->bell, desk->def.file,
                                   MHD_get_daemon_info(desk->daemon, MHD_DAEMON_INFO_EPOLL_FD)->epoll_fd};
    for (;;) {
        MHD_UNSIGNED_LONG_LONG timeout_ms;
        bool timed = MHD_get_timeout(desk->daemon, &timeout_ms) == MHD_YES;
        uint32_t readable = os_await(files, FILE_COUNT, timed ? (int)timeout_ms : -1);
        if (readable & 1U << BELL) return NULL;
        Arrival arrival;
        if (readable & 1U << SOURCE && desk->def.next(desk->def.context, &arrival)) {
            struct sockaddr_storage name;
            socklen_t size = address_to_system(arrival.from, &name);
            MHD_add_connection(desk->daemon, arrival.socket, (struct sockaddr *)&name, size);
        }
        MHD_run(desk->daemon);
    }
}

bool desk_start(Desk *desk, const DeskDef *def, Error *error) {
    desk->def = *def;
    desk->bell = os_bell();
    desk->daemon =
        MHD_start_daemon(MHD_USE_EPOLL | MHD_USE_NO_LISTEN_SOCKET | MHD_ALLOW_UPGRADE, 0, NULL, NULL, //
                         on_request, desk,                                                            //
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_VISITORS,                         //
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_SECONDS,                    //
                         MHD_OPTION_NOTIFY_CONNECTION, on_connection, desk,                           //
                         MHD_OPTION_NOTIFY_COMPLETED, on_answered, desk, MHD_OPTION_END);
    if (desk->bell >= 0 && desk->daemon != NULL && pthread_create(&desk->thread, NULL, serve, desk) == 0)
        return true;
    if (desk->daemon != NULL) MHD_stop_daemon(desk->daemon);
    desk->daemon = NULL;
    os_close(desk->bell);
    return error_set(error, "cannot start the web page's thread");
}

void desk_stop(Desk *desk) {
    if (desk->daemon != NULL) {
        os_ring(desk->bell);
        pthread_join(desk->thread, NULL);
        MHD_stop_daemon(desk->daemon);
        os_close(desk->bell);
    }
    mailbox_empty(&desk->proxies);
}
