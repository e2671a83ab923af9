// From a finished run to its rank: it is simulated again and committed on the writer's thread, and only then
// are its players told.
#pragma once

#include "server/room.h"
#include "shared/replay/replay.h"

typedef struct {
    Member *member;
    int32_t seat; // in the run's world
    int32_t attempt;
    RunPlayer result; // ranking fills in the key
    bool late;        // played less than half of a party's run, which is then not theirs
} Entrant;

typedef struct {
    Replay *replay;   // taken over
    int32_t party;    // its peak
    const char *flaw; // why it cannot be ranked, if the game knows of a reason
    bool had_bots;
    int32_t count;
    Entrant entrants[WORLD_MAX_PLAYERS];
} Finish;

void ranking_submit(Server *server, const Room *room, const Finish *finish);
// Tells those whose results are held up.
void rankings_report_delays(Server *server);
