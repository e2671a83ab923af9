#include "shared/sim/side.h"

// Speeds are Fixed a tick, and accelerations Fixed a tick, each tick.
enum {
    GROUND_ACCELERATION = 128, // top speed in six ticks
    AIR_ACCELERATION = 88,
    SLIDE_FRICTION = 28,  // ducking from a run slides two tiles
    SPRINT_FRICTION = 14, // on speed above a run's: twice a run is gone in 50 ticks
    SPRINT_DRAG = 5,      // the same in the air
    FAST_FALL = 1920,
    APEX_SPEED = 340, // slower than this, a held jump has half gravity
    BELT_SPEED = 410,
    DRAUGHT_SPEED = 1100,
    DRAUGHT_ACCELERATION = 400,
    AWNING_SPEED = 1500,
    BOUNCE_HOLD_TICKS = 8, // holding jump adds this much rise to a bounce
    CORNER_NUDGE_PX = 5,
    HARD_LANDING_SPEED = 300,
    LOW_HEIGHT = PX(8),
};

Size side_size(const Player *player) {
    return (Size){PX(5), player->state == PLAYER_DUCKING ? LOW_HEIGHT : SIDE_STANDING_HEIGHT};
}

Size side_bulk(const Step *step, const Player *player) {
    Size size = side_size(player);
    if (step->level->sloped) size.height = SIDE_STANDING_HEIGHT;
    return size;
}

Box side_box(const Step *step, const Player *player) {
    Size size = side_size(player);
    if (player->state == PLAYER_SLIDING || player->state == PLAYER_ROLLING) size.height = LOW_HEIGHT;
    return body_box(step, &player->body, size);
}

bool side_in_draught(const Step *step, const Body *body) {
    return level_terrain(step->level, tile_of(body->x), tile_of(body->y - 1)) == TERRAIN_DRAUGHT;
}

static bool holds(const Player *player, Button button) {
    return (player->controls.buttons & (int32_t)button) != 0;
}

static void leave_ground(Step *step, Player *player, Fixed speed, int32_t hold_ticks) {
    player->body.vy = -speed;
    player->rise_ticks = hold_ticks;
    player->coyote_ticks = player->buffer_ticks = player->riding = player->lift.y = 0;
    player->jumps++;
    player_set_state(step, player, PLAYER_JUMPING);
}

void side_jump(Step *step, Player *player, Fixed speed) {
    leave_ground(step, player, speed, JUMP_HOLD_TICKS);
    player_emit(step, player, EVENT_JUMPED, -1, player->jumps);
}

void side_bounce(Step *step, Player *player, Fixed speed, int32_t off) {
    leave_ground(step, player, speed, BOUNCE_HOLD_TICKS);
    // A tile gained, so that a daring line beats a plain run.
    player->lift.x = int_clamp(player->body.vx, -SIDE_RUN_SPEED, SIDE_RUN_SPEED) / 3;
    player_emit(step, player, EVENT_BOUNCED, off, player->jumps);
}

static void run(Player *player, const Physique *physique, bool grounded) {
    int32_t way = side_way_held(player, BUTTON_LEFT, BUTTON_RIGHT);
    if (player->shoved_ticks > 0) return;
    if (way != 0) player->facing = way;
    Fixed top = holds(player, BUTTON_RUN) ? physique->run_speed : physique->walk_speed;
    if (player->state == PLAYER_DUCKING)
        player->body.vx = int_approach(player->body.vx, 0, SLIDE_FRICTION);
    else if (physique->moves != NULL && way * player->body.vx > top)
        player->body.vx = int_approach(player->body.vx, way * top, grounded ? SPRINT_FRICTION : SPRINT_DRAG);
    else
        player->body.vx =
            int_approach(player->body.vx, way * top, grounded ? GROUND_ACCELERATION : AIR_ACCELERATION);
    if (!grounded)
        player->lift.x = int_approach(player->lift.x, 0,
                                      way * player->lift.x < 0 ? AIR_ACCELERATION : SIDE_DRIFT_FRICTION);
}

static void fall(const Step *step, Player *player) {
    Body *body = &player->body;
    if (!holds(player, BUTTON_JUMP)) player->rise_ticks = 0;
    if (player->rise_ticks > 0) {
        player->rise_ticks--;
    } else if (side_in_draught(step, body)) {
        body->vy = int_approach(body->vy, holds(player, BUTTON_DOWN) ? APEX_SPEED : -DRAUGHT_SPEED,
                                DRAUGHT_ACCELERATION);
    } else {
        bool floating = holds(player, BUTTON_JUMP) && int_abs(body->vy) < APEX_SPEED;
        body->vy = int_approach(body->vy, holds(player, BUTTON_DOWN) ? FAST_FALL : SIDE_MAX_FALL,
                                floating ? SIDE_GRAVITY / 2 : SIDE_GRAVITY);
    }
}

static void jump_or_drop(Step *step, Player *player, const Physique *physique) {
    if (player->buffer_ticks == 0 || player->coyote_ticks == 0) return;
    Body below = player->body;
    if (holds(player, BUTTON_DOWN) && player->state == PLAYER_DUCKING && player->riding == 0 &&
        !body_move_y(step, &below, side_bulk(step, player), PX(1))) {
        player->body.y = below.y; // through a ledge
        player->buffer_ticks = player->coyote_ticks = 0;
        return;
    }
    side_jump(step, player, physique->jump_speed - int_clamp(player->lift.y, -physique->jump_speed / 2, 0));
}

// Corner correction: the least shift that lets a stopped move go on, along `way`, is made.
static bool nudge(const Step *step, Player *player, Vec way, Vec onward) {
    for (int32_t pixels = 1; pixels <= CORNER_NUDGE_PX; pixels++) {
        Body moved = player->body;
        if (body_move_x(step, &moved, side_bulk(step, player), way.x * PX(pixels)) ||
            body_move_y(step, &moved, side_bulk(step, player), way.y * PX(pixels)))
            pixels = CORNER_NUDGE_PX;
        moved.x += onward.x;
        moved.y += onward.y;
        if (box_in_wall(step, body_box(step, &moved, side_bulk(step, player)))) continue;
        player->body = moved;
        return true;
    }
    return false;
}

// Gives whether a wall stopped it.
static bool go_across(const Step *step, Player *player, bool grounded) {
    Body *body = &player->body;
    Size size = side_bulk(step, player);
    bool follows = step->level->sloped && grounded && body->vy == 0 && player->riding == 0;
    bool on_slope = follows && terrain_rise_px(side_footing(step, body, size)) != 0;
    bool stopped = body_move_x(step, body, size, body->vx) &&
                   (grounded || !nudge(step, player, (Vec){0, -1}, (Vec){int_sign(body->vx), 0}));
    if (follows) side_follow_slope(step, body, size, int_abs(body->vx) + int_abs(player->lift.x), on_slope);
    if (stopped) body->vx = 0;
    return stopped;
}

static void go_up_or_down(const Step *step, Player *player) {
    Body *body = &player->body;
    Size size = side_bulk(step, player);
    if (body->vy == 0 || !side_move_y(step, body, size, body->vy) || body->vy > 0) return;
    if ((body->vx <= 0 && nudge(step, player, (Vec){-1, 0}, (Vec){0, -1})) ||
        (body->vx >= 0 && nudge(step, player, (Vec){1, 0}, (Vec){0, -1})))
        return;
    body->vy = player->rise_ticks = 0;
}

// Gives whether the player now stands on something.
static bool land(Step *step, Player *player, Fixed from_y, bool was_grounded) {
    Body *body = &player->body;
    if (body->vy < 0) return false;
    player->riding = side_platform_met(step, player, from_y);
    Terrain footing = player->riding > 0 ? TERRAIN_LEDGE : side_footing(step, body, side_bulk(step, player));
    if (footing == TERRAIN_EMPTY) return false;
    if (footing == TERRAIN_AWNING) {
        side_bounce(step, player, AWNING_SPEED, -1);
        return false;
    }
    if (!was_grounded && body->vy > HARD_LANDING_SPEED)
        player_emit(step, player, EVENT_LANDED, -1, player->jumps);
    body->vy = player->rise_ticks = 0;
    if (player->riding > 0) {
        const Body *deck = &step->world->actors[player->riding - 1].body;
        body->y = deck->y;
        player->lift = (Vec){deck->vx, deck->vy};
    } else {
        player->lift =
            (Vec){((footing == TERRAIN_BELT_RIGHT) - (footing == TERRAIN_BELT_LEFT)) * BELT_SPEED, 0};
        side_tread(step, body, side_bulk(step, player));
    }
    return true;
}

static Travel travel_from(Step *step, Player *player, Fixed from_y, bool grounded) {
    bool met_wall = go_across(step, player, grounded);
    go_up_or_down(step, player);
    bool stands = land(step, player, from_y, grounded);
    if (grounded && !stands && player->body.vy >= 0) player->jumps++;
    if (!stands) player->riding = 0;
    return (Travel){stands, met_wall};
}

Travel side_travel(Step *step, Player *player, bool grounded) {
    if (grounded) player->body.vy = 0;
    return travel_from(step, player, player->body.y, grounded);
}

static PlayerState state_after_move(const Step *step, const Player *player, bool grounded) {
    if (!grounded) return player->body.vy < 0 ? PLAYER_JUMPING : PLAYER_FALLING;
    if (holds(player, BUTTON_DOWN)) return PLAYER_DUCKING;
    if (player->body.vx != 0) return PLAYER_RUNNING;
    return step->tick < player->reload_until ? PLAYER_SHOOTING : PLAYER_STANDING;
}

// A duck on a platform can leave no room to stand up in; the player then sinks through the platform.
static void make_headroom(const Step *step, Player *player) {
    Box box = body_box(step, &player->body, side_bulk(step, player));
    if (box_in_wall(step, box)) player->body.y += (tile_of(box.top) + 1) * TILE - box.top;
}

void side_move(Step *step, Player *player, Controls before, const Physique *physique) {
    bool pressed = holds(player, BUTTON_JUMP) && (before.buttons & BUTTON_JUMP) == 0;
    player->buffer_ticks = pressed ? JUMP_BUFFER_TICKS : int_max(player->buffer_ticks - 1, 0);
    player->shoved_ticks = int_max(player->shoved_ticks - 1, 0);
    bool ducked = player->state == PLAYER_DUCKING;
    bool grounded = !player_airborne(player) && player->state != PLAYER_CLIMBING;
    // A player who ran off an edge in the last tick has all of COYOTE_TICKS left.
    player->coyote_ticks = grounded ? COYOTE_TICKS + 1 : int_max(player->coyote_ticks - 1, 0);
    if (player->coyote_ticks == 0) player->lift.y = 0;

    side_carry(step, player);
    if (physique->moves != NULL && physique->moves(step, player, before)) return;
    if (!(physique->clings ? side_climb_wall : side_climb_ladder)(step, player, physique)) {
        Fixed from_y = player->body.y;
        run(player, physique, grounded);
        fall(step, player);
        if (grounded) player->body.vy = int_min(player->body.vy, 0);
        jump_or_drop(step, player, physique);
        if (ducked) make_headroom(step, player);
        bool stands = travel_from(step, player, from_y, grounded).stands;
        player_set_state(step, player, state_after_move(step, player, stands));
    }
    if (ducked) make_headroom(step, player);
}
