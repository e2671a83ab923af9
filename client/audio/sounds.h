// Which sound goes with what. Names are those of the files in assets/audio, and are static strings.
#pragma once

#include "client/audio/audio.h"
#include "shared/base/os.h"

#define ENGINE_SOUND "engine"

// Every kind of event has one, in every world and whatever its `what`.
const char *sound_of_event(const Scene *scene, const Event *event);
const char *sound_of_cue(Cue cue);
const char *sound_of_step(const Scene *scene, bool climbing);
// Of any but MUSIC_NONE.
Path music_path(Music music);
