#include <stdarg.h>

#include "server/room.h"

enum { GREETING_US = 15 * SECOND_US };

Client *client_with_id(const Server *server, uint64_t id) {
    Client *client = server->clients;
    while (client != NULL && client->id != id) client = client->next;
    return client;
}

void client_send(Server *server, const Client *client, MessageKind kind, const void *body) {
    bool is_state = kind == MESSAGE_SNAPSHOT || kind == MESSAGE_RACE;
    if (client->peer != NULL)
        net_send(client->peer, is_state ? NET_UNRELIABLE : NET_RELIABLE,
                 message_encode(&server->encoded, kind, body));
}

void client_refuse(Server *server, const Client *client, Refused what, const char *format, ...) {
    RefusalMessage refusal = {.what = (int32_t)what};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal.why, sizeof refusal.why, format, arguments);
    va_end(arguments);
    client_send(server, client, MESSAGE_REFUSAL, &refusal);
}

void client_tell(Server *server, const Client *client, const char *format, ...) {
    ChatMessage line = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    client_send(server, client, MESSAGE_CHAT, &line);
}

void client_remove(Server *server, Client *client) {
    room_leave(server, client);
    if (client->peer != NULL) net_close(client->peer);
    if (client->state == CLIENT_PLAYER) {
        server->player_count--;
        log_line("%s left", client->name.shown);
    }
    if (client->account != NULL) account_close(server, client->account);
    *(client->previous != NULL ? &client->previous->next : &server->clients) = client->next;
    if (client->next != NULL) client->next->previous = client->previous;
    free(client);
}

void client_dismiss(Server *server, Client *client, Refused what, const char *why) {
    client_refuse(server, client, what, "%s", why);
    client_remove(server, client);
}

static void admit(Server *server, NetPeer *peer) {
    Client *client = memory_alloc(1, sizeof *client);
    client->id = ++server->last_client_id;
    client->peer = peer;
    client->key = *net_peer_key(peer);
    client->address = net_peer_address(peer);
    client->leave_at_us = server->now_us + GREETING_US;
    client->next = server->clients;
    if (client->next != NULL) client->next->previous = client;
    server->clients = client;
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
    client->leave_at_us = server->now_us + (int64_t)PLACE_KEPT_SECONDS * SECOND_US;
    client->member->room->roster_changed = true;
}

static void take_message(Server *server, Client *client, Bytes bytes) {
    Message message;
    bool understood = message_decode(bytes, &message) && message.kind <= MESSAGE_CHAT &&
                      (message.kind == MESSAGE_HELLO) == (client->state == CLIENT_GREETING);
    if (!understood) {
        log_line("dropped %s for a malformed message", address_to_text(client->address).text);
        client_dismiss(server, client, REFUSED_HELLO,
                       "The server could not understand this client. Check that both are up to date.");
    } else if (message.kind == MESSAGE_HELLO) {
        greeting_receive(server, client, &message.hello);
    } else if (client->state != CLIENT_LOOKING_UP && !server->stopping) {
        request_receive(server, client, &message);
    }
}

void clients_receive(Server *server) {
    for (NetEvent event; net_poll(server->net, server->now_us, &event);) {
        if (event.kind == NET_CONNECTED)
            admit(server, event.peer);
        else if (event.kind == NET_CLOSED)
            lose(server, net_peer_owner(event.peer), &event);
        else if (event.kind == NET_MESSAGE)
            take_message(server, net_peer_owner(event.peer), event.message);
    }
}

void clients_expire(Server *server) {
    for (Client *client = server->clients, *next; client != NULL; client = next) {
        next = client->next;
        if (client->peer != NULL) client->address = net_peer_address(client->peer);
        if (client->leave_at_us != 0 && server->now_us >= client->leave_at_us) client_remove(server, client);
    }
}
