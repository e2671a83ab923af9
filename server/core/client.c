#include "server/core/client.h"

#include <stdarg.h>
#include <stdio.h>

#include "server/core/law.h"

Client *client_with_id(const Clients *clients, uint64_t id) {
    Client *client = clients->first;
    while (client != NULL && client->id != id) client = client->next;
    return client;
}

bool client_can_play(const Client *client, int32_t mode, Error *error) {
    const ModeInfo *ours = MODES[mode];
    if (ours == NULL)
        return error_set(error, "This server lacks that mode. Its host needs to update the server.");
    if (client->rules[mode] < ours->rules_version)
        return error_set(error, "This server has newer rules for %s than your game. Update your game.",
                         ours->title);
    return client->rules[mode] == ours->rules_version ||
           error_set(
               error,
               "Your game has newer rules for %s than this server. Its host needs to update the server.",
               ours->title);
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

void client_tell_ruling(const Client *client, const char *news, const Act *ruling, int64_t now) {
    client_tell(client, "%s%s%s%s", news, ruling_time_left(ruling, now).text,
                ruling->reason[0] != '\0' ? ": " : ".", ruling->reason);
}

void clients_tell_moderators(const Clients *clients, const char *format, ...) {
    ChatMessage line = {0};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    FOR_EACH_CLIENT (client, clients)
        if (client->told_power >= POWER_MODERATOR) client_send(client, MESSAGE_CHAT, &line);
}
