// Courses: which level a run is filed under. A copy of a level has boards of its own, and a level that is
// moved takes its boards along.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

// All the runs on a daily level have its day.
#define COURSE_DAY "(SELECT day FROM runs WHERE course = courses.id LIMIT 1)"

int64_t course_id(Store *store, const BoardKey *key) {
    Query *query = QUERY(store,
                         "SELECT id FROM courses WHERE level = ? AND mode = ? AND rules = ? "
                         "AND ? IN ('', level_id) ORDER BY id",
                         (int64_t)key->level_hash, key->mode, key->rules_version);
    return query_value(query_text(query, key->level_id));
}

BoardKey column_course(const Query *query, int column) {
    BoardKey key = {.mode = column_mode(query, column),
                    .rules_version = column_i32(query, column + 1),
                    .level_hash = (uint64_t)column_i64(query, column + 2)};
    TEXT_COPY(key.level_id, column_text(query, column + 3));
    return key;
}

void level_keep(Store *store, uint64_t hash, Bytes pack) {
    Query *insert = QUERY(store,
                          "INSERT INTO levels (hash, pack) SELECT ?1, ?2 WHERE NOT EXISTS (SELECT 1 FROM "
                          "levels WHERE hash = ?1 AND pack = ?2)",
                          (int64_t)hash);
    query_do(query_blob(insert, pack.data, pack.size));
}

static bool is_served(const char *id, const ServedLevel *levels, int32_t count) {
    for (int32_t i = 0; i < count; i++)
        if (strcmp(levels[i].id, id) == 0) return true;
    return false;
}

// Whether the game made the course from a seed. A host's level may have had that id before the game did. One
// of a later release's mode is left alone too.
static bool is_generated(const char *id, Mode mode, int32_t day) {
    return mode < 0 || (generator_named(id) != NULL &&
                        (MODES[mode]->floors != NULL || (day != 0 && !mode_has_daily(mode))));
}

static Query *ask_twins(Store *store, const ServedLevel *level) {
    Query *twins = QUERY(
        store,
        "SELECT level_id, mode, " COURSE_DAY " FROM courses WHERE level = ?1 "
        "AND NOT EXISTS (SELECT 1 FROM published WHERE code = level_id) ORDER BY level_id = ?2 DESC, id",
        (int64_t)level->hash);
    return query_ask(query_text(twins, level->id));
}

// The id that a level with no runs of its own was moved from: one that had its hash, and is gone or has
// become the game's.
static bool find_old_id(Query *twins, const ServedLevel *level, const ServedLevel *levels, int32_t count,
                        char old[LEVEL_ID_SIZE]) {
    while (query_row(twins)) {
        text_copy(old, LEVEL_ID_SIZE, column_text(twins, 0));
        if (strcmp(old, level->id) == 0) return false;
        if (is_generated(old, column_mode(twins, 1), column_i32(twins, 2))) continue;
        if (generator_named(old) != NULL || !is_served(old, levels, count)) return true;
    }
    return false;
}

static void move_courses(Store *store, const char *from, const char *to) {
    Query *courses = db_query(store, "SELECT id, mode, " COURSE_DAY " FROM courses WHERE level_id = ?");
    for (query_text(courses, from); query_row(courses);)
        if (!is_generated(from, column_mode(courses, 1), column_i32(courses, 2)))
            query_do(query_text(QUERY(store,
                                      "UPDATE courses SET level_id = ?2 WHERE id = ?1 AND NOT EXISTS (SELECT "
                                      "1 FROM courses AS own WHERE "
                                      "own.level = courses.level AND own.mode = courses.mode AND own.rules = "
                                      "courses.rules AND own.level_id = ?2)",
                                      column_i64(courses, 0)),
                                to));
}

bool store_serve_levels(Store *store, const ServedLevel *levels, int32_t count, Error *error) {
    Query **twins = memory_alloc((size_t)count + 1, sizeof(Query *));
    db_begin(store, DB_WRITE);
    for (int32_t i = 0; i < count; i++) twins[i] = ask_twins(store, &levels[i]);
    for (const ServedLevel *level = levels; level < levels + count; level++) {
        char old[LEVEL_ID_SIZE];
        if (find_old_id(twins[level - levels], level, levels, count, old))
            move_courses(store, old, level->id);
        Query *retitle =
            QUERY(store, "UPDATE courses SET title = ?3 WHERE level = ?1 AND level_id = ?2 AND title <> ?3",
                  (int64_t)level->hash);
        query_do(query_text(query_text(retitle, level->id), level->title));
    }
    free(twins);
    return db_end(store, error);
}

#define COURSES(where)                                                                         \
    "SELECT mode, rules, level, runs, level_id, title, "                                       \
    "  (SELECT min(finished_at) FROM runs WHERE course = courses.id), "                        \
    "  (SELECT max(finished_at) FROM runs WHERE course = courses.id) AS last, " COURSE_DAY " " \
    "FROM courses WHERE runs > 0 AND " where " ORDER BY last DESC, id DESC"

static bool read_courses(Store *store, Query *query, StoredCourse **courses, int32_t *count, Error *error) {
    *courses = NULL;
    *count = 0;
    while (query_row(query)) {
        if (column_mode(query, 0) < 0) continue;
        *courses = memory_grow(*courses, *count, sizeof **courses);
        StoredCourse *course = &(*courses)[(*count)++];
        *course = (StoredCourse){.mode = column_mode(query, 0),
                                 .rules_version = column_i32(query, 1),
                                 .level_hash = (uint64_t)column_i64(query, 2),
                                 .runs = column_i64(query, 3),
                                 .first_run_at = column_i64(query, 6),
                                 .last_run_at = column_i64(query, 7)};
        TEXT_COPY(course->level_id, column_text(query, 4));
        TEXT_COPY(course->title, column_text(query, 5));
        int32_t day = column_i32(query, 8);
        if (is_generated(course->level_id, course->mode, day) && generator_named(course->level_id)->daily)
            course->day = day;
    }
    if (db_end(store, error)) return true;
    LIST_DROP(courses, count);
    return false;
}

// In the very words of the index `uncoded_courses`, or it would not be used.
#define UNCODED "(length(level_id) <> 8 OR ltrim(level_id, '" CODE_ALPHABET "') <> '')"

bool store_courses(Store *store, StoredCourse **courses, int32_t *count, Error *error) {
    Query *query = db_query(store, COURSES(UNCODED));
    return read_courses(store, query, courses, count, error);
}

bool store_courses_of(Store *store, const char *level_id, StoredCourse **courses, int32_t *count,
                      Error *error) {
    Query *query = query_text(db_query(store, COURSES("level_id = ?")), level_id);
    return read_courses(store, query, courses, count, error);
}

bool store_level_of_day(Store *store, BoardKey *key, int32_t day, Error *error) {
    Query *query = QUERY(store,
                         "SELECT level FROM courses WHERE mode = ? AND rules = ? AND " COURSE_DAY " = ? "
                         "AND level_id = ? ORDER BY id DESC",
                         key->mode, key->rules_version, day);
    key->level_hash = (uint64_t)query_value(query_text(query, key->level_id));
    return db_end(store, error);
}

// A published level may have changed its scenery and medals, and kept its hash.
bool store_level_pack(Store *store, const char *level_id, uint64_t level_hash, Bytes *pack, Error *error) {
    Query *query = QUERY(store,
                         "SELECT pack FROM (SELECT code AS level_id, packed, 0 AS turn FROM published WHERE "
                         "hash = ?1 AND code = ?3 "
                         "UNION ALL SELECT level_id, packed, 1 FROM courses WHERE level = ?1) AS known "
                         "JOIN levels ON levels.id = known.packed LEFT JOIN published ON code = level_id "
                         "WHERE (level_id = ?3 OR (?3 = '' AND code IS NULL)) AND coalesce(listing, 0) <> ?2 "
                         "AND level_id NOT IN (SELECT level_id FROM hidden_levels) ORDER BY turn LIMIT 1",
                         (int64_t)level_hash, LISTING_REMOVED);
    query_text(query, level_id);
    *pack = query_row(query) ? column_bytes(query, 0) : (Bytes){0};
    return db_end(store, error);
}
