#include "shared/sim/side.h"

enum {
    WALL_UP_SPEED = 340,
    WALL_DOWN_SPEED = 600,
    WALL_REACH = PX(2),
    KICK_TICKS = 8,
    HOP_SPEED = 700,
};

static bool hold_at(const Step *step, const Player *player, Fixed height) {
    Cell cell = cell_of(player->body.x + player->facing * (side_size(player).half_width + WALL_REACH),
                        player->body.y - height);
    return level_contains(step->level, cell) && world_solid(step->world, step->level, cell.x, cell.y) &&
           level_terrain(step->level, cell.x, cell.y) != TERRAIN_GLASS;
}

bool side_climb_wall(Step *step, Player *player, const Physique *physique) {
    Body *body = &player->body;
    int32_t buttons = player->controls.buttons;
    bool was_clinging = player->state == PLAYER_CLIMBING;
    bool may_take_hold = player->shoved_ticks == 0 && player->rise_ticks == 0 && body->vy >= -WALL_UP_SPEED;
    if ((buttons & BUTTON_GRAB) == 0 || !may_take_hold || !hold_at(step, player, PX(4))) {
        if (!was_clinging) return false;
        // Climbing past the top hops onto it.
        if ((buttons & BUTTON_GRAB) != 0 && body->vy < 0) {
            *body = (Body){body->x, body->y, player->facing * physique->walk_speed / 2, -HOP_SPEED};
            player->shoved_ticks = 2;
        }
        player_set_state(step, player, PLAYER_FALLING);
        player->coyote_ticks = COYOTE_TICKS;
        return false;
    }
    if (!was_clinging) {
        player_set_state(step, player, PLAYER_CLIMBING);
        player_emit(step, player, EVENT_GRABBED, -1, ++player->jumps);
        player->lift = (Vec){0, 0};
        player->riding = 0;
    }
    if (player->buffer_ticks > 0) {
        if ((buttons & (player->facing > 0 ? BUTTON_LEFT : BUTTON_RIGHT)) != 0) {
            player->facing = -player->facing;
            body->vx = player->facing * physique->run_speed;
            player->shoved_ticks = KICK_TICKS;
        }
        side_jump(step, player, physique->jump_speed);
        return false;
    }
    body_move_x(step, body, side_size(player), player->facing * WALL_REACH);
    body->vx = 0;
    body->vy =
        ((buttons & BUTTON_DOWN) != 0) * WALL_DOWN_SPEED - ((buttons & BUTTON_UP) != 0) * WALL_UP_SPEED;
    if (side_move_y(step, body, side_size(player), body->vy)) body->vy = 0;
    return true;
}
