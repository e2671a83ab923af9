// The monsters: the walker, the leaper and the flyer of every wing, and each wing's own.
#include "shared/games/chamber/lab.h"

enum {
    WALKER_SPEED = 150,

    LEAPER_SIGHT = 8 * TILE,
    LEAPER_CRAWL_SPEED = 70,
    LEAP_SPEED = 1750,
    LEAP_REACH = 5 * TILE,

    FLYER_SPEED = 170,
    FLYER_PLAN_TICKS = 20,
    FLYER_RANGE_TILES = 120,
    FLYER_DIVE_RANGE = 4 * TILE,
    FLYER_DIVE_SPEED = 700,
    FLYER_GIRTH = PX(4),

    BLOT_SPEED = 90,
    DROPLET_SPEED = 230,
    SETTLE_TICKS = 40, // between a native's attacks, and before its first

    STOKER_SPEED = 100,
    STOKER_SIGHT = 8 * TILE,
    STOKER_CHARGE_SPEED = 760,

    LOBBER_SIGHT = 11 * TILE,
    LOB_TICKS = 56,

    WISP_SPEED = 110,
    WISP_RANGE = 6 * TILE,
    BOLT_SPEED = 760,
};

static void pace_up_and_down(const Step *step, Actor *monster, Fixed speed) {
    if (!side_actor_walk(step, monster, creature_speed(step, monster, speed)))
        monster->facing = -monster->facing;
}

// Gives whether it has begun an attack.
static bool warn_in_sight(Step *step, Actor *monster, Fixed range) {
    const Player *prey = creature_prey(step, monster, range);
    if (prey != NULL) lab_warn(step, monster, prey);
    return prey != NULL;
}

static void walker_roam(Step *step, Actor *walker) {
    pace_up_and_down(step, walker, WALKER_SPEED);
}

static void leaper_roam(Step *step, Actor *leaper) {
    if (!warn_in_sight(step, leaper, LEAPER_SIGHT)) pace_up_and_down(step, leaper, LEAPER_CRAWL_SPEED);
}

static void foresee_leap(const Step *step, const Actor *leaper, Omen *omen) {
    lab_foresee_leap(step, leaper, omen, LEAP_SPEED, LEAP_REACH);
}

// Gives whether it met a wall.
static bool flyer_move(const Step *step, Actor *flyer) {
    bool across = body_move_x(step, &flyer->body, actor_size(step, flyer), flyer->body.vx);
    return body_move_y(step, &flyer->body, actor_size(step, flyer), flyer->body.vy) || across;
}

static void flyer_plan(Step *step, Actor *flyer) {
    Vec from = lab_middle(step, flyer);
    const Player *prey = player_nearest(step, from);
    if (prey == NULL) return;
    Vec to = lab_heart(prey);
    bool was_lost = flyer->goal == 0;
    // After a dive it may be just outside the room.
    Cell start = {tile_of(from.x), int_clamp(tile_of(from.y), 0, step->level->height - 1)};
    if (actor_find_path(step, flyer, start, cell_of(to.x, to.y), FLYER_RANGE_TILES) && was_lost)
        actor_emit(step, flyer, EVENT_ENEMY_NOTICED);
}

static void flyer_chase(Step *step, Actor *flyer) {
    flyer->body.vx = flyer->body.vy = 0;
    if (step->tick - flyer->planned_at >= FLYER_PLAN_TICKS) actor_ask_path(step, flyer);
    if (flyer->waypoints[0] == 0) return;
    // Each has a speed of its own, so that a flock strings out.
    Fixed speed = creature_speed(step, flyer, FLYER_SPEED + actor_index(step, flyer) % 4 * FLYER_SPEED / 10);
    Vec from = lab_middle(step, flyer), to = cell_centre(cell_of_code(step->level, flyer->waypoints[0]));
    Vec way = lab_between(from, to);
    if (vec_length(way) <= speed)
        actor_pass_waypoint(flyer);
    else
        way = vec_scaled_to(way, speed);
    creature_face(flyer, to.x);
    flyer->body.vx = way.x;
    flyer->body.vy = way.y;
    if (!flyer_move(step, flyer)) return;
    // Caught on a corner: the middle of its own cell is always clear of it.
    Vec at = lab_middle(step, flyer), clear = cell_centre(cell_of(at.x, at.y));
    Size size = actor_size(step, flyer);
    if (at.x == from.x + way.x)
        body_move_x(step, &flyer->body, size, int_clamp(clear.x - at.x, -speed, speed) - way.x);
    else
        body_move_y(step, &flyer->body, size, int_clamp(clear.y - at.y, -speed, speed) - (at.y - from.y));
}

// A line of sight is not enough: its whole body has to get through.
static bool has_room_to_dive(const Step *step, Vec from, Vec to) {
    for (int32_t corner = 0; corner < 4; corner++) {
        Vec out = {corner % 2 == 0 ? -FLYER_GIRTH : FLYER_GIRTH, corner < 2 ? -FLYER_GIRTH : FLYER_GIRTH};
        if (!sight_clear(step, (Vec){from.x + out.x, from.y + out.y}, (Vec){to.x + out.x, to.y + out.y}))
            return false;
    }
    return true;
}

static void flyer_roam(Step *step, Actor *flyer) {
    if (actor_age(step, flyer) == 0) {
        flyer->waypoints[0] = 0;
        actor_ask_path(step, flyer);
        return;
    }
    const Player *prey = creature_prey(step, flyer, FLYER_DIVE_RANGE);
    if (prey != NULL && has_room_to_dive(step, lab_middle(step, flyer), lab_heart(prey)))
        lab_warn(step, flyer, prey);
    else
        flyer_chase(step, flyer);
}

static void foresee_dive(const Step *step, const Actor *flyer, Omen *omen) {
    omen_add_path(step, flyer, omen, vec_from_angle(flyer->aim, FLYER_DIVE_SPEED));
}

static bool dive(Step *step, Actor *flyer) {
    flyer_move(step, flyer);
    return false;
}

static void blot_roam(Step *step, Actor *blot) {
    pace_up_and_down(step, blot, BLOT_SPEED);
}

static void droplet_roam(Step *step, Actor *droplet) {
    pace_up_and_down(step, droplet, DROPLET_SPEED);
}

static void stoker_roam(Step *step, Actor *stoker) {
    const Player *prey =
        actor_age(step, stoker) >= SETTLE_TICKS ? creature_prey(step, stoker, STOKER_SIGHT) : NULL;
    if (prey != NULL && int_abs(prey->body.y - stoker->body.y) < TILE)
        lab_warn(step, stoker, prey);
    else
        pace_up_and_down(step, stoker, STOKER_SPEED);
}

static void foresee_charge(const Step *step, const Actor *stoker, Omen *omen) {
    omen_add_path(step, stoker, omen, (Vec){stoker->facing * STOKER_CHARGE_SPEED, 0});
}

static void lobber_roam(Step *step, Actor *lobber) {
    if (actor_age(step, lobber) >= SETTLE_TICKS) warn_in_sight(step, lobber, LOBBER_SIGHT);
}

// In n ticks a seed falls by gravity * n * (n + 1) / 2, which its throw makes up for.
static void foresee_lob(const Step *step, const Actor *lobber, Omen *omen) {
    Vec way = lab_between(lab_middle(step, lobber), lab_mark(step, lobber));
    omen_add_path(step, lobber, omen,
                  (Vec){way.x / LOB_TICKS, way.y / LOB_TICKS - omen->gravity * (LOB_TICKS + 1) / 2});
}

// Walls do not stop it, but it attacks only from the open, where it can be shot.
static void wisp_roam(Step *step, Actor *wisp) {
    Vec from = lab_middle(step, wisp);
    const Player *prey = player_nearest(step, from);
    wisp->body.vx = wisp->body.vy = 0;
    if (prey == NULL) return;
    if (creature_prey(step, wisp, WISP_RANGE) != NULL && !box_in_wall(step, actor_box(step, wisp))) {
        if (actor_age(step, wisp) >= SETTLE_TICKS) lab_warn(step, wisp, prey);
        return;
    }
    Vec speed = vec_scaled_to(lab_between(from, lab_heart(prey)), creature_speed(step, wisp, WISP_SPEED));
    creature_face(wisp, prey->body.x);
    wisp->body = (Body){wisp->body.x + speed.x, wisp->body.y + speed.y, speed.x, speed.y};
}

static void foresee_bolt(const Step *step, const Actor *wisp, Omen *omen) {
    omen_add_path(step, wisp, omen, vec_from_angle(wisp->aim, BOLT_SPEED));
}

static const LabAttack FLINCH = {.rest_ticks = 5}, LEAP = {36, 90, 40, foresee_leap, SHOT_NONE, lab_leap},
                       DIVE = {34, 26, 40, foresee_dive, SHOT_NONE, dive},
                       CHARGE = {48, 50, 110, foresee_charge, SHOT_NONE, lab_charge},
                       LOB = {48, 12, 60, foresee_lob, LAB_SHOT_SEED, NULL},
                       BOLT = {56, 12, 70, foresee_bolt, LAB_SHOT_BOLT, NULL};

const ObjectClass WALKER_CLASS = CREATURE_CLASS("walker", "Walks to and fro", 2, CREATURE_BODY(7, 12, 170),
                                                SORT_MONSTER, .falls = true, walker_roam, {&FLINCH});

const ObjectClass LEAPER_CLASS =
    CREATURE_CLASS("leaper", "Crouches, then leaps at a player", 2, CREATURE_BODY(6, 13, 210), SORT_MONSTER,
                   .falls = true, leaper_roam, {&LEAP});

const ObjectClass FLYER_CLASS = CREATURE_CLASS("flyer", "Flies round walls to a player", 2,
                                               .actor = {{PX(6), PX(11)}, 110, creature_think, flyer_plan},
                                               SORT_MONSTER, .roam = flyer_roam, {&DIVE});

const ObjectClass BLOT_CLASS =
    CREATURE_CLASS("blot", "Creeps, and bursts into two droplets", 0, CREATURE_BODY(7, 14, 260), SORT_MONSTER,
                   .falls = true, blot_roam, {&FLINCH}, .brood = OBJECT_DROPLET, .broods = 1);

const ObjectClass DROPLET_CLASS =
    CREATURE_CLASS("droplet", "Small, frail and quick", 0, CREATURE_BODY(5, 9, 60), SORT_MONSTER,
                   .falls = true, droplet_roam, {&FLINCH});

const ObjectClass STOKER_CLASS =
    CREATURE_CLASS("stoker", "Charges behind a shovel that stops shots", 0, CREATURE_BODY(7, 14, 190),
                   SORT_MONSTER, .falls = true, stoker_roam, {&CHARGE}, creature_guards_front);

const ObjectClass LOBBER_CLASS =
    CREATURE_CLASS("lobber", "Stays put, and lobs seeds at a player", 0, CREATURE_BODY(6, 15, 220),
                   SORT_MONSTER, .falls = true, lobber_roam, {&LOB});

const ObjectClass WISP_CLASS =
    CREATURE_CLASS("wisp", "Drifts through walls, and fires bolts", 0, CREATURE_BODY(6, 12, 130),
                   SORT_MONSTER, .roam = wisp_roam, {&BOLT});

// It is another class before it can think.
const ObjectClass NATIVE_CLASS =
    CREATURE_CLASS("native", "The monster of the wing in play", 0, CREATURE_BODY(7, 14, 100), SORT_MONSTER,
                   .falls = true, walker_roam, {&FLINCH});
