// A room: players who share a level, and one game after another. race.c and party.c play the games.
#pragma once

#include "server/core/accounts.h"
#include "server/core/cluster.h"
#include "server/core/settings.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"

enum { ROOM_MAX_SPECTATORS = 32, ROOM_MAX_BARRED = 32 };
// Seats, and then places to watch from: for spectators, and for players who wait for a seat.
enum { ROOM_SLOTS = 2 * ROOM_MAX_MEMBERS + ROOM_MAX_SPECTATORS };
enum { WHOLE_WORLD_FRAMES = 3 }; // a world that has no baseline to lean on is sent only this often

typedef struct Room Room;
typedef struct Rankings Rankings;
typedef struct Playlist Playlist;

// A level, and the mode to play it in.
typedef struct {
    Course *course;
    Mode mode;
} Pick;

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
    Cluster *cluster;
    int32_t rosters_sent; // in this tick
} RoomContext;

struct Member {
    Client *client;
    Room *room;
    int32_t slot;          // spectators come after ROOM_MAX_MEMBERS
    bool waits;            // watches only until it is their turn for a seat
    int64_t arrival, turn; // the lowest came first, and is the next to be seated
    int32_t character;
    int32_t colour; // their own choice, or the one dealt to them
    bool ready;
    Pick vote;             // holds a share of its course, which is NULL without a vote
    uint64_t kick_vote;    // a client's id, or 0
    int32_t ticks, loot;   // the best finish of this game
    int32_t finish_number; // of that, among a race's finishes: as on a board, the earlier wins a tie
    bool predates;         // their run began before the level was last changed
    bool awaited;          // their run began before the room began to close, and goes on
    bool stirred;          // has pressed something in this game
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
    // Cuts it short, and has it stand still. NULL for one that may go on under its podium.
    void (*stop)(void *game);
    // How well a player has done so far: the more the better, and 0 for no result.
    int32_t (*merit)(const void *game, const Member *member);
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
    bool paused, started; // the second once the game has left its lobby by everyone being ready
    bool had_unranked;    // a bot that is not ranked has had a seat in this game
    bool outdated;        // a reload or midnight has changed its level
    int32_t countdown_ticks, podium_ticks, vote_ticks, frame; // the three clocks are 0 while they do not run
    int32_t beat;
    bool doubled; // another member of the cluster has a room of this name, which is the one to stay
    bool closing; // it begins no new game, and moves to another member once this one has ended
    int64_t closing_since_us, in_play_at_us;
    int32_t departed_count;
    Departed departed[PODIUM_PLACES]; // the best of them
    bool roster_changed;
    int64_t roster_sent_tick;
    int32_t player_count, spectator_count;
    int32_t waiting_count; // of the spectators
    Member *members[ROOM_SLOTS];
    PublicKey maker;
    int64_t turns;                          // the last that was given to a member
    Playlist *playlist;                     // or NULL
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

static inline bool member_takes_part(const Member *member) {
    return member_plays(member) || member->waits;
}

static inline const char *course_title(const Course *course) {
    return course->level->look.title[0] != '\0' ? course->level->look.title : course->id;
}

static inline Voting room_voting(const Room *room) {
    return room->secret ? VOTING_ANY : (Voting)room->context->settings->voting;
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
void room_begin_game(Room *room, Pick pick);
// Brings the podium now.
void room_stop_game(Room *room);
// Ends the lobby once every player is ready.
void room_start_if_ready(Room *room);
void room_cut_short(Room *room);
void room_tick(Room *room);
bool room_has_frame_due(const Room *room);
void room_send_game(const Member *member);
// Gives false for inputs that do not decode.
bool room_take_inputs(Client *client, const InputsMessage *inputs);
void room_broadcast(const Room *room, MessageKind kind, const void *body);
void room_announce(const Room *room, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Whether a player's games in that room change their saved gear.
bool room_keeps_progress(const Room *room, const Client *client);
// Whether this server may change that gear. If not, it asks the member that may.
bool gear_ask_for(Account *account, Cluster *cluster);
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

// ---- seats.c

// Whoever made the room or, while they are not there, the player who has stayed longest. May be NULL.
Member *room_owner(const Room *room);
// In the first free slot from that one.
void seats_place(Member *member, int32_t slot, bool waits);
void seats_vacate(const Member *member);
// Gives the member an invitation for bots, or takes it away, as their seat and the mode have it.
void seats_invite(Member *member);
// Whether a person is there who waits for one.
bool seats_are_awaited(const Room *room);
// How many could sit down to that mode.
int32_t seats_takers(const Room *room, Mode mode);
// Between two games. Those who played the last go to the back of the queue.
void seats_deal(Room *room, bool new_mode);

// ---- picks.c. The errors are for players, and no pick that is given holds a share.

// Whether the player may start this level.
bool course_is_open(const Course *course, const Client *client, Error *error);
bool rotation_holds(const char *rotation, const char *id);
// Swaps its share for one of the catalog's version. Gives false, and keeps it, if that is gone.
bool pick_renew(Pick *pick, const Catalog *catalog);
// In the room's mode if that plays on it, or else in its own.
Pick room_pick_of(const Room *room, Course *course);
// Whether all of its clients can, and the host lets its players choose that.
bool room_may_play(const Room *room, Pick pick, Error *error);
// What a member asks for, if they may. The mode is as a VoteMessage's.
bool room_pick(const Client *client, const char *level_id, int32_t mode, Pick *pick, Error *error);
// Today's version of the room's level or, if that is gone, the first level that can stand in for it.
Pick room_same_again(const Room *room);

// ---- votes.c

void room_take_vote(Member *member, const VoteMessage *vote);
void member_drop_vote(Member *member);
void room_clear_votes(Room *room);
// Fills in the voters, the leading level and the rotation.
void room_describe_votes(const Room *room, RosterMessage *roster);
// Every tick. Gives the next game once that is settled, and until then no course.
Pick room_settle_votes(Room *room);
// Gives the client who is to leave, once a majority wants that, else NULL.
Client *room_vote_kick(Member *voter, int32_t slot);
// After the catalog has changed.
void room_check_level(Room *room);
// Whether its level has changed, and no run on the old one is waited for.
bool room_is_due_an_update(const Room *room);

// ---- playlist.c. Only playlist_tick() needs the room to have one.

void playlist_receive(Member *member, const PlaylistMessage *message);
void playlist_tick(Room *room);
bool playlist_is_in_round(const Room *room);
int32_t playlist_ticks(const Room *room);
// To one member, or with NULL to all.
void playlist_send(const Room *room, const Member *only);
// Whether the client can play the rounds to come.
bool playlist_admits(const Room *room, const Client *client, Error *error);
void playlist_enter(Member *member);
void playlist_leave(const Member *member);
void playlist_check_levels(Room *room);
void playlist_free(Room *room);
