#include "server/web/upgrade.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "server/web/desk.h"
#include "server/web/os_socket.h"
#include "shared/net/websocket/native/socket_line.h"

enum MHD_Result turn_away(struct MHD_Connection *connection, uint32_t status, const char *why) {
    struct MHD_Response *response =
        MHD_create_response_from_buffer(strlen(why), (void *)why, MHD_RESPMEM_MUST_COPY);
    MHD_add_response_header(response, "Content-Type", "text/plain; charset=utf-8");
    MHD_add_response_header(response, "Connection", "close");
    if (status == MHD_HTTP_UPGRADE_REQUIRED) {
        MHD_add_response_header(response, "Upgrade", "websocket");
        MHD_add_response_header(response, "Sec-WebSocket-Version", "13");
    }
    enum MHD_Result result = MHD_queue_response(connection, status, response);
    MHD_destroy_response(response);
    return result;
}

// Of an Origin or a Host. Names are not looked up: anyone can point theirs at loopback.
static bool names_loopback(const char *text) {
    HostPort place;
    Ip ip;
    return address_parse(text, &place, &(Error){0}) &&
           (strcmp(place.host, "localhost") == 0 || (ip_from_text(place.host, &ip) && ip_is_loopback(ip)));
}

// Any page that the host opens can dial their own machine, and the browser lets it. So what is bound to
// loopback, or reached there, is only for this machine's programs and pages, unless a proxy publishes it. A
// page cannot pose as that proxy, since it cannot set a WebSocket's headers.
bool socket_is_for(bool local, Ip from, const char *host, const char *origin) {
    bool foreign_page = origin[0] != '\0' && !names_loopback(origin);
    return local ? !foreign_page && ip_is_loopback(from) : !foreign_page || !names_loopback(host);
}

// The library keeps a connection until it is closed, so the carrier gets a copy of the socket.
static void hand_over(void *context, struct MHD_Connection *connection, void *slot, const char *early,
                      size_t early_size, MHD_socket socket, struct MHD_UpgradeResponseHandle *handle) {
    (void)connection, (void)early;
    const Entrance *entrance = context;
    Visitor *visitor = slot;
    // A client must wait for the answer before it speaks.
    Arrival arrival = {early_size == 0 ? os_copy_socket(socket) : -1, visitor->sender.address};
    if (arrival.socket >= 0 && !chute_put(entrance->chute, arrival)) tcp_close(arrival.socket);
    visitor->state = VISITOR_LEAVING;
    MHD_upgrade_action(handle, MHD_UPGRADE_ACTION_CLOSE);
}

enum MHD_Result upgrade_answer(struct MHD_Connection *connection, const char *method, const Sender *sender,
                               const Entrance *entrance) {
    const char *key = header_of(connection, "Sec-WebSocket-Key");
    if (entrance == NULL)
        return turn_away(connection, MHD_HTTP_SERVICE_UNAVAILABLE, "no game is running here\n");
    if (strcmp(method, "GET") != 0 || strcasecmp(header_of(connection, "Upgrade"), "websocket") != 0 ||
        strcmp(header_of(connection, "Sec-WebSocket-Version"), "13") != 0 || strlen(key) != LINE_KEY_LENGTH)
        return turn_away(connection, MHD_HTTP_UPGRADE_REQUIRED,
                         "this is the game's WebSocket; a proxy must pass Upgrade on, over HTTP/1.1\n");
    if (!sender->forwarded && !socket_is_for(entrance->local, sender->address.host,
                                             header_of(connection, "Host"), header_of(connection, "Origin")))
        return turn_away(
            connection, MHD_HTTP_FORBIDDEN,
            "this game is only for its own machine; its host can open it with --web and --bind, or "
            "with a proxy named by --trusted-proxy\n");
    struct MHD_Response *response = MHD_create_response_for_upgrade(hand_over, (void *)entrance);
    MHD_add_response_header(response, "Upgrade", "websocket");
    MHD_add_response_header(response, "Sec-WebSocket-Accept", line_accept(key).text);
    enum MHD_Result result = MHD_queue_response(connection, MHD_HTTP_SWITCHING_PROTOCOLS, response);
    MHD_destroy_response(response);
    return result;
}
