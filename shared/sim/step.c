#include "shared/sim/step.h"

#include <string.h>

void step_emit(Step *step, EventKind kind, int32_t who, int32_t what, int32_t serial, Vec at) {
    Events *events = step->events;
    if (events != NULL && events->count < STEP_MAX_EVENTS)
        events->items[events->count++] = (Event){(int32_t)kind, who, what, serial, at.x, at.y};
}

void step_enter_room(Step *step, int32_t room) {
    World *world = step->world;
    memset((char *)world + offsetof(World, taken), 0, offsetof(World, state) - offsetof(World, taken));
    world->head.room = room;
    world->head.room_since = step->tick;
    world->head.channels = 0;
    world->head.search_turn = 0;
    step->level = world_room(world, step->set);
    world->head.actor_count = step->level->actors.count;
    for (int32_t i = 0; i < step->level->actors.count; i++)
        world->actors[i] = actor_from_object(step, &step->level->actors.items[i], i);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        world->players[slot].riding = 0;
        world->players[slot].checkpoint = 0;
    }
    actors_review(step, world->head.actor_count);
}

void player_emit(Step *step, const Player *player, EventKind kind, int32_t what, int32_t serial) {
    step_emit(step, kind, player_slot(step, player), what, serial, body_position(&player->body));
}

void player_set_state(const Step *step, Player *player, PlayerState state) {
    if (player->state == (int32_t)state) return;
    player->state = (int32_t)state;
    player->state_since = step->tick;
}

void player_place(Step *step, Player *player, Cell cell) {
    Vec centre = cell_centre(cell);
    bool from_side = MODES[step->world->head.mode]->view == VIEW_SIDE;
    player->body = (Body){centre.x, from_side ? centre.y + TILE / 2 : centre.y, 0, 0};
    player->lift = (Vec){0, 0};
    player->dive_height = player->kept_speed = 0;
    player->riding = player->coyote_ticks = player->buffer_ticks = player->rise_ticks = player->shoved_ticks =
        0;
    player_set_state(step, player, PLAYER_STANDING);
    actors_review(step, step->world->head.actor_count);
    player_emit(step, player, EVENT_SPAWNED, -1, player->wounds);
}

Player *player_nearest(const Step *step, Vec to) {
    Player *nearest = NULL;
    int64_t least = INT64_MAX;
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        Player *player = &step->world->players[slot];
        if (!player_active(player)) continue;
        int64_t dx = player->body.x - to.x, dy = player->body.y - to.y;
        if (dx * dx + dy * dy < least) {
            least = dx * dx + dy * dy;
            nearest = player;
        }
    }
    return nearest;
}

void step_nothing(Step *step) {
    (void)step;
}

bool world_always_fits(const World *world, const Level *set) {
    (void)world;
    (void)set;
    return true;
}
