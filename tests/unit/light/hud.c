// The Ruins' map, the camera in a boss's fight, and the HUD that gives way.
#include "client/games/ruins/hud.h"

#include "client/games/looks.h"
#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "tests/unit/view/studio.h"

enum { SIDE = 60, MIDDLE = SIDE / 2 };

static World world;
static Scene scene;

static void seat(const Level *level, int party) {
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int slot = 0; slot < party; slot++) inputs[slot].seat = SEAT_TAKEN;
    world_init(&world, level, level->mode, 1);
    world_step(&world, level, inputs, scratch, NULL);
    free(scratch);
    view_reset(studio.view);
}

static void put(Body *body, int x, int y) {
    *body = (Body){cell_centre((Cell){x, y}).x, cell_centre((Cell){x, y}).y, 0, 0};
}

static void draw(const Level *level, int frames, bool map) {
    scene_from_worlds(&scene, level, &world, &world, 1, 0);
    for (int i = 0; i < frames; i++) {
        canvas_begin(studio.canvas);
        view_draw_world(studio.view, &scene, &(ViewOptions){.brightness = 0.5F, .map = map}, 0.1F);
        canvas_end_world(studio.canvas);
        view_draw_hud(studio.view, &scene);
    }
}

// How many pixels of a box in the window have just that colour.
static int count(SDL_Rect box, SDL_Color colour) {
    int scale = studio.canvas->scale, found = 0;
    box = (SDL_Rect){box.x * scale, box.y * scale, box.w * scale, box.h * scale};
    uint32_t *pixels = memory_alloc((size_t)box.w * (size_t)box.h, sizeof *pixels);
    SDL_RenderReadPixels(studio.canvas->renderer, &box, SDL_PIXELFORMAT_ARGB8888, pixels, box.w * 4);
    for (int i = 0; i < box.w * box.h; i++)
        found += (pixels[i] & 0xffffff) == (uint32_t)(colour.r << 16 | colour.g << 8 | colour.b);
    free(pixels);
    return found;
}

static Level *plain_with(ObjectKind kind) {
    Error error;
    Level *level = level_create(MODE_RUINS, SIDE, SIDE, &error);
    level_add(level, level_object(OBJECT_START, (Cell){MIDDLE, MIDDLE}));
    level_add(level, level_object(kind, (Cell){1, 1}));
    assert_true(level_seal(level, &error));
    return level;
}

static void a_secret_is_off_the_map_until_its_wall_is_broken(void **state) {
    (void)state;
    Level *level =
        level_from_text(MODE_RUINS, "##########\n#S..x.*..#\n#...#....#\n####.....#\n##########\n");
    Survey survey = {0};
    seat(level, 1);
    for (int i = 0; i < 6; i++) {
        put(&world.players[0].body, 1 + i % 3, 1 + i / 3);
        survey_update(&survey, level, &world);
    }
    assert_true(survey_has(&survey, level, (Cell){3, 2}) && survey_has(&survey, level, (Cell){4, 1}));
    for (int i = 0; i < 25; i++) assert_false(survey_has(&survey, level, (Cell){5 + i % 5, i / 5}));
    assert_false(survey_has(&survey, level, (Cell){4, 3}));
    put(&world.players[0].body, 3, 1);
    survey_update(&survey, level, &world);
    bit_set(world.opened, 0, true);
    survey_update(&survey, level, &world);
    assert_true(survey_has(&survey, level, (Cell){6, 1}));
    survey_clear(&survey);
    level_free(level);
}

static void the_map_keeps_what_a_teammate_has_seen(void **state) {
    (void)state;
    const SDL_Rect whole = {100, 40, 280, 190};
    Level *level = plain_with(OBJECT_CRYSTAL);
    seat(level, 2);
    draw(level, 1, true);
    assert_int_equal(count(whole, ICE), 0);
    put(&world.players[1].body, 4, 4);
    draw(level, 1, false);
    put(&world.players[1].body, MIDDLE, MIDDLE);
    draw(level, 1, true);
    assert_true(count(whole, ICE) > 0);
    view_reset(studio.view); // as when a menu with a picture of its own closes
    world.head.tick += 2 * TICKS_PER_SECOND;
    draw(level, 1, true);
    assert_true(count(whole, ICE) > 0);
    seat(level, 2);
    draw(level, 1, true);
    assert_int_equal(count(whole, ICE), 0);
    level_free(level);
}

static void a_teammate_out_of_the_picture_is_pointed_to(void **state) {
    (void)state;
    const SDL_Rect right = {340, 110, 70, 50}, left = {70, 110, 70, 50};
    Level *level = plain_with(OBJECT_CRYSTAL);
    seat(level, 2);
    for (int side = -1; side <= 1; side++) {
        put(&world.players[1].body, MIDDLE + 25 * side, MIDDLE + 1);
        draw(level, 1, false);
        assert_int_equal(count(right, TEAM[1]) > 0, side > 0);
        assert_int_equal(count(left, TEAM[1]) > 0, side < 0);
    }
    level_free(level);
}

static void both_fighters_are_clear_of_the_hud_from_any_side(void **state) {
    (void)state;
    Level *level = plain_with(OBJECT_BEAST);
    for (int i = 0; i < 9; i++) {
        seat(level, 1);
        put(&world.actors[0].body, MIDDLE + (i % 3 - 1) * 14, MIDDLE + (i / 3 - 1) * 8);
        world.actors[0].state = ACTOR_CHASING;
        draw(level, 1, false);
        for (const Figure *figure = scene.figures; figure < scene.figures + scene.figure_count; figure++) {
            SDL_Rect extent = ruins_figure_extent(figure);
            SDL_Point at = view_to_window(studio.view, figure_place(figure));
            int x = at.x / studio.canvas->scale + extent.x, y = at.y / studio.canvas->scale + extent.y;
            assert_in_range(x, 0, CANVAS_WIDTH - extent.w);
            assert_in_range(y, MARGIN + 23, CANVAS_HEIGHT - MARGIN - SLOT_HEIGHT - extent.h);
        }
    }
    level_free(level);
}

static void only_the_panel_over_a_fighter_fades(void **state) {
    (void)state;
    const SDL_Rect hotbar = {150, 240, 180, 26}, own = {MARGIN, MARGIN, 100, 20};
    Level *level = plain_with(OBJECT_CHARGER);
    seat(level, 1);
    put(&world.actors[0].body, MIDDLE + 1, MIDDLE + 8);
    world.actors[0].state = ACTOR_IDLE;
    draw(level, 3, false);
    assert_true(count(hotbar, CREAM) > 0);
    world.actors[0].state = ACTOR_CHASING;
    draw(level, 3, false);
    assert_int_equal(count(hotbar, CREAM), 0);
    assert_true(count(own, HEALTH) > 0);
    put(&world.actors[0].body, MIDDLE, MIDDLE + 3);
    draw(level, 6, false);
    assert_true(count(hotbar, CREAM) > 0);
    level_free(level);
}

static void a_hint_covers_no_pointer(void **state) {
    (void)state;
    const Lessons *lessons = look_of(MODE_RUINS)->lessons;
    const int hint_px = 20, foot = CANVAS_HEIGHT - lessons->foot_px;
    Level *level = plain_with(OBJECT_CRYSTAL);
    seat(level, 2);
    put(&world.players[1].body, MIDDLE, SIDE - 2);
    draw(level, 3, false);
    assert_true(count((SDL_Rect){0, foot, CANVAS_WIDTH, lessons->foot_px}, TEAM[1]) > 0);
    assert_int_equal(count((SDL_Rect){0, foot - hint_px, CANVAS_WIDTH, hint_px}, TEAM[1]), 0);
    assert_false(lessons->hidden(&scene));
    ruins_state(&world)->raiders[1].ping_at = world.head.tick;
    assert_true(lessons->hidden(&scene));
    level_free(level);
}

static void a_descent_watched_from_its_track_names_its_floor(void **state) {
    (void)state;
    const SDL_Rect top = {CANVAS_WIDTH / 3, 0, CANVAS_WIDTH / 3, 30};
    Level *level = level_from_text(MODE_DESCENT, "#####\n#S..#\n#####\n");
    int ink[3];
    for (int i = 0; i < COUNT_OF(ink); i++) {
        world_init(&world, level, MODE_DESCENT, 1);
        world.head.room = i > 0 ? 7 : 0;
        world.head.loot = i > 1 ? 7 : 0; // which only a simulated one has
        draw(level, 1, false);
        ink[i] = count(top, CREAM);
    }
    assert_true(ink[0] != ink[1] && ink[1] == ink[2]);
    level_free(level);
}

// The player is far below the gates, behind which a beast is roused.
static Level *outside_a_lair(void) {
    Error error;
    Level *level = level_create(MODE_DESCENT, SIDE, SIDE, &error);
    level_add(level, level_object(OBJECT_START, (Cell){MIDDLE, MIDDLE}));
    level_add(level, level_object(OBJECT_BEAST, (Cell){MIDDLE, 4}));
    level_add(level, (LevelObject){.kind = OBJECT_AMBUSH, .cell = {MIDDLE - 14, 1}, .params = {18, 9, 1}});
    assert_true(level_seal(level, &error));
    seat(level, 1);
    for (int32_t i = 0; i < level->markers.count; i++)
        if (level->markers.items[i].kind == OBJECT_AMBUSH) descent_state(&world)->floor.ambush = 1 + i;
    world.actors[0] = (Actor){.kind = OBJECT_BEAST, .state = ACTOR_CHASING, .health = 1};
    put(&world.actors[0].body, MIDDLE, 4);
    return level;
}

static void one_who_is_outside_a_lair_has_one_pointer_to_it_and_stays_in_the_middle(void **state) {
    (void)state;
    const SDL_Rect upper = {120, 30, 240, 50};
    Level *level = outside_a_lair();
    draw(level, 1, false);
    int pointers = count(upper, URGENT);
    SDL_Point own = view_to_window(studio.view, cell_place(MIDDLE, MIDDLE));
    assert_in_range(own.y / studio.canvas->scale, CANVAS_HEIGHT * 2 / 5, CANVAS_HEIGHT * 3 / 5);
    descent_state(&world)->floor.ambush = 0;
    draw(level, 1, false);
    assert_in_range(pointers, 1, count(upper, URGENT) * 5 / 4);
    level_free(level);
}

static void no_status_is_written_under_the_relics_heading(void **state) {
    (void)state;
    const SDL_Rect status = {120, 30, 240, 16};
    Level *level = outside_a_lair();
    draw(level, 1, false);
    assert_true(count(status, GOLD) > 0);
    descent_state(&world)->depth = 1;
    draw(level, 1, false);
    assert_int_equal(count(status, GOLD), 0);
    level_free(level);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_secret_is_off_the_map_until_its_wall_is_broken),
        cmocka_unit_test(the_map_keeps_what_a_teammate_has_seen),
        cmocka_unit_test(a_teammate_out_of_the_picture_is_pointed_to),
        cmocka_unit_test(both_fighters_are_clear_of_the_hud_from_any_side),
        cmocka_unit_test(a_hint_covers_no_pointer),
        cmocka_unit_test(a_descent_watched_from_its_track_names_its_floor),
        cmocka_unit_test(one_who_is_outside_a_lair_has_one_pointer_to_it_and_stays_in_the_middle),
        cmocka_unit_test(no_status_is_written_under_the_relics_heading),
        cmocka_unit_test(only_the_panel_over_a_fighter_fades),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
