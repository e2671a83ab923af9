// The seeded pick of three, and what the gifts do alone and together.
#include "tests/unit/chamber/rig.h"

#define AIR "#                  #\n"
#define FLOOR "####################\n"

static void start_with(const char *rows, uint32_t gifts) {
    lab_start(rows);
    for (Gift gift = 0; gift < GIFT_COUNT; gift++) XYLO(0)->gifts[gift] = (int32_t)(gifts >> gift & 1);
}

// The health that one shot takes from all the monsters, who sleep through it.
static int32_t one_shot(const char *rows, uint32_t gifts) {
    int32_t taken = 0;
    start_with(rows, gifts);
    for (int32_t i = 0; i < lab.world.head.actor_count; i++) {
        MONSTER(i)->state_since = WORLD_MAX_TICKS;
        taken += MONSTER(i)->health = 1000;
    }
    lab_hold(BUTTON_FIRE, 1);
    lab_hold(0, 2 * SECOND);
    for (int32_t i = 0; i < lab.world.head.actor_count; i++) taken -= MONSTER(i)->health;
    return taken;
}

// A bit for each gift on offer.
static uint32_t offers(void) {
    uint32_t gifts = 0;
    lab_run(CHAMBER_SLIDE_TICKS + 1);
    for (int32_t i = 0; i < ROOM->markers.count; i++) {
        Gift gift = chamber_offer_in(&lab.world, ROOM, 0, &ROOM->markers.items[i]);
        if (gift != GIFT_NONE) gifts |= 1U << gift;
    }
    return gifts;
}

#define HAS(name) (1U << GIFT_##name)

static void the_seed_picks_three_different_gifts_and_in_time_every_one(void **state) {
    (void)state;
    Level *set = shipped_chamber();
    uint32_t seen = 0;
    for (uint32_t seed = 0; seed < 60; seed++) {
        uint32_t picks[2];
        for (int32_t again = 0; again < 2; again++) {
            lab_start_at(set, seed, 3);
            PLAYER(0)->health = 1;
            picks[again] = offers();
        }
        assert_true(picks[0] == picks[1] && __builtin_popcount(picks[0]) == XYLO_OFFERS);
        seen |= picks[0];
    }
    assert_int_equal(seen, (1U << GIFT_COUNT) - 1);
}

static void nothing_useless_is_offered_and_a_wound_does_not_change_the_offer(void **state) {
    (void)state;
    lab_start_at(shipped_chamber(), 1, 3);
    for (Gift gift = GIFT_JUMP; gift < GIFT_MOON; gift++) XYLO(0)->gifts[gift] = XYLO_MAX_GIFTS;
    assert_int_equal(offers(), HAS(HEALTH) | HAS(MOON) | HAS(SPITE));
    PLAYER(0)->health = 1;
    assert_int_equal(offers(), HAS(HEALTH) | HAS(MOON) | HAS(SPITE));
}

static void any_gift_mends_a_heart(void **state) {
    (void)state;
    lab_start_on(lab_room("SUUU F\n######\n", (RoomLabel){ROOM_UPGRADE, 1, false, WING_ANY}), 1);
    PLAYER(0)->health = 1;
    lab_put(0, (Cell){3, 0});
    lab_run_until(EVENT_UPGRADED, SECOND);
    assert_true(XYLO(0)->gifts[GIFT_JUMP] == 1 && PLAYER(0)->health == 2);
}

static void wings_give_one_more_jump_until_the_next_landing(void **state) {
    (void)state;
    for (uint32_t wings = 0; wings <= 1; wings++) {
        start_with(FLOOR AIR AIR AIR AIR AIR "#S                F#\n" FLOOR, wings << GIFT_WINGS);
        for (int32_t flight = 1; flight <= 2; flight++) {
            for (int32_t tap = 0; tap < 6; tap++) lab_hold(tap % 2 == 0 ? BUTTON_JUMP : 0, 2);
            assert_int_equal(lab.seen[EVENT_JUMPED], flight * (1 + (int32_t)wings));
            lab_run(2 * SECOND);
        }
    }
}

static void springs_make_one_fall_in_each_room_free(void **state) {
    (void)state;
    start_with("S         F\n###       #\n", HAS(JUMP));
    for (int32_t room = 0; room < 2; room++, lab_finish_round(0)) {
        lab_hold(BUTTON_RIGHT, 0);
        lab_run_until(EVENT_BOUNCED, 3 * SECOND);
        assert_true(PLAYER(0)->health == XYLO_START_HEALTH - room && lab_cell(0).x == 0);
        lab_run_until(EVENT_HURT, 3 * SECOND);
        lab_hold(0, 0);
    }
}

static void bounce_and_pierce_combine_to_hit_a_row_there_and_back(void **state) {
    (void)state;
    static const char BEHIND[] = "1 S   #F\n########\n", ROW[] = "S 1 1 #F\n########\n";
    assert_int_equal(one_shot(BEHIND, 0), 0);
    assert_int_equal(one_shot(BEHIND, HAS(BOUNCE)), 100);
    assert_int_equal(one_shot(ROW, 0), 100);
    assert_int_equal(one_shot(ROW, HAS(PIERCE)), 200);
    assert_true(one_shot(ROW, HAS(PIERCE) | HAS(BOUNCE)) >= 400);
}

static void a_seeker_brings_a_forks_side_shots_home(void **state) {
    (void)state;
    static const char ROWS[] = FLOOR AIR AIR AIR "#S     3          F#\n"
                                                 "#-                 #\n" AIR AIR FLOOR;
    assert_int_equal(one_shot(ROWS, HAS(FORK)), 100);
    assert_int_equal(one_shot(ROWS, HAS(SEEKER)), 100);
    assert_true(one_shot(ROWS, HAS(FORK) | HAS(SEEKER)) > 150);
}

static void a_burst_carries_a_kill_on_to_the_next_monster(void **state) {
    (void)state;
    for (uint32_t burst = 0; burst <= 1; burst++) {
        start_with("S 1  1  F\n#########\n", burst << GIFT_BURST);
        MONSTER(0)->health = MONSTER(1)->health = 1;
        lab_hold(BUTTON_FIRE, 1);
        lab_hold(0, SECOND / 2);
        assert_int_equal(PLAYER(0)->kills, 1 + burst);
    }
}

static void rapid_fires_more_often_and_speed_adds_to_it(void **state) {
    (void)state;
    static const uint32_t GIFTS[] = {0, HAS(RAPID), HAS(RAPID) | HAS(SPEED)};
    for (int32_t i = 0, shots = 0; i < COUNT_OF(GIFTS); i++, shots = lab.seen[EVENT_FIRED]) {
        start_with("S   F\n#####\n", GIFTS[i]);
        lab_hold(BUTTON_FIRE, 2 * SECOND);
        assert_true(lab.seen[EVENT_FIRED] > shots);
    }
}

static int32_t shot_damage_after(int32_t buttons, uint32_t gifts) {
    start_with("S                 F\n###################\n", gifts);
    lab_hold(buttons, SECOND / 2);
    lab_hold(buttons | BUTTON_FIRE, 1);
    return lab.world.shots[0].damage + lab.world.shots[1].damage + lab.world.shots[2].damage;
}

static void speed_doubles_what_is_fired_at_a_run_with_all_that_other_gifts_add(void **state) {
    (void)state;
    assert_int_equal(shot_damage_after(BUTTON_RIGHT | BUTTON_RUN, 0), 100);
    assert_int_equal(shot_damage_after(BUTTON_RUN, HAS(SPEED)), 100);
    assert_int_equal(shot_damage_after(BUTTON_RIGHT | BUTTON_JUMP, HAS(SPEED) | HAS(JUMP)), 100);
    assert_int_equal(shot_damage_after(BUTTON_RIGHT | BUTTON_RUN, HAS(SPEED)), 200);
    assert_int_equal(shot_damage_after(BUTTON_RIGHT | BUTTON_RUN, HAS(SPEED) | HAS(DAMAGE) | HAS(FORK)),
                     2 * (150 + 60 + 60));
}

static void a_shell_stops_one_blow_and_grows_back_and_spite_answers_it(void **state) {
    (void)state;
    start_with("S  1  F\n#######\n", HAS(SHELL) | HAS(SPITE));
    lab_run_until(EVENT_BONKED, 3 * SECOND);
    assert_true(PLAYER(0)->health == XYLO_START_HEALTH && PLAYER(0)->kills == 1);
    for (int32_t round = 0; round < XYLO_SHELL_ROUNDS; round++) {
        assert_false(xylo_has_shell(&lab.world, 0));
        lab_finish_round(0);
    }
    assert_true(xylo_has_shell(&lab.world, 0));
}

static void boots_stamp_on_a_monster_and_walk_over_spikes(void **state) {
    (void)state;
    start_with(FLOOR AIR AIR "#S  ^^^     1     F#\n" FLOOR, HAS(BOOTS));
    lab_hold(BUTTON_RIGHT, SECOND);
    lab_hold(0, 10);
    assert_true(lab_cell(0).x > 6);
    lab_put(0, (Cell){tile_of(MONSTER(0)->body.x), 2});
    PLAYER(0)->body.x = MONSTER(0)->body.x;
    lab_run_until(EVENT_BOUNCED, SECOND);
    assert_true(PLAYER(0)->kills == 1 && PLAYER(0)->wounds == 0);
}

static void a_leech_wins_a_heart_back_after_enough_kills(void **state) {
    (void)state;
    start_with("S   1 F\n#######\n", HAS(LEECH));
    PLAYER(0)->health = 1;
    for (int32_t kills = 0; kills < XYLO_LEECH_KILLS; kills++) {
        assert_int_equal(PLAYER(0)->health, 1);
        lab_hold(BUTTON_FIRE, 0);
        lab_run_until(EVENT_ENEMY_DIED, 3 * SECOND);
        lab_hold(0, 0);
        lab_finish_round(0);
    }
    assert_int_equal(PLAYER(0)->health, 2);
}

static void frost_slows_what_is_hit(void **state) {
    (void)state;
    Fixed walked[2];
    for (uint32_t frost = 0; frost <= 1; frost++) {
        start_with("S        1 F\n############\n", frost << GIFT_FROST);
        lab_hold(BUTTON_FIRE, 1);
        lab_hold(0, 2 * SECOND);
        walked[frost] = cell_centre((Cell){9, 0}).x - MONSTER(0)->body.x;
    }
    assert_in_range(walked[1], 1, walked[0] * 3 / 4);
}

static void a_moon_strikes_monsters_and_stops_their_shots(void **state) {
    (void)state;
    start_with(FLOOR AIR AIR "#     S   1       F#\n" FLOOR, HAS(MOON));
    PLAYER(0)->safe_until = WORLD_MAX_TICKS;
    lab_run_until(EVENT_ENEMY_HURT, 5 * SECOND);
    Vec out = xylo_moon(lab.world.head.tick + 1, 0);
    Step step = {.world = &lab.world};
    shot_fire(&step, LAB_SHOT_BOLT, -1, (Body){PLAYER(0)->body.x + out.x, PLAYER(0)->body.y + out.y, 0, 0},
              0);
    assert_int_equal(lab_run_until(EVENT_SHOT_STOPPED, SECOND), 1);
}

static void a_party_cannot_fill_the_air_against_the_monsters(void **state) {
    (void)state;
    start_with("S   F\n#####\n", HAS(FORK));
    Step step = {.world = &lab.world};
    for (int32_t i = 0; i < WORLD_MAX_SHOTS - 8; i++)
        shot_fire(&step, SHOT_XYLO, 0, (Body){TILE, TILE / 2, 0, 0}, 1);
    lab_hold(BUTTON_FIRE, 1);
    assert_int_equal(lab.seen[EVENT_FIRED], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(the_seed_picks_three_different_gifts_and_in_time_every_one),
        LAB_TEST(nothing_useless_is_offered_and_a_wound_does_not_change_the_offer),
        LAB_TEST(any_gift_mends_a_heart),
        LAB_TEST(wings_give_one_more_jump_until_the_next_landing),
        LAB_TEST(springs_make_one_fall_in_each_room_free),
        LAB_TEST(bounce_and_pierce_combine_to_hit_a_row_there_and_back),
        LAB_TEST(a_seeker_brings_a_forks_side_shots_home),
        LAB_TEST(a_burst_carries_a_kill_on_to_the_next_monster),
        LAB_TEST(rapid_fires_more_often_and_speed_adds_to_it),
        LAB_TEST(speed_doubles_what_is_fired_at_a_run_with_all_that_other_gifts_add),
        LAB_TEST(a_shell_stops_one_blow_and_grows_back_and_spite_answers_it),
        LAB_TEST(boots_stamp_on_a_monster_and_walk_over_spikes),
        LAB_TEST(a_leech_wins_a_heart_back_after_enough_kills),
        LAB_TEST(frost_slows_what_is_hit),
        LAB_TEST(a_moon_strikes_monsters_and_stops_their_shots),
        LAB_TEST(a_party_cannot_fill_the_air_against_the_monsters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
