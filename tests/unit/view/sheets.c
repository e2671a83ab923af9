#include <SDL_image.h>
#include <string.h>

#include "tests/unit/view/studio.h"

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, BLACK = 0 };

// Three frames of a document 4 by 4, as Aseprite's default, the hash, lists them. The last is trimmed.
#define FRAME(name, x, size, at, ms)                                                              \
    "\"" name "\": {\"frame\": {\"x\": " #x ", \"y\": 0, \"w\": " #size ", \"h\": " #size         \
    "}, \"rotated\": false,"                                                                      \
    "\"spriteSourceSize\": {\"x\": " #at ", \"y\": " #at ", \"w\": " #size ", \"h\": " #size "}," \
    "\"sourceSize\": {\"w\": 4, \"h\": 4}, \"duration\": " #ms "}"
#define FRAMES                            \
    FRAME("hen 9.aseprite", 0, 4, 0, 100) \
    "," FRAME("hen 10.aseprite", 4, 4, 0, 50) "," FRAME("hen 11.aseprite", 8, 2, 2, 50)
#define LISTING(frames, meta) \
    "{\"frames\": {" frames "}, \"meta\": {\"app\": \"https://www.aseprite.org/\", " meta "}}"
#define TAG(name, from, to, direction)                                           \
    "\"frameTags\": [{\"name\": \"" name "\", \"from\": " #from ", \"to\": " #to \
    ", \"direction\": \"" direction "\"}]"

static void write_text(Path folder, const char *name, const char *text) {
    Error error;
    Path path = path_join(folder.text, name);
    assert_true(os_write_file(path.text, text, strlen(text), FILE_ORDINARY, &error));
}

static Path hen_folder(const char *listing) {
    static const uint32_t COLOURS[] = {RED, GREEN, BLUE};
    Path folder = scratch_folder(), picture = path_join(folder.text, "hen.png");
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 10, 4, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int i = 0; i < COUNT_OF(COLOURS); i++)
        SDL_FillRect(image, &(SDL_Rect){4 * i, 0, 4, 4}, 0xff000000 | COLOURS[i]);
    assert_int_equal(IMG_SavePNG(image, picture.text), 0);
    SDL_FreeSurface(image);
    if (listing != NULL) write_text(folder, "hen.json", listing);
    return folder;
}

static Sprites *load_hen(const char *listing) {
    Error error;
    Path folder = hen_folder(listing);
    Sprites *sprites = sprites_load_from(studio.canvas, folder.text, &error);
    if (sprites == NULL) fail_msg("%s", error.text);
    return sprites;
}

static uint32_t drawn(const Sprite *sprite, int frame, SpriteStyle style, int x, int y) {
    SDL_Point size = sprite_size(sprite);
    canvas_begin(studio.canvas);
    sprite_draw_styled(sprite, frame, (SDL_Rect){0, 0, size.x, size.y}, style);
    return studio_pixel(x, y);
}

static void an_aseprite_export_loads_with_its_timing_and_trimming(void **state) {
    (void)state;
    Sprites *sprites = load_hen(LISTING(FRAMES, TAG("peck", 0, 2, "forward")));
    const Sprite *peck = sprite_find(sprites, "hen/peck");
    assert_null(sprite_find(sprites, "hen/lay"));
    assert_int_equal(sprite_frame_count(peck), 3);
    assert_int_equal(sprite_frame_at(peck, 5), 0);
    assert_int_equal(sprite_frame_at(peck, 7), 1);
    assert_int_equal(sprite_frame_at(peck, 10), 2);
    assert_int_equal(sprite_frame_at(peck, 13), 0);
    assert_int_equal(sprite_frame_once(peck, 13), 2);
    assert_int_equal(drawn(peck, 0, (SpriteStyle){0}, 0, 0), RED);
    assert_int_equal(drawn(peck, 2, (SpriteStyle){0}, 0, 3), BLACK);
    assert_int_equal(drawn(peck, 2, (SpriteStyle){0}, 3, 3), BLUE);
    assert_int_equal(drawn(peck, 2, (SpriteStyle){.flipped = true}, 0, 3), BLUE);
    assert_int_equal(drawn(peck, 2, (SpriteStyle){.flipped = true}, 3, 3), BLACK);
    assert_int_equal(drawn(peck, 1, (SpriteStyle){.white = true}, 0, 0), 0xffffff);
    sprites_free(sprites);
}

static void a_tag_plays_in_its_direction(void **state) {
    (void)state;
    Sprites *sprites = load_hen(LISTING(FRAMES, TAG("peck", 0, 2, "pingpong_reverse")));
    const Sprite *peck = sprite_find(sprites, "hen/peck");
    static const uint32_t ORDER[] = {BLUE, GREEN, RED, GREEN};
    assert_int_equal(sprite_frame_count(peck), COUNT_OF(ORDER));
    for (int i = 0; i < COUNT_OF(ORDER); i++)
        assert_int_equal(drawn(peck, i, (SpriteStyle){0}, 3, 3), ORDER[i]);
    sprites_free(sprites);
}

static void a_slice_crops_the_tag_of_its_name(void **state) {
    (void)state;
    Sprites *sprites = load_hen(LISTING(
        FRAMES, TAG("egg", 2, 2,
                    "forward") ", \"slices\": [{\"name\": \"egg\", \"keys\": "
                               "[{\"frame\": 0, \"bounds\": {\"x\": 1, \"y\": 2, \"w\": 3, \"h\": 2}}]}]"));
    const Sprite *egg = sprite_find(sprites, "hen/egg");
    assert_int_equal(sprite_size(egg).x, 3);
    assert_int_equal(sprite_size(egg).y, 2);
    assert_int_equal(drawn(egg, 0, (SpriteStyle){0}, 0, 0), BLACK);
    assert_int_equal(drawn(egg, 0, (SpriteStyle){0}, 1, 0), BLUE);
    sprites_free(sprites);
}

static void assert_refused(Path folder, const char *file, const char *cause) {
    Error error;
    assert_null(sprites_load_from(studio.canvas, folder.text, &error));
    assert_contains(error.text, file);
    assert_contains(error.text, cause);
}

static void a_damaged_sheet_is_a_message(void **state) {
    (void)state;
    static const char *const CASES[][2] = {
        {"{\"frames\": [", ":1:"},
        {"[]", "no tags"},
        {LISTING(FRAMES, "\"frameTags\": []"), "no tags"},
        {LISTING(FRAMES, "\"frameTags\": [{\"name\": 3}]"), "a tag needs"},
        {LISTING(FRAMES, TAG("peck", 1, 3, "forward")), "there are 3"},
        {LISTING(FRAMES, TAG("peck", -1, 1, "forward")), "there are 3"},
        {LISTING(FRAME("a", 7, 4, 0, 100), TAG("peck", 0, 0, "forward")), "inside the 10x4 picture"},
        {LISTING(FRAME("a", 2147483647, 4, 0, 100), TAG("peck", 0, 0, "forward")), "inside the 10x4 picture"},
        {LISTING(FRAME("a", 0, 4, 0, 0), TAG("peck", 0, 0, "forward")), "duration"},
        {LISTING("\"a\": {}", TAG("peck", 0, 0, "forward")), "sourceSize"},
        {NULL, "No such file"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++)
        assert_refused(hen_folder(CASES[i][0]), "hen.json", CASES[i][1]);
    Path folder = hen_folder(LISTING(FRAMES, TAG("peck", 0, 2, "forward")));
    write_text(folder, "hen.png", "not a picture");
    assert_refused(folder, "hen.png", "format");
    assert_refused(scratch_folder(), "assets/art/build", "no sprite sheets");
}

static void the_interface_has_its_pictures(void **state) {
    (void)state;
    static const char *const NAMES[] = {
        "ui/logo",           "ui/icon",           "ui/pointer",       "ui/lock",        "ui/crown",
        "ui/podium",         "medals/gold",       "medals/silver",    "medals/bronze",  "medals/none",
        "portraits/baker0",  "portraits/baker1",  "portraits/baker2", "portraits/xylo", "portraits/raider0",
        "portraits/raider1", "portraits/raider2", "story/1",          "story/2",        "story/3",
        "story/4",           "ending/1"};
    for (int i = 0; i < COUNT_OF(NAMES); i++)
        if (sprite_find(studio.sprites, NAMES[i]) == NULL) fail_msg("%s is missing", NAMES[i]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_aseprite_export_loads_with_its_timing_and_trimming),
        cmocka_unit_test(a_tag_plays_in_its_direction),
        cmocka_unit_test(a_slice_crops_the_tag_of_its_name),
        cmocka_unit_test(a_damaged_sheet_is_a_message),
        cmocka_unit_test(the_interface_has_its_pictures),
    };
    return cmocka_run_group_tests(tests, studio_open, studio_close);
}
