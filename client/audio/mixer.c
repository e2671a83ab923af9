#include "client/audio/mixer.h"

#include <assert.h>
#include <math.h>
#include <stddef.h>

#define FRAMES(ms) ((ms)*AUDIO_RATE / 1000)
// The step that goes from 0 to 1 in this time.
#define STEP(seconds) (MIXER_BLOCK / ((seconds)*AUDIO_RATE))

enum {
    TOGETHER_FRAMES = FRAMES(30), // twins that start this close are heard as one, only louder
    HOLD_FRAMES = FRAMES(200),
    JINGLE_TAIL_FRAMES = FRAMES(1000), // the music returns under a jingle's last chord
    CROWD_AT_FULL_GAIN = 4,            // more voices than this share the power of this many
};

static const float MUSIC_UNDER_JINGLE = 0.06F, CROWD_UNDER_WARNING = 0.6F, SILENCE = 1e-4F;

static float approach(float value, float target, float step) {
    return value + fmaxf(-step, fminf(target - value, step));
}

static bool live(const Voice *voice) {
    return voice->sound && !voice->leaving;
}

// ---- Giving out voices

static Voice voice_of(SoundDef play) {
    Voice voice = {.sound = play.sound, .take = &play.sound->takes[play.take], .rank = play.rank};
    float angle = (play.pan + 1) * (float)M_PI_4;
    bool placed = voice.take->channels == 1;
    voice.wanted[0] = play.gain * (placed ? cosf(angle) : 1);
    voice.wanted[1] = play.gain * (placed ? sinf(angle) : 1);
    voice.speed = play.speed;
    return voice;
}

static Voice *weaker(Voice *a, Voice *b) {
    if (!a) return b;
    if (a->rank != b->rank) return a->rank < b->rank ? a : b;
    return a->age >= b->age ? a : b;
}

static void admit(Mixer *mixer, Voice newcomer) {
    Voice *weakest = NULL, *spare = NULL;
    int32_t count = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_MAX_VOICES; voice++) {
        if (live(voice)) {
            weakest = weaker(weakest, voice);
            count++;
        } else if (!spare || !voice->sound) {
            spare = voice;
        }
    }
    if (count >= MIXER_MAX_LIVE) {
        if (weakest->rank > newcomer.rank || newcomer.rank == RANK_AMBIENT) return;
        weakest->leaving = true;
    }
    assert(spare);
    *spare = newcomer;
}

void mixer_play(Mixer *mixer, SoundDef play) {
    Voice newcomer = voice_of(play), *oldest = NULL;
    int32_t twins = 0;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_MAX_VOICES; voice++) {
        if (!live(voice) || voice->rank != play.rank) continue;
        if (play.rank == RANK_JINGLE) {
            voice->leaving = true;
        } else if (voice->sound == play.sound && voice->age < TOGETHER_FRAMES) {
            for (int32_t side = 0; side < 2; side++)
                voice->wanted[side] = fmaxf(voice->wanted[side], newcomer.wanted[side]);
            return;
        } else if (voice->sound == play.sound) {
            oldest = weaker(oldest, voice);
            twins++;
        }
    }
    if (twins >= MIXER_MAX_TWINS) oldest->leaving = true;
    admit(mixer, newcomer);
}

void mixer_hold(Mixer *mixer, int32_t key, SoundDef play) {
    assert(key != 0);
    Voice held = voice_of(play);
    held.loop = key;
    for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_MAX_VOICES; voice++) {
        if (!live(voice) || voice->loop != key) continue;
        voice->wanted[0] = held.wanted[0];
        voice->wanted[1] = held.wanted[1];
        voice->speed = held.speed;
        voice->age = 0;
        return;
    }
    admit(mixer, held);
}

// ---- Mixing

typedef struct {
    int32_t crowd;
    bool warning, jingle;
} VoiceCount;

static VoiceCount census_of(const Mixer *mixer) {
    VoiceCount census = {0};
    for (const Voice *voice = mixer->voices; voice < mixer->voices + MIXER_MAX_VOICES; voice++) {
        if (!live(voice)) continue;
        bool fresh = voice->age < FRAMES(300); // after that it is mostly echo
        census.crowd += voice->rank == RANK_CROWD && fresh;
        census.warning |= voice->rank == RANK_WARNING && fresh;
        census.jingle |= voice->rank == RANK_JINGLE && voice->age < voice->take->frames - JINGLE_TAIL_FRAMES;
    }
    return census;
}

static float volume_of(const Mixer *mixer, const Voice *voice, VoiceCount census) {
    if (voice->leaving) return 0;
    if (voice->rank == RANK_JINGLE) return mixer->music_volume;
    if (voice->rank >= RANK_WARNING) return mixer->effects_volume;
    float share = census.crowd > CROWD_AT_FULL_GAIN ? sqrtf(CROWD_AT_FULL_GAIN / (float)census.crowd) : 1;
    return mixer->effects_volume * share * (census.warning ? CROWD_UNDER_WARNING : 1);
}

static void add_voice(Voice *voice, float volume, float *block) {
    const Take *take = voice->take;
    // An effect keeps its attack. Any later change of gain is a glide, which is slower for long sounds.
    float glide = voice->loop || voice->rank == RANK_JINGLE ? STEP(0.06F) : STEP(0.01F), slopes[2];
    for (int32_t side = 0; side < 2; side++) {
        float target = voice->wanted[side] * volume;
        if (voice->age == 0 && !voice->loop) voice->gains[side] = target;
        slopes[side] = (target - voice->gains[side]) * glide / MIXER_BLOCK;
    }
    for (int32_t i = 0; i < MIXER_BLOCK && voice->position < take->frames; i++) {
        int32_t at = (int32_t)voice->position, next = at + 1 < take->frames ? at + 1 : 0;
        float between = (float)(voice->position - at);
        for (int32_t side = 0; side < 2; side++) {
            const int16_t *samples = take->samples + side % take->channels;
            float from = samples[at * take->channels], to = samples[next * take->channels];
            voice->gains[side] += slopes[side];
            block[2 * i + side] += (from + (to - from) * between) / INT16_MAX * voice->gains[side];
        }
        voice->position += (double)voice->speed;
        if (voice->loop && voice->position >= take->frames) voice->position -= take->frames;
    }
    voice->age += MIXER_BLOCK;
    voice->leaving |= voice->loop && voice->age > HOLD_FRAMES;
    bool faded = voice->leaving && voice->gains[0] + voice->gains[1] < SILENCE;
    if (faded || voice->position >= take->frames) voice->sound = NULL;
}

static void scale(float *block, float from, float to) {
    for (int32_t i = 0; i < MIXER_BLOCK; i++) {
        float gain = from + (to - from) * (float)(i + 1) / MIXER_BLOCK;
        block[2 * i] *= gain;
        block[2 * i + 1] *= gain;
    }
}

static void shape_music(Mixer *mixer, bool jingle, float *block) {
    mixer->music_fade =
        approach(mixer->music_fade, mixer->music_on, mixer->music_on ? STEP(0.2F) : STEP(0.6F));
    mixer->music_dip = approach(mixer->music_dip, jingle, jingle ? STEP(0.12F) : STEP(1.5F));
    float wanted =
        mixer->music_volume * mixer->music_fade * (1 - mixer->music_dip * (1 - MUSIC_UNDER_JINGLE));
    float gain = approach(mixer->music_gain, wanted, STEP(0.02F));
    scale(block, mixer->music_gain, gain);
    mixer->music_gain = gain;
}

// Gives out the block before this one. Its gain glides between two values that both suit it, and ends at one
// that suits this block too, so no sample passes the ceiling.
static void limit(Mixer *mixer, float *block) {
    float peak = MIXER_CEILING;
    for (int32_t i = 0; i < 2 * MIXER_BLOCK; i++) {
        float fresh = block[i];
        block[i] = mixer->delayed[i];
        mixer->delayed[i] = fresh;
        if (fabsf(fresh) > peak) peak = fabsf(fresh);
        if (fabsf(block[i]) > peak) peak = fabsf(block[i]);
    }
    float cut = fmaxf(1 - MIXER_CEILING / peak, mixer->limit - STEP(0.5F));
    scale(block, 1 - mixer->limit, 1 - cut);
    mixer->limit = cut;
}

void mixer_mix(Mixer *mixer, float *stereo, int32_t frames) {
    assert(frames % MIXER_BLOCK == 0);
    for (float *block = stereo; block < stereo + 2 * frames; block += 2 * MIXER_BLOCK) {
        VoiceCount census = census_of(mixer);
        shape_music(mixer, census.jingle, block);
        for (Voice *voice = mixer->voices; voice < mixer->voices + MIXER_MAX_VOICES; voice++)
            if (voice->sound) add_voice(voice, volume_of(mixer, voice, census), block);
        limit(mixer, block);
    }
}
