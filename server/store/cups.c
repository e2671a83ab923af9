#include <stdio.h>
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

enum { MOST_POINTS = 100000 };

int32_t cup_points(const char *text, int32_t points[CUP_MAX_POINTS]) {
    int32_t count = 0;
    for (; *(text += strspn(text, ", ")) != '\0'; text += strcspn(text, ", "), count++) {
        char number[16];
        snprintf(number, sizeof number, "%.*s", (int)strcspn(text, ", "), text);
        if (count == CUP_MAX_POINTS ||
            !text_to_int(number, 0, count > 0 ? points[count - 1] : MOST_POINTS, &points[count]))
            return 0;
    }
    return count;
}

static Cup cup_numbered(Store *store, int64_t id) {
    Query *query =
        QUERY(store, "SELECT phase, opens_at, ends_at, name, points FROM cups WHERE id = ? AND phase <> ?",
              id, CUP_CANCELLED);
    if (!query_row(query)) return (Cup){0};
    Cup cup = {.id = (int32_t)id,
               .phase = (CupPhase)column_i32(query, 0),
               .opens_at = column_i64(query, 1),
               .ends_at = column_i64(query, 2)};
    TEXT_COPY(cup.name, column_text(query, 3));
    TEXT_COPY(cup.points, column_text(query, 4));
    query = QUERY(store, "SELECT level_id, title, mode FROM cup_levels WHERE cup = ? ORDER BY place LIMIT ?",
                  id, CUP_MAX_LEVELS);
    for (CupLevel *level = cup.levels; query_row(query); level++, cup.level_count++) {
        TEXT_COPY(level->id, column_text(query, 0));
        TEXT_COPY(level->title, column_text(query, 1));
        level->mode = int_max(column_mode(query, 2), 0); // a later release's is shown by its times
    }
    return cup;
}

static void check_room_for_a_cup(Store *store) {
    if (query_value(QUERY(store, "SELECT count(*) FROM cups WHERE phase < ?", CUP_FROZEN)) >= MAX_CUPS_AHEAD)
        db_refuse(store, "a server has at most %d unfinished cups", MAX_CUPS_AHEAD);
}

bool store_schedule(Store *store, Cup *cup, Act *act, Error *error) {
    db_begin(store, DB_WRITE);
    check_room_for_a_cup(store);
    Query *insert =
        QUERY(store,
              "INSERT INTO cups (phase, opens_at, ends_at, name, points) VALUES (?, ?, ?, ?, ?) RETURNING id",
              CUP_COMING, cup->opens_at, cup->ends_at);
    cup->id = (int32_t)query_value(query_text(query_text(insert, cup->name), cup->points));
    for (int32_t i = 0; i < cup->level_count; i++) {
        insert = QUERY(store,
                       "INSERT INTO cup_levels (cup, place, mode, built_in, level_id, title) "
                       "VALUES (?, ?, ?, ?, ?, ?)",
                       cup->id, i, cup->levels[i].mode, cup->levels[i].built_in);
        query_do(query_text(query_text(insert, cup->levels[i].id), cup->levels[i].title));
    }
    snprintf(act->subject, sizeof act->subject, "%d", cup->id);
    act_insert(store, act);
    return db_end(store, error);
}

void cup_cancel(Store *store, const Act *act) {
    if (!query_run(QUERY(store, "UPDATE cups SET phase = ? WHERE id = ? AND phase < ?", CUP_CANCELLED,
                         act_number(act), CUP_FROZEN)))
        db_refuse(store, "there is no unfinished cup %s", act->subject);
}

// Its boards went on while it was cancelled, and store_advance_cups() finds its phase again.
void cup_reinstate(Store *store, const Act *act) {
    check_room_for_a_cup(store);
    query_do(QUERY(store, "UPDATE cups SET phase = ? WHERE id = ? AND phase = ?", CUP_COMING, act_number(act),
                   CUP_CANCELLED));
}

// The rows of `cup_results` for the cup ?1 as it stands. Where a level has changed, the version that was last
// played counts.
#define LIVE_RESULTS                                                                                        \
    "SELECT cup, place, entries.player, dense_rank() OVER (PARTITION BY place ORDER BY score, "             \
    "entries.run), "                                                                                        \
    "ticks, results.loot, CASE ranking WHEN 2 THEN -score ELSE 0 END, tag FROM cup_levels JOIN boards ON "  \
    "boards.id = "                                                                                          \
    "(SELECT own.id FROM courses JOIN boards AS own ON own.course = courses.id WHERE courses.level_id = "   \
    "cup_levels.level_id "                                                                                  \
    "  AND courses.mode = cup_levels.mode AND own.kind = 0 AND own.party = 0 AND own.day = 0 AND own.week " \
    "= -cup "                                                                                               \
    "  ORDER BY coalesce((SELECT max(finished_at) FROM runs AS latest WHERE latest.course = courses.id), "  \
    "0) DESC, courses.id DESC LIMIT 1) "                                                                    \
    "JOIN entries ON board = boards.id JOIN runs ON runs.id = entries.run "                                 \
    "JOIN results ON results.run = entries.run AND results.player = entries.player WHERE cup = ?1"

// ?1 is the time, and ?2 the time before which all of this server's runs are entered. Another member is
// waited for while it lives, and for a minute more.
#define OPENS "phase = 0 AND opens_at <= ?1"
#define ENDS "phase = 1 AND ends_at <= ?1"
#define FREEZES                                                                                           \
    "phase = 2 AND ends_at <= ?2 AND NOT EXISTS (SELECT 1 FROM members WHERE settled_at < ends_at AND "   \
    "seen_at > (SELECT now FROM clock) - 60) "                                                            \
    "AND NOT EXISTS (SELECT 1 FROM shelved JOIN runs ON runs.id = run JOIN courses ON courses.id = "      \
    "runs.course "                                                                                        \
    "JOIN cup_levels USING (level_id, mode) WHERE act = 0 AND cup = cups.id AND finished_at >= opens_at " \
    "AND finished_at < ends_at)"

bool store_advance_cups(Store *store, int64_t now, int64_t settled_at, Error *error) {
    bool due = query_value(QUERY(store, "SELECT count(*) FROM cups WHERE " OPENS " OR " ENDS " OR " FREEZES,
                                 now, settled_at)) > 0;
    if (!due) return db_end(store, error);
    db_begin(store, DB_WRITE);
    notice_add(store, NOTICE_LAW, 0);
    query_do(QUERY(store, "UPDATE cups SET phase = 1 WHERE " OPENS, now));
    query_do(QUERY(store, "UPDATE cups SET phase = 2 WHERE " ENDS, now));
    for (Query *frozen =
             QUERY(store, "UPDATE cups SET phase = 3 WHERE " FREEZES " RETURNING id", now, settled_at);
         query_row(frozen);)
        query_do(QUERY(
            store, "INSERT INTO cup_results (cup, place, player, rank, ticks, loot, wins, tag) " LIVE_RESULTS,
            column_i64(frozen, 0)));
    return db_end(store, error);
}

bool store_cups(Store *store, CupPhase last, Window *window, Cup **cups, Error *error) {
    *cups = NULL;
    db_begin(store, DB_READ);
    window->total = (int32_t)query_value(QUERY(store, "SELECT count(*) FROM cups WHERE phase <= ?", last));
    Query *query =
        QUERY(store,
              "SELECT id FROM cups WHERE phase <= ?1 "
              "ORDER BY CASE WHEN phase <= ?4 THEN opens_at ELSE ?5 - ends_at END, id LIMIT ?2 OFFSET ?3",
              last, window->limit, window->offset, CUP_OPEN, INT64_MAX);
    for (window->count = 0; query_row(query); window->count++) {
        *cups = memory_grow(*cups, window->count, sizeof **cups);
        (*cups)[window->count] = cup_numbered(store, column_i64(query, 0));
    }
    if (db_end(store, error)) return true;
    LIST_DROP(cups, &window->count);
    return false;
}

static int by_points(const void *a, const void *b) {
    const CupRow *first = a, *second = b;
    return first->points != second->points ? second->points - first->points
                                           : strcmp(first->name, second->name);
}

#define BY_PLAYER(results)                                                             \
    "WITH placed (cup, place, player, rank, ticks, loot, wins, tag) AS (" results ") " \
    "SELECT player, id, name, place, rank, ticks, loot, wins, tag FROM placed "        \
    "LEFT JOIN players ON id = player ORDER BY player"

static void add_rows(Store *store, CupTable *table, int64_t asker) {
    const Cup *cup = &table->cup;
    int32_t points[CUP_MAX_POINTS] = {0}, last = int_max(cup_points(cup->points, points) - 1, 0);
    Query *query = cup->phase == CUP_FROZEN ? QUERY(store,
                                                    BY_PLAYER("SELECT cup, place, player, rank, ticks, loot, "
                                                              "wins, tag FROM cup_results WHERE cup = ?"),
                                                    cup->id)
                                            : QUERY(store, BY_PLAYER(LIVE_RESULTS), cup->id);
    for (int64_t player = 0; query_row(query); player = column_i64(query, 0)) {
        if (table->count == 0 || column_i64(query, 0) != player) {
            table->rows = memory_grow(table->rows, table->count, sizeof *table->rows);
            CupRow *row = &table->rows[table->count++];
            *row = (CupRow){.player = column_i64(query, 1), .own = column_i64(query, 0) == asker};
            TEXT_COPY(row->name, row->player != 0 ? column_text(query, 2) : ERASED_NAME);
        }
        int32_t place = int_clamp(column_i32(query, 3), 0, CUP_MAX_LEVELS - 1), rank = column_i32(query, 4);
        CupRow *row = &table->rows[table->count - 1];
        row->scores[place] = (CupScore){rank,
                                        points[int_clamp(rank - 1, 0, last)],
                                        column_i32(query, 5),
                                        column_i32(query, 6),
                                        column_i32(query, 7),
                                        (uint64_t)column_i64(query, 8)};
        row->points += row->scores[place].points;
    }
}

bool store_cup(Store *store, int32_t id, const PublicKey *asker, CupTable *table, Error *error) {
    db_begin(store, DB_READ);
    *table = (CupTable){.cup = cup_numbered(store, id)};
    if (table->cup.id != 0) add_rows(store, table, asker != NULL ? player_id(store, asker) : 0);
    CupRow *rows = table->rows;
    if (rows != NULL) qsort(rows, (size_t)table->count, sizeof *rows, by_points);
    for (int32_t i = 0; rows != NULL && i < table->count; i++)
        rows[i].rank = i > 0 && rows[i].points == rows[i - 1].points ? rows[i - 1].rank : i + 1;
    if (db_end(store, error)) return true;
    LIST_DROP(&table->rows, &table->count);
    return false;
}

bool store_keep_cup_secrets(Store *store, CupTable *table, Error *error) {
    Cup *cup = &table->cup;
    if (cup->phase == CUP_COMING) cup->level_count = table->count = 0;
    for (CupLevel *level = cup->levels; level < cup->levels + cup->level_count; level++) {
        Sight sight;
        if (!store_level_sight(store, level->id, &sight, error)) return false;
        if (sight == SIGHT_NONE) *level = (CupLevel){.title = "A hidden level", .mode = level->mode};
    }
    return true;
}
