// Reading again what the store has of a player who is here, after an order has changed it: on this server, or
// on another member. It is done on the writer's thread, so that it keeps its place among their visits and
// runs.
#include <string.h>

#include "server/core/state.h"

typedef struct {
    StoreJob job;
    Server *server;
    uint64_t client;
    PublicKey device;
    StoredAccount stored;
} Recheck;

static bool read_again(void *job, Store *store, Error *error) {
    Recheck *recheck = job;
    return store_account(store, &recheck->device, &recheck->stored, error);
}

static void follow_store(Server *server, Client *client, Recheck *recheck) {
    Account *account = client->account;
    account->stored.renamed = recheck->stored.player.renamed;
    TEXT_COPY(account->stored.name, recheck->stored.player.name);
    free(account->bests);
    account->bests = recheck->stored.bests;
    account->best_count = recheck->stored.best_count;
    recheck->stored.bests = NULL;
    if (account->stored.renamed && strcmp(client->name.shown, account->stored.name) != 0) {
        client->name = (Name){0};
        TEXT_COPY(client->name.shown, account->stored.name);
        client_tell(client, "The host of this server has named you %s.", client->name.shown);
        if (client->member != NULL) client->member->room->roster_changed = true;
    }
    greeting_send_welcome(server, client, true);
}

static void finish_recheck(void *job) {
    Recheck *recheck = job;
    Server *server = recheck->server;
    Client *client = recheck->job.failed ? NULL : client_with_id(&server->clients, recheck->client);
    if (client != NULL && !key_equal(&client->key, &recheck->stored.owner.account))
        client_dismiss(server, client, REFUSED_FOR_NOW, "This key now plays as someone else");
    else if (client != NULL && !recheck->stored.player.known)
        dismiss_erased(server, client, "What this server kept of you has been erased.");
    else if (client != NULL)
        follow_store(server, client, recheck);
    free(recheck->stored.bests);
    free(recheck);
}

void recheck_player(Server *server, const Client *client) {
    Recheck *recheck = memory_alloc(1, sizeof *recheck);
    *recheck = (Recheck){{.call = read_again, .job.finish = finish_recheck, .insists = true},
                         server,
                         client->id,
                         .device = client->device};
    store_job_post(&server->writer, &recheck->job);
}

void recheck_key(Server *server, const PublicKey *key) {
    FOR_EACH_CLIENT (client, &server->clients)
        if (client->state == CLIENT_PLAYER && !client->invited &&
            (key_equal(&client->key, key) || key_equal(&client->device, key)))
            recheck_player(server, client);
}

void dismiss_erased(Server *server, Client *client, const char *why) {
    if (client->account != NULL) client->account->gear_unsaved = client->account->loaded = false;
    client->name = (Name){.shown = "an erased player"}; // for the log
    client_dismiss(server, client, REFUSED_HELLO, why);
}
