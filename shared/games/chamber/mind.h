// What the files of the Chamber's bot share: what it expects, what it wants, and how it means to get there.
#pragma once

#include "shared/games/chamber/lab.h"
#include "shared/search/beam.h"
#include "shared/search/distances.h"

enum { FAR_PX = 4000 }; // stands for any distance that a map does not know

static inline int32_t lab_way_px(const Distances *map, const Player *player) {
    int32_t way = distances_of(map, player);
    return way < DISTANCE_ASTRAY / 2 ? way : way - DISTANCE_ASTRAY + FAR_PX;
}

// ---- solve.c

// Makes the map lead round the doors that are shut while these channels are switched.
void lab_close_doors(Distances *map, const Level *room, int32_t channels);
// Whether there is a monster or a cracked wall.
bool lab_has_targets(const World *world, const Level *room);

// ---- rehearse.c

// Extends the trail, unhurt, to the next flag; or leaves it as it was. It stops once `goes_on` gives false.
bool lab_rehearse(Searcher *searcher, const Level *set, Trail *trail, bool (*goes_on)(void *context),
                  void *context);

// ---- pilot.c

// As CHAMBER_PILOT makes them, but it never fumbles or aims amiss.
void *lab_deft_bot(uint32_t seed, int32_t hold_ticks);

// ---- forecast.c

enum { FORECAST_STRIDE = 2, FORECAST_FRAMES = 48, FRAME_PERILS = 48, FRAME_TARGETS = 8 };

typedef struct {
    Box box;
    bool open[3]; // to a shot that goes left, straight up or down, and right
} Target;

typedef struct {
    int32_t peril_count, target_count;
    Box perils[FRAME_PERILS];
    Target targets[FRAME_TARGETS];
} ForecastFrame;

typedef struct {
    int32_t since; // the tick of the first frame
    int32_t count;
    ForecastFrame frames[FORECAST_FRAMES];
} Forecast;

// Plays `seen` on, which spoils it, with nobody for the creatures to notice. So the forecast has their rounds
// and the attacks that they have warned of, and none that is still to be chosen.
void forecast_make(Forecast *forecast, World *seen, const Level *set, int32_t from_tick, int32_t ticks,
                   PathScratch *scratch);
// NULL past its end.
const ForecastFrame *forecast_at(const Forecast *forecast, int32_t tick);

// ---- goal.c

enum { GOAL_CELLS = 48 };

typedef enum { GOAL_TOUCH, GOAL_STAND, GOAL_SHOOT } GoalKind;

typedef struct {
    GoalKind kind;
    int32_t count;
    Cell cells[GOAL_CELLS]; // any will do
} Goal;

// `whim` picks among the gifts.
Goal goal_choose(const World *world, const Level *room, int32_t slot, uint32_t whim);

// ---- plan.c

enum { PLAN_MOVES = 96 };

typedef struct {
    int32_t count, next;
    bool safe;                    // it ends unhurt on a footing
    uint16_t buttons[PLAN_MOVES]; // each held for `hold_ticks`
} Plan;

typedef struct {
    const World *world;
    const Level *set;
    int32_t slot, hold_ticks;
    const Forecast *forecast;
    const Goal *goal;
    const Distances *map; // to the goal
    Vec aim_error;
} Situation;

typedef struct Planner Planner; // release it with free()

Planner *planner_create(void);
// Looks at up to `effort` places for a way to a footing that is nearer than `*record`, the least that the bot
// has been; or to a shot at a monster. Without one it gives false, and the plan is the safest that it saw.
bool plan_make(Planner *planner, const Situation *situation, int32_t effort, int32_t *record, Plan *plan);
// Whether the rest of the plan still ends unhurt on a footing.
bool plan_holds(Planner *planner, const Situation *situation, const Plan *plan);
