// A run on its way to the boards, shared by ranking.c (making it, and telling its players), ranking_queue.c
// (saving it) and waiting.c (keeping it on disk meanwhile).
#pragma once

#include "server/core/ranking.h"
#include "server/core/suspicion.h"

typedef struct {
    uint64_t client;
    int32_t player; // in the stored run; two connections with one key are one player
    bool quiet;
    ResultMessage result;
} Recipient;

typedef struct Spooling Spooling;

typedef enum { SPOOL_NONE, SPOOL_WRITING, SPOOL_WRITTEN, SPOOL_FAILED } SpoolState;

struct Ranking {
    Rankings *rankings;
    Course *course;
    Replay *replay;
    StoredRun run;
    char names[WORLD_MAX_PLAYERS][NAME_SIZE]; // of the run's players
    Suspicion suspicion;
    bool repeated, told_to_wait;
    bool recovered; // from an earlier start
    bool alone;     // it was in a batch that failed for good
    int64_t submitted_at_us;
    SpoolState spool;
    uint64_t file; // its name: the second and a count, so that files are found again in their order
    Spooling *spooling;
    int32_t count;
    Recipient *recipients;
    Ranking *next, *previous; // older and newer

    // The writer's, while it has the run
    bool verified, refuted;
    Error flaw;
};

// ---- ranking.c

// It takes the replay over, and a share of the course. `run` has what those two do not tell.
Ranking *ranking_create(Rankings *rankings, Course *course, Replay *replay, const StoredRun *run);
void ranking_free(Ranking *ranking);
void ranking_tell_all(Ranking *ranking, Verdict verdict, const char *note);
void ranking_announce(Ranking *ranking, const RunNews *news);

// ---- ranking_queue.c

void rankings_add(Ranking *ranking);

// ---- waiting.c

void waiting_keep(Ranking *ranking);
// The file stays where the run could not be entered.
void waiting_end(Ranking *ranking, bool entered);
