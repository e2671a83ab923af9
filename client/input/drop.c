#include "client/input/drop.h"

#include "shared/base/memory.h"

// It is tried on a copy, so that the rule is written once.
static bool could_drop(const World *world, const Level *level, int32_t slot, PathScratch *scratch) {
    World *trial = memory_alloc(1, sizeof *trial);
    const Player *player = &trial->players[slot];
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    world_copy(trial, world);
    inputs[slot] = (Input){.controls.buttons = BUTTON_DOWN, .seat = SEAT_TAKEN};
    world_step(trial, level, inputs, scratch, NULL);
    bool ducked = player->state == PLAYER_DUCKING;
    Fixed floor = player->body.y;
    inputs[slot].controls.buttons |= BUTTON_JUMP;
    world_step(trial, level, inputs, scratch, NULL);
    bool dropped = ducked && player->state == PLAYER_FALLING && player->body.y > floor;
    free(trial);
    return dropped;
}

Controls drop_in_order(Devices *devices, Controls controls, const World *world, const Level *level,
                       int32_t slot, PathScratch *scratch) {
    const Player *player = &world->players[slot];
    int32_t owed = devices->owed;
    devices->owed = 0;
    controls.buttons |= owed;
    if (MODES[world->head.mode]->view == VIEW_TOP || player->state == PLAYER_DUCKING ||
        !(controls.buttons & ~player->controls.buttons & BUTTON_JUMP))
        return controls;
    bool still = player->state == PLAYER_STANDING && !(controls.buttons & (BUTTON_LEFT | BUTTON_RIGHT));
    // A second tick in the frame of the press has heard nothing new of Down.
    bool early = !owed || devices_pressed(devices, VERB_JUMP);
    bool waits = controls.buttons & BUTTON_DOWN ? !(owed & BUTTON_DOWN) : still && early;
    if (waits && could_drop(world, level, slot, scratch)) {
        devices->owed = controls.buttons & (BUTTON_DOWN | BUTTON_JUMP);
        controls.buttons &= ~BUTTON_JUMP;
    }
    return controls;
}
