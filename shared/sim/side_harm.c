#include "shared/sim/side.h"

enum { HURT_SAFE_TICKS = 75, SHOVE_TICKS = 10, SHOVE_SPEED = 480, SHOVE_LIFT = 800 };

void side_kill(Step *step, Player *player, EventKind how, int32_t by) {
    player->health = player->riding = player->body.vx = player->body.vy = 0;
    player_set_state(step, player, PLAYER_DEAD);
    player_emit(step, player, how, by, ++player->wounds);
}

bool side_hurt(Step *step, Player *player, int32_t damage, int32_t side, int32_t by) {
    if (!player_active(player) || step->tick < player->safe_until) return false;
    if (player->health <= damage) {
        side_kill(step, player, EVENT_DIED, by);
        return true;
    }
    player->health -= damage;
    player->safe_until = step->tick + HURT_SAFE_TICKS;
    player->shoved_ticks = SHOVE_TICKS;
    player->rise_ticks = player->coyote_ticks = 0;
    player->body.vx = side * SHOVE_SPEED;
    // A ducking player may have no room to be thrown up in.
    if (player->state != PLAYER_DUCKING) {
        player->body.vy = -SHOVE_LIFT;
        player->riding = 0;
        player_set_state(step, player, PLAYER_JUMPING);
    }
    player_emit(step, player, EVENT_HURT, by, ++player->wounds);
    return true;
}

bool side_live(Step *step, Player *player, Controls before, const Physique *physique) {
    if (player->seat == SEAT_AWAY) {
        if (player->riding > 0) side_carry(step, player);
        return false;
    }
    side_move(step, player, before, physique);
    const Body *body = &player->body;
    // Perils are forgiving: only the middle of the body counts.
    Box core = {body->x - PX(2), body->y - PX(7), body->x + PX(2), body->y - PX(6)};
    if (box_touches_terrain(step, core, TERRAIN_WATER))
        side_kill(step, player, EVENT_SPLASHED, -1);
    else if (body->y > (step->level->height + 1) * TILE)
        side_kill(step, player, EVENT_DIED, -1);
    else if (box_touches_terrain(step, core, TERRAIN_FIRE))
        side_hurt(step, player, 1, -player->facing, -1);
    return player_active(player);
}
