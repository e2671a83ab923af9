// Each wing's boss. They make their attacks in turn, and each has its own way of being hard to hurt.
#include "shared/games/chamber/lab.h"

enum {
    FIRST_GLOWER_TICKS = 70,
    GLOWER_TICKS = 24, // between attacks

    SLAM_SPEED = 2600,
    SLAM_REACH = 9 * TILE,
    WAVE_SPEED = 520,
    WAVE_HEIGHT = PX(6),

    RAM_SPEED = 800,
    COALS = 5,
    COAL_GAP = 3 * TILE,
    FLAME_REACH = 8 * TILE,
    FLAME_HEIGHT = PX(20),

    PETALS = 8,
    PETAL_SPEED = 400,
    ROOT_GAP = 5 * TILE,
    ROOT_HALF_WIDTH = PX(10),
    ROOT_HEIGHT = 5 * TILE / 2,

    BEAM_HALF_WIDTH = PX(6),
    BAR_GAP = 4 * TILE,
    GLARE_SPEED = 560,
    GLARE_SPREAD = ANGLE_TURN / 14,
};

static void glower(Step *step, Actor *boss) {
    const Player *prey = player_nearest(step, lab_middle(step, boss));
    if (prey != NULL && actor_age(step, boss) >= (boss->phase == 0 ? FIRST_GLOWER_TICKS : GLOWER_TICKS))
        lab_warn(step, boss, prey);
}

static bool is_open(const Step *step, Vec at) {
    return level_contains(step->level, cell_of(at.x, at.y)) &&
           !world_solid(step->world, step->level, tile_of(at.x), tile_of(at.y));
}

// ---- The Great Blot sheds droplets as it is hurt.

static void foresee_slam(const Step *step, const Actor *boss, Omen *omen) {
    lab_foresee_leap(step, boss, omen, SLAM_SPEED, SLAM_REACH);
}

static void foresee_waves(const Step *step, const Actor *boss, Omen *omen) {
    (void)step;
    for (int32_t side = -1; side <= 1; side += 2)
        omen->paths[omen->path_count++] =
            (Body){boss->body.x, boss->body.y - WAVE_HEIGHT, side * WAVE_SPEED, 0};
}

// ---- The Furnace is iron in front, until it has run into a wall.

static void foresee_ram(const Step *step, const Actor *boss, Omen *omen) {
    omen_add_path(step, boss, omen, (Vec){boss->facing * RAM_SPEED, 0});
}

static void foresee_coals(const Step *step, const Actor *boss, Omen *omen) {
    Vec mark = lab_mark(step, boss);
    for (int32_t i = 0; i < COALS; i++) {
        Vec at = {mark.x + (i - COALS / 2) * COAL_GAP, mark.y};
        if (!is_open(step, at)) continue;
        at.y -= lab_clearance(step, at, (Cell){0, -1}, at.y) - TILE / 2;
        omen->paths[omen->path_count++] = (Body){at.x, at.y, 0, 0};
    }
}

static void foresee_flame(const Step *step, const Actor *boss, Omen *omen) {
    Vec from = {boss->body.x, boss->body.y - TILE / 2};
    Fixed tip = from.x + boss->facing * lab_clearance(step, from, (Cell){boss->facing, 0}, FLAME_REACH);
    omen->zones[omen->zone_count++] =
        (Box){int_min(from.x, tip), boss->body.y - FLAME_HEIGHT, int_max(from.x, tip), boss->body.y};
}

// ---- The Bloom is a shut bud, but for a while after each attack.

static void foresee_petals(const Step *step, const Actor *boss, Omen *omen) {
    for (int32_t i = 0; i < PETALS; i++)
        omen_add_path(step, boss, omen,
                      vec_from_angle((boss->aim + i * ANGLE_TURN / PETALS) % ANGLE_TURN, PETAL_SPEED));
}

static void foresee_roots(const Step *step, const Actor *boss, Omen *omen) {
    Vec mark = lab_mark(step, boss);
    for (int32_t i = -1; i <= 1; i++) {
        Vec at = {mark.x + i * ROOT_GAP, mark.y};
        if (!is_open(step, at)) continue;
        int32_t row = tile_of(at.y) + 1;
        while (row < step->level->height && !side_is_floor(step, tile_of(at.x), row)) row++;
        omen->zones[omen->zone_count++] =
            (Box){at.x - ROOT_HALF_WIDTH, row * TILE - ROOT_HEIGHT, at.x + ROOT_HALF_WIDTH, row * TILE};
    }
}

static bool is_shut(const World *world, const Actor *boss, int32_t side) {
    (void)world, (void)side;
    return boss->state != ACTOR_STUNNED && boss->state != ACTOR_ATTACKING;
}

// ---- The Overseer flits about, and is shielded while the wisps that it calls are alive.

static void add_bar(const Step *step, Omen *omen, Fixed x) {
    omen->zones[omen->zone_count++] =
        (Box){x - BEAM_HALF_WIDTH, 0, x + BEAM_HALF_WIDTH, step->level->height * TILE};
}

static void foresee_cross(const Step *step, const Actor *boss, Omen *omen) {
    Vec mark = lab_mark(step, boss);
    add_bar(step, omen, mark.x);
    omen->zones[omen->zone_count++] =
        (Box){0, mark.y - BEAM_HALF_WIDTH, step->level->width * TILE, mark.y + BEAM_HALF_WIDTH};
}

static void foresee_bars(const Step *step, const Actor *boss, Omen *omen) {
    for (Fixed x = lab_mark(step, boss).x % BAR_GAP;
         x < step->level->width * TILE && omen->zone_count < OMEN_ZONES; x += BAR_GAP)
        add_bar(step, omen, x);
}

static void foresee_glare(const Step *step, const Actor *boss, Omen *omen) {
    for (int32_t i = -1; i <= 1; i++)
        omen_add_path(step, boss, omen,
                      vec_from_angle((boss->aim + ANGLE_TURN + i * GLARE_SPREAD) % ANGLE_TURN, GLARE_SPEED));
}

// Its posts lie about the cell that it was put in, which serves for any that is in a wall.
static Body next_post(const Step *step, const Actor *boss) {
    static const Cell POSTS[] = {{-7, 3}, {7, 0}, {0, 3}, {-7, 0}, {7, 3}};
    Cell home = actor_object(step, boss)->cell, out = POSTS[boss->phase % COUNT_OF(POSTS)];
    Body post = {cell_centre(home).x + out.x * TILE, (home.y + out.y + 1) * TILE, 0, 0};
    if (is_open(step, (Vec){post.x, post.y - 1}) &&
        !box_in_wall(step, body_box(step, &post, actor_size(step, boss))))
        return post;
    return (Body){cell_centre(home).x, (home.y + 1) * TILE, 0, 0};
}

static void foresee_flit(const Step *step, const Actor *boss, Omen *omen) {
    Body post = next_post(step, boss);
    omen->zones[omen->zone_count++] = body_box(step, &post, actor_size(step, boss));
}

static bool flit(Step *step, Actor *boss) {
    boss->body = next_post(step, boss);
    return false;
}

static bool has_wisps(const World *world, const Actor *boss, int32_t side) {
    (void)boss, (void)side;
    for (int32_t i = 0; i < world->head.actor_count; i++)
        if (world->actors[i].state != ACTOR_GONE && world->actors[i].kind == OBJECT_WISP) return true;
    return false;
}

static const LabAttack SLAM = {54, 120, 60, foresee_slam, SHOT_NONE, lab_leap},
                       WAVES = {54, 16, 60, foresee_waves, LAB_SHOT_WAVE, NULL},
                       RAM = {60, 160, 170, foresee_ram, SHOT_NONE, lab_charge},
                       RAIN = {54, 30, 20, foresee_coals, LAB_SHOT_COAL, NULL},
                       FLAME = {66, 22, 30, foresee_flame, SHOT_NONE, NULL},
                       SCATTER = {64, 20, 130, foresee_petals, LAB_SHOT_PETAL, NULL},
                       ROOTS = {66, 30, 40, foresee_roots, SHOT_NONE, NULL},
                       CROSS = {76, 14, 50, foresee_cross, SHOT_NONE, NULL},
                       BARS = {76, 24, 50, foresee_bars, SHOT_NONE, NULL},
                       GLARE = {60, 12, 60, foresee_glare, LAB_SHOT_GLARE, NULL},
                       FLIT = {60, 6, 30, foresee_flit, SHOT_NONE, flit};

const ObjectClass GREAT_BLOT_CLASS = CREATURE_CLASS(
    "great_blot", "A boss: it slams, sends waves and sheds droplets", 0, CREATURE_BODY(15, 30, 4800),
    SORT_BOSS, .falls = true, glower, {&SLAM, &WAVES, &SLAM}, .brood = OBJECT_DROPLET, .broods = 4);

const ObjectClass FURNACE_CLASS = CREATURE_CLASS(
    "furnace", "A boss: iron in front, it rams, flames and rains coals", 0, CREATURE_BODY(14, 28, 5600),
    SORT_BOSS, .falls = true, glower, {&RAM, &RAIN, &RAM, &FLAME}, creature_guards_front);

const ObjectClass BLOOM_CLASS = CREATURE_CLASS(
    "bloom", "A boss: it hangs in the air, and opens only to attack", 0, CREATURE_BODY(15, 30, 3300),
    SORT_BOSS, .roam = glower, {&SCATTER, &ROOTS, &ROOTS}, is_shut);

const ObjectClass OVERSEER_CLASS = CREATURE_CLASS(
    "overseer", "A boss: it flits, fires beams and hides behind its wisps", 0, CREATURE_BODY(14, 28, 5600),
    SORT_BOSS, .roam = glower, {&CROSS, &GLARE, &FLIT, &BARS, &GLARE, &FLIT}, has_wisps, OBJECT_WISP, 3);
