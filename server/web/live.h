// What the tick thread has published, as the web thread sees it. Each is one block of memory, handed over
// through a mailbox with no lock.
#pragma once

#include <stdatomic.h>

#include "server/web/web.h"
#include "shared/base/os.h"

#define PLAY_FOLDER "play" // among the shipped files

enum { ADDRESS_TEXT_MAX = 264 }; // the longest host name, and a port

typedef struct {
    char id[LEVEL_ID_SIZE], title[LEVEL_TITLE_SIZE];
    Mode mode;
    int32_t day; // of a daily level, or 0
    uint64_t hash;
    uint64_t look; // a hash of the pack, which changes with the scenery too
    int32_t medals[AIM_COUNT][MEDAL_NONE];
    Bytes pack;
} SiteLevel;

typedef struct {
    char name[NAME_SIZE], motd[NOTE_SIZE];
    uint16_t game_port;
    int32_t max_players;
    char password[PASSWORD_SIZE]; // padded with zeros
    bool locked;                  // the password covers the site
    char public_address[ADDRESS_TEXT_MAX];
    Path play_folder;
    int32_t level_count;
    SiteLevel levels[]; // and then their packs
} Site;

typedef struct {
    char name[NAME_SIZE], level_id[LEVEL_ID_SIZE];
    Mode mode;
    RoomPhase phase;
    int32_t player_count;
    char (*players)[NAME_SIZE]; // NULL on another member
    int32_t server;             // an index into a WebCluster's
} LiveRoom;

typedef struct {
    int32_t players, private_rooms, private_players;
    int32_t count;
    LiveRoom rooms[]; // the public ones, and then their players' names
} LiveRooms;

// Release each with free().
Site *site_copy(const WebSite *from);
LiveRooms *rooms_copy(const WebRoom *from, int32_t count);

// This server's rooms, and then the other members'. Gives false past the last.
bool live_room_at(const LiveRooms *live, const WebCluster *cluster, int32_t index, LiveRoom *room);
const SiteLevel *site_level(const Site *site, const char *id); // or NULL
bool site_has_play(const Site *site);                          // it looks at the disk

// Starts as {0}, and owns what is in it.
typedef struct {
    _Atomic(void *) posted;
    void *taken;
} Mailbox;

void mailbox_post(Mailbox *mailbox, void *block);
// The newest block. One thread alone may call it, and the block lasts until its next call.
const void *mailbox_read(Mailbox *mailbox);
void mailbox_empty(Mailbox *mailbox);
