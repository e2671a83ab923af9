// The bots that a player has invited into their room. Each is a client of its own, in the player's process.
// A crew starts as {0}, and owns its bots.
#pragma once

#include "client/play/bot.h"

enum { CREW_MAX = WORLD_MAX_PLAYERS - 1 };

typedef struct {
    Bot *bot; // NULL until the player is in a room
    int32_t strength;
    int32_t name; // which of crew_name()'s
} CrewMember;

typedef struct {
    int32_t count;
    CrewMember members[CREW_MAX];
    uint64_t invitation; // that the bots came with
    char room[NAME_SIZE];
    char note[NOTE_SIZE]; // why a bot is not there; the reader clears it
} Crew;

// Whether the player has a seat in a room whose mode takes bots.
bool crew_is_welcome(const GameView *game);
// `strength` is an index in STRENGTHS. A full crew takes no more.
int32_t crew_count(const Crew *crew, int32_t strength);
void crew_set_count(Crew *crew, int32_t strength, int32_t count);
void crew_clear(Crew *crew);
const char *crew_name(const CrewMember *member);
// Every frame, after the player's session. `way` says how that reached its server. The bots pause with the
// player, and go when the player leaves the room.
void crew_update(Crew *crew, const Session *player, const SessionDef *way, int64_t now_us);
