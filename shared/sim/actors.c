#include "shared/sim/step.h"

// Past the widest view, with room for the ticks that a review takes to come round.
enum { WAKE_X = 28 * TILE, WAKE_Y = 20 * TILE };

static Actor actor_of_kind(const Step *step, int32_t kind, int32_t index, Vec at) {
    return (Actor){.body = {at.x, at.y, 0, 0},
                   .state = ACTOR_IDLE,
                   .state_since = step->tick,
                   .kind = kind,
                   .facing = -1,
                   .health = actor_class(step, kind)->health,
                   .random = random_stream(step->world->head.seed + (uint32_t)step->tick, index)};
}

Actor actor_from_object(const Step *step, const LevelObject *object, int32_t index) {
    Actor actor = actor_of_kind(step, object->kind, index, cell_centre(object->cell));
    actor.origin = index;
    if (object->kind == OBJECT_PLATFORM) {
        Vec at = platform_position(object, 0);
        actor.body = (Body){at.x, at.y, 0, 0};
        actor.state = ACTOR_MOVING;
    } else if (MODES[step->world->head.mode]->view == VIEW_SIDE) {
        actor.body.y += TILE / 2;
        actor.facing = object->params[ENEMY_FACING] != 0 ? 1 : -1;
    }
    return actor;
}

Actor *actor_hatch(Step *step, ObjectKind kind, const Actor *parent, Vec at) {
    World *world = step->world;
    int32_t index = step->level->actors.count;
    while (index < world->head.actor_count && world->actors[index].state != ACTOR_GONE) index++;
    if (index == WORLD_MAX_ACTORS) return NULL;
    int32_t acts = index < world->head.actor_count ? world->actors[index].acts : 0;
    world->head.actor_count = int_max(world->head.actor_count, index + 1);
    Actor *actor = &world->actors[index];
    *actor = actor_of_kind(step, (int32_t)kind, index, at);
    actor->origin = parent->origin;
    actor->acts = acts;
    bit_set(world->awake, index, true);
    actor_emit(step, actor, EVENT_ENEMY_HATCHED);
    return actor;
}

void actor_remove(Step *step, Actor *actor) {
    bit_set(step->world->awake, actor_index(step, actor), false);
    bit_set(step->world->searching, actor_index(step, actor), false);
    *actor = (Actor){.acts = actor->acts};
}

static bool near_a_player(const Step *step, Vec at) {
    for (int32_t slot = 0; slot < mode_seats(MODES[step->world->head.mode]); slot++) {
        const Player *player = &step->world->players[slot];
        if (player->seat != SEAT_EMPTY && int_abs(player->body.x - at.x) < WAKE_X &&
            int_abs(player->body.y - at.y) < WAKE_Y)
            return true;
    }
    return false;
}

void actors_review(Step *step, int32_t count) {
    World *world = step->world;
    int32_t total = world->head.actor_count;
    int32_t index = count < total ? step->tick * count % total : 0;
    for (int32_t left = int_min(count, total); left > 0; left--, index = index + 1 < total ? index + 1 : 0) {
        Actor *actor = &world->actors[index];
        if (actor->state == ACTOR_GONE) continue;
        Vec at = body_position(&actor->body);
        if (actor->kind == OBJECT_PLATFORM && !bit_get(world->awake, index))
            at = platform_position(actor_object(step, actor), step->tick - world->head.room_since);
        bit_set(world->awake, index, near_a_player(step, at));
    }
}

void actors_step(Step *step) {
    World *world = step->world;
    FOR_EACH_BIT (index, world->awake, world->head.actor_count)
        actor_class(step, world->actors[index].kind)->think(step, &world->actors[index]);
}

void actor_set_state(const Step *step, Actor *actor, ActorState state) {
    actor->state = (int32_t)state;
    actor->state_since = step->tick;
}

void actor_emit(Step *step, Actor *actor, EventKind kind) {
    step_emit(step, kind, actor_index(step, actor), actor->kind, ++actor->acts, body_position(&actor->body));
}
