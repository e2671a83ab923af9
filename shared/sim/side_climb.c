#include "shared/sim/side.h"

enum { CLIMB_UP_SPEED = 480, CLIMB_DOWN_SPEED = 680, CENTRING_SPEED = PX(2) };

static bool ladder_at(const Step *step, Fixed x, Fixed y) {
    return level_terrain(step->level, tile_of(x), tile_of(y)) == TERRAIN_LADDER;
}

bool side_takes_ladder(const Step *step, const Player *player) {
    const Body *body = &player->body;
    int32_t down = side_way_held(player, BUTTON_UP, BUTTON_DOWN);
    if (player->shoved_ticks > 0 || player->rise_ticks > 0) return false;
    if (down < 0) return ladder_at(step, body->x, body->y - 1);
    return down > 0 && body->y % TILE == 0 && ladder_at(step, body->x, body->y);
}

bool side_climb_ladder(Step *step, Player *player, const Physique *physique) {
    Body *body = &player->body;
    int32_t down = side_way_held(player, BUTTON_UP, BUTTON_DOWN);
    int32_t across = side_way_held(player, BUTTON_LEFT, BUTTON_RIGHT);
    if (player->state != PLAYER_CLIMBING) {
        if (!side_takes_ladder(step, player)) return false;
        player_set_state(step, player, PLAYER_CLIMBING);
        player_emit(step, player, EVENT_GRABBED, -1, ++player->jumps);
        player->lift = (Vec){0, 0};
        player->riding = 0;
    }
    body->vx = body->vy = 0;
    if (player->buffer_ticks > 0 || (across != 0 && down == 0)) {
        player_set_state(step, player, PLAYER_FALLING);
        player->coyote_ticks = COYOTE_TICKS;
        body->vx = across * physique->walk_speed / 2;
        return false;
    }
    Fixed middle = tile_of(body->x) * TILE + TILE / 2, top = tile_of(body->y - 1) * TILE;
    body_move_x(step, body, side_bulk(step, player),
                int_clamp(middle - body->x, -CENTRING_SPEED, CENTRING_SPEED));
    body->vy = down < 0 ? -CLIMB_UP_SPEED : down * CLIMB_DOWN_SPEED;
    bool stopped = body_move_y(step, body, side_bulk(step, player), body->vy);
    bool off_the_end = !ladder_at(step, body->x, body->y - 1);
    if (off_the_end && down < 0) {
        body->y = top;
        body->y -= slope_sinking(step->level, side_box(step, player)).depth;
    }
    if (off_the_end || (stopped && down > 0)) {
        body->vy = 0;
        player_set_state(step, player, PLAYER_FALLING);
    }
    return true;
}
