// The bakers' hats, colours and trails.
#pragma once

#include "client/games/paris/painting.h"

extern const Wardrobe PARIS_WARDROBE;

// As stage_stand(), for a sprite of the baker in his own clothes.
void paris_stand_dressed(const Stage *stage, const Figure *baker, const Sprite *sprite, int frame,
                         SDL_FPoint at, float stretch, SpriteStyle style);
// They have particles of their own, so that they can lie behind everyone.
void paris_draw_outfit_trails(const ParisPass *pass, Particles *trails);
