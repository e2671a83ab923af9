// The Chamber's picture, read back from a window that is never shown.
#include "client/games/chamber/painting.h"
#include "client/games/looks.h"
#include "shared/import/load.h"
#include "shared/sim/side.h"
#include "tests/unit/chamber/rig.h"

static Canvas *canvas;
static Sprites *sprites;
static View *view;
static Scene scene;
static ViewOptions options = {.paths = true, .flashes = true};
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

static void draw_scene(void) {
    for (int32_t i = 0; i < lab.events.count; i++) view_event(view, &scene, &lab.events.items[i]);
    canvas_begin(canvas);
    view_draw_world(view, &scene, &options, 1.0F / SECOND);
    canvas_end_world(canvas);
    view_draw_hud(view, &scene);
    assert_int_equal(
        SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, pixels, sizeof pixels[0]), 0);
}

static void draw(void) {
    scene_from_worlds(&scene, lab.level, &lab.world, &lab.world, 1, 0);
    draw_scene();
}

static bool is_red(const uint8_t *pixel) {
    return pixel[0] > pixel[1] + 40 && pixel[0] > pixel[2] + 25;
}

static int count_red(void) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++) count += is_red(pixels[y][x]);
    return count;
}

static int count_green(void) {
    int count = 0;
    for (int y = 0; y < CANVAS_HEIGHT; y++)
        for (int x = 0; x < CANVAS_WIDTH; x++) count += pixels[y][x][1] > pixels[y][x][0] + 20;
    return count;
}

static uint64_t picture_hash(void) {
    view_reset(view);
    lab.events.count = 0;
    draw();
    return hash_words(0, pixels[TILE_PX + 8], (CANVAS_HEIGHT - 40) * sizeof pixels[0]);
}

// Of the last scene, under the boss's bar.
static int red_without_figures(void) {
    scene.figure_count = 0;
    draw_scene();
    SDL_memset(pixels, 0, 3 * TILE_PX * sizeof pixels[0]);
    return count_red();
}

// Of the part of the picture round the start of a bare room.
static uint64_t xylo_hash(void) {
    uint64_t hash = 0;
    picture_hash();
    for (int y = 12 * TILE_PX; y < 16 * TILE_PX; y++)
        hash = hash_words(hash, pixels[y][8 * TILE_PX], 5 * TILE_PX * 3);
    return hash;
}

static Level *bare_room(Wing wing) {
    char rows[CHAMBER_HEIGHT * (CHAMBER_WIDTH + 1) + 1] = "";
    for (int y = 0; y < CHAMBER_HEIGHT; y++)
        SDL_strlcat(rows,
                    y == 0 || y > 14 ? "##############################\n"
                    : y == 14        ? "#         S                F #\n"
                                     : "#                            #\n",
                    sizeof rows);
    return lab_room(rows, (RoomLabel){ROOM_MAZE, 1, false, wing});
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

static void blocks_go_from_the_old_layout_to_the_new(void **state) {
    (void)state;
    Error error;
    Level *rooms[] = {level_load(SOURCE_DIR "/levels/chamber/opening-4-monster.tmx", &error),
                      level_load(SOURCE_DIR "/levels/chamber/maze-chimneys.tmx", &error)};
    lab_start_on(level_from_rooms(rooms, COUNT_OF(rooms)), 1);
    lab_finish_round(0);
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
    for (int32_t round = 0; round < 46; round++) {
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

static void each_wing_has_a_grey_wall_of_its_own(void **state) {
    (void)state;
    uint64_t last = 0;
    for (Wing wing = WING_TESTS; wing <= WING_DYNAMO; wing++) {
        lab_start_on(bare_room(wing), 1);
        lab_seat(0, SEAT_EMPTY);
        uint64_t hash = picture_hash();
        assert_true(hash != last && count_red() + count_green() == 0);
        last = hash;
    }
}

static void every_creature_is_red_in_every_state_and_so_is_its_warning(void **state) {
    (void)state;
    for (ObjectKind kind = 0; kind < object_kinds(); kind++) {
        if (chamber_sort(kind) == SORT_NONE) continue;
        lab_start_on(lab_with(bare_room(WING_TESTS), kind, (Cell){13, 14}), 1);
        PLAYER(0)->safe_until = WORLD_MAX_TICKS;
        for (int32_t tick = 0, drawn = 0; tick < 6 * SECOND; tick++, lab_run(1)) {
            if ((drawn >> MONSTER(0)->state & 1) != 0) continue;
            drawn |= 1 << MONSTER(0)->state;
            picture_hash();
            if (count_red() < 8)
                fail_msg("the %s is not red in state %d", object_class(kind)->name, MONSTER(0)->state);
            if (MONSTER(0)->state == ACTOR_WARNING) assert_true(red_without_figures() > 20);
        }
    }
}

static void a_monster_stays_red_under_fire_and_flashes_only_if_it_may(void **state) {
    (void)state;
    for (ObjectKind kind = 0; kind < object_kinds(); kind++) {
        if (chamber_sort(kind) == SORT_NONE || chamber_sort(kind) == SORT_HAZARD) continue;
        lab_start_on(lab_with(bare_room(WING_TESTS), kind, (Cell){13, 14}), 1);
        lab_run(1);
        picture_hash();
        int red = count_red();
        MONSTER(0)->hurt_at = lab.world.head.tick;
        uint64_t flashed = picture_hash();
        if (count_red() < red * 3 / 4) fail_msg("the %s pales when it is hit", object_class(kind)->name);
        options.flashes = false;
        uint64_t steady = picture_hash();
        options.flashes = true;
        assert_true(steady != flashed);
    }
}

static void every_gift_shows_on_xylo(void **state) {
    (void)state;
    lab_start_on(bare_room(WING_TESTS), 1);
    uint64_t bare = xylo_hash();
    for (Gift gift = 0; gift < GIFT_COUNT; gift++) {
        XYLO(0)->gifts[gift] = 1;
        if (xylo_hash() == bare) fail_msg("%s does not show", GIFT_NAMES[gift]);
        XYLO(0)->gifts[gift] = 0;
        assert_true(xylo_hash() == bare);
    }
}

static void speed_leaves_an_echo_only_at_a_run(void **state) {
    (void)state;
    lab_start_on(bare_room(WING_TESTS), 1);
    XYLO(0)->gifts[GIFT_SPEED] = 1;
    int green[2];
    for (int32_t runs = 0; runs <= 1; runs++) {
        PLAYER(0)->body.vx = SIDE_RUN_SPEED - 1 + runs;
        picture_hash();
        green[runs] = count_green();
    }
    assert_true(green[1] > green[0] + 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(blocks_go_from_the_old_layout_to_the_new),
        LAB_TEST(any_world_that_a_client_accepts_can_be_drawn),
        LAB_TEST(each_wing_has_a_grey_wall_of_its_own),
        LAB_TEST(every_creature_is_red_in_every_state_and_so_is_its_warning),
        LAB_TEST(a_monster_stays_red_under_fire_and_flashes_only_if_it_may),
        LAB_TEST(every_gift_shows_on_xylo),
        LAB_TEST(speed_leaves_an_echo_only_at_a_run),
    };
    return cmocka_run_group_tests(tests, open_view, close_view);
}
