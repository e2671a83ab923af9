#include "shared/games/paris/daily.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/random.h"
#include "shared/base/text.h"
#include "shared/games/paris/paris.h"
#include "shared/level/scenery.h"

enum {
    MAX_SKETCHES = 128,
    SKY_ROWS = 8,     // over the highest drawing
    GROUND_ROWS = 2,  // under the lowest
    MOST_CLIMB = 8,   // tiles that a segment may end above or below the start
    CHECKPOINT_X = 2, // in its segment
    PARTS_A_CHECKPOINT = 2,
};

// A stage takes segments of its kind while that brings the course's width nearer to `tiles`, and at least
// one.
static const struct {
    const char *kind;
    int32_t tiles;
} STAGES[] = {{"start", 0}, {"easy", 165}, {"middling", 370}, {"hard", 550}, {"finish", 0}};

// In percent of the solver's times over the segments: bronze of its plain run, the rest of its fastest.
static const int32_t MEDAL_PERCENT[MEDAL_NONE] = {120, 140, 170, 130};

typedef struct {
    int32_t count;
    Sketch items[MAX_SKETCHES];
} Sketches;

// The row of the highest ground in a column.
static int32_t floor_row(const Sketch *sketch, int32_t x) {
    int32_t y = 0;
    while (y < sketch->height && sketch_at(sketch, x, y) != '#') y++;
    return y;
}

static int32_t drop(const Sketch *sketch) {
    return floor_row(sketch, sketch->width - 1) - floor_row(sketch, 0);
}

static bool suits(const Sketch *sketch, const char *kind, const DailyPlan *plan, int32_t floor) {
    bool anywhere = sketch_line(sketch, "in")[0] == '\0';
    return strcmp(sketch->kind, kind) == 0 && (anywhere || sketch_lists(sketch, "in", plan->theme.name)) &&
           int_abs(floor + drop(sketch)) <= MOST_CLIMB;
}

// NULL when none is left.
static Sketch *pick(Sketches *left, const char *kind, const DailyPlan *plan, int32_t floor, Random *random) {
    Sketch *suited[MAX_SKETCHES];
    int32_t count = 0;
    for (int32_t i = 0; i < left->count; i++)
        if (suits(&left->items[i], kind, plan, floor)) suited[count++] = &left->items[i];
    return count > 0 ? suited[random_below(random, count)] : NULL;
}

// The themes take turns, so that no two days running look alike.
static void choose_theme(DailyPlan *plan, const Sketches *all, uint32_t seed, Random *random) {
    const Sketch *themes[MAX_SKETCHES];
    uint32_t count = 0;
    for (const Sketch *sketch = all->items; sketch < all->items + all->count; sketch++)
        if (strcmp(sketch->kind, "legend") == 0)
            plan->legend = *sketch;
        else if (strcmp(sketch->kind, "theme") == 0)
            themes[count++] = sketch;
    if (count > 0) plan->theme = *themes[seed % count];
    int32_t lights = 0;
    for (Theme light = 0; light < THEME_COUNT; light++)
        if (sketch_lists(&plan->theme, "light", THEMES[light]) && random_below(random, ++lights) == 0)
            plan->light = (int32_t)light;
}

// Until now rows have counted from the ground at the start.
static void frame(DailyPlan *plan) {
    int32_t top = 0, foot = 0;
    for (const DailyPart *part = plan->parts; part < plan->parts + plan->count; part++) {
        top = int_min(top, part->origin.y);
        foot = int_max(foot, part->origin.y + part->sketch.height);
    }
    for (DailyPart *part = plan->parts; part < plan->parts + plan->count; part++) {
        part->origin.y += SKY_ROWS - top;
        part->floor += SKY_ROWS - top;
    }
    plan->size.y = SKY_ROWS + foot - top + GROUND_ROWS;
}

DailyPlan daily_plan(uint32_t seed) {
    Sketches left = {0};
    for (const char *const *file = DAILY_TEXTS; *file != NULL; file++)
        for (const char *text = *file;
             left.count < MAX_SKETCHES && sketch_next(&text, &left.items[left.count]);)
            left.count++;
    DailyPlan plan = {0};
    Random random = random_stream(seed, 0);
    choose_theme(&plan, &left, seed, &random);
    int32_t floor = 0;
    for (int32_t stage = 0; stage < COUNT_OF(STAGES); stage++)
        for (int32_t first = plan.count; plan.count < DAILY_MAX_PARTS;) {
            Sketch *next = pick(&left, STAGES[stage].kind, &plan, floor, &random);
            if (next == NULL || (plan.count > first && plan.size.x + next->width / 2 > STAGES[stage].tiles))
                break;
            plan.parts[plan.count++] = (DailyPart){*next, {plan.size.x, floor - floor_row(next, 0)}, floor};
            plan.size.x += next->width;
            floor += drop(next);
            *next = left.items[--left.count];
        }
    frame(&plan);
    return plan;
}

static void set_medals(Level *level, const DailyPlan *plan) {
    int32_t fastest = 0, plain = 0;
    for (int32_t i = 0; i < plan->count; i++) {
        char *rest;
        fastest += (int32_t)strtol(sketch_line(&plan->parts[i].sketch, "ticks"), &rest, 10);
        plain += (int32_t)strtol(rest, NULL, 10);
    }
    for (Medal medal = MEDAL_AUTHOR; medal < MEDAL_NONE; medal++) {
        int32_t ticks = (medal == MEDAL_BRONZE ? plain : fastest) * MEDAL_PERCENT[medal] / 100;
        // Up to a whole second: 2,101 ticks give 36.
        level->look.medals[AIM_TIME][medal] =
            (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND * TICKS_PER_SECOND;
    }
    int32_t loaves = level_count(level, OBJECT_BREAD), *marks = level->look.medals[AIM_LOOT];
    marks[MEDAL_GOLD] = loaves;
    marks[MEDAL_SILVER] = (3 * loaves + 3) / 4;
    marks[MEDAL_BRONZE] = (loaves + 1) / 2;
}

static bool draw(Level *level, const DailyPlan *plan, Error *error) {
    Legend legend = {0};
    if (!legend_add(&legend, &plan->legend, error) || !legend_add(&legend, &plan->theme, error)) return false;
    for (int32_t i = 0; i < plan->count; i++) {
        const DailyPart *part = &plan->parts[i];
        if (!sketch_draw(&part->sketch, &legend, level, part->origin, error)) return false;
        if (i > 1 && i < plan->count - 1 && i % PARTS_A_CHECKPOINT == 1)
            level_add(level, level_object(OBJECT_CHECKPOINT,
                                          (Cell){part->origin.x + CHECKPOINT_X, part->floor - 1}));
    }
    return true;
}

static Level *make(uint32_t seed, int32_t floor, Error *error) {
    (void)floor;
    DailyPlan plan = daily_plan(seed);
    Level *level = level_create(MODE_RACE, plan.size.x, plan.size.y, error);
    if (level == NULL || !draw(level, &plan, error) || !level_seal(level, error)) {
        level_free(level);
        return NULL;
    }
    const char *place = sketch_line(&plan.theme, "title");
    snprintf(level->look.title, LEVEL_TITLE_SIZE, "Daily %s: %.*s", day_to_text(seed).text,
             (int)strcspn(place, "\r\n"), place);
    level->look.theme = plan.light;
    set_medals(level, &plan);
    return level;
}

const Generator DAILY_GENERATOR = {.id = "daily", .daily = true, .make = make};
