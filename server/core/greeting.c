#include <sodium.h>
#include <string.h>

#include "server/core/state.h"
#include "shared/games/modes.h"

// It outlasts a restart of a shared database, and ends before the client gives up and blames the network.
enum { LOOKUP_US = 8 * SECOND_US };

// A player who is on their way in.
typedef struct {
    StoreJob job;
    Server *server;
    uint64_t client;
    PublicKey device;
    Name asked;
    char code[PASSWORD_SIZE]; // what they gave as a password, which may be an invitation
    Account *account;         // held, so that what is read cannot go stale on the way
    StoredAccount stored;
    NameFacts name;
    bool granted; // the name has just become theirs
    int64_t now;
    Redemption redeemed;
    bool refused; // the code, for a reason that the player may hear
    Law law;
} Lookup;

static void list_former_bests(const Account *account, WelcomeMessage *welcome) {
    for (int32_t i = 0; i < account->best_count && welcome->former_count < COUNT_OF(welcome->former); i++) {
        const StoredBest *best = &account->bests[i];
        bool former = !MODES[best->mode]->shared && generator_named(best->level_id) == NULL &&
                      !name_is_code(best->level_id);
        for (int32_t k = 0; k < welcome->level_count; k++)
            former &= welcome->levels[k].hash != best->level_hash;
        if (former)
            welcome->former[welcome->former_count++] =
                (FormerBest){best->level_hash, best->ticks, best->loot};
    }
}

static void list_cups(const Server *server, WelcomeMessage *welcome) {
    int64_t now = server->clock.unix_seconds();
    welcome->cup_count = int_min(server->law.cup_count, WELCOME_MAX_CUPS);
    for (int32_t i = 0; i < welcome->cup_count; i++) {
        const Cup *cup = &server->law.cups[i];
        welcome->cups[i] =
            (CupFacts){.id = cup->id,
                       .opens_in = cup->phase == CUP_COMING ? int_max((int32_t)(cup->opens_at - now), 1) : 0,
                       .ends_in = (int32_t)(cup->ends_at - now)};
        TEXT_COPY(welcome->cups[i].name, cup->name);
    }
}

void greeting_send_welcome(Server *server, Client *client, bool resumed) {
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
    welcome->power = (int32_t)(client->told_power = client_power(server, client));
    welcome->publishing = server->settings.publishing;
    welcome->voting = server->settings.voting;
    welcome->in_room = client->member != NULL;
    if (client->account != NULL) welcome->gear = client->account->stored.gear;
    if (!client->locked_out) {
        TEXT_COPY(welcome->motd, server->settings.motd);
        welcome->site = server->site;
        list_cups(server, welcome);
        welcome->level_count = server->catalog.count;
    }
    for (int32_t i = 0; i < welcome->level_count; i++)
        welcome->levels[i] = account_describe(client->account, server->catalog.courses[i]);
    if (client->account != NULL) list_former_bests(client->account, welcome);
    client_send(client, MESSAGE_WELCOME, welcome);
    free(welcome);
}

static void welcome_player(Server *server, Client *client, Lookup *lookup) {
    Account *account = client->account = account_open(&server->accounts, &client->key);
    if (!account->loaded) {
        account->loaded = true;
        account->stored = lookup->stored.player;
        free(account->bests);
        account->bests = lookup->stored.bests;
        account->best_count = lookup->stored.best_count;
        lookup->stored.bests = NULL;
    }
    if (!account->held && !client_is_unranked(client, &server->settings))
        account->wanted = server->cluster.hurry = true;
    names_give(server, client, &lookup->name);
    client->state = CLIENT_PLAYER;
    client->locked_out = false;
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
    lookup->name.name = lookup->asked;
    return store_account(store, &lookup->device, &lookup->stored, error) &&
           names_look_up(store, &lookup->stored.owner, &lookup->stored.player, &lookup->name, error);
}

static bool redeem(void *job, Store *store, Error *error) {
    Lookup *lookup = job;
    bool good = store_redeem(store, lookup->code, &lookup->device, lookup->now, &lookup->redeemed, error) &&
                (!lookup->redeemed.found || law_load(store, lookup->now, 0, &lookup->law, error));
    lookup->refused = !good && !store_is_in_trouble(store, error);
    return good;
}

static void finish_lookup(void *job);

static void post_lookup(Lookup *lookup, const Client *client) {
    Account *held = lookup->account;
    lookup->account = account_open(&lookup->server->accounts, &client->key);
    if (held != NULL) account_close(held);
    lookup->job = (StoreJob){.call = look_up, .job.finish = finish_lookup};
    if (lookup->server->cluster.shared) lookup->job.lasts_us = LOOKUP_US;
    store_job_post(&lookup->server->reader, &lookup->job);
}

static void free_lookup(Lookup *lookup) {
    account_close(lookup->account);
    law_clear(&lookup->law);
    free(lookup->stored.bests);
    free(lookup);
}

static void finish_redeeming(void *job) {
    Lookup *lookup = job;
    Server *server = lookup->server;
    bool good = !lookup->job.failed && lookup->redeemed.found;
    if (lookup->job.failed) log_line("cannot take a code: %s", lookup->job.error.text);
    if (good) server_take_law(server, &lookup->law);
    Client *client = client_with_id(&server->clients, lookup->client);
    if (client != NULL && good) {
        server_forgive(server, client, &GUESSES);
        lookup->code[0] = '\0';
        post_lookup(lookup, client);
        return;
    }
    Error why = {"That invitation is wrong, used or too old."};
    if (lookup->job.failed) error_set(&why, "The server could not take that invitation just now.");
    if (lookup->refused) error_set(&why, "That code was refused: %s.", lookup->job.error.text);
    if (client != NULL) client_dismiss(server, client, REFUSED_INVITATION, why.text);
    free_lookup(lookup);
}

// A player's own bots come in on that player's admission.
static bool is_admitted(const Server *server, const Client *client) {
    if (server->settings.admission != ADMISSION_INVITED) return !client->locked_out;
    FOR_EACH_CLIENT (other, &server->clients)
        if (client->invited && other->member != NULL && other->member->invitation != 0 &&
            ip_same_network(other->address.host, client->address.host))
            return true;
    return server_is_owner(server, &client->device) ||
           server_power(server, &client->key) >= POWER_MODERATOR ||
           law_ruling(&server->law, ACT_ADMIT, key_to_text(&client->key).text, 0) != NULL;
}

// Gives whether the lookup goes on, with a code to try.
static bool knock(Server *server, Client *client, Lookup *lookup) {
    if (lookup->code[0] == '\0' || !server_allow(server, client, &GUESSES)) {
        client_dismiss(
            server, client, REFUSED_INVITATION,
            lookup->code[0] == '\0'
                ? "This server admits by invitation. Enter yours, or a code from your other device."
                : "Too many wrong invitations. Try again in a minute.");
        return false;
    }
    lookup->now = server->clock.unix_seconds();
    lookup->job = (StoreJob){.call = redeem, .job.finish = finish_redeeming};
    store_job_post(&server->writer, &lookup->job);
    return true;
}

static bool claim(void *job, Store *store, Error *error) {
    Lookup *lookup = job;
    return store_claim(store, &lookup->stored.owner.account, &lookup->name.name, &lookup->granted, error);
}

static void finish_claim(void *job) {
    Lookup *lookup = job;
    lookup->name.unclaimable = lookup->job.failed;
    lookup->name.owned = !lookup->job.failed;
    lookup->name.owner = lookup->granted ? lookup->stored.owner.account : (PublicKey){0};
    lookup->job.failed = false;
    finish_lookup(lookup);
}

// Another member may be giving the same name, so the database decides. Gives whether the lookup goes on.
static bool claim_first(Server *server, const Client *client, Lookup *lookup) {
    if (!server->cluster.shared || !names_would_claim(server, client, &lookup->stored.player, &lookup->name))
        return false;
    lookup->name.unclaimable = worker_status(server->writer.worker).stuck;
    if (lookup->name.unclaimable) return false;
    lookup->job = (StoreJob){.call = claim, .job.finish = finish_claim};
    store_job_post(&server->writer, &lookup->job);
    return true;
}

// Gives whether the lookup goes on.
static bool decide(Server *server, Client *client, Lookup *lookup) {
    if (!key_equal(&client->key, &lookup->stored.owner.account)) {
        client->key = lookup->stored.owner.account;
        post_lookup(lookup, client);
        return true;
    }
    const Act *ban = law_ban(&server->law, client, server->clock.unix_seconds());
    if (ban != NULL)
        greeting_dismiss_banned(server, client, ban);
    else if (!is_admitted(server, client))
        return knock(server, client, lookup);
    else if (!places_make_room(server, client))
        client_dismiss(server, client, REFUSED_HELLO, "The server is full. Try again later.");
    else if (claim_first(server, client, lookup))
        return true;
    else
        welcome_player(server, client, lookup);
    return false;
}

static void dismiss_unread(Server *server, Client *client) {
    client_dismiss(server, client,
                   client->ticket != 0 && server->cluster.shared ? REFUSED_FOR_NOW : REFUSED_HELLO,
                   "The server cannot read its database just now. Try again soon.");
}

void greeting_expire(Server *server) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_LOOKING_UP && server->clock.now_us - client->active_at_us > LOOKUP_US)
            dismiss_unread(server, client);
}

static void finish_lookup(void *job) {
    Lookup *lookup = job;
    Server *server = lookup->server;
    Client *client = client_with_id(&server->clients, lookup->client);
    if (lookup->job.failed) log_line("cannot look a player up: %s", lookup->job.error.text);
    if (client != NULL && lookup->job.failed)
        dismiss_unread(server, client);
    else if (client != NULL && decide(server, client, lookup))
        return;
    free_lookup(lookup);
}

void greeting_dismiss_banned(Server *server, Client *client, const Act *ban) {
    client_refuse(client, REFUSED_HELLO, "You are banned from this server%s%s%s",
                  ruling_time_left(ban, server->clock.unix_seconds()).text,
                  ban->reason[0] != '\0' ? ": " : ".", ban->reason);
    client_remove(server, client);
}

// The new connection takes over the place that the ticket was given for.
static bool resume(Server *server, Client *arrival, uint64_t ticket) {
    Client *client = server->clients.first;
    while (client != NULL && !(client->state == CLIENT_PLAYER && client->ticket == ticket &&
                               key_equal(&client->device, &arrival->device)))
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

static void begin_lookup(Server *server, Client *client, const Name *name, const HelloMessage *hello) {
    Lookup *lookup = memory_alloc(1, sizeof *lookup);
    *lookup = (Lookup){.server = server, .client = client->id, .device = client->device, .asked = *name};
    client->ticket = hello->ticket; // until the welcome, it only says that they had a place before
    client->active_at_us = server->clock.now_us;
    TEXT_COPY(lookup->code, hello->password);
    client->state = CLIENT_LOOKING_UP;
    post_lookup(lookup, client);
}

void greeting_receive(Server *server, Client *client, const HelloMessage *hello) {
    Error error;
    Name name;
    const Act *ban = law_ban(&server->law, client, server->clock.unix_seconds());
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
    } else if (client->locked_out && server->settings.admission == ADMISSION_OPEN) {
        client_dismiss(server, client, REFUSED_PASSWORD,
                       hello->password[0] == '\0' ? "This server needs a password."
                                                  : "That is not this server's password.");
    } else if (!name_parse(hello->name, &name, &error)) {
        client_refuse(client, REFUSED_HELLO, "Choose another name: %s.", error.text);
        client_remove(server, client);
    } else {
        begin_lookup(server, client, &name, hello);
    }
}
