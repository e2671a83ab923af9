// A beam search over the real simulation, for one player in the side view. A Quest says which keys to try,
// how near a world is to the goal, and which worlds count as the same. The caller owns a Searcher, which
// keeps memory and a budget of work from one quest to the next.
#pragma once

#include "shared/search/solve.h"

enum { QUEST_MAX_MOVES = 16, QUEST_DONE = 0, QUEST_LOST = -1 };

typedef struct {
    // Writes the sets of buttons worth holding for the next SOLVE_HOLD_TICKS, and gives their number.
    int32_t (*moves)(void *context, const World *world, uint16_t buttons[QUEST_MAX_MOVES]);
    // About how many pixels of running are left; or QUEST_DONE, or QUEST_LOST.
    int32_t (*distance)(void *context, const World *world);
    // Only the first world with each key is kept. Most quests build on search_key().
    uint64_t (*key)(void *context, const World *world);
    // Hears of each new least distance. Returning false ends the search. May be NULL.
    bool (*progress)(void *context, int32_t distance);
    void *context;
    int32_t width;    // worlds kept after each move, at first
    int32_t attempts; // where it sticks it goes back and tries again, four times as wide
    int32_t widest;   // a bound on that; 0 for none
} Quest;

// Moves made since some world, and the world that they lead to. Release it with free(trail.buttons).
typedef struct {
    uint16_t *buttons;
    int32_t count;
    World end;
} Trail;

typedef struct Searcher Searcher;

// `budget` bounds all its searches together. A unit is a tick with no actor awake.
Searcher *searcher_create(const Level *level, int64_t budget);
void searcher_destroy(Searcher *searcher);
// Replaces what is left of the budget.
void searcher_allow(Searcher *searcher, int64_t budget);
// From here on, a way counts only if it would also do with any one press so late; 0 for no such care. A trail
// must then be searched from its start.
void searcher_forgive(Searcher *searcher, int32_t late_ticks);
// Charges other work to the budget, and gives whether any is left.
bool searcher_spend(Searcher *searcher, int64_t work);

// Extends the trail from its end to the goal. On failure it is extended to the nearest that the search came.
bool search_extend(Searcher *searcher, const Quest *quest, Trail *trail);
// Holds `buttons` for one move, or until the game ends.
void search_play(Searcher *searcher, World *world, uint16_t buttons);
// The player's place, motion and health, coarsely; and the time, if anything that moves is near.
uint64_t search_key(const World *world, const Level *level);
// The run that a trail from world_init() makes.
Solution search_solution(Searcher *searcher, const Trail *trail);
