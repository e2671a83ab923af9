#include "tests/unit/audio/booth.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>

#include "shared/base/memory.h"

void assert_between_at(double value, double low, double high, const char *text, int line) {
    if (!(value >= low && value <= high))
        fail_msg("line %d: %s is %g, outside %g to %g", line, text, value, low, high);
}

int booth_open(void **state) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    if (Mix_OpenAudioDevice(AUDIO_RATE, AUDIO_F32SYS, 2, 512, NULL, 0) != 0) return -1;
    *state = memory_alloc(1, sizeof(Bank));
    bank_load(*state, os_shipped_path("assets/audio/effects").text);
    return 0;
}

int booth_close(void **state) {
    bank_free(*state);
    free(*state);
    Mix_CloseAudio();
    Mix_Quit();
    SDL_Quit();
    return 0;
}

Piece booth_piece(const char *music) {
    Path path = music_path(music);
    Mix_Chunk *chunk = Mix_LoadWAV(path.text);
    assert_non_null(chunk);
    Clip clip = {memory_copy(chunk->abuf, chunk->alen), (int32_t)(chunk->alen / (2 * sizeof(float)))};
    Mix_FreeChunk(chunk);
    Mix_Music *stream = Mix_LoadMUS(path.text);
    int32_t start = (int32_t)lround(Mix_GetMusicLoopStartTime(stream) * AUDIO_RATE);
    int32_t frames = (int32_t)lround(Mix_GetMusicLoopLengthTime(stream) * AUDIO_RATE);
    Mix_FreeMusic(stream);
    assert_true(frames > 0);
    return (Piece){.file = clip, .loop = clip_part(clip, start, frames)};
}

Scene *booth_scene(Mode mode) {
    static Level level;
    static World world;
    static Scene scene;
    level.mode = world.head.mode = mode;
    scene = (Scene){.level = &level, .set = &level, .world = &world};
    return &scene;
}

Event event_at(EventKind kind, int32_t who, int32_t what, int32_t x_px) {
    return (Event){.kind = (int32_t)kind, .who = who, .what = what, .x = PX(x_px)};
}
