// What the store's files share about rows. Each is called within a transaction, and an id is a row id, or 0
// where there is no such row.
#pragma once

#include "server/store/browse.h"
#include "server/store/cups.h"
#include "server/store/devices.h"
#include "server/store/ladder.h"
#include "server/store/members.h"
#include "server/store/published.h"
#include "shared/replay/replay.h"

#define ERASED_NAME "#erased" // no player can take it

int64_t player_id(Store *store, const PublicKey *key);
#define GEAR_COLUMNS "character, experience, weapons, ammo, hearts, crystals, clears, victories, unlocks"
enum { AFTER_GEAR = sizeof(Loadout) / sizeof(int32_t) }; // the next column
#define RESULT_COLUMNS "run, player, course, level, loot, won"

// From GEAR_COLUMNS, at the start of the row.
Loadout column_gear(const Query *query);
// It waits for nothing. Gives the query that has a row if the lease was held, or NULL.
Query *player_update(Store *store, const PlayerUpdate *update);
// The form in which names are compared.
Name name_for_search(const char *text);
// The same without accents, in which they are searched.
Name name_unaccented(const char *text);
// Likewise for a level's title, which may hold what no name can.
Name title_unaccented(const char *text);

// False if there is no such player, or another owns the name.
bool player_rename(Store *store, const PublicKey *key, const Name *name);
// Gives the number of damaged replays that went too. rewrite_names() must follow, to leave no trace.
int32_t player_erase(Store *store, int64_t player);
void rewrite_names(Store *store);

int64_t course_id(Store *store, const BoardKey *key);
// From a course's mode, rules, level and level_id, starting at `column`.
BoardKey column_course(const Query *query, int column);
// Stores the pack, unless it is there.
void level_keep(Store *store, uint64_t hash, Bytes pack);

static inline const BoardInfo *board_info(const BoardKey *key) {
    return &MODES[key->mode]->boards[key->board];
}

int64_t board_id(Store *store, const BoardKey *key);
Query *board_ask_row(Store *store, Entry entry);
ListedRow board_read_row(Query *asked, const BoardKey *key, Entry entry, int32_t rank);

int64_t run_id(Store *store, uint64_t tag);
// Deletes a run that has no results.
void run_drop(Store *store, int64_t run);

// ---- replays.c

// Putting numbers in place of a replay's names, in three steps that each wait only for the one before.
typedef struct {
    Replay *replay; // NULL where it is damaged
    Query *asked[WORLD_MAX_PLAYERS];
    int64_t numbers[WORLD_MAX_PLAYERS];
} Naming;

Naming naming_begin(Store *store, Bytes replay);
// `has_erased`: a player was erased while the run waited to be saved, and their name must not come back with
// it.
void naming_complete(Store *store, Naming *naming, bool has_erased);
// The form that is stored, which the caller frees. Empty for a damaged replay, or one that is not wanted.
Bytes naming_finish(Naming *naming, bool wanted);
// Stores it if the run is on a board, held, or among the best few of one of its players.
void replay_offer(Store *store, uint64_t tag, Bytes replay, bool damaged);
// As store_replay().
void replay_of(Store *store, uint64_t tag, Bytes *replay, Bytes *level_pack);
void replay_delete(Store *store, int64_t run);

// ---- members.c

// Only within a DB_WRITE, which keeps notices in order.
void notice_add(Store *store, NoticeKind kind, int64_t mark);

// ---- acts.c

// It fills in the id.
void act_insert(Store *store, Act *act);
Act act_numbered(Store *store, int64_t id);
// Of those that are not undone. Its id is 0 where there is none.
Act act_latest(Store *store, ActKind kind, const char *subject);
// Its subject, where that is a number.
int64_t act_number(const Act *act);
// With the reports by and about the player. Gives whether a ban or a mute remains.
bool acts_erase(Store *store, const PublicKey *key);
// Adds those that it lacks, from a database of any schema, but none that gives a role or admits: that may be
// another server's. Gives how many of them are bans.
int32_t acts_copy_rulings(Store *store, Store *from);

// ---- review.c

void review_release(Store *store, const Act *act, Affected *affected);
void review_hold_again(Store *store, const Act *act, Affected *affected);
void review_disqualify(Store *store, const Act *act, Affected *affected);
void review_requalify(Store *store, const Act *act, Affected *affected);

// ---- published.c and shelves.c

// Its version is 0 where there is none, or its mode is a later release's.
PublishedLevel published_level(Store *store, int64_t id, int64_t asker);
// act->earlier is the version that was judged, or 0 for any; and becomes what listing_undo() needs.
void listing_change(Store *store, Act *act);
void listing_undo(Store *store, const Act *act);
void published_erase(Store *store, int64_t player);

// ---- cups.c

void cup_cancel(Store *store, const Act *act);
void cup_reinstate(Store *store, const Act *act);

// ---- devices.c

Query *owner_ask(Store *store, const PublicKey *key);
KeyOwner owner_read(Query *asked, const PublicKey *key);
AccountKeys keys_set_aside(Store *store, const PublicKey *account);
void devices_erase(Store *store, const PublicKey *account, bool keeps_links);
