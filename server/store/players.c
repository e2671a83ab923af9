// Players: their names and their progress.
#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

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
    free(plain);
    return name;
}

Name name_unaccented(const char *text) {
    return title_unaccented(name_for_search(text).folded);
}

void player_set_name(Store *store, int64_t player, const char *shown) {
    Name name = name_for_search(shown), plain = name_unaccented(shown);
    Query *update = QUERY(
        store, "UPDATE players SET name = ?2, folded = ?3, plain = ?4 WHERE id = ?1 AND name <> ?2", player);
    query_run(query_text(query_text(query_text(update, shown), name.folded), plain.folded));
    query_run(query_text(QUERY(store, "INSERT OR IGNORE INTO aliases VALUES (?, ?)", player), shown));
}

void player_claim(Store *store, int64_t player, const Name *name) {
    query_run(query_text(QUERY(store, "INSERT OR IGNORE INTO claims (player, folded) VALUES (?, ?)", player),
                         name->folded));
}

Loadout player_gear(Store *store, int64_t player) {
    Query *query = QUERY(store,
                         "SELECT character, experience, weapons, ammo, hearts, crystals, clears, victories, "
                         "unlocks FROM gear WHERE player = ?",
                         player);
    if (!query_row(query)) return (Loadout){0};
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

static void save_gear(Store *store, const PublicKey *key, const Loadout *gear) {
    _Static_assert(sizeof(Loadout) == 9 * sizeof(int32_t), "a new field needs a column, and so a migration");
    int64_t player = player_id(store, key);
    if (player != 0)
        query_run(QUERY(store, "REPLACE INTO gear VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", player,
                        gear->character, gear->experience, gear->weapons, gear->ammo, gear->hearts,
                        gear->crystals, gear->clears, gear->victories, gear->unlocks));
}

bool store_player(Store *store, const PublicKey *key, StoredPlayer *player, Error *error) {
    *player = (StoredPlayer){0};
    db_begin(store, DB_READ);
    Query *query = db_query(store, "SELECT id, name, renamed FROM players WHERE key = ?");
    if (query_row(query_key(query, key))) {
        player->known = true;
        TEXT_COPY(player->name, column_text(query, 1));
        player->renamed = column_i32(query, 2) != 0;
        player->gear = player_gear(store, column_i64(query, 0));
    }
    return db_end(store, error);
}

bool store_name_owner(Store *store, const Name *name, bool *owned, PublicKey *owner, Error *error) {
    Query *query =
        db_query(store, "SELECT key FROM claims JOIN players ON id = player WHERE claims.folded = ?");
    *owned = query_row(query_text(query, name->folded));
    if (*owned) *owner = column_key(query, 0);
    return db_end(store, error);
}

static void visit(Store *store, const PublicKey *key, const char *shown, const Name *claim) {
    int64_t now = os_unix_seconds(), player = player_id(store, key);
    if (player == 0)
        player =
            query_value(query_blob(QUERY(store,
                                         "INSERT INTO players (first_seen, last_seen, key, name, folded) "
                                         "VALUES (?1, ?1, ?2, '', '') RETURNING id",
                                         now),
                                   key->bytes, KEY_SIZE));
    bool renamed = query_value(QUERY(store, "UPDATE players SET last_seen = ? WHERE id = ? RETURNING renamed",
                                     now, player)) != 0;
    if (!renamed) player_set_name(store, player, shown);
    if (claim != NULL) player_claim(store, player, claim);
}

bool store_visit(Store *store, const PublicKey *key, const char *shown, const Name *claim, Error *error) {
    db_begin(store, DB_WRITE);
    visit(store, key, shown, claim);
    return db_end(store, error);
}

bool store_update_players(Store *store, const PlayerUpdate *updates, int32_t count, Error *error) {
    db_begin(store, DB_WRITE);
    for (const PlayerUpdate *update = updates; update < updates + count; update++) {
        if (update->visits)
            visit(store, &update->key, update->name.shown, update->claims ? &update->name : NULL);
        if (update->has_gear) save_gear(store, &update->key, &update->gear);
    }
    return db_end(store, error);
}

bool store_bests(Store *store, const PublicKey *key, StoredBest **bests, int32_t *count, Error *error) {
    *bests = NULL;
    *count = 0;
    db_begin(store, DB_READ);
    int64_t player = player_id(store, key);
    Query *query =
        QUERY(store,
              "SELECT mode, rules, courses.level, min(ticks), max(results.loot), "
              "  (SELECT tag FROM boards JOIN entries ON board = boards.id JOIN runs ON runs.id = run "
              "   WHERE boards.course = courses.id AND kind = 0 AND boards.party = 0 "
              "   AND boards.day = 0 AND boards.week = 0 AND player = ?1), level_id "
              "FROM results JOIN runs ON runs.id = run JOIN courses ON courses.id = results.course "
              "WHERE player = ?1 GROUP BY results.course",
              player);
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
