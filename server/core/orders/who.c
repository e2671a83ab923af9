// Whom an order is about.
#include <string.h>

#include "server/core/orders/order.h"

// Keys are for moderators: a player finds others by name alone.
static bool match(Order *order, const char *text, PlayerMatches *matches) {
    if (!store_find_players(order->store, text, matches, &order->job.error)) return false;
    int32_t count = 0;
    for (int32_t i = 0; i < matches->count; i++)
        if (matches->players[i].by_name || order->power >= POWER_MODERATOR)
            matches->players[count++] = matches->players[i];
    matches->count = count;
    return true;
}

// Lists those whom the text fits, for the shell. Gives false only if the store fails.
static bool list_matches(Order *order, const char *text, int32_t *count) {
    PlayerMatches matches;
    if (!match(order, text, &matches)) return false;
    for (int32_t i = 0; order->shell != NULL && i < matches.count; i++)
        fprintf(order->shell, "%s  %s\n", key_to_text(&matches.players[i].key).text, matches.players[i].name);
    *count += matches.count;
    return true;
}

// `ban Rye Crust spamming` may be meant for "Rye Crust".
static bool is_unmistakable(Order *order) {
    int32_t others = 0;
    char name[NAME_FOLDED_SIZE];
    TEXT_COPY(name, order_word(order, 1));
    for (int32_t i = 2; i < order->said.count && order_word(order, i)[0] != '\0' && strlen(name) < NAME_SIZE;
         i++) {
        snprintf(name + strlen(name), sizeof name - strlen(name), " %s", order_word(order, i));
        if (!list_matches(order, name, &others)) return false;
    }
    return others == 0 || REFUSE(order,
                                 "nothing was done, since '%s' may be the start of a player's name. Put a "
                                 "whole name in quotes, and the words after it too, or give a key",
                                 order_word(order, 1));
}

bool find_player(Order *order) {
    const char *target = order_word(order, 1);
    PlayerMatches matches;
    bool is_key = order->power >= POWER_MODERATOR && key_from_text(target, &order->who);
    if ((!is_key && !is_unmistakable(order)) || !match(order, target, &matches)) return false;
    order->found = matches.count == 1;
    if (order->found) {
        order->who = matches.players[0].key;
    } else if (!is_key) {
        int32_t count = 0;
        return list_matches(order, target, &count) &&
               REFUSE(order,
                      count == 0 ? "no player has the name or key '%s'"
                                 : "'%s' fits several players; give a key",
                      target);
    }
    TEXT_COPY(order->act.subject, key_to_text(&order->who).text);
    const char *name = order->found ? matches.players[0].name : "an unknown player";
    if (order->shell != NULL || !order->found)
        snprintf(order->whom, sizeof order->whom, "%s, with the key %.16s", name, order->act.subject);
    else
        TEXT_COPY(order->whom, name);
    return true;
}

static bool is_address(const char *text) {
    int32_t dots = 0, colons = 0;
    for (const char *letter = text; *letter != '\0'; letter++)
        dots += *letter == '.', colons += *letter == ':';
    return colons >= 2 ? address_parse(text, &(HostPort){0}, &(Error){0})
                       : dots == 3 && strspn(text, "0123456789.:") == strlen(text);
}

// Only the host sees addresses, or acts on one.
bool find_player_or_address(Order *order) {
    const char *target = order_word(order, 1);
    order->by_address = order->power == POWER_HOST && is_address(target);
    if (!order->by_address) return find_player(order);
    HostPort place;
    Ip host;
    if (!is_unmistakable(order) || !address_parse(target, &place, &order->job.error)) return false;
    const char *range = strchr(target, '/');
    if (!ip_from_text(place.host, &host) || (range != NULL && (ip_is_v4(host) || strcmp(range, "/64") != 0)))
        return REFUSE(order, "give an IPv4 address, or an IPv6 one or its /64, not '%s'", target);
    // Quoting cannot settle this one, so an address with a port is always an address.
    int32_t namesakes = 0;
    if (!list_matches(order, target, &namesakes)) return false;
    if (namesakes > 0)
        return REFUSE(order, "'%s' is also a player's name; give their key, or %s for the address", target,
                      address_to_text((Address){host, 1}).text);
    TEXT_COPY(order->act.subject, ip_network_to_text(host).text);
    snprintf(order->whom, sizeof order->whom, "the address %s", order->act.subject);
    return true;
}

bool is_target(const Order *order, const Client *client) {
    return order->by_address ? strcmp(ip_network_to_text(client->address.host).text, order->act.subject) == 0
                             : key_equal(&client->key, &order->who);
}

void note_connected(const Order *order, const Client *client) {
    if (order->shell != NULL) fprintf(order->shell, "%s was connected from there.\n", client->name.shown);
}

bool find_author(Order *order, const char *code) {
    FoundLevel found;
    if (!store_published(order->store, code, NULL, &found, &order->job.error)) return false;
    free(found.pack.data);
    order->who = found.author_key;
    return true;
}

bool is_impartial(Order *order, const PublicKey *party, const char *what) {
    return order->power == POWER_HOST || !key_equal(party, &order->key) ||
           REFUSE(order, "that %s is your own; another must judge it", what);
}

bool outranks_target(Order *order) {
    bool is_owner = order->has_owner && key_equal(&order->who, &order->owner.account);
    return order->power == POWER_HOST ||
           (!is_owner && order->power > server_power(order->server, &order->who)) ||
           REFUSE(order, "only the host can do that to a moderator");
}

bool order_label(Order *order, const char *subject, char label[NAME_SIZE]) {
    if (!store_label(order->store, subject, label, &order->job.error)) return false;
    if (label[0] == '\0') text_copy(label, strlen(subject) == KEY_TEXT_SIZE - 1 ? 17 : NAME_SIZE, subject);
    return true;
}
