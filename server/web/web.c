// The site's two threads. The door accepts each connection, and itself answers those that ask for the game's
// socket. It passes the rest to the pages' thread, whose priority is low, so no flood of pages delays a
// player.
#include "server/web/web.h"

#include <string.h>

#include "server/web/answer.h"
#include "server/web/desk.h"
#include "server/web/os_socket.h"
#include "server/web/upgrade.h"
#include "shared/base/memory.h"
#include "shared/net/websocket/native/listener.h"

enum { MAX_UNSENT_BYTES = 64 << 20, DOWNLOAD_GRACE_US = 60 * SECOND_US };

struct Web {
    Address address;
    int listener;
    Chute waiting; // from the door to the pages
    Desk door, pages;
    Entrance entrance;
    _Atomic(const Entrance *) open_entrance; // that one, once it is filled in

    PasswordGate gate;
    Store *store;
    Mailbox site, rooms, cluster, metrics;
    _Atomic int64_t beat_us; // INT64_MAX while the tick sleeps
    Error last_trouble;
    bool mentioned_proxy;
};

static bool next_at_door(void *context, Arrival *arrival) {
    Web *web = context;
    return os_accept(web->listener, arrival) &&
           (os_begins_with(arrival->socket, "GET " SOCKET_PATH " ") || !chute_put(web->waiting, *arrival));
}

static enum MHD_Result answer_at_door(void *context, struct MHD_Connection *connection, Visitor *visitor,
                                      const char *method, const char *path) {
    Web *web = context;
    return strcmp(path, SOCKET_PATH) == 0
               ? upgrade_answer(connection, method, &visitor->sender, web->open_entrance)
               : turn_away(connection, HTTP_UNAVAILABLE, "too many visitors are waiting; try again soon\n");
}

static bool next_for_pages(void *context, Arrival *arrival) {
    return chute_take(((Web *)context)->waiting, arrival);
}

// Once, however many visitors meet it.
static void log_trouble(Web *web, const Error *trouble) {
    if (trouble->text[0] == '\0' || strcmp(trouble->text, web->last_trouble.text) == 0) return;
    web->last_trouble = *trouble;
    text_make_plain(web->last_trouble.text);
    fprintf(stderr, "%s web: %s\n", moment_to_text(os_unix_seconds()).text, web->last_trouble.text);
}

// Once, and never of an outsider, whom the host might then trust.
static void mention_unknown_proxy(Web *web, const Request *request) {
    Ip host = request->sender.address.host;
    if (web->mentioned_proxy || request->site == NULL || request->sender.proxied ||
        request_header(request, "X-Forwarded-For")[0] == '\0' || !ip_is_nearby(host))
        return;
    web->mentioned_proxy = true;
    Error news;
    error_set(&news, "X-Forwarded headers are ignored; if your proxy sent them, set trusted-proxy = %s",
              ip_to_text(host).text);
    log_trouble(web, &news);
}

static enum MHD_Result answer_page(void *context, struct MHD_Connection *connection, Visitor *visitor,
                                   const char *method, const char *path) {
    Web *web = context;
    // Some proxies ask for the socket on a connection that has had a page.
    if (strcmp(path, SOCKET_PATH) == 0) return answer_at_door(web, connection, visitor, method, path);
    Request request = {.connection = connection,
                       .path = path,
                       .sender = visitor->sender,
                       .address = web->address,
                       .store = web->store,
                       .site = mailbox_read(&web->site),
                       .rooms = mailbox_read(&web->rooms),
                       .cluster = mailbox_read(&web->cluster),
                       .metrics = mailbox_read(&web->metrics),
                       .since_beat_us = os_now_us() - web->beat_us};
    struct MHD_Response *response =
        answer(&request, &web->gate, method, web->pages.unsent > MAX_UNSENT_BYTES, &visitor->unsent);
    // Each browser keeps several idle connections, and those give way before a download does.
    if (request.file.open) visitor->since_us = os_now_us() + DOWNLOAD_GRACE_US;
    log_trouble(web, &request.trouble);
    mention_unknown_proxy(web, &request);
    enum MHD_Result result = MHD_queue_response(connection, request.status, response);
    MHD_destroy_response(response);
    return result;
}

Web *web_start(Address address, const Store *store, Error *error) {
    Web *web = memory_alloc(1, sizeof *web);
    web->address = address;
    web->listener = -1;
    web->waiting = (Chute){-1, -1};
    web_beat(web, false);
    web_publish_rooms(web, NULL, 0);
    mailbox_post(&web->cluster, memory_alloc(1, sizeof(WebCluster)));
    web_publish_metrics(web, &(WebMetrics){0});
    web->store = store_open_reader(store, error);
    if (web->store != NULL && (web->listener = os_listen(&web->address, error)) >= 0 &&
        chute_open(&web->waiting, error) &&
        desk_start(&web->pages,
                   &(DeskDef){web->waiting.out, next_for_pages, answer_page, web, .yields = true}, error) &&
        desk_start(&web->door, &(DeskDef){web->listener, next_at_door, answer_at_door, .context = web},
                   error))
        return web;
    web_stop(web);
    return NULL;
}

Net *web_listen(Web *web, const NetListenDef *def, int64_t now_us, Error *error) {
    NetListenDef own = *def;
    own.address = web->address;
    Net *net = websocket_listen(&own, now_us, error);
    if (net == NULL) return NULL;
    os_allow_all_files();
    web->entrance = (Entrance){websocket_chute(net),
                               ip_is_loopback(web->address.host) || ip_is_loopback(def->address.host)};
    web->open_entrance = &web->entrance;
    return net;
}

uint16_t web_port(const Web *web) {
    return web != NULL ? web->address.port : 0;
}

void web_stop(Web *web) {
    if (web == NULL) return;
    desk_stop(&web->door);
    desk_stop(&web->pages);
    chute_close(web->waiting);
    os_close(web->listener);
    store_close(web->store);
    mailbox_empty(&web->site);
    mailbox_empty(&web->rooms);
    mailbox_empty(&web->cluster);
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
    if (web == NULL) return;
    mailbox_post(&web->door.proxies, memory_copy(&site->proxies, sizeof site->proxies));
    mailbox_post(&web->pages.proxies, memory_copy(&site->proxies, sizeof site->proxies));
    mailbox_post(&web->site, site_copy(site));
}

void web_publish_rooms(Web *web, const WebRoom *rooms, int32_t count) {
    if (web != NULL) mailbox_post(&web->rooms, rooms_copy(rooms, count));
}

void web_publish_cluster(Web *web, const WebCluster *cluster) {
    if (web != NULL) mailbox_post(&web->cluster, memory_copy(cluster, sizeof *cluster));
}

void web_publish_metrics(Web *web, const WebMetrics *metrics) {
    if (web != NULL) mailbox_post(&web->metrics, memory_copy(metrics, sizeof *metrics));
}
