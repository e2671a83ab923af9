// What is asked of SDL for the sake of systems that these tests do not run on. Two of its functions are
// replaced here, to see what they are given.
#include "client/ui/ui.h"
#include "tests/support/support.h"

static Canvas *canvas;
static int textures_drawn[SDL_TEXTUREACCESS_TARGET + 1];
static SDL_Rect input_rect;

int SDL_RenderCopy(SDL_Renderer *renderer, SDL_Texture *texture, const SDL_Rect *srcrect,
                   const SDL_Rect *dstrect) {
    (void)renderer, (void)srcrect, (void)dstrect;
    int access = 0;
    SDL_QueryTexture(texture, NULL, &access, NULL, NULL);
    textures_drawn[access]++;
    return 0;
}

#if SDL_VERSION_ATLEAST(2, 24, 0)
void SDL_SetTextInputRect(const SDL_Rect *rect) {
#else
void SDL_SetTextInputRect(SDL_Rect *rect) {
#endif
    input_rect = *rect;
}

static void sprites_and_text_are_not_static_textures(void **state) {
    (void)state;
    Sprites *sprites = sprites_load(canvas, &(Error){0});
    sprite_draw(sprite_find(sprites, "paris/bread"), 0, 0, 0, 2, true);
    text_draw(canvas, 0, 0, STYLE(BODY, COLOUR_CREAM, LEFT), "Bread");
    sprites_free(sprites);
    assert_int_equal(textures_drawn[SDL_TEXTUREACCESS_STREAMING], 2);
    assert_int_equal(textures_drawn[SDL_TEXTUREACCESS_STATIC], 0);
}

static void the_desktop_keeps_its_compositor(void **state) {
    (void)state;
    assert_false(SDL_GetHintBoolean(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, SDL_TRUE));
}

static void an_input_method_is_placed_in_the_windows_coordinates(void **state) {
    (void)state;
    Canvas dense = *canvas; // two pixels to each of the window's points
    dense.scale *= 2;
    dense.window_width *= 2;
    dense.window_height *= 2;
    Devices devices = {0};
    Ui ui = {.canvas = &dense, .devices = &devices};
    TextField field = field_with("", 8);
    Focus focus = {.box = {200, 30, 100, 18}, .placed = true};
    ui_begin(&ui, 0);
    ui_layer(&ui, &focus, true);
    ui_field(&ui, focus.box, &field, "");
    assert_memory_equal(&input_rect, &focus.box, sizeof input_rect);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    canvas = canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT, &(Error){0});
    if (!canvas) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sprites_and_text_are_not_static_textures),
        cmocka_unit_test(the_desktop_keeps_its_compositor),
        cmocka_unit_test(an_input_method_is_placed_in_the_windows_coordinates),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    SDL_Quit();
    return failed;
}
