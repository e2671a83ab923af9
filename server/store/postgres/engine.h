// What the files of the PostgreSQL engine share.
#pragma once

#include "server/store/db.h"

// Connected, and with its tables as they are. NULL on failure.
Store *postgres_connect(const char *url, Error *error);
// From now on it waits for an answer however long that takes, or not.
void postgres_set_patient(Store *store, bool patient);
// Takes that advisory lock again whenever it reconnects.
void postgres_keep_lock(Store *store, int64_t number);
// Within a DB_WRITE: makes or migrates the tables. `fresh` refuses to make them, with that reason, unless
// NULL.
void postgres_prepare(Store *store, const char *const *migrations, const char *fresh);
