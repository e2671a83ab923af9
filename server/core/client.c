#include "server/core/client.h"

#include <stdarg.h>
#include <stdio.h>

Client *client_with_id(const Clients *clients, uint64_t id) {
    Client *client = clients->first;
    while (client != NULL && client->id != id) client = client->next;
    return client;
}

void client_send(const Client *client, MessageKind kind, const void *body) {
    if (client->peer != NULL)
        net_send(client->peer, MESSAGES[kind].reliable ? NET_RELIABLE : NET_UNRELIABLE,
                 message_encode(client->encoder, kind, body));
}

void client_refuse(const Client *client, Refused what, const char *format, ...) {
    RefusalMessage refusal = {.what = (int32_t)what};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(refusal.why, sizeof refusal.why, format, arguments);
    va_end(arguments);
    client_send(client, MESSAGE_REFUSAL, &refusal);
}

void client_tell(const Client *client, const char *format, ...) {
    ChatMessage line = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    client_send(client, MESSAGE_CHAT, &line);
}
