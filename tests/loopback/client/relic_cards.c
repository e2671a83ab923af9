// The pick of a relic, by keyboard, mouse and gamepad.
#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "tests/loopback/client/harness.h"

static const Delver *own(const App *app) {
    return &descent_state(app->shell.game->scene.world)->delvers[0];
}

static App *open_shaft(Rig *rig) {
    rig_add_shaft(rig, "shaft");
    rig_start(rig);
    App *app = harness_open(rig, (AppDef){.connect = "rig"});
    harness_skip_pixels();
    await_screen(app, "rooms");
    JoinMessage join = READY;
    TEXT_COPY(join.level, "shaft");
    game_join(&app->shell, &join);
    await_play(app);
    return app;
}

static RelicOffer go_down(App *app) {
    driver_hold(app, PRESS_RIGHT, true);
    PLAY_UNTIL(app, shown("Take a relic"));
    driver_hold(app, PRESS_RIGHT, false);
    RelicOffer offer = relic_offer(app->shell.game->scene.world, 0);
    for (int32_t i = 0; i < OFFER_SIZE; i++)
        assert_true(shown(RELICS[offer.relics[i]].name) && shown(RELICS[offer.relics[i]].id));
    return offer;
}

static void await_relic(App *app, int32_t before, Relic relic) {
    PLAY_UNTIL(app, !shown("Take a relic"));
    assert_int_equal(own(app)->relics, before | 1 << relic);
    assert_true(on_top(app, "game"));
}

static void a_card_is_taken_by_each_device_and_not_by_a_press_that_was_meant_for_the_game(void **state) {
    App *app = open_shaft(*state);
    RelicOffer offer = go_down(app);
    driver_press(app, PRESS_CONFIRM);
    harness_run(app, 1);
    assert_true(own(app)->relics == 0 && on_top(app, "game"));
    driver_press(app, PRESS_RIGHT);
    driver_press(app, PRESS_CONFIRM);
    await_relic(app, 0, offer.relics[1]);

    int32_t before = own(app)->relics;
    offer = go_down(app);
    harness_run(app, 1);
    click_on(app, RELICS[offer.relics[2]].name);
    await_relic(app, before, offer.relics[2]);

    driver_plug_gamepad(app);
    before = own(app)->relics;
    offer = go_down(app);
    harness_run(app, 1);
    for (int i = 0; i < 2; i++) driver_press(app, PRESS_LEFT);
    driver_press(app, PRESS_CONFIRM);
    await_relic(app, before, offer.relics[0]);
    driver_stop(app);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_card_is_taken_by_each_device_and_not_by_a_press_that_was_meant_for_the_game)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
