// What a host decides about the games on a server. All of it can change while the server runs.
#pragma once

#include "shared/protocol/messages.h"

enum { ROTATION_SIZE = 4096 };
enum { SPARE_PEERS = 64 }; // connections beyond max_players, for visitors and for players who reconnect

typedef struct {
    char name[NAME_SIZE], motd[NOTE_SIZE], password[PASSWORD_SIZE];
    int32_t max_players, max_per_address;
    char rotation[ROTATION_SIZE];
    bool rank_bots;
    bool solo; // one player's own: it plays the levels that they send, unranked
} ServerSettings;

#define SERVER_DEFAULTS ((ServerSettings){.name = "Undercrust", .max_players = 256, .max_per_address = 128})
