#include "client/audio/sounds.h"

#include <assert.h>
#include <stdio.h>

#include "shared/base/text.h"

const ObjectSounds *sounds_of_object(const SoundSet *sounds, ObjectKind kind) {
    static const ObjectSounds NONE;
    return kind >= 0 && kind < OBJECT_LIMIT ? sounds->object(kind) : &NONE;
}

const char *sound_of_event(const SoundSet *sounds, const Scene *scene, const Event *event) {
    assert(event->kind >= 0 && event->kind < EVENT_KIND_COUNT);
    const char *name = sounds_of_object(sounds, event->what)->events[event->kind];
    for (const SoundRule *rule = sounds->rules; rule && rule->name; rule++)
        if (rule->kind == event->kind && rule->what == event->what &&
            (!rule->holds || rule->holds(scene->world, event)))
            name = rule->name;
    return name ? name : sounds->usual[event->kind];
}

const char *sound_of_cue(Cue cue) {
    static const char *const NAMES[CUE_COUNT] = {
        [CUE_MOVE] = "move",
        [CUE_CONFIRM] = "confirm",
        [CUE_BACK] = "back",
        [CUE_DENIED] = "denied",
        [CUE_TYPE] = "key",
        [CUE_CHAT] = "chat",
        [CUE_JOINED] = "joined",
        [CUE_COUNT_DOWN] = "count_down",
        [CUE_GO] = "go",
        [CUE_MEDAL] = "medal",
        [CUE_MEDAL_AUTHOR] = "medal_author",
        [CUE_UNLOCK] = "unlock",
        [CUE_JINGLE_WON] = "won",
        [CUE_JINGLE_LOST] = "lost",
        [CUE_JINGLE_RECORD] = "record",
        [CUE_JINGLE_ENDING] = "ending",
    };
    return NAMES[cue];
}

Path music_path(const char *music) {
    ShortText file;
    snprintf(file.text, sizeof file.text, "%s.ogg", music);
    return path_join(os_shipped_path("assets/audio/music").text, file.text);
}
