// A place that is kept, or not used, must not keep a player out.
#include "server/core/state.h"

enum { SILENT_US = 2 * SECOND_US, IDLE_US = 180 * SECOND_US };

void places_drop_stale(Server *server, const Client *client) {
    FOR_EACH_CLIENT (other, &server->clients) {
        if (other == client || other->state != CLIENT_PLAYER || !key_equal(&other->key, &client->key))
            continue;
        if (other->peer == NULL || server->clock.now_us - net_peer_stats(other->peer).heard_at_us > SILENT_US)
            client_dismiss(server, other, REFUSED_HELLO,
                           "Your key has joined this server from somewhere else.");
    }
}

// The transport counts only the connections of an address. Its kept places count here, and the oldest goes.
static void keep_address_limit(Server *server, Address address) {
    Client *oldest = NULL;
    int32_t count = 0;
    FOR_EACH_CLIENT (client, &server->clients) {
        if (client->state != CLIENT_PLAYER || !ip_same_network(client->address.host, address.host)) continue;
        count++;
        if (client->peer == NULL && (oldest == NULL || client->leave_at_us < oldest->leave_at_us))
            oldest = client;
    }
    if (count >= server->settings.max_per_address && oldest != NULL) client_remove(server, oldest);
}

static void drop_idlest(Server *server) {
    Client *idlest = NULL;
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER && (idlest == NULL || client->active_at_us < idlest->active_at_us))
            idlest = client;
    if (idlest != NULL && server->clock.now_us - idlest->active_at_us >= IDLE_US)
        client_dismiss(server, idlest, REFUSED_HELLO,
                       "The server was full and you were idle, so your place went to another player.");
}

static bool is_full(const Server *server) {
    return server->clients.player_count >= server->settings.max_players;
}

bool places_make_room(Server *server, const Client *newcomer) {
    if (is_full(server)) places_drop_stale(server, newcomer);
    keep_address_limit(server, newcomer->address);
    if (server->clients.player_count == server->settings.max_players) drop_idlest(server);
    return !is_full(server);
}
