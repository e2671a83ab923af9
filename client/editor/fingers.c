// Fingers in the viewport: one uses the tool, and two pan and zoom.
#include <math.h>

#include "client/editor/state.h"

// The fingers of a pinch never land together. A stroke as young as this was not meant.
static const float SLIP_SECONDS = 0.25F;
static const float ZOOM_SPREAD = 1.4F; // by which they part or close for each step

static Cell cell_under(const Editor *editor, SDL_FPoint at) {
    return viewport_cell_at(&editor->viewport, (SDL_Point){(int)at.x, (int)at.y});
}

static bool in_viewport(const Editor *editor, SDL_FPoint at) {
    return editor_is_on_level(editor, (SDL_Point){(int)at.x, (int)at.y});
}

static void begin_stroke(Editor *editor) {
    editor->hand.grip = GRIP_DRAWS;
    editor->hand.step = editor->draft->step;
    tools_press(&editor->tools, editor->draft, false);
}

static void pinch(Editor *editor, SDL_FPoint one, SDL_FPoint other) {
    Hand *hand = &editor->hand;
    SDL_FPoint middle = {(one.x + other.x) / 2, (one.y + other.y) / 2};
    float spread = fmaxf(1, hypotf(one.x - other.x, one.y - other.y));
    if (hand->grip == GRIP_DRAWS) {
        tools_release(&editor->tools, editor->draft);
        if (editor->ui.seconds - hand->since_seconds < SLIP_SECONDS && editor->draft->step > hand->step)
            draft_undo(editor->draft);
    }
    if (hand->grip != GRIP_PINCHES) *hand = (Hand){.grip = GRIP_PINCHES, .middle = middle, .spread = spread};
    viewport_pan(&editor->viewport, hand->middle.x - middle.x, hand->middle.y - middle.y);
    hand->middle = middle;
    int steps = (int)(logf(spread / hand->spread) / logf(ZOOM_SPREAD));
    viewport_zoom_by(&editor->viewport, steps, (SDL_Point){(int)middle.x, (int)middle.y});
    hand->spread *= powf(ZOOM_SPREAD, (float)steps);
}

// The tool waits until the finger moves or lifts, since a second may be on its way.
static void follow_one(Editor *editor, const Finger *finger, bool landed) {
    Hand *hand = &editor->hand;
    if (landed) {
        *hand = (Hand){.grip = GRIP_WAITS, .since_seconds = editor->ui.seconds};
        editor->in_panels = false;
        tools_move(&editor->tools, editor->draft, cell_under(editor, finger->at));
    }
    if (hand->grip == GRIP_PINCHES) hand->grip = GRIP_NONE;
    if (hand->grip == GRIP_WAITS && finger->strayed) begin_stroke(editor);
    if (hand->grip == GRIP_DRAWS) tools_move(&editor->tools, editor->draft, cell_under(editor, finger->at));
}

void fingers_event(Editor *editor, const SDL_Event *event) {
    const Finger *down[MAX_FINGERS], *all = editor->devices.touch.fingers;
    int count = 0;
    for (const Finger *finger = all; finger < all + MAX_FINGERS; finger++)
        if (finger->role != FINGER_UP && in_viewport(editor, finger->landed)) down[count++] = finger;
    Hand *hand = &editor->hand;
    if (count > 1) {
        if (event->type != SDL_FINGERMOTION && hand->grip == GRIP_PINCHES)
            hand->grip = GRIP_NONE; // another pair
        pinch(editor, down[0]->at, down[1]->at);
    } else if (count == 1) {
        follow_one(editor, down[0], event->type == SDL_FINGERDOWN && event->tfinger.fingerId == down[0]->id);
    } else {
        if (hand->grip == GRIP_WAITS && event->type == SDL_FINGERUP) begin_stroke(editor);
        if (hand->grip == GRIP_DRAWS) tools_release(&editor->tools, editor->draft);
        hand->grip = GRIP_NONE;
    }
}
