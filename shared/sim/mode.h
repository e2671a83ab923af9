// The game's modes and their boards, as rows of a table. Replays and databases hold the numbers of both, so
// they never change.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum { MODE_RACE = 0, MODE_RUINS = 1, MODE_SCRAMBLE = 2, MODE_CHAMBER = 3, MODE_COUNT } Mode;

typedef enum { VIEW_SIDE, VIEW_TOP } ViewKind;

typedef enum {
    ORDER_FASTEST,   // fewest ticks
    ORDER_MOST_LOOT, // most loot, then fewest ticks
    ORDER_MOST_WINS, // a count over all of a player's games
} BoardOrder;

enum { MODE_MAX_BOARDS = 2, PARTY_MAX = 4 };

typedef struct {
    const char *name; // NULL past the last board
    BoardOrder order;
    bool daily; // a new one each day, for runs on that day's seed
} BoardInfo;

typedef struct {
    const char *name, *title;
    const char *loot;      // what a run counts: "bread", "crystals", "rounds"
    int32_t rules_version; // goes up whenever an outcome changes
    ViewKind view;
    Mode level_mode; // the mode whose levels it is played on
    bool shared;     // one world for the room, or one for each player
    bool by_party;   // a run belongs to the whole party, and boards are split by its size
    bool fresh_seed; // a new seed for every game, or always the level's own
    bool endless;    // every run ends in defeat, and is ranked all the same
    int32_t min_players, max_players;
    BoardInfo boards[MODE_MAX_BOARDS]; // by id
} ModeInfo;

extern const ModeInfo MODES[MODE_COUNT];

// The players in one world.
static inline int32_t mode_seats(const ModeInfo *mode) {
    return mode->shared ? mode->max_players : 1;
}

// Both give -1 for an unknown name.
int32_t mode_named(const char *name);
int32_t mode_board_named(Mode mode, const char *name);
int32_t mode_board_count(Mode mode);
