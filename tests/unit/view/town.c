// Paris's scenery, and how the camera frames it.
#include <string.h>

#include "client/games/paris/painting.h"
#include "shared/base/memory.h"
#include "shared/games/paris/paris.h"
#include "shared/sim/step.h"
#include "tests/unit/view/studio.h"

enum { COLUMNS = 260, ROWS = 40, GROUND = 30 };
static const Cell SPOT = {40, GROUND - 1};

static World world;
static Scene scene;

static void fill(const Level *level, uint8_t *cells, SDL_Rect rect, int value) {
    for (int y = rect.y; y < rect.y + rect.h; y++)
        memset(&cells[y * level->width + rect.x], value, (size_t)rect.w);
}

static void put(const Level *level, uint8_t *cells, Cell at, int value) {
    cells[at.y * level->width + at.x] = (uint8_t)value;
}

// Flat stone, which gets no props of its own.
static Level *street(Cell start) {
    Error error;
    Level *level = level_create(MODE_RACE, COLUMNS, ROWS, &error);
    SDL_Rect ground = {0, GROUND, COLUMNS, ROWS - GROUND};
    fill(level, level->terrain, ground, TERRAIN_SOLID);
    fill(level, level->look.materials, ground, MATERIAL_STONE);
    level_add(level, level_object(OBJECT_START, start));
    assert_true(level_seal(level, &error));
    return level;
}

static uint64_t draw_part(const Level *level, SDL_Rect part) {
    scene_of_level(&scene, level, &world);
    canvas_begin(studio.canvas);
    view_draw_still(studio.view, &scene, part);
    return studio_hash((SDL_Rect){0, 0, part.w, part.h});
}

static uint64_t draw_cell(const Level *level, Cell at) {
    return draw_part(level, (SDL_Rect){at.x * TILE_PX, at.y * TILE_PX, TILE_PX, TILE_PX});
}

static void a_landmark_shows_to_its_edges_when_its_own_cell_is_out_of_sight(void **state) {
    (void)state;
    Level *level = street((Cell){1, SPOT.y});
    fill(level, level->look.materials, (SDL_Rect){0, 0, COLUMNS, GROUND}, MATERIAL_ROOF); // hides the skyline
    for (Prop prop = PROP_SACRE_COEUR; prop_is_landmark(prop); prop++) {
        const Sprite *sprite = sprite_of_landmark(studio.sprites, prop, (Theme)level->look.theme, false);
        SDL_Point size = sprite_size(sprite);
        assert_int_equal(size.x % (2 * TILE_PX), TILE_PX); // or its terraces would miss the cells
        int left = SPOT.x * TILE_PX + (TILE_PX - size.x) / 2, top = GROUND * TILE_PX - size.y;
        const SDL_Rect EDGES[] = {{left, top, size.x, TILE_PX},
                                  {left, top, 2 * TILE_PX, size.y},
                                  {left + size.x - 2 * TILE_PX, top, 2 * TILE_PX, size.y}};
        for (int i = 0; i < COUNT_OF(EDGES); i++) {
            put(level, level->look.props, SPOT, PROP_NONE);
            uint64_t bare = draw_part(level, EDGES[i]);
            put(level, level->look.props, SPOT, (int)prop);
            if (draw_part(level, EDGES[i]) == bare) fail_msg("%s lacks edge %d", PROPS[prop], i);
        }
    }
    level_free(level);
}

static void no_more_than_sixteen_landmarks_are_drawn_on_a_screen(void **state) {
    (void)state;
    Level *level = street((Cell){1, SPOT.y});
    SDL_Rect part = {SPOT.x * TILE_PX, GROUND * TILE_PX - 214, CANVAS_WIDTH, CANVAS_HEIGHT};
    for (int count = 0; count < 18; count++) {
        uint64_t before = draw_part(level, part);
        put(level, level->look.props, (Cell){SPOT.x + count, SPOT.y}, PROP_OBELISK);
        assert_int_equal(draw_part(level, part) != before, count < 16);
    }
    level_free(level);
}

// From two places, which between them see all of the skyline.
static uint64_t skyline_hash(const Level *level) {
    SDL_Rect part = {0, GROUND * TILE_PX - 214, CANVAS_WIDTH, CANVAS_HEIGHT};
    uint64_t first = draw_part(level, part);
    part.x = 3000;
    return first + draw_part(level, part);
}

static void a_landmark_in_a_level_is_left_off_its_skyline(void **state) {
    (void)state;
    Level *level = street((Cell){1, SPOT.y});
    uint64_t whole = skyline_hash(level);
    for (Prop prop = PROP_SACRE_COEUR; prop_is_landmark(prop); prop++) {
        put(level, level->look.props, (Cell){100, SPOT.y}, (int)prop);
        bool on_skyline =
            prop == PROP_SACRE_COEUR || prop == PROP_MOULIN || prop == PROP_ARC || prop == PROP_NOTRE_DAME;
        assert_int_equal(skyline_hash(level) != whole, on_skyline);
    }
    level_free(level);
}

static void a_landmark_shows_through_footing_of_its_own_material_only(void **state) {
    (void)state;
    Level *level = street((Cell){1, SPOT.y});
    put(level, level->terrain, SPOT, TERRAIN_SOLID);
    for (int own = 0; own < 2; own++) {
        put(level, level->look.materials, SPOT, own ? MATERIAL_LANDMARK : MATERIAL_BRICK);
        put(level, level->look.props, SPOT, PROP_OPERA);
        uint64_t opera = draw_cell(level, SPOT);
        put(level, level->look.props, SPOT, PROP_WAREHOUSE);
        assert_int_equal(draw_cell(level, SPOT) != opera, own);
    }
    level_free(level);
}

static void a_platform_three_cells_over_the_metros_floor_is_a_train_down_to_it(void **state) {
    (void)state;
    for (int i = 0; i < 2; i++) {
        Error error;
        Level *level = street((Cell){1, SPOT.y});
        level->look.theme = i == 0 ? THEME_NOON : THEME_METRO;
        uint64_t bare = draw_cell(level, SPOT);
        level_add(level, level_object(OBJECT_PLATFORM, (Cell){SPOT.x, GROUND - 3}));
        assert_true(level_seal(level, &error));
        assert_int_equal(draw_cell(level, SPOT) != bare, i);
        level_free(level);
    }
}

static int brightness(uint32_t pixel) {
    return (int)((pixel >> 16 & 255) + (pixel >> 8 & 255) + (pixel & 255)) / 3;
}

// Under a slope of any shape, nothing shows of the wall behind; over it, the wall does.
static void a_slope_is_filled_to_its_surface_in_every_material(void **state) {
    (void)state;
    enum { ROUGH_PX = 3 }; // steps stray so far from the line
    Level *level = street((Cell){1, SPOT.y});
    for (Material material = MATERIAL_NONE; material <= MATERIAL_BRICK; material++)
        for (Terrain slope = TERRAIN_SLOPE_UP; slope <= TERRAIN_RAMP_DOWN_LOW; slope++) {
            uint32_t seen[2][TILE_PX][TILE_PX];
            put(level, level->terrain, SPOT, (int)slope);
            put(level, level->look.materials, SPOT, (int)material);
            for (int wall = 0; wall < 2; wall++) {
                put(level, level->look.materials, (Cell){SPOT.x, SPOT.y - 1},
                    wall ? MATERIAL_GRASS : MATERIAL_TILE);
                draw_cell(level, SPOT);
                for (int i = 0; i < TILE_PX * TILE_PX; i++)
                    seen[wall][i / TILE_PX][i % TILE_PX] = studio_pixel(i % TILE_PX, i / TILE_PX);
            }
            int walled = 0;
            for (int i = 0; i < TILE_PX * TILE_PX; i++) {
                int x = i % TILE_PX, y = i / TILE_PX;
                int depth = y - TILE_PX + TERRAINS[slope].left_px + terrain_rise_px(slope) * x / TILE_PX;
                if (depth >= ROUGH_PX) assert_int_equal(seen[0][y][x], seen[1][y][x]);
                walled += brightness(seen[0][y][x]) > brightness(seen[1][y][x]);
            }
            assert_true(walled > 0);
        }
    level_free(level);
}

static void flat_ground_has_no_edge_against_a_slope_that_meets_it(void **state) {
    (void)state;
    Level *level = street((Cell){1, SPOT.y});
    Cell crest = {SPOT.x + 1, SPOT.y};
    fill(level, level->terrain, (SDL_Rect){SPOT.x, SPOT.y, 4, 1}, TERRAIN_SOLID);
    SDL_Rect corner = {crest.x * TILE_PX, crest.y * TILE_PX, TILE_PX / 4, TILE_PX / 4};
    uint64_t flat = draw_part(level, corner);
    for (Terrain slope = TERRAIN_SLOPE_UP; slope <= TERRAIN_RAMP_DOWN_LOW; slope++) {
        put(level, level->terrain, SPOT, (int)slope);
        assert_int_equal(draw_part(level, corner) == flat, TERRAINS[slope].right_px == TILE_PX);
    }
    level_free(level);
}

// Where the street is in the picture, in percent from the top, with the player at the start.
static int street_percent(const Level *level) {
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    world_init(&world, level, MODE_RACE, 1);
    world_step_alone(&world, level, (Controls){0}, scratch, NULL);
    free(scratch);
    scene_from_worlds(&scene, level, &world, &world, 0, 0);
    view_reset(studio.view);
    canvas_begin(studio.canvas);
    view_draw_world(studio.view, &scene, &(ViewOptions){0}, 0);
    return view_to_window(studio.view, (SDL_FPoint){0, GROUND * TILE_PX}).y * 100 / CANVAS_HEIGHT;
}

static void the_street_lies_low_in_the_picture_and_stays_in_it_from_a_ledge(void **state) {
    (void)state;
    for (int height = 0; height <= 6; height++) {
        Level *level = street((Cell){SPOT.x, SPOT.y - height});
        if (height > 0) put(level, level->terrain, (Cell){SPOT.x, GROUND - height}, TERRAIN_LEDGE);
        assert_in_range(street_percent(level), 76, height == 0 ? 82 : 92);
        level_free(level);
    }
}

static void the_ground_stays_low_for_one_who_hops_uphill(void **state) {
    (void)state;
    Level *level = street((Cell){2, SPOT.y});
    for (int x = 6; x < 6 + 2 * (GROUND - 2); x++) {
        int top = GROUND - (x - 6) / 2;
        fill(level, level->terrain, (SDL_Rect){x, top, 1, ROWS - top}, TERRAIN_SOLID);
        put(level, level->terrain, (Cell){x, top - 1},
            x % 2 == 0 ? TERRAIN_RAMP_UP_LOW : TERRAIN_RAMP_UP_HIGH);
    }
    street_percent(level);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int highest_landing = 100;
    while (world.players[0].body.x < 56 * TILE) {
        bool lands = !player_airborne(&world.players[0]);
        world_step_alone(
            &world, level,
            (Controls){.buttons = BUTTON_RIGHT | (lands && world.head.tick % 2 == 0 ? 0 : BUTTON_JUMP)},
            scratch, NULL);
        scene_from_worlds(&scene, level, &world, &world, 0, 0);
        view_draw_world(studio.view, &scene, &(ViewOptions){0}, 1.0F / TICKS_PER_SECOND);
        int feet = view_to_window(studio.view, (SDL_FPoint){0, scene.focus_y}).y * 100 / CANVAS_HEIGHT;
        if (lands) highest_landing = int_min(highest_landing, feet);
    }
    assert_in_range(highest_landing, 72, 85);
    free(scratch);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_landmark_shows_to_its_edges_when_its_own_cell_is_out_of_sight),
        cmocka_unit_test(no_more_than_sixteen_landmarks_are_drawn_on_a_screen),
        cmocka_unit_test(a_landmark_in_a_level_is_left_off_its_skyline),
        cmocka_unit_test(a_landmark_shows_through_footing_of_its_own_material_only),
        cmocka_unit_test(a_platform_three_cells_over_the_metros_floor_is_a_train_down_to_it),
        cmocka_unit_test(a_slope_is_filled_to_its_surface_in_every_material),
        cmocka_unit_test(flat_ground_has_no_edge_against_a_slope_that_meets_it),
        cmocka_unit_test(the_street_lies_low_in_the_picture_and_stays_in_it_from_a_ledge),
        cmocka_unit_test(the_ground_stays_low_for_one_who_hops_uphill),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
