// Shared worlds over bad links.
#include <math.h>
#include <string.h>

#include "shared/games/ruins/ruins.h"
#include "shared/import/load.h"
#include "tests/loopback/rig.h"

static const char YARD[] = "S                  \n"
                           "                *X \n";

static LinkDef poor(uint32_t seed) {
    return (LinkDef){.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5, .seed = seed};
}

// The same event again within a second.
static int32_t echoes(const Guest *guest, EventKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < guest->event_count; i++)
        for (int32_t j = i + 1;
             j < guest->event_count && guest->events_at_us[j] < guest->events_at_us[i] + 1000000; j++) {
            const Event *a = &guest->events[i], *b = &guest->events[j];
            count += a->kind == (int32_t)kind && memcmp(a, b, offsetof(Event, x)) == 0;
        }
    return count;
}

static int32_t own_shots(const Guest *guest) {
    int32_t count = 0;
    for (int32_t i = 0; i < guest->event_count; i++)
        count += guest->events[i].kind == EVENT_FIRED && guest->events[i].who == guest_game(guest)->info.slot;
    return count;
}

// It may have the index of one that a teammate has just killed elsewhere.
static bool is_newborn(const Scene *scene, const Figure *figure) {
    return figure->type == FIGURE_ACTOR && figure->id >= scene->level->actors.count &&
           figure->state == ACTOR_STUNNED && scene->world->actors[figure->id].hurt_at == 0;
}

// The furthest that any player or enemy is drawn to move between two frames.
static float longest_move(Guest *guest, int32_t frames) {
    static Scene last;
    float longest = 0;
    last.figure_count = 0;
    for (const Scene *scene = &guest->rig->scene; frames-- > 0; last = *scene) {
        rig_run(guest->rig, 1.0 / TICKS_PER_SECOND);
        guest_sees(guest, "");
        for (const Figure *now = scene->figures; now < scene->figures + scene->figure_count; now++)
            for (const Figure *then = last.figures;
                 now->type != FIGURE_SHOT && then < last.figures + last.figure_count; then++)
                if (then->type == now->type && then->id == now->id && now->state_ticks > 1 &&
                    !is_newborn(scene, now))
                    longest = fmaxf(longest, hypotf(now->x - then->x, now->y - then->y));
    }
    return longest;
}

static void four_raiders_at_150_ms_are_seldom_late_or_corrected(void **state) {
    static const char *const NAMES[PARTY_MAX] = {"A", "B", "C", "D"};
    Rig *rig = *state;
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        Guest *guest = rig_player(rig, NAMES[i], "ruins/02-hollows", poor((uint32_t)i + 1));
        guest_give_pilot(guest, (uint32_t)i, 6);
    }
    rig_run(rig, 2);
    float longest = longest_move(rig->guests[0], 25 * TICKS_PER_SECOND);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        const Guest *guest = rig->guests[i];
        SessionStats stats = session_stats(guest->session);
        print_message("%d of %d inputs late, %d of %d snapshots corrected\n", stats.late_inputs, stats.inputs,
                      stats.corrections, stats.snapshots);
        assert_true(stats.inputs > 25 * TICKS_PER_SECOND && 100 * stats.late_inputs < stats.inputs);
        assert_true(20 * stats.corrections < stats.snapshots);
        assert_true(guest_events(guest, EVENT_ENEMY_DIED) > 3);
        for (EventKind kind = 0; kind < EVENT_SHOT_STOPPED; kind++) assert_int_equal(echoes(guest, kind), 0);
        assert_in_range(own_shots(guest) - guest_player(guest)->shots, 0, 4); // some are not confirmed yet
    }
    print_message("the longest move between frames was %.1f px\n", (double)longest);
    assert_true(longest < 12);
}

static void measure_xylos(Rig *rig, const char *level) {
    enum { SECONDS = 40 };
    static const char *const NAMES[PARTY_MAX] = {"A", "B", "C", "D"};
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        Guest *guest = rig_player(rig, NAMES[i], level, poor((uint32_t)i + 1));
        guest_give_pilot(guest, (uint32_t)i, 6);
    }
    rig_run(rig, SECONDS);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        const Guest *guest = rig->guests[i];
        SessionStats stats = session_stats(guest->session);
        int32_t rate = (int32_t)(link_totals(guest->link).bytes_to_client / SECONDS);
        print_message("%d of %d snapshots corrected, %d bytes a second, %d rounds\n", stats.corrections,
                      stats.snapshots, rate, guest_world(guest)->head.loot);
        assert_true(guest_world(guest)->head.loot > 0 && 20 * stats.corrections < stats.snapshots);
        assert_in_range(rate, 1, 8000);
    }
}

static void four_xylos_at_150_ms_are_seldom_corrected_and_sent_little(void **state) {
    measure_xylos(*state, "chamber");
}

static void so_are_four_against_a_boss(void **state) {
    Error error;
    rig_add_level(*state, "boss", level_load(SOURCE_DIR "/levels/chamber/boss-4-overseer.tmx", &error));
    measure_xylos(*state, "boss");
}

static void a_silent_player_repeats_briefly_and_is_then_set_aside(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "yard", MODE_RUINS, YARD);
    rig_start(rig);
    Guest *friend = rig_player(rig, "Friend", "yard", CLEAN),
          *silent = rig_player(rig, "Silent", "yard", CLEAN);
    RUN_UNTIL(rig, 3, guest_world(friend)->head.tick > 10);
    silent->held.buttons = BUTTON_RIGHT;
    rig_run(rig, 0.3);
    link_set_down(silent->link, true);
    Fixed x = guest_world(friend)->players[1].body.x;
    rig_run(rig, 2);
    const Player *aside = &guest_world(friend)->players[1];
    assert_int_equal(aside->seat, SEAT_AWAY);
    assert_in_range(aside->body.x - x, 15 * RAIDERS[0].speed, 25 * RAIDERS[0].speed);
    link_set_down(silent->link, false);
    RUN_UNTIL(rig, 1, guest_world(friend)->players[1].seat == SEAT_TAKEN);
    assert_int_equal(session_stats(silent->session).late_inputs, 15);
}

static void a_dropped_link_keeps_the_place_for_a_minute(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "yard", MODE_RUINS, "S *                \n                *X \n");
    rig_start(rig);
    Guest *guest = rig_player(rig, "Train", "yard", poor(1));
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 5, guest_player(guest)->loot == 1);
    guest->held.buttons = 0;
    int32_t game = guest_game(guest)->info.game;
    link_set_down(guest->link, true);
    rig_run(rig, 60);
    assert_int_equal(guest_state(guest), SESSION_RECONNECTING);
    assert_contains(session_status(guest->session)->why.text, "Reconnecting");
    link_change_port(guest->link);
    link_set_down(guest->link, false);
    RUN_UNTIL(rig, 8,
              guest_world(guest)->head.tick > 60 * TICKS_PER_SECOND && player_active(guest_player(guest)));
    assert_int_equal(guest_game(guest)->info.game, game);
    assert_int_equal(guest_player(guest)->loot, 1);

    link_set_down(guest->link, true);
    rig_run(rig, 75);
    link_set_down(guest->link, false);
    RUN_UNTIL(rig, 10,
              guest_state(guest) == SESSION_ONLINE && guest_world(guest)->head.tick < 5 * TICKS_PER_SECOND);
    assert_int_equal(guest_player(guest)->loot, 0); // the place is gone, and a new raid begins
}

static void the_margin_follows_the_jitter(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "yard", MODE_RUINS, YARD);
    rig_start(rig);
    Guest *steady = rig_player(rig, "Steady", "yard", (LinkDef){.rtt_ms = 200});
    Guest *shaky = rig_player(rig, "Shaky", "yard", (LinkDef){.rtt_ms = 200, .jitter_ms = 60, .seed = 1});
    rig_run(rig, 15);
    guest_sees(steady, "");
    float steady_tick = rig->scene.tick;
    guest_sees(shaky, "");
    assert_true(rig->scene.tick > steady_tick + 1);
    assert_true(100 * session_stats(shaky->session).late_inputs < session_stats(shaky->session).inputs);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(four_raiders_at_150_ms_are_seldom_late_or_corrected),
        rig_test(four_xylos_at_150_ms_are_seldom_corrected_and_sent_little),
        rig_test(so_are_four_against_a_boss),
        rig_test(a_silent_player_repeats_briefly_and_is_then_set_aside),
        rig_test(a_dropped_link_keeps_the_place_for_a_minute),
        rig_test(the_margin_follows_the_jitter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
