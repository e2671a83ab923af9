// Hears a game from the followed player's place, and tells the mixer what to play, where and how loud. It
// borrows the bank, the mixer and the games' sounds; the rest starts zeroed.
#pragma once

#include "client/audio/audio.h"
#include "client/audio/mixer.h"

typedef struct {
    const Bank *bank;
    Mixer *mixer;
    SoundsOf *sounds_of;
    Random random;
    int32_t plays[BANK_MAX_SOUNDS]; // of each sound, whose takes come in turn
    int32_t run;                    // loot picked up in quick succession
    float run_seconds;              // left in which to add to it
    // By a player's figure's id: the share of a stride that is left before their next footfall.
    float to_step[PLAYER_ID_LIMIT];
} Listener;

void listener_cue(Listener *listener, Cue cue);
void listener_event(Listener *listener, const Scene *scene, const Event *event);
// Footsteps and engines.
void listener_update(Listener *listener, const Scene *scene, float seconds);
