#include "client/view/text.h"

#include <utf8proc.h>

#include "client/view/typeface.h"
#include "shared/base/hash.h"
#include "tests/support/support.h"

static Canvas *canvas;

static void every_face_has_french(void **state) {
    (void)state;
    static const char *const FILES[] = {"assets/fonts/small.txt", "assets/fonts/body.txt",
                                        "assets/fonts/heading.txt"};
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Typeface face;
        Error error;
        assert_true(typeface_load(&face, os_shipped_path(FILES[i]).text, &error));
        for (const char *at = "àâçéèêëîïôùûüÿæœÀÇÉÈÊËÎÔÙŒ"; *at;) {
            int32_t codepoint;
            at += utf8proc_iterate((const uint8_t *)at, -1, &codepoint);
            assert_true(typeface_glyph(&face, codepoint, &(Glyph){0}));
        }
        Glyph plain, acute;
        assert_true(typeface_glyph(&face, 'e', &plain) && typeface_glyph(&face, 0xe9, &acute));
        assert_memory_not_equal(plain.rows, acute.rows, sizeof plain.rows);
    }
}

static void any_text_is_cut_to_its_width(void **state) {
    (void)state;
    static const char *const LINES[] = {
        "A rather long line of French: déjà vu", "日本語のとても長い名前です日本語",
        "مرحبا بك في المخبز الصغير يا صديقي", "broken \xff\xc3 bytes, \x01\n and %s %n 😀😀😀😀😀"};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(text_width(canvas, TEXT_BODY, LINES[i]) > 160);
        assert_in_range(text_draw(canvas, 0, 0, (TextStyle){.size = TEXT_BODY, .max_width = 160}, LINES[i]),
                        110, 160);
    }
}

static uint64_t picture_of(const char *text, int max_width) {
    static uint32_t pixels[400 * 40];
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, SDL_ALPHA_OPAQUE);
    SDL_RenderClear(canvas->renderer);
    text_draw(canvas, 0, 0,
              (TextStyle){.size = TEXT_BODY, .colour = {255, 255, 255, 255}, .max_width = max_width}, text);
    SDL_RenderReadPixels(canvas->renderer, &(SDL_Rect){0, 0, 400, 40}, SDL_PIXELFORMAT_ARGB8888, pixels,
                         400 * 4);
    return hash_words(0, pixels, sizeof pixels);
}

// U+202D forces the order as written, and U+FExx are Arabic's joined forms.
static void right_to_left_text_is_reordered_and_joined(void **state) {
    (void)state;
    assert_int_equal(picture_of("\u05d0 12 \u05d1", 0), picture_of("\u202d\u05d1 12 \u05d0\u202c", 0));
    assert_int_equal(picture_of("\u0645\u0631", 0), picture_of("\u202d\ufeae\ufee3\u202c", 0));
    assert_int_not_equal(picture_of("\u05d0\u05d1", 0), picture_of("\u05d1\u05d0", 0));
}

static void a_name_that_is_cut_keeps_its_tag(void **state) {
    (void)state;
    assert_int_not_equal(picture_of("Marie-Antoinette#1a2b", 120), picture_of("Marie-Antoinette#77cd", 120));
}

static void lines_break_at_spaces_or_else_between_characters(void **state) {
    (void)state;
    int width = text_width(canvas, TEXT_BODY, "pain au choc");
    assert_int_equal(text_line_length(canvas, TEXT_BODY, "pain au chocolat", width), strlen("pain au"));
    assert_int_equal(text_line_length(canvas, TEXT_BODY, "pain\nau", width), strlen("pain"));
    assert_int_equal(text_line_length(canvas, TEXT_BODY, "日本語", text_width(canvas, TEXT_BODY, "日本")),
                     strlen("日本"));
    assert_int_equal(text_line_length(canvas, TEXT_BODY, "日本語", 1), strlen("日"));
}

static void the_world_is_scaled_in_whole_pixels_at_any_size(void **state) {
    (void)state;
    static const int SIZES[][4] = {
        {1280, 720, 2, 640}, {1920, 1080, 4, 480}, {1001, 563, 2, 501}, {480, 270, 1, 480}};
    for (int i = 0; i < COUNT_OF(SIZES); i++) {
        SDL_SetWindowSize(canvas->window, SIZES[i][0], SIZES[i][1]);
        SDL_PumpEvents();
        canvas_begin(canvas);
        canvas_end_world(canvas);
        assert_int_equal(canvas->scale, SIZES[i][2]);
        assert_int_equal(canvas->width, SIZES[i][3]);
        assert_true(canvas->area.w >= SIZES[i][0] && canvas->area.h >= SIZES[i][1]);
    }
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    canvas = canvas_create(960, 540, &(Error){0});
    if (!canvas) return EXIT_FAILURE;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_face_has_french),
        cmocka_unit_test(any_text_is_cut_to_its_width),
        cmocka_unit_test(right_to_left_text_is_reordered_and_joined),
        cmocka_unit_test(a_name_that_is_cut_keeps_its_tag),
        cmocka_unit_test(lines_break_at_spaces_or_else_between_characters),
        cmocka_unit_test(the_world_is_scaled_in_whole_pixels_at_any_size),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(canvas);
    SDL_Quit();
    return failed;
}
