// What defines a mode. The engine names none: it knows them only through MODES, which shared/games fills in.
// Replays and databases hold the ids of modes and of boards, so they never change.
#pragma once

#include "shared/base/error.h"
#include "shared/sim/input.h"

typedef int32_t Mode;

typedef enum { VIEW_SIDE = 1, VIEW_TOP } ViewKind;

typedef enum {
    ORDER_FASTEST,   // fewest ticks
    ORDER_MOST_LOOT, // most loot, then fewest ticks
    ORDER_MOST_WINS, // a count over all of a player's games
} BoardOrder;

enum { MODE_LIMIT = 32, MODE_MAX_BOARDS = 2, PARTY_MAX = 4 };

typedef struct {
    const char *name; // NULL past the last board
    BoardOrder order;
    bool daily; // a new one each day, for runs on that day's seed
} BoardInfo;

struct Level;
struct World;

// What a server keeps for a player from one game to the next.
typedef struct {
    bool kept; // if not, a player brings only a character, and the rest gives zeros
    const Loadout *(*gear)(const struct World *world, int32_t slot); // as it stands now
    int32_t (*level)(const Loadout *gear);                           // of experience, for boards
    int32_t (*clears_needed)(const struct Level *level);             // before it is open to a player
    // Between games. It changes nothing where it fails, and the error is for the player. May be NULL.
    bool (*buy)(Loadout *gear, int32_t ware, Error *error);
} Progress;

extern const Progress NO_PROGRESS;

// For a mode whose level is a kit: a set of rooms, out of which each game's seed makes floors. They are all
// made before the game begins (level_dealt()), and a world goes through them as through any set of rooms.
typedef struct {
    int32_t count;
    struct Level *(*kit)(Error *error); // this program's own
    // Sealed, or NULL. `number` counts from 1. The kit may be any set of rooms.
    struct Level *(*make)(const struct Level *kit, uint32_t seed, int32_t number);
} Floors;

// A program does not start if a definition leaves out a member that is not a flag: see mode_lacks().
typedef struct {
    const char *name, *title;
    const char *loot;      // what a run counts, in the plural
    int32_t rules_version; // goes up whenever an outcome changes
    ViewKind view;
    Mode level_mode;  // the mode whose levels it is offered
    uint32_t borrows; // IN_MODE bits of other modes, whose levels it is played on if a player asks
    uint64_t without; // STOCK() bits of its game's classes that its own levels cannot hold
    bool shared;      // one world for the room, or one for each player
    bool by_party;    // a run belongs to the whole party, and boards are split by its size
    bool fresh_seed;  // a new seed for every game, or always the level's own
    bool endless;     // every run ends in defeat, and is ranked all the same
    bool contest;     // the players vie for loot, and whoever has most wins
    int32_t min_players, max_players;
    BoardInfo boards[MODE_MAX_BOARDS]; // by id
    const struct GameInfo *game;       // what its levels are made of
    const Floors *floors;              // may be NULL
    const struct ModeRules *rules;
    const Progress *progress;
} ModeInfo;

extern const ModeInfo *const MODES[MODE_LIMIT]; // NULL past the last

#define IN_MODE(mode) (1U << (mode))

static inline bool mode_plays_on(const ModeInfo *mode, Mode level_mode) {
    return level_mode == mode->level_mode || (mode->borrows & IN_MODE(level_mode)) != 0;
}

// The players in one world.
static inline int32_t mode_seats(const ModeInfo *mode) {
    return mode->shared ? mode->max_players : 1;
}

// Both give -1 for an unknown name.
int32_t mode_named(const char *name);
int32_t mode_board_named(Mode mode, const char *name);
int32_t mode_board_count(Mode mode);
bool mode_has_daily(Mode mode);
