// Music and effects. The caller owns the one Audio. Without a sound device every call works, and is silent.
#pragma once

#include "client/play/scene.h"

typedef struct Audio Audio;

typedef const struct SoundSet *SoundsOf(Mode mode);

// Music goes by the name of its file, in a static string.
#define MUSIC_NONE ""
#define MUSIC_TITLE "title"

// Sounds that belong to no place in a world. The music dips under the jingles.
typedef enum {
    CUE_MOVE,
    CUE_CONFIRM,
    CUE_BACK,
    CUE_DENIED,
    CUE_TYPE,
    CUE_CHAT,
    CUE_JOINED,
    CUE_COUNT_DOWN,
    CUE_GO,
    CUE_MEDAL,
    CUE_MEDAL_AUTHOR,
    CUE_UNLOCK,
    CUE_JINGLE_WON,
    CUE_JINGLE_LOST,
    CUE_JINGLE_RECORD,
    CUE_JINGLE_ENDING,
    CUE_COUNT
} Cue;

Audio *audio_create(SoundsOf *sounds_of);
void audio_destroy(Audio *audio);
// Whether there is a device, and its sounds have loaded. That takes a moment, on another thread.
bool audio_ready(Audio *audio);
// Each from 0 to 1.
void audio_set_volumes(Audio *audio, float master, float music, float effects);
// Fades to it, unless it is playing already.
void audio_play_music(Audio *audio, const char *music);
void audio_cue(Audio *audio, Cue cue);
// Placed in stereo by where it happened.
void audio_event(Audio *audio, const Scene *scene, const Event *event);
// Every frame, for fades and for what has no event: footsteps, engines. `scene` is NULL outside a game.
void audio_update(Audio *audio, const Scene *scene, float seconds);
