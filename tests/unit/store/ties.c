// On SQLite, a rank costs no more for all that tie above it.
#include "server/store/sqlite.h"
#include "server/store/tables.h"
#include "tests/unit/store/samples.h"

enum { TIES = 20000, STEPS_A_CALL = 100 };

static int count_steps(void *steps) {
    *(int32_t *)steps += STEPS_A_CALL;
    return 0;
}

static void a_rank_does_not_go_through_the_ties_in_other_bands(void **state) {
    (void)state;
    Store *store = store_open(scratch_folder().text, STORE_OWNER, &sample_error);
    db_begin(store, DB_WRITE);
    query_do(QUERY(store,
                   "WITH RECURSIVE n (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) "
                   "INSERT INTO entries SELECT 1, 7 + i / ?1, i, i FROM n",
                   TIES));
    query_do(db_query(
        store, "INSERT INTO bands (board, score, run, size, ranks) SELECT 1, 7, min(run), count(*), count(*) "
               "FROM entries WHERE score = 7 GROUP BY run / 500"));
    int32_t steps = 0;
    sqlite3_progress_handler(sqlite_of(store), STEPS_A_CALL, count_steps, &steps);
    assert_int_equal(ladder_above(store, 1, (Entry){8, TIES, TIES}).ranks, TIES);
    assert_in_range(steps, 1, TIES);
    assert_works(db_end(store, &sample_error));
    store_close(store);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_rank_does_not_go_through_the_ties_in_other_bands)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
