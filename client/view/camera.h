// Which part of the level is seen. The camera keeps its distance from the player's own rounded position, so
// neither the player nor the scenery ever jitters. Whoever declares one owns it; all zero is a new one.
#pragma once

#include <SDL.h>
#include <stdbool.h>

// What a world asks of the camera, in level pixels.
typedef struct {
    SDL_FPoint focus; // the player
    SDL_FPoint lead;  // how far from the focus the middle of the picture should come to rest
    float slack_y; // if above 0, the picture stays level until the focus is this far above its resting place
    SDL_Rect bounds; // nothing outside is shown; if it is smaller than the picture, it is centred
} CameraAim;

typedef struct {
    bool placed;
    SDL_Point focus;
    SDL_FPoint offset; // of the picture's middle from the focus
    float shake_px, shake_seconds;
} Camera;

// Gives the part of the level to draw, `size` large.
SDL_Rect camera_follow(Camera *camera, const CameraAim *aim, SDL_Point size, float seconds);
// A jolt that dies away in a quarter of a second or so.
void camera_shake(Camera *camera, float pixels);
