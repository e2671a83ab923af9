// Saving finished runs and ranking them. However many there are, the database is waited for three times at
// most: for what it knows, for the replays to compare with, and for the commit with the ranks. Other servers
// wait for a course only during the last.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

typedef struct {
    const StoredRun *run;
    RunNews *news;
    int32_t arrival;
    bool is_new, has_erased, lacks_boards, is_guarded;
    int64_t course;
    Naming naming;
    Query *rivals, *hold;
    struct {
        int64_t id;
        bool ranked;
        Query *facts, *standings;
        BandChanges changes;
    } players[WORLD_MAX_PLAYERS];
} Entering;

// The parameters of run_query().
#define TAG "?1"
#define OWN_COURSE "FROM courses WHERE level = ?4 AND mode = ?2 AND rules = ?3 AND level_id = ?16"
// `wanted` is each of the mode's boards, for the run's party size and for all, and for its week and for all
// time; and the first for each cup. `found` adds their ids, and the run's scores.
#define WITH_BOARDS                                                                                       \
    "WITH kinds (kind, ranking, daily) AS (VALUES (0, ?11, ?12), (1, ?13, ?14)), "                        \
    "parties (party) AS (SELECT 0 UNION SELECT ?7), "                                                     \
    "weeks (week) AS (SELECT 0 UNION SELECT ?9 UNION SELECT -cup FROM cup_levels JOIN cups ON cups.id = " \
    "cup "                                                                                                \
    "  WHERE level_id = ?16 AND mode = ?2 AND opens_at <= ?10 AND ?10 < ends_at), "                       \
    "wanted AS (SELECT kind, party, daily * ?8 AS day, week, ranking FROM kinds, parties, weeks "         \
    "  WHERE ranking >= 0 AND (daily = 0 OR ?8 <> 0 AND week = 0) AND (week >= 0 OR kind + party = 0)), " \
    "found AS MATERIALIZED (SELECT (SELECT id FROM boards WHERE course = (SELECT id " OWN_COURSE          \
    ") AND kind = wanted.kind "                                                                           \
    "  AND party = wanted.party AND day = wanted.day AND week = wanted.week) AS board, ranking, "         \
    "  CASE ranking WHEN 0 THEN ?5 ELSE ?5 - ?6 * 4294967296 END AS score FROM wanted) "

static Query *run_query(Store *store, const char *sql, const StoredRun *run) {
    const BoardInfo *boards = MODES[run->mode]->boards;
    _Static_assert(MODE_MAX_BOARDS == 2, "each is a row of `kinds`");
    return query_text(
        QUERY(store, sql, (int64_t)run->id, run->mode, run->rules_version, (int64_t)run->level_hash,
              run->ticks, run->loot, MODES[run->mode]->by_party ? run->party : 0, run->day,
              store_week(run->finished_at), run->finished_at, boards[0].order, boards[0].daily,
              boards[1].name != NULL ? (int64_t)boards[1].order : -1, boards[1].daily, run->suspect != NULL),
        run->level_id);
}

static void ask_facts(Store *store, Entering *entering) {
    const StoredRun *run = entering->run;
    for (int32_t i = 0; i < run->player_count; i++) {
        Query *facts = run_query(
            store,
            WITH_BOARDS
            "SELECT id, ranked, (SELECT id FROM runs WHERE tag = " TAG "), (SELECT id " OWN_COURSE "), "
            "(SELECT count(*) FROM found WHERE board IS NULL), "
            "(SELECT count(*) FROM found WHERE ?15 = 1 AND ranking <> 2 " // the boards whose top ten it would
                                                                          // enter
            "  AND coalesce((SELECT score FROM entries WHERE player = players.id AND board = found.board), "
            "found.score + 1) > found.score "
            "  AND (SELECT count(*) FROM (SELECT DISTINCT score, run FROM entries WHERE board = found.board "
            "AND score <= found.score "
            "       ORDER BY score, run LIMIT 10) AS better) < 10), "
            "(SELECT count(*) FROM codes WHERE account = key AND kind = 1) FROM players WHERE key = ?17",
            run);
        entering->players[i].facts = query_ask(query_key(facts, &run->players[i].key));
    }
    entering->naming = naming_begin(store, run->replay);
}

// Others' replays that it may have copied: those at the top of its boards, and those with the nearest times,
// which may be on no board now. One that was taken off the boards is no original.
static void ask_rivals(Store *store, Entering *entering) {
    Query *rivals = run_query(
        store,
        WITH_BOARDS
        ", tenth AS MATERIALIZED (SELECT board, "
        "(SELECT score FROM entries WHERE board = found.board ORDER BY score, run LIMIT 1 OFFSET 9) AS "
        "score, "
        "(SELECT run FROM entries WHERE board = found.board ORDER BY score, run LIMIT 1 OFFSET 9) AS run "
        "FROM found) "
        "SELECT data FROM (SELECT e.run FROM tenth JOIN entries AS e ON e.board = tenth.board "
        "  AND (e.score, e.run) <= (coalesce(tenth.score, 9223372036854775807), coalesce(tenth.run, 0)) "
        "UNION SELECT * FROM (SELECT id FROM runs JOIN replays ON run = id WHERE course = (SELECT "
        "id " OWN_COURSE ") "
        "  AND ticks <= ?5 ORDER BY ticks DESC LIMIT 15) AS faster "
        "UNION SELECT * FROM (SELECT id FROM runs JOIN replays ON run = id WHERE course = (SELECT "
        "id " OWN_COURSE ") "
        "  AND ticks > ?5 ORDER BY ticks LIMIT 15) AS slower) AS rivals JOIN replays ON replays.run = "
        "rivals.run "
        "WHERE (SELECT max(CASE WHEN player IN (?17, ?18, ?19, ?20) THEN 1 ELSE 0 END) FROM results WHERE "
        "run = rivals.run) = 0",
        entering->run);
    for (int32_t i = 0; i < PARTY_MAX; i++) query_bind(rivals, (Value){.number = entering->players[i].id});
    entering->rivals = query_ask(rivals);
}

static void read_facts(Store *store, Entering *entering) {
    for (int32_t i = 0; i < entering->run->player_count; i++) {
        Query *facts = entering->players[i].facts;
        bool known = query_row(facts);
        for (int32_t earlier = 0; known && earlier < i; earlier++)
            known = entering->players[earlier].id != column_i64(facts, 0);
        entering->has_erased |= !known;
        if (!known) continue;
        entering->players[i].id = column_i64(facts, 0);
        entering->players[i].ranked = column_i32(facts, 1) != 0;
        entering->is_new = column_i64(facts, 2) == 0;
        entering->course = column_i64(facts, 3);
        entering->lacks_boards = column_i32(facts, 4) > 0;
        entering->is_guarded |= column_i32(facts, 5) > 0;
        entering->news->players[i].first_kept = !entering->players[i].ranked && column_i32(facts, 6) == 0;
    }
    if (!entering->is_new) return;
    naming_complete(store, &entering->naming, entering->has_erased);
    if (entering->is_guarded && entering->course != 0) ask_rivals(store, entering);
}

static void judge(Entering *entering) {
    const StoredRun *run = entering->run;
    const char *reason =
        entering->is_new && entering->is_guarded ? run->suspect(run->context, (Bytes){0}) : NULL;
    while (reason == NULL && entering->rivals != NULL && query_row(entering->rivals)) {
        Value replay = column_value(entering->rivals, 0);
        if (replay.size > 0)
            reason = run->suspect(run->context, (Bytes){(uint8_t *)replay.data, replay.size});
    }
    TEXT_COPY(entering->news->held, reason != NULL ? reason : "");
}

// Counting the run locks the course, which puts its runs in one order for every server.
static void count_on_course(Store *store, const Entering *entering) {
    const StoredRun *run = entering->run;
    if (entering->course == 0) {
        level_keep(store, run->level_hash, run->level_pack);
        Query *insert = run_query(
            store,
            "INSERT INTO courses (mode, rules, level, level_id, title, runs, packed) SELECT ?2, ?3, ?4, ?16, "
            "'', 0, "
            "(SELECT min(id) FROM levels WHERE hash = ?4 AND pack = ?17) WHERE true ON CONFLICT DO NOTHING",
            run);
        query_do(query_blob(insert, run->level_pack.data, run->level_pack.size));
    }
    query_do(query_text(
        run_query(store,
                  "UPDATE courses SET runs = runs + 1, title = ?17 WHERE id = (SELECT id " OWN_COURSE ")",
                  run),
        run->level_title));
    if (!entering->lacks_boards) return;
    query_do(run_query(
        store,
        WITH_BOARDS
        "INSERT INTO boards (course, kind, party, day, week, ranking) SELECT (SELECT id " OWN_COURSE "), "
        "kind, party, day, week, ranking FROM wanted WHERE true ON CONFLICT DO NOTHING",
        run));
    query_do(run_query(
        store,
        WITH_BOARDS
        "INSERT INTO bands (board, score, run, size, ranks) SELECT board, -9223372036854775807 - 1, 0, 0, 0 "
        "FROM found WHERE true ON CONFLICT DO NOTHING",
        run));
}

static void write_run(Store *store, Entering *entering, Bytes replay) {
    const StoredRun *run = entering->run;
    int64_t tag = (int64_t)run->id;
    bool held = entering->news->held[0] != '\0';
    count_on_course(store, entering);
    query_do(
        run_query(store,
                  "INSERT INTO runs (tag, course, ticks, loot, party, day, week, finished_at) SELECT " TAG
                  ", id, ?5, ?6, ?7, ?8, ?9, ?10 " OWN_COURSE,
                  run));
    if (held)
        query_do(query_text(
            QUERY(store,
                  "INSERT INTO holds (run, released, reason) SELECT id, 0, ?2 FROM runs WHERE tag = ?1", tag),
            entering->news->held));
    for (int32_t i = 0; i < run->player_count; i++) {
        const RunPlayer *player = &run->players[i];
        int64_t id = entering->players[i].id;
        if (id == 0) continue;
        query_do(QUERY(store,
                       held ? "INSERT INTO shelved (" RESULT_COLUMNS
                              ", act) SELECT id, ?, course, ?, ?, ?, 0 FROM runs WHERE tag = ?"
                            : "INSERT INTO results (" RESULT_COLUMNS
                              ") SELECT id, ?, course, ?, ?, ? FROM runs WHERE tag = ?",
                       id, player->level, MODES[run->mode]->contest ? player->loot : run->loot, player->won,
                       tag));
        if (held) continue;
        entering->players[i].changes = ladder_enter(store, run->id, id);
        if (!entering->players[i].ranked)
            query_do(QUERY(store, "UPDATE players SET ranked = 1 WHERE id = ?", id));
    }
    replay_offer(store, run->id, replay.size > 0 ? replay : run->replay, replay.size == 0);
}

#define JUST_ABOVE(column)                                                                                  \
    "(SELECT " column " FROM entries WHERE board = e.board AND (score, run) < (+e.score, +e.run) ORDER BY " \
    "score DESC, run DESC, player DESC LIMIT 1)"

// On the all-time boards for the run's party size, and on those of cups: the one that ends first comes last.
static void ask_standings(Store *store, Entering *entering) {
    const StoredRun *run = entering->run;
    entering->hold =
        entering->is_new
            ? NULL
            : query_ask(QUERY(store,
                              "SELECT reason FROM runs JOIN holds ON run = id WHERE tag = ? AND released = 0",
                              (int64_t)run->id));
    for (int32_t i = 0; i < run->player_count; i++)
        entering->players[i].standings = query_ask(
            QUERY(store,
                  "WITH placed AS MATERIALIZED (SELECT kind, week, ranking, (SELECT sum(ranks) FROM bands "
                  "WHERE board = s.board) AS players, "
                  "  CASE WHEN e.run IS NULL THEN 0 ELSE 1 + " RANKS_ABOVE_E
                  " END AS rank, CASE WHEN e.run = s.run THEN 1 ELSE 0 END AS improved, "
                  "  " JUST_ABOVE("run") " AS next_run, " JUST_ABOVE("player") " AS next_player, " JUST_ABOVE(
                      "score") " AS next_score, "
                               "  (SELECT ends_at FROM cups WHERE id = -week AND phase < 4) AS ends_at "
                               "  FROM scores AS s LEFT JOIN entries AS e ON e.player = s.player AND e.board "
                               "= s.board LEFT JOIN bands AS b ON b.id = " BAND_OF_E
                               "  WHERE s.run = (SELECT id FROM runs WHERE tag = ?1) AND +s.player = ?2 AND "
                               "(week < 0 OR week = 0 AND party = ?3)) "
                               "SELECT kind, week, players, rank, improved, (SELECT name FROM players WHERE "
                               "id = next_player), "
                               "(SELECT ticks FROM runs WHERE id = next_run), "
                               "CASE ranking WHEN 2 THEN -next_score ELSE (SELECT loot FROM results WHERE "
                               "run = next_run AND player = next_player) END "
                               "FROM placed WHERE week = 0 OR ends_at > 0 ORDER BY ends_at DESC",
                  (int64_t)run->id, entering->players[i].id, MODES[run->mode]->by_party ? run->party : 0));
}

static void read_standings(Store *store, const Entering *entering) {
    RunNews *news = entering->news;
    if (entering->hold != NULL && query_row(entering->hold))
        TEXT_COPY(news->held, column_text(entering->hold, 0));
    for (int32_t i = 0; i < entering->run->player_count; i++) {
        if (entering->players[i].changes.left != NULL) ladder_note(store, entering->players[i].changes);
        for (Query *row = entering->players[i].standings; query_row(row);) {
            int32_t kind = int_clamp(column_i32(row, 0), 0, MODE_MAX_BOARDS - 1);
            Standing *standing =
                column_i32(row, 1) < 0 ? &news->players[i].cup : &news->players[i].boards[kind];
            *standing = (Standing){.players = column_i32(row, 2),
                                   .rank = column_i32(row, 3),
                                   .improved = column_i32(row, 4),
                                   .next_ticks = column_i32(row, 6),
                                   .next_loot = column_i32(row, 7)};
            TEXT_COPY(standing->next_name, column_text(row, 5));
        }
    }
}

// Servers that lock courses in one order never wait for each other in a ring.
static int by_course(const void *a, const void *b) {
    const Entering *first = a, *second = b;
    const StoredRun *one = first->run, *other = second->run;
    int order = strcmp(one->level_id, other->level_id);
    if (order == 0) order = (one->level_hash > other->level_hash) - (one->level_hash < other->level_hash);
    return order != 0                 ? order
           : one->mode != other->mode ? one->mode - other->mode
                                      : first->arrival - second->arrival;
}

bool store_add_runs(Store *store, const StoredRun *runs, int32_t count, RunNews *news, Error *error) {
    Entering *all = memory_alloc((size_t)count, sizeof *all), *end = all + count;
    Bytes *replays = memory_alloc((size_t)count, sizeof *replays);
    memset(news, 0, (size_t)count * sizeof *news);
    for (int32_t i = 0; i < count; i++) all[i] = (Entering){.run = &runs[i], .news = &news[i], .arrival = i};
    qsort(all, (size_t)count, sizeof *all, by_course);
    db_begin(store, DB_SHARE);
    for (Entering *one = all; one < end; one++) ask_facts(store, one);
    for (Entering *one = all; one < end; one++) read_facts(store, one);
    for (Entering *one = all; one < end; one++) {
        for (const Entering *earlier = all; earlier < one; earlier++)
            one->is_new &= earlier->run->id != one->run->id;
        replays[one - all] = naming_finish(&one->naming, one->is_new);
        judge(one);
    }
    for (Entering *one = all; one < end; one++)
        if (one->is_new) write_run(store, one, replays[one - all]);
    db_commit(store);
    for (Entering *one = all; one < end; one++) ask_standings(store, one);
    for (Entering *one = all; one < end; one++) read_standings(store, one);
    for (int32_t i = 0; i < count; i++) free(replays[i].data);
    free(replays);
    free(all);
    if (!db_end(store, error)) return false;
    if (!store->shared) ladder_tidy(store); // else the next beat does, and no rank waits for it
    return true;
}
