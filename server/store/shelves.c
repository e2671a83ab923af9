// Finding and listing published levels.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

const char *const SHELF_NAMES[SHELF_COUNT] = {"new", "liked", "played", "author", "mine", "waiting"};

PublishedLevel published_level(Store *store, int64_t id, int64_t asker) {
    Query *query = QUERY(
        store,
        "SELECT code, title, name, mode, theme, loot, ticks, hash, listing, version, published_at, likes, "
        "plays, author, coalesce((SELECT liked + 1 FROM plays WHERE player = ?2 AND published = ?1), 0) "
        "FROM published LEFT JOIN players ON players.id = author WHERE published.id = ?1",
        id, asker);
    if (!query_row(query) || column_mode(query, 3) < 0) return (PublishedLevel){0};
    PublishedLevel level = {.entry = {.mode = column_mode(query, 3),
                                      .theme = column_i32(query, 4),
                                      .loot = column_i32(query, 5),
                                      .medals[MEDAL_AUTHOR] = column_i32(query, 6),
                                      .hash = (uint64_t)column_i64(query, 7)},
                            .listing = column_i32(query, 8),
                            .version = column_i32(query, 9),
                            .day = (int32_t)(column_i64(query, 10) / SECONDS_PER_DAY),
                            .likes = column_i32(query, 11),
                            .plays = column_i32(query, 12),
                            .own = asker != 0 && column_i64(query, 13) == asker,
                            .played = column_i32(query, 14) > 0,
                            .liked = column_i32(query, 14) > 1};
    TEXT_COPY(level.entry.id, column_text(query, 0));
    TEXT_COPY(level.entry.title, column_text(query, 1));
    TEXT_COPY(level.entry.author, column_text(query, 2));
    return level;
}

static FoundLevel find(Store *store, const char *code, int64_t asker) {
    Query *query = db_query(
        store, "SELECT published.id, author, key, (SELECT count(*) FROM hidden_levels WHERE level_id = ?1) "
               "FROM published LEFT JOIN players ON players.id = author WHERE code = ?1");
    if (!query_row(query_text(query, code))) return (FoundLevel){0};
    PublishedLevel level = published_level(store, column_i64(query, 0), asker);
    if (level.version == 0) return (FoundLevel){0};
    return (FoundLevel){.level = level,
                        .number = column_i64(query, 0),
                        .author = column_i64(query, 1),
                        .author_key = column_key(query, 2),
                        .hidden = column_i32(query, 3) != 0};
}

bool store_published(Store *store, const char *code, const PublicKey *asker, FoundLevel *found,
                     Error *error) {
    db_begin(store, DB_READ);
    *found = find(store, code, asker != NULL ? player_id(store, asker) : 0);
    Query *pack =
        QUERY(store, "SELECT pack FROM published JOIN levels ON levels.id = packed WHERE published.id = ?",
              found->number);
    if (found_is_playable(found) && query_row(pack)) found->pack = column_bytes(pack, 0);
    if (db_end(store, error)) return true;
    free(found->pack.data);
    *found = (FoundLevel){0};
    return false;
}

// ?1 is a listing or an author, and ?2 the search. By id, so that an index alone can answer.
#define HIDDEN "(SELECT id FROM published WHERE code IN (SELECT level_id FROM hidden_levels))"
#define SHOWN "listing = ?1 AND id NOT IN " HIDDEN
#define MATCHING                                                             \
    SHOWN " AND (instr(plain, ?2) > 0 OR author IN (SELECT id FROM players " \
          "WHERE id IN (SELECT DISTINCT author FROM published) AND instr(players.plain, ?2) > 0))"
#define SHELF(order)                                                                         \
    {                                                                                        \
        "SELECT id FROM published WHERE " MATCHING " ORDER BY " order,                       \
            "SELECT id FROM published WHERE " SHOWN " ORDER BY " order " LIMIT ?2 OFFSET ?3" \
    }

static const struct {
    const char *matches; // all of them, since they must all be found to be counted
    const char *page;    // where there is no search
} SHELVES[SHELF_COUNT] = {
    [SHELF_NEW] = SHELF("id DESC"),
    [SHELF_LIKED] = SHELF("likes DESC, id DESC"),
    [SHELF_PLAYED] = SHELF("plays DESC, id DESC"),
    [SHELF_AUTHOR] = {"SELECT id FROM published WHERE listing + 0 = ?1 AND id NOT IN " HIDDEN
                      " AND author IN (SELECT id FROM players WHERE folded = ?2) ORDER BY id DESC",
                      NULL},
    [SHELF_OWN] = {"SELECT id FROM published WHERE author = ?1 AND author <> 0 AND packed <> 0 "
                   "AND instr(plain, ?2) > 0 ORDER BY id DESC",
                   NULL},
    [SHELF_WAITING] = SHELF("published_at, id"),
};

static void list_level(Store *store, int64_t id, int64_t asker, Window *window, PublishedLevel *levels) {
    levels[window->count] = published_level(store, id, asker);
    window->count += levels[window->count].version > 0;
}

bool store_shelf(Store *store, Shelf shelf, const char *search, const PublicKey *asker, Window *window,
                 PublishedLevel *levels, Error *error) {
    db_begin(store, DB_READ);
    int64_t player = asker != NULL ? player_id(store, asker) : 0;
    Name name = shelf == SHELF_AUTHOR ? name_for_search(search) : title_unaccented(search);
    FoundLevel coded = find(store, code_as_typed(search).text, player);
    window->count = 0;
    if (shelf != SHELF_AUTHOR && found_is_playable(&coded)) {
        window->total = 1;
        if (window->offset == 0 && window->limit > 0) levels[window->count++] = coded.level;
        return db_end(store, error);
    }
    int64_t which = shelf == SHELF_OWN ? player : shelf == SHELF_WAITING ? LISTING_WAITING : LISTING_LISTED;
    if (name.folded[0] == '\0' && SHELVES[shelf].page != NULL) {
        window->total =
            (int32_t)query_value(QUERY(store,
                                       "SELECT (SELECT count(*) FROM published WHERE listing = ?1) - "
                                       "count(*) FROM published WHERE listing + 0 = ?1 AND id IN " HIDDEN,
                                       which));
        for (Query *page = QUERY(store, SHELVES[shelf].page, which, window->limit, window->offset);
             query_row(page);)
            list_level(store, column_i64(page, 0), player, window, levels);
        return db_end(store, error);
    }
    Query *matches = query_text(QUERY(store, SHELVES[shelf].matches, which), name.folded);
    for (window->total = 0; query_row(matches); window->total++)
        if (window->total >= window->offset && window->count < window->limit)
            list_level(store, column_i64(matches, 0), player, window, levels);
    return db_end(store, error);
}
