// How high the camera looks. The ground lies low in the picture, which leaves room for the town and for
// what is overhead. Where the way ahead goes down, the picture sinks to show it.
#include <math.h>

#include "client/games/paris/painting.h"
#include "shared/sim/step.h"

// Of the picture's height: how far below its middle the ground rests.
static const float GROUND_SHARE = 0.29F;
// In pixels from the player's feet.
static const float FALLING_Y = 44, JUMP_SLACK_PX = 62, HIGHEST_BOUNCE_PX = 112;
// A dip that is shallower than this, on average, is in the picture already.
static const float SEEN_DIP_PX = 22, SINK_PX_A_TICK = 2;
enum { BEHIND_CELLS = 2, AHEAD_CELLS = 11, DEEPEST_CELLS = 7 };
enum { SKY_PX = 1 << 16, PEER_TICKS = 50 }; // a long duck looks down

static bool is_air(Terrain terrain) {
    return terrain == TERRAIN_EMPTY || terrain == TERRAIN_DRAUGHT || terrain == TERRAIN_LADDER;
}

// How far the ground ahead lies below this cell, on average.
static float dip_ahead_px(const Level *level, Cell from, int way, int ahead_cells) {
    int cells = 0;
    for (int i = -BEHIND_CELLS; i <= ahead_cells; i++)
        for (int depth = 0;
             depth < DEEPEST_CELLS && is_air(drawn_cell(level, from.x + i * way, from.y + depth).terrain);
             depth++)
            cells++;
    return (float)(cells * TILE_PX) / (float)(BEHIND_CELLS + 1 + ahead_cells);
}

// The same for ground that stands above the cell's top.
static float rise_ahead_px(const Level *level, Cell from, int way) {
    int cells = 0;
    for (int i = 0; i <= AHEAD_CELLS; i++)
        for (int height = 1; height <= DEEPEST_CELLS && solid_at(level, from.x + i * way, from.y - height);
             height++)
            cells++;
    return (float)(cells * TILE_PX) / (1 + AHEAD_CELLS);
}

// A jump leaves the picture level, unless it is uphill. It follows a fall at once, and looks down to where
// that will end.
void paris_frame_height(Framing *framing, const Stage *stage, const Scene *scene, CameraAim *aim) {
    const Player *player = paris_followed(scene);
    bool airborne = player_airborne(player);
    if (!framing->begun || !airborne) framing->ground_y = scene->focus_y;
    framing->ground_y = fminf(framing->ground_y, scene->focus_y + HIGHEST_BOUNCE_PX);
    Cell ground = {(int)floorf(scene->focus_x / TILE_PX), (int)lroundf(framing->ground_y / TILE_PX)};
    int way = aim->lead.x < 0 ? -1 : 1;
    int ahead_cells = int_max(AHEAD_CELLS, (int)(2 * fabsf(aim->lead.x) / TILE_PX)); // further at speed
    float wanted = fmaxf(0, dip_ahead_px(scene->level, ground, way, ahead_cells) - SEEN_DIP_PX);
    float most = SINK_PX_A_TICK * stage->ticks;
    framing->sunk_px =
        framing->begun ? SDL_clamp(wanted, framing->sunk_px - most, framing->sunk_px + most) : wanted;
    framing->begun = true;

    float fallen = scene->focus_y - framing->ground_y, rest_y = -GROUND_SHARE * (float)stage->canvas->height;
    aim->lead.y = fminf(FALLING_Y, rest_y + fmaxf(framing->sunk_px, fallen - TILE_PX));
    if (player->state == PLAYER_DUCKING && scene->tick - (float)player->state_since > PEER_TICKS)
        aim->lead.y = FALLING_Y;
    aim->slack_y =
        airborne && fallen <= 0 ? fmaxf(0, JUMP_SLACK_PX - rise_ahead_px(scene->level, ground, way)) : 0;
    int sky = scene->level->look.theme == THEME_METRO ? 0 : SKY_PX;
    aim->bounds.y -= sky;
    aim->bounds.h += sky;
}
