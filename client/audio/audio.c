// Silent until the sounds are made.
#include "client/audio/audio.h"

Audio *audio_create(void) {
    return 0;
}

void audio_destroy(Audio *audio) {
    (void)audio;
}

void audio_set_volumes(Audio *audio, float master, float music, float effects) {
    (void)audio, (void)master, (void)music, (void)effects;
}

void audio_play_music(Audio *audio, Music music) {
    (void)audio, (void)music;
}

Music audio_music_for(const Level *level) {
    (void)level;
    return 0;
}

void audio_cue(Audio *audio, Cue cue) {
    (void)audio, (void)cue;
}

void audio_event(Audio *audio, const Scene *scene, const Event *event) {
    (void)audio, (void)scene, (void)event;
}

void audio_update(Audio *audio, const Scene *scene, float seconds) {
    (void)audio, (void)scene, (void)seconds;
}
