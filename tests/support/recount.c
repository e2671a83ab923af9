#include "tests/support/recount.h"

#include "server/store/db.h"

// For each board and player: the score, and the first run that has it or the last that won.
#define COUNTED                                                                                             \
    "WITH parts AS (SELECT boards.id AS board, player, run, ranking, ticks - ranking * results.loot * "     \
    "4294967296 AS score "                                                                                  \
    "  FROM boards JOIN runs ON runs.course = boards.course JOIN results ON run = runs.id "                 \
    "  WHERE boards.party IN (0, runs.party) AND boards.day IN (0, runs.day) AND boards.week IN (0, "       \
    "runs.week) "                                                                                           \
    "  AND (ranking < 2 OR won = 1)), "                                                                     \
    "counted AS (SELECT board, -count(*) AS score, max(run) AS run, player FROM parts WHERE ranking = 2 "   \
    "GROUP BY board, player UNION ALL "                                                                     \
    "  SELECT board, score, min(run), player FROM (SELECT *, min(score) OVER (PARTITION BY board, player) " \
    "AS best FROM parts "                                                                                   \
    "  WHERE ranking < 2) AS placed WHERE score = best GROUP BY board, player, score), "                    \
    "stored AS (SELECT board, score, run, player FROM entries JOIN boards ON id = board WHERE week >= 0) "

#define IN_BAND                                                                                         \
    "FROM entries WHERE board = b.board AND (score, run) >= (b.score, b.run) AND (next_run IS NULL OR " \
    "(score, run) < (next_score, next_run))"

int64_t boards_unlike_a_recount(Store *store) {
    db_begin(store, DB_READ);
    int64_t entries = query_value(db_query(store, "SELECT count(*) FROM entries"));
    int64_t wrong = query_value(db_query(
        store, COUNTED
        "SELECT (SELECT count(*) FROM (SELECT * FROM counted EXCEPT SELECT * FROM stored) AS missing) + "
        "(SELECT count(*) FROM (SELECT * FROM stored EXCEPT SELECT * FROM counted) AS extra)"));
    wrong += query_value(db_query(
        store, "SELECT count(*) FROM (SELECT *, lead(score) OVER next AS next_score, lead(run) OVER next AS "
               "next_run FROM bands "
               "WINDOW next AS (PARTITION BY board ORDER BY score, run)) AS b WHERE size <> (SELECT "
               "count(*) " IN_BAND ") "
               "OR ranks <> (SELECT count(*) FROM (SELECT DISTINCT score, run " IN_BAND ") AS parties)"));
    return db_end(store, &(Error){0}) && entries > 0 ? wrong : -1;
}
