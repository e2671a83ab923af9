// A slide, a leap out of it, a dive out of that, a roll, and a leap again. Each goes the way that the baker
// faces. Only a jump, a bounce or a downhill slope pays for a dive, so that no press is worth anything alone.
#include "shared/games/paris/moves.h"

static int32_t age(const Step *step, const Player *player) {
    return step->tick - player->state_since;
}

static Fixed speed_of(const Player *player) {
    return player->state == PLAYER_CLINGING ? player->kept_speed : player->body.vx * player->facing;
}

static void set_speed(Player *player, Fixed speed) {
    player->body.vx = player->facing * int_clamp(speed, 0, TOP_SPEED);
}

static int32_t way_held(const Player *player) {
    int32_t buttons = player->controls.buttons;
    return ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
}

// How many pixels the ground under the baker rises in a tile ahead.
static int32_t rise_ahead_px(const Step *step, const Player *player) {
    return terrain_rise_px(side_footing(step, &player->body, side_size(player))) * player->facing;
}

static void begin(Step *step, Player *player, PlayerState state, EventKind event) {
    player->state = (int32_t)state;
    player->state_since = step->tick;
    player->rise_ticks = player->kept_speed = 0;
    player_emit(step, player, event, -1, ++player->jumps);
}

static Fixed pushed(Fixed speed) {
    return int_max(speed, int_min(speed + SLIDE_SPEED - SIDE_RUN_SPEED, SLIDE_SPEED));
}

// From 23 pixels, the top of a leap, a dive earns 75% * 23² / (23² + 26²), a third, of the way to TOP_SPEED:
// 960 becomes 1,149. The squares make the top of a leap worth waiting for.
Fixed paris_speed_earned(const Player *player) {
    Fixed speed = speed_of(player);
    if (player->dive_height <= 0) return speed;
    int64_t square = (int64_t)player->dive_height * player->dive_height, half = DIVE_HALF_HEIGHT;
    int64_t gain = square * DIVE_MOST_PERCENT * (TOP_SPEED - speed) / (100 * (square + half * half));
    return int_max(pushed(speed), speed + (Fixed)gain);
}

static void pay(Step *step, Player *player) {
    set_speed(player, paris_speed_earned(player));
    if (player->dive_height > 0) player_emit(step, player, EVENT_BOOSTED, -1, player->jumps);
    player->dive_height = 0;
}

static void stumble(Step *step, Player *player, EventKind how) {
    begin(step, player, PLAYER_STUMBLING, how);
    player->body.vx = player->facing * (how == EVENT_BONKED ? -STUMBLE_SPEED : STUMBLE_SPEED);
    player->dive_height = 0;
}

static void slide(Step *step, Player *player) {
    set_speed(player, pushed(int_max(speed_of(player), 0)));
    player->dive_height = 0;
    begin(step, player, PLAYER_SLIDING, EVENT_SLID);
}

static void leap(Step *step, Player *player, Fixed upwards, EventKind how) {
    player->body.vy = -int_min(upwards, LEAP_MAX_SPEED);
    player->coyote_ticks = player->buffer_ticks = player->riding = player->lift.y = 0;
    begin(step, player, PLAYER_LEAPING, how);
}

static void dive(Step *step, Player *player) {
    bool hasty = player->body.vy < 0 && age(step, player) < DIVE_READY_TICKS;
    player->dive_height = hasty ? DIVE_SPOILED : 0;
    set_speed(player, int_max(speed_of(player), SIDE_RUN_SPEED));
    player->body.vy = int_max(player->body.vy, DIVE_SPEED);
    player->coyote_ticks = 0;
    begin(step, player, PLAYER_DIVING, EVENT_DIVED);
}

static bool can_stand_up(const Step *step, const Player *player) {
    return !box_in_wall(
        step, body_box(step, &player->body, (Size){side_size(player).half_width, SIDE_STANDING_HEIGHT}));
}

static void press_slide(Step *step, Player *player) {
    int32_t jumped_ticks = JUMP_HOLD_TICKS - player->rise_ticks + 1;
    switch ((PlayerState)player->state) {
    case PLAYER_CLIMBING:
    case PLAYER_CLINGING:
    case PLAYER_STUMBLING: return;
    case PLAYER_SLIDING: stumble(step, player, EVENT_STUMBLED); return;
    case PLAYER_DIVING: player->dive_height = DIVE_SPOILED; return;
    case PLAYER_ROLLING: slide(step, player); return;
    case PLAYER_LEAPING: dive(step, player); return;
    default: break;
    }
    if (player->shoved_ticks > 0 || !can_stand_up(step, player)) return;
    if (way_held(player) != 0) player->facing = way_held(player);
    if (player->coyote_ticks > 0) {
        slide(step, player);
    } else if (jumped_ticks <= LEAP_LATE_TICKS && speed_of(player) >= SIDE_RUN_SPEED) {
        set_speed(player, pushed(speed_of(player)));
        leap(step, player, LEAP_SPEED - LEAP_LATE_SPEED * jumped_ticks, EVENT_LEAPT);
    } else {
        dive(step, player);
    }
}

// With Jump in the buffer.
static void press_jump(Step *step, Player *player) {
    if (player->state == PLAYER_CLINGING) {
        player->kept_speed = int_max(player->kept_speed, SIDE_RUN_SPEED);
        player->facing = -player->facing;
        pay(step, player);
        leap(step, player, KICK_SPEED, EVENT_KICKED);
    } else if (player->coyote_ticks > 0 && player->state != PLAYER_STUMBLING) {
        pay(step, player);
        Fixed ramp = int_max(rise_ahead_px(step, player), 0) * speed_of(player) / TILE_PX;
        if (speed_of(player) >= SIDE_RUN_SPEED)
            leap(step, player, LEAP_SPEED + ramp, EVENT_LEAPT);
        else
            player_set_state(step, player, PLAYER_RUNNING); // too late: a plain jump
    } else if (player->buffer_ticks == 1 && player->state == PLAYER_DIVING) {
        player->dive_height = DIVE_SPOILED;
    } else if (player->buffer_ticks == 1 && player->state == PLAYER_LEAPING) {
        set_speed(player, speed_of(player) / 2); // it has found nothing to push off
        player_emit(step, player, EVENT_STUMBLED, -1, ++player->jumps);
    }
}

static void skid(Step *step, Player *player) {
    int32_t rise_px = rise_ahead_px(step, player);
    bool rolls = player->state == PLAYER_ROLLING;
    if (rolls && rise_px < 0) {
        pay(step, player);
        begin(step, player, PLAYER_SLIDING, EVENT_SLID);
        rolls = false;
    }
    bool rubs = rise_px >= 0 && age(step, player) > (rolls ? ROLL_GRACE_TICKS : SLIDE_GRACE_TICKS);
    set_speed(player, speed_of(player) - rubs * SKID_FRICTION - rise_px * SLOPE_PULL / TILE_PX -
                          (way_held(player) == -player->facing) * BRAKE);
    Travel travel = side_travel(step, player, true);
    if (player->state == PLAYER_JUMPING) return; // off an awning
    if (!travel.stands) {
        player_set_state(step, player, speed_of(player) >= SIDE_RUN_SPEED ? PLAYER_LEAPING : PLAYER_FALLING);
    } else if (travel.met_wall) {
        stumble(step, player, EVENT_BONKED);
    } else if (rolls ? age(step, player) >= ROLL_TICKS : speed_of(player) <= SLIDE_END_SPEED) {
        if (rolls) set_speed(player, speed_of(player) * ROLL_END_PERCENT / 100);
        player_set_state(step, player, PLAYER_RUNNING);
    }
}

static void land_dive(Step *step, Player *player) {
    if (player->dive_height == DIVE_SPOILED)
        stumble(step, player, EVENT_STUMBLED);
    else if (player->dive_height < DIVE_LEAST_HEIGHT)
        slide(step, player);
    else
        begin(step, player, PLAYER_ROLLING, EVENT_ROLLED);
}

static void fly(Step *step, Player *player) {
    Body *body = &player->body;
    bool dives = player->state == PLAYER_DIVING;
    Fixed speed = speed_of(player), from_y = body->y;
    bool brakes = way_held(player) == -player->facing && body->vy > -BRAKE_RISE_SPEED;
    speed -= (speed > SIDE_RUN_SPEED) * LEAP_DRAG + brakes * BRAKE;
    set_speed(player, speed);
    player->lift.x = int_approach(player->lift.x, 0, SIDE_DRIFT_FRICTION);
    if (dives) {
        body->vy = int_min(body->vy + DIVE_GRAVITY, DIVE_MAX_FALL);
    } else {
        body->vy += int_abs(body->vy) > LEAP_SPEED ? LEAP_STEEP_GRAVITY : LEAP_GRAVITY;
        body->vy = int_min(body->vy, SIDE_MAX_FALL);
        if (player->coyote_ticks == 0) player->dive_height = 0;
    }
    Travel travel = side_travel(step, player, false);
    if (dives && player->dive_height != DIVE_SPOILED)
        player->dive_height = int_clamp(player->dive_height + body->y - from_y, 0, DIVE_MAX_HEIGHT);
    if (player->state == PLAYER_JUMPING) return; // off an awning
    if (travel.stands && dives) {
        land_dive(step, player);
    } else if (travel.stands) {
        player_set_state(step, player, PLAYER_RUNNING);
    } else if (travel.met_wall) {
        begin(step, player, PLAYER_CLINGING, EVENT_GRABBED);
        player->kept_speed = int_max(speed, 0);
        player->lift.x = body->vy = player->coyote_ticks = 0;
    } else if (!dives && (speed <= 0 || side_in_draught(step, body))) {
        player_set_state(step, player, PLAYER_FALLING);
    }
}

static void cling(Step *step, Player *player) {
    if (age(step, player) < CLING_TICKS) return;
    begin(step, player, PLAYER_FALLING, EVENT_BONKED);
    player->body.vx = -player->facing * STUMBLE_SPEED;
}

static void stagger(Step *step, Player *player) {
    bool stands = side_travel(step, player, true).stands;
    if (player->state == PLAYER_STUMBLING && (!stands || age(step, player) >= STUMBLE_TICKS))
        player_set_state(step, player, stands ? PLAYER_RUNNING : PLAYER_FALLING);
}

bool paris_moves(Step *step, Player *player, Controls before) {
    int32_t pressed = player->controls.buttons & ~before.buttons;
    if (!player_in_move(player)) {
        // What ended a dive was a bounce, unless it was a hit.
        if (player->dive_height > 0 && player->state == PLAYER_JUMPING && player->shoved_ticks == 0)
            pay(step, player);
        player->dive_height = player->kept_speed = 0;
    }
    if ((pressed & BUTTON_SLIDE) != 0) press_slide(step, player);
    if (!player_in_move(player)) return false;
    if ((pressed & BUTTON_JUMP) != 0 && player_airborne(player)) player->buffer_ticks = CHAIN_BUFFER_TICKS;
    if (player->buffer_ticks > 0) press_jump(step, player);
    if (player->state == PLAYER_LEAPING && side_takes_ladder(step, player))
        player_set_state(step, player, PLAYER_FALLING);
    switch ((PlayerState)player->state) {
    case PLAYER_SLIDING:
    case PLAYER_ROLLING: skid(step, player); return true;
    case PLAYER_LEAPING:
    case PLAYER_DIVING: fly(step, player); return true;
    case PLAYER_CLINGING: cling(step, player); return true;
    case PLAYER_STUMBLING: stagger(step, player); return true;
    default: return false;
    }
}
