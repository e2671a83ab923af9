// What the camp's picture and its words share. Places are in a scene the size of the usual canvas, which lies
// in the middle of the screen.
#pragma once

#include "client/games/camp.h"
#include "client/games/ruins/painting.h"
#include "shared/games/ruins/wares.h"

enum { CAMP_GATES = 8, STALL_WARES = 4, STALL_COUNT = WARE_COUNT / STALL_WARES, CAMP_MAX_SPOTS = 32 };

typedef enum { SPOT_GATE, SPOT_WELL, SPOT_WARE, SPOT_TENT, SPOT_BOARD, SPOT_ONWARD } SpotKind;

// Something that can be walked up to.
typedef struct {
    SpotKind kind;
    SDL_Rect box;
    const LevelEntry *level; // of a gate or the well
    bool daily;
    Ware ware;
} Spot;

typedef struct {
    Spot items[CAMP_MAX_SPOTS];
    int count, pages;
} Spots;

typedef struct {
    SDL_FPoint at; // their feet
    bool placed, running, leftwards;
} Walker;

typedef struct {
    bool arrived;
    int page;                  // of gates
    SDL_Rect focus;            // the box of the spot that has it
    char level[LEVEL_ID_SIZE]; // the last that had it
    Walker walkers[PARTY_MAX];
} CampState;

extern const SDL_Rect CAMP_STALLS[STALL_COUNT];

// From the back of the scene to the front.
Spots camp_spots(const CampState *camp, const CampView *view);
// Where a member's vote stands: at its level's spot, or at the signpost if that is on another page. NULL
// without one.
const Spot *camp_spot_of_vote(const Spots *spots, const CampView *view, int32_t vote);
void camp_draw(void *state, Ui *ui, const CampView *view, float seconds);

static inline SDL_Rect camp_on_screen(const Ui *ui, SDL_Rect box) {
    return (SDL_Rect){box.x + (ui->screen.w - CANVAS_WIDTH) / 2, box.y + (ui->screen.h - CANVAS_HEIGHT) / 2,
                      box.w, box.h};
}

static inline int32_t clears_missing(const CampView *view, const LevelEntry *level) {
    return int_max(0, level->clears_needed - view->welcome->gear.clears);
}
