#include "server/store/db.h"

#include <assert.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/modes.h"

Store *db_create(const Engine *engine) {
    Store *store = memory_alloc(1, sizeof *store);
    store->engine = engine;
    store->folder_lock = -1;
    return store;
}

void db_close(Store *store) {
    db_reset(store);
    store->engine->close(store);
    for (int32_t i = 0; i < store->query_count; i++) free(store->queries[i].parameters);
    free(store);
}

static void fail(Store *store, const char *format, va_list arguments) __attribute__((format(printf, 2, 0)));

static void fail(Store *store, const char *format, va_list arguments) {
    store->failed = true;
    vsnprintf(store->failure.text, sizeof store->failure.text, format, arguments);
    text_make_plain(store->failure.text);
}

void db_fail(Store *store, bool for_good, const char *format, ...) {
    if (store->failed) return;
    store->failed_for_good = for_good;
    store->refused = false;
    va_list arguments;
    va_start(arguments, format);
    fail(store, format, arguments);
    va_end(arguments);
}

void db_refuse(Store *store, const char *format, ...) {
    if (store->failed) return;
    store->failed_for_good = store->refused = true;
    va_list arguments;
    va_start(arguments, format);
    fail(store, format, arguments);
    va_end(arguments);
}

bool store_is_in_trouble(const Store *store, const Error *error) {
    return !store->refused && store->failure.text[0] != '\0' && strcmp(error->text, store->failure.text) == 0;
}

bool store_failed_for_good(const Store *store) {
    return store->failed_for_good;
}

bool store_is_shared(const Store *store) {
    return store->shared;
}

const char *store_remark(const Store *store) {
    return store->remark.text;
}

Store *store_open_reader(const Store *store, Error *error) {
    return store->engine->open_reader(store, error);
}

void db_script(Store *store, const char *sql) {
    if (!store->failed) store->engine->script(store, sql);
}

void db_begin(Store *store, DbAccess access) {
    store->engine->begin(store, access);
}

void db_forget(Store *store) {
    for (Query *asked; (asked = store->asked) != NULL; free(asked)) {
        store->asked = asked->next;
        store->engine->reset(asked);
    }
}

static void restart(Query *query) {
    if (query->begun) query->store->engine->reset(query);
    query->begun = false;
    query->row = query->row_count = 0;
}

void db_reset(Store *store) {
    for (int32_t i = 0; i < store->query_count; i++) restart(&store->queries[i]);
}

void db_commit(Store *store) {
    db_reset(store);
    store->engine->end(store, false);
}

bool db_end(Store *store, Error *error) {
    db_reset(store);
    store->engine->end(store, true);
    db_forget(store);
    if (!store->failed) return true;
    store->failed = false;
    *error = store->failure;
    return false;
}

Query *db_query(Store *store, const char *sql) {
    Query *query = store->queries, *end = query + store->query_count;
    while (query < end && query->sql != sql) query++;
    if (query == end) {
        assert(store->query_count < DB_MAX_QUERIES);
        store->query_count++;
        *query = (Query){
            .store = store, .sql = sql, .parameters = memory_alloc(QUERY_MAX_PARAMETERS, sizeof(Value))};
    }
    restart(query);
    query->bound = 0;
    return query;
}

Query *query_bind(Query *query, Value value) {
    assert(query->bound < QUERY_MAX_PARAMETERS);
    query->parameters[query->bound++] = value;
    return query;
}

Query *query_numbers(Query *query, const int64_t *numbers, size_t count) {
    for (size_t i = 0; i < count; i++) query_bind(query, (Value){.number = numbers[i]});
    return query;
}

Query *query_text(Query *query, const char *text) {
    return query_bind(query, (Value){VALUE_TEXT, 0, text, strlen(text)});
}

Query *query_blob(Query *query, const void *data, size_t size) {
    return query_bind(query,
                      (Value){VALUE_BLOB, 0, size > 0 ? data : "", size}); // a null pointer would bind NULL
}

Query *query_key(Query *query, const PublicKey *key) {
    return query_blob(query, key->bytes, KEY_SIZE);
}

bool query_row(Query *query) {
    return !query->store->failed && query->store->engine->next_row(query);
}

void query_do(Query *query) {
    if (!query->store->failed) query->store->engine->send(query, NULL);
}

bool query_run(Query *query) {
    while (query_row(query)) continue;
    return !query->store->failed && query->store->engine->touched_rows(query);
}

Query *query_ask(Query *query) {
    Store *store = query->store;
    Query *answer = memory_alloc(1, sizeof *answer);
    *answer = (Query){.store = store, .begun = true, .next = store->asked};
    store->asked = answer;
    if (!store->failed) store->engine->send(query, answer);
    return answer;
}

int64_t query_value(Query *query) {
    int64_t value = query_row(query) ? column_i64(query, 0) : 0;
    if (query->sql != NULL) restart(query);
    return value;
}

const char *column_name(const Query *query, int column) {
    return query->store->engine->column_name(query, column);
}

Value column_value(const Query *query, int column) {
    return query->store->engine->column(query, column);
}

int64_t column_i64(const Query *query, int column) {
    return column_value(query, column).number;
}

int32_t column_i32(const Query *query, int column) {
    return (int32_t)column_i64(query, column);
}

const char *column_text(const Query *query, int column) {
    Value value = column_value(query, column);
    return value.kind == VALUE_TEXT ? value.data : "";
}

Bytes column_bytes(const Query *query, int column) {
    Value value = column_value(query, column);
    return value.size > 0 ? (Bytes){memory_copy(value.data, value.size), value.size} : (Bytes){0};
}

PublicKey column_key(const Query *query, int column) {
    PublicKey key = {0};
    Value value = column_value(query, column);
    if (value.size == KEY_SIZE) memcpy(key.bytes, value.data, KEY_SIZE);
    return key;
}

Mode column_mode(const Query *query, int column) {
    int64_t mode = column_i64(query, column);
    return mode >= 0 && mode < MODE_COUNT ? (Mode)mode : -1;
}
