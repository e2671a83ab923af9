#include "server/store/members.h"

#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

enum { NOTICES_KEPT = 10000, WISH_SECONDS = 3 };

#define NOW "(SELECT now FROM clock)"

int64_t key_mark(const PublicKey *key) {
    return (int64_t)hash_bytes(0, key->bytes, KEY_SIZE);
}

int64_t code_mark(const char *code) {
    return (int64_t)hash_bytes(0, (const uint8_t *)code, strlen(code));
}

void notice_add(Store *store, NoticeKind kind, int64_t mark) {
    query_do(QUERY(store,
                   "INSERT INTO notices (id, kind, mark) SELECT coalesce(max(id), 0) + 1, ?, ? FROM notices",
                   kind, mark));
    query_do(QUERY(store, "DELETE FROM notices WHERE id <= (SELECT max(id) FROM notices) - ?", NOTICES_KEPT));
}

static void end_leases(Store *store, uint64_t member) {
    query_do(QUERY(store, "DELETE FROM leases WHERE member = ?", (int64_t)member));
}

bool store_join(Store *store, uint64_t member, KeyPair *key, int64_t *last_notice, Error *error) {
    db_begin(store, DB_SHARE);
    end_leases(store, member);
    Query *insert =
        db_query(store, "INSERT INTO world (id, public, secret) VALUES (1, ?, ?) ON CONFLICT DO NOTHING");
    query_do(query_blob(query_key(insert, &key->public_key), key->secret, KEY_SIZE));
    Query *world = db_query(store, "SELECT public, secret, (SELECT max(id) FROM notices) FROM world");
    if (query_row(world)) {
        key->public_key = column_key(world, 0);
        memcpy(key->secret, column_key(world, 1).bytes, KEY_SIZE);
        *last_notice = column_i64(world, 2);
    }
    return db_end(store, error);
}

bool store_leave(Store *store, uint64_t member, Error *error) {
    db_begin(store, DB_SHARE);
    end_leases(store, member);
    query_do(QUERY(store, "DELETE FROM members WHERE id = ?", (int64_t)member));
    return db_end(store, error);
}

// After the database has been away every member looks dead, and none has been steady.
#define IS_FREE                                                                                            \
    "leases.member = ?1 OR NOT EXISTS (SELECT 1 FROM members WHERE id = leases.member AND (seen_at > " NOW \
    " - ?2 OR (SELECT steady_since FROM members WHERE id = ?1) > " NOW " - ?2))"

static Query *ask_for_lease(Store *store, uint64_t member, const PublicKey *key) {
    Query *take = QUERY(store,
                        "INSERT INTO leases (member, account, wanted_at) VALUES (?1, ?3, 0) ON CONFLICT "
                        "(account) DO UPDATE SET "
                        "member = CASE WHEN " IS_FREE " THEN ?1 ELSE leases.member END, "
                        "wanted_at = CASE WHEN " IS_FREE " THEN 0 ELSE " NOW " END",
                        (int64_t)member, LEASE_SECONDS);
    query_do(query_key(take, key));
    Query *gear =
        QUERY(store,
              "SELECT " GEAR_COLUMNS
              " FROM leases LEFT JOIN players ON key = account LEFT JOIN gear ON player = players.id "
              "WHERE member = ? AND account = ?",
              (int64_t)member);
    return query_ask(query_key(gear, key));
}

static void read_notices(Query *query, Beat *beat, int64_t *last) {
    for (; query_row(query); beat->notice_count++) {
        beat->notices = memory_grow(beat->notices, beat->notice_count, sizeof(Notice));
        int32_t kind = column_i32(query, 1);
        bool known = column_i64(query, 0) == *last + 1 && kind > NOTICE_ALL && kind <= NOTICE_LEVEL;
        beat->notices[beat->notice_count] =
            (Notice){known ? (NoticeKind)kind : NOTICE_ALL, column_i64(query, 2)};
        *last = column_i64(query, 0);
    }
}

bool store_beat(Store *store, Beat *beat, Error *error) {
    int64_t member = (int64_t)beat->member, last_notice = beat->last_notice;
    beat_clear(beat);
    db_begin(store, DB_SHARE);
    Query *alive =
        QUERY(store,
              "INSERT INTO members (id, seen_at, steady_since, settled_at, advert) VALUES (?1, " NOW ", " NOW
              ", ?2, ?4) "
              "ON CONFLICT (id) DO UPDATE SET seen_at = excluded.seen_at, settled_at = ?2, advert = ?4, "
              "steady_since = "
              "CASE WHEN members.seen_at > excluded.seen_at - ?3 THEN members.steady_since ELSE "
              "excluded.seen_at END",
              member, beat->settled_at, MEMBER_LIVE_SECONDS);
    query_do(query_blob(alive, beat->advert.data, beat->advert.size));
    for (PlayerUpdate *release = beat->releases;
         release != NULL && release < beat->releases + beat->release_count; release++) {
        player_update(store, release);
        query_do(query_key(QUERY(store, "DELETE FROM leases WHERE member = ? AND account = ?", member),
                           &release->key));
    }
    Query **leases = memory_alloc((size_t)beat->wish_count + 1, sizeof(Query *));
    for (int32_t i = 0; i < beat->wish_count; i++)
        leases[i] = ask_for_lease(store, beat->member, &beat->wishes[i].key);
    db_commit(store);
    Query *others = query_ask(
        QUERY(store, "SELECT id, advert FROM members WHERE id <> ? AND seen_at > " NOW " - ? ORDER BY id",
              member, MEMBER_LIVE_SECONDS));
    Query *wanted =
        query_ask(QUERY(store, "SELECT account FROM leases WHERE member = ? AND wanted_at > " NOW " - ?",
                        member, WISH_SECONDS));
    // The last is there only if the database has gone back to an earlier state.
    Query *notices = query_ask(
        QUERY(store,
              "SELECT id, kind, mark FROM notices WHERE id > ?1 UNION ALL SELECT last, 0, 0 FROM "
              "(SELECT coalesce(max(id), 0) AS last FROM notices) AS newest WHERE last < ?1 ORDER BY 1",
              last_notice));
    for (int32_t i = 0; i < beat->wish_count; i++)
        if ((beat->wishes[i].granted = query_row(leases[i]))) beat->wishes[i].gear = column_gear(leases[i]);
    free(leases);
    for (; query_row(others); beat->other_count++) {
        beat->others = memory_grow(beat->others, beat->other_count, sizeof(Advert));
        beat->others[beat->other_count] = (Advert){(uint64_t)column_i64(others, 0), column_bytes(others, 1)};
    }
    for (; query_row(wanted); beat->wanted_count++) {
        beat->wanted = memory_grow(beat->wanted, beat->wanted_count, sizeof(PublicKey));
        beat->wanted[beat->wanted_count] = column_key(wanted, 0);
    }
    read_notices(notices, beat, &last_notice);
    if (!db_end(store, error)) return false;
    beat->last_notice = last_notice;
    ladder_tidy(store);
    return true;
}

void beat_clear(Beat *beat) {
    for (int32_t i = 0; i < beat->other_count; i++) free(beat->others[i].bytes.data);
    LIST_DROP(&beat->others, &beat->other_count);
    LIST_DROP(&beat->wanted, &beat->wanted_count);
    LIST_DROP(&beat->notices, &beat->notice_count);
}
