// Measurements of stereo sound at AUDIO_RATE. Nothing here owns the samples.
#pragma once

#include "client/audio/bank.h"

typedef struct {
    float *samples; // left, then right
    int32_t frames;
} Clip;

Clip clip_part(Clip clip, int32_t from, int32_t frames);
// Integrated and gated, by ITU-R BS.1770-4, in LUFS.
double meter_loudness(Clip clip);
// The largest sample, in dB below full scale.
double meter_peak(Clip clip);
// The mean power of side 0 or 1, in dB.
double meter_power(Clip clip, int32_t side);
// How sharply the wave bends where its end meets its beginning, as a share of the sharpest bend in the
// 20 ms on either side. A click is over 1.
double meter_seam(Clip clip);
