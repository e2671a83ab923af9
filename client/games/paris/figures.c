// What moves: bakers and their ghosts, the mafia, cars, dogs and shots.
#include <math.h>
#include <stdio.h>

#include "client/games/paris/outfit.h"
#include "client/games/paris/speed.h"
#include "shared/games/paris/arena.h"
#include "shared/sim/step.h"

enum {
    TALLEST_BAKER_PX = 22,
    GUN_HEIGHT_PX = MAFIA_GUN_HEIGHT / FIXED_ONE,
    FIGURE_REACH_PX = 48,
};

static const SDL_Color DANGER = {207, 47, 63, 150}, DASH = {255, 220, 208, 255};

static const char *const BAKER_TAGS[PLAYER_STATE_COUNT] = {
    [PLAYER_ABSENT] = "stand",     [PLAYER_STANDING] = "stand", [PLAYER_RUNNING] = "run",
    [PLAYER_JUMPING] = "jump",     [PLAYER_FALLING] = "fall",   [PLAYER_DUCKING] = "duck",
    [PLAYER_CLIMBING] = "climb",   [PLAYER_SHOOTING] = "throw", [PLAYER_DEAD] = "dead",
    [PLAYER_FINISHED] = "cheer",   [PLAYER_SLIDING] = "slide",  [PLAYER_LEAPING] = "long_jump",
    [PLAYER_DIVING] = "dive",      [PLAYER_ROLLING] = "roll",   [PLAYER_CLINGING] = "cling",
    [PLAYER_STUMBLING] = "stumble"};

static const Sprite *baker_sprite(const Sprites *sprites, const Figure *figure, const char *tag,
                                  bool hunched) {
    char name[48];
    snprintf(name, sizeof name, "%s%d/%s%s", figure->ghost || figure->away ? "ghost" : "baker",
             int_clamp(figure->kind, 0, CHARACTER_COUNT - 1), hunched ? "low_" : "", tag);
    return sprite_find(sprites, name);
}

const Sprite *paris_figure_sprite(const Sprites *sprites, const Figure *figure, bool hunched) {
    if (figure->type == FIGURE_PLAYER) {
        const char *tag = paris_speed_tag(figure);
        if (tag == NULL) tag = BAKER_TAGS[int_clamp(figure->state, 0, PLAYER_STATE_COUNT - 1)];
        return baker_sprite(sprites, figure, tag, hunched);
    }
    if (figure->kind == OBJECT_CAR) {
        static const char *const CARS[2][2] = {{"slow_idle", "slow_drive"}, {"fast_idle", "fast_drive"}};
        bool fast = figure->object->params[CAR_SPEED] >= (CAR_SLOW + CAR_FAST) / 2;
        return sprite_in(sprites, "cars", CARS[fast][figure->state == ACTOR_MOVING]);
    }
    const char *const *names = PARIS_ART[figure->kind].sprites;
    const char *name = names[figure->state] != NULL ? names[figure->state] : names[ACTOR_IDLE];
    return name != NULL ? sprite_find(sprites, name) : NULL;
}

static int cell_at(float px) {
    return (int)floorf(px / TILE_PX);
}

static bool under_a_ceiling(const Level *level, const Figure *figure) {
    int row = cell_at(figure->y - TALLEST_BAKER_PX);
    return solid_at(level, cell_at(figure->x - 5), row) || solid_at(level, cell_at(figure->x + 4), row);
}

static int baker_frame(const Sprite *sprite, const Figure *figure) {
    if (figure->state == PLAYER_CLIMBING) return (int)floorf(figure->y / 5);
    bool once = figure->state == PLAYER_JUMPING || figure->state == PLAYER_CLINGING ||
                figure->state == PLAYER_STUMBLING;
    return (once ? sprite_frame_once : sprite_frame_at)(sprite, figure->state_ticks);
}

static float baker_stretch(const Figure *figure, PlayerTimers feelings) {
    if (figure->state == PLAYER_JUMPING) return 0.13F * fmaxf(0, 1 - figure->state_ticks / SQUASH_TICKS);
    if (figure->state == PLAYER_FALLING) return figure->vy > 5 ? 0.06F : 0;
    return -0.2F * feelings.squash / SQUASH_TICKS;
}

static void draw_baker(const ParisPass *pass, const Figure *figure) {
    const Stage *stage = pass->stage;
    bool hunched = under_a_ceiling(pass->level, figure), lively = !figure->ghost && !stage->still;
    PlayerTimers feelings =
        lively ? pass->paris->game.players[figure->id % WORLD_MAX_PLAYERS] : (PlayerTimers){0, 0};
    const Sprite *sprite = paris_figure_sprite(stage->sprites, figure, hunched);
    SpriteStyle style = {.flipped = figure->facing<0, .white = feelings.pain> PAIN_TICKS - 4};
    SDL_FPoint at = {figure->x, figure->y + paris_slope_sink_px(pass->level, figure)};
    float age = figure->state_ticks, stretch = lively && !hunched ? baker_stretch(figure, feelings) : 0;
    if (figure->state == PLAYER_DEAD) {
        bool drowned = drawn_cell(pass->level, cell_at(at.x), cell_at(at.y - 6)).terrain == TERRAIN_WATER;
        at.y += drowned ? age * 0.7F : age * (0.11F * age - 3);
        style.fade = age / 10 - 2;
    } else if (figure->state == PLAYER_FINISHED) {
        age = stage->clock; // the world's own clock has stopped
    } else if (feelings.pain > 0 && figure->state != PLAYER_DUCKING) {
        sprite = baker_sprite(stage->sprites, figure, "hurt", hunched);
    } else if (figure->safe && (!stage->options.flashes || fmodf(stage->clock, 10) < 5)) {
        style.fade = 0.45F;
    }
    int frame = figure->state == PLAYER_FINISHED ? sprite_frame_at(sprite, age) : baker_frame(sprite, figure);
    paris_draw_echoes(stage, figure, sprite, frame, at);
    paris_stand_dressed(stage, figure, sprite, frame, at, stretch, style);
    if (pass->scene->world->head.mode == MODE_SCRAMBLE) paris_draw_scrambler(pass, figure);
}

// Dashes march along the line that the shot will take, as far as he sees or to the first wall.
static void draw_aim(const ParisPass *pass, const Figure *man) {
    int reach = man->object->params[MAFIA_SIGHT] * TILE_PX, y = (int)floorf(man->y) - GUN_HEIGHT_PX;
    int grown = int_min(reach, 20 + (int)(man->state_ticks * 24));
    for (int along = 18 + (int)man->state_ticks % 8; along < grown; along += 8) {
        int x = (int)floorf(man->x) + man->facing * along - 2;
        if (solid_at(pass->level, cell_at((float)x + 2), cell_at((float)y))) break;
        stage_fill(pass->stage, (SDL_Rect){x - 2, y - 1, 8, 3}, DANGER);
        stage_fill(pass->stage, (SDL_Rect){x, y, 4, 1}, DASH);
    }
}

void paris_draw_stars(const Stage *stage, float x, float y, float age) {
    for (int i = 0; i < 3; i++) {
        float angle = age / 8 + (float)i * 2.1F;
        stage_centre(stage, sprite_find(stage->sprites, "paris/star"), 0,
                     (SDL_FPoint){x + 8 * cosf(angle), y + 2 * sinf(angle)}, (SpriteStyle){0});
    }
}

static void draw_mood(const ParisPass *pass, const Figure *figure) {
    const Stage *stage = pass->stage;
    float age = figure->state_ticks, head = figure->y - PARIS_ART[figure->kind].height_px;
    if (figure->state == ACTOR_WARNING) {
        const Sprite *alert = sprite_find(stage->sprites, "paris/alert");
        stage_stand(stage, alert, stage->options.flashes ? sprite_frame_at(alert, age) : 0,
                    (SDL_FPoint){figure->x, head - fmaxf(0, 5 - fabsf(age - 4))}, 0, (SpriteStyle){0});
    } else if (figure->state == ACTOR_STUNNED) {
        paris_draw_stars(stage, figure->x, head + 3, age);
    } else if (figure->state == ACTOR_IDLE && figure->kind == OBJECT_DOG && age > TICKS_PER_SECOND) {
        float risen = fmodf(stage->clock, 80) / 10;
        stage_centre(stage, sprite_find(stage->sprites, "paris/sleep"), 0,
                     (SDL_FPoint){figure->x + (float)figure->facing * (6 + risen / 2), head + 2 - risen},
                     (SpriteStyle){0});
    }
}

static void draw_waypoints(const ParisPass *pass, const Actor *actor) {
    for (int i = 0; i < ACTOR_WAYPOINTS && actor->waypoints[i] > 0; i++)
        paris_put(pass, sprite_find(pass->stage->sprites, "paris/you"), 0,
                  cell_of_code(pass->level, actor->waypoints[i]));
}

static void draw_enemy(const ParisPass *pass, const Figure *figure) {
    const Sprite *sprite = paris_figure_sprite(pass->stage->sprites, figure, false);
    float age = figure->state_ticks;
    bool shooting =
        figure->kind == OBJECT_MAFIA && (figure->state == ACTOR_WARNING || figure->state == ACTOR_ATTACKING);
    bool stomped = figure->state == ACTOR_STUNNED && age < SQUASH_TICKS;
    stage_stand(pass->stage, sprite, shooting ? sprite_frame_once(sprite, age) : sprite_frame_at(sprite, age),
                (SDL_FPoint){figure->x, figure->y}, stomped ? -0.35F * (1 - age / SQUASH_TICKS) : 0,
                (SpriteStyle){.flipped = figure->facing < 0, .white = stomped && age < 4});
    draw_mood(pass, figure);
    if (pass->stage->options.paths) draw_waypoints(pass, &pass->scene->world->actors[figure->id]);
}

static void draw_figure(const ParisPass *pass, const Figure *figure) {
    if (figure->type == FIGURE_ACTOR && figure->kind == OBJECT_MAFIA && figure->state == ACTOR_WARNING)
        draw_aim(pass, figure);
    if (paris_draw_quarry(pass, figure) || !stage_sees(pass->stage, figure->x, figure->y, FIGURE_REACH_PX))
        return;
    if (figure->type == FIGURE_SHOT && figure->kind == SHOT_LOAF) {
        paris_draw_loose_loaf(pass, figure);
    } else if (figure->type == FIGURE_SHOT) {
        const Sprite *shot = sprite_find(pass->stage->sprites, "paris/shot");
        stage_centre(pass->stage, shot, sprite_frame_at(shot, figure->state_ticks),
                     (SDL_FPoint){figure->x - (float)figure->facing * 4, figure->y},
                     (SpriteStyle){.flipped = figure->facing < 0});
    } else if (figure->type == FIGURE_ACTOR) {
        if (figure->kind != OBJECT_PLATFORM) draw_enemy(pass, figure);
    } else if (figure->state != PLAYER_ABSENT) {
        draw_baker(pass, figure);
    }
}

void paris_draw_figures(const ParisPass *pass, Depth depth) {
    const Scene *scene = pass->scene;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (depth == (figure->ghost                 ? DEPTH_GHOSTS
                      : figure->own                 ? DEPTH_OWN
                      : figure->type == FIGURE_SHOT ? DEPTH_SHOTS
                                                    : DEPTH_OTHERS))
            draw_figure(pass, figure);
}
