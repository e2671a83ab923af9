// The effects and jingles of assets/audio/effects, decoded. The caller owns the bank, and the bank its
// sounds.
#pragma once

#include "shared/base/os.h"

enum { AUDIO_RATE = 44100, SOUND_MAX_TAKES = 4, BANK_MAX_SOUNDS = 256 };

typedef struct {
    int16_t *samples; // interleaved
    int32_t frames, channels;
} Take;

// The files NAME.1.ogg, NAME.2.ogg and so on. They may be WAV too.
typedef struct {
    char name[32];
    int32_t take_count;
    Take takes[SOUND_MAX_TAKES];
} Sound;

typedef struct {
    int32_t count;
    Sound sounds[BANK_MAX_SOUNDS];
    Path folder;
    char (*files)[256];
    int32_t file_count, files_loaded;
} Bank;

// Fills a zeroed bank. SDL_mixer must be open, for stereo floats at AUDIO_RATE. A bad file is reported and
// left out.
void bank_load(Bank *bank, const char *folder);
// The same, a file at a time. False once all are loaded, and while the next has not come.
void bank_open(Bank *bank, const char *folder);
bool bank_load_next(Bank *bank);
void bank_free(Bank *bank);
// NULL where there is none.
const Sound *bank_find(const Bank *bank, const char *name);
