#include "tests/unit/audio/meter.h"

#include <assert.h>
#include <math.h>

#include "shared/base/memory.h"

enum { HOP = AUDIO_RATE / 10, HOPS_A_BLOCK = 4, SEAM_FRAMES = AUDIO_RATE / 50 };

typedef struct {
    double b[3], a[2], state[2];
} Biquad;

Clip clip_part(Clip clip, int32_t from, int32_t frames) {
    assert(from >= 0 && from + frames <= clip.frames);
    return (Clip){clip.samples + 2 * from, frames};
}

static double filter(Biquad *biquad, double in) {
    double out = biquad->b[0] * in + biquad->state[0];
    biquad->state[0] = biquad->b[1] * in - biquad->a[0] * out + biquad->state[1];
    biquad->state[1] = biquad->b[2] * in - biquad->a[1] * out;
    return out;
}

// The standard tabulates its two filters at 48 kHz. These are the same curves at our rate.
static Biquad head_shelf(void) {
    double k = tan(M_PI * 1681.9745 / AUDIO_RATE), q = 0.70717524, high = pow(10, 3.9998439 / 20);
    double band = pow(high, 0.49966677) * k / q, a = 1 + k / q + k * k;
    return (Biquad){.b = {(high + band + k * k) / a, 2 * (k * k - high) / a, (high - band + k * k) / a},
                    .a = {2 * (k * k - 1) / a, (1 - k / q + k * k) / a}};
}

static Biquad high_pass(void) {
    double k = tan(M_PI * 38.135471 / AUDIO_RATE), q = 0.50032704, a = 1 + k / q + k * k;
    return (Biquad){.b = {1, -2, 1}, .a = {2 * (k * k - 1) / a, (1 - k / q + k * k) / a}};
}

static double mean_above(const double *hops, int32_t count, double gate) {
    double sum = 0;
    int32_t blocks = 0;
    for (int32_t i = 0; i + HOPS_A_BLOCK <= count; i++) {
        double power = (hops[i] + hops[i + 1] + hops[i + 2] + hops[i + 3]) / (HOPS_A_BLOCK * HOP);
        if (power <= gate) continue;
        sum += power;
        blocks++;
    }
    return blocks > 0 ? sum / blocks : 0;
}

double meter_loudness(Clip clip) {
    int32_t count = clip.frames / HOP;
    double *hops = memory_alloc((size_t)count, sizeof *hops);
    for (int32_t side = 0; side < 2; side++) {
        Biquad shelf = head_shelf(), pass = high_pass();
        for (int32_t i = 0; i < count * HOP; i++) {
            double weighted = filter(&pass, filter(&shelf, (double)clip.samples[2 * i + side]));
            hops[i / HOP] += weighted * weighted;
        }
    }
    double silence = pow(10, (-70 + 0.691) / 10);
    double power = mean_above(hops, count, fmax(silence, mean_above(hops, count, silence) / 10));
    free(hops);
    return 10 * log10(power) - 0.691;
}

double meter_peak(Clip clip) {
    float peak = 0;
    for (int32_t i = 0; i < 2 * clip.frames; i++)
        if (fabsf(clip.samples[i]) > peak) peak = fabsf(clip.samples[i]);
    return 20 * log10((double)peak);
}

double meter_power(Clip clip, int32_t side) {
    double sum = 0;
    for (int32_t i = 0; i < clip.frames; i++) sum += pow((double)clip.samples[2 * i + side], 2);
    return 10 * log10(sum / clip.frames);
}

static double looped(Clip clip, int32_t frame, int32_t side) {
    return (double)clip.samples[2 * ((frame + clip.frames) % clip.frames) + side];
}

double meter_seam(Clip clip) {
    double at_seam = 0, nearby = 0;
    for (int32_t side = 0; side < 2; side++)
        for (int32_t i = -SEAM_FRAMES; i < SEAM_FRAMES; i++) {
            double bend = looped(clip, i - 1, side) - 2 * looped(clip, i, side) + looped(clip, i + 1, side);
            double *sharpest = i == -1 || i == 0 ? &at_seam : &nearby;
            *sharpest = fmax(*sharpest, fabs(bend));
        }
    return at_seam / nearby;
}
