// Rooms that lock, and rooms that hide. The enemies that a level puts in an ambush's area are not there until
// a player walks in. Then its gates shut, and they come in waves.
#include "shared/games/ruins/descent_parts.h"

enum {
    SPRING_INSET = 2,                            // cells past the gate
    WAVE_PATIENCE_TICKS = 60 * TICKS_PER_SECOND, // so that an enemy out of reach cannot end a run
    GATE_REACH = RAIDER_RADIUS + PX(2),
    FIRST_ATTACK_TICKS = 30,
    CRYSTALS_A_WAVE = 1,
    AMMO_A_WAVE = 8,
};

#define AREA_PARAMS                                                   \
    {"width", 1, 64, 9, "of its area, rightwards, in tiles", NULL}, { \
        "height", 1, 64, 7, "and downwards", NULL                     \
    }

const ObjectClass AMBUSH_CLASS = {
    "ambush", ROLE_MARKER, .help = "The enemies in its area come in waves once a player is inside",
    .unplaced = true,
    .params = {AREA_PARAMS, {"waves", 1, MAX_WAVES, 2, "how many they are shared among", NULL}}};

const ObjectClass SECRET_CLASS = {"secret", ROLE_MARKER,
                                  .help = "Its area looks like rock until a cracked wall in it is broken",
                                  .unplaced = true, .params = {AREA_PARAMS}};

const ObjectClass GATE_CLASS = {
    "gate", ROLE_BARRIER, .help = "Shuts while the ambush beside it lasts; lets friends in, and nobody out"};

// By more than the row or the column of a wall between them.
static bool areas_overlap(const LevelObject *a, const LevelObject *b) {
    Cell inner = {int_max(a->cell.x, b->cell.x) + 1, int_max(a->cell.y, b->cell.y) + 1};
    return a == b || (area_holds(a, inner, 0) && area_holds(b, inner, 0));
}

// Secrets that overlap share their walls, so that a passage with a bend is found whole from either end.
static bool leads_into(const Level *floor, const LevelObject *wall, const LevelObject *secret) {
    for (const LevelObject *area = floor->markers.items; area < floor->markers.items + floor->markers.count;
         area++)
        if (area->kind == OBJECT_SECRET && area_holds(area, wall->cell, 0) && areas_overlap(area, secret))
            return true;
    return false;
}

bool secret_is_kept(const World *world, const Level *floor, const LevelObject *marker) {
    if (marker->kind != OBJECT_SECRET || world->head.tick == 0) return false;
    bool walled = false;
    for (int32_t i = 0; i < floor->barriers.count; i++) {
        const LevelObject *wall = &floor->barriers.items[i];
        if (wall->kind != OBJECT_CRACKED || !leads_into(floor, wall, marker)) continue;
        if (bit_get(world->opened, i)) return false;
        walled = true;
    }
    return walled;
}

bool floor_hides(const World *world, const Level *floor, Cell cell) {
    for (int32_t i = 0; world->head.tick > 0 && i < floor->markers.count; i++) {
        const LevelObject *marker = &floor->markers.items[i];
        if (marker->kind == OBJECT_SECRET && area_holds(marker, cell, 0) &&
            secret_is_kept(world, floor, marker))
            return true;
    }
    return false;
}

const LevelObject *floor_ambush(const World *world, const Level *floor) {
    int32_t ambush = descent_state(world)->floor.ambush;
    return ambush > 0 ? &floor->markers.items[ambush - 1] : NULL;
}

static int32_t waves_of(const LevelObject *ambush) {
    return int_clamp(ambush->params[AMBUSH_WAVES], 1, MAX_WAVES);
}

// Actors are sorted by class, so taking them in turn gives each wave some of each.
int32_t ambush_wave_of(const Level *floor, const LevelObject *ambush, int32_t actor) {
    int32_t before = 0;
    for (int32_t i = 0; i <= actor; i++) {
        const LevelObject *object = &floor->actors.items[i];
        bool waits = kind_is_foe(object->kind) && area_holds(ambush, object->cell, 0);
        if (i == actor && !waits) return -1;
        before += waits;
    }
    return (before - 1) % waves_of(ambush);
}

void ambushes_lay(Step *step) {
    const Level *floor = step->level;
    for (int32_t i = 0; i < floor->barriers.count; i++)
        if (floor->barriers.items[i].kind == OBJECT_GATE) bit_set(step->world->opened, i, true);
    for (const LevelObject *marker = floor->markers.items; marker < floor->pickups.items; marker++)
        for (int32_t i = 0; marker->kind == OBJECT_AMBUSH && i < floor->actors.count; i++)
            if (kind_is_foe(floor->actors.items[i].kind) &&
                area_holds(marker, floor->actors.items[i].cell, 0))
                actor_remove(step, &step->world->actors[i]);
}

static void move_gates(Step *step, const LevelObject *ambush, bool open) {
    for (int32_t i = 0; i < step->level->barriers.count; i++) {
        const LevelObject *gate = &step->level->barriers.items[i];
        if (gate->kind != OBJECT_GATE || !area_holds(ambush, gate->cell, 1)) continue;
        if (open)
            barrier_open(step, gate);
        else
            bit_set(step->world->opened, i, false);
    }
}

// Whoever is at a gate, or under it as it falls, is put inside.
static void admit(Step *step, const LevelObject *ambush, Player *player) {
    Cell at = cell_of(player->body.x, player->body.y);
    Box reach = body_box(step, &player->body, (Size){GATE_REACH, 2 * GATE_REACH});
    bool inside = area_holds(ambush, at, 0);
    if (inside && !box_in_wall(step, body_box(step, &player->body, (Size){RAIDER_RADIUS, 2 * RAIDER_RADIUS})))
        return;
    Touched touched = fixtures_touched(step, reach);
    for (int32_t i = 0; i < touched.count; i++) {
        Cell gate = touched.items[i]->cell;
        Cell cell = {int_clamp(gate.x, ambush->cell.x, ambush->cell.x + ambush->params[AREA_WIDTH] - 1),
                     int_clamp(gate.y, ambush->cell.y, ambush->cell.y + ambush->params[AREA_HEIGHT] - 1)};
        if (touched.items[i]->kind != OBJECT_GATE ||
            !ruins_cell_open(step->world, step->level, cell, LANE_FEET))
            continue;
        player->body.x = cell_centre(cell).x;
        player->body.y = cell_centre(cell).y;
        return;
    }
}

static void warn_of_wave(Step *step, const LevelObject *ambush, int32_t wave) {
    FloorState *floor = &descent_state(step->world)->floor;
    floor->wave = wave;
    floor->wave_at = step->tick + WAVE_WARNING_TICKS;
    step_emit(step, EVENT_RUSH, -1, OBJECT_AMBUSH, floor->ambush * MAX_WAVES + wave, area_middle(ambush));
}

static void send_wave(Step *step, const LevelObject *ambush, int32_t wave) {
    for (int32_t i = 0; i < step->level->actors.count; i++) {
        if (ambush_wave_of(step->level, ambush, i) != wave) continue;
        Actor *enemy = &step->world->actors[i];
        *enemy = actor_from_object(step, &step->level->actors.items[i], i);
        descent_muster(step, enemy);
        enemy->timer = step->tick + FIRST_ATTACK_TICKS;
        bit_set(step->world->awake, i, true);
        actor_emit(step, enemy, EVENT_ENEMY_HATCHED);
        const Player *prey = player_nearest(step, body_position(&enemy->body));
        if (prey != NULL) enemy_alert(step, enemy, player_slot(step, prey));
    }
}

static bool wave_is_over(const Step *step, const LevelObject *ambush) {
    bool overdue = step->tick - descent_state(step->world)->floor.wave_at > WAVE_PATIENCE_TICKS;
    for (const Actor *enemy = step->world->actors;
         enemy < step->world->actors + step->world->head.actor_count; enemy++)
        if (enemy->state != ACTOR_GONE && kind_is_foe(enemy->kind) &&
            area_holds(ambush, actor_object(step, enemy)->cell, 0) &&
            (!overdue || enemy_is_boss(enemy->kind)))
            return false;
    return true;
}

static void end_ambush(Step *step, const LevelObject *ambush) {
    FloorState *floor = &descent_state(step->world)->floor;
    step_emit(step, EVENT_FLAG_RAISED, -1, OBJECT_AMBUSH, floor->ambush, area_middle(ambush));
    bit_set(floor->beaten, floor->ambush - 1, true);
    floor->ambush = 0;
    move_gates(step, ambush, true);
    for (Player *player = step->world->players; player < step->world->players + PARTY_MAX; player++) {
        if (player->seat != SEAT_TAKEN) continue;
        gear_add(&raider_of(step, player)->gear.crystals, CRYSTALS_A_WAVE * waves_of(ambush));
        gear_add(&raider_of(step, player)->gear.ammo, AMMO_A_WAVE * waves_of(ambush));
    }
}

static void spring(Step *step) {
    FloorState *floor = &descent_state(step->world)->floor;
    for (int32_t i = 0; i < step->level->markers.count && floor->ambush == 0; i++) {
        const LevelObject *ambush = &step->level->markers.items[i];
        if (ambush->kind != OBJECT_AMBUSH || bit_get(floor->beaten, i)) continue;
        bool roomy = int_min(ambush->params[AREA_WIDTH], ambush->params[AREA_HEIGHT]) > 2 * SPRING_INSET;
        for (const Player *player = step->world->players; player < step->world->players + PARTY_MAX; player++)
            if (player_active(player) &&
                area_holds(ambush, cell_of(player->body.x, player->body.y), roomy ? -SPRING_INSET : 0))
                floor->ambush = 1 + i;
        if (floor->ambush == 0) continue;
        move_gates(step, ambush, false);
        warn_of_wave(step, ambush, 0);
    }
}

void ambushes_step(Step *step) {
    const FloorState *floor = &descent_state(step->world)->floor;
    spring(step);
    const LevelObject *ambush = floor_ambush(step->world, step->level);
    if (ambush == NULL) return;
    for (Player *player = step->world->players; player < step->world->players + PARTY_MAX; player++)
        if (player->seat != SEAT_EMPTY) admit(step, ambush, player);
    if (step->tick == floor->wave_at) send_wave(step, ambush, floor->wave);
    if (step->tick < floor->wave_at || !wave_is_over(step, ambush)) return;
    if (floor->wave + 1 < waves_of(ambush))
        warn_of_wave(step, ambush, floor->wave + 1);
    else
        end_ambush(step, ambush);
}
