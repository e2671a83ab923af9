#include "shared/games/ruins/floor_plan.h"

#include "shared/games/ruins/descent.h"

enum {
    FIRST_ROOMS = 7,
    MOST_ROOMS = 9,
    LAIR_ROOMS = 5,
    FLOORS_A_ROOM = 3,
    SHORTCUT_PERCENT = 35,
    SECOND_ARENA_FLOOR = 4
};

const Cell PLAN_STEPS[PLAN_WAYS] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

int32_t plot_beside(int32_t plot, int32_t way) {
    int32_t x = plot % PLAN_COLUMNS + PLAN_STEPS[way].x, y = plot / PLAN_COLUMNS + PLAN_STEPS[way].y;
    return x >= 0 && x < PLAN_COLUMNS && y >= 0 && y < PLAN_ROWS ? y * PLAN_COLUMNS + x : -1;
}

static int32_t opposite(int32_t way) {
    return (way + PLAN_WAYS / 2) % PLAN_WAYS;
}

static int32_t dig(FloorLayout *layout, int32_t plot, int32_t way) {
    int32_t next = plot_beside(plot, way);
    layout->joins[plot] |= (uint8_t)(1 << way);
    layout->joins[next] |= (uint8_t)(1 << opposite(way));
    layout->uses[next] = USE_HALL;
    return next;
}

// A side of a room that faces an empty plot, as plot * PLAN_WAYS + way. No one room can wall in three plots,
// so there is one even without the exit's.
static int32_t free_side(const FloorLayout *layout, Random *luck) {
    int32_t sides[PLAN_PLOTS * PLAN_WAYS] = {0}, count = 0;
    for (int32_t side = 0; side < PLAN_PLOTS * PLAN_WAYS; side++) {
        int32_t plot = side / PLAN_WAYS, next = plot_beside(plot, side % PLAN_WAYS);
        if (layout->uses[plot] != USE_NONE && plot != layout->exit && next >= 0 &&
            layout->uses[next] == USE_NONE)
            sides[count++] = side;
    }
    return sides[random_below(luck, count)];
}

static int32_t grow(FloorLayout *layout, Random *luck) {
    int32_t side = free_side(layout, luck);
    return dig(layout, side / PLAN_WAYS, side % PLAN_WAYS);
}

static void add_shortcuts(FloorLayout *layout, Random *luck) {
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++)
        for (int32_t way = 0; way < PLAN_WAYS / 2; way++) {
            int32_t next = plot_beside(plot, way);
            if (next >= 0 && layout->uses[plot] != USE_NONE && layout->uses[next] != USE_NONE &&
                random_below(luck, 100) < SHORTCUT_PERCENT)
                dig(layout, plot, way);
        }
}

static int32_t furthest_from(const FloorLayout *layout, int32_t first) {
    int32_t queue[PLAN_PLOTS] = {first}, count = 1, seen = 1 << first;
    for (int32_t i = 0; i < count; i++)
        for (int32_t way = 0; way < PLAN_WAYS; way++) {
            int32_t next = plot_beside(queue[i], way);
            if (next < 0 || (layout->joins[queue[i]] >> way & 1) == 0 || (seen >> next & 1) != 0) continue;
            seen |= 1 << next;
            queue[count++] = next;
        }
    return queue[count - 1];
}

static void turn_a_hall_into(FloorLayout *layout, Random *luck, RoomUse use) {
    int32_t halls[PLAN_PLOTS] = {0}, count = 0;
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++)
        if (layout->uses[plot] == USE_HALL) halls[count++] = plot;
    layout->uses[halls[random_below(luck, count)]] = use;
}

FloorLayout layout_make(Random *luck, int32_t number) {
    bool has_boss = number % FLOORS_A_BOSS == 0;
    int32_t rooms = has_boss ? LAIR_ROOMS : int_min(FIRST_ROOMS + number / FLOORS_A_ROOM, MOST_ROOMS);
    FloorLayout layout = {.exit = -1};
    int32_t plot = random_below(luck, PLAN_COLUMNS - 1);
    plot += PLAN_COLUMNS * random_below(luck, PLAN_ROWS - 1);
    for (int32_t way = 0; way < PLAN_WAYS; way++) plot = dig(&layout, plot, way);
    for (int32_t count = PLAN_WAYS; count < rooms - 1; count++) grow(&layout, luck);
    add_shortcuts(&layout, luck);
    layout.exit = grow(&layout, luck);
    layout.uses[layout.exit] = has_boss ? USE_LAIR : USE_ARENA;
    layout.uses[furthest_from(&layout, layout.exit)] = USE_ENTRANCE;
    turn_a_hall_into(&layout, luck, USE_SHOP);
    if (!has_boss && number >= SECOND_ARENA_FLOOR) turn_a_hall_into(&layout, luck, USE_ARENA);
    int32_t side = free_side(&layout, luck);
    layout.vault = plot_beside(side / PLAN_WAYS, side % PLAN_WAYS);
    layout.vault_way = opposite(side % PLAN_WAYS);
    layout.uses[layout.vault] = USE_VAULT;
    return layout;
}
