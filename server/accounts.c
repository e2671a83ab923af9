#include <string.h>

#include "server/state.h"

// Progress changes with every shot, so everyone's is written together, this often.
enum { SAVE_EVERY_US = 4 * SECOND_US };

typedef struct {
    Job job;
    int32_t count;
    PlayerUpdate updates[]; // each holds its key's account open
} Saving;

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
    const Saving *saving = (Saving *)job;
    return store_update_players(bench->store, saving->updates, saving->count, &job->error);
}

static void finish_saving(Job *job, Server *server) {
    const Saving *saving = (Saving *)job;
    server->savings--;
    for (int32_t i = 0; i < saving->count; i++)
        account_close(server, account_of_key(server, &saving->updates[i].key));
    free(job);
}

// The accounts from `first` up to `end`.
static void save(Server *server, Account *first, const Account *end) {
    size_t count = 0;
    for (const Account *account = first; account != end; account = account->next)
        count += account->gear_unsaved;
    if (count == 0) return;
    Saving *saving = memory_alloc(1, sizeof *saving + count * sizeof(PlayerUpdate));
    saving->job = (Job){.work = write_gear, .finish = finish_saving, .insists = true};
    for (Account *account = first; account != end; account = account->next) {
        if (!account->gear_unsaved) continue;
        account->gear_unsaved = false;
        account->users++;
        saving->updates[saving->count++] =
            (PlayerUpdate){.key = account->key, .has_gear = true, .gear = account->stored.gear};
    }
    server->savings++;
    worker_post(server->writer, &saving->job);
}

static void account_save(Server *server, Account *account) {
    save(server, account, account->next);
}

void account_close(Server *server, Account *account) {
    if (account->users == 1) account_save(server, account);
    if (--account->users > 0) return;
    Account **link = &server->accounts;
    while (*link != account) link = &(*link)->next;
    *link = account->next;
    free(account->bests);
    free(account);
}

void account_set_gear(Account *account, const Loadout *gear) {
    account->gear_unsaved |= memcmp(&account->stored.gear, gear, sizeof *gear) != 0;
    account->stored.gear = *gear;
}

void account_tell_gear(Server *server, const Client *client) {
    account_save(server, client->account);
    client_send(server, client, MESSAGE_GEAR, &client->account->stored.gear);
}

// One batch at a time, so that a stuck store does not gather them.
void accounts_save_due(Server *server) {
    if (server->savings > 0 || server->now_us - server->saved_at_us < SAVE_EVERY_US) return;
    server->saved_at_us = server->now_us;
    save(server, server->accounts, NULL);
}

StoredBest *account_best(const Account *account, Mode mode, const Course *course) {
    for (int32_t i = 0; i < account->best_count; i++) {
        StoredBest *best = &account->bests[i];
        if (best->mode == mode && best->level_hash == course->level->hash &&
            strcmp(best->level_id, course->id) == 0 && best->rules_version == MODES[mode].rules_version)
            return best;
    }
    return NULL;
}

void account_add_best(Account *account, const Course *course, const StoredBest *best, bool new_record) {
    StoredBest *old = account_best(account, best->mode, course);
    if (old == NULL) {
        account->bests = memory_resize(account->bests, (size_t)account->best_count + 1, sizeof *best);
        account->bests[account->best_count] = *best;
        TEXT_COPY(account->bests[account->best_count++].level_id, course->id);
        return;
    }
    old->ticks = int_min(old->ticks, best->ticks);
    old->loot = int_max(old->loot, best->loot);
    if (new_record) old->run = best->run;
}
