// The sound device. SDL_mixer streams the music, and on its own thread hands each buffer to our mixer.
#include "client/audio/audio.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdio.h>

#include "client/audio/listener.h"
#include "client/audio/sounds.h"
#include "shared/base/memory.h"

#define EFFECTS "assets/audio/effects"

#ifdef SDL_THREADS_DISABLED
enum { BUFFER_FRAMES = 32 * MIXER_BLOCK }; // 46 ms: it is filled between frames, and must outlast a slow one
#else
enum { BUFFER_FRAMES = 8 * MIXER_BLOCK }; // 12 ms
#endif

struct Audio {
    SDL_Thread *loader;  // NULL without a device, or without threads
    SDL_atomic_t loaded; // until then the bank is the loader's, and SDL_mixer is too
    SDL_mutex *lock;     // for the mixer. SDL_mixer is never called while it is held.
    Bank bank;
    Mixer mixer;
    Listener listener;
    const char *wanted, *playing;
    Mix_Music *stream;
};

static void mix(void *context, Uint8 *buffer, int size) {
    Audio *audio = context;
    SDL_LockMutex(audio->lock);
    mixer_mix(&audio->mixer, (float *)(void *)buffer, size / (int)(2 * sizeof(float)));
    SDL_UnlockMutex(audio->lock);
}

// SDL_mixer holds up its output while it decodes a file, so the effects are all loaded before anything plays.
static int load(void *context) {
    Audio *audio = context;
    bank_load(&audio->bank, os_shipped_path(EFFECTS).text);
    SDL_AtomicSet(&audio->loaded, 1);
    return 0;
}

Audio *audio_create(SoundsOf *sounds_of) {
    Audio *audio = memory_alloc(1, sizeof *audio);
    audio->listener = (Listener){.bank = &audio->bank, .mixer = &audio->mixer, .sounds_of = sounds_of};
    audio->wanted = audio->playing = MUSIC_NONE;
    audio->lock = SDL_CreateMutex();
    audio_set_volumes(audio, 1, 1, 1);
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_F32SYS, 2, BUFFER_FRAMES, NULL, 0) != 0) {
        fprintf(stderr, "Playing without sound: %s\n", SDL_GetError());
        return audio;
    }
    Mix_SetPostMix(mix, audio);
    audio->loader = SDL_CreateThread(load, "sounds", audio);
    if (audio->loader) return audio;
    bank_open(&audio->bank, os_shipped_path(EFFECTS).text); // each update loads one
    SDL_AtomicSet(&audio->loaded, 1);
    return audio;
}

void audio_destroy(Audio *audio) {
    SDL_WaitThread(audio->loader, NULL);
    Mix_FreeMusic(audio->stream);
    Mix_CloseAudio();
    Mix_SetPostMix(NULL, NULL);
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_DestroyMutex(audio->lock);
    bank_free(&audio->bank);
    free(audio);
}

bool audio_ready(Audio *audio) {
    return SDL_AtomicGet(&audio->loaded) != 0;
}

// Half way along a slider sounds about half as loud.
static float gain_of(float volume) {
    return powf(SDL_clamp(volume, 0.0F, 1.0F), 1.5F);
}

void audio_set_volumes(Audio *audio, float master, float music, float effects) {
    SDL_LockMutex(audio->lock);
    audio->mixer.music_volume = gain_of(master) * gain_of(music);
    audio->mixer.effects_volume = gain_of(master) * gain_of(effects);
    SDL_UnlockMutex(audio->lock);
}

void audio_play_music(Audio *audio, const char *music) {
    audio->wanted = music;
}

void audio_cue(Audio *audio, Cue cue) {
    if (!audio_ready(audio)) return;
    SDL_LockMutex(audio->lock);
    listener_cue(&audio->listener, cue);
    SDL_UnlockMutex(audio->lock);
}

void audio_event(Audio *audio, const Scene *scene, const Event *event) {
    if (!audio_ready(audio)) return;
    SDL_LockMutex(audio->lock);
    listener_event(&audio->listener, scene, event);
    SDL_UnlockMutex(audio->lock);
}

static void change_music(Audio *audio) {
    Mix_FreeMusic(audio->stream);
    audio->stream = NULL;
    Path path = music_path(audio->wanted);
    audio->playing = os_file_is_coming(path.text) ? MUSIC_NONE : audio->wanted;
    if (!audio->wanted[0] || !os_await_file(path.text)) return;
    audio->stream = Mix_LoadMUS(path.text);
    if (!audio->stream || Mix_PlayMusic(audio->stream, -1) != 0)
        fprintf(stderr, "%s cannot be played: %s\n", path.text, Mix_GetError());
}

void audio_update(Audio *audio, const Scene *scene, float seconds) {
    if (!audio_ready(audio)) return;
    if (!audio->loader) bank_load_next(&audio->bank);
    SDL_LockMutex(audio->lock);
    listener_update(&audio->listener, scene, seconds);
    bool changing = strcmp(audio->wanted, audio->playing) != 0;
    audio->mixer.music_on = !changing && audio->stream;
    bool silent = audio->mixer.music_fade == 0;
    SDL_UnlockMutex(audio->lock);
    if (changing && silent) change_music(audio);
}
