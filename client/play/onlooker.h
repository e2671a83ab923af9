// Watching another's race. Their world comes from the server now and then, and between those they are taken
// to hold their keys. The caller owns it, and zeroes it at first.
#pragma once

#include "client/play/play.h"

typedef struct {
    int32_t heard_tick; // of the server's last world; 0 before one
    double began_at;    // in ticks of our own clock
    World world, before;
} Onlooker;

void onlooker_take(Onlooker *onlooker, const World *world, int64_t now_us);
void onlooker_advance(Onlooker *onlooker, const PlayDef *def, int64_t now_us);
// Of a scene with rivals: the one in `slot` takes the place of the world's own player.
void onlooker_focus(Scene *scene, int32_t slot);
