// Cups: levels that are played for points between two moments. Each level is ranked by its mode's first
// board, over the runs that finished in that time.
#pragma once

#include "server/store/moderation.h"

enum { CUP_MAX_LEVELS = 16, CUP_MAX_POINTS = 64, CUP_POINTS_SIZE = 256, MAX_CUPS_AHEAD = 16 };

// The numbers are stored.
typedef enum {
    CUP_COMING = 0,
    CUP_OPEN = 1,
    CUP_ENDED = 2, // it freezes once all of its runs are entered, and none is held for review
    CUP_FROZEN = 3,
    CUP_CANCELLED = 4,
} CupPhase;

typedef struct {
    char id[LEVEL_ID_SIZE], title[LEVEL_TITLE_SIZE];
    Mode mode;
    bool built_in; // and so never hidden. It is only written.
} CupLevel;

typedef struct {
    int32_t id; // 0 where there is none
    CupPhase phase;
    int64_t opens_at, ends_at;
    char name[NAME_SIZE];
    char points[CUP_POINTS_SIZE]; // for each rank on a level, with commas; the last is also for all below
    int32_t level_count;
    CupLevel levels[CUP_MAX_LEVELS]; // a secret while the cup is coming
} Cup;

// Gives how many there are, or 0 unless the text is such a list, from the most to the least.
int32_t cup_points(const char *text, int32_t points[CUP_MAX_POINTS]);

// Logs the act too, and fills in the ids of both.
bool store_schedule(Store *store, Cup *cup, Act *act, Error *error);
// Opens, ends and freezes those whose time has come. All of this server's runs before `settled_at` are
// entered.
bool store_advance_cups(Store *store, int64_t now, int64_t settled_at, Error *error);
// Those up to that phase: the unfinished ones by their start, then the latest first. The caller frees
// `*cups`.
bool store_cups(Store *store, CupPhase last, Window *window, Cup **cups, Error *error);

typedef struct {
    int32_t rank, points; // rank 0: no result on that level
    int32_t ticks, loot, wins;
    uint64_t run;
} CupScore;

typedef struct {
    int32_t rank, points; // equal points share a rank: 1, 1, 3
    int64_t player;       // their number on the web page; 0 once erased
    char name[NAME_SIZE];
    bool own;
    CupScore scores[CUP_MAX_LEVELS];
} CupRow;

typedef struct {
    Cup cup;
    int32_t count;
    CupRow *rows; // the best first. The caller frees them.
} CupTable;

// A cancelled cup is none. `asker` may be NULL.
bool store_cup(Store *store, int32_t id, const PublicKey *asker, CupTable *table, Error *error);
// Takes out what only a moderator may see: a coming cup's levels, and any that is removed or hidden since,
// which is left without an id.
bool store_keep_cup_secrets(Store *store, CupTable *table, Error *error);
