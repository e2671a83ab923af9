// The personal bests in a profile: two windows, a disk that takes nothing, damage, and daily ghosts.
#include <stdio.h>
#include <string.h>

#include "client/play/bests.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "shared/games/modes.h"
#include "shared/replay/recorder.h"
#include "tests/support/support.h"

static Profile profile;
static Error message;

static int new_profile(void **state) {
    (void)state;
    return !profile_open(&profile, scratch_folder().text, &message);
}

static Path file(const char *name) {
    return path_join(path_join(profile.folder.text, "career").text, name);
}

static void put(const char *name, const char *text) {
    assert_true(os_write_file(file(name).text, text, strlen(text), FILE_ORDINARY, &message));
}

static void assert_holds(const char *name, const char *text) {
    Bytes bytes;
    assert_true(os_read_file(file(name).text, 1 << 20, &bytes, &message));
    assert_string_equal((char *)bytes.data, text);
    free(bytes.data);
}

static void save(Bests *bests) {
    if (!bests_sync(bests, &message)) fail_msg("%s", message.text);
}

static Bests opened(void) {
    Bests bests = bests_create(&profile);
    save(&bests);
    return bests;
}

typedef struct {
    LevelEntry level;
    int32_t ticks;
} Run;

// On a street of its own for each `length`, after standing still for `wait` ticks. Gold takes no waiting.
static Run run(Bests *bests, int length, int wait, int32_t day) {
    char rows[128];
    snprintf(rows, sizeof rows, "Sb%*sF\n%.*s\n", length, "", length + 3,
             "########################################");
    Level *level = level_from_text(MODE_RACE, rows);
    Controls controls[600];
    for (int i = 0; i < COUNT_OF(controls); i++)
        controls[i] = (Controls){.buttons = i < wait ? 0 : BUTTON_RIGHT};
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Replay *replay = replay_from_controls(level, MODE_RACE, 1, controls, COUNT_OF(controls), scratch);
    assert_int_equal(replay->head.outcome, OUTCOME_WON);
    Run done = {{.id = "street", .built_in = day == 0, .day = day, .hash = level->hash}, replay->head.ticks};
    done.level.medals[MEDAL_GOLD] = done.ticks - wait;
    done.level.medals[MEDAL_BRONZE] = COUNT_OF(controls);
    bests_add_run(bests, &done.level, replay);
    replay_free(replay);
    level_free(level);
    free(scratch);
    return done;
}

static int32_t ghost_ticks(const Bests *bests, Run of) {
    Replay *ghost = bests_ghost(bests, of.level.hash, &message);
    int32_t ticks = ghost != NULL ? ghost->head.ticks : 0;
    replay_free(ghost);
    return ticks;
}

static void assert_kept(Run best) {
    Bests bests = opened();
    assert_non_null(bests_find(&bests, best.level.hash));
    assert_int_equal(bests_find(&bests, best.level.hash)->values[AIM_TIME], best.ticks);
    assert_int_equal(ghost_ticks(&bests, best), best.ticks);
    bests_free(&bests);
}

static void only_a_faster_run_takes_the_place_of_the_best(void **state) {
    (void)state;
    Bests bests = opened();
    assert_false(bests_exist(&profile));
    run(&bests, 3, 20, 0);
    assert_int_equal(bests_tally(&bests).medals[MEDAL_BRONZE], 1);
    Run best = run(&bests, 3, 0, 0);
    run(&bests, 3, 10, 0);
    save(&bests);
    Tally tally = bests_tally(&bests);
    assert_true(tally.medals[MEDAL_GOLD] == 1 && tally.medals[MEDAL_BRONZE] == 0 && tally.loot == 1);
    assert_kept(best);
    bests_free(&bests);
}

static void two_windows_keep_each_others_bests(void **state) {
    (void)state;
    Bests one = opened(), other = opened();
    Run fast = run(&one, 3, 0, 0);
    run(&other, 3, 30, 0);
    Run elsewhere = run(&other, 4, 0, 0);
    save(&one);
    save(&other);
    assert_kept(fast);
    assert_kept(elsewhere);
    bests_free(&one);
    bests_free(&other);
}

static void what_cannot_be_written_is_told_raced_and_saved_later(void **state) {
    (void)state;
    Bests bests = opened();
    Path blocker = path_join(profile.folder.text, "career");
    assert_true(os_write_file(blocker.text, "", 0, FILE_ORDINARY, &message));
    Run best = run(&bests, 3, 0, 0);
    assert_false(bests_sync(&bests, &message));
    assert_contains(message.text, "not saved");
    assert_contains(message.text, blocker.text);
    assert_int_equal(ghost_ticks(&bests, best), best.ticks);
    assert_int_equal(remove(blocker.text), 0);
    save(&bests);
    assert_kept(best);
    bests_free(&bests);
}

static void a_damaged_list_is_kept_and_mended_from_the_other(void **state) {
    (void)state;
    static const char *const DAMAGE[] = {"", "{\"format\": 1, \"lev", "[]",
                                         "{\"format\": 1, \"levels\": {\"x\": 3}}"};
    Bests bests = opened();
    Run best = run(&bests, 3, 0, 0);
    save(&bests);
    for (int i = 0; i < COUNT_OF(DAMAGE); i++) {
        const char *name = i % 2 ? "bests.spare.json" : "bests.json";
        char aside[64];
        snprintf(aside, sizeof aside, "%s.damaged-%d", name, i / 2 + 1);
        put(name, DAMAGE[i]);
        bests_free(&bests);
        assert_false(bests_sync(&bests, &message));
        assert_contains(message.text, "has mended it");
        assert_contains(message.text, aside);
        assert_holds(aside, DAMAGE[i]);
        assert_kept(best);
    }
    bests_free(&bests);
}

static void a_newer_list_is_left_alone(void **state) {
    (void)state;
    Bests bests = opened();
    run(&bests, 3, 9, 0);
    save(&bests);
    put("bests.json", "{\"format\": 2}");
    run(&bests, 3, 0, 0);
    assert_false(bests_sync(&bests, &message));
    assert_contains(message.text, "newer version");
    assert_holds("bests.json", "{\"format\": 2}");
    bests_free(&bests);
}

static void a_damaged_ghost_is_named_and_gives_way_to_the_next_run(void **state) {
    (void)state;
    Bests bests = opened();
    Run best = run(&bests, 3, 0, 0);
    save(&bests);
    char name[64];
    snprintf(name, sizeof name, "ghosts/%s.run", id_to_text(best.level.hash).text);
    put(name, "UCRUN");
    assert_int_equal(ghost_ticks(&bests, best), 0);
    assert_contains(message.text, name);
    Run slower = run(&bests, 3, 9, 0);
    save(&bests);
    assert_int_equal(ghost_ticks(&bests, best), slower.ticks);
    assert_int_equal(bests_find(&bests, best.level.hash)->values[AIM_TIME], best.ticks);
    bests_free(&bests);
}

static void old_days_keep_their_medals_and_lose_their_ghosts(void **state) {
    (void)state;
    Bests bests = opened();
    Run lasting = run(&bests, 1, 0, 0), days[DAILY_GHOST_DAYS + 3];
    for (int i = 0; i < COUNT_OF(days); i++) {
        days[i] = run(&bests, 2 + i, 0, 20000 + i);
        save(&bests);
    }
    for (int i = 0; i < COUNT_OF(days); i++)
        assert_int_equal(ghost_ticks(&bests, days[i]), i < 3 ? 0 : days[i].ticks);
    assert_kept(lasting);
    Tally tally = bests_tally(&bests);
    assert_true(tally.days == COUNT_OF(days) && tally.medals[MEDAL_GOLD] == COUNT_OF(days) + 1);
    bests_free(&bests);
}

static void a_servers_word_does_not_beat_a_ghost_and_its_own_levels_earn_nothing(void **state) {
    (void)state;
    Bests bests = opened();
    Run best = run(&bests, 3, 9, 0);
    best.level.best_ticks = 1;
    bests_add_hearsay(&bests, &best.level);
    assert_int_equal(bests_find(&bests, best.level.hash)->values[AIM_TIME], best.ticks);

    LevelEntry copy = {.id = "easy", .hash = best.level.hash, .medals = {9999}, .best_ticks = best.ticks};
    bests_add_hearsay(&bests, &copy);
    copy.hash = 7;
    bests_add_hearsay(&bests, &copy);
    assert_int_equal(bests_find(&bests, 7)->medals[AIM_TIME], MEDAL_AUTHOR);
    assert_int_equal(bests_tally(&bests).medals[MEDAL_AUTHOR], 0);
    bests_free(&bests);
}

#define profile_test(test) cmocka_unit_test_setup(test, new_profile)

int main(void) {
    const struct CMUnitTest tests[] = {
        profile_test(only_a_faster_run_takes_the_place_of_the_best),
        profile_test(two_windows_keep_each_others_bests),
        profile_test(what_cannot_be_written_is_told_raced_and_saved_later),
        profile_test(a_damaged_list_is_kept_and_mended_from_the_other),
        profile_test(a_newer_list_is_left_alone),
        profile_test(a_damaged_ghost_is_named_and_gives_way_to_the_next_run),
        profile_test(old_days_keep_their_medals_and_lose_their_ghosts),
        profile_test(a_servers_word_does_not_beat_a_ghost_and_its_own_levels_earn_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
