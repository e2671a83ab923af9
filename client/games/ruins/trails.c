// What goes on between events: the trails that things leave, sparks in the air, and the effects' timers.
#include "client/games/ruins/effects.h"

static const Burst BUBBLES = {
    .count = 1, .sprite = "ruins/bubble", .scatter = {5, 4}, .drift = {0, -0.4F}, .life = 30};

static void trail_boss(const RuinsPass *pass, const Figure *figure) {
    Stage *stage = pass->stage;
    const Actor *boss = &pass->scene->world->actors[figure->id];
    SDL_FPoint at = figure_place(figure),
               somewhere = place_moved(at, 24 * particles_random(&stage->particles),
                                       20 * particles_random(&stage->particles) - 14);
    SDL_Color colour = BEAST_COLOURS[boss_phase(boss)];
    if (stage_every(stage, 5))
        stage_burst(stage, &(Burst){.count = 1, .colour = colour, .size = 2, .drift = {0, -0.5F}, .life = 40},
                    somewhere);
    if (figure->state == ACTOR_WARNING && boss_move(boss) == BOSS_ROAR && stage_every(stage, 18)) {
        effect_play(pass, "ruins/shock", at, 30);
        effect_shake(pass, at, 4);
    }
    if (boss->health == 0 && stage_every(stage, 9)) {
        effect_play(pass, "ruins/shatter", somewhere, 14);
        effect_spray(pass, somewhere, 8, 3.4F, colour);
        effect_shake(pass, at, 2 + 3 * fminf(figure->state_ticks / BOSS_DEATH_TICKS, 1));
    }
}

static void trail(const RuinsPass *pass, const Figure *figure) {
    Stage *stage = pass->stage;
    const World *world = pass->scene->world;
    SDL_FPoint at = figure_place(figure);
    Burst puff = DUST;
    puff.count = 1;
    puff.speed = 0.1F;
    bool rushing = false;
    if (figure->type == FIGURE_PLAYER) {
        rushing =
            figure->state == PLAYER_JUMPING || (figure->state == PLAYER_RUNNING && stage_every(stage, 16));
        if (figure->id < PARTY_MAX &&
            world->head.tick < ruins_state(world)->raiders[figure->id].poisoned_until &&
            stage_every(stage, 7))
            stage_burst(stage, &BUBBLES, place_moved(at, 0, -6));
    } else if (figure->type == FIGURE_ACTOR) {
        rushing =
            figure->state == ACTOR_LEAPING || (figure->state == ACTOR_ATTACKING &&
                                               RUINS_ART[figure->kind].heavy && !enemy_is_boss(figure->kind));
        if (figure->kind == OBJECT_BURROWER && !enemy_is_exposed(&world->actors[figure->id]) &&
            stage_every(stage, 4))
            effect_spray(pass, place_moved(at, 0, 2), 2, 0.9F, BITS_EARTH);
        if (enemy_is_boss(figure->kind)) trail_boss(pass, figure);
    } else if ((figure->kind == SHOT_BLASTER || figure->kind == SHOT_RETURNED) && stage_every(stage, 1)) {
        stage_burst(stage, &(Burst){.count = 1, .colour = BITS_ICE, .size = 2, .scatter = {3, 3}, .life = 20},
                    at);
    }
    if (rushing && stage_every(stage, 2)) stage_burst(stage, &puff, place_moved(at, 0, 4));
}

// Sparks rise from a few cells picked at random, and motes hang over the rest.
static void stir_the_air(const RuinsPass *pass) {
    Stage *stage = pass->stage;
    SDL_Rect cells = stage_cells(stage, 0);
    for (int i = 0; i < 24; i++) {
        int x = cells.x + random_below(&stage->particles.random, cells.w),
            y = cells.y + random_below(&stage->particles.random, cells.h);
        PlanCell cell = plan_cell(&pass->ruins->plan, x, y);
        Burst speck = {.count = 1,
                       .colour = BITS_EMBER,
                       .size = 1,
                       .scatter = {4, 4},
                       .drift = {0.05F, -0.4F},
                       .speed = 0.15F,
                       .life = 50};
        if (cell.prop == PROP_TORCH) {
            stage_burst(stage, &speck, ruins_torch_flame(&pass->ruins->plan, x, y));
        } else if (cell.terrain == TERRAIN_FIRE) {
            stage_burst(stage, &speck, cell_place(x, y));
        } else if (cell.prop == PROP_MUSHROOMS || (i == 0 && cell.terrain != TERRAIN_SOLID)) {
            speck.colour = cell.prop == PROP_MUSHROOMS ? BITS_ICE : BITS_STONE;
            speck.drift.y = -0.08F;
            speck.life = 130;
            stage_burst(stage, &speck, cell_place(x, y));
        }
    }
}

static void run_down(float *timers, int count, float ticks) {
    for (int i = 0; i < count; i++) timers[i] = SDL_max(timers[i] - ticks, 0);
}

void ruins_advance(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    RaidEffects *game = &pass->ruins->game;
    float ticks = pass->stage->ticks;
    float *timers[] = {&game->loot_pop, &game->refusal, &game->armed, &game->notice_ticks};
    for (int i = 0; i < COUNT_OF(timers); i++) run_down(timers[i], 1, ticks);
    for (int i = 0; i < RUINS_FLASHES; i++) run_down(&game->flashes[i].ticks, 1, ticks);
    run_down(game->sinking, LEVEL_MAX_BARRIERS, ticks);
    run_down(game->wounded, PARTY_MAX, ticks);
    if (stage_every(pass->stage, 3)) stir_the_air(pass);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (scene->world->head.outcome == OUTCOME_PLAYING &&
            stage_sees(pass->stage, figure->x, figure->y, 2 * TILE_PX))
            trail(pass, figure);
}
