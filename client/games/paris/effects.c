// The particles, jolts and flashes that hang on events.
#include <math.h>

#include "client/games/paris/speed.h"
#include "shared/games/paris/arena.h"

static const Burst STEP_DUST = {1, "effects/dust", .drift = {0, -0.15F}, .speed = 0.1F, .life = 16};
static const Burst JUMP_DUST = {4,         "effects/dust", .scatter = {4, 0}, .speed = 0.5F, .drag = 0.08F,
                                .life = 18};
static const Burst FLOUR = {9, "effects/flour", .scatter = {3, 4}, .speed = 1.9F, .drag = 0.1F, .life = 30};
static const Burst FUMES = {1, "effects/smoke", .drift = {0, -0.25F}, .speed = 0.15F, .life = 28};
static const Burst RING = {1, "effects/ring", .life = 14};
static const Burst TWINKLES = {5, "effects/twinkle", .speed = 1.5F, .drag = 0.09F, .life = 24};
static const Burst CRUMBS = {
    10,        .colour = {222, 146, 48, 255}, .size = 2, .drift = {0, -1.2F}, .speed = 1.5F, .gravity = 0.14F,
    .life = 34};
static const Burst SPARKS = {
    7, .colour = {255, 243, 161, 255}, .size = 2, .speed = 2.2F, .gravity = 0.08F, .drag = 0.08F, .life = 16};
static const Burst SPLASH = {
    22, "paris/drop", .scatter = {5, 0}, .drift = {0, -2.6F}, .speed = 1.5F, .gravity = 0.17F, .life = 38};
static const Burst SHARDS = {3, "paris/shard", .scatter = {6, 2}, .speed = 0.5F, .gravity = 0.2F, .life = 36};
static const Burst STARS = {5, "paris/star", .speed = 2.2F, .drag = 0.1F, .life = 18};
static const Burst EMBER = {1,
                            .colour = {255, 194, 51, 255},
                            .size = 1,
                            .scatter = {6, 2},
                            .drift = {0, -0.6F},
                            .speed = 0.25F,
                            .life = 40};

static void throw_confetti(Stage *stage, SDL_FPoint at, int count) {
    static const SDL_Color COLOURS[] = {
        {70, 137, 221, 255}, {255, 255, 255, 255}, {242, 89, 78, 255}, {255, 194, 51, 255}};
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        stage_burst(stage,
                    &(Burst){count, .colour = COLOURS[i], .size = 3, .drift = {0, -2},
                             .speed = 1.5F + (float)(count + 2 * i) / 8, .gravity = 0.05F, .drag = 0.045F,
                             .life = 40 + 4 * (float)count},
                    at);
}

static void raise_landing_dust(Stage *stage, SDL_FPoint at) {
    for (int side = -1; side <= 1; side += 2)
        stage_burst(stage,
                    &(Burst){2, "effects/dust", .drift = {(float)side * 1.1F, -0.1F}, .speed = 0.35F,
                             .drag = 0.1F, .life = 18},
                    (SDL_FPoint){at.x + (float)side * 3, at.y - 2});
}

static void player_event(ParisDrawState *paris, Stage *stage, const Event *event, bool own) {
    PlayerTimers *feelings = &paris->game.players[int_clamp(event->who, 0, WORLD_MAX_PLAYERS - 1)];
    SDL_FPoint at = event_place(event), chest = {at.x, at.y - 8};
    switch ((EventKind)event->kind) {
    case EVENT_SPAWNED: stage_burst(stage, &RING, chest); break;
    case EVENT_JUMPED: stage_burst(stage, &JUMP_DUST, (SDL_FPoint){at.x, at.y - 1}); break;
    case EVENT_LANDED:
        feelings->squash = SQUASH_TICKS;
        raise_landing_dust(stage, at);
        break;
    case EVENT_BOUNCED:
        stage_burst(stage, event->what < 0 ? &RING : &STARS, at);
        if (event->what >= 0) break;
        paris->game.awning = cell_of(event->x, event->y);
        paris->game.bounce = BOUNCE_TICKS;
        break;
    case EVENT_STOMPED:
        feelings->squash = 2 * SQUASH_TICKS;
        feelings->pain = PAIN_TICKS;
        stage_burst(stage, &FLOUR, chest);
        if (own) stage_shake(stage, 3);
        break;
    case EVENT_SPILLED: stage_burst(stage, &CRUMBS, chest); break;
    case EVENT_HURT:
    case EVENT_DIED:
        feelings->pain = PAIN_TICKS;
        stage_burst(stage, &FLOUR, chest);
        stage_burst(stage, &STARS, chest);
        if (!own) break;
        stage_shake(stage, event->kind == EVENT_DIED ? 5 : 3);
        paris->game.health_pop = POP_TICKS;
        break;
    case EVENT_SPLASHED:
        stage_burst(stage, &SPLASH, (SDL_FPoint){at.x, at.y - 6});
        if (own) stage_shake(stage, 2);
        break;
    case EVENT_PICKED_UP:
        stage_burst(stage, &CRUMBS, at);
        stage_burst(stage, &TWINKLES, at);
        stage_burst(stage, &RING, at);
        if (event->what == OBJECT_BATCH) throw_confetti(stage, at, 4);
        if (own) paris->game.loot_pop = POP_TICKS;
        break;
    case EVENT_CHECKPOINT: throw_confetti(stage, (SDL_FPoint){at.x, at.y - 26}, 4); break;
    case EVENT_FINISHED: throw_confetti(stage, (SDL_FPoint){at.x, at.y - 40}, 24); break;
    default: break;
    }
}

void paris_event(void *state, Stage *stage, const Scene *scene, const Event *event) {
    if (paris_quarry_event(stage, event)) return;
    SDL_FPoint at = event_place(event);
    switch ((EventKind)event->kind) {
    case EVENT_SHOT_STOPPED: stage_burst(stage, &SPARKS, at); break;
    case EVENT_RESTOCKED: stage_burst(stage, &RING, at); break;
    case EVENT_RUSH: stage_shake(stage, 3); break;
    case EVENT_CRUMBLED: stage_burst(stage, &SHARDS, (SDL_FPoint){at.x, at.y - 4}); break;
    case EVENT_ENEMY_STUNNED:
        if (stage_sees(stage, at.x, at.y, 0)) stage_shake(stage, 1.5F);
        break;
    default:
        player_event(state, stage, event, event->who == scene->slot);
        paris_move_event(stage, scene, event);
    }
}

void paris_leave_trails(const ParisPass *pass) {
    Stage *stage = pass->stage;
    const Scene *scene = pass->scene;
    if (!stage_every(stage, 7)) return;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (figure->ghost || fabsf(figure->vx) < 0.7F || !stage_sees(stage, figure->x, figure->y, TILE_PX))
            continue;
        float behind = (float)-figure->facing;
        bool enemy = figure->type == FIGURE_ACTOR, baker = figure->type == FIGURE_PLAYER;
        if (enemy && figure->kind == OBJECT_CAR)
            stage_burst(stage, &FUMES, (SDL_FPoint){figure->x + behind * 19, figure->y - 5});
        else if ((enemy && figure->state == ACTOR_CHASING) ||
                 (baker && (figure->state == PLAYER_RUNNING || figure->state == PLAYER_DUCKING)))
            stage_burst(stage, &STEP_DUST, (SDL_FPoint){figure->x + behind * 5, figure->y - 2});
    }
    SDL_Rect cells = stage_cells(stage, 0);
    for (int y = cells.y; y < cells.y + cells.h; y++)
        for (int x = cells.x; x < cells.x + cells.w; x++)
            if (level_terrain(pass->level, x, y) == TERRAIN_FIRE &&
                particles_random(&stage->particles) > 0.4F)
                stage_burst(stage, &EMBER, (SDL_FPoint){((float)x + 0.5F) * TILE_PX, (float)y * TILE_PX});
}
