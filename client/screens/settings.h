// What the game remembers for a player between runs, in their profile's settings.json. It is plain data.
#pragma once

#include "client/input/bindings.h"
#include "shared/protocol/messages.h"
#include "shared/search/pilot.h"

enum { SETTINGS_FORMAT = 1, SERVER_ADDRESS_SIZE = 264, MAX_SERVERS = 24, MAX_MUTED = 64 };

typedef struct {
    char address[SERVER_ADDRESS_SIZE];
    bool favourite;
} KnownServer;

typedef struct {
    char name[NAME_SIZE];
    char last_level[LEVEL_ID_SIZE];
    int baker;
    Outfit outfit;
    int bots[STRENGTH_COUNT]; // how many of each join a contest that is played alone
    int master_volume, music_volume, effects_volume, brightness, dead_zone; // percent
    bool fullscreen, shake, flashes, ghost, hints, story_seen, left_handed;
    uint64_t lessons; // a bit for each hint that has been followed
    Bindings bindings;
    int server_count, muted_count;
    KnownServer servers[MAX_SERVERS]; // the latest first
    char muted[MAX_MUTED][NAME_SIZE];
} Settings;

// With a name picked at random.
Settings settings_usual(void);

typedef enum {
    SETTINGS_READ,      // or there was no file
    SETTINGS_SET_ASIDE, // the file could not be used, and is kept under another name
    SETTINGS_STUCK,     // nor could it be kept: do not save over it
} SettingsLoad;

// Gives the usual settings where it cannot give the file's, and then says why in `message`. It writes
// the file if there is none, so that windows which start together agree on a name.
SettingsLoad settings_load(Settings *settings, const char *folder, Error *message);
bool settings_save(const Settings *settings, const char *folder, Error *error);
// Makes in the file only the changes that lead from `saved` to `settings`, and so keeps those of other
// windows. Then `saved` is brought up to date.
bool settings_save_changes(const Settings *settings, Settings *saved, const char *folder, Error *error);

// Puts it first. In a full list the oldest that is no favourite makes way.
void settings_remember_server(Settings *settings, const char *address);
void settings_forget_server(Settings *settings, int index);
bool settings_muted(const Settings *settings, const char *name);
void settings_toggle_mute(Settings *settings, const char *name);
