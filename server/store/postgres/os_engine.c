// The PostgreSQL engine: one connection in pipeline mode, which never blocks for longer than PATIENCE_MS.
#include <ctype.h>
#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>

#include "server/store/postgres/engine.h"
#include "shared/base/memory.h"

enum { PATIENCE_MS = 15000, MOST_PENDING = 4096, REST_US = SECOND_US };
enum { TYPE_BLOB = 17, TYPE_NAME = 19, TYPE_NUMBER = 20, TYPE_TEXT = 25, TYPE_NUMERIC = 1700 };

// The planner is held to what SQLite's does: nested loops over indexes, in the order written. Then a plan
// made while a table was small stays good. The timeouts free the locks of a server that has frozen or been
// cut off.
#define SETTINGS                                                                                             \
    "SET jit = off; SET plan_cache_mode = force_generic_plan; SET join_collapse_limit = 1;"                  \
    "SET enable_seqscan = off; SET enable_bitmapscan = off; SET enable_hashjoin = off;"                      \
    "SET enable_mergejoin = off; SET enable_material = off; SET enable_memoize = off; SET enable_hashagg = " \
    "off;"                                                                                                   \
    "SET max_parallel_workers_per_gather = 0; SET default_transaction_isolation = 'read committed';"         \
    "SET idle_in_transaction_session_timeout = '5s'; SET tcp_user_timeout = '10s';"                          \
    "SET tcp_keepalives_idle = 5; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"

#define WRITE_LOCK "1430475604" // "UCST"

typedef enum { PENDING_RESULT, PENDING_PREPARE, PENDING_SYNC } PendingKind;

typedef struct {
    PendingKind kind;
    Query *query; // that is being prepared, or takes the result; or NULL
} Pending;

typedef struct {
    char *url;
    char greeting[64]; // SQL for each fresh link, or empty
    PGconn *link;      // NULL while it is lost
    bool patient;
    bool in_transaction, writing;
    bool in_call;             // it has sent something since db_end(), and so must not connect afresh
    bool unsynced;            // since the last sync
    int64_t resting_until_us; // after a long wait in vain, so that the calls behind it do not each have one
    int32_t pending_count;
    Pending *pending;
} Connection;

static void disconnect(Store *store) {
    Connection *connection = store->connection;
    PQfinish(connection->link);
    connection->link = NULL;
    connection->pending_count = 0;
    connection->unsynced = false;
    for (int32_t i = 0; i < store->query_count; i++) store->queries[i].statement = NULL;
}

static void lose(Store *store, const char *why) {
    db_fail(store, false, "cannot reach PostgreSQL: %.*s", (int)strcspn(why, "\n"), why);
    disconnect(store);
}

static void check_link(Store *store, bool good) {
    const Connection *connection = store->connection;
    if (!good) lose(store, PQerrorMessage(connection->link));
}

// Only what is wrong with the data itself is for good. A duplicate comes of a race, which a second try
// settles.
static void check_result(Store *store, const PGresult *result) {
    if (PQresultStatus(result) != PGRES_FATAL_ERROR) return;
    const char *state = PQresultErrorField(result, PG_DIAG_SQLSTATE),
               *message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
    // A fresh connection mends a plan that is out of date, and finds the primary if this has become a
    // standby.
    if (state == NULL || message == NULL || strncmp(state, "0A", 2) == 0 || strcmp(state, "25006") == 0) {
        lose(store, PQresultErrorMessage(result));
        return;
    }
    bool for_good = strncmp(state, "22", 2) == 0 || strncmp(state, "54", 2) == 0 ||
                    (strncmp(state, "23", 2) == 0 && strcmp(state, "23505") != 0);
    db_fail(store, for_good, "PostgreSQL says: %s", message);
}

// NULL at the end of a statement's results, and once the link is lost.
static PGresult *next_result(Store *store) {
    Connection *connection = store->connection;
    while (connection->link != NULL) {
        int unsent = PQflush(connection->link);
        if (unsent == 0 && !PQisBusy(connection->link)) return PQgetResult(connection->link);
        struct pollfd file = {PQsocket(connection->link), (short)(POLLIN | (unsent > 0 ? POLLOUT : 0)), 0};
        if (unsent >= 0 && poll(&file, 1, connection->patient ? -1 : PATIENCE_MS) == 0) {
            lose(store, "it has not answered for 15 s");
            connection->resting_until_us = os_now_us() + REST_US;
        } else {
            check_link(store, unsent >= 0 && PQconsumeInput(connection->link) == 1);
        }
    }
    return NULL;
}

static void expect(Store *store, bool sent, PendingKind kind, Query *query) {
    Connection *connection = store->connection;
    check_link(store, sent);
    if (!sent) return;
    connection->pending = memory_grow(connection->pending, connection->pending_count, sizeof(Pending));
    connection->pending[connection->pending_count++] = (Pending){kind, query};
    connection->unsynced = kind != PENDING_SYNC;
}

static void sync_up(Store *store) {
    const Connection *connection = store->connection;
    if (connection->unsynced) expect(store, PQpipelineSync(connection->link) == 1, PENDING_SYNC, NULL);
}

// Sends all that has gathered, and takes the answers.
static void await(Store *store) {
    Connection *connection = store->connection;
    sync_up(store);
    for (int32_t i = 0; i < connection->pending_count; i++) {
        Pending pending = connection->pending[i];
        PGresult *result = next_result(store);
        if (result == NULL) {
            if (connection->link != NULL) lose(store, "the connection has ended");
            break;
        }
        check_result(store, result);
        if (pending.kind == PENDING_PREPARE && PQresultStatus(result) != PGRES_COMMAND_OK)
            pending.query->statement = NULL;
        if (pending.kind == PENDING_RESULT && pending.query != NULL) {
            pending.query->rows = result;
            pending.query->row_count = PQntuples(result);
        } else {
            PQclear(result);
        }
        if (pending.kind != PENDING_SYNC) PQclear(next_result(store));
    }
    connection->pending_count = 0;
}

static void run_script(Store *store, const char *sql) {
    const Connection *connection = store->connection;
    check_link(store, PQexitPipelineMode(connection->link) == 1 && PQsendQuery(connection->link, sql) == 1);
    for (PGresult *result; (result = next_result(store)) != NULL; PQclear(result))
        check_result(store, result);
    if (connection->link != NULL) check_link(store, PQenterPipelineMode(connection->link) == 1);
}

static void ignore_notice(void *context, const char *message) {
    (void)context;
    (void)message;
}

// A link that ended while it was idle is replaced before anything is sent on it.
static bool is_linked(Store *store) {
    Connection *connection = store->connection;
    if (connection->in_call)
        return connection->link != NULL ||
               (db_fail(store, false, "the connection to PostgreSQL was lost"), false);
    connection->in_call = true;
    // The first read takes its last words, and the second finds the end.
    if (connection->link != NULL && PQconsumeInput(connection->link) == 1 &&
        PQconsumeInput(connection->link) == 1)
        return true;
    disconnect(store);
    int64_t began_us = os_now_us();
    if (began_us < connection->resting_until_us) {
        lose(store, "it does not answer");
        return false;
    }
    const char *const keys[] = {"connect_timeout", "fallback_application_name", "dbname", "client_encoding",
                                NULL};
    connection->link =
        PQconnectdbParams(keys, (const char *const[]){"5", "undercrust", connection->url, "UTF8", NULL}, 1);
    check_link(store,
               PQstatus(connection->link) == CONNECTION_OK && PQsetnonblocking(connection->link, 1) == 0);
    if (connection->link == NULL && os_now_us() - began_us > REST_US)
        connection->resting_until_us = os_now_us() + REST_US;
    if (connection->link == NULL) return false;
    PQsetNoticeProcessor(connection->link, ignore_notice, NULL);
    run_script(store, SETTINGS);
    if (!store->failed && connection->greeting[0] != '\0') run_script(store, connection->greeting);
    if (store->failed) disconnect(store);
    return connection->link != NULL;
}

static void script(Store *store, const char *sql) {
    if (is_linked(store)) await(store);
    if (!store->failed) run_script(store, sql);
}

// "?" and "?3" become "$1" and "$3". The caller frees it.
static char *with_dollars(const char *sql) {
    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    bool quoted = false;
    for (long last = 0; *sql != '\0'; sql++) {
        quoted ^= *sql == '\'';
        if (*sql != '?' || quoted) {
            fputc(*sql, out);
        } else if (isdigit((unsigned char)sql[1])) {
            long number = strtol(sql + 1, NULL, 10);
            if (number > last) last = number;
            fputc('$', out);
        } else {
            fprintf(out, "$%ld", ++last);
        }
    }
    fclose(out);
    return text;
}

static void send_query(Query *query, Query *answer) {
    static const Oid TYPES[] = {
        [VALUE_NUMBER] = TYPE_NUMBER, [VALUE_TEXT] = TYPE_TEXT, [VALUE_BLOB] = TYPE_BLOB};
    Store *store = query->store;
    const Connection *connection = store->connection;
    if (!is_linked(store)) return;
    Oid types[QUERY_MAX_PARAMETERS];
    uint64_t numbers[QUERY_MAX_PARAMETERS];
    const char *values[QUERY_MAX_PARAMETERS];
    int sizes[QUERY_MAX_PARAMETERS], binary[QUERY_MAX_PARAMETERS];
    for (int32_t i = 0; i < query->bound; i++) {
        const Value *value = &query->parameters[i];
        types[i] = TYPES[value->kind];
        numbers[i] = htobe64((uint64_t)value->number);
        values[i] = value->kind == VALUE_NUMBER ? (const char *)&numbers[i] : value->data;
        sizes[i] = (int)(value->kind == VALUE_NUMBER ? sizeof numbers[i] : value->size);
        binary[i] = 1;
    }
    char name[16];
    snprintf(name, sizeof name, "q%d", (int)(query - store->queries));
    if (query->statement == NULL) {
        char *sql = with_dollars(query->sql);
        query->statement = query;
        expect(store, PQsendPrepare(connection->link, name, sql, query->bound, types) == 1, PENDING_PREPARE,
               query);
        free(sql);
    }
    if (connection->link != NULL)
        expect(store,
               PQsendQueryPrepared(connection->link, name, query->bound, values, sizes, binary, 1) == 1,
               PENDING_RESULT, answer);
    if (connection->pending_count > MOST_PENDING) await(store);
}

static bool next_row(Query *query) {
    if (!query->begun) send_query(query, query);
    query->begun = true;
    if (query->rows == NULL) await(query->store);
    return !query->store->failed && query->row++ < query->row_count;
}

static void begin(Store *store, DbAccess access) {
    Connection *connection = store->connection;
    query_do(
        db_query(store, access == DB_READ ? "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY" : "BEGIN"));
    if (access != DB_READ)
        query_do(db_query(store, access == DB_WRITE ? "SELECT pg_advisory_xact_lock(" WRITE_LOCK ")"
                                                    : "SELECT pg_advisory_xact_lock_shared(" WRITE_LOCK ")"));
    connection->in_transaction = true;
    connection->writing |= access != DB_READ;
}

static void end(Store *store, bool wait) {
    Connection *connection = store->connection;
    bool settled = !connection->writing && !connection->unsynced; // the end of a read need not be waited for
    if (connection->in_transaction && !store->failed) query_do(db_query(store, "COMMIT"));
    connection->in_transaction &= store->failed;
    if (!wait) return;
    if (settled && !store->failed)
        sync_up(store);
    else
        await(store);
    if (store->failed && connection->link != NULL) run_script(store, "ROLLBACK");
    connection->in_call = connection->in_transaction = connection->writing = false;
}

// A whole number, in digits of 10,000: their count, the first one's power, the sign, the scale, and the
// digits.
static int64_t read_numeric(const uint8_t *data) {
    int32_t count = data[0] << 8 | data[1], power = (int16_t)(data[2] << 8 | data[3]);
    int64_t number = 0;
    for (int32_t i = 0; i <= power; i++)
        number = number * 10000 + (i < count ? data[8 + 2 * i] << 8 | data[9 + 2 * i] : 0);
    return data[4] != 0 ? -number : number;
}

static Value column(const Query *query, int index) {
    const PGresult *result = query->rows;
    if (result == NULL || PQgetisnull(result, query->row - 1, index)) return (Value){0};
    const uint8_t *data = (const uint8_t *)PQgetvalue(result, query->row - 1, index);
    size_t size = (size_t)PQgetlength(result, query->row - 1, index);
    Oid type = PQftype(result, index);
    if (type == TYPE_TEXT || type == TYPE_NAME || type == TYPE_BLOB)
        return (Value){type == TYPE_BLOB ? VALUE_BLOB : VALUE_TEXT, 0, data, size};
    if (type == TYPE_NUMERIC) return (Value){.number = read_numeric(data)};
    uint64_t number = size > 0 && data[0] > INT8_MAX ? UINT64_MAX : 0;
    for (size_t i = 0; i < size; i++) number = number << 8 | data[i];
    return (Value){.number = (int64_t)number};
}

static const char *name_of_column(const Query *query, int index) {
    return index < PQnfields(query->rows) ? PQfname(query->rows, index) : NULL;
}

static bool touched_rows(const Query *query) {
    return strtol(PQcmdTuples(query->rows), NULL, 10) > 0;
}

static void reset(Query *query) {
    PQclear(query->rows);
    query->rows = NULL;
}

static void close_link(Store *store) {
    Connection *connection = store->connection;
    disconnect(store);
    free(connection->pending);
    free(connection->url);
    free(connection);
}

static Store *open_reader(const Store *store, Error *error) {
    return postgres_connect(((const Connection *)store->connection)->url, error);
}

static const Engine POSTGRES = {open_reader, close_link,   script, begin,          end,  send_query,
                                next_row,    touched_rows, column, name_of_column, reset};

// libpq would quote what it cannot read. It would also take the rest of a password with a '/' or '@' in it
// for the host, or one with no '@' after it for the port, and name that.
static bool is_readable(const char *url) {
    const char *rest = strstr(url, "://"), *at = strchr(url, '@');
    PQconninfoOption *options =
        strncmp(url, "postgres", strlen("postgres")) == 0 && rest != NULL ? PQconninfoParse(url, NULL) : NULL;
    bool readable =
        options != NULL &&
        (at == NULL || (at == strrchr(url, '@') && strcspn(rest + 3, "/?") > (size_t)(at - rest - 3)));
    for (const PQconninfoOption *option = options; readable && option->keyword != NULL; option++)
        if (strcmp(option->keyword, "port") == 0 && option->val != NULL)
            readable = option->val[strspn(option->val, "0123456789,")] == '\0';
    PQconninfoFree(options);
    return readable;
}

Store *postgres_connect(const char *url, Error *error) {
    if (!is_readable(url)) {
        error_set(error, "the database's address is not like postgresql://USER:PASSWORD@HOST/NAME; write any "
                         "@ / ? or %% in a password as %%40 %%2F %%3F or %%25");
        return NULL;
    }
    Store *store = db_create(&POSTGRES);
    Connection *connection = store->connection = memory_alloc(1, sizeof *connection);
    connection->url = memory_copy(url, strlen(url) + 1);
    store->shared = true;
    is_linked(store);
    if (db_end(store, error)) return store;
    db_close(store);
    return NULL;
}

void postgres_set_patient(Store *store, bool patient) {
    ((Connection *)store->connection)->patient = patient;
}

void postgres_keep_lock(Store *store, int64_t number) {
    Connection *connection = store->connection;
    snprintf(connection->greeting, sizeof connection->greeting, "SELECT pg_try_advisory_lock(%lld)",
             (long long)number);
}
