// What players bring to the moderators' notice.
#include "server/store/tables.h"
#include "shared/base/memory.h"

bool store_add_report(Store *store, const StoredReport *report, Error *error) {
    db_begin(store, DB_SHARE);
    Query *earlier = db_query(store, "DELETE FROM reports WHERE open = 1 AND reporter = ? AND subject = ? "
                                     "AND lines IN ('', ?)");
    query_do(query_text(query_text(query_text(earlier, report->reporter), report->subject), report->lines));
    Query *open = db_query(store, "SELECT count(*) FROM reports WHERE open = 1 AND reporter = ?");
    if (query_value(query_text(open, report->reporter)) >= MAX_OPEN_REPORTS)
        db_refuse(store, "%d of your reports wait for a moderator already", MAX_OPEN_REPORTS);
    Query *insert = QUERY(store,
                          "INSERT INTO reports (made_at, open, reporter, subject, reason, lines) "
                          "VALUES (?, 1, ?, ?, ?, ?)",
                          report->made_at);
    query_text(query_text(insert, report->reporter), report->subject);
    query_do(query_text(query_text(insert, report->reason), report->lines));
    return db_end(store, error);
}

#define WANTED "FROM reports WHERE (?1 = 0 AND open = 1 OR id = ?1)"

bool store_reports(Store *store, int64_t id, Window *window, StoredReport **reports, Error *error) {
    *reports = NULL;
    db_begin(store, DB_READ);
    window->total = (int32_t)query_value(QUERY(store, "SELECT count(*) " WANTED, id));
    Query *query = QUERY(store,
                         "SELECT id, made_at, reporter, subject, reason, lines " WANTED
                         " ORDER BY id LIMIT ?2 OFFSET ?3",
                         id, window->limit, window->offset);
    for (window->count = 0; query_row(query); window->count++) {
        *reports = memory_grow(*reports, window->count, sizeof **reports);
        StoredReport *report = &(*reports)[window->count];
        *report = (StoredReport){.id = column_i64(query, 0), .made_at = column_i64(query, 1)};
        TEXT_COPY(report->reporter, column_text(query, 2));
        TEXT_COPY(report->subject, column_text(query, 3));
        TEXT_COPY(report->reason, column_text(query, 4));
        TEXT_COPY(report->lines, column_text(query, 5));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(reports, &window->count);
    return false;
}

bool store_backlog(Store *store, Backlog *backlog, Error *error) {
    Query *query = QUERY(store,
                         "SELECT (SELECT count(*) FROM reports WHERE open = 1), "
                         "(SELECT count(*) FROM published WHERE listing = ? AND code NOT IN (SELECT level_id "
                         "FROM hidden_levels)), "
                         "(SELECT count(DISTINCT run) FROM shelved WHERE act = 0)",
                         LISTING_WAITING);
    if (query_row(query))
        *backlog = (Backlog){column_i32(query, 0), column_i32(query, 1), column_i32(query, 2)};
    return db_end(store, error);
}
