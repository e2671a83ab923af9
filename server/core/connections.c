// From a carrier's events to clients that come, speak and go.
#include "server/core/joins.h"
#include "server/core/state.h"

enum { GREETING_US = 15 * SECOND_US };

void client_remove(Server *server, Client *client) {
    joins_leave(server, client);
    if (client->peer != NULL) net_close(client->peer);
    if (client->state == CLIENT_PLAYER) {
        server->clients.player_count--;
        log_line("%s left", client->name.shown);
    }
    if (client->account != NULL) account_close(client->account);
    *(client->previous != NULL ? &client->previous->next : &server->clients.first) = client->next;
    if (client->next != NULL) client->next->previous = client->previous;
    guests_forget_messages(client);
    free(client->heard);
    free(client);
}

void client_dismiss(Server *server, Client *client, Refused what, const char *why) {
    client_refuse(client, what, "%s", why);
    client_remove(server, client);
}

static void admit(Server *server, const Net *net, NetPeer *peer) {
    Client *client = memory_alloc(1, sizeof *client);
    client->id = ++server->clients.last_id;
    client->peer = peer;
    client->by_site = net != server->carriers[CARRIER_GAME];
    client->encoder = &server->clients.encoder;
    client->key = client->device = *net_peer_key(peer);
    client->address = net_peer_address(peer);
    client->leave_at_us = server->clock.now_us + GREETING_US;
    client->next = server->clients.first;
    if (client->next != NULL) client->next->previous = client;
    server->clients.first = client;
    net_peer_set_owner(peer, client);
}

static void lose(Server *server, Client *client, const NetEvent *event) {
    client->peer = NULL;
    if (event->farewell || client->member == NULL) {
        client_remove(server, client);
        return;
    }
    log_line("%s lost the link, and has their place for %d s: %s", client->name.shown, PLACE_KEPT_SECONDS,
             event->why);
    client->leave_at_us = server->clock.now_us + (int64_t)PLACE_KEPT_SECONDS * SECOND_US;
    client->member->room->roster_changed = true;
}

static void take_message(Server *server, Client *client, Bytes bytes) {
    Message message;
    bool understood = message_decode(bytes, &message) &&
                      (MESSAGES[message.kind].senders & FROM_CLIENT) != 0 &&
                      (message.kind == MESSAGE_HELLO) == (client->state == CLIENT_GREETING);
    if (!understood) {
        log_line("dropped %s for a malformed message", address_to_text(client->address).text);
        client_dismiss(server, client, REFUSED_HELLO,
                       "The server could not understand this client. Check that both are up to date.");
    } else if (message.kind == MESSAGE_HELLO) {
        if (!drain_turns_away(server, client, &message.hello))
            greeting_receive(server, client, &message.hello);
    } else if (client->state != CLIENT_LOOKING_UP && !server->stopping) {
        request_receive(server, client, &message);
    }
}

void connections_receive(Server *server, Net *net) {
    for (NetEvent event; net_poll(net, server->clock.now_us, &event);) {
        if (event.kind == NET_CONNECTED)
            admit(server, net, event.peer);
        else if (event.kind == NET_CLOSED)
            lose(server, net_peer_owner(event.peer), &event);
        else if (event.kind == NET_MESSAGE)
            take_message(server, net_peer_owner(event.peer), event.message);
    }
}

void connections_expire(Server *server) {
    FOR_EACH_CLIENT (client, &server->clients) {
        if (client->peer != NULL) client->address = net_peer_address(client->peer);
        if (client->leave_at_us != 0 && server->clock.now_us >= client->leave_at_us)
            client_remove(server, client);
    }
}
