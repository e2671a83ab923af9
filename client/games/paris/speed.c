#include "client/games/paris/speed.h"

#include <math.h>

#include "client/games/paris/outfit.h"
#include "shared/games/paris/moves.h"

// Speeds are pixels a tick.
static const float RUN_SPEED = (float)SIDE_RUN_SPEED / FIXED_ONE, SPRINT_SPEED = 3.1F, STREAK_SPEED = 3.4F,
                   ECHO_SPEED = 4.5F, HURRYING_SPEED = 1.2F;
// The camera's lead at a run, and at the top speed: either shows about a second of the way.
static const float LEAD_PX = 60, TOP_LEAD_PX = 150, LEAD_PX_A_TICK = 2.2F, RELAX_PX_A_TICK = 0.7F;
enum { ECHOES = 2, ECHO_TICKS = 2, HALF_WIDTH_PX = 5 };

static const Burst SKID = {1, "effects/skid", .life = 16};
static const Burst HOOP = {1, "effects/chain", .life = 18};
static const Burst KICK = {1, "effects/kick", .life = 16};
static const Burst STREAK = {1, "effects/streak", .scatter = {4, 8}, .life = 12};
static const Burst SPARK = {1,         "effects/spark", .drift = {0, -0.9F}, .speed = 0.5F, .gravity = 0.1F,
                            .life = 13};
static const Burst PUFF = {4, "effects/dust", .scatter = {4, 2}, .speed = 0.7F, .drag = 0.08F, .life = 16};
static const Burst STARS = {4, "paris/star", .speed = 1.6F, .drag = 0.1F, .life = 18};

// From 0 at a run to 1 at the top speed.
static float haste(float speed) {
    return SDL_clamp((fabsf(speed) - RUN_SPEED) / ((float)TOP_SPEED / FIXED_ONE - RUN_SPEED), 0, 1);
}

const char *paris_speed_tag(const Figure *baker) {
    if (baker->state == PLAYER_RUNNING && fabsf(baker->vx) > SPRINT_SPEED) return "sprint";
    if (baker->state == PLAYER_LEAPING && baker->vy < -SPRINT_SPEED) return "kick";
    if (baker->state == PLAYER_STUMBLING && baker->vx * (float)baker->facing < 0) return "bonk";
    return NULL;
}

float paris_slope_sink_px(const Level *level, const Figure *baker) {
    if (player_airborne(&(Player){.state = baker->state})) return 0;
    Fixed x = PX(baker->x), y = PX(baker->y);
    // A ghost's place is rounded, and a blend of two ticks cuts corners.
    if (slope_sinking(level, (Box){x - PX(HALF_WIDTH_PX), y, x + PX(HALF_WIDTH_PX), y + PX(2)}).depth == 0)
        return 0;
    for (int px = 0; px <= HALF_WIDTH_PX + 1; px++) {
        Box point = {x, y + PX(px), x + 1, y + PX(px) + 1};
        if (slope_sinking(level, point).depth > 0 ||
            TERRAINS[level_terrain(level, tile_of(x), tile_of(point.top))].solid)
            return (float)px;
    }
    return 0;
}

void paris_draw_echoes(const Stage *stage, const Figure *baker, const Sprite *sprite, int frame,
                       SDL_FPoint at) {
    if (baker->ghost || stage->still || fabsf(baker->vx) < ECHO_SPEED || baker->state == PLAYER_FINISHED)
        return;
    for (int i = ECHOES; i > 0; i--) {
        float ago = (float)(i * ECHO_TICKS), fall = baker->vy * fminf(ago, baker->state_ticks);
        paris_stand_dressed(
            stage, baker, sprite, frame, (SDL_FPoint){at.x - baker->vx * ago, at.y - fall}, 0,
            (SpriteStyle){.flipped = baker->facing < 0, .fade = 1 - 0.45F * haste(baker->vx) / (float)i});
    }
}

// `ahead` and `up` are pixels from the feet.
static void put(Stage *stage, Burst burst, SDL_FPoint feet, int facing, float ahead, float up) {
    burst.flipped = facing < 0;
    stage_burst(stage, &burst, (SDL_FPoint){feet.x + (float)facing * ahead, feet.y - up});
}

void paris_move_event(Stage *stage, const Scene *scene, const Event *event) {
    int facing = scene->world->players[int_clamp(event->who, 0, WORLD_MAX_PLAYERS - 1)].facing;
    SDL_FPoint feet = event_place(event);
    switch ((EventKind)event->kind) {
    case EVENT_LEAPT:
    case EVENT_ROLLED: put(stage, PUFF, feet, facing, 0, 2); break;
    case EVENT_BOOSTED: put(stage, HOOP, feet, facing, 6, 12); break;
    case EVENT_KICKED: put(stage, KICK, feet, facing, 2, 6); break;
    case EVENT_STUMBLED: put(stage, STARS, feet, facing, 0, 14); break;
    case EVENT_BONKED:
        put(stage, STARS, feet, facing, HALF_WIDTH_PX, 12);
        if (event->who == scene->slot) stage_shake(stage, 2.5F);
        break;
    default: break;
    }
}

void paris_leave_wakes(const ParisPass *pass) {
    Stage *stage = pass->stage;
    const Scene *scene = pass->scene;
    if (scene->world->head.outcome != OUTCOME_PLAYING) return;
    for (const Figure *baker = scene->figures; baker < scene->figures + scene->figure_count; baker++) {
        if (baker->type != FIGURE_PLAYER || baker->ghost || baker->away ||
            !stage_sees(stage, baker->x, baker->y, TILE_PX))
            continue;
        SDL_FPoint feet = {baker->x, baker->y + paris_slope_sink_px(pass->level, baker)};
        float speed = fabsf(baker->vx);
        bool skids = baker->state == PLAYER_SLIDING || baker->state == PLAYER_ROLLING;
        if (skids && stage_every(stage, 4)) put(stage, SKID, feet, baker->facing, -10, 6);
        if (skids && speed > ECHO_SPEED && stage_every(stage, 2))
            put(stage, SPARK, feet, baker->facing, -4, 1);
        if (speed > STREAK_SPEED && stage_every(stage, speed > ECHO_SPEED ? 3 : 6))
            put(stage, STREAK, feet, baker->facing, -18, 10);
    }
}

// It turns quickly and draws in slowly, so that one lost link does not rock the picture.
float paris_lead_px(float lead_px, const Player *player, float ticks) {
    float speed = (float)(player->body.vx + player->lift.x) / FIXED_ONE;
    float most = LEAD_PX + (TOP_LEAD_PX - LEAD_PX) * haste((float)player->body.vx / FIXED_ONE);
    most = fmaxf(most, fabsf(lead_px) - RELAX_PX_A_TICK * ticks);
    if (fabsf(speed) > HURRYING_SPEED && player_active(player))
        lead_px += copysignf(LEAD_PX_A_TICK, speed) * ticks;
    return SDL_clamp(lead_px, -most, most);
}
