// All that is held on one player, for them to download.
#include <jansson.h>
#include <sodium.h>
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/replay/replay.h"

enum { EXPORT_FORMAT = 1 };

// ?1 is the player, and ?2 their key as text. Who reported them, and which moderator acted, is others' data.
#define MINE "?1 > 0 AND ?2 <> '' AND "
static const struct {
    const char *name, *sql;
} SECTIONS[] = {
    {"player", "SELECT name, renamed, first_seen, last_seen FROM players WHERE " MINE "id = ?1"},
    {"names_shown", "SELECT name FROM aliases WHERE " MINE "player = ?1"},
    {"names_owned", "SELECT folded AS name FROM claims WHERE " MINE "player = ?1"},
    {"linked_keys", "SELECT devices.key, linked_at, asked AS name FROM players JOIN devices ON account = "
                    "players.key WHERE " MINE "id = ?1"},
    {"codes", "SELECT kind, until FROM players JOIN codes ON account = key WHERE " MINE "id = ?1"},
    {"progress", "SELECT " GEAR_COLUMNS " FROM gear WHERE " MINE "player = ?1"},
    {"levels", "SELECT code, title, listing, version, published_at, likes, plays, pack FROM published "
               "LEFT JOIN levels ON levels.id = packed WHERE " MINE "author = ?1"},
    {"levels_played",
     "SELECT code, liked FROM plays JOIN published ON id = published WHERE " MINE "player = ?1"},
    {"cup_results", "SELECT cup, place, rank, ticks, loot FROM cup_results WHERE " MINE "player = ?1"},
    {"reports_made", "SELECT made_at, open, reason FROM reports WHERE " MINE "reporter = ?2"},
    {"chat_in_reports", "SELECT made_at, lines FROM reports WHERE " MINE "subject = ?2"},
    {"acts_on_you",
     "SELECT kind, made_at, value, until, undone, reason FROM acts WHERE " MINE "subject = ?2"},
    {"acts_by_you", "SELECT kind, made_at, value, until, undone, reason FROM acts WHERE " MINE "actor = ?2"},
    {"runs", "SELECT tag AS run, level_id, mode, ticks, own.loot, won, party, finished_at, counts FROM ("
             "SELECT run, loot, won, 1 AS counts FROM results WHERE " MINE "player = ?1 UNION ALL "
             "SELECT run, loot, won, 0 FROM shelved WHERE player = ?1) AS own "
             "JOIN runs ON runs.id = own.run JOIN courses ON courses.id = course ORDER BY runs.id DESC"},
};

static json_t *base64(Bytes bytes) {
    size_t size = sodium_base64_ENCODED_LEN(bytes.size, sodium_base64_VARIANT_ORIGINAL);
    char *text = memory_alloc(size, 1);
    json_t *string =
        json_string(sodium_bin2base64(text, size, bytes.data, bytes.size, sodium_base64_VARIANT_ORIGINAL));
    free(text);
    free(bytes.data);
    return string;
}

static json_t *value_of(const Query *query, int column) {
    const char *name = column_name(query, column);
    if (strcmp(name, "run") == 0) return json_string(id_to_text((uint64_t)column_i64(query, column)).text);
    if (strcmp(name, "pack") == 0) return base64(column_bytes(query, column));
    PublicKey key = strcmp(name, "key") == 0 ? column_key(query, column) : (PublicKey){0};
    if (strcmp(name, "key") == 0) return json_string(key_to_text(&key).text);
    return column_value(query, column).kind == VALUE_NUMBER ? json_integer(column_i64(query, column))
                                                            : json_string(column_text(query, column));
}

static json_t *rows_of(Query *query) {
    json_t *rows = json_array();
    while (query_row(query)) {
        json_t *row = json_object();
        for (int column = 0; column_name(query, column) != NULL; column++)
            json_object_set_new(row, column_name(query, column), value_of(query, column));
        json_array_append_new(rows, row);
    }
    return rows;
}

// The latest first. One that does not fit can be fetched by its run's id.
static void add_replays(Store *store, json_t *runs, size_t room) {
    for (size_t i = 0; i < json_array_size(runs); i++) {
        json_t *run = json_array_get(runs, i);
        uint64_t id = 0;
        id_from_text(json_string_value(json_object_get(run, "run")), &id);
        Bytes replay, pack;
        replay_of(store, id, &replay, &pack);
        Bytes file = replay.size > 0 ? replay_join(replay, pack) : (Bytes){0};
        free(replay.data);
        free(pack.data);
        size_t size = file.size * 4 / 3 + 32;
        if (file.size == 0) continue;
        if (size > room) {
            free(file.data);
            return;
        }
        room -= size;
        json_object_set_new(run, "replay", base64(file));
    }
}

static json_t *all_of(Store *store, const PublicKey *account) {
    KeyText key = key_to_text(account);
    json_t *all = json_pack("{s:i, s:s}", "format", EXPORT_FORMAT, "key", key.text);
    int64_t player = player_id(store, account);
    for (int32_t i = 0; i < COUNT_OF(SECTIONS); i++)
        json_object_set_new(all, SECTIONS[i].name,
                            rows_of(query_text(QUERY(store, SECTIONS[i].sql, player), key.text)));
    return all;
}

bool store_export(Store *store, const PublicKey *account, size_t most_bytes, Bytes *json, Error *error) {
    db_begin(store, DB_READ);
    json_t *all = all_of(store, account), *earlier = json_array();
    AccountKeys aside = keys_set_aside(store, account);
    for (int32_t i = 0; i < aside.count; i++)
        json_array_append_new(earlier, all_of(store, &aside.keys[i].key));
    json_object_set_new(all, "before_linking", earlier);
    size_t size = json_dumpb(all, NULL, 0, JSON_COMPACT);
    if (size > most_bytes)
        db_refuse(store, "that is over %zu MB, which is too much to send; ask the host", most_bytes >> 20);
    add_replays(store, json_object_get(all, "runs"), size < most_bytes ? most_bytes - size : 0);
    bool read = db_end(store, error);
    char *text = read ? json_dumps(all, JSON_COMPACT) : NULL;
    *json = (Bytes){(uint8_t *)text, text != NULL ? strlen(text) : 0};
    json_decref(all);
    return read;
}
