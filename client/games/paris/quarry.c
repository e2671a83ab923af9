// The van and the don, and what they throw.
#include <math.h>

#include "client/games/paris/painting.h"
#include "shared/games/paris/arena.h"
#include "shared/games/paris/paris.h"

enum { GAUGE_PX = 36, PIP_PX = 6, BACKFIRE_TICKS = 16, HURT_TICKS = 12, EDGE_PX = 22 };
enum { VAN_REACH_PX = 48, STRIP_PX = 2, WIDEST_ARC_PX = 16 * TILE_PX };
static const float ARC_STEEPNESS = 0.5F; // at take-off, as a gentle slope

static const SDL_Color PLATE = {27, 18, 38, 230}, LEFT_IN_IT = {255, 194, 51, 255},
                       SPENT = {92, 70, 110, 255};

static const Burst SMOKE = {3,         "effects/smoke", .scatter = {6, 3}, .drift = {0, -0.5F}, .speed = 0.5F,
                            .life = 34};
static const Burst CRASH = {
    14, "effects/smoke", .scatter = {24, 12}, .drift = {0, -0.6F}, .speed = 1.4F, .drag = 0.04F, .life = 44};
static const Burst SLAM = {12, "effects/dust", .scatter = {14, 1}, .speed = 1.4F, .drag = 0.08F, .life = 22};
static const Burst SPLINTERS = {1, "van/crate_break", .life = 20};
static const Burst STAVES = {1, "van/barrel_break", .life = 20};

static void stand(const ParisPass *pass, const Figure *figure, const char *name, float ticks, bool loops) {
    const Sprite *sprite = sprite_find(pass->stage->sprites, name);
    stage_stand(pass->stage, sprite, (loops ? sprite_frame_at : sprite_frame_once)(sprite, ticks),
                (SDL_FPoint){figure->x, figure->y}, 0, (SpriteStyle){.flipped = figure->facing < 0});
}

static const Actor *actor_of(const ParisPass *pass, const Figure *figure) {
    return &pass->scene->world->actors[figure->id];
}

static bool road_at(const Level *level, SDL_FPoint at, float *road_px) {
    Fixed road;
    bool found = paris_road_under(level, (Vec){(Fixed)(at.x * FIXED_ONE), (Fixed)(at.y * FIXED_ONE)},
                                  VAN_ROAD_ROWS, &road);
    if (found) *road_px = (float)road / FIXED_ONE;
    return found;
}

// Where a wheel is drawn: on the road, or on an arc from one side of a gap to the other.
static float wheel_y(const Level *level, SDL_FPoint at) {
    float spans[2] = {0, 0}, ends[2] = {at.y, at.y};
    for (int side = 0; side < 2; side++)
        while (spans[side] < WIDEST_ARC_PX &&
               !road_at(level, (SDL_FPoint){at.x + (side ? spans[side] : -spans[side]), at.y}, &ends[side]))
            spans[side]++;
    float gap = fmaxf(spans[0] + spans[1], 1);
    return ends[0] + ((ends[1] - ends[0]) - spans[1] * ARC_STEEPNESS) * spans[0] / gap;
}

// It leans with its wheels, a strip at a time. Gives the height of its middle.
static float drive(const ParisPass *pass, const Figure *figure, const char *name, float ticks, bool loops) {
    const Stage *stage = pass->stage;
    float axle = (float)VAN_AXLE / FIXED_ONE;
    float left = wheel_y(pass->level, (SDL_FPoint){figure->x - axle, figure->y});
    float right = wheel_y(pass->level, (SDL_FPoint){figure->x + axle, figure->y});
    Figure strip = *figure;
    if (left == right || stage->still) {
        stand(pass, figure, name, ticks, loops);
        return figure->y;
    }
    SDL_Renderer *renderer = stage->canvas->renderer;
    for (int x = -VAN_REACH_PX; x < VAN_REACH_PX; x += STRIP_PX) {
        strip.y = (left + right) / 2 + (right - left) * ((float)x + STRIP_PX / 2.0F) / (2 * axle);
        SDL_RenderSetClipRect(
            renderer, &(SDL_Rect){(int)floorf(figure->x) + x - stage->part.x, 0, STRIP_PX, stage->part.h});
        stand(pass, &strip, name, ticks, loops);
    }
    SDL_RenderSetClipRect(renderer, NULL);
    return (left + right) / 2;
}

static void draw_van(const ParisPass *pass, const Figure *figure) {
    const Actor *van = actor_of(pass, figure);
    float age = figure->state_ticks, hurt = pass->scene->tick - (float)van->hurt_at, foot;
    if (van->health == 0) {
        drive(pass, figure, "van/wreck", pass->stage->clock, true);
        return;
    }
    if (figure->state == ACTOR_WARNING)
        foot = drive(pass, figure, "van/throw", age, false);
    else if (figure->state == ACTOR_ATTACKING && age < HURT_TICKS)
        foot = drive(pass, figure, "van/throw", VAN_WARNING_TICKS + age, false);
    else if (van->hurt_at > 0 && hurt < BACKFIRE_TICKS)
        foot = drive(pass, figure, "van/hit", fmaxf(hurt, 0), false);
    else
        foot = drive(pass, figure, "van/drive", pass->stage->clock, true);
    if (pass->stage->still) return;
    int worn = van_wear_percent(van, figure->object);
    SDL_Rect gauge = {(int)floorf(figure->x) - GAUGE_PX / 2, (int)floorf(foot) - 50, GAUGE_PX, 3};
    stage_fill(pass->stage, (SDL_Rect){gauge.x - 1, gauge.y - 1, gauge.w + 2, gauge.h + 2}, PLATE);
    stage_fill(pass->stage, gauge, SPENT);
    gauge.w -= GAUGE_PX * worn / 100;
    stage_fill(pass->stage, gauge, LEFT_IN_IT);
    if (stage_every(pass->stage, 24 - (float)worn / 5))
        stage_burst(pass->stage, &SMOKE, (SDL_FPoint){figure->x + (float)figure->facing * 26, foot - 20});
}

// One for each blow that he takes, lit while it is still to come.
static void draw_pips(const ParisPass *pass, const Figure *figure, SDL_FPoint at) {
    int blows = figure->object->path_count + 1, left = blows - actor_of(pass, figure)->phase;
    SDL_Rect pip = {(int)floorf(at.x) - blows * PIP_PX / 2, (int)floorf(at.y), PIP_PX - 2, 3};
    stage_fill(pass->stage, (SDL_Rect){pip.x - 1, pip.y - 1, blows * PIP_PX, pip.h + 2}, PLATE);
    for (int i = 0; i < blows; i++, pip.x += PIP_PX)
        stage_fill(pass->stage, pip, i < left ? LEFT_IN_IT : SPENT);
}

// Out of the picture, his face at its edge shows the way to his stage.
static void point_to_don(const ParisPass *pass, const Figure *figure) {
    SDL_Rect part = pass->stage->part;
    SDL_FPoint foot = foot_of(don_stage(figure->object, actor_of(pass, figure)->phase));
    SDL_FPoint at = {
        SDL_clamp(foot.x, (float)(part.x + EDGE_PX), (float)(part.x + part.w - EDGE_PX)),
        SDL_clamp(foot.y - 20, (float)(part.y + 2 * EDGE_PX), (float)(part.y + part.h - 2 * EDGE_PX))};
    stage_centre(pass->stage, sprite_find(pass->stage->sprites, "don/icon"), 0, at, (SpriteStyle){0});
    draw_pips(pass, figure, (SDL_FPoint){at.x, at.y + 12});
}

static void draw_don(const ParisPass *pass, const Figure *figure) {
    const Actor *don = actor_of(pass, figure);
    bool leaps = don->timer == DON_LEAP;
    float age = figure->state_ticks;
    switch ((ActorState)figure->state) {
    case ACTOR_STUNNED:
        stand(pass, figure, age < TICKS_PER_SECOND ? "don/dizzy" : "don/beaten", pass->stage->clock, true);
        return;
    case ACTOR_WARNING: stand(pass, figure, leaps ? "don/warn" : "don/aim", age, leaps); break;
    case ACTOR_LEAPING: stand(pass, figure, "don/leap", age, false); break;
    case ACTOR_ATTACKING:
        stand(pass, figure, leaps ? "don/slam" : "don/fire", leaps ? age + 3 : age, !leaps);
        break;
    case ACTOR_MOVING:
        stand(pass, figure, age < HURT_TICKS ? "don/hurt" : "don/leap",
              age * DON_LEAP_TICKS / DON_VAULT_TICKS, false);
        break;
    default: stand(pass, figure, "don/idle", age, true);
    }
    if (pass->stage->still) return;
    if (stage_sees(pass->stage, figure->x, figure->y - 20, 12))
        draw_pips(pass, figure, (SDL_FPoint){figure->x, figure->y - 48});
    else
        point_to_don(pass, figure);
}

static void draw_thrown(const ParisPass *pass, const Figure *figure) {
    const Stage *stage = pass->stage;
    const char *name = figure->kind == SHOT_WAVE     ? "don/shockwave"
                       : figure->kind == SHOT_BARREL ? "van/barrel"
                       : figure->vx != 0             ? "van/crate_flying"
                                                     : "van/crate";
    const Sprite *sprite = sprite_find(stage->sprites, name);
    float foot = figure->y + (float)(figure->kind == SHOT_WAVE ? WAVE_RADIUS : CARGO_RADIUS) / FIXED_ONE;
    SpriteStyle style = {.flipped = figure->facing < 0};
    int frame = sprite_frame_at(sprite, figure->state_ticks);
    if (figure->kind == SHOT_CRATE && figure->vx != 0)
        stage_centre(stage, sprite, frame, (SDL_FPoint){figure->x, figure->y}, style);
    else
        stage_stand(stage, sprite, frame, (SDL_FPoint){figure->x, foot}, 0, style);
}

bool paris_draw_quarry(const ParisPass *pass, const Figure *figure) {
    if (figure->type == FIGURE_SHOT && figure->kind != SHOT_MAFIA && figure->kind != SHOT_LOAF)
        draw_thrown(pass, figure);
    else if (figure->type == FIGURE_ACTOR && figure->kind == OBJECT_VAN)
        draw_van(pass, figure);
    else if (figure->type == FIGURE_ACTOR && figure->kind == OBJECT_DON)
        draw_don(pass, figure);
    else
        return false;
    return true;
}

bool paris_quarry_event(Stage *stage, const Event *event) {
    SDL_FPoint at = event_place(event);
    if (event->kind == EVENT_SHOT_STOPPED && (event->what == SHOT_CRATE || event->what == SHOT_BARREL)) {
        stage_burst(stage, event->what == SHOT_CRATE ? &SPLINTERS : &STAVES, at);
    } else if (event->kind == EVENT_ENEMY_DIED) {
        stage_burst(stage, &CRASH, (SDL_FPoint){at.x, at.y - 16});
        stage_shake(stage, 5);
    } else if (event->kind == EVENT_ENEMY_ATTACKED && event->what == OBJECT_DON) {
        stage_burst(stage, &SLAM, at);
        stage_shake(stage, 3);
    } else {
        return false;
    }
    return true;
}
