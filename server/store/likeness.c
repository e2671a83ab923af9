// Finding a claimed name that another could be taken for.
#include <stdio.h>

#include "server/store/tables.h"

// The forms go as one text, each as its letter's place in two digits, itself, and a line's end. The search
// goes down the index of claims a letter at a time, and only where some claim begins so.
bool store_name_resembles(Store *store, const Likeness *likeness, const PublicKey *key, bool *resembles,
                          Error *error) {
    char forms[NAME_MAX_CHARACTERS * LETTER_MAX_FORMS * (LETTER_FORM_SIZE + 3)] = "";
    size_t length = 0;
    for (int32_t place = 0; place < likeness->count; place++)
        for (int32_t i = 0; i < likeness->letters[place].count; i++)
            length += (size_t)snprintf(forms + length, sizeof forms - length, "%02d%s\n", place,
                                       likeness->letters[place].forms[i]);
    Query *query =
        QUERY(store,
              "WITH RECURSIVE forms (place, form, rest) AS (SELECT -1, substr(?2, 1, 0), ?2 UNION ALL "
              "  SELECT CAST(substr(rest, 1, 2) AS INTEGER), substr(rest, 3, instr(rest, '\n') - 3), "
              "substr(rest, instr(rest, '\n') + 1) FROM forms WHERE rest <> ''), "
              "walk (depth, start) AS (SELECT 0, substr(?2, 1, 0) UNION ALL SELECT depth + 1, start || form "
              "FROM walk JOIN forms ON place = depth "
              "  WHERE (SELECT 1 FROM claims WHERE folded BETWEEN start || form AND start || form || "
              "'\U0010ffff' LIMIT 1) = 1) "
              "SELECT count(*) FROM walk JOIN claims ON folded = start WHERE depth = ?1 "
              "AND player <> coalesce((SELECT id FROM players WHERE key = ?3), 0)",
              likeness->count);
    *resembles = query_value(query_key(query_text(query, forms), key)) > 0;
    return db_end(store, error);
}
