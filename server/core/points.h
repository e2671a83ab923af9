// A playlist's points. They belong to a key, and so outlast leaving the room.
#pragma once

#include "server/core/room.h"

typedef struct {
    PublicKey key;
    StandingsRow row;
    int32_t wins;        // of rounds, which break a tie
    int32_t merit;       // in this round, as GameClass.merit gives it
    bool seated, rested; // in this round
    int64_t turn;        // the Member's, when they left
} Score;

// Starts as {0}.
typedef struct {
    int32_t count;
    Score scores[STANDINGS_MAX_ROWS]; // the leader first
} Points;

// Enters all who take part, and notes who sits this round out.
void points_begin_round(Points *points, const Room *room);
// One who comes back has their place in the queue for seats again.
void points_enter(Points *points, Member *member);
// Keeps what they have done in this round, before they leave it.
void points_note(Points *points, const Member *member);
// A round that does not count gives nobody anything.
void points_end_round(Points *points, const Room *room, bool counts);
