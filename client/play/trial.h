// Test plays from the editor, recorded, so that the author's best finish can go with the level when it is
// published. Each is kept in the profile, under its level's hash.
#pragma once

#include "client/play/profile.h"
#include "client/play/session.h"

typedef struct Trial Trial;

// It records the games on the level with that hash, and borrows the profile and the scratch.
Trial *trial_create(uint64_t level_hash, const Profile *profile, PathScratch *scratch);
void trial_destroy(Trial *trial);
// What the player presses in that tick.
void trial_note(Trial *trial, const Session *session, int32_t tick, Controls controls);
// Every frame, after the session's update. False, with the reason, once for a finish that is not kept.
bool trial_update(Trial *trial, const Session *session, Error *error);

// The fastest finish on that level, or NULL. The caller frees it.
Replay *trial_best(const Profile *profile, uint64_t level_hash);
