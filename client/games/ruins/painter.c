// The Ruins' painter: what is drawn over what.
#include "client/games/ruins/painting.h"

static const float LOOK_AHEAD_PX = 22, BEAST_LEAD_PX = 60;

static void create(void *state, Stage *stage) {
    (void)stage;
    RuinsLook *look = state;
    look->light = light_create();
}

static void destroy(void *state) {
    RuinsLook *look = state;
    plan_free(&look->plan);
    light_destroy(look->light);
    free(look->queue);
}

static void reset(void *state) {
    RuinsLook *look = state;
    SDL_zero(look->game);
}

// There is rock beyond the level, so the camera may go far enough to keep its edge from under the HUD.
static void aim(void *state, const Stage *stage, const Scene *scene, CameraAim *camera) {
    (void)state;
    (void)stage;
    const Player *player = &scene->world->players[int_clamp(scene->slot, 0, PARTY_MAX - 1)];
    if (player_active(player))
        camera->lead = place_towards((SDL_FPoint){0, 0}, player->controls.aim, LOOK_AHEAD_PX);
    const Actor *beast = ruins_beast(scene->world);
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

static void draw_figures(const Easel *easel) {
    const Scene *scene = easel->scene;
    ruins_queue_scenery(easel);
    ruins_queue_fixtures(easel);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++) {
        if (!stage_sees(easel->stage, figure->x, figure->y, 4 * TILE_PX)) continue;
        if (figure->type == FIGURE_PLAYER) ruins_queue_raider(easel, figure);
        if (figure->type == FIGURE_ACTOR) ruins_queue_enemy(easel, figure);
    }
    ruins_draw_queue(easel);
    stage_draw_particles(easel->stage);
    for (const Figure *figure = scene->figures; figure < scene->figures + scene->figure_count; figure++)
        if (figure->type == FIGURE_SHOT) ruins_draw_shot(easel, figure);
}

static void draw_dungeon(const Easel *easel) {
    const Stage *stage = easel->stage;
    plan_survey(&easel->look->plan, easel->scene->level, easel->scene->world,
                stage_cells(stage, LIGHT_MARGIN_CELLS + 1));
    ruins_draw_floor(easel);
    ruins_draw_walls(easel);
    ruins_draw_scenery(easel);
    ruins_draw_fittings(easel);
    if (!stage->still) ruins_draw_light(easel);
}

static void draw(void *state, Stage *stage, const Scene *scene) {
    const Easel easel = {state, stage, scene};
    draw_dungeon(&easel);
    if (!stage->still) {
        ruins_advance(&easel);
        ruins_draw_warnings(&easel);
    }
    draw_figures(&easel);
    if (stage->still) return;
    ruins_draw_signs(&easel);
    if (stage->options.paths) ruins_draw_paths(&easel);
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
    const Easel easel = {state, stage, &scene};
    stage->part.x = BAY * TILE_PX + (int)fmodf(fabsf(scroll_px), REPEAT * TILE_PX);
    stage->part.y = (ROWS * TILE_PX - stage->part.h) / 2;
    RaidMemory game = easel.look->game;
    const ViewOptions options = stage->options;
    const float clock = stage->clock;
    SDL_zero(easel.look->game);
    stage->options.brightness = 0.5F;
    stage->clock = fmodf(fabsf(scroll_px) * 4, WORLD_MAX_TICKS);
    draw_dungeon(&easel);
    ruins_queue_scenery(&easel);
    ruins_draw_queue(&easel);
    easel.look->game = game;
    stage->options = options;
    stage->clock = clock;
}

const Painter RUINS_PAINTER = {.state_size = sizeof(RuinsLook),
                               .create = create,
                               .destroy = destroy,
                               .reset = reset,
                               .aim = aim,
                               .event = ruins_event,
                               .draw = draw,
                               .draw_hud = ruins_draw_hud,
                               .draw_backdrop = draw_backdrop,
                               .name_height_px = 28,
                               .icons = {[OBJECT_CHEST] = "ruins/chest_ready",
                                         [OBJECT_SWITCH] = "ruins/switch_icon",
                                         [OBJECT_CRYSTAL] = "ruins/crystal",
                                         [OBJECT_HEART] = "ruins/heart",
                                         [OBJECT_AMMO] = "ruins/ammo",
                                         [OBJECT_WEAPON] = "weapons/shotgun",
                                         [OBJECT_DOOR] = "ruins/door_icon",
                                         [OBJECT_CRACKED] = "ruins/cracked_icon",
                                         [OBJECT_CRAWLER] = "crawler/icon",
                                         [OBJECT_SPIDER] = "spider/icon",
                                         [OBJECT_TURRET] = "turret/icon",
                                         [OBJECT_CHARGER] = "charger/icon",
                                         [OBJECT_SPITTER] = "spitter/icon",
                                         [OBJECT_NEST] = "nest/icon",
                                         [OBJECT_BEAST] = "beast0/icon"}};
