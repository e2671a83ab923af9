// The lines and shapes that warnings and signs are drawn with. Places are in level pixels.
#pragma once

#include "client/games/ruins/painting.h"

enum { DOT_STEP_PX = 10 };

static const SDL_Color DANGER = {242, 89, 78, 255}, IMMINENT = {255, 243, 161, 255};

void mark_line(const RuinsPass *pass, SDL_FPoint from, SDL_FPoint to, SDL_Color colour);
void mark_dot(const RuinsPass *pass, SDL_FPoint at, int size, SDL_Color colour);
// A dotted circle, drawn for `share` of the way round from the top.
void mark_circle(const RuinsPass *pass, SDL_FPoint at, float radius, float share, SDL_Color colour);
void mark_disc(const RuinsPass *pass, SDL_FPoint at, float radius, SDL_Color colour);
