// How a mode is played on a touch screen. The screens add the buttons that every mode has.
#pragma once

#include "client/play/scene.h"
#include "client/ui/pad.h"

typedef struct {
    Verb verb;
    ZoneShape shape;
    const char *label;                   // NULL past the last
    SDL_Point at_dots;                   // as pad_add() counts. Small ones stand in their row.
    bool (*offered)(const Scene *scene); // NULL for always
} ThumbButton;

typedef struct {
    Stick stick;
    const ThumbButton *buttons;
    void (*add_hud)(Ui *ui, const Scene *scene); // the parts of the HUD that take a finger; may be NULL
    const char *lessons[64];                     // by id, where a lesson needs other words
} Thumbs;
