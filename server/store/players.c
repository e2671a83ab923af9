// Players: their names and their progress.
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

int64_t player_id(Store *store, const PublicKey *key) {
    return query_value(query_key(db_query(store, "SELECT id FROM players WHERE key = ?"), key));
}

Name name_for_search(const char *text) {
    // No name may hold '#', but one that is shown may end in a tag that begins with it.
    const char *tag = text + strcspn(text, "#");
    char stem[NAME_FOLDED_SIZE];
    snprintf(stem, sizeof stem, "%.*s", (int)(tag - text), text);
    Name parsed, name = {0};
    Error ignored;
    snprintf(name.folded, sizeof name.folded, "%s%s",
             name_parse(stem, &parsed, &ignored) ? parsed.folded : stem, tag);
    text_make_plain(name.folded);
    for (char *c = strchr(name.folded, '#'); c != NULL && *c != '\0'; c++)
        *c = (char)tolower((unsigned char)*c);
    return name;
}

Name title_unaccented(const char *text) {
    Name name = {0};
    utf8proc_uint8_t *plain = NULL;
    bool mapped = utf8proc_map((const utf8proc_uint8_t *)text, 0, &plain,
                               UTF8PROC_NULLTERM | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                                   UTF8PROC_STRIPMARK) > 0;
    TEXT_COPY(name.folded, mapped ? (const char *)plain : text);
    text_make_plain(name.folded);
    free(plain);
    return name;
}

Name name_unaccented(const char *text) {
    return title_unaccented(name_for_search(text).folded);
}

Loadout column_gear(const Query *query) {
    return (Loadout){.character = column_i32(query, 0),
                     .experience = column_i32(query, 1),
                     .weapons = column_i32(query, 2),
                     .ammo = column_i32(query, 3),
                     .hearts = column_i32(query, 4),
                     .crystals = column_i32(query, 5),
                     .clears = column_i32(query, 6),
                     .victories = column_i32(query, 7),
                     .unlocks = column_i32(query, 8)};
}

// Touching the lease keeps it from being taken until this is committed.
static Query *save_gear(Store *store, const PlayerUpdate *update) {
    _Static_assert(sizeof(Loadout) == 9 * sizeof(int32_t), "a new field needs a column, and so a migration");
    const Loadout *gear = &update->gear;
    int64_t member = (int64_t)update->member;
    Query *lease =
        member == 0
            ? NULL
            : query_ask(query_key(
                  QUERY(
                      store,
                      "UPDATE leases SET wanted_at = wanted_at WHERE member = ? AND account = ? RETURNING 1",
                      member),
                  &update->key));
    Query *save =
        QUERY(store,
              "INSERT INTO gear (player, " GEAR_COLUMNS
              ") SELECT id, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 FROM players "
              "WHERE key = ?11 AND (?10 = 0 OR ?10 = (SELECT member FROM leases WHERE account = ?11)) "
              "ON CONFLICT (player) DO UPDATE SET (" GEAR_COLUMNS ") = (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9)",
              gear->character, gear->experience, gear->weapons, gear->ammo, gear->hearts, gear->crystals,
              gear->clears, gear->victories, gear->unlocks, member);
    query_do(query_key(save, &update->key));
    return lease;
}

static Query *ask_player(Store *store, const PublicKey *key) {
    return query_ask(
        query_key(db_query(store, "SELECT " GEAR_COLUMNS
                                  ", name, renamed FROM players LEFT JOIN gear ON player = id WHERE key = ?"),
                  key));
}

static StoredPlayer read_player(Query *query) {
    if (!query_row(query)) return (StoredPlayer){0};
    StoredPlayer player = {
        .known = true, .renamed = column_i32(query, AFTER_GEAR + 1) != 0, .gear = column_gear(query)};
    TEXT_COPY(player.name, column_text(query, AFTER_GEAR));
    return player;
}

bool store_player(Store *store, const PublicKey *key, StoredPlayer *player, Error *error) {
    *player = read_player(ask_player(store, key));
    return db_end(store, error);
}

bool store_name_owner(Store *store, const Name *name, bool *owned, PublicKey *owner, Error *error) {
    Query *query =
        db_query(store, "SELECT key FROM claims JOIN players ON id = player WHERE claims.folded = ?");
    *owned = query_row(query_text(query, name->folded));
    if (*owned) *owner = column_key(query, 0);
    return db_end(store, error);
}

// Each step takes the time, `visited_at`, `only_if_own`, the key's mark, the key, the name as shown, folded
// and plain, and the claim or nothing.
static void visit(Store *store, const PlayerUpdate *update, bool only_if_own) {
    static const char *const STEPS[] = {
        "INSERT INTO players (first_seen, last_seen, key, name, folded) SELECT ?1, ?1, ?5, '', '' "
        "WHERE NOT EXISTS (SELECT 1 FROM players WHERE key = ?5) "
        "AND (?2 = 0 OR NOT EXISTS (SELECT 1 FROM erasures WHERE mark = ?4 AND erased_at >= ?2)) ON CONFLICT "
        "DO NOTHING",
        "UPDATE players SET last_seen = ?1 WHERE key = ?5 AND ?2 = 0",
        "INSERT INTO claims (player, folded) SELECT id, ?9 FROM players WHERE key = ?5 AND ?9 <> '' AND (?2 "
        "= 0 OR name = '') ON CONFLICT DO NOTHING",
        "UPDATE players SET name = ?6, folded = ?7, plain = ?8 WHERE key = ?5 AND renamed = 0 AND name <> ?6 "
        "AND (?2 = 0 OR name = '') "
        "AND (?3 = 0 OR id = (SELECT player FROM claims WHERE claims.folded = ?9))",
        "INSERT INTO aliases (player, name) SELECT id, name FROM players WHERE key = ?5 AND name <> '' ON "
        "CONFLICT DO NOTHING",
    };
    Name searched = name_for_search(update->name.shown), plain = name_unaccented(update->name.shown);
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++) {
        Query *step = query_key(QUERY(store, STEPS[i], os_unix_seconds(), update->visited_at, only_if_own,
                                      key_mark(&update->key)),
                                &update->key);
        query_text(query_text(query_text(step, update->name.shown), searched.folded), plain.folded);
        query_do(query_text(step, update->claims ? update->name.folded : ""));
    }
}

Query *player_update(Store *store, const PlayerUpdate *update) {
    if (update->visits) visit(store, update, false);
    return update->has_gear ? save_gear(store, update) : NULL;
}

bool store_visit(Store *store, const PublicKey *key, const char *shown, const Name *claim, Error *error) {
    PlayerUpdate update = {.key = *key, .visits = true, .claims = claim != NULL};
    if (claim != NULL) update.name = *claim;
    TEXT_COPY(update.name.shown, shown);
    return store_update_players(store, &update, 1, error);
}

bool store_claim(Store *store, const PublicKey *key, const Name *name, bool *granted, Error *error) {
    db_begin(store, DB_SHARE);
    visit(store, &(PlayerUpdate){.key = *key, .claims = true, .name = *name}, true);
    db_commit(store);
    PublicKey owner;
    if (!store_name_owner(store, name, granted, &owner, error)) return false;
    *granted = *granted && key_equal(&owner, key);
    return true;
}

bool store_update_players(Store *store, PlayerUpdate *updates, int32_t count, Error *error) {
    Query **leases = memory_alloc((size_t)count + 1, sizeof(Query *));
    db_begin(store, DB_SHARE);
    for (int32_t i = 0; i < count; i++) leases[i] = player_update(store, &updates[i]);
    db_commit(store);
    for (int32_t i = 0; i < count; i++) updates[i].fenced = leases[i] != NULL && !query_row(leases[i]);
    free(leases);
    return db_end(store, error);
}

static Query *ask_bests(Store *store, const PublicKey *key) {
    Query *query = QUERY(
        store,
        "SELECT mode, rules, level, best.ticks, best.loot, (SELECT tag FROM boards JOIN entries ON board = "
        "boards.id "
        "  JOIN runs ON runs.id = run WHERE boards.course = courses.id AND kind = 0 AND boards.party = 0 "
        "  AND boards.day = 0 AND boards.week = 0 AND player = best.player), level_id "
        "FROM (SELECT player, results.course, min(ticks) AS ticks, max(results.loot) AS loot FROM results "
        "JOIN runs ON runs.id = run "
        "  WHERE player = (SELECT id FROM players WHERE key = ?2) GROUP BY player, results.course) AS best "
        "JOIN courses ON courses.id = course WHERE mode < ?1 ORDER BY course",
        MODE_COUNT);
    return query_ask(query_key(query, key));
}

// It ends the call.
static bool read_bests(Store *store, Query *query, StoredBest **bests, int32_t *count, Error *error) {
    *bests = NULL;
    *count = 0;
    while (query_row(query)) {
        *bests = memory_grow(*bests, *count, sizeof **bests);
        (*bests)[(*count)++] = (StoredBest){.mode = column_mode(query, 0),
                                            .rules_version = column_i32(query, 1),
                                            .level_hash = (uint64_t)column_i64(query, 2),
                                            .ticks = column_i32(query, 3),
                                            .loot = column_i32(query, 4),
                                            .run = (uint64_t)column_i64(query, 5)};
        TEXT_COPY((*bests)[*count - 1].level_id, column_text(query, 6));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(bests, count);
    return false;
}

bool store_bests(Store *store, const PublicKey *key, StoredBest **bests, int32_t *count, Error *error) {
    return read_bests(store, ask_bests(store, key), bests, count, error);
}

bool store_account(Store *store, const PublicKey *device, StoredAccount *account, Error *error) {
    Query *owner = owner_ask(store, device), *player = ask_player(store, device),
          *bests = ask_bests(store, device);
    account->owner = owner_read(owner, device);
    if (account->owner.linked) {
        player = ask_player(store, &account->owner.account);
        bests = ask_bests(store, &account->owner.account);
    }
    account->player = read_player(player);
    free(account->bests);
    return read_bests(store, bests, &account->bests, &account->best_count, error);
}
