// Orders about those who are here now.
#include <string.h>

#include "server/core/orders/order.h"

enum { CLOSED_SECONDS = 60 * 60 };

#define TIME_AND_REASON(usual) "For (30m, 2h, 7d, forever)=" usual "|Reason"

static bool show_players(Order *order) {
    answer_page(order, "Players", "%d of %d places are taken.", order->server->clients.player_count,
                order->server->settings.max_players);
    FOR_EACH_CLIENT (client, &order->server->clients) {
        if (client->state != CLIENT_PLAYER) continue;
        KeyText key = key_to_text(&client->key), start = key;
        start.text[16] = '\0';
        AnswerRow *row = answer_row(order, start.text, client->name.shown, "%s\t%d ms\t%s%s",
                                    order->power == POWER_HOST ? address_to_text(client->address).text : "",
                                    client->peer != NULL ? net_peer_stats(client->peer).ping_ms : 0,
                                    client->member != NULL ? client->member->room->course->id : "-",
                                    client->peer == NULL ? "\taway" : "");
        row->own = client->id == order->client;
        answer_button(order, row, BUTTON_ORDER, "Open", NULL, "player %s", key.text);
    }
    return true;
}

// A row whose button makes a ruling, or lifts the one that stands.
static AnswerRow *offer_ruling(Order *order, ActKind kind, const char *text, const char *const words[2][2],
                               const char *fields) {
    const Act *ruling = law_ruling(&order->server->law, kind, order->act.subject, order->now);
    AnswerRow *row = ruling != NULL ? answer_row(order, NULL, text, "In force%s\t%s",
                                                 ruling_time_left(ruling, order->now).text, ruling->reason)
                                    : answer_row(order, NULL, text, "No");
    answer_button(order, row, BUTTON_ORDER, words[ruling != NULL][0], ruling != NULL ? NULL : fields, "%s %s",
                  words[ruling != NULL][1], order->act.subject);
    return row;
}

static void offer_moderation(Order *order, Power power) {
    const char *key = order->act.subject;
    offer_ruling(order, ACT_MUTE, "Muted", (const char *const[2][2]){{"Mute", "mute"}, {"Unmute", "unmute"}},
                 TIME_AND_REASON("1h"));
    AnswerRow *row =
        offer_ruling(order, ACT_BAN, "Banned", (const char *const[2][2]){{"Ban", "ban"}, {"Unban", "unban"}},
                     TIME_AND_REASON("7d"));
    answer_button(order, row, BUTTON_ORDER, "Kick", "Reason", "kick %s", key);
    if (order->server->settings.admission == ADMISSION_INVITED)
        offer_ruling(order, ACT_ADMIT, "Admitted",
                     (const char *const[2][2]){{"Admit", "admit"}, {"Expel", "expel"}}, NULL);
    row = answer_row(order, NULL, "Runs", "Take one off the boards, or all of them");
    answer_button(order, row, BUTTON_ORDER, "List", NULL, "runs %s", key);
    answer_button(order, row, BUTTON_GRAVE, "Disqualify all", "Reason", "disqualify-player %s", key);
    if (order->power < POWER_HOST) return;
    row = answer_row(order, NULL, "Role", "%s", POWER_NAMES[power]);
    if (power != POWER_MODERATOR)
        answer_button(order, row, BUTTON_GRAVE, "Make moderator", NULL, "grant %s moderator", key);
    if (power > POWER_PLAYER) answer_button(order, row, BUTTON_GRAVE, "Revoke", NULL, "revoke %s", key);
    answer_button(order, row, BUTTON_ORDER, "Rename", "Name", "rename %s", key);
}

static bool show_player(Order *order) {
    Power power = server_power(order->server, &order->who);
    bool own = order->client != 0 && key_equal(&order->who, &order->key);
    answer_page(order, order->whom, own ? "That is you, a %s of this server." : "A %s of this server.",
                POWER_NAMES[power]);
    if (order->found && order->server->settings.publishing != PUBLISHING_OFF)
        answer_button(order, answer_row(order, NULL, "Levels", "What they have published"), BUTTON_ORDER,
                      "Open", NULL, "levels-by %s", order_quote(order->whom).text);
    if (order->found && !own)
        answer_button(
            order,
            answer_row(order, NULL, "Tell the moderators", "What you have heard them say goes with it"),
            BUTTON_ORDER, "Report", "What is wrong?", "report %s", order_quote(order->whom).text);
    if (order->power == POWER_HOST || order->power > power) offer_moderation(order, power);
    return true;
}

static bool say(Order *order) {
    order_text(order, 1, order->act.reason);
    FOR_EACH_CLIENT (client, &order->server->clients)
        if (client->state == CLIENT_PLAYER)
            client_tell(client, "%s%s%s", order->name, order->client != 0 ? ", to all: " : "",
                        order->act.reason);
    snprintf(order->whom, sizeof order->whom, "%d players", order->server->clients.player_count);
    return true;
}

static bool kick(Order *order) {
    if (!outranks_target(order)) return false;
    order_text(order, 2, order->act.reason);
    const char *reason = order->act.reason;
    int32_t count = 0;
    FOR_EACH_CLIENT (client, &order->server->clients) {
        if (!is_target(order, client)) continue;
        if (client->state == CLIENT_PLAYER && order->by_address) note_connected(order, client);
        client_refuse(client, REFUSED_HELLO, "%s has put you off this server%s%s",
                      order->power == POWER_HOST ? "The host" : "A moderator", reason[0] != '\0' ? ": " : ".",
                      reason);
        client_remove(order->server, client);
        count++;
    }
    return count > 0 || REFUSE(order, "%s is not connected", order->whom);
}

static bool show_rooms(Order *order) {
    answer_page(order, "Rooms", "%d in all, private ones too.", order->server->rooms.count);
    for (const Room *room = order->server->rooms.first; room != NULL; room = room->next) {
        char names[ANSWER_TEXT_SIZE] = "";
        FOR_EACH_MEMBER (member, room)
            if (strlen(names) + NAME_SIZE < sizeof names / 2)
                snprintf(names + strlen(names), sizeof names - strlen(names), "%s%s",
                         names[0] != '\0' ? ", " : "", member->client->name.shown);
        AnswerRow *row = answer_row(order, NULL, room->name.shown, "%s\t%s\t%s\t%d playing\t%s",
                                    room->secret ? "private" : "public", MODES[room->mode]->name,
                                    room->course->id, room->player_count, names);
        answer_button(order, row, BUTTON_VISIT, "Watch", NULL, "%s", room->name.shown);
        answer_button(order, row, BUTTON_GRAVE, "Close", "Reason", "close %s",
                      order_quote(room->name.shown).text);
    }
    return true;
}

static bool is_in_room(const Client *client, const char *subject) {
    return client->member != NULL &&
           strncmp(client->member->room->name.folded, subject, LEVEL_ID_SIZE - 1) == 0;
}

static bool find_room(Order *order) {
    Name name;
    if (!name_parse(order_word(order, 1), &name, &order->job.error)) return false;
    snprintf(order->act.subject, sizeof order->act.subject, "%s", name.folded);
    order_text(order, 2, order->act.reason);
    order->act.until = order->now + CLOSED_SECONDS;
    FOR_EACH_CLIENT (client, &order->server->clients) {
        if (!is_in_room(client, order->act.subject)) continue;
        snprintf(order->whom, sizeof order->whom,
                 client->member->room->secret ? "a private room" : "the room %s", name.shown);
        return true;
    }
    return REFUSE(order, "there is no room '%s'; put a name with spaces in quotes", name.shown);
}

static bool close_room(Order *order) {
    const char *reason = order->act.reason;
    FOR_EACH_CLIENT (client, &order->server->clients) {
        if (!is_in_room(client, order->act.subject)) continue;
        rooms_leave(&order->server->rooms, client);
        client_refuse(client, REFUSED_JOIN, "A moderator has closed that room%s%s",
                      reason[0] != '\0' ? ": " : ".", reason);
    }
    return true;
}

const OrderKind PEOPLE_ORDERS[] = {
    {"player", "WHO", "what you can do about a player", POWER_PLAYER, .least = 1, .most = 1,
     .read = find_player, .vet = show_player},
    {"players", "", "who is here, with their ping and level", POWER_MODERATOR, .begin = show_players},
    {"rooms", "", "every room, and who is in it", POWER_MODERATOR, .begin = show_rooms},
    {"say", "TEXT", "tell every player", POWER_MODERATOR, .least = 1, .most = ANY_WORDS, .done = "Told",
     .begin = say},
    {"kick", "WHO [REASON]", "disconnect a player, or an address", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .act = ACT_KICK, .done = "Kicked", .read = find_player_or_address, .vet = kick,
     .write = order_write_act},
    {"close", "ROOM [REASON]", "empty a room, and bar its name for an hour", POWER_MODERATOR, .least = 1,
     .most = ANY_WORDS, .act = ACT_CLOSE, .value = 1, .done = "Closed", .begin = find_room,
     .write = order_write_act, .apply = close_room},
    {0},
};
