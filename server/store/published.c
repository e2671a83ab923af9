// Publishing a level, and all that changes one afterwards.
#include <string.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"

typedef struct {
    int64_t id, author, packed; // id 0 where there is none
    int32_t listing, version;
} PublishedRow;

static PublishedRow row_of(Store *store, const char *code) {
    Query *query =
        db_query(store, "SELECT id, author, packed, listing, version FROM published WHERE code = ?");
    if (query_row(query_text(query, code)))
        return (PublishedRow){column_i64(query, 0), column_i64(query, 1), column_i64(query, 2),
                              column_i32(query, 3), column_i32(query, 4)};
    db_refuse(store, "no level has the code %s", code);
    return (PublishedRow){0};
}

static PublishedRow row_to_change(Store *store, const char *code, int64_t author) {
    PublishedRow row = row_of(store, code);
    Query *cups = QUERY(
        store, "SELECT count(*) FROM cup_levels JOIN cups ON cups.id = cup WHERE phase <= ? AND level_id = ?",
        CUP_OPEN);
    if (author == 0 || row.author != author) db_refuse(store, "only its author can change that level");
    if (row.listing == LISTING_REMOVED) db_refuse(store, "a moderator has removed that level");
    if (query_value(query_text(cups, code)) > 0)
        db_refuse(store, "that level is in a cup, and stays as it is until the cup ends");
    notice_add(store, NOTICE_LEVEL, code_mark(code));
    return row;
}

// A version that has been run is part of those replays, and stays.
static void drop_pack(Store *store, const PublishedRow *row) {
    Query *unused = QUERY(store,
                          "DELETE FROM levels WHERE id = ?1 AND NOT EXISTS (SELECT 1 FROM courses WHERE "
                          "level = levels.hash AND packed = ?1) RETURNING length(pack)",
                          row->packed);
    query_do(QUERY(store, "UPDATE published SET packed = 0, bytes = bytes - ? WHERE id = ?",
                   query_value(unused), row->id));
}

static void check_limits(Store *store, int64_t author, int64_t most_bytes) {
    Query *own = QUERY(
        store,
        "SELECT sum(CASE WHEN packed <> 0 THEN 1 ELSE 0 END), sum(bytes) FROM published WHERE author = ?",
        author);
    if (!query_row(own)) return;
    if (column_i64(own, 0) > AUTHOR_MAX_LEVELS)
        db_refuse(store, "a player may have %d levels here; withdraw one first", AUTHOR_MAX_LEVELS);
    if (column_i64(own, 1) > AUTHOR_MAX_BYTES)
        db_refuse(store, "a player's levels may take %d MB here, with their earlier versions",
                  AUTHOR_MAX_BYTES >> 20);
    if (query_value(db_query(store, "SELECT sum(bytes) FROM published")) > most_bytes)
        db_refuse(store, "this server has no room for more levels; its host can raise level-storage");
}

static void add_version(Store *store, const PublishedRow *row, const Submission *submission) {
    const LevelEntry *entry = &submission->entry;
    Bytes pack = submission->pack;
    drop_pack(store, row);
    Query *insert =
        QUERY(store, "INSERT INTO levels (hash, pack) VALUES (?, ?) RETURNING id", (int64_t)entry->hash);
    int64_t packed = query_value(query_blob(insert, pack.data, pack.size));
    Name plain = title_unaccented(entry->title);
    Query *update = QUERY(
        store,
        "UPDATE published SET version = version + 1, listing = ?2, published_at = ?3, bytes = bytes + ?4, "
        "mode = ?5, theme = ?6, loot = ?7, ticks = ?8, hash = ?9, packed = ?10, title = ?11, plain = ?12 "
        "WHERE id = ?1",
        row->id, submission->listed ? LISTING_LISTED : LISTING_WAITING, submission->now, (int64_t)pack.size,
        entry->mode, entry->theme, entry->loot, entry->medals[MEDAL_AUTHOR], (int64_t)entry->hash, packed);
    query_do(query_text(query_text(update, entry->title), plain.folded));
    check_limits(store, row->author, submission->most_bytes);
}

bool store_publish(Store *store, const Submission *submission, PublishedLevel *level, Error *error) {
    db_begin(store, DB_WRITE);
    int64_t author = player_id(store, &submission->author);
    char code[LEVEL_ID_SIZE];
    TEXT_COPY(code, submission->code);
    Query *namesake =
        QUERY(store, "SELECT code FROM published WHERE author = ? AND title = ? ORDER BY id DESC", author);
    if (code[0] == '\0' && query_row(query_text(namesake, submission->entry.title)))
        TEXT_COPY(code, column_text(namesake, 0));
    if (code[0] == '\0') {
        TEXT_COPY(code, submission->new_code);
        query_do(query_text(
            QUERY(store,
                  "INSERT INTO published (author, listing, version, published_at, bytes, likes, plays, mode, "
                  "theme, loot, ticks, hash, packed, code, title, plain) "
                  "VALUES (?, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, ?, '', '')",
                  author),
            code));
    }
    PublishedRow row = row_to_change(store, code, author);
    Query *same = QUERY(store, "SELECT count(*) FROM levels WHERE id = ? AND pack = ?", row.packed);
    if (query_value(query_blob(same, submission->pack.data, submission->pack.size)) == 0)
        add_version(store, &row, submission);
    *level = published_level(store, row.id, author);
    return db_end(store, error);
}

static void withdraw(Store *store, const PublishedRow *row) {
    drop_pack(store, row);
    query_do(QUERY(store, "UPDATE published SET listing = ? WHERE id = ?", LISTING_WITHDRAWN, row->id));
}

bool store_withdraw(Store *store, const PublicKey *author, const char *code, Error *error) {
    db_begin(store, DB_WRITE);
    PublishedRow row = row_to_change(store, code, player_id(store, author));
    withdraw(store, &row);
    return db_end(store, error);
}

bool store_author_is_in_cup(Store *store, const PublicKey *author, bool *is, Error *error) {
    db_begin(store, DB_READ);
    *is = query_value(
              QUERY(store,
                    "SELECT count(*) FROM cups JOIN cup_levels ON cup = cups.id JOIN published ON code = "
                    "level_id WHERE phase <= ? AND author = ?",
                    CUP_OPEN, player_id(store, author))) > 0;
    return db_end(store, error);
}

void listing_change(Store *store, Act *act) {
    PublishedRow row = row_of(store, act->subject);
    if (row.listing == LISTING_WITHDRAWN) db_refuse(store, "its author has withdrawn that level");
    if (row.listing == act->value)
        db_refuse(store, "that level is %s already", row.listing == LISTING_LISTED ? "listed" : "removed");
    if (act->earlier != 0 && act->earlier != row.version)
        db_refuse(store, "its author has changed that level since; look at it again");
    notice_add(store, NOTICE_LEVEL, code_mark(act->subject));
    act->earlier = row.version * LISTING_COUNT + row.listing;
    query_do(QUERY(store, "UPDATE published SET listing = ? WHERE id = ?", act->value, row.id));
}

void listing_undo(Store *store, const Act *act) {
    Query *update =
        QUERY(store, "UPDATE published SET listing = ? WHERE version = ? AND listing = ? AND code = ?",
              act->earlier % LISTING_COUNT, act->earlier / LISTING_COUNT, act->value);
    if (!query_run(query_text(update, act->subject))) db_refuse(store, "that level has changed since");
    notice_add(store, NOTICE_LEVEL, code_mark(act->subject));
}

#define UNPLAYED                                                                                       \
    "WHERE code = ?2 AND key = ?1 AND players.id <> author AND NOT EXISTS (SELECT 1 FROM plays WHERE " \
    "player = players.id AND published = published.id)"

// The first step locks the level's row, so two servers cannot both count one player.
bool store_add_play(Store *store, const PublicKey *key, const char *code, Error *error) {
    static const char *const STEPS[] = {
        "UPDATE published SET plays = plays WHERE code = ?2",
        "UPDATE published SET plays = plays + 1 FROM players " UNPLAYED,
        "INSERT INTO plays (player, published, liked) SELECT players.id, published.id, 0 FROM published, "
        "players " UNPLAYED,
    };
    db_begin(store, DB_SHARE);
    for (int32_t i = 0; i < COUNT_OF(STEPS); i++)
        query_do(query_text(query_key(db_query(store, STEPS[i]), key), code));
    return db_end(store, error);
}

bool store_like(Store *store, const PublicKey *key, const char *code, bool liked, Error *error) {
    db_begin(store, DB_SHARE);
    int64_t player = player_id(store, key);
    PublishedRow row = row_of(store, code);
    if (player == row.author) db_refuse(store, "that is your own level");
    if (query_value(QUERY(store, "SELECT count(*) FROM plays WHERE player = ? AND published = ?", player,
                          row.id)) == 0)
        db_refuse(store, "play that level first");
    if (query_run(QUERY(store,
                        "UPDATE plays SET liked = ?1 WHERE player = ?2 AND published = ?3 AND liked <> ?1",
                        liked, player, row.id)))
        query_do(QUERY(store, "UPDATE published SET likes = likes + ? WHERE id = ?", liked ? 1 : -1, row.id));
    return db_end(store, error);
}

void published_erase(Store *store, int64_t player) {
    query_do(QUERY(store,
                   "UPDATE published SET plays = plays - 1, likes = likes - "
                   "(SELECT liked FROM plays WHERE player = ?1 AND published = id) "
                   "WHERE id IN (SELECT published FROM plays WHERE player = ?1)",
                   player));
    query_do(QUERY(store, "DELETE FROM plays WHERE player = ?", player));
    for (Query *own;
         query_row(own = QUERY(store, "SELECT id, packed FROM published WHERE author = ?", player));) {
        PublishedRow row = {.id = column_i64(own, 0), .packed = column_i64(own, 1)};
        withdraw(store, &row);
        query_do(
            QUERY(store, "UPDATE published SET author = 0, title = '', plain = '' WHERE id = ?", row.id));
    }
}
