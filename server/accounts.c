#include <string.h>

#include "server/state.h"

// Ammunition changes with every shot, so it waits to be saved with whatever else changes in this time.
enum { GEAR_DELAY_US = SECOND_US / 2 };

typedef struct {
    Job job;
    Account *account;
    PublicKey key;
    Loadout gear;
} GearSaving;

Account *account_of_key(const Server *server, const PublicKey *key) {
    Account *account = server->accounts;
    while (account != NULL && memcmp(&account->key, key, sizeof *key) != 0) account = account->next;
    return account;
}

Account *account_open(Server *server, const PublicKey *key) {
    Account *account = account_of_key(server, key);
    if (account == NULL) {
        account = memory_alloc(1, sizeof *account);
        account->key = *key;
        account->next = server->accounts;
        server->accounts = account;
    }
    account->users++;
    return account;
}

static bool write_gear(Job *job, const Workbench *bench) {
    const GearSaving *saving = (GearSaving *)job;
    return store_save_gear(bench->store, &saving->key, &saving->gear, &job->error);
}

static void finish_saving(Job *job, Server *server) {
    Account *account = ((GearSaving *)job)->account;
    account->gear_saving = false;
    account_close(server, account);
    free(job);
}

// One save at a time, so that a stuck store does not gather one for every shot.
static void save_gear(Server *server, Account *account) {
    if (!account->gear_unsaved || account->gear_saving) return;
    account->gear_unsaved = false;
    account->gear_saving = true;
    account->users++;
    GearSaving *saving = memory_alloc(1, sizeof *saving);
    *saving = (GearSaving){{.work = write_gear, .finish = finish_saving, .insists = true},
                           account,
                           account->key,
                           account->stored.gear};
    worker_post(server->writer, &saving->job);
}

void account_close(Server *server, Account *account) {
    if (account->users == 1 || server->now_us >= account->gear_due_us) save_gear(server, account);
    if (--account->users > 0) return;
    Account **link = &server->accounts;
    while (*link != account) link = &(*link)->next;
    *link = account->next;
    free(account->bests);
    free(account);
}

void account_set_gear(Server *server, Account *account, const Loadout *gear) {
    Loadout *kept = &account->stored.gear;
    if (memcmp(kept, gear, sizeof *gear) == 0) return;
    kept->ammo = gear->ammo;
    if (memcmp(kept, gear, sizeof *gear) != 0)
        account->gear_due_us = server->now_us;
    else if (!account->gear_unsaved)
        account->gear_due_us = server->now_us + GEAR_DELAY_US;
    *kept = *gear;
    account->gear_unsaved = true;
    if (server->now_us >= account->gear_due_us) save_gear(server, account);
}

void accounts_save_due(Server *server) {
    for (Account *account = server->accounts; account != NULL; account = account->next)
        if (server->now_us >= account->gear_due_us) save_gear(server, account);
}

StoredBest *account_best(const Account *account, Mode mode, uint64_t level_hash) {
    for (int32_t i = 0; i < account->best_count; i++) {
        StoredBest *best = &account->bests[i];
        if (best->mode == mode && best->level_hash == level_hash &&
            best->rules_version == MODES[mode].rules_version)
            return best;
    }
    return NULL;
}

void account_add_best(Account *account, const StoredBest *best, bool new_record) {
    StoredBest *old = account_best(account, best->mode, best->level_hash);
    if (old == NULL) {
        account->bests = memory_resize(account->bests, (size_t)account->best_count + 1, sizeof *best);
        account->bests[account->best_count++] = *best;
        return;
    }
    old->ticks = int_min(old->ticks, best->ticks);
    old->loot = int_max(old->loot, best->loot);
    if (new_record) old->run = best->run;
}
