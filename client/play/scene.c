#include "client/play/scene.h"

// A body that moved further than this in a tick was put there, and is not drawn on the way.
enum { JUMP_DISTANCE = 2 * TILE };

static Figure figure_of_body(const Body *before, const Body *body, float blend) {
    if (before == NULL || int_abs(body->x - before->x) + int_abs(body->y - before->y) > JUMP_DISTANCE)
        before = body;
    return (Figure){.x = ((float)before->x + (float)(body->x - before->x) * blend) / FIXED_ONE,
                    .y = ((float)before->y + (float)(body->y - before->y) * blend) / FIXED_ONE,
                    .vx = (float)body->vx / FIXED_ONE,
                    .vy = (float)body->vy / FIXED_ONE};
}

static float ticks_since(const Scene *scene, int32_t tick) {
    return scene->tick > (float)tick ? scene->tick - (float)tick : 0;
}

static void add_actors(Scene *scene, const World *before, float blend) {
    const World *world = scene->world;
    for (int32_t i = 0; i < world->head.actor_count; i++) {
        const Actor *actor = &world->actors[i];
        if (actor->state == ACTOR_GONE) continue;
        bool was_there = i < before->head.actor_count && before->actors[i].state != ACTOR_GONE;
        Figure figure = figure_of_body(was_there ? &before->actors[i].body : NULL, &actor->body, blend);
        figure.type = FIGURE_ACTOR;
        figure.id = i;
        figure.kind = actor->kind;
        figure.state = actor->state;
        figure.state_ticks = ticks_since(scene, actor->state_since);
        figure.facing = actor->facing;
        figure.aim = actor->aim;
        figure.object = &scene->level->actors.items[actor->origin];
        scene->figures[scene->figure_count++] = figure;
    }
}

static void add_players(Scene *scene, const World *before, float blend) {
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *player = &scene->world->players[slot], *earlier = &before->players[slot];
        if (player->state == PLAYER_ABSENT) continue;
        Figure figure =
            figure_of_body(earlier->state != PLAYER_ABSENT ? &earlier->body : NULL, &player->body, blend);
        figure.type = FIGURE_PLAYER;
        figure.id = slot;
        figure.kind = player->character;
        figure.state = player->state;
        figure.state_ticks = ticks_since(scene, player->state_since);
        figure.facing = player->facing;
        figure.aim = player->controls.aim;
        figure.own = slot == scene->slot;
        figure.safe = scene->world->head.tick < player->safe_until;
        figure.away = player->seat == SEAT_AWAY;
        if (figure.own) {
            scene->focus_x = figure.x;
            scene->focus_y = figure.y;
        }
        scene->figures[scene->figure_count++] = figure;
    }
}

static void add_shots(Scene *scene, float blend) {
    FOR_EACH_BIT (i, scene->world->flying, WORLD_MAX_SHOTS) {
        const Shot *shot = &scene->world->shots[i];
        const Body *body = &shot->body;
        Figure figure = figure_of_body(&(Body){body->x - body->vx, body->y - body->vy, 0, 0}, body, blend);
        figure.type = FIGURE_SHOT;
        figure.id = i;
        figure.kind = shot->kind;
        figure.state_ticks = ticks_since(scene, shot->fired_at);
        figure.facing = body->vx < 0 ? -1 : 1;
        figure.aim = vec_angle((Vec){body->vx, body->vy});
        scene->figures[scene->figure_count++] = figure;
    }
}

void scene_from_worlds(Scene *scene, const Level *level, const World *before, const World *world, float blend,
                       int32_t slot) {
    scene->set = level;
    scene->level = world_room(world, level);
    scene->world = world;
    scene->slot = slot;
    scene->tick = (float)before->head.tick + (float)(world->head.tick - before->head.tick) * blend;
    scene->focus_x = (float)cell_centre(scene->level->start).x / FIXED_ONE;
    scene->focus_y = (float)cell_centre(scene->level->start).y / FIXED_ONE;
    scene->figure_count = 0;
    add_actors(scene, before, blend);
    add_players(scene, before, blend);
    add_shots(scene, blend);
}

Figure *scene_add_pose(Scene *scene, Pose from, Pose to, int32_t span, float into) {
    if (from.state == PLAYER_ABSENT) from = to;
    if (to.state == PLAYER_ABSENT || scene->figure_count == SCENE_MAX_FIGURES) return NULL;
    if (span <= 0 || int_abs(to.x - from.x) + int_abs(to.y - from.y) > span * JUMP_DISTANCE / FIXED_ONE / 2)
        to = from;
    float vx = (float)(to.x - from.x) / (float)int_max(span, 1),
          vy = (float)(to.y - from.y) / (float)int_max(span, 1);
    Figure *figure = &scene->figures[scene->figure_count++];
    *figure = (Figure){.type = FIGURE_PLAYER,
                       .state = from.state,
                       .x = (float)from.x + vx * into,
                       .y = (float)from.y + vy * into,
                       .vx = vx,
                       .vy = vy,
                       .facing = from.left != 0 ? -1 : 1,
                       .aim = from.left != 0 ? ANGLE_TURN / 2 : 0,
                       .ghost = true};
    return figure;
}

void scene_of_level(Scene *scene, const Level *level, World *world) {
    world_init(world, level, level->mode, world_level_seed(level));
    scene_from_worlds(scene, level, world, world, 0, 0);
}
