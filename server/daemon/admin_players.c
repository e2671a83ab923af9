// The admin commands about the server and its players.
#include <string.h>

#include "server/daemon/admin_order.h"

// Lists those whom the text fits. Gives false only if the store fails.
static bool list_matches(Order *order, Store *reader, const char *text, int32_t *count) {
    PlayerMatches matches;
    if (!store_find_players(reader, text, &matches, &order->job.error)) return false;
    for (int32_t i = 0; i < matches.count; i++)
        fprintf(order->out, "%s  %s\n", key_to_text(&matches.players[i].key).text, matches.players[i].name);
    *count += matches.count;
    return true;
}

// `ban Rye Crust spamming` may be meant for "Rye Crust".
static bool is_unmistakable(Order *order, Store *reader) {
    int32_t others = 0;
    char name[NOTE_SIZE];
    for (int count = 2; count <= order->count; count++) {
        admin_join_words(name, order->words, count);
        if (!list_matches(order, reader, name, &others)) return false;
    }
    return others == 0 ||
           error_set(&order->job.error,
                     "nothing was done, since '%s' may be the start of a player's name, as listed. Put a "
                     "whole name in quotes, and the words after it too, or give a key",
                     order->target);
}

static bool find_player(Order *order, Store *reader) {
    PlayerMatches matches;
    if (!is_unmistakable(order, reader) ||
        !store_find_players(reader, order->target, &matches, &order->job.error))
        return false;
    if (matches.count == 1) {
        order->who.key = matches.players[0].key;
    } else if (!key_from_text(order->target, &order->who.key)) {
        int32_t count = 0;
        return list_matches(order, reader, order->target, &count) &&
               error_set(&order->job.error,
                         count == 0 ? "no player has the name or key '%s'"
                                    : "'%s' fits several players; give a key",
                         order->target);
    }
    snprintf(order->whom, sizeof order->whom, "%s, with the key %.16s",
             matches.count == 1 ? matches.players[0].name : "an unknown player",
             key_to_text(&order->who.key).text);
    return true;
}

static bool is_address(const char *text) {
    int32_t dots = 0, colons = 0;
    for (const char *letter = text; *letter != '\0'; letter++)
        dots += *letter == '.', colons += *letter == ':';
    return colons >= 2 ? address_parse(text, &(HostPort){0}, &(Error){0})
                       : dots == 3 && strspn(text, "0123456789.:") == strlen(text);
}

static bool find_player_or_address(Order *order, Store *reader) {
    const char *target = order->target;
    TEXT_COPY(order->who.reason, order->text);
    order->who.banned_at = os_unix_seconds();
    order->who.by_address = is_address(target);
    if (!order->who.by_address) return find_player(order, reader);
    Address address;
    if (!is_unmistakable(order, reader) || !address_resolve(target, &address, &order->job.error))
        return false;
    const char *range = strchr(target, '/');
    if (range != NULL && (ip_is_v4(address.host) || strcmp(range, "/64") != 0))
        return error_set(&order->job.error, "give an IPv4 address, or an IPv6 one or its /64, not '%s'",
                         target);
    // Quoting cannot settle this one, so an address with a port is always an address.
    int32_t namesakes = 0;
    if (!list_matches(order, reader, target, &namesakes)) return false;
    if (namesakes > 0)
        return error_set(&order->job.error,
                         "'%s' is also a player's name; give their key, or %s for the address", target,
                         address_to_text((Address){address.host, 1}).text);
    order->who.host = address.host;
    snprintf(order->whom, sizeof order->whom, "the address %s", ip_network_to_text(address.host).text);
    return true;
}

static bool show_status(Order *order, Server *server) {
    WorkerStatus store = worker_status(server->writer.worker);
    fprintf(order->report,
            "name     %s\naddress  %s\nup       %lld s\nplayers  %d of %d\nrooms    %d\nlevels   %d\nstore   "
            " %s, %d writes waiting\n",
            server->settings.name, address_to_text(net_address(order->daemon->udp)).text,
            (long long)(os_unix_seconds() - order->daemon->started_at), server->clients.player_count,
            server->settings.max_players, server->rooms.count, server->catalog.count,
            store.stuck ? "failing" : "working", store.waiting);
    return true;
}

static bool show_players(Order *order, Server *server) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER)
            fprintf(order->report, "%.16s\t%s\t%s\t%d ms\t%s%s\n", key_to_text(&client->key).text,
                    client->name.shown, address_to_text(client->address).text,
                    client->peer != NULL ? net_peer_stats(client->peer).ping_ms : 0,
                    client->member != NULL ? client->member->room->course->id : "-",
                    client->peer == NULL ? "\taway" : "");
    return true;
}

static bool say(Order *order, Server *server) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER)
            client_tell(client, "%s%s%s", order->target, order->text[0] != '\0' ? " " : "", order->text);
    snprintf(order->whom, sizeof order->whom, "%d players", server->clients.player_count);
    return true;
}

static void report_dismissal(const Order *order, const Client *client) {
    if (client->state == CLIENT_PLAYER && order->who.by_address)
        fprintf(order->report, "%s was connected from there.\n", client->name.shown);
}

static int32_t dismiss_target(const Order *order, Server *server, Refused what, const char *why) {
    int32_t count = 0;
    FOR_EACH_CLIENT (client, &server->clients) {
        if (!ban_covers(&order->who, client)) continue;
        report_dismissal(order, client);
        client_dismiss(server, client, what, why);
        count++;
    }
    return count;
}

static bool kick(Order *order, Server *server) {
    Error why;
    error_set(&why, "The host has put you off this server%s%s", order->text[0] != '\0' ? ": " : ".",
              order->text);
    return dismiss_target(order, server, REFUSED_HELLO, why.text) > 0 ||
           error_set(&order->job.error, "'%s' is not connected", order->target);
}

static bool write_ban(Order *order, Store *store) {
    return store_add_ban(store, &order->who, &order->job.error);
}

static bool write_unban(Order *order, Store *store) {
    bool found;
    return store_remove_ban(store, &order->who, &found, &order->job.error) &&
           (found || error_set(&order->job.error, "'%s' is not banned", order->target));
}

static bool apply_unban(Order *order, Server *server) {
    for (int32_t i = 0; i < server->ban_count; i++) {
        const Ban *ban = &server->bans[i];
        if (ban->by_address == order->who.by_address &&
            (ban->by_address ? ip_same_network(ban->host, order->who.host)
                             : key_equal(&ban->key, &order->who.key)))
            server->bans[i--] = server->bans[--server->ban_count];
    }
    return true;
}

static bool apply_ban(Order *order, Server *server) {
    apply_unban(order, server);
    server->bans = memory_resize(server->bans, (size_t)server->ban_count + 1, sizeof(Ban));
    server->bans[server->ban_count++] = order->who;
    FOR_EACH_CLIENT (client, &server->clients) {
        if (!ban_covers(&order->who, client)) continue;
        report_dismissal(order, client);
        greeting_dismiss_banned(server, client, &order->who);
    }
    return true;
}

static bool show_bans(Order *order, Server *server) {
    for (int32_t i = 0; i < server->ban_count; i++) {
        const Ban *ban = &server->bans[i];
        fprintf(order->report, "%s\t%s\n",
                ban->by_address ? ip_network_to_text(ban->host).text : key_to_text(&ban->key).text,
                ban->reason);
    }
    return true;
}

static bool prepare_rename(Order *order, Store *reader) {
    if (!find_player(order, reader) || !name_parse(order->text, &order->name, &order->job.error))
        return false;
    snprintf(order->whom + strlen(order->whom), NOTE_SIZE, ", to %s", order->name.shown);
    return true;
}

static bool pass_on_remark(Order *order, const Store *store) {
    if (store_remark(store)[0] != '\0') fprintf(order->report, "%s\n", store_remark(store));
    return true;
}

static bool write_rename(Order *order, Store *store) {
    bool done;
    return store_rename(store, &order->who.key, &order->name, &done, &order->job.error) &&
           pass_on_remark(order, store) &&
           (done || error_set(&order->job.error, "the player is unknown, or another owns the name '%s'",
                              order->name.shown));
}

static bool apply_rename(Order *order, Server *server) {
    Account *account = account_of_key(&server->accounts, &order->who.key);
    if (account != NULL) {
        account->stored.renamed = true;
        TEXT_COPY(account->stored.name, order->name.shown);
    }
    FOR_EACH_CLIENT (client, &server->clients) {
        if (client->state != CLIENT_PLAYER || !ban_covers(&order->who, client)) continue;
        client->name = order->name;
        greeting_send_welcome(server, client, true);
        client_tell(client, "The host of this server has named you %s.", client->name.shown);
        if (client->member != NULL) client->member->room->roster_changed = true;
    }
    return true;
}

static bool write_erase(Order *order, Store *store) {
    return store_erase_player(store, &order->who.key, &order->found, &order->job.error) &&
           pass_on_remark(order, store);
}

static bool apply_erase(Order *order, Server *server) {
    Account *account = account_of_key(&server->accounts, &order->who.key);
    if (account != NULL) account->gear_unsaved = false;
    FOR_EACH_CLIENT (client, &server->clients)
        if (ban_covers(&order->who, client))
            client->name = (Name){.shown = "an erased player"}; // for the log
    dismiss_target(order, server, REFUSED_HELLO, "The host has erased what this server kept of you.");
    return true;
}

static bool erase_from_copies(Order *order) {
    int32_t count = 0;
    bool done =
        store_erase_from_copies(order->daemon->config.data.text, &order->who.key, &count, &order->job.error);
    if (count > 0) fprintf(order->out, "Erased them from %d earlier databases in the data folder.\n", count);
    return done && (order->found || count > 0 || error_set(&order->job.error, "no player has that key"));
}

const AdminCommand PLAYER_COMMANDS[] = {
    {"status", "", "how the server is", .apply = show_status},
    {"players", "", "key, name, address, ping and level of each", .apply = show_players},
    {"say", "TEXT", "tell every player", "Told", 1, true, .apply = say},
    {"kick", "WHO [REASON]", "disconnect a player, or an address", "Kicked", 1, true, find_player_or_address,
     .apply = kick},
    {"ban", "WHO [REASON]", "and keep them out", "Banned", 1, true, find_player_or_address, write_ban,
     .apply = apply_ban},
    {"unban", "WHO", "let them in again", "Unbanned", 1, false, find_player_or_address, write_unban,
     .apply = apply_unban},
    {"bans", "", "list the bans", .apply = show_bans},
    {"rename", "WHO NAME", "give a player a name that they cannot change", "Renamed", 1, true, prepare_rename,
     write_rename, .apply = apply_rename},
    {"erase", "WHO", "remove a player's names, progress and results", "Erased", 1, false, find_player,
     write_erase, apply_erase, erase_from_copies},
    {0},
};
