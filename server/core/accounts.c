#include "server/core/accounts.h"

#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"

// Progress changes with every shot, so everyone's is written together, this often.
enum { SAVE_EVERY_US = 4 * SECOND_US };

typedef struct {
    StoreJob job;
    Accounts *accounts;
    int32_t count;
    Account **held; // open until it is done: one for each update
    PlayerUpdate updates[];
} Saving;

Account *account_of_key(const Accounts *accounts, const PublicKey *key) {
    Account *account = accounts->first;
    while (account != NULL && memcmp(&account->key, key, sizeof *key) != 0) account = account->next;
    return account;
}

Account *account_open(Accounts *accounts, const PublicKey *key) {
    Account *account = account_of_key(accounts, key);
    if (account == NULL) {
        account = memory_alloc(1, sizeof *account);
        account->accounts = accounts;
        account->key = *key;
        account->held = !accounts->shared;
        account->next = accounts->first;
        accounts->first = account;
    }
    account->users++;
    return account;
}

static bool write_gear(void *job, Store *store, Error *error) {
    Saving *saving = job;
    return store_update_players(store, saving->updates, saving->count, error);
}

static void finish_saving(void *job) {
    const Saving *saving = job;
    saving->accounts->savings--;
    for (int32_t i = 0; i < saving->count; i++) {
        if (saving->updates[i].fenced && !saving->job.failed) account_lose_lease(saving->held[i]);
        account_close(saving->held[i]);
    }
    free(saving->held);
    free(job);
}

// The accounts from `first` up to `end`.
static void save(Accounts *accounts, Account *first, const Account *end) {
    size_t count = 0;
    for (const Account *account = first; account != end; account = account->next)
        count += account->gear_unsaved;
    if (count == 0) return;
    Saving *saving = memory_alloc(1, sizeof *saving + count * sizeof(PlayerUpdate));
    saving->job = (StoreJob){.call = write_gear, .job.finish = finish_saving, .insists = true};
    saving->accounts = accounts;
    saving->held = memory_alloc(count, sizeof(Account *));
    for (Account *account = first; account != end; account = account->next) {
        if (!account->gear_unsaved) continue;
        account->gear_unsaved = false;
        account->users++;
        saving->held[saving->count] = account;
        saving->updates[saving->count++] = (PlayerUpdate){
            .key = account->key, .has_gear = true, .gear = account->stored.gear, .member = accounts->member};
    }
    accounts->savings++;
    store_job_post(accounts->writer, &saving->job);
}

static void account_save(Account *account) {
    save(account->accounts, account, account->next);
}

void account_close(Account *account) {
    if (account->users == 1) account_save(account);
    if (--account->users > 0) return;
    Account **link = &account->accounts->first;
    while (*link != account) link = &(*link)->next;
    *link = account->next;
    free(account->bests);
    free(account);
}

void account_set_gear(Account *account, const Loadout *gear) {
    account->gear_unsaved |= memcmp(&account->stored.gear, gear, sizeof *gear) != 0;
    account->stored.gear = *gear;
}

void account_tell_gear(const Client *client) {
    account_save(client->account);
    client_send(client, MESSAGE_GEAR, &client->account->stored.gear);
}

// One batch at a time, so that a stuck store does not gather them.
void accounts_save_due(Accounts *accounts, int64_t now_us) {
    if (accounts->savings > 0 || now_us - accounts->saved_at_us < SAVE_EVERY_US) return;
    accounts->saved_at_us = now_us;
    save(accounts, accounts->first, NULL);
}

bool accounts_are_saved(const Accounts *accounts) {
    for (const Account *account = accounts->first; account != NULL; account = account->next)
        if (account->gear_unsaved || account->buying) return false;
    return accounts->savings == 0;
}

void account_take_lease(Account *account, const Loadout *gear) {
    bool differs = memcmp(&account->stored.gear, gear, sizeof *gear) != 0;
    account->stored.gear = *gear;
    account->held = true;
    account->wanted = account->gear_unsaved = false;
    account->users++;
    FOR_EACH_CLIENT (client, account->accounts->clients)
        if (differs && client->account == account) client_send(client, MESSAGE_GEAR, gear);
}

bool account_may_release(const Account *account) {
    return account->held && (account->users == 1 || account->asked_for) && account->gear_user == NULL &&
           !account->buying;
}

PlayerUpdate account_release_lease(Account *account) {
    PlayerUpdate update = {.key = account->key,
                           .has_gear = account->gear_unsaved,
                           .gear = account->stored.gear,
                           .member = account->accounts->member};
    account->held = account->wanted = account->gear_unsaved = false;
    return update;
}

void account_lose_lease(Account *account) {
    if (account->gear_user != NULL)
        client_tell(account->gear_user, "Your progress was taken up on another server while this one was cut "
                                        "off, so this game's is not kept.");
    if (account->held) account->users--;
    account->gear_user = NULL;
    account->held = account->gear_unsaved = false;
    account->wanted = true;
}

StoredBest *account_best(const Account *account, Mode mode, const Course *course) {
    for (int32_t i = 0; i < account->best_count; i++) {
        StoredBest *best = &account->bests[i];
        if (best->mode == mode && best->level_hash == course->level->hash &&
            strcmp(best->level_id, course->id) == 0 && best->rules_version == MODES[mode]->rules_version)
            return best;
    }
    return NULL;
}

void account_add_best(Account *account, const Course *course, const StoredBest *best, bool new_record) {
    StoredBest *old = account_best(account, best->mode, course);
    if (old == NULL) {
        account->bests = memory_resize(account->bests, (size_t)account->best_count + 1, sizeof *best);
        account->bests[account->best_count] = *best;
        TEXT_COPY(account->bests[account->best_count].level_id, course->id);
        account->best_count++;
        return;
    }
    old->ticks = int_min(old->ticks, best->ticks);
    old->loot = int_max(old->loot, best->loot);
    if (new_record) old->run = best->run;
}

// A best outlasts a change of rules, and on a party's shipped level or set of rooms, a change of the level
// too.
static void add_bests(LevelEntry *entry, const Course *course, const Account *account) {
    bool lasts = MODES[entry->mode]->by_party && (course->built_in || course->level->room_count > 0);
    for (int32_t i = 0; i < account->best_count; i++) {
        const StoredBest *best = &account->bests[i];
        if (best->mode == entry->mode && strcmp(best->level_id, course->id) == 0 &&
            (lasts || best->level_hash == entry->hash))
            level_entry_raise(entry, best->ticks, best->loot);
    }
}

LevelEntry account_describe(const Account *account, const Course *course) {
    const Level *level = course->level;
    LevelEntry entry = {.mode = (int32_t)level->mode,
                        .theme = level->look.theme,
                        .loot = level_count(level, MODES[level->mode]->game->loot),
                        .clears_needed = course_clears_needed(course),
                        .day = course->day,
                        .built_in = course->built_in,
                        .hash = level->hash};
    TEXT_COPY(entry.id, course->id);
    TEXT_COPY(entry.author, course->author);
    TEXT_COPY(entry.title, level->look.title);
    memcpy(entry.medals, level->look.medals, sizeof entry.medals);
    if (account != NULL) add_bests(&entry, course, account);
    return entry;
}
