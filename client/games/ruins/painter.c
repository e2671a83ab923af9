// The Ruins' painter: what is drawn over what.
#include "client/games/ruins/descent.h"

static const float LOOK_AHEAD_PX = 22;
// In a boss's fight: what the HUD takes of the picture's top and foot, and what the player still sees behind
// them.
enum { HUD_PX = 32, BEHIND_PX = 14, BESIDE_PX = 90 };

static void create(void *state, Stage *stage) {
    (void)stage;
    RuinsDrawState *ruins = state;
    ruins->light = light_create();
}

static void destroy(void *state) {
    RuinsDrawState *ruins = state;
    plan_free(&ruins->plan);
    light_destroy(ruins->light);
    free(ruins->queue);
    survey_clear(&ruins->survey);
}

static void reset(void *state) {
    RuinsDrawState *ruins = state;
    SDL_zero(ruins->game);
}

const Actor *ruins_roused_boss(const World *world) {
    const Actor *boss = ruins_boss(world);
    return boss != NULL && boss->state != ACTOR_IDLE ? boss : NULL;
}

SDL_Rect ruins_figure_extent(const Figure *figure) {
    int radius = figure->type == FIGURE_ACTOR ? ENEMIES[figure->kind].radius / FIXED_ONE : 7;
    return (SDL_Rect){-3 * radius / 2, -3 * radius, 3 * radius, 4 * radius};
}

// The middle of what the two fighters cover together. Where they are too far apart for the picture, the
// player stays in it.
static SDL_FPoint lead_between(const Canvas *canvas, SDL_FPoint player, const Actor *boss) {
    SDL_Rect own = ruins_figure_extent(&(Figure){.type = FIGURE_PLAYER}), both,
             its = ruins_figure_extent(&(Figure){.type = FIGURE_ACTOR, .kind = boss->kind});
    its.x += boss->body.x / FIXED_ONE - (int)player.x;
    its.y += boss->body.y / FIXED_ONE - (int)player.y;
    SDL_UnionRect(&own, &its, &both);
    int across = canvas->width / 2 - BESIDE_PX, down = canvas->height / 2 - HUD_PX - BEHIND_PX;
    return (SDL_FPoint){(float)int_clamp(both.x + both.w / 2, -across, across),
                        (float)int_clamp(both.y + both.h / 2, own.y + own.h - down, own.y + down)};
}

// There is rock beyond the level, so the camera may go far enough to keep its edge from under the HUD.
static void aim(void *state, const Stage *stage, const Scene *scene, CameraAim *camera) {
    (void)state;
    const Player *player = &scene->world->players[int_clamp(scene->slot, 0, PARTY_MAX - 1)];
    if (player_active(player))
        camera->lead = place_towards((SDL_FPoint){0, 0}, player->controls.aim, LOOK_AHEAD_PX);
    const Actor *boss = ruins_roused_boss(scene->world);
    if (boss != NULL && !descent_shuts_out(scene, player))
        camera->lead = lead_between(stage->canvas, camera->focus, boss);
    const int margin = 3 * TILE_PX;
    camera->bounds =
        (SDL_Rect){-margin, -margin, camera->bounds.w + 2 * margin, camera->bounds.h + 2 * margin};
}

static void draw_figures(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    ruins_queue_scenery(pass);
    ruins_queue_fixtures(pass);
    ruins_queue_banners(pass);
    descent_queue_things(pass);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!stage_sees(pass->stage, figure->x, figure->y, 4 * TILE_PX)) continue;
        if (figure->type == FIGURE_PLAYER) ruins_queue_raider(pass, figure);
        if (figure->type == FIGURE_ACTOR) ruins_queue_enemy(pass, figure);
    }
    ruins_draw_queue(pass);
    stage_draw_particles(pass->stage);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_SHOT && !ruins_draw_missile(pass, figure)) ruins_draw_shot(pass, figure);
    ruins_draw_bulwarks(pass);
    descent_draw_relics(pass);
}

static void show_event(void *state, Stage *stage, const Scene *scene, const Event *event) {
    descent_event(&(RuinsPass){state, stage, scene}, event);
    if (!ruins_gear_event(&(RuinsPass){state, stage, scene}, event)) ruins_event(state, stage, scene, event);
}

static void draw_dungeon(const RuinsPass *pass) {
    const Stage *stage = pass->stage;
    plan_survey(&pass->ruins->plan, pass->scene->level, pass->scene->world,
                stage_cells(stage, LIGHT_MARGIN_CELLS + 1));
    ruins_draw_floor(pass);
    ruins_draw_walls(pass);
    ruins_draw_scenery(pass);
    ruins_draw_fittings(pass);
    descent_draw_fittings(pass);
    if (!stage->still) ruins_draw_light(pass);
}

static const Scene *without_the_hidden(RuinsDrawState *ruins, const Scene *scene) {
    Scene *shown = &ruins->shown;
    *shown = *scene;
    shown->figure_count = 0;
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type != FIGURE_ACTOR ||
            !floor_hides(scene->world, scene->level,
                         (Cell){(int)figure->x / TILE_PX, (int)figure->y / TILE_PX}))
            shown->figures[shown->figure_count++] = *figure;
    return shown;
}

static void draw(void *state, Stage *stage, const Scene *scene) {
    const RuinsPass pass = {state, stage, without_the_hidden(state, scene)};
    descent_follow_floor(&pass);
    draw_dungeon(&pass);
    if (!stage->still) {
        ruins_advance(&pass);
        ruins_draw_warnings(&pass);
    }
    draw_figures(&pass);
    if (stage->still) return;
    ruins_draw_signs(&pass);
    if (stage->options.paths) ruins_draw_paths(&pass);
}

// A gallery of pillars and torches, which repeats without end.
static void draw_backdrop(void *state, Stage *stage, Theme theme, float scroll_px) {
    enum { BAY = 8, REPEAT = 64 * BAY, COLUMNS = REPEAT + 8 * BAY, ROWS = 24 };
    static const char BAY_PLAN[ROWS][BAY + 1] = {
        "########", "########", "########", "##.t.###", "s......s", "........", "#.......", "m.......",
        "....r...", "........", "........", "........", "........", ".b......", "........", "#.......",
        "t.......", ".....m..", "~~~..~~~", "~~~..~~~", "~~~..~~~", "########", "########", "########"};
    static const uint8_t PROP_OF[128] = {['t'] = PROP_TORCH,
                                         ['s'] = PROP_STATUE,
                                         ['m'] = PROP_MUSHROOMS,
                                         ['r'] = PROP_RUBBLE,
                                         ['b'] = PROP_BONES};
    static const World NOBODY;
    uint8_t terrain[ROWS][COLUMNS], props[ROWS][COLUMNS], materials[ROWS][COLUMNS] = {{0}};
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            char letter = BAY_PLAN[y][x % BAY];
            Terrain liquid = theme == THEME_FORGE ? TERRAIN_FIRE : TERRAIN_WATER;
            terrain[y][x] = (uint8_t)(letter == '#' ? TERRAIN_SOLID : letter == '~' ? liquid : TERRAIN_EMPTY);
            props[y][x] = PROP_OF[(int)letter];
        }
    const Level level = {.mode = MODE_RUINS,
                         .width = COLUMNS,
                         .height = ROWS,
                         .terrain = terrain[0],
                         .look = {.theme = (int32_t)theme, .materials = materials[0], .props = props[0]}};
    const Scene scene = {.level = &level, .world = &NOBODY};
    const RuinsPass pass = {state, stage, &scene};
    stage->part.x = BAY * TILE_PX + (int)fmodf(fabsf(scroll_px), REPEAT * TILE_PX);
    stage->part.y = (ROWS * TILE_PX - stage->part.h) / 2;
    RaidEffects game = pass.ruins->game;
    const ViewOptions options = stage->options;
    const float clock = stage->clock;
    SDL_zero(pass.ruins->game);
    stage->options.brightness = 0.5F;
    stage->clock = fmodf(fabsf(scroll_px) * 4, WORLD_MAX_TICKS);
    draw_dungeon(&pass);
    ruins_queue_scenery(&pass);
    ruins_draw_queue(&pass);
    pass.ruins->game = game;
    stage->options = options;
    stage->clock = clock;
}

const Painter RUINS_PAINTER = {.state_size = sizeof(RuinsDrawState),
                               .create = create,
                               .destroy = destroy,
                               .reset = reset,
                               .aim = aim,
                               .event = show_event,
                               .draw = draw,
                               .draw_hud = ruins_draw_hud,
                               .draw_backdrop = draw_backdrop,
                               .name_height_px = 28};
