// What the store's files share about rows. Each is called within a transaction, and an id is a row id, or 0
// where there is no such row.
#pragma once

#include "server/store/browse.h"
#include "server/store/cups.h"
#include "server/store/devices.h"
#include "server/store/ladder.h"
#include "server/store/published.h"

#define ERASED_NAME "#erased" // no player can take it

int64_t player_id(Store *store, const PublicKey *key);
Loadout player_gear(Store *store, int64_t player);
// Changes what the player is called, and notes the name for later.
void player_set_name(Store *store, int64_t player, const char *shown);
// Does nothing where the name has an owner.
void player_claim(Store *store, int64_t player, const Name *name);
// The form in which names are compared.
Name name_for_search(const char *text);
// The same without accents, in which they are searched.
Name name_unaccented(const char *text);
// Likewise for a level's title, which may hold what no name can.
Name title_unaccented(const char *text);

// Gives the number of damaged replays that went too. rewrite_names() must follow, to leave no trace.
int32_t player_erase(Store *store, int64_t player);
void rewrite_names(Store *store);
// What is remembered of an erased key.
int64_t erasure_mark(const PublicKey *key);

int64_t course_id(Store *store, const BoardKey *key);
// From a course's mode, rules, level and level_id, starting at `column`.
BoardKey column_course(const Query *query, int column);
int64_t level_insert(Store *store, Bytes pack);
// Counts a run on its course, which is made if need be, and gives the course.
int64_t course_add_run(Store *store, const BoardKey *key, const StoredRun *run);

static inline const BoardInfo *board_info(const BoardKey *key) {
    return &MODES[key->mode]->boards[key->board];
}

int64_t board_id(Store *store, const BoardKey *key);
ListedRow board_row(Store *store, const BoardKey *key, Entry entry, int32_t rank);

// The score of an entry that stood at `*before` (NULL if there was none), once a run with this result counts.
int64_t score_after(BoardOrder order, const int64_t *before, int32_t ticks, int32_t loot);
// The player's runs that count on a board, oldest first: id, ticks, loot, finished_at.
Query *runs_on_board(Store *store, int64_t board, BoardOrder order, int64_t player);

typedef struct {
    int32_t count;
    BoardKey keys[MODE_MAX_BOARDS * 2 * 2 + MAX_CUPS_AHEAD];
} BoardKeys;

// Those that a run counts on.
BoardKeys boards_of_run(Store *store, int64_t run);
int64_t run_id(Store *store, uint64_t tag);
// Works the player's entries out afresh from their results.
void course_enter_again(Store *store, int64_t course, int64_t player);
// Takes the run off its boards and deletes it.
void run_delete(Store *store, int64_t run);

// Whether the run is on a board, held or disqualified, or among the best few of one of its players.
bool replay_is_wanted(Store *store, int64_t run);
// `has_erased`: a player was erased while the run waited to be saved, and their name must not come back with
// it.
void replay_insert(Store *store, int64_t run, Bytes replay, bool has_erased);
// As store_replay().
void replay_of(Store *store, uint64_t tag, Bytes *replay, Bytes *level_pack);
void replay_delete(Store *store, int64_t run);
// The form that is stored, which the caller frees. Empty for a damaged replay, which is noted as such.
Bytes replay_without_names(Store *store, int64_t run, Bytes replay, bool has_erased);

// ---- acts.c

// It fills in the id.
void act_insert(Store *store, Act *act);
Act act_numbered(Store *store, int64_t id);
// Its subject, where that is a number.
int64_t act_number(const Act *act);
// With the reports by and about the player. Gives whether a ban or a mute remains.
bool acts_erase(Store *store, const PublicKey *key);
// Adds those that it lacks, from a database of any schema, but none that gives a role or admits: that may be
// another server's. Gives how many of them are bans.
int32_t acts_copy_rulings(Store *store, Store *from);

// ---- review.c

// Why a run that has its results but no entries yet is to be held, or NULL.
const char *review_suspect(Store *store, const BoardKeys *boards, const StoredRun *run, int64_t id,
                           const int64_t *players);
void review_hold(Store *store, int64_t run, const char *reason);
void review_release(Store *store, const Act *act, Affected *affected);
void review_hold_again(Store *store, const Act *act, Affected *affected);
void review_disqualify(Store *store, const Act *act, Affected *affected);
void review_requalify(Store *store, const Act *act, Affected *affected);

// ---- published.c and shelves.c

PublishedLevel published_level(Store *store, int64_t id, int64_t asker);
// act->earlier is the version that was judged, or 0 for any; and becomes what listing_undo() needs.
void listing_change(Store *store, Act *act);
void listing_undo(Store *store, const Act *act);
void published_erase(Store *store, int64_t player);

// ---- cups.c

// The first of the boards is the mode's first, for all time and every party.
void cups_add_boards(Store *store, BoardKeys *boards, int64_t finished_at);
void cup_cancel(Store *store, const Act *act);
void cup_reinstate(Store *store, const Act *act);

// ---- devices.c

AccountKeys account_keys(Store *store, const PublicKey *account);
void devices_erase(Store *store, const PublicKey *account, bool keeps_links);
