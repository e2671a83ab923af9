// Bans, by key or by address.
#include "server/store/db.h"
#include "shared/base/memory.h"

static AddressText host_of(const Ban *ban) {
    return ban->by_address ? ip_to_text(ip_network(ban->host)) : (AddressText){""};
}

// Binds the host, which the query borrows, and the key.
static Query *bind_target(Query *query, const Ban *ban, const AddressText *host) {
    query_text(query, host->text);
    return query_blob(query, ban->key.bytes, ban->by_address ? 0 : KEY_SIZE);
}

bool store_add_ban(Store *store, const Ban *ban, Error *error) {
    AddressText host = host_of(ban);
    db_begin(store, DB_WRITE);
    Query *query =
        QUERY(store, "REPLACE INTO bans (banned_at, host, key, reason) VALUES (?, ?, ?, ?)", ban->banned_at);
    query_run(query_text(bind_target(query, ban, &host), ban->reason));
    return db_end(store, error);
}

bool store_remove_ban(Store *store, const Ban *ban, bool *found, Error *error) {
    AddressText host = host_of(ban);
    db_begin(store, DB_WRITE);
    *found =
        query_run(bind_target(db_query(store, "DELETE FROM bans WHERE host = ? AND key = ?"), ban, &host));
    return db_end(store, error);
}

bool store_bans(Store *store, Ban **bans, int32_t *count, Error *error) {
    *bans = NULL;
    *count = 0;
    Query *query =
        db_query(store, "SELECT length(key) = 0, key, host, banned_at, reason FROM bans ORDER BY banned_at");
    while (query_row(query)) {
        *bans = memory_grow(*bans, *count, sizeof **bans);
        Ban *ban = &(*bans)[(*count)++];
        *ban = (Ban){.by_address = column_i32(query, 0) != 0,
                     .key = column_key(query, 1),
                     .banned_at = column_i64(query, 3)};
        ip_from_text(column_text(query, 2), &ban->host);
        TEXT_COPY(ban->reason, column_text(query, 4));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(bans, count);
    return false;
}
