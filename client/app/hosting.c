#include "client/app/hosting.h"

#include <qrencode.h>

#include "server/core/state.h"
#include "server/publish/publisher.h"
#include "shared/base/memory.h"
#include "shared/net/enet/udp.h"
#include "shared/net/scope.h"

struct Hosting {
    Publisher publisher;
};

// The game is hosted even where the site cannot be.
static void open_site(Publisher *publisher, const NetListenDef *def, int64_t now_us) {
    Error error;
    Web *web = web_start(def->address, publisher->server->writer.store, &error);
    Net *sockets = web != NULL ? web_listen(web, def, now_us, &error) : NULL;
    if (sockets == NULL) {
        log_line("there is no site: %s", error.text);
        web_stop(web);
        return;
    }
    server_add_carrier(publisher->server, sockets);
    publisher->web = web;
    publisher->facts = (SiteFacts){SCOPE_WORLD, web_play_is_shipped(), USUAL_PORT, USUAL_PORT, "", ""};
    publish_site(publisher);
}

Hosting *hosting_start(Server *server, int64_t now_us, Error *error) {
    NetListenDef def = server_listen_def(server);
    def.address.port = USUAL_PORT;
    Net *udp = udp_listen(&def, now_us, error);
    if (udp == NULL) return NULL;
    server_add_carrier(server, udp);
    Hosting *hosting = memory_alloc(1, sizeof *hosting);
    hosting->publisher.server = server;
    open_site(&hosting->publisher, &def, now_us);
    return hosting;
}

void hosting_update(Hosting *hosting, int64_t now_us) {
    if (hosting != NULL) publish_live(&hosting->publisher, now_us);
}

void hosting_stop(Hosting *hosting) {
    if (hosting != NULL) web_stop(hosting->publisher.web);
    free(hosting);
}

void hosting_make_qr(const char *text, QrCode *qr) {
    QRcode *code = QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    qr->side = code != NULL && code->width <= QR_MAX_SIDE ? code->width : 0;
    for (int i = 0; i < qr->side * qr->side; i++) qr->dark[i / qr->side][i % qr->side] = code->data[i] & 1;
    QRcode_free(code);
}
