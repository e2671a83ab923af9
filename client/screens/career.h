// The player's career: it gathers their bests from each session, shows them in it, and tells them what they
// have earned. It owns the bests.
#pragma once

#include "client/play/bests.h"

typedef struct Shell Shell;

typedef struct {
    Bests bests;
    Tally tally, told; // as it stands, and when the player was last told of new garments
    float untold_seconds;
    bool unsaved;
    PersonalBest latest, before; // the latest run, and the best that it had to beat
    uint64_t asked_run, had_run; // a server's replay of the player's best
} PlayerCareer;

// False comes with something to tell the player.
bool career_open(PlayerCareer *career, const Profile *profile, Error *message);
// Tries once more to save what is unsaved.
void career_close(PlayerCareer *career);
// Keeps it if it is on a level of an earlier release.
void career_add_former(PlayerCareer *career, FormerBest former);
// Saves, and says so if it cannot.
void career_keep(Shell *shell);
// Every frame, after the connection's update.
void career_update(Shell *shell);
// The player's fastest run on the level, or NULL. The caller frees it.
Replay *career_ghost(Shell *shell, const Level *level);
// Whether a result that is the player's best on its server is also their best anywhere.
bool career_improved(const PlayerCareer *career, const ResultMessage *result, Aim aim);
// What the player has chosen, as far as they have earned it.
Outfit career_outfit(const Shell *shell);
