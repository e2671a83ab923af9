// A client that plays by itself: a recorded run, or else as it pleases. It never votes, and starts again at
// once when a race ends.
#pragma once

#include "client/play/session.h"
#include "shared/search/pilot.h"

typedef struct Bot Bot;

typedef struct {
    SessionDef session;
    JoinMessage join;
    // Borrowed: it sends this run's inputs, and is done at the result. NULL to play freely.
    const Replay *run;
    uint32_t seed;
    int32_t hold_ticks; // of one of STRENGTHS; 0 for the strongest
} BotDef;

typedef struct {
    bool joined, finished, ranked;
    bool held;   // its last run waits for a moderator
    bool done;   // it has its result, or has failed
    bool failed; // `note` says why
    char note[NOTE_SIZE];
    uint64_t run;            // the last one ranked
    int32_t ticks, loot;     // of the last result
    int32_t games;           // finished
    int32_t crystals, kills; // in all games
} BotReport;

Bot *bot_create(const BotDef *def, int64_t now_us);
void bot_destroy(Bot *bot);
void bot_update(Bot *bot, int64_t now_us);
BotReport bot_report(const Bot *bot);
Session *bot_session(const Bot *bot);
