// The levels that players have published.
#pragma once

#include "server/store/moderation.h"
#include "shared/protocol/orders.h"

enum { AUTHOR_MAX_LEVELS = 100, AUTHOR_MAX_BYTES = 4 << 20 };

typedef struct {
    PublicKey author;
    const char *code; // of the level to update; or empty for the author's with this title, if there is one
    const char *new_code; // for one that is new
    LevelEntry entry;     // its title, mode, theme, loot, hash and author time
    Bytes pack;
    bool listed;
    int64_t now, most_bytes; // the second for all published levels together
} Submission;

// Refused past a limit, for another's level, and for one that is in a cup or was removed. Sending the same
// again changes nothing.
bool store_publish(Store *store, const Submission *submission, PublishedLevel *level, Error *error);
// Whether a cup that has not ended has a level of theirs.
bool store_author_is_in_cup(Store *store, const PublicKey *author, bool *is, Error *error);
bool store_withdraw(Store *store, const PublicKey *author, const char *code, Error *error);
// A player counts once on a level, and its author never.
bool store_add_play(Store *store, const PublicKey *key, const char *code, Error *error);
// Refused unless they have played it.
bool store_like(Store *store, const PublicKey *key, const char *code, bool liked, Error *error);

typedef struct {
    PublishedLevel level; // its entry has the author's time and no other medal, and no bests
    int64_t number;       // 0 where there is none
    int64_t author;       // their number on the web page
    PublicKey author_key;
    bool hidden; // until a cup opens
    Bytes pack;  // only if it may be played. The caller frees it.
} FoundLevel;

static inline bool found_is_playable(const FoundLevel *found) {
    return found->number != 0 && !found->hidden && found->level.listing <= LISTING_LISTED;
}

// In whatever state. `asker` may be NULL.
bool store_published(Store *store, const char *code, const PublicKey *asker, FoundLevel *found, Error *error);

typedef enum {
    SHELF_NEW,
    SHELF_LIKED,
    SHELF_PLAYED,
    SHELF_AUTHOR,  // the search is an author's whole name
    SHELF_OWN,     // the asker's, listed or not
    SHELF_WAITING, // for review, oldest first
    SHELF_COUNT
} Shelf;

extern const char *const SHELF_NAMES[SHELF_COUNT];

// Fills up to window->limit levels. A search keeps those whose title or author holds it, in any case and with
// any accents; one that is a level's code finds that level, listed or not. `asker` may be NULL.
bool store_shelf(Store *store, Shelf shelf, const char *search, const PublicKey *asker, Window *window,
                 PublishedLevel *levels, Error *error);
