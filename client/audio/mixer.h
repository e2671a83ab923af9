// Lays effects over the music, and keeps the sum from clipping. SDL_mixer's own channels cannot change pitch,
// and clip. A Mixer is plain data that starts zeroed; its owner keeps two threads from using it at once.
#pragma once

#include <stdbool.h>

#include "client/audio/bank.h"

enum {
    MIXER_BLOCK = 64,      // frames: gains move once a block, and the limiter looks one ahead
    MIXER_MAX_LIVE = 24,   // sounds at once
    MIXER_MAX_TWINS = 3,   // of one sound
    MIXER_MAX_VOICES = 48, // with those that are fading out
};

#define MIXER_CEILING 0.89F // -1 dB

// A sound never takes the voice of one of a higher rank.
typedef enum {
    RANK_AMBIENT,
    RANK_CROWD,
    RANK_WARNING, // the two ranks below make way for it
    RANK_OWN,     // what the player does and suffers, and the interface
    RANK_JINGLE,  // one at a time, in place of the music and at its volume
} Rank;

typedef struct {
    const Sound *sound;
    int32_t take;
    Rank rank;
    float gain;
    float pan;   // from -1, the left, to 1
    float speed; // 2 is an octave up
} SoundDef;

typedef struct {
    const Sound *sound; // NULL for a free voice
    const Take *take;
    Rank rank;
    int32_t loop;    // its key, or 0
    int32_t age;     // frames since it began, or since a loop was last held
    bool leaving;    // it has lost its place, and is fading out
    double position; // in frames
    float speed;
    float wanted[2], gains[2];
} Voice;

typedef struct {
    float music_volume, effects_volume;
    bool music_on;
    float music_fade; // follows music_on, from 0 to 1
    float music_dip, music_gain;
    float limit; // the share of the gain that the limiter is taking away
    float delayed[2 * MIXER_BLOCK];
    Voice voices[MIXER_MAX_VOICES];
} Mixer;

void mixer_play(Mixer *mixer, SoundDef play);
// Starts or adjusts the loop with this key, which is not 0. It fades out unless this is called again soon.
void mixer_hold(Mixer *mixer, int32_t key, SoundDef play);
// `stereo` comes with the music in it. `frames` is a multiple of MIXER_BLOCK.
void mixer_mix(Mixer *mixer, float *stereo, int32_t frames);
