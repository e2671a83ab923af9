// Which sound goes with what. Names are those of the files in assets/audio, and are static strings.
#pragma once

#include "client/audio/audio.h"
#include "shared/base/os.h"

typedef struct {
    const char *events[EVENT_KIND_COUNT]; // in place of the usual, where it is the event's `what`
    const char *engine;                   // a loop that it gives off, pitched by its speed
    int extra_gears;                      // each keeps that pitch down
    bool carries;                         // it is heard from any distance
} ObjectSounds;

// For an event whose `what` is no class, or whose sound depends on the world. It comes before the others.
typedef struct {
    int32_t kind, what;
    const char *name;                                      // NULL past the last rule
    bool (*holds)(const World *world, const Event *event); // NULL for always
} SoundRule;

// A game's sounds. An event that has none is silent.
typedef struct SoundSet {
    const char *music, *step;
    const char *wind; // a loop that rises with the player's speed past a run, or NULL
    int earshot;      // how many times further than usual sounds carry
    const ObjectSounds *(*object)(ObjectKind kind);
    const SoundRule *rules; // may be NULL
    const char *usual[EVENT_KIND_COUNT];
} SoundSet;

// `kind` may be any number.
const ObjectSounds *sounds_of_object(const SoundSet *sounds, ObjectKind kind);
const char *sound_of_event(const SoundSet *sounds, const Scene *scene, const Event *event);
const char *sound_of_cue(Cue cue);
Path music_path(const char *music);
