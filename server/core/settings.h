// What a host decides about the games on a server. All of it can change while the server runs.
#pragma once

#include "shared/net/identity.h"
#include "shared/protocol/messages.h"

enum { ROTATION_SIZE = 4096 };
enum { SPARE_PEERS = 64 }; // connections beyond max_players, for visitors and for players who reconnect

typedef enum { ADMISSION_OPEN, ADMISSION_INVITED } Admission;

typedef struct {
    char name[NAME_SIZE], motd[NOTE_SIZE], password[PASSWORD_SIZE];
    int32_t max_players, max_per_address;
    char region[NAME_SIZE];
    char rotation[ROTATION_SIZE];
    int32_t publishing, voting, admission; // a Publishing, a Voting and an Admission
    int32_t level_storage_mb;
    char owner[KEY_TEXT_SIZE]; // a key that always has the host's powers, or empty
    bool rank_bots, hold_runs, built_in_levels;
    bool solo; // one player's own: it plays the levels that they send, unranked
} ServerSettings;

#define SERVER_DEFAULTS                        \
    ((ServerSettings){.name = "Undercrust",    \
                      .max_players = 256,      \
                      .max_per_address = 128,  \
                      .level_storage_mb = 256, \
                      .hold_runs = true,       \
                      .built_in_levels = true})
