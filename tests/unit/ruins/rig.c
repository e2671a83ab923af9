#include "tests/unit/ruins/rig.h"

#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/import/load.h"

Rig rig;
const Loadout NEWCOMER = {0};
const Loadout ARMED = {.weapons = ALL_WEAPONS, .ammo = 100, .hearts = 2, .crystals = 10};

void rig_open(Level *level) {
    static PathScratch *scratch;
    if (scratch == NULL) scratch = memory_alloc(1, path_scratch_size());
    rig_end(NULL);
    rig.level = level;
    rig.scratch = scratch;
    world_init(&rig.world, level, MODE_RUINS, 1);
}

void rig_start(const char *rows, Loadout loadout) {
    rig_open(level_from_text(MODE_RUINS, rows));
    rig_join(0, loadout);
}

void rig_join(int32_t slot, Loadout loadout) {
    rig.inputs[slot] = (Input){.loadout = loadout};
    rig_seat(slot, SEAT_TAKEN);
    PLAYER(slot)->safe_until = 0;
}

void rig_seat(int32_t slot, Seat seat) {
    rig.inputs[slot].seat = (int32_t)seat;
    rig_run(1);
}

int rig_end(void **state) {
    (void)state;
    level_free(rig.level);
    memset(&rig, 0, sizeof rig);
    return 0;
}

void rig_run(int32_t ticks) {
    for (; ticks > 0; ticks--) {
        world_step(&rig.world, rig.level, rig.inputs, rig.scratch, &rig.events);
        for (int32_t i = 0; i < rig.events.count; i++) rig.seen[rig.events.items[i].kind]++;
        for (int32_t slot = 0; slot < PARTY_MAX; slot++) rig.inputs[slot].controls.action = ACTION_NONE;
    }
}

int32_t rig_await(EventKind kind, int32_t most) {
    int32_t ticks = 0;
    for (int32_t before = rig.seen[kind]; rig.seen[kind] == before; ticks++) {
        if (ticks == most) fail_msg("no event of kind %d in %d ticks", kind, most);
        rig_run(1);
    }
    return ticks;
}

void rig_act(int32_t slot, int32_t action) {
    rig.inputs[slot].controls.action = action;
    rig_run(1);
}

void rig_fire(int32_t slot, Weapon weapon, int32_t aim) {
    PLAYER(slot)->reload_until = 0;
    rig.inputs[slot].controls = (Controls){.buttons = BUTTON_FIRE, .aim = aim};
    rig_act(slot, WEAPONS[weapon].action);
    rig.inputs[slot].controls.buttons = 0;
}

void rig_hold(int32_t slot, int32_t buttons) {
    rig.inputs[slot].controls.buttons = buttons;
    rig_run(1);
}

void rig_put(Body *body, int32_t x, int32_t y) {
    Vec centre = cell_centre((Cell){x, y});
    *body = (Body){centre.x, centre.y, 0, 0};
}

void rig_set_health(int32_t slot, int32_t health) {
    int32_t most = raider_max_health(GEAR(slot));
    PLAYER(slot)->health = health;
    RAIDER(slot)->missing = (most - health) * WHOLE_HEALTH / most;
}

void rig_make_safe(int32_t slot) {
    PLAYER(slot)->safe_until = WORLD_MAX_TICKS;
}

void rig_freeze(Actor *enemy) {
    enemy->state = ACTOR_STUNNED;
    enemy->timer = WORLD_MAX_TICKS;
    enemy->body.vx = enemy->body.vy = 0;
}

Fixed distance_between(const Body *a, const Body *b) {
    return vec_length(body_offset(a, b));
}

int32_t aim_from(const Body *from, const Body *to) {
    return vec_angle(body_offset(from, to));
}

int32_t shots_flying(ShotKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < WORLD_MAX_SHOTS; i++) count += rig.world.shots[i].kind == (int32_t)kind;
    return count;
}

Level *dungeon(const char *name) {
    Path path;
    snprintf(path.text, sizeof path.text, SOURCE_DIR "/levels/ruins/%s.tmx", name);
    Error error;
    Level *level = level_load(path.text, &error);
    if (level == NULL) fail_msg("%s", error.text);
    return level;
}
