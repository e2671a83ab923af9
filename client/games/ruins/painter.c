// The Ruins' painter: what is drawn over what.
#include "client/games/ruins/painting.h"

static const float LOOK_AHEAD_PX = 22, BEAST_LEAD_PX = 60;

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
}

static void reset(void *state) {
    RuinsDrawState *ruins = state;
    SDL_zero(ruins->game);
}

// There is rock beyond the level, so the camera may go far enough to keep its edge from under the HUD.
static void aim(void *state, const Stage *stage, const Scene *scene, CameraAim *camera) {
    (void)state;
    (void)stage;
    const Player *player = &scene->world->players[int_clamp(scene->slot, 0, PARTY_MAX - 1)];
    if (player_active(player))
        camera->lead = place_towards((SDL_FPoint){0, 0}, player->controls.aim, LOOK_AHEAD_PX);
    const Actor *beast = ruins_boss(scene->world);
    if (beast != NULL && beast->state != ACTOR_IDLE) {
        // Part of the way to the beast, and higher, as it is tall and its health is shown at the top.
        camera->lead.x = SDL_clamp(((float)beast->body.x / FIXED_ONE - camera->focus.x) / 3, -BEAST_LEAD_PX,
                                   BEAST_LEAD_PX);
        camera->lead.y = SDL_clamp(((float)beast->body.y / FIXED_ONE - camera->focus.y) / 2.5F - 12,
                                   -BEAST_LEAD_PX, BEAST_LEAD_PX * 0.8F);
    }
    const int margin = 3 * TILE_PX;
    camera->bounds =
        (SDL_Rect){-margin, -margin, camera->bounds.w + 2 * margin, camera->bounds.h + 2 * margin};
}

static void draw_figures(const RuinsPass *pass) {
    const Scene *scene = pass->scene;
    ruins_queue_scenery(pass);
    ruins_queue_fixtures(pass);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!stage_sees(pass->stage, figure->x, figure->y, 4 * TILE_PX)) continue;
        if (figure->type == FIGURE_PLAYER) ruins_queue_raider(pass, figure);
        if (figure->type == FIGURE_ACTOR) ruins_queue_enemy(pass, figure);
    }
    ruins_draw_queue(pass);
    stage_draw_particles(pass->stage);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_SHOT) ruins_draw_shot(pass, figure);
}

static void draw_dungeon(const RuinsPass *pass) {
    const Stage *stage = pass->stage;
    plan_survey(&pass->ruins->plan, pass->scene->level, pass->scene->world,
                stage_cells(stage, LIGHT_MARGIN_CELLS + 1));
    ruins_draw_floor(pass);
    ruins_draw_walls(pass);
    ruins_draw_scenery(pass);
    ruins_draw_fittings(pass);
    if (!stage->still) ruins_draw_light(pass);
}

static void draw(void *state, Stage *stage, const Scene *scene) {
    const RuinsPass pass = {state, stage, scene};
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
                               .event = ruins_event,
                               .draw = draw,
                               .draw_hud = ruins_draw_hud,
                               .draw_backdrop = draw_backdrop,
                               .name_height_px = 28};
