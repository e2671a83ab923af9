// The getaway van. It keeps its distance whatever the pace, so it stays in the picture; but all that it
// drives above its own speed wears its engine, and once that is `lead` tiles it breaks down. So it is caught
// just when a van with that head start would be. Its timer is the wear, and its phase counts the marks along
// the street that it has passed.
#include "shared/games/paris/moves.h"
#include "shared/games/paris/street.h"

enum {
    FIRST_GAP = 10 * TILE, // to its middle; it closes as the engine wears
    LAST_GAP = 7 * TILE,
    SLACK = 2 * TILE, // with a player this much further back, it waits
    HALF_LENGTH = PX(32),
    ACCELERATION = 32,
    SUSPENSION_SPEED = PX(6),
    BACKFIRES = 4,
    THROW_BEHIND = PX(38),
    THROW_HEIGHT = PX(43),
    THROW_LIFT = 500,
};

static Fixed lead_of(const LevelObject *van) {
    return int_clamp(van->params[VAN_LEAD], 1, PARAM_MAX - 1) * TILE; // the wear must fit a timer
}

static Fixed cruise_of(const LevelObject *van) {
    return int_min(van->params[VAN_SPEED] * TILE / TICKS_PER_SECOND, MAX_SPEED);
}

int32_t van_wear_percent(const Actor *van, const LevelObject *object) {
    return van->health == 0 ? 100 : (int32_t)((int64_t)van->timer * 100 / lead_of(object));
}

static bool at_the_end(const Step *step, const Actor *van) {
    Cell nose = cell_of(van->body.x + van->facing * HALF_LENGTH, van->body.y - 2 * TILE - TILE / 2);
    const ObjectList *markers = &step->level->markers;
    for (const LevelObject *marker = markers->items; marker < markers->items + markers->count; marker++)
        if (marker->kind == OBJECT_FLAG && marker->cell.x == nose.x) return true;
    return world_solid(step->world, step->level, nose.x, nose.y);
}

static bool in_the_air(const Step *step, const Actor *van) {
    Fixed road;
    for (Fixed x = van->body.x - VAN_AXLE; x <= van->body.x + VAN_AXLE; x += VAN_AXLE)
        if (!paris_road_under(step->level, (Vec){x, van->body.y}, VAN_ROAD_ROWS, &road)) return true;
    return false;
}

// It sails over a gap in the street, and cannot stop until it is across.
static void roll(const Step *step, Actor *van, Fixed speed) {
    if (in_the_air(step, van)) speed = int_max(speed, SIDE_RUN_SPEED);
    van->body.vx = at_the_end(step, van) ? 0 : van->facing * speed;
    van->body.x += van->body.vx;
    Fixed road;
    if (paris_road_under(step->level, body_position(&van->body), VAN_ROAD_ROWS, &road))
        van->body.y = int_approach(van->body.y, road, SUSPENSION_SPEED);
}

static int32_t marks_passed(const Actor *van, const LevelObject *object) {
    return int_abs(van->body.x - cell_centre(object->cell).x) /
           (int_max(object->params[VAN_SPACING], 1) * TILE);
}

static void throw_cargo(Step *step, Actor *van) {
    int32_t marks = marks_passed(van, actor_object(step, van));
    if (van->state != ACTOR_WARNING && marks > van->phase && !in_the_air(step, van)) {
        van->phase = marks;
        actor_set_state(step, van, ACTOR_WARNING);
        actor_emit(step, van, EVENT_ENEMY_WARNED);
    } else if (van->state == ACTOR_WARNING && actor_age(step, van) >= VAN_WARNING_TICKS) {
        shot_fire(step, van->phase % 3 == 0 ? SHOT_BARREL : SHOT_CRATE, -1,
                  (Body){van->body.x - van->facing * THROW_BEHIND, van->body.y - THROW_HEIGHT, van->body.vx,
                         -THROW_LIFT},
                  1);
        actor_set_state(step, van, ACTOR_ATTACKING);
        actor_emit(step, van, EVENT_ENEMY_ATTACKED);
    }
}

static void flee(Step *step, Actor *van, Fixed gap) {
    const LevelObject *object = actor_object(step, van);
    Fixed cruise = cruise_of(object);
    int32_t worn = van_wear_percent(van, object);
    Fixed spare = gap - (FIRST_GAP - (FIRST_GAP - LAST_GAP) * worn / 100);
    Fixed easy = int_approach(int_abs(van->body.vx), cruise * (SLACK - int_clamp(spare, 0, SLACK)) / SLACK,
                              ACCELERATION);
    roll(step, van, int_min(int_max(easy, -spare), MAX_SPEED));
    van->timer += int_max(int_abs(van->body.vx) - cruise, 0);
    if (van->timer >= lead_of(object) || at_the_end(step, van)) {
        van->health = 0;
        actor_set_state(step, van, ACTOR_STUNNED);
        actor_emit(step, van, EVENT_ENEMY_DIED);
        return;
    }
    if (van_wear_percent(van, object) * BACKFIRES / 100 > worn * BACKFIRES / 100) {
        van->hurt_at = step->tick;
        actor_emit(step, van, EVENT_ENEMY_HURT);
    }
    throw_cargo(step, van);
}

static void think(Step *step, Actor *van) {
    Player *player = player_nearest(step, body_position(&van->body));
    Fixed gap = player != NULL ? (van->body.x - player->body.x) * van->facing : FIRST_GAP + SLACK;
    if (van->health > 0) {
        flee(step, van, gap);
        return;
    }
    roll(step, van, int_approach(int_abs(van->body.vx), 0, ACCELERATION));
    if (gap <= HALF_LENGTH + PX(8)) paris_finish(step, player, OBJECT_VAN, body_position(&van->body));
}

// It has been chased there at the top speed.
void van_catch_up(Step *step, Actor *van, const Player *player) {
    const LevelObject *object = actor_object(step, van);
    Fixed behind = (player->body.x - van->body.x) * van->facing;
    for (Fixed left = behind + FIRST_GAP; behind > 0 && left > 0; left -= TOP_SPEED) {
        roll(step, van, TOP_SPEED);
        van->timer = int_clamp(van->timer + TOP_SPEED - cruise_of(object), 0, lead_of(object));
    }
    van->body.vx = 0;
    van->phase = marks_passed(van, object);
}

const ObjectClass VAN_CLASS = {
    "van",
    ROLE_ENEMY,
    .help = "Flees down the street and throws crates; catching it ends the run",
    .single = true,
    .params = {{"facing", 0, 1, 1, "the way it flees", FACING_WORDS},
               {"speed", 1, 9, 5, "tiles a second that do not wear its engine", NULL},
               {"lead", 1, 2000, 150, "the tiles that a player must gain on that speed", NULL},
               {"spacing", 8, 200, 24, "tiles of street between throws", NULL}},
    .actor = &(const ActorClass){.size = {HALF_LENGTH, PX(40)}, .health = 1, .think = think}};
