// Feet on the ground: walking, slipping round corners, and the dodge.
#include "shared/games/ruins/raid.h"

enum {
    GRIP = 130, // the most that a raider's velocity changes in a tick, on each axis
    DODGE_PERCENT = 235,
    POISONED_PERCENT = 65,
    DRAWING_PERCENT = 60,
    WEB_PERCENT = 50,
    ROOT_HALF = 181, // in 256ths
};

// The sideways step that lines a body up with the open cell ahead of its centre, or 0 if there is none.
static Fixed slip(const Step *step, Cell ahead, Fixed off_centre, Fixed speed) {
    if (!ruins_cell_open(step->world, step->level, ahead, LANE_FEET)) return 0;
    return int_clamp(-off_centre, -int_abs(speed), int_abs(speed));
}

bool body_walk(const Step *step, Body *body, Fixed radius, Vec by, bool sticks) {
    if (by.x == 0 && by.y == 0) return false;
    Size size = {radius, 2 * radius};
    Cell cell = cell_of(body->x, body->y);
    if (sticks && level_terrain(step->level, cell.x, cell.y) == TERRAIN_WEB)
        by = (Vec){by.x * WEB_PERCENT / 100, by.y * WEB_PERCENT / 100};
    bool stopped_x = body_move_x(step, body, size, by.x);
    bool stopped_y = body_move_y(step, body, size, by.y);
    Vec off_centre = vec_between(cell_centre(cell), body_position(body));
    if (stopped_x && int_abs(by.x) > 2 * int_abs(by.y))
        body_move_y(step, body, size,
                    slip(step, (Cell){cell.x + int_sign(by.x), cell.y}, off_centre.y, by.x));
    else if (stopped_y && int_abs(by.y) > 2 * int_abs(by.x))
        body_move_x(step, body, size,
                    slip(step, (Cell){cell.x, cell.y + int_sign(by.y)}, off_centre.x, by.y));
    return stopped_x || stopped_y;
}

Vec raider_walked(const World *world, const Level *level, Vec from, Vec by) {
    const Step step = {.world = (World *)world, .level = level}; // walking only reads the world
    Body body = {from.x, from.y, 0, 0};
    body_walk(&step, &body, RAIDER_RADIUS, by, true);
    return body_position(&body);
}

Vec raider_velocity(int32_t buttons, Fixed speed) {
    int32_t x = ((buttons & BUTTON_RIGHT) != 0) - ((buttons & BUTTON_LEFT) != 0);
    int32_t y = ((buttons & BUTTON_DOWN) != 0) - ((buttons & BUTTON_UP) != 0);
    if (x != 0 && y != 0) speed = speed * ROOT_HALF / 256;
    return (Vec){x * speed, y * speed};
}

// It goes the way the player is walking, or else the way they aim.
static void dodge(Step *step, Player *player) {
    Fixed speed = RAIDERS[player->character].speed * DODGE_PERCENT / 100;
    Vec velocity = raider_velocity(player->controls.buttons, speed);
    if (velocity.x == 0 && velocity.y == 0) velocity = vec_from_angle(player->controls.aim, speed);
    body_set_velocity(&player->body, velocity);
    player->shoved_ticks = 0;
    raider_of(step, player)->dodge_ready_at = step->tick + DODGE_COOLDOWN_TICKS;
    player_set_state(step, player, PLAYER_JUMPING);
    player_emit(step, player, EVENT_JUMPED, -1, ++player->jumps);
}

void raider_move(Step *step, Player *player, Controls before) {
    const Raider *raider = raider_of(step, player);
    Body *body = &player->body;
    int32_t buttons = player->controls.buttons;
    if ((buttons & ~before.buttons & BUTTON_JUMP) != 0 && step->tick >= raider->dodge_ready_at)
        dodge(step, player);
    bool dodging = player->state == PLAYER_JUMPING && step->tick - player->state_since < DODGE_TICKS;
    if (player->shoved_ticks > 0) {
        player->shoved_ticks--;
    } else if (!dodging) {
        Fixed speed = RAIDERS[player->character].speed;
        if (step->tick < raider->poisoned_until) speed = speed * POISONED_PERCENT / 100;
        if (raider->drawn_ticks > 0) speed = speed * DRAWING_PERCENT / 100;
        Vec wanted = raider_velocity(buttons, speed);
        body->vx = int_approach(body->vx, wanted.x, GRIP);
        body->vy = int_approach(body->vy, wanted.y, GRIP);
        player_set_state(step, player, wanted.x != 0 || wanted.y != 0 ? PLAYER_RUNNING : PLAYER_STANDING);
    }
    body_walk(step, body, RAIDER_RADIUS, (Vec){body->vx, body->vy}, !dodging);
    player->facing = int_abs(angle_between(0, player->controls.aim)) > ANGLE_TURN / 4 ? -1 : 1;
}
