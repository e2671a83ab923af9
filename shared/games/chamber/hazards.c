// Each wing's hazard. None can be shot, and none hurts but in its attack.
#include "shared/games/chamber/lab.h"

enum {
    FIRST_WAIT_TICKS = 20,
    STAGGER_TICKS = 47, // between one hazard's first attack and the next's
    STAGGERS = 3,
    STEAM_HALF_WIDTH = PX(7),
    STEAM_HEIGHT = 5 * TILE,
    SNAPPER_SIGHT = 5 * TILE,
    SNAP_HALF_WIDTH = PX(18),
    SNAP_HEIGHT = PX(26),
    ARC_REACH = 7 * TILE / 2,
    ARC_HEIGHT = PX(10),
};

static void keep_time(Step *step, Actor *hazard) {
    if (hazard->phase > 0 ||
        actor_age(step, hazard) >= FIRST_WAIT_TICKS + hazard->origin % STAGGERS * STAGGER_TICKS)
        lab_warn(step, hazard, NULL);
}

static void lie_in_wait(Step *step, Actor *snapper) {
    if (creature_prey(step, snapper, SNAPPER_SIGHT) != NULL) lab_warn(step, snapper, NULL);
}

static void foresee_drip(const Step *step, const Actor *leak, Omen *omen) {
    omen_add_path(step, leak, omen, (Vec){0, 0});
}

static void foresee_steam(const Step *step, const Actor *vent, Omen *omen) {
    Vec at = lab_middle(step, vent);
    Fixed height = lab_clearance(step, at, (Cell){0, -1}, STEAM_HEIGHT);
    omen->zones[omen->zone_count++] =
        (Box){at.x - STEAM_HALF_WIDTH, at.y - height, at.x + STEAM_HALF_WIDTH, vent->body.y};
}

// Along the floor, as far as the walls allow.
static void add_floor_zone(const Step *step, const Actor *hazard, Omen *omen, Size most) {
    Vec at = lab_middle(step, hazard);
    omen->zones[omen->zone_count++] =
        (Box){at.x - lab_clearance(step, at, (Cell){-1, 0}, most.half_width), hazard->body.y - most.height,
              at.x + lab_clearance(step, at, (Cell){1, 0}, most.half_width), hazard->body.y};
}

static void foresee_snap(const Step *step, const Actor *snapper, Omen *omen) {
    add_floor_zone(step, snapper, omen, (Size){SNAP_HALF_WIDTH, SNAP_HEIGHT});
}

static void foresee_arc(const Step *step, const Actor *coil, Omen *omen) {
    add_floor_zone(step, coil, omen, (Size){ARC_REACH, ARC_HEIGHT});
}

static const LabAttack DRIP = {50, 10, 70, foresee_drip, LAB_SHOT_DRIP, NULL},
                       JET = {56, 45, 100, foresee_steam, SHOT_NONE, NULL},
                       SNAP = {58, 20, 110, foresee_snap, SHOT_NONE, NULL},
                       ARC = {64, 14, 150, foresee_arc, SHOT_NONE, NULL};

const ObjectClass LEAK_CLASS =
    CREATURE_CLASS("leak", "Drips from the ceiling over it", 0, CREATURE_BODY(6, 10, 1), SORT_HAZARD,
                   .roam = keep_time, {&DRIP});

const ObjectClass STEAM_CLASS =
    CREATURE_CLASS("steam", "Blows a jet upwards, time after time", 0, CREATURE_BODY(7, 8, 1), SORT_HAZARD,
                   .roam = keep_time, {&JET});

const ObjectClass SNAPPER_CLASS =
    CREATURE_CLASS("snapper", "Snaps shut soon after a player comes near", 0, CREATURE_BODY(7, 8, 1),
                   SORT_HAZARD, .roam = lie_in_wait, {&SNAP});

const ObjectClass COIL_CLASS =
    CREATURE_CLASS("coil", "Sends an arc along the floor, time after time", 0, CREATURE_BODY(6, 12, 1),
                   SORT_HAZARD, .roam = keep_time, {&ARC});

// It is another class before it can think.
const ObjectClass HAZARD_CLASS =
    CREATURE_CLASS("hazard", "The hazard of the wing in play; stand it on a floor", 0, CREATURE_BODY(7, 8, 1),
                   SORT_HAZARD, .roam = keep_time, {&JET});
