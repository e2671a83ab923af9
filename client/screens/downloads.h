// The last few of players' levels that were fetched from a server, for their pictures and titles. It starts
// as {0}, and owns the answers.
#pragma once

#include "client/play/session.h"
#include "shared/base/os.h"

enum { DOWNLOADS_KEPT = 16 };

typedef struct {
    char code[CODE_LETTERS + 1];
    AnswerMessage *answer; // NULL until it has come
    int64_t asked_at_us;
} Download;

typedef struct {
    Download kept[DOWNLOADS_KEPT]; // a ring
    int newest;
    int32_t asked; // the number of the order for the newest, or 0
} Downloads;

// The answer to `download CODE`, with its file and its level; NULL while there is none. Call it in every
// frame that wants it: it asks slowly enough for any server. `hash` is the version wanted, or 0.
const AnswerMessage *downloads_get(Downloads *downloads, Session *session, int64_t now_us, const char *code,
                                   uint64_t hash);
void downloads_clear(Downloads *downloads);

// A file in the folder that does not exist yet, named after text that may come from anyone.
Path download_path(const char *folder, const char *stem, const char *extension);
