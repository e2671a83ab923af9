#include "client/games/ruins/painting.h"
#include "tests/support/support.h"

static const char HALL[] = "#############\n"
                           "#S....#.....#\n"
                           "#.....#.....#\n"
                           "#.....|.....#\n"
                           "#.....#.....#\n"
                           "#..#..#.....#\n"
                           "#.....x.....#\n"
                           "#.....#..~..#\n"
                           "#############\n";
static const Glow DARK = {0, 0, 0}, WHITE = {1, 1, 1};

static Level *level;
static World world;
static FloorPlan plan;
static LightMap *map;

static int open_hall(void **state) {
    (void)state;
    level = level_from_text(MODE_RUINS, HALL);
    world_init(&world, level, MODE_RUINS, 1);
    map = light_create();
    return 0;
}

static int close_hall(void **state) {
    (void)state;
    light_destroy(map);
    plan_free(&plan);
    level_free(level);
    return 0;
}

static void begin(SDL_Rect part, Glow ambient, float brightness) {
    plan_survey(&plan, level, &world, (SDL_Rect){0, 0, level->width, level->height});
    light_begin(map, &plan, part, ambient, brightness);
}

static SDL_Rect whole(void) {
    return (SDL_Rect){0, 0, level->width * TILE_PX, level->height * TILE_PX};
}

static void light_with(int x, int y, SDL_FPoint aim) {
    begin(whole(), DARK, 0.5F);
    light_add(map, (Lamp){cell_place(x, y), 160, WHITE, aim});
    light_finish(map);
}

static float light_in(int x, int y) {
    return light_at(map, cell_place(x, y)).r;
}

static void open_barrier(ObjectKind kind) {
    for (int32_t i = 0; i < level->barriers.count; i++)
        bit_set(world.opened, i, level->barriers.items[i].kind == (int32_t)kind);
}

static void light_fades_with_distance(void **state) {
    (void)state;
    light_with(1, 1, (SDL_FPoint){0});
    assert_true(light_in(1, 1) > 0.95F);
    for (int y = 2; y <= 7; y++) assert_true(light_in(1, y) > 0 && light_in(1, y) < light_in(1, y - 1));
}

static void a_wall_casts_a_shadow(void **state) {
    (void)state;
    light_with(3, 3, (SDL_FPoint){0});
    assert_true(light_in(3, 6) < 0.01F);
    assert_true(light_in(1, 5) > 0.5F);
    assert_true(light_in(5, 5) > 0.5F);
}

static void only_the_side_of_a_wall_that_faces_the_lamp_is_lit(void **state) {
    (void)state;
    light_with(4, 1, (SDL_FPoint){0});
    assert_true(light_in(4, 0) > 0.5F);
    assert_true(light_at(map, place_moved(cell_place(6, 1), -7, 0)).r > 0.3F);
    assert_true(light_at(map, place_moved(cell_place(6, 1), 7, 0)).r <= 0);
}

static void no_light_gets_into_a_closed_room(void **state) {
    (void)state;
    for (int from = 0; from < 5 * 7; from++) {
        light_with(1 + from % 5, 1 + from / 5, (SDL_FPoint){0});
        for (int to = 0; to < 5 * 7; to++) assert_true(light_in(7 + to % 5, 1 + to / 5) <= 0);
    }
}

static void an_opened_door_lets_light_through(void **state) {
    (void)state;
    open_barrier(OBJECT_DOOR);
    light_with(4, 3, (SDL_FPoint){0});
    assert_true(light_in(8, 3) > 0.4F);
    assert_true(light_in(7, 1) < 0.01F);
}

static void a_broken_wall_lets_light_through(void **state) {
    (void)state;
    open_barrier(OBJECT_CRACKED);
    light_with(4, 6, (SDL_FPoint){0});
    assert_true(light_in(8, 6) > 0.4F);
}

static void water_casts_no_shadow(void **state) {
    (void)state;
    light_with(7, 7, (SDL_FPoint){0});
    assert_true(light_in(11, 7) > 0.5F);
}

static void the_cone_follows_the_aim(void **state) {
    (void)state;
    static const SDL_Point WAYS[] = {{2, 0}, {2, 2}, {0, 2}, {-2, 2}, {-2, 0}, {-2, -2}, {0, -2}, {2, -2}};
    for (int aimed = 0; aimed < COUNT_OF(WAYS); aimed++) {
        light_with(9, 4, place_towards((SDL_FPoint){0, 0}, aimed * ANGLE_TURN / COUNT_OF(WAYS), 1));
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            float light = light_in(9 + WAYS[way].x, 4 + WAYS[way].y);
            assert_true(way == aimed ? light > 0.7F : light <= 0);
        }
    }
}

static void a_lamp_outside_the_picture_lights_it_just_the_same(void **state) {
    (void)state;
    light_with(1, 4, (SDL_FPoint){0});
    float lit = light_in(5, 4), shaded = light_in(5, 6);
    begin((SDL_Rect){5 * TILE_PX, 4 * TILE_PX, 64, 64}, DARK, 0.5F);
    light_add(map, (Lamp){.at = cell_place(1, 4), .radius = 160, .glow = WHITE});
    light_finish(map);
    assert_true(shaded < lit / 2);
    assert_true(fabsf(light_in(5, 4) - lit) < 0.001F && fabsf(light_in(5, 6) - shaded) < 0.001F);
}

static void many_lamps_keep_their_colour_and_do_not_blind(void **state) {
    (void)state;
    begin(whole(), DARK, 0.5F);
    for (int i = 0; i < 50; i++)
        light_add(map, (Lamp){.at = cell_place(3, 3), .radius = 64, .glow = {1, 0.5F, 0}});
    light_finish(map);
    Glow glow = light_at(map, cell_place(3, 3));
    assert_true(glow.r > 1 && glow.r < 2 && glow.b <= 0);
    assert_true(fabsf(glow.g - glow.r / 2) < 0.001F);
}

static void brightness_halves_or_doubles_the_light_in_the_dark(void **state) {
    (void)state;
    for (int step = 0; step <= 2; step++) {
        begin(whole(), (Glow){0.4F, 0.4F, 0.4F}, (float)step / 2);
        light_finish(map);
        assert_true(fabsf(light_in(9, 3) - 0.2F * (float)(1 << step)) < 0.001F);
    }
}

#define IN_THE_HALL(test) cmocka_unit_test_setup_teardown(test, open_hall, close_hall)

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(light_fades_with_distance),
        IN_THE_HALL(a_wall_casts_a_shadow),
        IN_THE_HALL(only_the_side_of_a_wall_that_faces_the_lamp_is_lit),
        IN_THE_HALL(no_light_gets_into_a_closed_room),
        IN_THE_HALL(an_opened_door_lets_light_through),
        IN_THE_HALL(a_broken_wall_lets_light_through),
        IN_THE_HALL(water_casts_no_shadow),
        IN_THE_HALL(the_cone_follows_the_aim),
        IN_THE_HALL(a_lamp_outside_the_picture_lights_it_just_the_same),
        IN_THE_HALL(many_lamps_keep_their_colour_and_do_not_blind),
        IN_THE_HALL(brightness_halves_or_doubles_the_light_in_the_dark),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
