// The live order of a race: best finishes first, then those who have least far to go.
#pragma once

#include "client/play/rivals.h"
#include "client/play/session.h"

// For each cell, how far a runner has to go to the nearest flag. The caller frees it.
int32_t *standings_map(const Level *level);
// How much of the way a cell is, from 0 at the start to 1, by the view's map.
float standings_share(const GameView *view, Cell cell);
void standings_sort(RosterMessage *roster, const Rivals *rivals, const Level *level, const int32_t *map);
// The order of a contest: most loot first.
void standings_sort_by_loot(RosterMessage *roster, const World *world);
