// One player with several keys, and the codes that link and admit keys. A player's account is known by their
// first key for good, even once that key has been removed. Only hashes of codes are kept.
#pragma once

#include "server/store/moderation.h"

enum { ACCOUNT_MAX_KEYS = 8 };

typedef struct {
    PublicKey account; // the key itself, unless it is linked
    bool linked;
    char asked[NAME_SIZE]; // the name that a linked key last asked for; empty at first
} KeyOwner;

bool store_key_owner(Store *store, const PublicKey *key, KeyOwner *owner, Error *error);

// Starts as {0}. The caller frees `bests`.
typedef struct {
    KeyOwner owner;
    StoredPlayer player;
    StoredBest *bests;
    int32_t best_count;
} StoredAccount;

// Whom a device's key plays as, with what store_player() and store_bests() give of them.
bool store_account(Store *store, const PublicKey *device, StoredAccount *account, Error *error);

bool store_note_asked(Store *store, const PublicKey *key, const char *name, Error *error);

typedef struct {
    int32_t count;
    struct {
        PublicKey key;
        int64_t linked_at;
    } keys[ACCOUNT_MAX_KEYS];
    bool has_recovery;
} AccountKeys;

bool store_account_keys(Store *store, const PublicKey *account, AccountKeys *keys, Error *error);
// Those of its keys that had played here before they were linked, as someone whom no other key plays as.
bool store_keys_set_aside(Store *store, const PublicKey *account, AccountKeys *keys, Error *error);
// From then on the key is a stranger, or whoever it was before. The account's codes lapse.
bool store_unlink(Store *store, const PublicKey *account, const PublicKey *key, Error *error);

// The numbers are stored.
typedef enum { CODE_LINK = 0, CODE_RECOVERY = 1, CODE_INVITATION = 2 } CodeKind;

// For one use, in place of the account's earlier one of that kind. `until` may be 0.
bool store_add_code(Store *store, CodeKind kind, const char *code, const PublicKey *account, int64_t until,
                    Error *error);
// Logs the act, whose value and end are the invitation's.
bool store_invite(Store *store, const char *code, Act *act, Error *error);

typedef struct {
    bool found; // false for a code that is wrong, used up or too old
    CodeKind kind;
    char name[NAME_SIZE]; // that the key now plays under
    bool had_own;         // it had results or progress, which it gets back if it is removed
} Redemption;

// Links the key, or admits it.
bool store_redeem(Store *store, const char *code, const PublicKey *key, int64_t now, Redemption *done,
                  Error *error);

// All that is held on the account, as JSON, with as many of its replays as fit `most_bytes`. The caller frees
// the bytes.
bool store_export(Store *store, const PublicKey *account, size_t most_bytes, Bytes *json, Error *error);
