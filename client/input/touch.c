#include "client/input/touch.h"

#include <math.h>

enum { LEAST_HEIGHT_DOTS = 210, MOST_HEIGHT_DOTS = 560 };

static const float POINTS_A_DOT = 1.4F;
static const float TAP_DOTS = 7, NEAR_DOTS = 7, BIG_NEAR_DOTS = 26;
// A big button is pressed when it is at most this much further off than the nearest, and let go at that.
static const float ROLL_ON_DOTS = 12, ROLL_OFF_DOTS = 20;
static const float SIDE_DOTS = 3, UPRIGHT_DOTS = 15, UPRIGHT_REACH_DOTS = 19, ROUND_DOTS = 5;
static const float RIM = 0.85F, LET_GO = 0.6F; // shares of a stick's reach, and of a point of pressing
static const float STRAIGHTENING = 0.7F;

static const uint64_t WAYS = VERB_BIT(LEFT) | VERB_BIT(RIGHT) | VERB_BIT(UP) | VERB_BIT(DOWN);

static uint64_t bit_of(Verb verb) {
    return UINT64_C(1) << verb;
}

uint64_t touch_held(const Touch *touch) {
    uint64_t verbs = 0;
    for (int i = 0; i < MAX_FINGERS; i++) verbs |= touch->fingers[i].verbs;
    return verbs;
}

const Finger *touch_finger(const Touch *touch, FingerRole role) {
    for (int i = 0; i < MAX_FINGERS; i++)
        if (touch->fingers[i].role == role) return &touch->fingers[i];
    return NULL;
}

bool pad_has(const Pad *pad, Verb verb) {
    uint64_t verbs = (pad->stick.reach_dots > 0 ? WAYS : 0) | (pad->aims ? VERB_BIT(FIRE) : 0);
    for (int i = 0; i < pad->count; i++)
        if (pad->zones[i].shape != ZONE_OF_HUD) verbs |= bit_of(pad->zones[i].verb);
    return verbs & bit_of(verb);
}

static void make_idle(Touch *touch, FingerRole role) {
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role != role) continue;
        finger->role = FINGER_IDLE;
        finger->verbs = 0;
    }
}

void touch_spend_pointer(Touch *touch) {
    make_idle(touch, FINGER_POINTS);
}

void touch_set_pad(Touch *touch, const Pad *pad) {
    touch->pad = *pad;
    if (pad->stick.reach_dots == 0) make_idle(touch, FINGER_MOVES);
    if (!pad->aims) make_idle(touch, FINGER_AIMS);
    if (pad->count > 0) return;
    make_idle(touch, FINGER_PRESSES);
    make_idle(touch, FINGER_ROLLS);
}

void touch_fit(Touch *touch, SDL_Point window, float density) {
    // Fingers are told as shares of the window, so a thumb that is still would seem to have leapt.
    if (window.x != touch->window.x || window.y != touch->window.y) make_idle(touch, FINGER_MOVES);
    touch->window = window;
    int height = SDL_min(window.x, window.y); // as it is, or will be once the phone is turned
    int dot = SDL_max((int)lroundf(density * POINTS_A_DOT), (height - 1) / MOST_HEIGHT_DOTS + 1);
    touch->dot = SDL_max(1, SDL_min(dot, height / LEAST_HEIGHT_DOTS));
}

// ---- Buttons

// From its edge; below 0 inside a round one.
static float distance_dots(const Touch *touch, const Zone *zone, SDL_FPoint at) {
    SDL_FPoint half = {(float)zone->box.w / 2, (float)zone->box.h / 2};
    SDL_FPoint off = {fabsf(at.x - (float)zone->box.x - half.x), fabsf(at.y - (float)zone->box.y - half.y)};
    float distance = zone->shape == ZONE_OF_HUD ? hypotf(fmaxf(0, off.x - half.x), fmaxf(0, off.y - half.y))
                                                : hypotf(off.x, off.y) - half.x;
    return distance / (float)touch->dot;
}

static const Zone *nearest_zone(const Touch *touch, SDL_FPoint at, bool only_big) {
    const Zone *nearest = NULL;
    for (const Zone *zone = touch->pad.zones; zone < touch->pad.zones + touch->pad.count; zone++) {
        float distance = distance_dots(touch, zone, at);
        if (distance > (zone->shape == ZONE_BIG && !touch->pad.aims ? BIG_NEAR_DOTS : NEAR_DOTS)) continue;
        if (only_big && zone->shape != ZONE_BIG) continue;
        if (!nearest || distance < distance_dots(touch, nearest, at)) nearest = zone;
    }
    return nearest;
}

static uint64_t rolled_onto(const Touch *touch, const Finger *finger) {
    const Zone *nearest = nearest_zone(touch, finger->at, true);
    uint64_t verbs = 0;
    for (const Zone *zone = touch->pad.zones; nearest && zone < touch->pad.zones + touch->pad.count; zone++) {
        float further = distance_dots(touch, zone, finger->at) - distance_dots(touch, nearest, finger->at);
        if (zone->shape == ZONE_BIG &&
            further <= (finger->verbs & bit_of(zone->verb) ? ROLL_OFF_DOTS : ROLL_ON_DOTS))
            verbs |= bit_of(zone->verb);
    }
    return verbs;
}

// ---- Sticks

static SDL_FPoint within_circle(SDL_FPoint push, float reach) {
    float share = reach / fmaxf(reach, hypotf(push.x, push.y));
    return (SDL_FPoint){push.x * share, push.y * share};
}

static float lessened(float value, float by) {
    return copysignf(fmaxf(0, fabsf(value) - by), value);
}

// A thumb sweeps in an arc. So what it travels past the reach one way takes back what it has strayed the
// other, and a run never turns into a duck.
static SDL_FPoint within_box(SDL_FPoint push, float reach) {
    SDL_FPoint past = {fmaxf(0, fabsf(push.x) - reach), fmaxf(0, fabsf(push.y) - UPRIGHT_REACH_DOTS)};
    if (past.x >= past.y)
        push.y = lessened(push.y, STRAIGHTENING * past.x);
    else
        push.x = lessened(push.x, STRAIGHTENING * past.y);
    return (SDL_FPoint){SDL_clamp(push.x, -reach, reach),
                        SDL_clamp(push.y, -UPRIGHT_REACH_DOTS, UPRIGHT_REACH_DOTS)};
}

static uint64_t ways_pushed(const Stick *stick, const Finger *finger) {
    SDL_FPoint push = finger->push_dots;
    uint64_t verbs = 0;
    for (Verb way = VERB_LEFT; way <= VERB_DOWN; way++) {
        bool upright = way >= VERB_UP;
        float along = (upright ? push.y : push.x) * (way == VERB_LEFT || way == VERB_UP ? -1.0F : 1.0F);
        float across = fabsf(upright ? push.x : push.y), ease = finger->verbs & bit_of(way) ? LET_GO : 1;
        // A thumb that sets out upwards or downwards is not asking for a step aside.
        bool pushed =
            stick->round ? hypotf(along, across) > ease * ROUND_DOTS && along > ease * STICK_DIAGONAL * across
            : upright    ? along > ease * UPRIGHT_DOTS
                         : along > ease * fmaxf(SIDE_DOTS, STICK_DIAGONAL * across);
        if (pushed) verbs |= bit_of(way);
    }
    float rim = RIM * (float)stick->reach_dots * (finger->verbs & stick->rim_verbs ? LET_GO : 1);
    return verbs | (fabsf(push.x) > rim ? stick->rim_verbs : 0);
}

static FingerRole stick_at(const Touch *touch, SDL_FPoint at) {
    if ((2 * at.x < (float)touch->window.x) != touch->pad.mirrored)
        return touch->pad.stick.reach_dots > 0 ? FINGER_MOVES : FINGER_POINTS;
    return touch->pad.aims ? FINGER_AIMS : FINGER_POINTS;
}

// ---- Fingers

static void land(Touch *touch, Finger *finger) {
    const Zone *zone = nearest_zone(touch, finger->at, false);
    FingerRole role = !zone                     ? stick_at(touch, finger->at)
                      : zone->shape == ZONE_BIG ? FINGER_ROLLS
                                                : FINGER_PRESSES;
    if (!zone) make_idle(touch, role); // the newest has it, so one that rests or was lost is in nobody's way
    finger->role = role;
    finger->verbs = !zone ? 0 : role == FINGER_ROLLS ? rolled_onto(touch, finger) : bit_of(zone->verb);
}

static void move(Touch *touch, Finger *finger, SDL_FPoint to) {
    const Stick *stick = &touch->pad.stick;
    float dot = (float)touch->dot;
    SDL_FPoint push = {finger->push_dots.x + (to.x - finger->at.x) / dot,
                       finger->push_dots.y + (to.y - finger->at.y) / dot};
    finger->at = to;
    if (finger->role == FINGER_MOVES) {
        finger->push_dots = (stick->round ? within_circle : within_box)(push, (float)stick->reach_dots);
        finger->verbs = ways_pushed(stick, finger);
    } else if (finger->role == FINGER_AIMS) {
        finger->push_dots = within_circle(push, AIM_REACH_DOTS);
        bool fires = hypotf(push.x, push.y) > TAP_DOTS;
        finger->verbs = fires ? VERB_BIT(FIRE) : 0;
        if (fires) touch->aim = push;
    } else if (finger->role == FINGER_ROLLS) {
        finger->verbs = rolled_onto(touch, finger);
    } else if (finger->role != FINGER_PRESSES && stick_at(touch, to) == FINGER_MOVES &&
               !touch_finger(touch, FINGER_MOVES)) {
        finger->role = FINGER_MOVES; // it was down before there was a stick
        finger->push_dots = (SDL_FPoint){0};
    }
    finger->strayed |= hypotf(to.x - finger->landed.x, to.y - finger->landed.y) > TAP_DOTS * dot;
}

// The finger of that event, or else a free one; NULL if there are too many.
static Finger *finger_of(Touch *touch, const SDL_TouchFingerEvent *event) {
    Finger *spare = NULL;
    for (Finger *finger = touch->fingers; finger < touch->fingers + MAX_FINGERS; finger++) {
        if (finger->role == FINGER_UP)
            spare = spare ? spare : finger;
        else if (finger->device == event->touchId && finger->id == event->fingerId)
            return finger;
    }
    return spare;
}

static TouchNews finger_event(Touch *touch, const SDL_TouchFingerEvent *event) {
    Finger *finger = finger_of(touch, event);
    TouchNews news = {.touched = event->type == SDL_FINGERDOWN};
    if (!finger || (finger->role == FINGER_UP && !news.touched)) return (TouchNews){0};
    SDL_FPoint at = {event->x * (float)touch->window.x, event->y * (float)touch->window.y};
    if (news.touched) {
        *finger = (Finger){.device = event->touchId, .id = event->fingerId, .landed = at, .at = at};
        land(touch, finger);
    } else {
        move(touch, finger, at);
    }
    news.points = finger->role == FINGER_POINTS;
    news.strayed = finger->strayed;
    news.pointer = finger->strayed ? finger->at : finger->landed;
    if (event->type != SDL_FINGERUP) return news;
    if (finger->role == FINGER_AIMS && !finger->strayed) {
        news.fired = true;
        touch->aim = (SDL_FPoint){0};
    }
    *finger = (Finger){0};
    return news;
}

TouchNews touch_event(Touch *touch, const SDL_Event *event) {
    if (event->type == SDL_WINDOWEVENT &&
        (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST || event->window.event == SDL_WINDOWEVENT_HIDDEN ||
         event->window.event == SDL_WINDOWEVENT_MINIMIZED))
        SDL_zeroa(touch->fingers);
    // A laptop's touchpad tells of its fingers too.
    bool on_screen = event->type >= SDL_FINGERDOWN && event->type <= SDL_FINGERMOTION && touch->dot > 0 &&
                     SDL_GetTouchDeviceType(event->tfinger.touchId) <= SDL_TOUCH_DEVICE_DIRECT;
    return on_screen ? finger_event(touch, &event->tfinger) : (TouchNews){0};
}
