// Every mode, played with fingers.
#include "shared/base/memory.h"
#include "shared/games/ruins/descent.h"
#include "tests/loopback/client/phone.h"

static const Phone PHONES[] = {{844, 390, 3}, {667, 375, 2}, {800, 360, 2}, {1180, 820, 2}, {750, 330, 3}};

static const char LEDGE[] = "........................................\n"
                            "....................S..................F\n"
                            "----------------------------------------\n"
                            "........................................\n"
                            "........................................\n"
                            "########################################\n";

static Rig *started(void **state) {
    rig_add_text(*state, "ledge", MODE_RACE, LEDGE);
    rig_add_lab(*state);
    rig_add_shaft(*state, "shaft");
    rig_start(*state);
    return *state;
}

static const Player *own(const App *app) {
    return game_player(app->shell.game);
}

// That the world has, once the events so far have reached it.
static int32_t buttons(App *app) {
    harness_run(app, 0.1);
    return own(app)->controls.buttons;
}

static void push_stick(App *app, int right_dots, int down_dots) {
    finger_down(app, LEFT_THUMB, stick_place(app, false));
    finger_slide(app, LEFT_THUMB, right_dots, down_dots);
}

// A thumb on the stick and one on the buttons do what the run's keys did in this tick.
static void imitate(App *app, int32_t before, int32_t wanted) {
    enum { WAYS = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN, MOVES = BUTTON_JUMP | BUTTON_SLIDE };
    if ((before ^ wanted) & WAYS) {
        finger_up(app, LEFT_THUMB);
        finger_down(app, LEFT_THUMB, stick_place(app, false));
        finger_slide(app, LEFT_THUMB, 9 * (!!(wanted & BUTTON_RIGHT) - !!(wanted & BUTTON_LEFT)),
                     17 * (!!(wanted & BUTTON_DOWN) - !!(wanted & BUTTON_UP)));
    }
    SDL_Point one = button_of(app, wanted & BUTTON_JUMP ? VERB_JUMP : VERB_SLIDE);
    SDL_Point other = button_of(app, wanted & BUTTON_SLIDE ? VERB_SLIDE : VERB_JUMP);
    SDL_Point between = {(one.x + other.x) / 2, (one.y + other.y) / 2};
    if (!(wanted & MOVES))
        finger_up(app, RIGHT_THUMB);
    else
        (before & MOVES ? finger_to : finger_down)(app, RIGHT_THUMB, between);
}

static struct {
    App *app;
    ControlSource game;
    ReplayCursor cursor;
} ghost;

// The events go in just before each tick, which makes the run the same whatever the frames do.
static Controls by_fingers(void *context, const World *world, const Level *level, int32_t slot) {
    int32_t before = ghost.cursor.inputs[0].controls.buttons;
    if (replay_cursor_next(&ghost.cursor))
        imitate(ghost.app, before, ghost.cursor.inputs[0].controls.buttons);
    app_take_events(ghost.app);
    return ghost.game(context, world, level, slot);
}

static void thumbs_that_follow_the_gold_medals_run_win_gold(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "paris/01-montmartre");
    uint64_t hash = app->shell.game->view->level->hash;
    Replay *gold = medal_ghost(&app->shell.user, hash, MEDAL_GOLD);
    ghost.app = app;
    ghost.game = app->shell.controls;
    ghost.cursor = replay_cursor(gold);
    app->shell.controls = by_fingers;
    harness_set_rate(10);
    const Bests *bests = &app->shell.user.career.bests;
    PLAY_UNTIL(app, bests_find(bests, hash));
    assert_int_equal(bests_find(bests, hash)->values[AIM_TIME], gold->head.ticks);
    assert_int_equal(bests_find(bests, hash)->medals[AIM_TIME], MEDAL_GOLD);
    driver_stop(app);
    replay_free(gold);
}

static void the_stick_turns_at_once_and_only_a_pull_down_drops(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ledge");
    Fixed ledge = own(app)->body.y;
    push_stick(app, 90, 40); // a thumb's arc
    assert_int_equal(buttons(app), BUTTON_RIGHT);
    finger_slide(app, LEFT_THUMB, -13, 0);
    assert_int_equal(buttons(app), BUTTON_LEFT);
    for (int i = 0; i < 20; i++) finger_slide(app, LEFT_THUMB, i % 2 ? -2 : 2, i % 2 ? -5 : 5); // it trembles
    tap_at(app, button_of(app, VERB_JUMP));
    PLAY_UNTIL(app, own(app)->body.y < ledge);
    assert_int_equal(buttons(app), BUTTON_LEFT);
    harness_run(app, 0.7);
    assert_int_equal(own(app)->body.y, ledge);

    finger_slide(app, LEFT_THUMB, 0, 30);
    assert_int_equal(buttons(app), BUTTON_DOWN);
    tap_at(app, button_of(app, VERB_JUMP));
    PLAY_UNTIL(app, own(app)->body.y > ledge + 2 * TILE_PX * FIXED_ONE);
    tap_on(app, "Retry");
    PLAY_UNTIL(app, app->shell.game->attempt == 1);
    driver_stop(app);
}

static void a_thumb_rolls_from_slide_to_jump_and_holds_both_between(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ledge");
    SDL_Point slide = button_of(app, VERB_SLIDE), jump = button_of(app, VERB_JUMP);
    push_stick(app, -9, 0);
    harness_run(app, 0.3);
    finger_down(app, RIGHT_THUMB, slide);
    assert_int_equal(buttons(app), BUTTON_LEFT | BUTTON_SLIDE);
    assert_int_equal(own(app)->state, PLAYER_SLIDING);
    finger_to(app, RIGHT_THUMB, (SDL_Point){(slide.x + jump.x) / 2, (slide.y + jump.y) / 2});
    assert_int_equal(buttons(app), BUTTON_LEFT | BUTTON_SLIDE | BUTTON_JUMP);
    assert_int_equal(own(app)->state, PLAYER_LEAPING);
    finger_to(app, RIGHT_THUMB, jump);
    assert_int_equal(buttons(app), BUTTON_LEFT | BUTTON_JUMP);
    finger_to(app, RIGHT_THUMB, slide);
    PLAY_UNTIL(app, own(app)->state == PLAYER_DIVING);
    driver_stop(app);
}

static void hold_right_and_jump(App *app) {
    push_stick(app, 9, 0);
    finger_down(app, RIGHT_THUMB, button_of(app, VERB_JUMP));
    assert_int_equal(buttons(app), BUTTON_RIGHT | BUTTON_JUMP);
}

static void no_finger_leaves_a_key_stuck(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ledge");
    hold_right_and_jump(app);
    finger_slide(app, RIGHT_THUMB, 0, -90);
    finger_to(app, LEFT_THUMB, (SDL_Point){9000, -500});
    finger_up(app, LEFT_THUMB);
    assert_int_equal(buttons(app), 0);

    hold_right_and_jump(app); // the right thumb was never heard to lift
    SDL_PushEvent(&(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    finger_slide(app, RIGHT_THUMB, 1, 0);
    assert_int_equal(buttons(app), 0);

    hold_right_and_jump(app);
    finger_up(app, RIGHT_THUMB);
    tap_at(app, stick_place(app, false)); // the left thumb was lost, and has come back as another finger
    assert_int_equal(buttons(app), 0);

    hold_right_and_jump(app);
    tap_on(app, "Menu");
    assert_true(on_top(app, "pause"));
    tap_on(app, "Resume");
    assert_int_equal(buttons(app), 0);
    finger_slide(app, LEFT_THUMB, -6, 0); // a thumb that has stayed down has the stick again
    assert_int_equal(buttons(app), BUTTON_LEFT);

    for (int round = 0; round < 2; round++) // more fingers than are followed
        for (int id = 0; id < 3 * MAX_FINGERS; id++)
            SDL_PushEvent(&(SDL_Event){.tfinger = {.type = round ? SDL_FINGERUP : SDL_FINGERDOWN,
                                                   .touchId = 1,
                                                   .fingerId = id,
                                                   .x = 0.92F,
                                                   .y = 0.8F}});
    harness_run(app, 0.3);
    assert_int_equal(buttons(app), 0);
    driver_stop(app);
}

static void the_pad_comes_with_a_touch_goes_with_a_key_and_hints_follow(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ledge");
    assert_true(shown("Move") && !shown("Slide"));
    push_stick(app, -9, 0);
    assert_int_equal(buttons(app), BUTTON_LEFT);
    assert_true(shown("Slide") && shown("Push the stick"));
    finger_up(app, LEFT_THUMB);
    PLAY_UNTIL(app, shown("Hold it to go higher"));
    assert_true(!shown("Space"));
    key_tap(app, SDL_SCANCODE_LEFT);
    assert_true(shown("Space") && !shown("Slide"));

    app->shell.user.settings.left_handed = true;
    app_frame(app);
    assert_true(button_of(app, VERB_JUMP).x < app->canvas->window_width / 4);
    finger_down(app, RIGHT_THUMB, stick_place(app, true));
    finger_slide(app, RIGHT_THUMB, 9, 0);
    assert_int_equal(buttons(app), BUTTON_RIGHT);
    driver_stop(app);
}

static void hammering_at_the_finish_chooses_nothing_and_a_resting_thumb_is_in_nobodys_way(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ledge");
    SDL_Point jump = button_of(app, VERB_JUMP);
    push_stick(app, 9, 0);
    harness_set_rate(10);
    for (int i = 0; i < 100 && !at_stage(app, STAGE_RESULTS); i++) tap_at(app, jump);
    for (int i = 0; i < 15; i++) tap_at(app, place_of("Run again"));
    assert_true(at_stage(app, STAGE_RESULTS));
    harness_run(app, 0.5);
    tap_on(app, "Run again");
    PLAY_UNTIL(app, at_stage(app, STAGE_PLAY));
    driver_stop(app);
}

static void the_chamber_is_walked_run_and_shot_through(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "lab");
    SDL_Point jump = button_of(app, VERB_JUMP), fire = button_of(app, VERB_FIRE);
    finger_down(app, RIGHT_THUMB, (SDL_Point){(fire.x + jump.x) / 2, (fire.y + jump.y) / 2});
    push_stick(app, 0, -17);
    assert_int_equal(buttons(app), BUTTON_UP | BUTTON_JUMP | BUTTON_FIRE);
    finger_to(app, RIGHT_THUMB, button_of(app, VERB_GRAB));
    assert_int_equal(buttons(app), BUTTON_UP | BUTTON_GRAB);
    finger_up(app, RIGHT_THUMB);
    push_stick(app, 7, 0);
    assert_int_equal(buttons(app), BUTTON_RIGHT);
    finger_slide(app, LEFT_THUMB, 10, 0);
    assert_int_equal(buttons(app), BUTTON_RIGHT | BUTTON_RUN);
    PLAY_UNTIL(app, shown("Round 2"));
    driver_stop(app);
}

static const Raider *raider(const App *app) {
    return &ruins_state(app->shell.game->scene.world)->raiders[0];
}

static void a_raider_moves_one_way_fires_another_and_has_every_verb(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ruins/01-court");
    int32_t ammo = raider(app)->gear.ammo;
    tap_at(app, button_of(app, VERB_WEAPON + WEAPON_BLADE));
    PLAY_UNTIL(app, raider(app)->weapon == WEAPON_BLADE);
    tap_at(app, button_of(app, VERB_WEAPON + WEAPON_PISTOL));
    PLAY_UNTIL(app, raider(app)->weapon == WEAPON_PISTOL);
    harness_run(app, 0.5);
    push_stick(app, 12, 12);
    finger_down(app, RIGHT_THUMB, stick_place(app, true));
    assert_int_equal(buttons(app), BUTTON_RIGHT | BUTTON_DOWN);
    finger_slide(app, RIGHT_THUMB, -30, 0);
    assert_int_equal(buttons(app), BUTTON_RIGHT | BUTTON_DOWN | BUTTON_FIRE);
    assert_true(own(app)->controls.aim == ANGLE_TURN / 2 && raider(app)->gear.ammo < ammo);
    finger_up(app, RIGHT_THUMB);
    PLAY_UNTIL(app, !(own(app)->controls.buttons & BUTTON_FIRE));
    assert_int_equal(own(app)->controls.aim, ANGLE_TURN / 2); // where a crossbow's bolt would go
    finger_up(app, LEFT_THUMB);

    harness_run(app, 0.5);
    ammo = raider(app)->gear.ammo;
    tap_at(app, stick_place(app, true));
    PLAY_UNTIL(app, raider(app)->gear.ammo == ammo - 1);
    tap_at(app, button_of(app, VERB_DODGE));
    PLAY_UNTIL(app, own(app)->controls.buttons & BUTTON_JUMP);
    harness_run(app, 1);
    tap_at(app, button_of(app, VERB_ABILITY));
    PLAY_UNTIL(app, ability_ready_at(raider(app)) > app->shell.game->scene.world->head.tick);
    int32_t hearts = raider(app)->gear.hearts;
    tap_at(app, button_of(app, VERB_CRAFT_HEART));
    PLAY_UNTIL(app, raider(app)->gear.hearts > hearts);
    assert_true(shown("Heal") && !shown("Ping"));
    finger_down(app, LEFT_THUMB, button_of(app, VERB_MAP));
    app_frame(app);
    assert_true(devices_held(&app->devices, VERB_MAP));
    driver_stop(app);
}

static void the_small_map_stays_below_a_teammate_who_is_away(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "ruins/01-court");
    push_stick(app, 0, 0);
    app_frame(app);
    int alone = button_of(app, VERB_MAP).y;
    Guest *mate = rig_player(*state, "Mate", "ruins/01-court", (LinkDef){0});
    PLAY_UNTIL(app, shown("Ping"));
    int beside = button_of(app, VERB_MAP).y;
    assert_true(beside > alone);
    link_set_down(mate->link, true);
    PLAY_UNTIL(app, app->shell.game->scene.world->players[1].seat == SEAT_AWAY);
    app_frame(app);
    assert_true(shown("Mate"));
    assert_int_equal(button_of(app, VERB_MAP).y, beside);
    driver_stop(app);
}

static void a_relic_is_taken_with_a_tap(void **state) {
    App *app = phone_play(started(state), SMALL_PHONE, "shaft");
    push_stick(app, 14, 0);
    PLAY_UNTIL(app, shown("Take a relic"));
    Relic relic = relic_offer(app->shell.game->scene.world, 0).relics[2];
    harness_run(app, 0.5);
    tap_on(app, RELICS[relic].name);
    PLAY_UNTIL(app, delver_has(app->shell.game->scene.world, 0, relic));
    driver_stop(app);
}

// All that a mode may offer, whether or not it does now.
static void lay_out(Ui *ui, const Look *look) {
    ui->pad = (Pad){.stick = look->thumbs->stick, .aims = look->controls->aims};
    for (const ThumbButton *button = look->thumbs->buttons; button->label; button++)
        if (button->shape == ZONE_SMALL)
            pad_add_small(ui, button->verb, button->label);
        else
            pad_add(ui, button->verb, button->label, button->shape, button->at_dots);
    for (Verb verb = VERB_PAUSE; verb <= VERB_CHAT; verb++) pad_add_small(ui, verb, "");
}

static void check_zone(const Ui *ui, const Zone *zone, int density) {
    enum { NINE_MM_POINTS = 53 };
    SDL_Point at = middle_of(zone->box);
    assert_true(zone->shape == ZONE_SMALL || zone->box.w >= NINE_MM_POINTS * density);
    assert_true(zone->box.x > ui->canvas->window_width * 3 / 5 && zone->box.y >= 0);
    assert_non_null(sprite_in(ui->sprites, "touch", VERBS[zone->verb].name));
    for (const Zone *other = ui->pad.zones; other < zone; other++)
        assert_true(SDL_sqrt(SDL_pow(middle_of(other->box).x - at.x, 2) +
                             SDL_pow(middle_of(other->box).y - at.y, 2)) *
                        2 >=
                    zone->box.w + other->box.w);
}

static void on_every_phone_each_verb_has_a_large_button_of_its_own_away_from_the_middle(void **state) {
    Rig *rig = started(state);
    for (int i = 0; i < COUNT_OF(PHONES); i++) {
        App *app = phone_open(rig, PHONES[i], (AppDef){0});
        Ui *ui = &app->shell.ui;
        for (Verb way = VERB_LEFT; way <= VERB_DOWN; way++)
            assert_non_null(sprite_in(ui->sprites, "touch", VERBS[way].name));
        for (const Look *const *look = LOOKS; *look; look++) {
            lay_out(ui, *look);
            for (int zone = 0; zone < ui->pad.count; zone++)
                check_zone(ui, &ui->pad.zones[zone], PHONES[i].density);
            for (Verb verb = 0; verb < VERB_NETWORK; verb++) {
                bool of_hud = verb == VERB_MAP || (verb >= VERB_NEXT_WEAPON && verb < VERB_USE_HEART);
                if (scheme_has((*look)->controls, verb) && !of_hud)
                    assert_true(pad_has(&ui->pad, verb) || ui->pad.stick.rim_verbs >> verb & 1);
            }
        }
        driver_stop(app);
    }
}

int main(void) {
    harness_skip_pixels();
    const struct CMUnitTest tests[] = {
        rig_test(thumbs_that_follow_the_gold_medals_run_win_gold),
        rig_test(the_stick_turns_at_once_and_only_a_pull_down_drops),
        rig_test(a_thumb_rolls_from_slide_to_jump_and_holds_both_between),
        rig_test(no_finger_leaves_a_key_stuck),
        rig_test(the_pad_comes_with_a_touch_goes_with_a_key_and_hints_follow),
        rig_test(hammering_at_the_finish_chooses_nothing_and_a_resting_thumb_is_in_nobodys_way),
        rig_test(the_chamber_is_walked_run_and_shot_through),
        rig_test(a_raider_moves_one_way_fires_another_and_has_every_verb),
        rig_test(the_small_map_stays_below_a_teammate_who_is_away),
        rig_test(a_relic_is_taken_with_a_tap),
        rig_test(on_every_phone_each_verb_has_a_large_button_of_its_own_away_from_the_middle)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
