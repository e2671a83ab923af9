// A player's folder: their key, and the keys of the servers that they have met.
#pragma once

#include "shared/base/os.h"
#include "shared/net/identity.h"

typedef struct {
    Path folder;
    KeyPair key;
} Profile;

// Creates the folder and the key where they are missing. A NULL folder means the usual place.
bool profile_open(Profile *profile, const char *folder, Error *error);
// The same for a profile that must be there already. It writes nothing.
bool profile_read(Profile *profile, const char *folder, Error *error);
bool profile_export_key(const Profile *profile, const char *path, Error *error);
// The key that it replaces is kept in the folder, under a name that begins with "player-".
bool profile_import_key(Profile *profile, const char *path, Error *error);

// `server` is the address as the player typed it. `known` says whether `key` was filled in.
bool profile_server_key(const Profile *profile, const char *server, PublicKey *key, bool *known,
                        Error *error);
bool profile_trust_server(const Profile *profile, const char *server, const PublicKey *key, Error *error);
