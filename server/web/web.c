// The HTTP daemon, and its limits. All but the public functions run on the daemon's one thread.
#include "server/web/web.h"

#include <string.h>

#include "server/web/answer.h"
#include "server/web/os_socket.h"
#include "shared/base/memory.h"

enum {
    MAX_CONNECTIONS = 160,
    ROOMY_CONNECTIONS = 128, // past this, each new one displaces an old one
    SILENCE_SECONDS = 15,
    MAX_UNSENT_BYTES = 64 << 20,
};

typedef struct {
    enum { VISITOR_NONE, VISITOR_PRESENT, VISITOR_DISPLACED } state;
    int socket;
    int64_t since_us; // when it connected, or last had an answer in full
    size_t unsent;    // the memory that its answer holds
} Visitor;

struct Web {
    struct MHD_Daemon *daemon;
    Address address;
    PasswordGate gate;
    Store *store;
    Mailbox site, rooms, metrics;
    _Atomic int64_t beat_us; // INT64_MAX while the tick sleeps
    Visitor visitors[MAX_CONNECTIONS];
    size_t unsent;
    Error last_trouble;
};

// The one that has gone longest without finishing a request. A limit for
// each address would not do, because behind a proxy all have the same.
static void displace_slowest(Web *web, const Visitor *newcomer) {
    Visitor *slowest = NULL;
    int32_t present = 0;
    for (Visitor *visitor = web->visitors; visitor < web->visitors + MAX_CONNECTIONS; visitor++) {
        if (visitor->state != VISITOR_PRESENT || visitor == newcomer) continue;
        present++;
        if (slowest == NULL || visitor->since_us < slowest->since_us) slowest = visitor;
    }
    if (slowest == NULL || present < ROOMY_CONNECTIONS) return;
    slowest->state = VISITOR_DISPLACED;
    os_hang_up(slowest->socket);
}

static void on_connection(void *context, struct MHD_Connection *connection, void **slot,
                          enum MHD_ConnectionNotificationCode event) {
    Web *web = context;
    Visitor *visitor = *slot;
    if (event == MHD_CONNECTION_NOTIFY_CLOSED) {
        if (visitor != NULL) visitor->state = VISITOR_NONE;
        return;
    }
    os_yield_priority();
    int socket = MHD_get_connection_info(connection, MHD_CONNECTION_INFO_CONNECTION_FD)->connect_fd;
    for (visitor = web->visitors; visitor < web->visitors + MAX_CONNECTIONS; visitor++) {
        if (visitor->state != VISITOR_NONE) continue;
        *visitor = (Visitor){.state = VISITOR_PRESENT, .socket = socket, .since_us = os_now_us()};
        *slot = visitor;
        displace_slowest(web, visitor);
        return;
    }
}

static void on_answered(void *context, struct MHD_Connection *connection, void **slot,
                        enum MHD_RequestTerminationCode how) {
    (void)connection;
    (void)how;
    Web *web = context;
    Visitor *visitor = *slot;
    if (visitor == NULL) return;
    web->unsent -= visitor->unsent;
    visitor->unsent = 0;
    visitor->since_us = os_now_us();
}

// Once, however many visitors meet it.
static void log_trouble(Web *web, const Error *trouble) {
    if (trouble->text[0] == '\0' || strcmp(trouble->text, web->last_trouble.text) == 0) return;
    web->last_trouble = *trouble;
    text_make_plain(web->last_trouble.text);
    fprintf(stderr, "%s web: %s\n", moment_to_text(os_unix_seconds()).text, web->last_trouble.text);
}

static enum MHD_Result
on_request(void *context, struct MHD_Connection *connection, const char *path, const char *method,
           const char *version, const char *upload,
           size_t *upload_size, // NOLINT(readability-non-const-parameter): the library's type
           void **slot) {
    (void)version;
    (void)upload;
    Web *web = context;
    Visitor *visitor =
        MHD_get_connection_info(connection, MHD_CONNECTION_INFO_SOCKET_CONTEXT)->socket_context;
    if (visitor == NULL || *upload_size > 0) return MHD_NO;
    // The first call comes with the headers. An answer to that closes the connection, with any body unread.
    bool first_call = *slot == NULL;
    *slot = visitor;
    if (first_call && strcmp(method, "GET") == 0) return MHD_YES;
    Request request = {.connection = connection,
                       .path = path,
                       .address = web->address,
                       .store = web->store,
                       .site = mailbox_read(&web->site),
                       .rooms = mailbox_read(&web->rooms),
                       .metrics = mailbox_read(&web->metrics),
                       .since_beat_us = os_now_us() - web->beat_us};
    struct MHD_Response *response =
        answer(&request, &web->gate, method, web->unsent > MAX_UNSENT_BYTES, &visitor->unsent);
    web->unsent += visitor->unsent;
    log_trouble(web, &request.trouble);
    enum MHD_Result result = MHD_queue_response(connection, request.status, response);
    MHD_destroy_response(response);
    return result;
}

static bool start_daemon(Web *web, Address address, Error *error) {
    int listener = os_listen(&address, error);
    if (listener < 0) return false;
    web->address = address;
    // With a channel to wake it by, the thread sleeps for as long as nobody calls.
    web->daemon =
        MHD_start_daemon(MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL, on_request, web, //
                         MHD_OPTION_LISTEN_SOCKET, listener,                                         //
                         MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS,                     //
                         MHD_OPTION_CONNECTION_TIMEOUT, (unsigned)SILENCE_SECONDS,                   //
                         MHD_OPTION_NOTIFY_CONNECTION, on_connection, web,                           //
                         MHD_OPTION_NOTIFY_COMPLETED, on_answered, web, MHD_OPTION_END);
    return web->daemon != NULL || error_set(error, "cannot start the web page's thread");
}

Web *web_start(Address address, const char *data_folder, Error *error) {
    Web *web = memory_alloc(1, sizeof *web);
    web_beat(web, false);
    web_publish_rooms(web, NULL, 0);
    web_publish_metrics(web, &(WebMetrics){0});
    web->store = store_open(data_folder, STORE_READER, error);
    if (web->store != NULL && start_daemon(web, address, error)) return web;
    web_stop(web);
    return NULL;
}

uint16_t web_port(const Web *web) {
    return web != NULL ? web->address.port : 0;
}

void web_stop(Web *web) {
    if (web == NULL) return;
    if (web->daemon != NULL) MHD_stop_daemon(web->daemon);
    store_close(web->store);
    mailbox_empty(&web->site);
    mailbox_empty(&web->rooms);
    mailbox_empty(&web->metrics);
    free(web);
}

void web_beat_at(Web *web, int64_t at_us) {
    if (web != NULL) web->beat_us = at_us;
}

void web_beat(Web *web, bool sleeping) {
    web_beat_at(web, sleeping ? INT64_MAX : os_now_us());
}

void web_publish_site(Web *web, const WebSite *site) {
    if (web != NULL) mailbox_post(&web->site, site_copy(site));
}

void web_publish_rooms(Web *web, const WebRoom *rooms, int32_t count) {
    if (web != NULL) mailbox_post(&web->rooms, rooms_copy(rooms, count));
}

void web_publish_metrics(Web *web, const WebMetrics *metrics) {
    if (web != NULL) mailbox_post(&web->metrics, memory_copy(metrics, sizeof *metrics));
}
