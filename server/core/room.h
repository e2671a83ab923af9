// A room: players who share a level, and one game after another. race.c and party.c play the games.
#pragma once

#include "server/core/accounts.h"
#include "server/core/settings.h"
#include "shared/base/memory.h"

enum { ROOM_MAX_SPECTATORS = 32, ROOM_MAX_BARRED = 32, NO_VOTE = -1 };
enum { WHOLE_WORLD_FRAMES = 3 }; // a world that has no baseline to lean on is sent only this often

typedef struct Room Room;
typedef struct Rankings Rankings;

typedef struct {
    int64_t now_us, tick;
    int64_t lost_us; // in all, to stalls of the server's own
    int64_t (*unix_seconds)(void);
} ServerClock;

// All that the rooms have of their server.
typedef struct {
    const ServerClock *clock;
    const ServerSettings *settings;
    const Catalog *catalog;
    Rankings *rankings;
    PathScratch *scratch;
    BitWriter blobs[FRAMES_KEPT + 1];
    int64_t inputs, late_inputs; // totals
} RoomContext;

struct Member {
    Client *client;
    Room *room;
    int32_t slot; // spectators come after ROOM_MAX_MEMBERS
    int32_t character;
    int32_t colour; // their own choice, or the one dealt to them
    bool ready;
    int32_t vote;          // an index in the catalog
    uint64_t kick_vote;    // a client's id, or 0
    int32_t ticks, loot;   // the best finish of this game
    int32_t finish_number; // of that, among a race's finishes: as on a board, the earlier wins a tie
    bool predates;         // their run began before the level was last changed
    Controls controls;     // as last played
    uint64_t invitation;   // what their own bots bring; 0 for one who may have none
    bool wants_bots;       // has tried to add one in this game
    // From the newest inputs
    int32_t frame_seen, follow;
    bool lost;
    int64_t heard_at_us;
};

typedef struct {
    void *(*create)(Room *room);
    void (*destroy)(void *game);
    // For players only, not spectators.
    void (*enter)(void *game, const Member *member);
    void (*leave)(void *game, Member *member);
    // Gives false for inputs that do not decode.
    bool (*take_inputs)(void *game, Member *member, const InputsMessage *inputs);
    // Every tick but in the lobby. Gives whether it is time for the podium.
    bool (*tick)(void *game);
    void (*send_frame)(void *game);
    // The game will not be played to its end: ranks it, if it counts as it stands. May be NULL.
    void (*cut_short)(void *game);
} GameClass;

extern const GameClass RACE_GAME, PARTY_GAME;

typedef struct {
    RosterEntry entry;
    int32_t finish_number;
} Placed;

// One who finished this game, and has left.
typedef struct {
    PublicKey key;
    Placed placed;
} Departed;

struct Room {
    RoomContext *context;
    Name name;
    bool secret, practice, daily;
    Mode mode;
    Course *course;
    uint32_t seed;
    int32_t day; // of a daily seed or level, or 0
    const GameClass *class;
    void *game;
    RoomPhase phase;
    bool paused;
    bool had_unranked; // a bot that is not ranked has had a seat in this game
    bool outdated;     // a reload or midnight has changed its level
    int32_t countdown_ticks, podium_ticks, vote_ticks, frame; // the three clocks are 0 while they do not run
    int32_t beat;
    int32_t departed_count;
    Departed departed[PODIUM_PLACES]; // the best of them
    bool roster_changed;
    int64_t roster_sent_tick;
    int32_t player_count, spectator_count;
    Member *members[ROOM_MAX_MEMBERS + ROOM_MAX_SPECTATORS];
    PublicKey last_keys[WORLD_MAX_PLAYERS]; // so that a player who returns has their old seat
    PublicKey barred[ROOM_MAX_BARRED];
    int32_t barred_count;
    Room *next;
};

#define FOR_EACH_MEMBER(member, room)                                     \
    for (Member * (member) = room_next_member(room, 0); (member) != NULL; \
         (member) = room_next_member(room, (member)->slot + 1))

Member *room_next_member(const Room *room, int32_t slot);

static inline bool member_plays(const Member *member) {
    return member->slot < ROOM_MAX_MEMBERS;
}

static inline int32_t clock_day(const ServerClock *clock) {
    return (int32_t)(clock->unix_seconds() / SECONDS_PER_DAY);
}

// The day whose seed or level a new game would have, or 0.
static inline int32_t room_day(const Room *room) {
    return room->daily ? clock_day(room->context->clock) : room->course->day;
}

// Whether strangers may learn of it.
static inline bool room_is_listed(const Room *room) {
    return !room->secret && !room->course->unlisted;
}

// ---- room.c: its games

// Takes a vote or a playlist, and ignores any other kind.
void room_receive(Client *client, const Message *message);
// The room takes a share of the course.
void room_begin_game(Room *room, Course *course);
// Ends the lobby once every player is ready.
void room_start_if_ready(Room *room);
void room_cut_short(Room *room);
void room_tick(Room *room);
void room_send_game(const Member *member);
// Gives false for inputs that do not decode.
bool room_take_inputs(Client *client, const InputsMessage *inputs);
void room_broadcast(const Room *room, MessageKind kind, const void *body);
// Whether a player's games in that room change their saved gear.
bool room_keeps_progress(const Room *room, const Client *client);
// What a player sits down with.
Loadout member_loadout(const Member *member);
// How many frames old the member's baseline is, or 0 if they hold none that is still kept.
int32_t member_baseline_age(const Member *member);
// Notes whether the player is still at the keys.
void member_note_controls(Member *member, Controls controls);
// Whether to send them this frame: not to one who has gone quiet.
bool member_listens(const Member *member);

// ---- invitations.c

bool room_admits_bot(Room *room, const Client *bot, const JoinMessage *join, Error *error);
// Whether bots keep the game in its shared world off the boards.
bool room_is_unranked(const Room *room);

static inline bool client_is_unranked(const Client *client, const ServerSettings *settings) {
    return client->invited || (client->bot && !settings->rank_bots);
}

// ---- roster.c

// To one member, or with NULL to all.
void roster_send(const Room *room, const Member *only);
// A finish stays on the podium when its player leaves, and is theirs again when they return.
void roster_remember(const Member *member);
void roster_recall(Member *member);
// After a player has come in, or changed their outfit. Those who chose no colour are dealt one.
void roster_dress(Member *member);

// ---- votes.c

void room_vote(Client *client, const char *level_id);
void room_clear_votes(Room *room);
// Every tick. Gives the next game's level once that is settled, else NULL.
Course *room_settle_votes(Room *room);
// Gives the client who is to leave, once a majority wants that, else NULL.
Client *room_vote_kick(Member *voter, int32_t slot);
// After the catalog has changed.
void room_check_level(Room *room);
// Whether the player may start this level; the error is for them.
bool course_is_open(const Course *course, const Client *client, Error *error);
