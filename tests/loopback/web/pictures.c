// The pictures of levels and routes.
#include <string.h>

#include "server/web/picture.h"
#include "shared/base/memory.h"
#include "shared/games/chamber/chamber.h"
#include "shared/games/paris/paris.h"
#include "shared/import/load.h"
#include "shared/level/build.h"
#include "shared/level/pack.h"
#include "shared/level/scenery.h"
#include "shared/replay/recorder.h"
#include "tests/loopback/web/fixture.h"

static void publish(const Level *level) {
    WebLevel served = {"paris/quai", level, level_pack(level), 0};
    fixture_publish((WebSite){.levels = &served, .level_count = 1});
    free(served.pack.data);
}

static Href full_picture(void) {
    return link_to(link_at("/boards" BOARD, "See it all, full size"));
}

static Reply view_of(Href picture, const char *view) {
    link_add(&picture, "view", view);
    return http_get(picture.text);
}

static void a_route_has_a_key(void **state) {
    (void)state;
    const char *page = page_at("/boards" BOARD);
    assert_contains(page, "fill=\"#cf2f3f\" d=\"M2 2h20v4H2\"/></svg> <bdi>Anne-Élise</bdi>'s route");
    assert_int_equal(count_in(page, "'s route"), 1);
    const char *picture = page_at(full_picture().text);
    assert_contains(picture, "<use href=\"#line-0\" stroke=\"#cf2f3f\"");
    assert_contains(picture, ">Anne-Élise</text>");
}

static void new_scenery_shows_at_once_under_an_old_record(void **state) {
    (void)state;
    Href before = full_picture();
    assert_contains(view_of(before, "card").headers, "max-age");
    assert_contains(http_get(before.text).headers, "no-cache"); // its names may change
    Level *restyled = level_copy(fixture.level);
    restyled->look.theme = THEME_NIGHT;
    publish(restyled);
    Href after = full_picture();
    assert_contains(after.text, id_to_text(fixture.record).text);
    assert_string_not_equal(after.text, before.text);
    assert_contains(view_of(after, "card").body, "url(#theme-night)");
    assert_contains(view_of(with_id("/level.svg", "version", restyled->hash), "card").headers, "no-cache");
    level_free(restyled);
}

static void the_largest_level_has_small_pictures(void **state) {
    (void)state;
    Level *level = level_create(MODE_RACE, LEVEL_MAX_SIDE, LEVEL_MAX_CELLS / LEVEL_MAX_SIDE, &sample_error);
    for (int32_t i = 4 * level->width; i < LEVEL_MAX_CELLS; i++)
        level->terrain[i] = (i + i / level->width) % 2 == 0 ? TERRAIN_SOLID : TERRAIN_EMPTY;
    level_add(level, level_object(OBJECT_START, (Cell){2, 3}));
    for (int32_t x = 0; x < LEVEL_MAX_PICKUPS; x++)
        level_add(level, level_object(OBJECT_BREAD, (Cell){x, 0}));
    assert_works(level_seal(level, &sample_error));
    publish(level);
    Href picture = full_picture();
    assert_in_range(view_of(picture, "card").size, 20 << 10, 100 << 10);
    assert_in_range(view_of(picture, "page").size, 100 << 10, 1 << 20);
    assert_in_range(http_get(picture.text).size, 100 << 10, 1 << 20);
    level_free(level);
}

static void a_room_that_was_skipped_is_left_out(void **state) {
    (void)state;
    Level *rooms[] = {level_load(SOURCE_DIR "/levels/chamber/opening-1-flag.tmx", &sample_error),
                      level_load(SOURCE_DIR "/levels/chamber/pit-stones.tmx", &sample_error)};
    Level *set = level_from_rooms(rooms, COUNT_OF(rooms));
    const Controls controls[3 * TICKS_PER_SECOND] = {[1].action = ACTION_SKIP_OPENING};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay = replay_from_controls(set, set->mode, 1, controls, COUNT_OF(controls), scratch);
    Track track = replay_track(replay);
    assert_int_not_equal(track.points[0].room, track.points[track.count - 1].room);
    char *picture;
    size_t size;
    FILE *out = open_memstream(&picture, &size);
    picture_write(out, set, replay, PICTURE_FULL);
    fclose(out);
    assert_int_equal(count_in(picture, "href=\"#object-start\""), 1);
    free(picture);
    free(track.points);
    free(scratch);
    replay_free(replay);
    level_free(set);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_route_has_a_key),
        cmocka_unit_test(new_scenery_shows_at_once_under_an_old_record),
        cmocka_unit_test(a_room_that_was_skipped_is_left_out),
        cmocka_unit_test(the_largest_level_has_small_pictures),
    };
    return cmocka_run_group_tests(tests, fixture_start, fixture_stop);
}
