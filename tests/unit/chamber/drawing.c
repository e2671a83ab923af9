// The Chamber's picture, read back from a window that is never shown.
#include "client/games/chamber/painting.h"
#include "client/games/looks.h"
#include "tests/unit/chamber/rig.h"

static Canvas *canvas;
static Sprites *sprites;
static View *view;
static uint8_t pixels[CANVAS_HEIGHT][CANVAS_WIDTH][3];

static int open_view(void **state) {
    (void)state;
    Error error;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &error);
    sprites = canvas != NULL ? sprites_load(canvas, &error) : NULL;
    if (sprites == NULL) fail_msg("%s", error.text);
    view = view_create(canvas, sprites, painter_of);
    return 0;
}

static int close_view(void **state) {
    (void)state;
    view_destroy(view);
    sprites_free(sprites);
    canvas_destroy(canvas);
    return 0;
}

static void draw(void) {
    static Scene scene;
    scene_from_worlds(&scene, lab.level, &lab.world, &lab.world, 1, 0);
    for (int32_t i = 0; i < lab.events.count; i++) view_event(view, &scene, &lab.events.items[i]);
    canvas_begin(canvas);
    view_draw_world(view, &scene, &(ViewOptions){.paths = true}, 1.0F / SECOND);
    canvas_end_world(canvas);
    view_draw_hud(view, &scene);
    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]), 0);
}

static int count_coloured(void) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++)
            count += abs(pixels[y][x][0] - pixels[y][x][1]) + abs(pixels[y][x][1] - pixels[y][x][2]) > 40;
    return count;
}

// How many of the room's blocks are drawn dark in their place, as a percentage.
static int blocks_in_place(const Level *room) {
    int blocks = 0, dark = 0;
    for (int y = 1; y < CHAMBER_HEIGHT - 2; y++)
        for (int x = 1; x < CHAMBER_WIDTH - 1; x++) {
            if (level_terrain(room, x, y) != TERRAIN_SOLID) continue;
            blocks++;
            dark += pixels[y * TILE_PX + 10][x * TILE_PX + 8][1] < 100;
        }
    return 100 * dark / int_max(blocks, 1);
}

static void xylo_is_the_only_colour(void **state) {
    (void)state;
    lab_start_on(shipped_chamber(), 1);
    for (int32_t round = 0; round < 20; round++) {
        lab_seat(0, SEAT_EMPTY);
        lab_run(CHAMBER_SLIDE_TICKS);
        view_reset(view);
        draw();
        assert_int_equal(count_coloured(), 0);
        lab_seat(0, SEAT_TAKEN);
        draw();
        assert_true(count_coloured() > 100);
        lab_finish_round(0);
    }
}

static void blocks_go_from_the_old_layout_to_the_new(void **state) {
    (void)state;
    lab_start_on(shipped_chamber(), 1);
    for (int32_t round = 0; round < 4; round++) lab_finish_round(0);
    const Level *old = chamber_last_room(&lab.world, lab.level);
    lab.events.count = 0;
    view_reset(view);
    draw();
    assert_true(blocks_in_place(old) > 95 && blocks_in_place(ROOM) < 70);
    lab_run(CHAMBER_SLIDE_TICKS / 2);
    draw();
    assert_true(blocks_in_place(old) < 95 && blocks_in_place(ROOM) < 95);
    lab_run(CHAMBER_SLIDE_TICKS / 2 - 1);
    draw();
    assert_true(blocks_in_place(old) < 70 && blocks_in_place(ROOM) > 95);
}

// The sanitizers do the checking.
static void any_world_that_a_client_accepts_can_be_drawn(void **state) {
    (void)state;
    static World honest;
    Random random = 9;
    lab_start_on(shipped_chamber(), 9);
    for (int32_t round = 0; round < 40; round++) {
        lab_finish_round(0);
        world_copy(&honest, &lab.world);
        for (int32_t trial = 0; trial < 4; trial++) {
            for (int32_t slot = 0; slot < PARTY_MAX; slot++)
                lab.inputs[slot] = (Input){{BUTTON_FIRE, 0, 0}, SEAT_TAKEN, {0}};
            lab_run(1 + trial * 20);
            lab_corrupt(&random);
            draw();
            lab_run(1);
            draw();
            world_copy(&lab.world, &honest);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(xylo_is_the_only_colour),
        LAB_TEST(blocks_go_from_the_old_layout_to_the_new),
        LAB_TEST(any_world_that_a_client_accepts_can_be_drawn),
    };
    return cmocka_run_group_tests(tests, open_view, close_view);
}
