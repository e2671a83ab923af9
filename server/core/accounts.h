// What each key that is in use has on this server. While it is open, an account is newer than the database.
#pragma once

#include "server/core/catalog.h"
#include "server/core/client.h"
#include "server/core/store_job.h"

typedef struct {
    const StoreQueue *writer;
    const Clients *clients;
    bool shared;     // other servers use the database too
    uint64_t member; // then, this one among them; else 0
    Account *first;
    int32_t savings; // of progress, that the writer has
    int64_t saved_at_us;
} Accounts;

struct Account {
    Accounts *accounts;
    PublicKey key;
    int32_t users;
    bool loaded;
    StoredPlayer stored;
    StoredBest *bests;
    int32_t best_count;
    bool gear_unsaved;
    // Where servers share a database, the gear may change on only one at a time: the one that holds it.
    // Another asks for it by setting `wanted`, and gets it within a few seconds unless it is in a game or a
    // purchase.
    bool held, wanted;
    bool asked_for;    // by another
    bool buying;       // a purchase is with the writer
    Client *gear_user; // the one connection that may change its gear
    Account *next;
};

Account *account_open(Accounts *accounts, const PublicKey *key);
// Saves what is unsaved.
void account_close(Account *account);
// NULL unless something uses it.
Account *account_of_key(const Accounts *accounts, const PublicKey *key);
void account_set_gear(Account *account, const Loadout *gear);
// Saves it too, ahead of whatever the writer is given next.
void account_tell_gear(const Client *client);
void accounts_save_due(Accounts *accounts, int64_t now_us);
bool accounts_are_saved(const Accounts *accounts);
// A lease counts as one of the account's users.
void account_take_lease(Account *account, const Loadout *gear);
bool account_may_release(const Account *account);
// Gives what is to be saved with the release. The caller closes the account once that is done.
PlayerUpdate account_release_lease(Account *account);
// After a write has been fenced off: another member took this one for dead.
void account_lose_lease(Account *account);
// NULL without a ranked run.
StoredBest *account_best(const Account *account, Mode mode, const Course *course);
void account_add_best(Account *account, const Course *course, const StoredBest *best, bool new_record);
// With the bests of the account, which may be NULL.
LevelEntry account_describe(const Account *account, const Course *course);
