// The painter of the race and the scramble: its sprites, its camera, and the order of its layers.
#include "client/games/paris/painting.h"

#include "shared/games/paris/paris.h"

#include <math.h>
#include <stdio.h>

// The camera, in pixels from the player's feet.
static const float LEAD_PX = 60, LEAD_PX_A_TICK = 2.2F, REST_Y = -36, FALLING_Y = 44, JUMP_SLACK_PX = 62;
static const float HURRYING_PX_A_TICK = 1.2F, HIGHEST_BOUNCE_PX = 112;
enum { SKY_PX = 1 << 16, PEER_TICKS = 50 }; // a long duck looks down

static const Sprite *find(const Sprites *sprites, const Dress *dress, const char *prefix, const char *name) {
    char tag[64];
    snprintf(tag, sizeof tag, "%s_%s", prefix, name);
    return sprite_in(sprites, dress->sheet, tag);
}

static void find_dress(Dress *dress, const Sprites *sprites, Theme theme) {
    static const char *const HOUSE_PARTS[HOUSE_PART_COUNT] = {
        "plaster",  "window",    "balcony",  "porthole",  "corner", "eaves",
        "low_door", "high_door", "low_shop", "high_shop", "dormer"};
    snprintf(dress->sheet, sizeof dress->sheet, "paris_%s", THEMES[theme]);
    for (int solid = 0; solid < 2; solid++) {
        for (int i = 0; i < MATERIAL_COUNT; i++) {
            dress->patterns[solid][i] = find(sprites, dress, solid ? "solid" : "wall", MATERIALS[i]);
            dress->tops[solid][i] = find(sprites, dress, solid ? "top" : "coping", MATERIALS[i]);
        }
        for (int i = 0; i < HOUSE_PART_COUNT; i++)
            dress->house[solid][i] = find(sprites, dress, solid ? "solid" : "wall", HOUSE_PARTS[i]);
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        dress->features[0][i] = find(sprites, dress, "low", MATERIALS[i]);
        dress->features[1][i] = find(sprites, dress, "high", MATERIALS[i]);
        dress->finds[i] = find(sprites, dress, "finds", MATERIALS[i]);
    }
    for (int i = 0; i < PROP_COUNT; i++) {
        dress->props[0][i] = find(sprites, dress, "distant", PROPS[i]);
        dress->props[1][i] = find(sprites, dress, "prop", PROPS[i]);
    }
    dress->edges = sprite_in(sprites, dress->sheet, "edges");
    dress->depths = sprite_in(sprites, dress->sheet, "depths");
    dress->shadows = sprite_in(sprites, dress->sheet, "shadows");
    dress->returns = sprite_in(sprites, dress->sheet, "returns");
    dress->skirting = sprite_in(sprites, dress->sheet, "skirting");
    dress->glazing = sprite_in(sprites, dress->sheet, "glazing");
    dress->beams = sprite_in(sprites, dress->sheet, "beams");
    dress->murk = sprite_in(sprites, dress->sheet, "murk");
    dress->falls = sprite_in(sprites, dress->sheet, "falls");
    dress->mansard = sprite_in(sprites, dress->sheet, "mansard");
    dress->crate = sprite_in(sprites, dress->sheet, "crate");
    dress->waves = sprite_in(sprites, dress->sheet, "waves");
    dress->deep = sprite_in(sprites, dress->sheet, "deep");
    dress->halo = sprite_in(sprites, dress->sheet, "halo");
}

static void create(void *state, Stage *stage) {
    Paris *paris = state;
    for (int i = 0; i < COUNT_OF(paris->dresses); i++)
        find_dress(&paris->dresses[i], stage->sprites, (Theme)i);
}

static void reset(void *state) {
    Paris *paris = state;
    SDL_zero(paris->game);
}

static const Dress *dress_of(const Paris *paris, int32_t theme) {
    return &paris->dresses[theme < COUNT_OF(paris->dresses) ? theme : THEME_NOON];
}

// A jump leaves the picture level. It follows a fall at once, and looks down to where that will end.
static void aim_camera(void *state, const Stage *stage, const Scene *scene, CameraAim *aim) {
    Paris *paris = state;
    const Player *player = &scene->world->players[int_clamp(scene->slot, 0, WORLD_MAX_PLAYERS - 1)];
    bool airborne = player->state == PLAYER_JUMPING || player->state == PLAYER_FALLING;
    float speed = (float)(player->body.vx + player->lift.x) / FIXED_ONE, *lead = &paris->game.lead_px;
    if (!paris->game.led) *lead = LEAD_PX / 2;
    if (!paris->game.led || !airborne) paris->game.ground_y = scene->focus_y;
    paris->game.ground_y = fminf(paris->game.ground_y, scene->focus_y + HIGHEST_BOUNCE_PX);
    paris->game.led = true;
    if (fabsf(speed) > HURRYING_PX_A_TICK && player_active(player))
        *lead = SDL_clamp(*lead + copysignf(LEAD_PX_A_TICK, speed) * stage->ticks, -LEAD_PX, LEAD_PX);
    float fallen = scene->focus_y - paris->game.ground_y;
    aim->lead = (SDL_FPoint){*lead, REST_Y + SDL_clamp(fallen - TILE_PX, 0, FALLING_Y - REST_Y)};
    if (player->state == PLAYER_DUCKING && scene->tick - (float)player->state_since > PEER_TICKS)
        aim->lead.y = FALLING_Y;
    aim->slack_y = airborne && fallen <= 0 ? JUMP_SLACK_PX : 0;
    int sky = scene->level->look.theme == THEME_METRO ? 0 : SKY_PX;
    aim->bounds.y -= sky;
    aim->bounds.h += sky;
}

static void run_down(float *ticks_left, float ticks) {
    *ticks_left = fmaxf(0, *ticks_left - ticks);
}

static void pass_time(Paris *paris, float ticks) {
    for (int i = 0; i < WORLD_MAX_PLAYERS; i++) {
        run_down(&paris->game.players[i].squash, ticks);
        run_down(&paris->game.players[i].pain, ticks);
    }
    run_down(&paris->game.bounce, ticks);
    run_down(&paris->game.loot_pop, ticks);
    run_down(&paris->game.health_pop, ticks);
}

// Where a level is narrower than the picture, what nobody can reach is dimmed.
static void dim_beyond_sides(const Stage *stage, const Level *level) {
    const SDL_Color DIM = {27, 18, 38, 110};
    SDL_Rect part = stage->part;
    int width = level->width * TILE_PX;
    if (stage->still || width >= part.w) return;
    stage_fill(stage, (SDL_Rect){part.x, part.y, -part.x, part.h}, DIM);
    stage_fill(stage, (SDL_Rect){width, part.y, part.x + part.w - width, part.h}, DIM);
}

static void draw(void *state, Stage *stage, const Scene *scene) {
    Paris *paris = state;
    const Level *level = scene->level;
    const Street street = {stage, scene, level, paris, dress_of(paris, level->look.theme)};
    pass_time(paris, stage->ticks);
    bool on_the_tower = level->height > level->width; // nothing else in Paris is such a climb
    // The city stands at the start's height, or at the foot of a level that starts high above it.
    int ground_row = int_max(level->start.y + 1, level->height - 12);
    paris_draw_layers(stage, street.dress, (float)stage->part.x, ground_row * TILE_PX - stage->part.y,
                      !on_the_tower);
    paris_draw_walls(&street);
    paris_draw_props(&street);
    paris_draw_solids(&street);
    paris_draw_terrain(&street);
    paris_draw_pigeons(&street, &paris->game.pigeons);
    paris_draw_figures(&street, DEPTH_GHOSTS); // so that a crowd hides neither bread nor enemies
    paris_draw_fixtures(&street);
    paris_draw_platforms(&street);
    for (Depth depth = DEPTH_OTHERS; depth < DEPTH_COUNT; depth++) paris_draw_figures(&street, depth);
    paris_draw_water(&street);
    paris_leave_trails(&street);
    stage_draw_particles(stage);
    dim_beyond_sides(stage, level);
}

static void draw_backdrop(void *state, Stage *stage, Theme theme, float scroll_px) {
    paris_draw_layers(stage, dress_of(state, (int32_t)theme), scroll_px, stage->part.h - TILE_PX, true);
}

const Painter PARIS_PAINTER = {
    .state_size = sizeof(Paris),
    .create = create,
    .reset = reset,
    .aim = aim_camera,
    .event = paris_event,
    .draw = draw,
    .draw_hud = paris_draw_hud,
    .draw_backdrop = draw_backdrop,
    .name_height_px = 26,
    .icons = {[OBJECT_START] = "baker0/stand",
              [OBJECT_FLAG] = "paris/flag_icon",
              [OBJECT_CHECKPOINT] = "paris/checkpoint_icon",
              [OBJECT_BREAD] = "paris/bread",
              [OBJECT_PLATFORM] = "paris/lift",
              [OBJECT_MAFIA] = "mafia/icon",
              [OBJECT_CAR] = "cars/slow_idle",
              [OBJECT_DOG] = "dog/walk"},
};
