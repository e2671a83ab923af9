#include "tests/support/postgres.h"

#include <stdio.h>
#include <string.h>

#include "server/store/postgres/engine.h"
#include "shared/base/hash.h"

bool postgres_is_there(void) {
    return getenv("UNDERCRUST_TEST_DATABASE") != NULL;
}

// A schema is quicker to make than a database.
DatabaseUrl postgres_database(const char *name) {
    const char *server = getenv("UNDERCRUST_TEST_DATABASE");
    ShortText schema = id_to_text(hash_bytes(0, (const uint8_t *)name, strlen(name)));
    char create[64];
    snprintf(create, sizeof create, "CREATE SCHEMA IF NOT EXISTS t%s", schema.text);
    Error error = {"there is no $UNDERCRUST_TEST_DATABASE"};
    Store *store = server != NULL ? postgres_connect(server, &error) : NULL;
    if (store != NULL) db_script(store, create);
    if (store == NULL || !db_end(store, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(1);
    }
    store_close(store);
    DatabaseUrl url;
    snprintf(url.text, sizeof url.text, "%s?options=-csearch_path%%3Dt%s", server, schema.text);
    return url;
}
