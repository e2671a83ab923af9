// The painter of the race and the scramble: its sprites, its camera, and the order of its layers.
#include <math.h>
#include <stdio.h>

#include "client/games/paris/outfit.h"
#include "client/games/paris/speed.h"
#include "shared/games/paris/arena.h"

static const float FIRST_LEAD_PX = 30; // how far the camera looks ahead at the start

static const Sprite *find(const Sprites *sprites, const ThemeArt *art, const char *prefix, const char *name) {
    char tag[64];
    snprintf(tag, sizeof tag, "%s_%s", prefix, name);
    return sprite_in(sprites, art->sheet, tag);
}

static void find_art(ThemeArt *art, const Sprites *sprites, Theme theme) {
    static const char *const HOUSE_PARTS[HOUSE_PART_COUNT] = {
        "plaster",  "window",    "balcony",  "porthole",  "corner", "eaves",
        "low_door", "high_door", "low_shop", "high_shop", "dormer"};
    art->theme = theme;
    snprintf(art->sheet, sizeof art->sheet, "paris_%s", THEMES[theme]);
    for (int solid = 0; solid < 2; solid++) {
        for (int i = 0; i < MATERIAL_COUNT; i++) {
            art->patterns[solid][i] = find(sprites, art, solid ? "solid" : "wall", MATERIALS[i]);
            art->tops[solid][i] = find(sprites, art, solid ? "top" : "coping", MATERIALS[i]);
        }
        for (int i = 0; i < HOUSE_PART_COUNT; i++)
            art->house[solid][i] = find(sprites, art, solid ? "solid" : "wall", HOUSE_PARTS[i]);
    }
    for (int i = 0; i < MATERIAL_COUNT; i++) {
        art->features[0][i] = find(sprites, art, "low", MATERIALS[i]);
        art->features[1][i] = find(sprites, art, "high", MATERIALS[i]);
        art->finds[i] = find(sprites, art, "finds", MATERIALS[i]);
        art->cellars[i] = find(sprites, art, "cellar", MATERIALS[i]);
        art->slopes[i] = find(sprites, art, "slope", MATERIALS[i]);
    }
    for (int i = 0; i < PROP_COUNT; i++) {
        art->props[0][i] = find(sprites, art, "distant", PROPS[i]);
        art->props[1][i] = find(sprites, art, "prop", PROPS[i]);
    }
    art->edges = sprite_in(sprites, art->sheet, "edges");
    art->depths = sprite_in(sprites, art->sheet, "depths");
    art->shadows = sprite_in(sprites, art->sheet, "shadows");
    art->returns = sprite_in(sprites, art->sheet, "returns");
    art->skirting = sprite_in(sprites, art->sheet, "skirting");
    art->glazing = sprite_in(sprites, art->sheet, "glazing");
    art->beams = sprite_in(sprites, art->sheet, "beams");
    art->murk = sprite_in(sprites, art->sheet, "murk");
    art->falls = sprite_in(sprites, art->sheet, "falls");
    art->mansard = sprite_in(sprites, art->sheet, "mansard");
    art->crate = sprite_in(sprites, art->sheet, "crate");
    art->waves = sprite_in(sprites, art->sheet, "waves");
    art->deep = sprite_in(sprites, art->sheet, "deep");
    art->halo = sprite_in(sprites, art->sheet, "halo");
    art->newel = sprite_in(sprites, art->sheet, "newel");
}

static void create(void *state, Stage *stage) {
    ParisDrawState *paris = state;
    for (int i = 0; i < COUNT_OF(paris->themes); i++) find_art(&paris->themes[i], stage->sprites, (Theme)i);
}

static void reset(void *state) {
    ParisDrawState *paris = state;
    SDL_zero(paris->game);
}

static const ThemeArt *art_of(const ParisDrawState *paris, int32_t theme) {
    return &paris->themes[theme < COUNT_OF(paris->themes) ? theme : THEME_NOON];
}

static void aim_camera(void *state, const Stage *stage, const Scene *scene, CameraAim *aim) {
    if (is_arena(scene->level)) {
        paris_frame_arena(stage, scene, aim);
        return;
    }
    ParisDrawState *paris = state;
    const Player *player = paris_followed(scene);
    float lead_px = paris->game.led ? paris->game.lead_px : FIRST_LEAD_PX;
    paris->game.led = true;
    aim->lead.x = paris->game.lead_px = paris_lead_px(lead_px, player, stage->ticks);
    paris_frame_height(&paris->game.framing, stage, scene, aim);
}

static void run_down(float *ticks_left, float ticks) {
    *ticks_left = fmaxf(0, *ticks_left - ticks);
}

static void pass_time(ParisDrawState *paris, float ticks) {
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
    ParisDrawState *paris = state;
    const Level *level = scene->level;
    const ParisPass pass = {stage, scene, level, paris, art_of(paris, level->look.theme)};
    pass_time(paris, stage->ticks);
    // The city stands at the start's height, or at the foot of a level that starts high above it.
    int ground_row = is_arena(level) ? level->height - 2 : int_max(level->start.y + 1, level->height - 12);
    paris_draw_layers(stage, pass.art, (float)stage->part.x, ground_row * TILE_PX - stage->part.y, level);
    paris_draw_walls(&pass);
    paris_draw_landmarks(&pass);
    paris_draw_props(&pass);
    paris_draw_solids(&pass);
    paris_draw_slopes(&pass);
    paris_draw_terrain(&pass);
    paris_draw_pigeons(&pass, &paris->game.pigeons);
    paris_draw_outfit_trails(&pass, &paris->game.trails);
    paris_draw_figures(&pass, DEPTH_GHOSTS); // so that a crowd hides neither bread nor enemies
    (is_arena(level) ? paris_draw_arena_fixtures : paris_draw_fixtures)(&pass);
    paris_draw_platforms(&pass, false);
    for (Depth depth = DEPTH_OTHERS; depth < DEPTH_COUNT; depth++) paris_draw_figures(&pass, depth);
    paris_draw_water(&pass);
    paris_draw_platforms(&pass, true);
    paris_leave_trails(&pass);
    paris_leave_wakes(&pass);
    stage_draw_particles(stage);
    dim_beyond_sides(stage, level);
}

static void draw_backdrop(void *state, Stage *stage, Theme theme, float scroll_px) {
    paris_draw_layers(stage, art_of(state, (int32_t)theme), scroll_px, stage->part.h - TILE_PX, NULL);
}

const Painter PARIS_PAINTER = {
    .state_size = sizeof(ParisDrawState),
    .create = create,
    .reset = reset,
    .aim = aim_camera,
    .event = paris_event,
    .draw = draw,
    .draw_hud = paris_draw_hud,
    .draw_backdrop = draw_backdrop,
    .name_height_px = 26,
};
