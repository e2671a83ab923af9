// Finding a claimed name that another could be taken for.
#include <stdio.h>
#include <string.h>

#include "server/store/tables.h"

typedef struct {
    Store *store;
    const Likeness *likeness;
    int64_t player; // whose own names do not count
    char folded[NAME_MAX_CHARACTERS * LETTER_FORM_SIZE];
} LikenessSearch;

// Goes down the index of claims a letter at a time, and only where some claim begins so.
static bool search_from(LikenessSearch *search, int32_t index, size_t length) {
    if (index == search->likeness->count)
        return query_value(
                   query_text(QUERY(search->store, "SELECT 1 FROM claims WHERE player <> ? AND folded = ?",
                                    search->player),
                              search->folded)) != 0;
    const Letter *letter = &search->likeness->letters[index];
    for (int32_t i = 0; i < letter->count; i++) {
        size_t longer = length + strlen(letter->forms[i]);
        snprintf(search->folded + length, sizeof search->folded - length, "%s", letter->forms[i]);
        Query *begun = db_query(
            search->store, "SELECT 1 FROM claims WHERE folded BETWEEN ?1 AND ?1 || char(0x10ffff) LIMIT 1");
        if (query_value(query_text(begun, search->folded)) != 0 && search_from(search, index + 1, longer))
            return true;
    }
    return false;
}

bool store_name_resembles(Store *store, const Likeness *likeness, const PublicKey *key, bool *resembles,
                          Error *error) {
    db_begin(store, DB_READ);
    LikenessSearch search = {store, likeness, player_id(store, key), ""};
    *resembles = search_from(&search, 0, 0);
    return db_end(store, error);
}
