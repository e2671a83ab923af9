#include "client/view/camera.h"

#include <math.h>

// Rates are shares of the remaining distance, a second.
static const float LEAD_RATE = 2.6F, RISE_RATE = 5, CATCH_UP_RATE = 9, SHAKE_RATE = 11;
static const float FAR_PX = 64; // the camera hurries when it is further than this from its resting place
enum { LEAP_PX = 40 };          // the focus was put there, and the camera glides after it

static float eased(float from, float to, float rate, float seconds) {
    float beyond = to - from - SDL_clamp(to - from, -FAR_PX, FAR_PX);
    return from + (to - from - beyond) * (1 - expf(-rate * seconds)) +
           beyond * (1 - expf(-CATCH_UP_RATE * seconds));
}

// The picture's first pixel along one axis. An offset that would show what is outside is cut short.
static int place(int focus, float *offset, int size, int low, int length) {
    int wanted = focus + (int)lroundf(*offset) - size / 2;
    int start = length < size ? low + (length - size) / 2 : SDL_clamp(wanted, low, low + length - size);
    *offset += (float)(start - wanted);
    return start;
}

static void move(Camera *camera, const CameraAim *aim, SDL_Point moved, SDL_Point size, float seconds) {
    SDL_FPoint *offset = &camera->offset;
    bool leapt = abs(moved.x) + abs(moved.y) > LEAP_PX;
    // At the level's end the player walks on alone, and the picture waits until they have caught up with it.
    bool behind = (offset->x - aim->lead.x) * (float)moved.x > 0;
    if (leapt || behind) {
        float caught = offset->x - (float)moved.x;
        offset->x = leapt || (caught - aim->lead.x) * (float)moved.x > 0 ? caught : aim->lead.x;
    }
    if (!behind) offset->x = eased(offset->x, aim->lead.x, LEAD_RATE, seconds);

    float risen = offset->y - aim->lead.y;
    if (leapt) {
        offset->y -= (float)moved.y;
    } else if (aim->slack_y > 0) {
        float lowest = aim->lead.y + fminf(0, risen), highest = aim->lead.y + fmaxf(aim->slack_y, risen);
        offset->y = SDL_clamp(offset->y - (float)moved.y, lowest, highest);
    }
    if (aim->slack_y <= 0 || risen < -1 || risen > aim->slack_y + 1)
        offset->y = eased(offset->y, aim->lead.y, RISE_RATE, seconds);
    // From further than a screen away a glide would be a blur.
    if (fabsf(offset->x) > (float)size.x || fabsf(offset->y) > (float)size.y) *offset = aim->lead;
}

SDL_Rect camera_follow(Camera *camera, const CameraAim *aim, SDL_Point size, float seconds) {
    SDL_Point focus = {(int)floorf(aim->focus.x), (int)floorf(aim->focus.y)};
    if (camera->placed)
        move(camera, aim, (SDL_Point){focus.x - camera->focus.x, focus.y - camera->focus.y}, size, seconds);
    else
        camera->offset = aim->lead;
    camera->placed = true;
    camera->focus = focus;
    SDL_Rect part = {place(focus.x, &camera->offset.x, size.x, aim->bounds.x, aim->bounds.w),
                     place(focus.y, &camera->offset.y, size.y, aim->bounds.y, aim->bounds.h), size.x, size.y};
    camera->shake_seconds += seconds;
    camera->shake_px *= expf(-SHAKE_RATE * seconds);
    part.x += (int)lroundf(camera->shake_px * sinf(camera->shake_seconds * 83));
    part.y += (int)lroundf(camera->shake_px * cosf(camera->shake_seconds * 67));
    return part;
}

void camera_shake(Camera *camera, float pixels) {
    if (pixels <= camera->shake_px) return;
    camera->shake_px = pixels;
    camera->shake_seconds = 0;
}
