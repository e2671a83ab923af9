#include "shared/base/memory.h"
#include "shared/games/ruins/pilot_parts.h"
#include "shared/games/ruins/raid.h"

enum {
    ACTION_TICKS = 12,
    PATIENCE_TICKS = 12 * TICKS_PER_SECOND, // with nothing gained, before it pushes on regardless
    RECKLESS_TICKS = 3 * TICKS_PER_SECOND,
    STUCK_TICKS = 2 * TICKS_PER_SECOND, // on one spot, before it takes a step at random
    SHAKE = 6,                          // the most that an unerring pilot's aim is off
    HEAL_BELOW_PERCENT = 45,
    LOW_AMMO = 20,
    RICH_AMMO = 220,
    SPARE_HEARTS = 2,
};

typedef struct {
    Random random;
    int32_t hold_ticks;
    Route route;
    Controls held;
    int32_t clock; // its own, since a predicted world's may jump
    int32_t acted_at;
    int32_t gains, gained_at; // anything that shows the raid moving on
    Vec spot;
    int32_t spot_since;
    int32_t shake;
    World seen;
} RaidPilot;

static void *create(uint32_t seed, int32_t hold_ticks) {
    RaidPilot *pilot = memory_alloc(1, sizeof *pilot);
    pilot->random = random_stream(seed, 0);
    pilot->route.taste = seed;
    pilot->hold_ticks = int_max(hold_ticks, UNERRING_TICKS);
    return pilot;
}

static void destroy(void *state) {
    RaidPilot *pilot = state;
    route_free(&pilot->route);
    free(pilot);
}

static int32_t choose_action(const Situation *situation, int32_t weapon) {
    const Raider *raider = situation->raider;
    const Loadout *gear = &raider->gear;
    bool hurt = raider->missing > WHOLE_HEALTH * (100 - HEAL_BELOW_PERCENT) / 100;
    if (hurt && gear->hearts > 0 && situation->world->head.tick >= raider->heart_ready_at)
        return ACTION_USE_HEART;
    if (kit_wants_ability(situation)) return ACTION_ABILITY;
    if (weapon != raider->weapon) return WEAPONS[weapon].action;
    bool wants_heart = hurt && gear->hearts == 0;
    if (wants_heart ? gear->ammo >= AMMO_FOR_A_HEART + LOW_AMMO
                    : gear->ammo > RICH_AMMO && gear->hearts < SPARE_HEARTS)
        return ACTION_CRAFT_HEART;
    return gear->crystals > 0 && (gear->ammo < LOW_AMMO || wants_heart) ? ACTION_CRAFT_AMMO : ACTION_NONE;
}

// Whether it has gone too long without getting anywhere. Then caution and fights are put aside for a while.
static bool is_impatient(RaidPilot *pilot, const Situation *situation) {
    const World *world = situation->world;
    int32_t gains = pilot->route.changes;
    for (int32_t i = 0; i < situation->level->actors.count; i++) gains += world->actors[i].health;
    if (gains != pilot->gains || pilot->clock - pilot->gained_at > PATIENCE_TICKS + RECKLESS_TICKS)
        pilot->gained_at = pilot->clock;
    pilot->gains = gains;
    return pilot->clock - pilot->gained_at > PATIENCE_TICKS;
}

static bool is_stuck(RaidPilot *pilot, const Situation *situation, bool means_to_stay) {
    bool stuck = pilot->clock - pilot->spot_since > STUCK_TICKS;
    if (stuck || means_to_stay || !vec_within(vec_between(pilot->spot, situation->at), TILE)) {
        pilot->spot = situation->at;
        pilot->spot_since = pilot->clock;
    }
    return stuck;
}

static Controls decide(RaidPilot *pilot, const Situation *situation) {
    Walk walk = {route_follow(&pilot->route, situation), false, pilot->hold_ticks, pilot->held.buttons};
    Fight fight = fight_choose(situation);
    Vec ahead = vec_between(situation->at, walk.leg.point);
    bool rescuing = pilot->route.errand == ERRAND_RESCUE;
    bool impatient = is_impatient(pilot, situation);
    walk.reckless = impatient && fight.engaged;
    if (fight.engaged && !impatient && !rescuing) walk.leg = (Leg){.point = fight.stand};
    if (walk.leg.cracked && vec_within(ahead, BLADE_REACH + TILE / 4) && (!fight.engaged || impatient))
        fight = (Fight){.fire = situation->raider->weapon == WEAPON_BLADE,
                        .aim = vec_angle(ahead),
                        .weapon = WEAPON_BLADE};
    else if (!fight.engaged && raider_can_fire(&situation->raider->gear, WEAPON_PISTOL))
        fight.weapon = WEAPON_PISTOL;
    if (is_stuck(pilot, situation, fight.engaged || (rescuing && pilot->route.count <= 1)))
        walk.leg.point =
            vec_plus(situation->at, vec_from_angle(random_below(&pilot->random, ANGLE_TURN), TILE));

    Controls controls = {.buttons = feet_choose(situation, &walk), .aim = pilot->held.aim};
    if (fight.aim >= 0)
        controls.aim =
            (fight.aim + ANGLE_TURN + random_below(&pilot->random, 2 * pilot->shake + 1) - pilot->shake) %
            ANGLE_TURN;
    else if (controls.buttons != 0)
        controls.aim = vec_angle(ahead);
    int32_t drawn = situation->raider->drawn_ticks;
    if (drawn > 0) fight.fire = drawn < WEAPONS[situation->raider->weapon].draw_ticks;
    if (controls.buttons != 0 && (pilot->held.buttons & BUTTON_JUMP) == 0 && dodge_would_harm(situation))
        controls.buttons |= BUTTON_JUMP;
    if (fight.fire) controls.buttons |= BUTTON_FIRE;
    if (pilot->clock - pilot->acted_at >= ACTION_TICKS)
        controls.action = choose_action(situation, fight.weapon);
    if (controls.action != ACTION_NONE) pilot->acted_at = pilot->clock;
    return controls;
}

static Controls steer(void *state, const World *world, const Level *level, int32_t slot,
                      PathScratch *scratch) {
    RaidPilot *pilot = state;
    (void)scratch; // its own search weighs fire and cracked walls, which the enemies' does not
    pilot->held.action = ACTION_NONE;
    if (pilot->clock++ % pilot->hold_ticks != 0) return pilot->held;
    if (slot < 0 || slot >= PARTY_MAX || !player_active(&world->players[slot])) {
        pilot->held.buttons = 0;
        return pilot->held;
    }
    // It takes any relic, so that what each is worth can be measured.
    int32_t offered = relic_offer(world, slot).count;
    if (offered > 0)
        return pilot->held = (Controls){.action = ACTION_PICK + random_below(&pilot->random, offered)};
    pilot->shake = SHAKE;
    if (pilot->hold_ticks > UNERRING_TICKS) {
        pilot->shake = reflexes_of(pilot->hold_ticks).shake;
        perceive(&pilot->seen, world, reflexes_of(pilot->hold_ticks));
        world = &pilot->seen;
    }
    const Player *me = &world->players[slot];
    pilot->held = decide(pilot, &(Situation){world, world_room(world, level), me,
                                             &ruins_state(world)->raiders[slot], body_position(&me->body)});
    return pilot->held;
}

const PilotClass RAID_PILOT = {create, destroy, steer};
