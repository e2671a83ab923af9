// Making a floor: rooms from the kit are laid out by its plan, joined by passages, and peopled for its depth.
// A kit may come from a replay or a server, so nothing here relies on what its rooms are like.
#include <stdio.h>
#include <string.h>

#include "shared/games/ruins/descent_parts.h"
#include "shared/games/ruins/floor_plan.h"
#include "shared/level/build.h"
#include "shared/level/scenery.h"

enum {
    ROCK = 4, // between plots, and round the floor
    ROOM_MAX_SIDE = 63,
    THEME_TURNS = THEME_ARENA - THEME_RUIN,
    FIRST_PRESENT_PERCENT = 62, // of the enemies that are drawn in a room
    MORE_PRESENT_PERCENT = 6,   // on each floor down
    ARENA_PRESENT_PERCENT = 20, // and more in an ambush
    BOXES_PERCENT = 45,
    KIN_PERCENT = 30,
    ELITE_PERCENT = 2, // more on each floor down
    MOST_ELITE_PERCENT = 40,
    THIRD_WAVE_FLOOR = 7,
};

static const char *const PLACES[THEME_TURNS + 1] = {"The Court",   "The Hollows", "The Halls",
                                                    "The Cistern", "The Forge",   "The Lair"};

static const ObjectKind BOSSES[] = {OBJECT_MATRIARCH, OBJECT_WARDEN, OBJECT_BEAST};

// From that floor on, the second may stand where the first is drawn. Above it, the first stands in for the
// second.
static const struct {
    ObjectKind drawn, kin;
    int32_t floor;
} KIN[] = {
    {OBJECT_CRAWLER, OBJECT_SPIDER, 1},  {OBJECT_CRAWLER, OBJECT_SHIELD, 2},
    {OBJECT_CRAWLER, OBJECT_CHARGER, 2}, {OBJECT_SPIDER, OBJECT_BURROWER, 2},
    {OBJECT_SPITTER, OBJECT_BOMBER, 2},  {OBJECT_CRAWLER, OBJECT_BURROWER, 4},
    {OBJECT_SPITTER, OBJECT_HEALER, 4},
};

typedef struct {
    const Level *room;
    Cell corner; // its top left, on the floor
    bool mirrored;
} Plot;

typedef struct {
    const Level *kit;
    int32_t number;
    Theme theme;
    ObjectKind boss;
    // The walls do not depend on what the rules put between them, so older replays keep their floors.
    Random luck, crowd_luck;
    FloorLayout layout;
    Plot plots[PLAN_PLOTS];
    Level *floor;
} FloorSite;

// A room's use is told by what it holds.
static RoomUse use_of(const Level *room) {
    RoomUse use = USE_HALL;
    for (const LevelObject *object = room->objects; object < room->objects + room->object_count; object++) {
        if (enemy_is_boss(object->kind)) return USE_LAIR;
        if (object->kind == OBJECT_START) use = USE_ENTRANCE;
        if (object->kind == OBJECT_STAIRS) use = USE_ARENA;
        if (object->kind == OBJECT_COUNTER) use = USE_SHOP;
        if (object->kind == OBJECT_WEAPON) use = USE_VAULT;
    }
    return use;
}

static bool suits(const FloorSite *site, const Level *room, RoomUse use) {
    bool themed = room->look.theme == (int32_t)site->theme || room->look.theme == THEME_ARENA;
    if (!themed || room->width > ROOM_MAX_SIDE || room->height > ROOM_MAX_SIDE || use_of(room) != use)
        return false;
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++)
        if (site->plots[plot].room == room) return false;
    return use != USE_LAIR || level_count(room, site->boss) > 0;
}

static bool choose_rooms(FloorSite *site) {
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++) {
        const Level *suited[LEVEL_MAX_ROOMS];
        int32_t count = 0;
        if (site->layout.uses[plot] == USE_NONE) continue;
        for (int32_t i = 0; i < site->kit->room_count; i++)
            if (suits(site, site->kit->rooms[i], site->layout.uses[plot]))
                suited[count++] = site->kit->rooms[i];
        if (count == 0) return false;
        site->plots[plot].room = suited[random_below(&site->luck, count)];
        site->plots[plot].mirrored = random_below(&site->luck, 2) != 0;
    }
    return true;
}

// Each column and row is as large as its largest room, and rooms are in line by their middles. Gives the
// size.
static Cell place_rooms(FloorSite *site) {
    int32_t lefts[PLAN_COLUMNS + 1] = {ROCK}, tops[PLAN_ROWS + 1] = {ROCK};
    int32_t widths[PLAN_COLUMNS] = {0}, heights[PLAN_ROWS] = {0};
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++) {
        const Level *room = site->plots[plot].room;
        if (room == NULL) continue;
        widths[plot % PLAN_COLUMNS] = int_max(widths[plot % PLAN_COLUMNS], room->width + ROCK);
        heights[plot / PLAN_COLUMNS] = int_max(heights[plot / PLAN_COLUMNS], room->height + ROCK);
    }
    for (int32_t x = 0; x < PLAN_COLUMNS; x++) lefts[x + 1] = lefts[x] + widths[x];
    for (int32_t y = 0; y < PLAN_ROWS; y++) tops[y + 1] = tops[y] + heights[y];
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++) {
        const Level *room = site->plots[plot].room;
        int32_t x = plot % PLAN_COLUMNS, y = plot / PLAN_COLUMNS;
        if (room != NULL)
            site->plots[plot].corner = (Cell){lefts[x] + (widths[x] - ROCK) / 2 - room->width / 2,
                                              tops[y] + (heights[y] - ROCK) / 2 - room->height / 2};
    }
    return (Cell){lefts[PLAN_COLUMNS], tops[PLAN_ROWS]};
}

static Cell cell_on_floor(const Plot *plot, Cell cell) {
    return (Cell){plot->corner.x + (plot->mirrored ? plot->room->width - 1 - cell.x : cell.x),
                  plot->corner.y + cell.y};
}

static void copy_cells(Level *floor, const Plot *plot) {
    const Level *room = plot->room;
    for (int32_t y = 0, from = 0; y < room->height; y++)
        for (int32_t x = 0; x < room->width; x++, from++) {
            Cell cell = cell_on_floor(plot, (Cell){x, y});
            int32_t to = cell.y * floor->width + cell.x;
            floor->terrain[to] = room->terrain[from];
            floor->look.materials[to] = room->look.materials[from];
            floor->look.props[to] = room->look.props[from];
        }
}

// Gives false if the enemy is left out.
static bool muster(FloorSite *site, LevelObject *enemy, RoomUse use) {
    int32_t present = FIRST_PRESENT_PERCENT + MORE_PRESENT_PERCENT * (site->number - 1);
    if (use == USE_ARENA) present += ARENA_PRESENT_PERCENT;
    if (random_below(&site->crowd_luck, 100) >= present) return false;
    ObjectKind kind = enemy->kind, kin[COUNT_OF(KIN)];
    int32_t count = 0;
    for (int32_t i = 0; i < COUNT_OF(KIN); i++) {
        if (KIN[i].kin == enemy->kind && site->number < KIN[i].floor && kind == enemy->kind)
            kind = KIN[i].drawn;
        if (KIN[i].drawn == enemy->kind && site->number >= KIN[i].floor) kin[count++] = KIN[i].kin;
    }
    if (count > 0 && random_below(&site->crowd_luck, 100) < KIN_PERCENT)
        kind = kin[random_below(&site->crowd_luck, count)];
    if (kind != enemy->kind) *enemy = level_object(kind, enemy->cell);
    return true;
}

static void promote(FloorSite *site, LevelObject *enemy) {
    const ParamClass *params = object_class(enemy->kind)->params;
    int32_t percent = int_min(ELITE_PERCENT * (site->number - 1), MOST_ELITE_PERCENT);
    for (int32_t i = 0; i < OBJECT_MAX_PARAMS && params[i].name != NULL; i++)
        if (strcmp(params[i].name, "elite") == 0)
            enemy->params[i] = random_below(&site->crowd_luck, 100) < percent;
}

static void copy_objects(FloorSite *site, int32_t index) {
    const Plot *plot = &site->plots[index];
    RoomUse use = site->layout.uses[index];
    for (int32_t i = 0; i < plot->room->object_count; i++) {
        LevelObject object = plot->room->objects[i];
        object.cell = cell_on_floor(plot, object.cell);
        if (object.kind == OBJECT_STAIRS && index != site->layout.exit)
            object = level_object(OBJECT_HEART, object.cell);
        if (object.kind == OBJECT_WEAPON)
            object.params[WEAPON_KIND] =
                WEAPON_HEAVY + random_below(&site->crowd_luck, WEAPON_COUNT - WEAPON_HEAVY);
        bool musters = kind_is_foe(object.kind) && use != USE_LAIR;
        if (musters && !muster(site, &object, use)) continue;
        if (object.kind == OBJECT_AMMO && use != USE_LAIR &&
            random_below(&site->crowd_luck, 100) >= BOXES_PERCENT)
            continue;
        if (musters) promote(site, &object);
        level_add(site->floor, object);
    }
}

static void add_area(Level *floor, ObjectKind kind, Cell corner, Cell past, int32_t waves) {
    LevelObject area = level_object(kind, corner);
    area.params[AREA_WIDTH] = past.x - corner.x;
    area.params[AREA_HEIGHT] = past.y - corner.y;
    area.params[AMBUSH_WAVES] = waves;
    level_add(floor, area);
}

static Cell past_corner(const Plot *plot) {
    return (Cell){plot->corner.x + plot->room->width, plot->corner.y + plot->room->height};
}

// The cell just outside the middle of a room's side.
static Cell mouth_of(const Plot *plot, Cell step) {
    Cell past = past_corner(plot);
    return (Cell){step.x > 0   ? past.x
                  : step.x < 0 ? plot->corner.x - 1
                               : plot->corner.x + plot->room->width / 2,
                  step.y > 0   ? past.y
                  : step.y < 0 ? plot->corner.y - 1
                               : plot->corner.y + plot->room->height / 2};
}

// Gives the cell at its far end.
static Cell carve(FloorSite *site, int32_t plot, int32_t way, int32_t half_width) {
    Cell step = PLAN_STEPS[way], from = mouth_of(&site->plots[plot], step);
    Cell to = mouth_of(&site->plots[plot_beside(plot, way)], (Cell){-step.x, -step.y});
    Cell spread = {half_width * int_abs(step.y), half_width * int_abs(step.x)};
    for (int32_t y = int_min(from.y, to.y) - spread.y; y <= int_max(from.y, to.y) + spread.y; y++)
        for (int32_t x = int_min(from.x, to.x) - spread.x; x <= int_max(from.x, to.x) + spread.x; x++)
            site->floor->terrain[y * site->floor->width + x] = TERRAIN_EMPTY;
    return to;
}

static void lock(FloorSite *site, int32_t index) {
    const Plot *plot = &site->plots[index];
    int32_t waves = site->layout.uses[index] == USE_LAIR ? 1 : site->number < THIRD_WAVE_FLOOR ? 2 : 3;
    add_area(site->floor, OBJECT_AMBUSH, plot->corner, past_corner(plot), waves);
    for (int32_t way = 0; way < PLAN_WAYS; way++) {
        Cell step = PLAN_STEPS[way], mouth = mouth_of(plot, step);
        for (int32_t side = -1; (site->layout.joins[index] >> way & 1) != 0 && side <= 1; side++)
            level_add(site->floor,
                      level_object(OBJECT_GATE, (Cell){mouth.x + side * step.y, mouth.y + side * step.x}));
    }
}

static void hide_vault(FloorSite *site) {
    const Plot *vault = &site->plots[site->layout.vault];
    Cell wall = carve(site, site->layout.vault, site->layout.vault_way, 0), past = past_corner(vault);
    level_add(site->floor, level_object(OBJECT_CRACKED, wall));
    add_area(site->floor, OBJECT_SECRET,
             (Cell){int_min(vault->corner.x, wall.x), int_min(vault->corner.y, wall.y)},
             (Cell){int_max(past.x, wall.x + 1), int_max(past.y, wall.y + 1)}, 0);
}

static void build(FloorSite *site) {
    memset(site->floor->terrain, TERRAIN_SOLID, (size_t)site->floor->width * (size_t)site->floor->height);
    for (int32_t plot = 0; plot < PLAN_PLOTS; plot++) {
        RoomUse use = site->layout.uses[plot];
        if (use == USE_NONE) continue;
        copy_cells(site->floor, &site->plots[plot]);
        copy_objects(site, plot);
        for (int32_t way = 0; way < PLAN_WAYS / 2; way++)
            if ((site->layout.joins[plot] >> way & 1) != 0) carve(site, plot, way, 1);
        if (use == USE_ARENA || use == USE_LAIR) lock(site, plot);
    }
    hide_vault(site);
}

// Each run has its own order of themes, and of its first two bosses. The halls before a lair are of the theme
// just left.
static void set_scene(FloorSite *site, uint32_t seed) {
    Random run = random_stream(seed, 0);
    int32_t first = random_below(&run, THEME_TURNS), stride = 1 + random_below(&run, THEME_TURNS - 1);
    int32_t bosses = site->number / FLOORS_A_BOSS;
    site->theme = (Theme)(THEME_RUIN + (first + stride * (site->number - bosses)) % THEME_TURNS);
    int32_t turn = (bosses + COUNT_OF(BOSSES) - 1) % COUNT_OF(BOSSES);
    site->boss = BOSSES[turn < 2 ? turn ^ random_below(&run, 2) : turn];
}

Level *floor_make(const Level *kit, uint32_t seed, int32_t number) {
    Error error;
    FloorSite site = {.kit = kit,
                      .number = number,
                      .luck = random_stream(seed, 2 * number),
                      .crowd_luck = random_stream(seed, 2 * number + 1)};
    set_scene(&site, seed);
    site.layout = layout_make(&site.luck, number);
    if (!choose_rooms(&site)) return NULL;
    Cell size = place_rooms(&site);
    Level *floor = site.floor = level_create(MODE_DESCENT, size.x, size.y, &error);
    build(&site);
    floor->look.theme = number % FLOORS_A_BOSS == 0 ? THEME_ARENA : (int32_t)site.theme;
    snprintf(floor->look.title, sizeof floor->look.title, "%s", PLACES[floor->look.theme - THEME_RUIN]);
    if (level_seal(floor, &error)) return floor;
    level_free(floor);
    return NULL;
}
