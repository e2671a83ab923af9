// How a baker's speed shows: in the pose, in what is left behind, and in how far the camera looks.
#pragma once

#include "client/games/paris/painting.h"

// The tag that speed gives a baker in place of the state's own, or NULL.
const char *paris_speed_tag(const Figure *baker);
// How far to lower a baker who rests on a slope by one corner, so that the feet meet it.
float paris_slope_sink_px(const Level *level, const Figure *baker);
// Fading copies, behind a baker who is in a good chain.
void paris_draw_echoes(const Stage *stage, const Figure *baker, const Sprite *sprite, int frame,
                       SDL_FPoint at);
void paris_move_event(Stage *stage, const Scene *scene, const Event *event);
void paris_leave_wakes(const ParisPass *pass);
// Where the camera should look next, from `lead_px` ahead of a player.
float paris_lead_px(float lead_px, const Player *player, float ticks);
