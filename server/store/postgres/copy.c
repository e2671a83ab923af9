// Moving a SQLite server's data to PostgreSQL.
#include <stdio.h>
#include <string.h>

#include "server/store/postgres/engine.h"
#include "server/store/postgres/postgres.h"
#include "server/store/schema.h"
#include "shared/base/memory.h"

enum { MAX_TABLES = 64 };

// A store knows a query by the address of its text, so these last until both are closed.
typedef struct {
    char name[64];
    char select[128], insert[256], declare[160], fetch[96], restart[512];
} Table;

typedef struct {
    int64_t rows;
    uint64_t sum; // of their hashes, so their order does not matter
} Digest;

static void digest_row(Digest *digest, const Query *query) {
    uint64_t hash = 0;
    for (int i = 0; column_name(query, i) != NULL; i++) {
        Value value = column_value(query, i);
        hash =
            hash_bytes(hash_add(hash, (uint64_t)value.number), value.size > 0 ? value.data : "", value.size);
    }
    digest->rows++;
    digest->sum += hash;
}

static Digest copy_rows(Store *from, Store *to, Table *table) {
    Digest digest = {0};
    snprintf(table->select, sizeof table->select, "SELECT * FROM %s", table->name);
    for (Query *rows = db_query(from, table->select); !to->failed && query_row(rows);
         digest_row(&digest, rows)) {
        if (digest.rows == 0) {
            int length =
                snprintf(table->insert, sizeof table->insert, "INSERT INTO %s VALUES (?", table->name);
            for (int i = 1; column_name(rows, i) != NULL; i++)
                length += snprintf(table->insert + length, sizeof table->insert - (size_t)length, ", ?");
            snprintf(table->insert + length, sizeof table->insert - (size_t)length, ")");
        }
        Query *insert = db_query(to, table->insert);
        for (int i = 0; column_name(rows, i) != NULL; i++) query_bind(insert, column_value(rows, i));
        query_do(insert);
    }
    return digest;
}

static Digest read_back(Store *store, Table *table) {
    Digest digest = {0};
    snprintf(table->declare, sizeof table->declare, "DECLARE all_%s CURSOR FOR SELECT * FROM %s", table->name,
             table->name);
    snprintf(table->fetch, sizeof table->fetch, "FETCH 2000 FROM all_%s", table->name);
    db_script(store, table->declare);
    for (int64_t before = -1; digest.rows > before;) {
        before = digest.rows;
        for (Query *rows = db_query(store, table->fetch); query_row(rows);) digest_row(&digest, rows);
    }
    return digest;
}

// New ids go on from the highest that was ever given.
static void restart_ids(Store *from, Store *to, Table *table) {
    int64_t has_id = query_value(
        query_text(db_query(from, "SELECT count(*) FROM pragma_table_info(?) WHERE name = 'id' AND pk = 1"),
                   table->name));
    int64_t highest = query_value(
        query_text(db_query(from, "SELECT seq FROM sqlite_sequence WHERE name = ?"), table->name));
    snprintf(table->restart, sizeof table->restart,
             "SELECT setval(pg_get_serial_sequence('%s', 'id'), greatest(max(id), %lld, 1)) FROM %s",
             table->name, (long long)highest, table->name);
    if (has_id > 0) db_script(to, table->restart);
}

static void copy_tables(Store *from, Store *to, Table *tables, Copied *copied) {
    Query *names = db_query(from, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE "
                                  "'sqlite%' AND name <> 'world'");
    for (; copied->tables < MAX_TABLES && query_row(names); copied->tables++) {
        Table *table = &tables[copied->tables];
        TEXT_COPY(table->name, column_text(names, 0));
        Digest sent = copy_rows(from, to, table), found = read_back(to, table);
        if (sent.rows != found.rows || sent.sum != found.sum)
            db_fail(to, true, "the table %s does not read back as it was sent; nothing was copied",
                    table->name);
        restart_ids(from, to, table);
        copied->rows += sent.rows;
    }
}

static bool copy_all(Store *from, Store *to, const KeyPair *key, Table *tables, Copied *copied,
                     Error *error) {
    postgres_set_patient(to, true);
    db_script(to, "SET idle_in_transaction_session_timeout = 0; SET enable_seqscan = on");
    // Before the lock, which would hold its servers up; and again under it.
    static const char USED[] = "SELECT count(*) FROM pg_tables WHERE schemaname = current_schema()";
    for (int32_t look = 0; look < 2; look++) {
        if (query_value(db_query(to, USED)) > 0)
            db_fail(to, true,
                    "that database is in use: it has tables already. Nothing was copied; give an empty one");
        if (look == 0) db_begin(to, DB_WRITE);
    }
    postgres_prepare(to, MIGRATIONS, NULL);
    db_begin(from, DB_READ);
    copy_tables(from, to, tables, copied);
    Error cause;
    if (!db_end(from, &cause)) db_fail(to, true, "%s", cause.text);
    query_do(query_blob(query_key(db_query(to, "INSERT INTO world VALUES (1, ?, ?)"), &key->public_key),
                        key->secret, KEY_SIZE));
    db_script(to, "ANALYZE");
    return db_end(to, error);
}

bool store_copy_to_postgres(const char *folder, const char *url, Copied *copied, Error *error) {
    *copied = (Copied){0};
    if (!os_exists(path_join(folder, STORE_FILE).text))
        return error_set(error, "there is no database in %s to copy", folder);
    if (store_is_in_use(folder))
        return error_set(
            error,
            "a server is running in %s; stop it first, or what it saves meanwhile would be left behind",
            folder);
    KeyPair key;
    Store *from = store_open(folder, STORE_OWNER, error);
    Store *to = from != NULL && store_server_key(folder, &key, error) ? postgres_connect(url, error) : NULL;
    Table *tables = memory_alloc(MAX_TABLES, sizeof *tables);
    bool done = to != NULL && copy_all(from, to, &key, tables, copied, error);
    store_close(to);
    store_close(from);
    free(tables);
    return done;
}
