#include <sodium.h>
#include <string.h>

#include "server/core/state.h"
#include "shared/games/modes.h"

// Who a player is and who owns the name that they ask for.
typedef struct {
    StoreJob job;
    Server *server;
    uint64_t client;
    Account *account;
    PublicKey key, owner;
    Name name;
    Likeness likeness;
    bool owned, resembles; // the name has an owner; it looks like one that another key owns
    StoredPlayer player;
    StoredBest *bests;
    int32_t best_count;
} Lookup;

struct Visit {
    StoreJob job;
    Server *server;
    Account *account;
    PublicKey key;
    Name name;
    bool claims;
    Visit *next;
};

static void list_former_bests(const Account *account, WelcomeMessage *welcome) {
    for (int32_t i = 0; i < account->best_count && welcome->former_count < COUNT_OF(welcome->former); i++) {
        const StoredBest *best = &account->bests[i];
        bool former = !MODES[best->mode]->shared && generator_named(best->level_id) == NULL;
        for (int32_t k = 0; k < welcome->level_count; k++)
            former &= welcome->levels[k].hash != best->level_hash;
        if (former)
            welcome->former[welcome->former_count++] =
                (FormerBest){best->level_hash, best->ticks, best->loot};
    }
}

void greeting_send_welcome(Server *server, const Client *client, bool resumed) {
    WelcomeMessage *welcome = memory_alloc(1, sizeof *welcome);
    TEXT_COPY(welcome->server_name, server->settings.name);
    TEXT_COPY(welcome->name, client->name.shown);
    TEXT_COPY(welcome->note, client->name_note);
    welcome->players = server->clients.player_count;
    welcome->max_players = server->settings.max_players;
    welcome->today = server->catalog.day;
    welcome->locked = client->locked_out;
    welcome->ticket = client->ticket;
    welcome->resumed = resumed;
    welcome->publishing = server->settings.publishing;
    welcome->voting = server->settings.voting;
    welcome->in_room = client->member != NULL;
    if (client->account != NULL) welcome->gear = client->account->stored.gear;
    if (!client->locked_out) {
        TEXT_COPY(welcome->motd, server->settings.motd);
        welcome->site = server->site;
        welcome->level_count = server->catalog.count;
    }
    for (int32_t i = 0; i < welcome->level_count; i++)
        welcome->levels[i] = account_describe(client->account, server->catalog.courses[i]);
    if (client->account != NULL) list_former_bests(client->account, welcome);
    client_send(client, MESSAGE_WELCOME, welcome);
    free(welcome);
}

static bool save_visit(void *job, Store *store, Error *error) {
    const Visit *visit = job;
    return store_visit(store, &visit->key, visit->name.shown, visit->claims ? &visit->name : NULL, error);
}

static void forget_visit(void *job) {
    Visit *visit = job, **link = &visit->server->visits;
    while (*link != visit) link = &(*link)->next;
    *link = visit->next;
    account_close(visit->account);
    free(visit);
}

static bool imitates(const Lookup *lookup, const Name *name, const PublicKey *owner) {
    return !key_equal(owner, &lookup->key) &&
           (strcmp(name->folded, lookup->name.folded) == 0 || likeness_fits(&lookup->likeness, name->folded));
}

// NULL if the player may have the name. Its owner always may, whatever it looks like.
static const char *why_tagged(const Server *server, const Lookup *lookup) {
    if (lookup->owned)
        return key_equal(&lookup->owner, &lookup->key) ? NULL
                                                       : "Another player owns that name on this server";
    bool taken = lookup->resembles; // the database may not have heard yet of the newest claims
    for (const Visit *visit = server->visits; visit != NULL; visit = visit->next)
        taken |= visit->claims && imitates(lookup, &visit->name, &visit->key);
    FOR_EACH_CLIENT (other, &server->clients)
        taken |=
            other->state == CLIENT_PLAYER && !other->invited && imitates(lookup, &other->name, &other->key);
    return taken ? "Another player owns that name, or one that looks like it" : name_reserved(&lookup->name);
}

static void give_name(Server *server, Client *client, const Lookup *lookup) {
    const StoredPlayer *stored = &client->account->stored;
    const char *why = why_tagged(server, lookup);
    bool claims = !stored->renamed && why == NULL;
    client->name = claims ? lookup->name : (Name){0};
    if (stored->renamed) {
        TEXT_COPY(client->name.shown, stored->name);
        snprintf(client->name_note, NOTE_SIZE, "The host of this server has named you %s.", stored->name);
    } else if (!claims) {
        const char *stem = lookup->name.shown + strspn(lookup->name.shown, "- "); // or it would be a flag
        snprintf(client->name.shown, NAME_SIZE, "%s#%.4s", stem, key_to_text(&client->key).text);
        snprintf(client->name_note, NOTE_SIZE, "%s, so you play as %s.", why, client->name.shown);
    }
    if (client->invited) return;
    Visit *visit = memory_alloc(1, sizeof *visit);
    *visit = (Visit){{.call = save_visit, .job.finish = forget_visit, .insists = true},
                     server,
                     account_open(&server->accounts, &client->key),
                     client->key,
                     client->name,
                     claims,
                     server->visits};
    server->visits = visit;
    store_job_post(&server->writer, &visit->job);
}

static void welcome_player(Server *server, Client *client, Lookup *lookup) {
    Account *account = client->account = account_open(&server->accounts, &client->key);
    if (!account->loaded) {
        account->loaded = true;
        account->stored = lookup->player;
        account->bests = lookup->bests;
        account->best_count = lookup->best_count;
        lookup->bests = NULL;
    }
    give_name(server, client, lookup);
    client->state = CLIENT_PLAYER;
    client->leave_at_us = 0;
    client->active_at_us = server->clock.now_us;
    randombytes_buf(&client->ticket, sizeof client->ticket);
    client->ticket |= 1;
    server->clients.player_count++;
    log_line("%s came, from %s with the key %.16s", client->name.shown, address_to_text(client->address).text,
             key_to_text(&client->key).text);
    greeting_send_welcome(server, client, false);
}

static bool look_up(void *job, Store *store, Error *error) {
    Lookup *lookup = job;
    lookup->likeness = name_likeness(&lookup->name);
    return store_player(store, &lookup->key, &lookup->player, error) &&
           store_name_owner(store, &lookup->name, &lookup->owned, &lookup->owner, error) &&
           store_name_resembles(store, &lookup->likeness, &lookup->key, &lookup->resembles, error) &&
           store_bests(store, &lookup->key, &lookup->bests, &lookup->best_count, error);
}

static void finish_lookup(void *job) {
    Lookup *lookup = job;
    Server *server = lookup->server;
    Client *client = client_with_id(&server->clients, lookup->client);
    if (lookup->job.failed) log_line("cannot look a player up: %s", lookup->job.error.text);
    if (client != NULL && lookup->job.failed)
        client_dismiss(server, client, REFUSED_HELLO,
                       "The server cannot read its database just now. Try again soon.");
    else if (client != NULL && !places_make_room(server, client))
        client_dismiss(server, client, REFUSED_HELLO, "The server is full. Try again later.");
    else if (client != NULL)
        welcome_player(server, client, lookup);
    account_close(lookup->account);
    free(lookup->bests);
    free(lookup);
}

static const Ban *ban_on(const Server *server, const Client *client) {
    for (int32_t i = 0; i < server->ban_count; i++)
        if (ban_covers(&server->bans[i], client)) return &server->bans[i];
    return NULL;
}

void greeting_dismiss_banned(Server *server, Client *client, const Ban *ban) {
    client_refuse(client, REFUSED_HELLO, "You are banned from this server%s%s",
                  ban->reason[0] != '\0' ? ": " : ".", ban->reason);
    client_remove(server, client);
}

// The new connection takes over the place that the ticket was given for.
static bool resume(Server *server, Client *arrival, uint64_t ticket) {
    Client *client = server->clients.first;
    while (client != NULL && !(client->state == CLIENT_PLAYER && client->ticket == ticket &&
                               key_equal(&client->key, &arrival->key)))
        client = client->next;
    if (client == NULL) return false;
    if (client->peer != NULL) net_close(client->peer);
    client->peer = arrival->peer;
    client->leave_at_us = 0;
    net_peer_set_owner(client->peer, client);
    arrival->peer = NULL;
    client_remove(server, arrival);
    log_line("%s is back", client->name.shown);
    greeting_send_welcome(server, client, true);
    if (client->member != NULL) room_send_game(client->member);
    if (client->has_result) client_send(client, MESSAGE_RESULT, &client->result);
    return true;
}

static bool knows_password(const Server *server, const HelloMessage *hello) {
    char wanted[PASSWORD_SIZE] = {0};
    TEXT_COPY(wanted, server->settings.password);
    return wanted[0] == '\0' || sodium_memcmp(wanted, hello->password, PASSWORD_SIZE) == 0;
}

static void begin_lookup(Server *server, Client *client, const Name *name) {
    Lookup *lookup = memory_alloc(1, sizeof *lookup);
    // The account is held from now on, so that what is read cannot go stale on the way.
    *lookup = (Lookup){.job = {.call = look_up, .job.finish = finish_lookup},
                       .server = server,
                       .client = client->id,
                       .account = account_open(&server->accounts, &client->key),
                       .key = client->key,
                       .name = *name};
    client->state = CLIENT_LOOKING_UP;
    store_job_post(&server->reader, &lookup->job);
}

void greeting_receive(Server *server, Client *client, const HelloMessage *hello) {
    Error error;
    Name name;
    const Ban *ban = ban_on(server, client);
    client->invited = hello->invited != 0;
    client->bot = hello->bot != 0 || client->invited;
    memcpy(client->rules, hello->rules, sizeof client->rules);
    client->locked_out = !knows_password(server, hello);
    if (ban != NULL) {
        greeting_dismiss_banned(server, client, ban);
    } else if (resume(server, client, hello->ticket)) {
        return;
    } else if (hello->name[0] == '\0') {
        client->state = CLIENT_VISITOR;
        client->leave_at_us = server->clock.now_us + VISIT_US;
        greeting_send_welcome(server, client, false);
    } else if (client->locked_out) {
        client_dismiss(server, client, REFUSED_PASSWORD,
                       hello->password[0] == '\0' ? "This server needs a password."
                                                  : "That is not this server's password.");
    } else if (!name_parse(hello->name, &name, &error)) {
        client_refuse(client, REFUSED_HELLO, "Choose another name: %s.", error.text);
        client_remove(server, client);
    } else {
        begin_lookup(server, client, &name);
    }
}
