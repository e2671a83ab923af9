#include "client/screens/invite.h"

#include "shared/base/memory.h"
#include "shared/net/scope.h"

enum { QR_MARGIN = 4 }; // in modules, as the standard asks

static Scope host_scope(const char *host) {
    Ip ip;
    return ip_from_text(host, &ip)          ? ip_scope(ip)
           : strcmp(host, "localhost") == 0 ? SCOPE_MACHINE
                                            : SCOPE_WORLD;
}

// The server that a native game dials when it is given this link, unless the link names another.
static HostPort server_of(const char *link) {
    char server[SERVER_ADDRESS_SIZE];
    HostPort place = {0};
    address_parse(link_find(link, "server", server, sizeof server) ? server : link, &place, &(Error){0});
    return place;
}

// Where players join the game, and from how far.
static Scope find_game(const Connection *connection, const SiteFacts *site, HostPort *game) {
    const Destination *to = &connection->def.destination;
    const FoundServer *found = connection->found;
    bool dialled = to->kind == SERVER_REMOTE && !found->page[0], stated = site->public_address[0];
    *game = server_of(stated           ? site->public_address
                      : dialled        ? to->address
                      : found->page[0] ? found->page
                                       : found->local_host);
    if (stated ? !game->has_port : !dialled) game->port = (uint16_t)site->game_port;
    return dialled && !stated ? ip_scope(found->address.host) : host_scope(game->host);
}

static bool guess_page(const SiteFacts *site, HostPort place, Scope scope, Href *page, Error *why) {
    if ((Scope)site->scope < scope)
        return error_set(why, "This server's site is closed to others. Its host can open it with --web, or "
                              "give its address with --public-site.");
    if (place.port != site->game_port)
        return error_set(why, "This server is behind a forwarded port, so its site's address is not known. "
                              "Its host can give it with --public-site.");
    place.port = (uint16_t)site->port;
    place.has_port = true;
    snprintf(page->text, sizeof page->text, "http://%s/play/", host_port_to_text(&place).text);
    return true;
}

static void explain_lack(const SiteFacts *site, ServerKind kind, Error *why) {
    if (site->scope != SCOPE_NONE)
        error_set(why, "This server lacks the game for browsers. Its host can add it with deploy/web, and "
                       "start it again.");
    else if (kind == SERVER_HOSTED)
        error_set(why, "Browsers cannot join: TCP port %d would not open. Another program may have it.",
                  USUAL_PORT);
    else
        error_set(why, "This server has no site that others can open.");
}

// Gives from how far the link works.
static Scope make_link(const Connection *connection, const char *part, const char *value, Href *link,
                       Error *why) {
    const SiteFacts *site = &session_welcome(connection->session)->site;
    const char *own = connection->found->page;
    HostPort game;
    Scope scope = find_game(connection, site, &game);
    // A browser's key belongs to its page's origin, so a link keeps to that for as long as it will answer.
    bool own_is_poor = connection->was_drained || host_scope(server_of(own).host) == SCOPE_MACHINE;
    if (own[0] && !(site->url[0] && site->has_play && own_is_poor)) {
        *link = link_to(own);
    } else if (site->scope == SCOPE_NONE || !site->has_play) {
        explain_lack(site, connection->def.destination.kind, why);
        return SCOPE_NONE;
    } else if (site->url[0]) {
        snprintf(link->text, sizeof link->text, "%splay/", site->url);
    } else if (!guess_page(site, game, scope, link, why)) {
        return SCOPE_NONE;
    }
    HostPort implied = server_of(link->text), page = {0};
    address_parse(link->text, &page, &(Error){0});
    if (own[0] || site->url[0]) scope = SDL_min(host_scope(page.host), host_scope(implied.host));
    if (value[0]) link_add(link, part, value);
    if (!site->public_address[0]) TEXT_COPY(game.host, implied.host);
    game.has_port = game.port != USUAL_PORT;
    if (game.port != implied.port || strcmp(game.host, implied.host) != 0)
        link_add(link, "native", host_port_to_text(&game).text);
    return scope;
}

static void invite_to(Invite *invite, const Connection *connection, const char *part, const char *value) {
    static const char *const AUDIENCES[] = {[SCOPE_MACHINE] = "It works only on this computer.",
                                            [SCOPE_NETWORK] = "It works for friends on your network.",
                                            [SCOPE_WORLD] = "Friends need only a browser."};
    Href link = {0};
    Scope scope = make_link(connection, part, value, &link, &invite->note);
    if (scope != SCOPE_NONE)
        error_set(&invite->note, "%s%s", AUDIENCES[scope],
                  connection->def.destination.password[0] ? " Tell them the password." : "");
    if (strcmp(link.text, invite->link.text) == 0) return;
    invite->link = link;
    invite->qr.side = 0;
    if (scope > SCOPE_MACHINE && connection->found->make_qr)
        connection->found->make_qr(link.text, &invite->qr);
}

void invite_update(Invite *invite, const Connection *connection, const char *room) {
    invite_to(invite, connection, "room", room);
}

void invite_to_level(Invite *invite, const Connection *connection, const char *code) {
    invite_to(invite, connection, "level", code);
}

void qr_draw(Ui *ui, SDL_Rect box, const QrCode *qr) {
    box = ui_to_window(ui, box);
    int modules = qr->side + 2 * QR_MARGIN, px = SDL_min(box.w, box.h) / modules;
    if (qr->side == 0 || px == 0) return;
    box = box_centred(box, modules * px, modules * px);
    canvas_fill(ui->canvas, box, COLOUR_CREAM);
    for (int y = 0; y < qr->side; y++)
        for (int x = 0; x < qr->side; x++)
            if (qr->dark[y][x])
                canvas_fill(ui->canvas,
                            (SDL_Rect){box.x + (QR_MARGIN + x) * px, box.y + (QR_MARGIN + y) * px, px, px},
                            COLOUR_INK);
}
