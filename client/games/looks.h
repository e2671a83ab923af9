// The one table of looks, and what is asked of all of them together.
#pragma once

#include "client/games/look.h"

// In the menus' order, and NULL past the last. The first lends the menus its characters and its loot.
extern const Look *const LOOKS[];

extern const StoryPanel OPENING_STORY[];
extern const char BRIGHTNESS_LABEL[];

// The first member that a look must have and leaves out, or NULL.
const char *look_lacks(const Look *look);
const Look *look_of(Mode mode);
// For the view, the audio and the bindings, which know no game.
PainterOf painter_of;
SoundsOf sounds_of;
VerbsMeet verbs_meet;

const char *verb_title(Verb verb);
// From the first mode that has an icon for it.
const Sprite *sprite_of_object(const Sprites *sprites, ObjectKind kind);
// NULL in a level without one.
const LevelObject *level_boss(const Level *level);
const char *music_of(Mode mode, const Level *level);
ShortText character_portrait(const Cast *cast, int32_t character);
// The sprite of a whole figure, at rest or in triumph.
ShortText character_figure(const Cast *cast, int32_t character, bool cheering);
// That figure in its outfit, in the middle of the box.
void model_draw(Ui *ui, SDL_Rect box, const Cast *cast, Model model, int zoom);
