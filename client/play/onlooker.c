#include "client/play/onlooker.h"

#include "client/play/clock.h"

enum { GUESS_TICKS = 8 };

void onlooker_take(Onlooker *onlooker, const World *world, int64_t now_us) {
    world_copy(&onlooker->world, world);
    world_copy(&onlooker->before, world);
    onlooker->heard_tick = world->head.tick;
    onlooker->began_at = ticks_of_us(now_us) - world->head.tick;
}

void onlooker_advance(Onlooker *onlooker, const PlayDef *def, int64_t now_us) {
    World *world = &onlooker->world;
    while (world->head.tick > 0 && world->head.tick < ticks_of_us(now_us) - onlooker->began_at &&
           world->head.tick < onlooker->heard_tick + GUESS_TICKS && world->head.outcome == OUTCOME_PLAYING) {
        world_copy(&onlooker->before, world);
        world_step_alone(world, def->view->level, world->players[0].controls, def->scratch, NULL);
    }
}

// The poses are smooth, which the guessed world is not.
void onlooker_focus(Scene *scene, int32_t slot) {
    int32_t kept = 0;
    for (int32_t i = 0; i < scene->figure_count; i++) {
        Figure figure = scene->figures[i];
        if (figure.own) continue;
        if (figure.ghost && figure.id == FIRST_RIVAL_ID + slot) {
            figure.ghost = false;
            figure.own = true;
            scene->focus_x = figure.x;
            scene->focus_y = figure.y;
        }
        scene->figures[kept++] = figure;
    }
    scene->figure_count = kept;
}
