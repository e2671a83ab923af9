// Clinging to walls, climbing them, sliding down them and kicking off them.
#include "shared/sim/side.h"

enum {
    WALL_UP_SPEED = 400,
    WALL_DOWN_SPEED = 680,
    WALL_SLIDE_SPEED = 520, // of a fall, leaning on the wall
    GRAB_REACH = PX(2),
    KICK_REACH = PX(3),
    KICK_TICKS = 8,
    FOOT_HEIGHT = PX(3),
    HAND_HEIGHT = PX(11),
    HOP_SPEED = 520, // over the top
    HOP_FORWARD_SPEED = 300,
    HOP_TICKS = 7,
};

// Whether there is something to hold, `out` from the body's side (to the left if negative).
static bool has_hold(const Step *step, const Player *player, Vec at, Fixed out) {
    const Fixed heights[] = {FOOT_HEIGHT, HAND_HEIGHT};
    for (int32_t i = 0; i < COUNT_OF(heights); i++) {
        Cell cell = cell_of(at.x + int_sign(out) * side_size(player).half_width + out, at.y - heights[i]);
        if (level_contains(step->level, cell) && world_solid(step->world, step->level, cell.x, cell.y) &&
            level_terrain(step->level, cell.x, cell.y) != TERRAIN_GLASS)
            return true;
    }
    return false;
}

static void kick(Step *step, Player *player, const Physique *physique, int32_t away) {
    player->facing = away;
    player->body.vx = away * physique->run_speed;
    player->lift = (Vec){0, 0};
    player->shoved_ticks = KICK_TICKS;
    side_jump(step, player, physique->jump_speed);
}

// What a wall does for a player in the air who is not holding it.
static void brush(Step *step, Player *player, const Physique *physique) {
    if (player->coyote_ticks > 0) return;
    Vec at = body_position(&player->body);
    for (int32_t side = -1; side <= 1; side += 2) {
        if (!has_hold(step, player, at, side * KICK_REACH)) continue;
        if (player->buffer_ticks > 0) {
            kick(step, player, physique, -side);
        } else if (side_way_held(player, BUTTON_LEFT, BUTTON_RIGHT) == side &&
                   has_hold(step, player, at, side)) {
            player->body.vy = int_min(player->body.vy, WALL_SLIDE_SPEED - SIDE_GRAVITY);
        }
    }
}

static bool clings(const Step *step, const Player *player) {
    const Body *body = &player->body;
    if ((player->controls.buttons & BUTTON_GRAB) == 0 || player->shoved_ticks > 0 || player->rise_ticks > 0 ||
        body->vy < -WALL_UP_SPEED)
        return false;
    bool walks_off = side_way_held(player, BUTTON_LEFT, BUTTON_RIGHT) == -player->facing &&
                     side_footing(step, body, side_size(player)) != TERRAIN_EMPTY;
    return !walks_off && has_hold(step, player, body_position(body), player->facing * GRAB_REACH);
}

// Gives false once it has gone over the top.
static bool climb(Step *step, Player *player) {
    Body *body = &player->body;
    int32_t down = side_way_held(player, BUTTON_UP, BUTTON_DOWN);
    body_move_x(step, body, side_size(player), player->facing * GRAB_REACH);
    body->vx = 0;
    body->vy = down * (down < 0 ? WALL_UP_SPEED : WALL_DOWN_SPEED);
    Vec next = {body->x, body->y + body->vy};
    if (down < 0 && !has_hold(step, player, next, player->facing * GRAB_REACH)) {
        Body top = {body->x + player->facing * GRAB_REACH, tile_of(body->y - 1) * TILE, 0, 0};
        body->vy = 0;
        // Glass or a ceiling ends the climb.
        if (box_in_wall(step, body_box(step, &top, side_size(player)))) return true;
        *body = (Body){top.x, top.y, player->facing * HOP_FORWARD_SPEED, -HOP_SPEED};
        player->shoved_ticks = HOP_TICKS;
        player_set_state(step, player, PLAYER_JUMPING);
        return false;
    }
    if (side_move_y(step, body, side_size(player), body->vy)) body->vy = 0;
    return true;
}

bool side_climb_wall(Step *step, Player *player, const Physique *physique) {
    if (!clings(step, player)) {
        if (player->state == PLAYER_CLIMBING) player_set_state(step, player, PLAYER_FALLING);
        brush(step, player, physique);
        return false;
    }
    if (player->state != PLAYER_CLIMBING) {
        player_set_state(step, player, PLAYER_CLIMBING);
        player_emit(step, player, EVENT_GRABBED, -1, ++player->jumps);
        player->lift = (Vec){0, 0};
        player->riding = player->coyote_ticks = 0;
    }
    if (player->buffer_ticks == 0) return climb(step, player);
    if (side_way_held(player, BUTTON_LEFT, BUTTON_RIGHT) == -player->facing)
        kick(step, player, physique, -player->facing);
    else
        side_jump(step, player, physique->jump_speed);
    return false;
}
