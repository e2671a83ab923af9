#include <string.h>

#include "shared/sim/step.h"

enum { REVIEWS_PER_TICK = 16, RETURN_SAFE_TICKS = 15 };

void world_init(World *world, const Level *level, Mode mode, uint32_t seed) {
    memset(world, 0, offsetof(World, actors));
    world->head.mode = (int32_t)mode;
    world->head.seed = seed;
    Step step = {.world = world, .set = level, .mode = MODES[mode]};
    step_enter_room(&step, 0);
    step.mode->rules->begin(&step);
}

static void apply_seat(Step *step, Player *player, const Input *input) {
    if (input->seat == player->seat) return;
    if (input->seat == SEAT_EMPTY) {
        *player = (Player){0};
    } else if (player->seat == SEAT_EMPTY) {
        *player = (Player){.seat = input->seat, .character = input->loadout.character, .facing = 1};
        step->mode->rules->join(step, player, &input->loadout);
    } else {
        player->seat = input->seat;
        // A short grace only, so that going away is no way to fight.
        if (input->seat == SEAT_TAKEN)
            player->safe_until = int_max(player->safe_until, step->tick + RETURN_SAFE_TICKS);
    }
}

void world_step(World *world, const Level *level, const Input inputs[WORLD_MAX_PLAYERS], PathScratch *scratch,
                Events *events) {
    if (events != NULL) events->count = 0;
    if (world->head.outcome != OUTCOME_PLAYING) return;
    const ModeInfo *mode = MODES[world->head.mode];
    Step step = {.world = world,
                 .set = level,
                 .level = world_room(world, level),
                 .mode = mode,
                 .scratch = scratch,
                 .events = events,
                 .tick = ++world->head.tick};
    int32_t seats = mode_seats(mode), party = 0;
    for (int32_t slot = 0; slot < seats; slot++) {
        apply_seat(&step, &world->players[slot], &inputs[slot]);
        party += inputs[slot].seat != SEAT_EMPTY;
    }
    world->head.peak_party = int_max(world->head.peak_party, party);

    actors_review(&step, REVIEWS_PER_TICK);
    actors_step(&step);
    searches_step(&step);
    for (int32_t slot = 0; slot < seats; slot++) {
        Player *player = &world->players[slot];
        if (player->seat == SEAT_EMPTY) continue;
        Controls before = player->controls;
        player->controls = player->seat == SEAT_TAKEN ? inputs[slot].controls : (Controls){.aim = before.aim};
        step.mode->rules->play(&step, player, before);
    }
    FOR_EACH_BIT (index, world->flying, WORLD_MAX_SHOTS) step.mode->rules->fly(&step, &world->shots[index]);
    step.mode->rules->judge(&step);
    if (step.tick >= WORLD_MAX_TICKS && world->head.outcome == OUTCOME_PLAYING)
        world->head.outcome = OUTCOME_LOST;
}

void world_step_alone(World *world, const Level *level, Controls controls, PathScratch *scratch,
                      Events *events) {
    const Input inputs[WORLD_MAX_PLAYERS] = {{.controls = controls, .seat = SEAT_TAKEN}};
    world_step(world, level, inputs, scratch, events);
}

void world_skip_to(World *world, const Level *level, int32_t checkpoint, int32_t tick, PathScratch *scratch) {
    while (world->head.tick + 1 < int_min(tick, WORLD_MAX_TICKS - 1))
        world_step(world, level, (Input[WORLD_MAX_PLAYERS]){0}, scratch, NULL);
    world_step_alone(world, level, (Controls){0}, scratch, NULL);
    Step step = {.world = world,
                 .set = level,
                 .level = level,
                 .mode = MODES[world->head.mode],
                 .tick = world->head.tick};
    world->players[0].checkpoint = checkpoint;
    step.mode->rules->join(&step, &world->players[0], &(Loadout){0});
}

size_t world_size(const World *world) {
    return offsetof(World, actors) + (size_t)world->head.actor_count * sizeof(Actor);
}

void world_copy(World *to, const World *from) {
    memcpy(to, from, world_size(from));
}

static bool actor_fits(const Actor *actor, const Level *room, const GameInfo *game) {
    if (actor->state == ACTOR_GONE) return true;
    const ObjectClass *class = game->objects[actor->kind];
    if (class == NULL || class->actor == NULL || actor->origin >= room->actors.count) return false;
    if ((actor->kind == OBJECT_PLATFORM) != (room->actors.items[actor->origin].kind == OBJECT_PLATFORM))
        return false;
    for (int32_t i = 0; i < ACTOR_WAYPOINTS; i++)
        if (actor->waypoints[i] > room->width * room->height) return false;
    return actor->goal <= room->width * room->height;
}

bool world_fits(const World *world, const Level *level) {
    const ModeInfo *mode = MODES[world->head.mode];
    if (mode == NULL || !mode_plays_on(mode, level->mode) ||
        world->head.room >= int_max(1, level->room_count))
        return false;
    const Level *room = world_room(world, level);
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *player = &world->players[slot];
        bool seated = player->seat != SEAT_EMPTY;
        if (seated != (player->state != PLAYER_ABSENT) || (seated && slot >= mode_seats(mode))) return false;
        if (player->riding > world->head.actor_count || player->checkpoint > room->markers.count)
            return false;
    }
    if (bit_next(world->awake, world->head.actor_count, WORLD_MAX_ACTORS) < WORLD_MAX_ACTORS ||
        bit_next(world->searching, world->head.actor_count, WORLD_MAX_ACTORS) < WORLD_MAX_ACTORS)
        return false;
    for (int32_t i = 0; i < world->head.actor_count; i++) {
        bool present = world->actors[i].state != ACTOR_GONE;
        if (!present && (bit_get(world->awake, i) || bit_get(world->searching, i))) return false;
        if (present &&
            (!actor_fits(&world->actors[i], room, mode->game) || world->actors[i].target > mode_seats(mode)))
            return false;
    }
    for (int32_t i = 0; i < WORLD_MAX_SHOTS; i++)
        if (bit_get(world->flying, i) != (world->shots[i].kind != SHOT_NONE) ||
            world->shots[i].owner >= mode_seats(mode))
            return false;
    return world->head.actor_count >= room->actors.count && mode->rules->fits(world, level);
}

bool world_won_by(const World *world, int32_t slot) {
    int32_t most = 1;
    for (int32_t other = 0; other < WORLD_MAX_PLAYERS; other++)
        most = int_max(most, world->players[other].loot);
    return MODES[world->head.mode]->contest && world->players[slot].loot == most;
}

uint32_t world_level_seed(const Level *level) {
    return (uint32_t)(level->hash >> 32);
}
