// Personal bests from server to server, and the wardrobe that they open.
#include "shared/import/load.h"
#include "tests/loopback/client/harness.h"

enum { BERET = 1, BOATER = 2, BLUE = 2 };

static Rig *started(void **state) {
    Level *level = level_from_text(MODE_RACE, SPRINT);
    level->look.medals[AIM_TIME][MEDAL_AUTHOR] = 2 * TICKS_PER_SECOND;
    level->look.medals[AIM_TIME][MEDAL_GOLD] = 9 * TICKS_PER_SECOND;
    rig_add_level(*state, "sprint", level);
    rig_start(*state);
    harness_skip_pixels();
    return *state;
}

static void move_to_a_new_server(Rig *rig) {
    rig_stop(rig);
    os_remove_folder(rig->data.text);
    rig_start(rig);
}

static App *at_the_start(Rig *rig, const Path *profile) {
    App *app = harness_open(rig, (AppDef){.profile = profile->text, .level = "sprint"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    harness_run(app, 0.5);
    return app;
}

// Gives its ticks.
static int32_t run(App *app, double dawdle_seconds) {
    key_tap(app, SDL_SCANCODE_LEFT);
    harness_run(app, dawdle_seconds);
    key_set(app, SDL_SCANCODE_RIGHT, true);
    PLAY_UNTIL(app, app->shell.game->view->outcome == OUTCOME_WON);
    key_set(app, SDL_SCANCODE_RIGHT, false);
    return session_confirmed_world(shell_session(&app->shell))->head.tick;
}

static int32_t listed_best(App *app) {
    return entry_find(session_welcome(shell_session(&app->shell)), "sprint")->best_ticks;
}

static int32_t best_ghost(App *app) {
    Replay *ghost = career_ghost(&app->shell, app->shell.game->view->level);
    int32_t ticks = ghost ? ghost->head.ticks : 0;
    replay_free(ghost);
    return ticks;
}

static void a_best_and_its_ghost_follow_to_a_server_whose_rank_is_its_own(void **state) {
    Rig *rig = started(state);
    Path profile = scratch_folder();
    App *app = at_the_start(rig, &profile);
    int32_t best = run(app, 0);
    PLAY_UNTIL(app, shown("NEW BEST") == 2);
    driver_stop(app);

    move_to_a_new_server(rig);
    app = at_the_start(rig, &profile);
    assert_int_equal(app->shell.game->view->info.best_run, 0);
    assert_int_equal(listed_best(app), best);
    assert_int_equal(app->shell.game->pacer.replay->head.ticks, best);
    assert_true(run(app, 1) > best);
    PLAY_UNTIL(app, shown("1st of 1") == 2);
    assert_true(!shown("NEW BEST") && shown(ticks_to_text(best).text) && !app->shell.game->bettered);
    assert_int_equal(best_ghost(app), best);
    driver_stop(app);
}

static void practice_is_not_kept_and_a_run_is_though_the_player_leaves_at_once(void **state) {
    Path profile = scratch_folder();
    App *app = at_the_start(started(state), &profile);
    key_tap(app, SDL_SCANCODE_LEFT);
    key_tap(app, SDL_SCANCODE_ESCAPE);
    click_on(app, "Resume");
    harness_run(app, 0.5);
    run(app, 0);
    harness_run(app, 2);
    assert_false(bests_exist(&app->shell.user.profile));

    game_again(&app->shell, app->shell.game);
    harness_run(app, 0.5);
    int32_t ticks = run(app, 0);
    uint64_t hash = app->shell.game->view->level->hash;
    screen_close(&app->shell, app->shell.game);
    const Bests *bests = &app->shell.user.career.bests;
    PLAY_UNTIL(app, bests_find(bests, hash));
    assert_int_equal(bests_find(bests, hash)->values[AIM_TIME], ticks);
    assert_int_equal(bests_find(bests, hash)->medals[AIM_TIME], MEDAL_AUTHOR);
    driver_stop(app);
}

static void a_best_that_only_the_server_has_is_fetched_and_kept(void **state) {
    Rig *rig = started(state);
    Path profile = scratch_folder();
    App *app = at_the_start(rig, &profile);
    int32_t best = run(app, 0);
    PLAY_UNTIL(app, shown("NEW BEST"));
    driver_stop(app);
    os_remove_folder(path_join(profile.text, "career").text);

    driver_stop(at_the_start(rig, &profile));
    move_to_a_new_server(rig);
    app = at_the_start(rig, &profile);
    assert_true(listed_best(app) == best && best_ghost(app) == best);
    driver_stop(app);
}

static void win_bronze(App *app) {
    bests_merge(&app->shell.user.career.bests,
                &(PersonalBest){1, "a level", .built_in = true, .values = {600},
                                .medals = {MEDAL_BRONZE, MEDAL_NONE}});
    career_keep(&app->shell);
}

static void the_wardrobe_says_what_earns_a_hat_and_gives_it_once_it_is_earned(void **state) {
    Rig *rig = started(state);
    Path profile = scratch_folder();
    App *app = harness_open(rig, (AppDef){.profile = profile.text});
    const int32_t *worn = app->shell.user.settings.outfit.items;
    click_on(app, "Wardrobe");
    await_screen(app, "wardrobe");
    click_on(app, "wardrobe/hat_beret");
    assert_true(shown("Win 1 medal of any kind") && shown("0 of 1") && worn[RACK_HAT] == 0);
    win_bronze(app);
    PLAY_UNTIL(app, shown("New in your wardrobe: Beret"));
    driver_press(app, PRESS_CONFIRM);
    assert_int_equal(worn[RACK_HAT], BERET);

    driver_plug_gamepad(app);
    static const Press PRESSES[] = {PRESS_RIGHT, PRESS_CONFIRM, PRESS_DOWN, PRESS_CONFIRM};
    for (int i = 0; i < COUNT_OF(PRESSES); i++) driver_press(app, PRESSES[i]);
    assert_true(worn[RACK_HAT] == BERET && worn[RACK_COLOUR] == BLUE);
    driver_stop(app);

    app = at_the_start(rig, &profile);
    Guest *rival = rig_player(rig, "Rival", "sprint", CLEAN);
    PLAY_UNTIL(app, guest_sees(rival, "Zoë"));
    assert_memory_equal(guest_sees(rival, "Zoë")->outfit.items, ((int32_t[]){BERET, BLUE, 0}),
                        sizeof(Outfit));
    app->shell.user.settings.outfit.items[RACK_HAT] = BOATER; // as by editing the file
    PLAY_UNTIL(app, guest_sees(rival, "Zoë")->outfit.items[RACK_HAT] == 0);
    harness_run(app, 3);
    assert_false(shown("New in your wardrobe"));
    driver_stop(app);
}

static int cues[CUE_COUNT];

// In the place of audio_cue(), by the linker's --wrap.
void count_cue(Audio *audio, Cue cue) __asm__("__wrap_audio_cue");
void count_cue(Audio *audio, Cue cue) {
    (void)audio;
    cues[cue]++;
}

static ReplayCursor script;

static Controls follow_script(void *context, const World *world, const Level *level, int32_t slot) {
    (void)context, (void)world, (void)level, (void)slot;
    replay_cursor_next(&script);
    return script.inputs[0].controls;
}

static void the_authors_time_on_a_built_in_level_is_heard_and_earns_garments(void **state) {
    Rig *rig = started(state);
    App *app = harness_open(rig, (AppDef){.level = "paris/01-montmartre"});
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    Replay *author = medal_ghost(&app->shell.user, app->shell.game->view->level->hash, MEDAL_AUTHOR);
    SDL_zeroa(cues);
    script = replay_cursor(author);
    app->shell.controls = follow_script;
    harness_set_rate(4);
    PLAY_UNTIL(app, shown("New in your wardrobe: Beret") && shown("Black clothes") && shown("NEW BEST"));
    assert_true(cues[CUE_MEDAL_AUTHOR] == 1 && cues[CUE_MEDAL] == 0 && cues[CUE_UNLOCK] == 1);
    replay_free(author);
    driver_stop(app);
}

#define RELEASE SOURCE_DIR "/tests/released/0.1.0"

static void the_classics_are_the_levels_that_were_released(void **state) {
    (void)state;
    int count = 0;
    for (const ClassicLevel *classic = LOOKS[0]->menu.classics; classic->id; classic++, count++) {
        char file[LEVEL_ID_SIZE];
        snprintf(file, sizeof file, "%s.tmx", classic->id);
        Level *level = level_load(path_join(RELEASE "/levels", file).text, &(Error){0});
        assert_int_equal(level->hash, classic->hash);
        assert_memory_equal(level->look.medals, classic->medals, sizeof classic->medals);
        assert_true(os_exists(path_join(os_shipped_path("levels").text, file).text));
        level_free(level);
    }
    assert_int_equal(count, 8);
}

// Anne ran the old Montmartre in 2,113 ticks, for gold, with 7 loaves.
static void assert_annes_gold_is_on_show(Rig *rig, const Path *profile) {
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.profile = profile->text, .connect = "new"});
    await_screen(app, "rooms");
    levels_open(&app->shell, &(JoinMessage){.ready = true});
    PLAY_UNTIL(app, shown("CLASSIC") && shown("New in your wardrobe: Beret"));
    assert_true(shown("0:35.21") && shown("7 bread") && shown("×1") == 1 && shown("medals/gold") == 2);
    driver_stop(app);
}

static void a_released_profile_brings_its_solo_medals_to_any_server(void **state) {
    Path profile = scratch_folder();
    copy_folder(RELEASE "/profile", profile.text);
    assert_annes_gold_is_on_show(*state, &profile);
}

static void a_released_server_hands_over_its_medals_for_good(void **state) {
    Rig *rig = *state;
    Path profile = scratch_folder();
    copy_folder(RELEASE "/profile", profile.text);
    os_remove_folder(path_join(profile.text, "server").text);
    copy_folder(RELEASE "/data", rig->data.text);
    assert_annes_gold_is_on_show(rig, &profile);
    App *app = harness_open(rig, (AppDef){.profile = profile.text});
    assert_int_equal(app->shell.user.career.tally.medals[MEDAL_GOLD], 1);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_best_and_its_ghost_follow_to_a_server_whose_rank_is_its_own),
        rig_test(practice_is_not_kept_and_a_run_is_though_the_player_leaves_at_once),
        rig_test(a_best_that_only_the_server_has_is_fetched_and_kept),
        rig_test(the_wardrobe_says_what_earns_a_hat_and_gives_it_once_it_is_earned),
        rig_test(the_authors_time_on_a_built_in_level_is_heard_and_earns_garments),
        cmocka_unit_test(the_classics_are_the_levels_that_were_released),
        rig_test(a_released_profile_brings_its_solo_medals_to_any_server),
        rig_test(a_released_server_hands_over_its_medals_for_good),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
