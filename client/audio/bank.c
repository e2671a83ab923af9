#include "client/audio/bank.h"

#include <SDL_mixer.h>
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/text.h"

// SDL_mixer widens everything to stereo floats, which is four times what a mono effect needs.
static Take take_of(const Mix_Chunk *chunk) {
    const float *stereo = (const float *)(const void *)chunk->abuf;
    Take take = {.frames = (int32_t)(chunk->alen / (2 * sizeof(float))), .channels = 1};
    for (int32_t i = 0; i < take.frames && take.channels == 1; i++)
        if (stereo[2 * i] != stereo[2 * i + 1]) take.channels = 2;
    int32_t count = take.frames * take.channels, stride = 2 / take.channels;
    take.samples = memory_alloc((size_t)count, sizeof(int16_t));
    for (int32_t i = 0; i < count; i++)
        take.samples[i] = (int16_t)(SDL_clamp(stereo[i * stride], -1.0F, 1.0F) * INT16_MAX);
    return take;
}

// Files come in name order, so a sound's takes come together.
static Sound *sound_for(Bank *bank, const char *file) {
    Sound named = {0};
    snprintf(named.name, sizeof named.name, "%.*s", (int)strcspn(file, "."), file);
    if (bank->count == 0 || strcmp(bank->sounds[bank->count - 1].name, named.name) != 0) {
        if (bank->count == BANK_MAX_SOUNDS) return NULL;
        bank->sounds[bank->count++] = named;
    }
    Sound *sound = &bank->sounds[bank->count - 1];
    return sound->take_count < SOUND_MAX_TAKES ? sound : NULL;
}

static void load_file(Bank *bank, const char *file) {
    Path path = path_join(bank->folder.text, file);
    Mix_Chunk *chunk = Mix_LoadWAV(path.text);
    if (!chunk) {
        fprintf(stderr, "%s is left out: %s\n", path.text, Mix_GetError());
        return;
    }
    Sound *sound = sound_for(bank, file);
    if (sound)
        sound->takes[sound->take_count++] = take_of(chunk);
    else
        fprintf(stderr, "%s is left out: there is room for %d sounds of %d takes\n", path.text,
                BANK_MAX_SOUNDS, SOUND_MAX_TAKES);
    Mix_FreeChunk(chunk);
}

static void list_file(void *context, const char *file) {
    Bank *bank = context;
    bank->files = memory_grow(bank->files, bank->file_count, sizeof *bank->files);
    text_copy(bank->files[bank->file_count++], sizeof *bank->files, file);
}

void bank_open(Bank *bank, const char *folder) {
    Error error;
    bank->folder = path_join("", folder);
    if (!os_walk(folder, list_file, bank, &error))
        fprintf(stderr, "There are no sound effects: %s\n", error.text);
}

bool bank_load_next(Bank *bank) {
    if (bank->files_loaded == bank->file_count) return false;
    const char *file = bank->files[bank->files_loaded];
    if (os_file_is_coming(path_join(bank->folder.text, file).text)) return false;
    load_file(bank, file);
    bank->files_loaded++;
    return true;
}

void bank_load(Bank *bank, const char *folder) {
    bank_open(bank, folder);
    while (bank_load_next(bank)) {
    }
}

void bank_free(Bank *bank) {
    for (int32_t i = 0; i < bank->count; i++)
        for (int32_t take = 0; take < bank->sounds[i].take_count; take++)
            free(bank->sounds[i].takes[take].samples);
    free(bank->files);
    bank->files = NULL;
    bank->count = bank->file_count = bank->files_loaded = 0;
}

const Sound *bank_find(const Bank *bank, const char *name) {
    for (int32_t i = 0; i < bank->count; i++)
        if (strcmp(bank->sounds[i].name, name) == 0) return &bank->sounds[i];
    return NULL;
}
