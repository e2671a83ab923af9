// The moderators' log: making an act, and undoing it.
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

#define ACT_COLUMNS "kind, made_at, power, value, earlier, until, undone, actor, subject, reason"

static Act column_act(const Query *query) {
    Act act = {.id = column_i64(query, 0),
               .kind = (ActKind)column_i32(query, 1),
               .made_at = column_i64(query, 2),
               .power = (Power)column_i32(query, 3),
               .value = column_i32(query, 4),
               .earlier = column_i32(query, 5),
               .until = column_i64(query, 6),
               .undone = column_i32(query, 7) != 0};
    TEXT_COPY(act.actor, column_text(query, 8));
    TEXT_COPY(act.subject, column_text(query, 9));
    TEXT_COPY(act.reason, column_text(query, 10));
    return act;
}

void act_insert(Store *store, Act *act) {
    Query *insert =
        QUERY(store, "INSERT INTO acts (" ACT_COLUMNS ") VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
              act->kind, act->made_at, act->power, act->value, act->earlier, act->until, act->undone);
    act->id = query_value(query_text(query_text(query_text(insert, act->actor), act->subject), act->reason));
    notice_add(store, NOTICE_LAW, 0);
}

Act act_numbered(Store *store, int64_t id) {
    Query *query = QUERY(store, "SELECT id, " ACT_COLUMNS " FROM acts WHERE id = ?", id);
    if (query_row(query)) return column_act(query);
    db_refuse(store, "the log has no act %" PRId64, id);
    return (Act){0};
}

Act act_latest(Store *store, ActKind kind, const char *subject) {
    Query *query = QUERY(store,
                         "SELECT id, " ACT_COLUMNS " FROM acts WHERE undone = 0 AND kind = ? AND subject = ? "
                         "ORDER BY id DESC LIMIT 1",
                         kind);
    return query_row(query_text(query, subject)) ? column_act(query) : (Act){0};
}

int64_t act_number(const Act *act) {
    return strtoll(act->subject, NULL, 10);
}

static void set_report_open(Store *store, const Act *act, bool open) {
    if (!query_run(
            QUERY(store, "UPDATE reports SET open = ?1 WHERE id = ?2 AND open <> ?1", open, act_number(act))))
        db_refuse(store, "there is no %s report %s", open ? "closed" : "open", act->subject);
}

// A name that had a tag was never theirs, and they choose one at their next visit.
static void rename_back(Store *store, const Act *act) {
    PublicKey key;
    Name name;
    if (!key_from_text(act->subject, &key)) return;
    if (strchr(act->reason, '#') == NULL && name_parse(act->reason, &name, &(Error){0}))
        player_rename(store, &key, &name);
    notice_add(store, NOTICE_PLAYER, key_mark(&key));
    query_do(QUERY(store, "UPDATE players SET renamed = 0 WHERE id = ?", player_id(store, &key)));
}

static void undo(Store *store, int64_t id, Affected *affected) {
    Act act = act_numbered(store, id);
    if (act.kind >= ACT_KIND_COUNT) db_refuse(store, "that was done on a newer server; undo it there");
    if (!act_can_be_undone(&act))
        db_refuse(store, act.undone ? "that has been undone already" : "that cannot be undone");
    query_do(QUERY(store, "UPDATE acts SET undone = 1 WHERE id = ?", id));
    switch (act.kind) {
    case ACT_LIST: listing_undo(store, &act); break;
    case ACT_DISQUALIFY:
    case ACT_DISQUALIFY_PLAYER: review_requalify(store, &act, affected); break;
    case ACT_RELEASE: review_hold_again(store, &act, affected); break;
    case ACT_DISMISS: set_report_open(store, &act, true); break;
    case ACT_SCHEDULE: cup_cancel(store, &act); break;
    case ACT_CANCEL: cup_reinstate(store, &act); break;
    case ACT_INVITE: query_do(QUERY(store, "DELETE FROM codes WHERE act = ?", id)); break;
    case ACT_RENAME: rename_back(store, &act); break;
    default: break;
    }
}

// A ban or a mute that the host has lifted may be given again, for a new offence. A level's next version is a
// new case too.
static void respect_host(Store *store, const Act *act) {
    ActKind reversed = act->kind == ACT_CANCEL       ? ACT_SCHEDULE
                       : act->kind == ACT_DISQUALIFY ? ACT_RELEASE
                                                     : act->kind;
    if (reversed == act->kind && reversed != ACT_LIST && reversed != ACT_ADMIT) return;
    Act last = act_latest(store, reversed, act->subject);
    bool new_version = reversed == ACT_LIST && last.earlier / LISTING_COUNT != act->earlier / LISTING_COUNT;
    if (last.power > act->power && !new_version) db_refuse(store, HOST_HAS_RULED);
}

bool store_act(Store *store, Act *act, Affected *affected, Error *error) {
    affected->count = 0;
    db_begin(store, DB_WRITE);
    if (act->kind == ACT_LIST) listing_change(store, act);
    respect_host(store, act);
    act_insert(store, act);
    switch (act->kind) {
    case ACT_DISQUALIFY:
    case ACT_DISQUALIFY_PLAYER: review_disqualify(store, act, affected); break;
    case ACT_RELEASE: review_release(store, act, affected); break;
    case ACT_DISMISS: set_report_open(store, act, false); break;
    case ACT_CANCEL: cup_cancel(store, act); break;
    case ACT_UNDO: undo(store, act_number(act), affected); break;
    default: break;
    }
    return db_end(store, error);
}

bool store_find_act(Store *store, int64_t id, Act *act, Error *error) {
    *act = act_numbered(store, id);
    return db_end(store, error);
}

static bool list_acts(Store *store, Query *query, Act **acts, int32_t *count, Error *error) {
    *acts = NULL;
    for (*count = 0; query_row(query); ++*count) {
        *acts = memory_grow(*acts, *count, sizeof **acts);
        (*acts)[*count] = column_act(query);
    }
    if (db_end(store, error)) return true;
    LIST_DROP(acts, count);
    return false;
}

#define STANDS                                                               \
    "undone = 0 AND value <> 0 AND (until = 0 OR until > ?1) AND id = "      \
    "(SELECT max(id) FROM acts AS later WHERE later.subject = acts.subject " \
    "AND later.kind = acts.kind AND later.undone = 0)"

bool store_rulings(Store *store, int64_t now, Act **rulings, int32_t *count, Error *error) {
    Query *query =
        QUERY(store, "SELECT id, " ACT_COLUMNS " FROM acts WHERE kind <= ?2 AND " STANDS, now, ACT_CLOSE);
    return list_acts(store, query, rulings, count, error);
}

bool store_acts(Store *store, Window *window, Act **acts, Error *error) {
    db_begin(store, DB_READ);
    window->total = (int32_t)query_value(db_query(store, "SELECT count(*) FROM acts"));
    Query *query = QUERY(store, "SELECT id, " ACT_COLUMNS " FROM acts ORDER BY id DESC LIMIT ? OFFSET ?",
                         window->limit, window->offset);
    return list_acts(store, query, acts, &window->count, error);
}

bool store_label(Store *store, const char *subject, char label[NAME_SIZE], Error *error) {
    PublicKey key;
    Query *query = key_from_text(subject, &key)
                       ? query_key(db_query(store, "SELECT name FROM players WHERE key = ?"), &key)
                       : query_text(db_query(store, "SELECT title FROM published WHERE code = ?"), subject);
    text_copy(label, NAME_SIZE, query_row(query) ? column_text(query, 0) : "");
    return db_end(store, error);
}

bool acts_erase(Store *store, const PublicKey *key) {
    KeyText text = key_to_text(key);
    query_do(
        query_text(db_query(store, "UPDATE acts SET actor = '" ERASED_NAME "' WHERE actor = ?"), text.text));
    // A ban or a mute that still stands must outlast the erasure, or anyone could lift their own.
    Query *others = QUERY(store,
                          "DELETE FROM acts WHERE subject = ?3 AND id NOT IN "
                          "(SELECT id FROM acts WHERE subject = ?3 AND kind <= ?2 AND " STANDS ")",
                          os_unix_seconds(), ACT_MUTE);
    query_do(query_text(others, text.text));
    query_do(
        query_text(db_query(store, "DELETE FROM reports WHERE reporter = ?1 OR subject = ?1"), text.text));
    return query_value(
               query_text(db_query(store, "SELECT count(*) FROM acts WHERE subject = ?"), text.text)) > 0;
}

// Before schema 4 there was a table of bans, and in schema 1 its host was a number.
#define OLD_BANS                                                                        \
    "SELECT 0, 0, banned_at, 3, 1, 0, 0, 0, '', iif(length(key) > 0, lower(hex(key)), " \
    "iif(typeof(host) = 'text', host || iif(instr(host, ':'), '/64', ''), "             \
    "printf('%d.%d.%d.%d', host >> 24, host >> 16 & 255, host >> 8 & 255, host & 255))), reason FROM bans"

int32_t acts_copy_rulings(Store *store, Store *from) {
    bool has_log = query_value(db_query(from, "SELECT count(*) FROM sqlite_schema WHERE name = 'acts'")) > 0;
    Query *rulings =
        has_log ? QUERY(from, "SELECT id, " ACT_COLUMNS " FROM acts WHERE kind <= ? ORDER BY id", ACT_CLOSE)
                : db_query(from, OLD_BANS);
    int32_t bans = 0;
    while (query_row(rulings)) {
        Act act = column_act(rulings);
        Query *same =
            QUERY(store,
                  "UPDATE acts SET undone = ? WHERE kind = ? AND made_at = ? AND value = ? AND until = ? "
                  "AND subject = ?",
                  act.undone, act.kind, act.made_at, act.value, act.until);
        bool grants = (act.kind == ACT_POWER || act.kind == ACT_ADMIT) && act.value != 0;
        if (query_run(query_text(same, act.subject)) || grants) continue;
        act_insert(store, &act);
        bans += act.kind == ACT_BAN && act.value != 0 && !act.undone;
    }
    return bans;
}
