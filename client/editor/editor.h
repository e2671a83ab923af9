// The level editor. It takes SDL's events and draws the whole window; whoever opens it plays the levels that
// it asks for. It borrows the canvas, the sprites and the view.
#pragma once

#include "client/ui/browser.h"
#include "client/ui/ui.h"
#include "client/view/view.h"

typedef struct Editor Editor;

typedef struct {
    Canvas *canvas;
    const Sprites *sprites;
    View *view;
    const char *profile;    // a folder: new levels go to its levels/, and autosaves to its autosave/
    const char *file;       // to open, or to create if it is missing; NULL to choose or start a level
    const Browser *browser; // or NULL
} EditorDef;

typedef enum {
    EDITOR_STAY,
    EDITOR_PLAY,    // play editor_trial() in practice, and come back on Escape, F5 or the finish
    EDITOR_PUBLISH, // offer editor_level() to a server
    EDITOR_LEAVE,   // the maker has saved, or chosen not to
} EditorRequest;

// NULL if the file exists and no level can be read from it.
Editor *editor_create(const EditorDef *def, Error *error);
// Unsaved work is kept, and offered the next time, so the window may be closed at any moment.
void editor_destroy(Editor *editor);

// Keys, text, the mouse and game controllers.
void editor_event(Editor *editor, const SDL_Event *event);
// Between canvas_end_world() and canvas_present().
EditorRequest editor_frame(Editor *editor, float seconds);
// For whoever opens it, who turns SDL's text input on for its fields.
Ui *editor_ui(Editor *editor);
// What the maker should hear of the last frame.
Feedback editor_take_feedback(Editor *editor);
// After EDITOR_PLAY: a sealed level (of a set of rooms, one), which the editor keeps until its next frame.
const Level *editor_practice(const Editor *editor);
// After EDITOR_PLAY or EDITOR_PUBLISH: the level as it is drawn, sealed.
const Level *editor_level(const Editor *editor);
