#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

Query *owner_ask(Store *store, const PublicKey *key) {
    return query_ask(query_key(db_query(store, "SELECT account, asked FROM devices WHERE key = ?"), key));
}

KeyOwner owner_read(Query *asked, const PublicKey *key) {
    KeyOwner owner = {.account = *key};
    owner.linked = query_row(asked);
    if (owner.linked) owner.account = column_key(asked, 0);
    if (owner.linked) TEXT_COPY(owner.asked, column_text(asked, 1));
    return owner;
}

static KeyOwner owner_of(Store *store, const PublicKey *key) {
    return owner_read(owner_ask(store, key), key);
}

bool store_key_owner(Store *store, const PublicKey *key, KeyOwner *owner, Error *error) {
    *owner = owner_of(store, key);
    return db_end(store, error);
}

bool store_note_asked(Store *store, const PublicKey *key, const char *name, Error *error) {
    db_begin(store, DB_SHARE);
    query_do(query_key(query_text(db_query(store, "UPDATE devices SET asked = ? WHERE key = ?"), name), key));
    return db_end(store, error);
}

static AccountKeys account_keys(Store *store, const PublicKey *account) {
    AccountKeys keys = {0};
    Query *query =
        QUERY(store,
              "SELECT key, first_seen FROM players WHERE key = ?2 AND NOT EXISTS (SELECT 1 FROM devices "
              "WHERE key = ?2) "
              "UNION ALL SELECT key, linked_at FROM devices WHERE account = ?2 ORDER BY 2 LIMIT ?1",
              ACCOUNT_MAX_KEYS);
    for (query_key(query, account); query_row(query); keys.count++) {
        keys.keys[keys.count].key = column_key(query, 0);
        keys.keys[keys.count].linked_at = column_i64(query, 1);
    }
    query = QUERY(store, "SELECT count(*) FROM codes WHERE kind = ? AND account = ?", CODE_RECOVERY);
    keys.has_recovery = query_value(query_key(query, account)) > 0;
    return keys;
}

bool store_account_keys(Store *store, const PublicKey *account, AccountKeys *keys, Error *error) {
    db_begin(store, DB_READ);
    *keys = account_keys(store, account);
    return db_end(store, error);
}

AccountKeys keys_set_aside(Store *store, const PublicKey *account) {
    AccountKeys keys = {0};
    Query *query = QUERY(store,
                         "SELECT key FROM devices AS own JOIN players USING (key) WHERE account = ?2 AND NOT "
                         "EXISTS (SELECT 1 FROM devices WHERE account = own.key) LIMIT ?1",
                         ACCOUNT_MAX_KEYS);
    for (query_key(query, account); query_row(query); keys.count++)
        keys.keys[keys.count].key = column_key(query, 0);
    return keys;
}

bool store_keys_set_aside(Store *store, const PublicKey *account, AccountKeys *keys, Error *error) {
    *keys = keys_set_aside(store, account);
    return db_end(store, error);
}

static void set_account(Store *store, const PublicKey *key, const PublicKey *account, int64_t now) {
    query_do(query_key(db_query(store, "DELETE FROM devices WHERE key = ?"), key));
    notice_add(store, NOTICE_PLAYER, key_mark(key));
    if (!key_equal(key, account))
        query_do(query_key(
            query_key(QUERY(store,
                            "INSERT INTO devices (key, account, linked_at, asked) VALUES (?2, ?3, ?1, '')",
                            now),
                      key),
            account));
}

// A key whose own account is in others' hands starts a new one, under a name that no key has.
static void detach(Store *store, const PublicKey *key, int64_t now) {
    Query *shared = db_query(store, "SELECT count(*) FROM devices WHERE account = ?");
    PublicKey next = query_value(query_key(shared, key)) > 0 ? key_generate().public_key : *key;
    set_account(store, key, &next, now);
}

static void drop_codes(Store *store, CodeKind kind, const PublicKey *account) {
    query_do(query_key(QUERY(store, "DELETE FROM codes WHERE kind = ? AND account = ?", kind), account));
}

bool store_unlink(Store *store, const PublicKey *account, const PublicKey *key, Error *error) {
    db_begin(store, DB_WRITE);
    KeyOwner owner = owner_of(store, key);
    if (!key_equal(&owner.account, account)) db_refuse(store, "that is not one of your keys");
    if (account_keys(store, account).count < 2) db_refuse(store, "that is your only key");
    detach(store, key, os_unix_seconds());
    drop_codes(store, CODE_LINK, account);
    drop_codes(store, CODE_RECOVERY, account);
    return db_end(store, error);
}

typedef struct {
    uint8_t bytes[crypto_generichash_BYTES_MIN];
} CodeHash;

static CodeHash hash_of(const char *code) {
    CodeText plain = code_as_typed(code);
    CodeHash hash;
    crypto_generichash(hash.bytes, sizeof hash.bytes, (const uint8_t *)plain.text, strlen(plain.text), NULL,
                       0);
    return hash;
}

static void insert_code(Store *store, CodeKind kind, const char *code, const PublicKey *account,
                        const Act *terms) {
    CodeHash hash = hash_of(code);
    Query *insert =
        QUERY(store, "INSERT INTO codes (kind, uses, until, act, hash, account) VALUES (?, ?, ?, ?, ?, ?)",
              kind, terms->value, terms->until, terms->id);
    query_do(query_key(query_blob(insert, hash.bytes, sizeof hash.bytes), account));
}

bool store_add_code(Store *store, CodeKind kind, const char *code, const PublicKey *account, int64_t until,
                    Error *error) {
    db_begin(store, DB_SHARE);
    drop_codes(store, kind, account);
    insert_code(store, kind, code, account, &(Act){.value = 1, .until = until});
    return db_end(store, error);
}

bool store_invite(Store *store, const char *code, Act *act, Error *error) {
    db_begin(store, DB_WRITE);
    act_insert(store, act);
    insert_code(store, CODE_INVITATION, code, &(PublicKey){0}, act);
    return db_end(store, error);
}

// It is logged as done by whoever invited, though any moderator may take it back.
static void admit(Store *store, int64_t invitation, const PublicKey *account, int64_t now) {
    Act invite = act_numbered(store, invitation),
        act = {.kind = ACT_ADMIT, .made_at = now, .power = POWER_MODERATOR, .value = 1};
    TEXT_COPY(act.actor, invite.actor);
    TEXT_COPY(act.subject, key_to_text(account).text);
    Act last = act_latest(store, ACT_ADMIT, act.subject);
    if (last.value != 0) {
        query_do(QUERY(store, "UPDATE codes SET uses = uses + 1 WHERE act = ?", invitation));
        return;
    }
    if (last.id > invitation || last.power > invite.power)
        db_refuse(store, "you were expelled, and need a new invitation");
    snprintf(act.reason, sizeof act.reason, "by the invitation of act %lld", (long long)invitation);
    act_insert(store, &act);
}

static void link_key(Store *store, const PublicKey *key, const PublicKey *account, int64_t now,
                     Redemption *done) {
    KeyOwner before = owner_of(store, key);
    if (key_equal(&before.account, account))
        db_refuse(store, "that code is your own; enter it on your other device");
    AccountKeys keys = account_keys(store, account);
    if (keys.count == ACCOUNT_MAX_KEYS && done->kind != CODE_RECOVERY)
        db_refuse(store, "a player has at most %d keys; remove one first", ACCOUNT_MAX_KEYS);
    if (keys.count == ACCOUNT_MAX_KEYS) detach(store, &keys.keys[0].key, now);
    Query *own = QUERY(store,
                       "SELECT count(*) FROM players WHERE id = ?1 AND (ranked = 1 OR EXISTS (SELECT 1 FROM "
                       "gear WHERE player = ?1) "
                       "OR EXISTS (SELECT 1 FROM published WHERE author = ?1))",
                       player_id(store, &before.account));
    done->had_own = query_value(own) > 0;
    if (done->had_own && before.linked && account_keys(store, &before.account).count == 1)
        db_refuse(store, "this is the last key of another player here, whose records would be lost");
    set_account(store, key, account, now);
    Query *name = query_key(db_query(store, "SELECT name FROM players WHERE key = ?"), account);
    if (query_row(name)) TEXT_COPY(done->name, column_text(name, 0));
}

bool store_redeem(Store *store, const char *code, const PublicKey *key, int64_t now, Redemption *done,
                  Error *error) {
    CodeHash hash = hash_of(code);
    db_begin(store, DB_WRITE);
    Query *query = QUERY(store,
                         "UPDATE codes SET uses = uses - 1 WHERE (until = 0 OR until > ?) AND hash = ? "
                         "RETURNING kind, act, account",
                         now);
    *done = (Redemption){.found = query_row(query_blob(query, hash.bytes, sizeof hash.bytes))};
    if (!done->found) return db_end(store, error);
    done->kind = (CodeKind)column_i32(query, 0);
    int64_t act = column_i64(query, 1);
    PublicKey account = done->kind == CODE_INVITATION ? owner_of(store, key).account : column_key(query, 2);
    if (done->kind == CODE_INVITATION)
        admit(store, act, &account, now);
    else
        link_key(store, key, &account, now, done);
    query_do(QUERY(store, "DELETE FROM codes WHERE uses = 0 OR until BETWEEN 1 AND ?", now));
    return db_end(store, error);
}

void devices_erase(Store *store, const PublicKey *account, bool keeps_links) {
    query_do(query_key(db_query(store, "DELETE FROM codes WHERE account = ?"), account));
    query_do(query_key(db_query(store, "UPDATE devices SET asked = '' WHERE account = ?"), account));
    if (!keeps_links) query_do(query_key(db_query(store, "DELETE FROM devices WHERE account = ?"), account));
}
