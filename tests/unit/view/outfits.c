// The bakers' hats, colours and trails, as they are drawn.
#include "client/games/paris/outfit.h"
#include "shared/games/modes.h"
#include "tests/unit/view/studio.h"

static Stage stage;
static Particles trails;

static uint64_t picture_of(Figure baker, const char *tag) {
    const SDL_Rect part = {0, 0, 48, 48};
    stage = (Stage){.canvas = studio.canvas, .sprites = studio.sprites, .part = part};
    canvas_begin(studio.canvas);
    canvas_fill(studio.canvas, part, (SDL_Color){90, 90, 90, 255});
    paris_stand_dressed(&stage, &baker, sprite_in(studio.sprites, "baker0", tag), 0, (SDL_FPoint){24, 40}, 0,
                        (SpriteStyle){0});
    uint64_t hash = studio_hash(part);
    canvas_end_world(studio.canvas);
    return hash;
}

static void every_hat_and_colour_looks_its_own_on_a_baker_and_a_ghost(void **state) {
    (void)state;
    uint64_t seen[2 * RACK_LIMIT];
    int count = 0;
    for (int ghost = 0; ghost < 2; ghost++) {
        for (int32_t hat = 1; hat < rack_size(PARIS_WARDROBE.racks[RACK_HAT]); hat++)
            seen[count++] = picture_of((Figure){.outfit = {{hat}}, .ghost = ghost}, "run");
        for (int32_t colour = 1; colour <= DEALT_COLOURS; colour++)
            seen[count++] = picture_of((Figure){.outfit = {{0, colour}}, .ghost = ghost}, "run");
    }
    seen[count++] = picture_of((Figure){0}, "run");
    for (int i = 0; i < count; i++)
        for (int k = 0; k < i; k++) assert_int_not_equal(seen[i], seen[k]);
}

static void what_the_wardrobe_lacks_is_the_bakers_own(void **state) {
    (void)state;
    static const int32_t STRANGE[] = {-1, RACK_LIMIT - 1, INT32_MAX};
    for (int i = 0; i < COUNT_OF(STRANGE); i++)
        assert_int_equal(picture_of((Figure){.outfit = {{STRANGE[i], STRANGE[i], STRANGE[i]}}}, "stand"),
                         picture_of((Figure){0}, "stand"));
}

static int laid_over(int32_t trail, int bakers, bool ghosts, float ticks_a_frame) {
    static Scene scene;
    stage = (Stage){
        .canvas = studio.canvas, .sprites = studio.sprites, .part = {0, 0, 480, 270}, .ticks = ticks_a_frame};
    scene.figure_count = bakers;
    SDL_zero(trails);
    for (int frame = 1; (float)frame * ticks_a_frame <= 24; frame++) {
        for (int i = 0; i < bakers; i++)
            scene.figures[i] = (Figure){.state = PLAYER_RUNNING,
                                        .x = 0.5F + 4 * ticks_a_frame * (float)frame,
                                        .vx = 4,
                                        .ghost = ghosts,
                                        .outfit = {{0, 0, trail}}};
        paris_draw_outfit_trails(&(ParisPass){.stage = &stage, .scene = &scene}, &trails);
    }
    return trails.next;
}

static uint64_t beside_a_rival(SDL_Rect part, bool rival_has_trail) {
    static Scene scene;
    static World world;
    Level *level = level_from_text(MODE_RACE, "          \n          \n S       F\n##########\n");
    scene_of_level(&scene, level, &world);
    scene.figure_count = 2;
    scene.figures[0] = (Figure){.state = PLAYER_STANDING, .x = 40, .y = 48, .own = true};
    scene.figures[1] = (Figure){.state = PLAYER_RUNNING,
                                .x = 70,
                                .y = 48,
                                .vx = 8,
                                .ghost = true,
                                .outfit = {{0, 0, rival_has_trail ? 3 : 0}}};
    static ParisDrawState paris;
    SDL_zero(paris);
    stage = (Stage){.canvas = studio.canvas, .sprites = studio.sprites, .part = {0, 0, 160, 64}, .ticks = 6};
    PARIS_PAINTER.create(&paris, &stage);
    canvas_begin(studio.canvas);
    PARIS_PAINTER.draw(&paris, &stage, &scene);
    uint64_t hash = studio_hash(part);
    canvas_end_world(studio.canvas);
    level_free(level);
    return hash;
}

static void a_rivals_trail_passes_behind_the_player(void **state) {
    (void)state;
    const SDL_Rect chest = {39, 38, 2, 3}, beside = {52, 38, 2, 3};
    assert_int_equal(beside_a_rival(chest, true), beside_a_rival(chest, false));
    assert_int_not_equal(beside_a_rival(beside, true), beside_a_rival(beside, false));
}

static void a_trail_is_as_dense_at_any_frame_rate_and_a_crowd_leaves_few(void **state) {
    (void)state;
    assert_int_equal(laid_over(0, 1, false, 1) + laid_over(RACK_LIMIT - 1, 1, false, 1), 0);
    for (int32_t trail = 1; trail < rack_size(PARIS_WARDROBE.racks[RACK_TRAIL]); trail++) {
        int laid = laid_over(trail, 1, false, 1);
        assert_true(laid >= 8 && trails.items[0].sprite != NULL);
        assert_int_equal(laid_over(trail, 1, true, 0.25F), laid);
        assert_int_equal(laid_over(trail, 1, false, 3), laid);
        assert_int_equal(laid_over(trail, 63, true, 1), 8 * laid);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_hat_and_colour_looks_its_own_on_a_baker_and_a_ghost),
        cmocka_unit_test(what_the_wardrobe_lacks_is_the_bakers_own),
        cmocka_unit_test(a_rivals_trail_passes_behind_the_player),
        cmocka_unit_test(a_trail_is_as_dense_at_any_frame_rate_and_a_crowd_leaves_few),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
