// A player's folder: their key, and the keys of the servers that they have met.
#pragma once

#include "shared/base/os.h"
#include "shared/net/identity.h"

typedef struct {
    Path folder;
    KeyPair key;
    Path stand_in; // a temporary folder, where `folder` cannot be written; or ""
} Profile;

// For os_lock(). The first is held while a file is read, changed and written back, and the second for as long
// as the game's own server runs.
enum { PROFILE_LOCK_FILES, PROFILE_LOCK_SERVER };

// Creates the folder and the key where they are missing. A NULL folder means the usual place.
bool profile_open(Profile *profile, const char *folder, Error *error);
// The same for a profile that must be there already. It writes nothing.
bool profile_read(Profile *profile, const char *folder, Error *error);
// As profile_open(), but a folder that cannot be written gets a stand-in, and a key for this run if it has
// none. `warning` then tells the player so, and is otherwise "". The caller closes it.
bool profile_open_for_play(Profile *profile, const char *folder, Error *warning, Error *error);
void profile_close(Profile *profile);
// Where the scores and the servers' keys are written.
const char *profile_workplace(const Profile *profile);

// Copies a file that cannot be used to PATH.damaged-N, before it is replaced. A copy, since the file may be a
// link that must stay.
bool profile_set_aside(const char *path, Path *aside, Error *error);

bool profile_export_key(const Profile *profile, const char *path, Error *error);
// The key that it replaces is kept in the folder, under a name that begins with "player-".
bool profile_import_key(Profile *profile, const char *path, Error *error);

// `server` is the address as the player typed it. `known` says whether `key` was filled in.
bool profile_server_key(const Profile *profile, const char *server, PublicKey *key, bool *known,
                        Error *error);
bool profile_trust_server(const Profile *profile, const char *server, const PublicKey *key, Error *error);
