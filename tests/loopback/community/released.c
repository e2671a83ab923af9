// The data folder of a 0.2.0 server, with bot-played runs. It was killed while a run waited on its disk.
#include "client/play/profile.h"
#include "tests/loopback/community/town.h"

#define RELEASED SOURCE_DIR "/tests/released/0.2.0"
#define LEVEL "3U6CHVUM"

static void all_that_a_community_had_is_there(void **state) {
    if (postgres_is_there()) skip();
    Rig *rig = *state;
    Profile linked;
    Path folder = scratch_folder();
    copy_folder(RELEASED "/profile", folder.text);
    copy_folder(RELEASED "/data", rig->data.text);
    assert_true(profile_open(&linked, folder.text, &(Error){0}));
    rig_start(rig);
    Guest *anne = town_try(rig, "Anne", &linked.key, NULL);
    profile_close(&linked);
    assert_string_equal(session_welcome(anne->session)->name, "Anne");
    assert_string_equal(say(anne, "levels new")->levels[0].entry.title, "Tart");
    assert_string_equal(board_names(anne, LEVEL), "Bruno Carla Dora");
    assert_contains(page_text(say(anne, "cup 1")), "the result is final");
    assert_contains(page_text(say(anne, "cup 1")), "1. Bruno | 25 points");
    assert_contains(page_text(say(anne, "rulings")), "a kept mute");
    assert_contains(page_text(say(anne, "reports")), "a kept report");
    assert_true(guest_join(anne, READY, LEVEL, ""));
    assert_contains(say(town_guest(rig, "New"), "link JRMT-P7V4-PXP7-4VPQ")->text, "now plays as Anne");
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(all_that_a_community_had_is_there)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
