// What players say in a room, and what each has lately heard, for a report to carry.
#include <stdio.h>
#include <string.h>

#include "server/core/state.h"

enum { LINES_KEPT = 32, LINES_REPORTED = 6 };

struct Heard {
    uint32_t count; // in all
    struct {
        PublicKey speaker;
        int64_t at;
        char text[NOTE_SIZE];
    } lines[LINES_KEPT];
};

static void hear(Client *client, const Client *speaker, int64_t now, const char *text) {
    if (client->heard == NULL) client->heard = memory_alloc(1, sizeof *client->heard);
    uint32_t at = client->heard->count++ % LINES_KEPT;
    client->heard->lines[at].speaker = speaker->key;
    client->heard->lines[at].at = now;
    TEXT_COPY(client->heard->lines[at].text, text);
}

void chat_receive(Server *server, const Client *client, const ChatMessage *said) {
    if (client->member == NULL || client->invited || said->text[strspn(said->text, " ")] == '\0') return;
    int64_t now = server->clock.unix_seconds();
    const Act *mute = law_ruling(&server->law, ACT_MUTE, key_to_text(&client->key).text, now);
    if (mute != NULL) {
        client_tell_ruling(client, "You are muted", mute, now);
        return;
    }
    ChatMessage line = *said;
    TEXT_COPY(line.name, client->name.shown);
    room_broadcast(client->member->room, MESSAGE_CHAT, &line);
    FOR_EACH_MEMBER (member, client->member->room)
        if (member->client != client && !member->client->bot) hear(member->client, client, now, line.text);
}

void chat_recall(const Client *client, const PublicKey *speaker, char lines[REPORT_LINES_SIZE]) {
    const Heard *heard = client->heard;
    uint32_t found[LINES_REPORTED];
    int32_t count = 0;
    for (uint32_t age = 1;
         heard != NULL && age <= LINES_KEPT && age <= heard->count && count < LINES_REPORTED; age++)
        if (key_equal(&heard->lines[(heard->count - age) % LINES_KEPT].speaker, speaker))
            found[count++] = (heard->count - age) % LINES_KEPT;
    for (lines[0] = '\0'; count-- > 0;)
        snprintf(lines + strlen(lines), REPORT_LINES_SIZE - strlen(lines), "%s  %s\n",
                 utc_to_text(heard->lines[found[count]].at).text, heard->lines[found[count]].text);
}
