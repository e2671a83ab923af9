// Buying with what a player has saved. A key has one account however many connections it has, and the price
// and the ware are one row of the database, so a purchase is never doubled or half done. The player is told
// once it is committed.
#include "server/core/state.h"

typedef struct {
    StoreJob job;
    Server *server;
    Account *account; // held open
    uint64_t buyer;
    PlayerUpdate update;
} Purchase;

static bool write_purchase(void *job, Store *store, Error *error) {
    return store_update_players(store, &((Purchase *)job)->update, 1, error);
}

static void finish_purchase(void *job) {
    Purchase *purchase = job;
    Account *account = purchase->account;
    account->buying = false;
    if (purchase->update.fenced) account_lose_lease(account);
    FOR_EACH_CLIENT (client, &purchase->server->clients) {
        if (client->account != account) continue;
        if (purchase->update.fenced && client->id == purchase->buyer)
            client_refuse(client, REFUSED_PURCHASE,
                          "Your progress had gone to another server, so nothing was bought.");
        else if (purchase->job.failed && client->id == purchase->buyer)
            client_refuse(
                client, REFUSED_PURCHASE,
                "The server could not save that. If it restarts, you have your crystals back instead.");
        client_send(client, MESSAGE_GEAR, &account->stored.gear);
    }
    account_close(account);
    free(purchase);
}

// A world that is in play has its own copy of the gear, and would write over a purchase.
static bool may_buy(Server *server, const Client *client, Error *error) {
    const Client *user = client->account->gear_user;
    if (client->account->buying) return error_set(error, "Your last purchase is still being saved.");
    if (user == NULL)
        return gear_ask_for(client->account, &server->cluster) ||
               error_set(
                   error,
                   "Your progress is not on this server just now. Leave any other game, and try again.");
    if (user != client) return error_set(error, "Your key is in a game elsewhere. Leave that one first.");
    RoomPhase phase = client->member->room->phase;
    return phase == PHASE_LOBBY || phase == PHASE_PODIUM ||
           error_set(error, "Finish or leave this game first.");
}

void purchase_make(Server *server, Client *client, int32_t ware) {
    Mode seller = 0;
    while (MODES[seller + 1] != NULL && MODES[seller]->progress->buy == NULL) seller++;
    if (MODES[seller]->progress->buy == NULL) return;
    Loadout gear = client->account->stored.gear;
    Error error;
    // Under other rules the player may have been shown another price.
    if (!client_can_play(client, seller, &error) || !may_buy(server, client, &error) ||
        !MODES[seller]->progress->buy(&gear, ware, &error)) {
        client_refuse(client, REFUSED_PURCHASE, "%s", error.text);
        return;
    }
    Account *account = account_open(client->account->accounts, &client->account->key);
    account_set_gear(account, &gear);
    account->buying = true;
    Purchase *purchase = memory_alloc(1, sizeof *purchase);
    *purchase = (Purchase){
        .job = {.call = write_purchase, .job.finish = finish_purchase, .insists = true},
        .server = server,
        .account = account,
        .buyer = client->id,
        .update = {.key = account->key, .has_gear = true, .gear = gear, .member = server->accounts.member}};
    store_job_post(&server->writer, &purchase->job);
}
