// A descent's course: arriving, ambushes, the shop, secrets, the stairs, picks and the end.
#include "client/play/playback.h"
#include "shared/base/memory.h"
#include "shared/games/ruins/raid.h"
#include "shared/protocol/delta.h"
#include "shared/replay/recorder.h"
#include "shared/search/pilot.h"
#include "tests/unit/descent/delve.h"

static void everyone_starts_equal_and_a_seat_keeps_what_it_had(void **state) {
    (void)state;
    delve_seed(1, 1);
    rig_join(1, (Loadout){
                    .experience = 9999, .weapons = ALL_WEAPONS, .ammo = 500, .crystals = 99, .victories = 3});
    assert_memory_equal(GEAR(1), GEAR(0), sizeof(Loadout));
    assert_false(DESCENT_MODE.progress->kept);
    GEAR(1)->ammo = 3;
    GEAR(0)->experience = 400;
    rig_seat(1, SEAT_EMPTY);
    rig_join(1, NEWCOMER);
    assert_true(GEAR(1)->ammo == 3 && GEAR(1)->experience == 400);
}

static int32_t foes_in(const LevelObject *ambush, bool slay) {
    int32_t count = 0;
    for (int32_t i = 0; i < rig.world.head.actor_count; i++) {
        Actor *enemy = ENEMY(i);
        if (enemy->state == ACTOR_GONE || !kind_is_foe(enemy->kind) ||
            !area_holds(ambush, FLOOR->actors.items[enemy->origin].cell, 0))
            continue;
        count++;
        if (!slay) continue;
        *enemy = (Actor){0};
        bit_set(rig.world.awake, i, false);
        bit_set(rig.world.searching, i, false);
    }
    return count;
}

static bool is_shut(const LevelObject *barrier) {
    return world_solid(&rig.world, FLOOR, barrier->cell.x, barrier->cell.y);
}

static void an_ambush_locks_its_room_warns_of_each_wave_and_bars_the_stairs(void **state) {
    (void)state;
    delve_seed(1, 1);
    const LevelObject *ambush = first_of(OBJECT_AMBUSH), *gate = first_of(OBJECT_GATE);
    assert_true(foes_in(ambush, false) == 0 && !is_shut(gate));
    rig_make_safe(0);
    stand_on(0, first_of(OBJECT_STAIRS));
    for (int32_t wave = 0; wave < ambush->params[AMBUSH_WAVES]; wave++) {
        rig_await(EVENT_RUSH, 2);
        rig_run(WAVE_WARNING_TICKS - 1);
        assert_true(foes_in(ambush, false) == 0 && is_shut(gate));
        rig_run(2 * DWELL_TICKS);
        assert_true(foes_in(ambush, true) > 0 && rig.world.head.loot == 0);
    }
    rig_await(EVENT_FLAG_RAISED, 2);
    assert_true(!is_shut(gate) && GEAR(0)->crystals > 0);
    stand_on(0, first_of(OBJECT_STAIRS));
    rig_await(EVENT_ROOM_CHANGED, DWELL_TICKS);
    assert_true(rig.world.head.loot == 1 && rig.world.head.room == 1);
}

static void a_gate_crushes_nobody_lets_a_friend_in_and_nobody_out(void **state) {
    (void)state;
    delve_seed(1, 2);
    const LevelObject *ambush = first_of(OBJECT_AMBUSH), *gate = first_of(OBJECT_GATE) + 1;
    rig_make_safe(0);
    rig_make_safe(1);
    stand_on(1, gate);
    stand_on(0, first_of(OBJECT_STAIRS));
    rig_run(1);
    Cell inside = cell_of(PLAYER(1)->body.x, PLAYER(1)->body.y),
         out = {gate->cell.x - inside.x, gate->cell.y - inside.y};
    assert_true(area_holds(ambush, inside, 0));
    int32_t outwards = out.x != 0  ? (out.x > 0 ? BUTTON_RIGHT : BUTTON_LEFT)
                       : out.y > 0 ? BUTTON_DOWN
                                   : BUTTON_UP;
    rig_hold(1, outwards);
    rig_run(SECOND / 2);
    assert_true(area_holds(ambush, cell_of(PLAYER(1)->body.x, PLAYER(1)->body.y), 0));
    rig_put(&PLAYER(1)->body, gate->cell.x + 2 * out.x, gate->cell.y + 2 * out.y);
    rig_hold(1, outwards ^ (out.x != 0 ? BUTTON_LEFT | BUTTON_RIGHT : BUTTON_UP | BUTTON_DOWN));
    rig_run(SECOND / 2);
    assert_true(area_holds(ambush, cell_of(PLAYER(1)->body.x, PLAYER(1)->body.y), 0));
}

static void a_wave_that_is_never_beaten_does_not_end_the_run(void **state) {
    (void)state;
    delve_seed(1, 1);
    rig_make_safe(0);
    stand_on(0, first_of(OBJECT_STAIRS));
    rig_await(EVENT_FLAG_RAISED, 130 * SECOND);
}

static const LevelObject *counter_of(Goods goods) {
    const LevelObject *counter = first_of(OBJECT_COUNTER);
    while (counter->params[COUNTER_GOODS] != (int32_t)goods) counter++;
    return counter;
}

static void shop_for(int32_t slot, Goods goods, int32_t ticks) {
    stand_on(slot, counter_of(goods));
    rig_run(ticks);
    stand_on(slot, first_of(OBJECT_START));
    rig_run(1);
}

static void each_player_buys_at_a_counter_once_by_standing_on_it_with_its_price(void **state) {
    (void)state;
    delve_seed(1, 2);
    rig_make_safe(0);
    rig_make_safe(1);
    int32_t price = counter_of(GOODS_HEART)->params[COUNTER_PRICE];
    GEAR(0)->crystals = 99;
    GEAR(1)->crystals = price - 1;
    shop_for(0, GOODS_HEART, DWELL_TICKS - 1);
    shop_for(1, GOODS_HEART, DWELL_TICKS);
    assert_true(GEAR(0)->hearts == 1 && GEAR(1)->hearts == 1);
    GEAR(1)->crystals++;
    shop_for(0, GOODS_HEART, 3 * DWELL_TICKS);
    shop_for(1, GOODS_HEART, DWELL_TICKS);
    assert_true(GEAR(0)->hearts == 2 && GEAR(0)->crystals == 99 - price && GEAR(1)->hearts == 2 &&
                GEAR(1)->crystals == 0);
    int32_t shown = (int32_t)counter_weapon(&rig.world, 0);
    for (Goods goods = GOODS_AMMO; goods < GOODS_COUNT; goods++) shop_for(0, goods, DWELL_TICKS);
    assert_true(GEAR(0)->ammo == FIRST_AMMO + AMMO_FOR_SALE && RAIDER(0)->weapon == shown);
    assert_true(relic_picks(&rig.world, 0) == 1 && relic_picks(&rig.world, 1) == 0 &&
                rig.world.head.loot == 0);
}

static void a_secret_is_hidden_until_its_wall_is_broken(void **state) {
    (void)state;
    delve_seed(1, 1);
    Cell prize = first_of(OBJECT_WEAPON)->cell;
    assert_true(floor_hides(&rig.world, FLOOR, prize) && !floor_hides(&rig.world, FLOOR, FLOOR->start));
    bit_set(rig.world.opened, (int32_t)(first_of(OBJECT_CRACKED) - FLOOR->barriers.items), true);
    assert_false(floor_hides(&rig.world, FLOOR, prize));
}

static void each_cracked_wall_of_the_campaign_keeps_a_secret(void **state) {
    (void)state;
    static const char *const NAMES[] = {"01-court", "02-hollows", "03-halls", "04-cistern", "05-forge"};
    for (int32_t i = 0; i < COUNT_OF(NAMES); i++) {
        rig_open(dungeon(NAMES[i]));
        rig_join(0, NEWCOMER);
        assert_true(level_count(FLOOR, OBJECT_CRACKED) > 0);
        for (const LevelObject *object = FLOOR->objects; object < FLOOR->objects + FLOOR->object_count;
             object++)
            if (object->kind == OBJECT_CRACKED || object->kind == OBJECT_SWITCH ||
                object->kind == OBJECT_CHEST)
                assert_int_equal(floor_hides(&rig.world, FLOOR, object->cell),
                                 object->kind == OBJECT_CRACKED);
    }
}

static void the_stairs_wait_ten_seconds_for_a_friend_and_raise_the_downed(void **state) {
    (void)state;
    delve_seed(1, 3);
    for (int32_t i = 0; i < FLOOR->markers.count; i++) bit_set(DESCENT->floor.beaten, i, true);
    rig_set_health(2, 0);
    PLAYER(2)->state = PLAYER_DEAD;
    stand_on(2, first_of(OBJECT_COUNTER));
    rig_make_safe(0);
    rig_make_safe(1);
    stand_on(0, first_of(OBJECT_STAIRS));
    assert_int_equal(rig_await(EVENT_ROOM_CHANGED, 20 * SECOND), DWELL_TICKS + LEAVING_TICKS);
    for (int32_t slot = 0; slot < 3; slot++)
        assert_true(player_active(PLAYER(slot)) &&
                    vec_within(vec_between(cell_centre(FLOOR->start),
                                           (Vec){PLAYER(slot)->body.x, PLAYER(slot)->body.y}),
                               TILE));
}

static void one_who_is_choosing_holds_nobody_up_and_a_latecomer_has_their_picks(void **state) {
    (void)state;
    delve_seed(1, 2);
    rig_act(0, ACTION_PICK);
    assert_int_equal(DELVER(0)->relics, 0);
    take_the_stairs();
    RelicOffer offer = relic_offer(&rig.world, 0);
    assert_true(offer.count == 3 && offer.relics[0] != offer.relics[1] && offer.relics[1] != offer.relics[2]);
    rig_act(0, ACTION_PICK + 1);
    assert_int_equal(DELVER(0)->relics, 1 << offer.relics[1]);
    Body chooser = PLAYER(1)->body;
    rig_hold(1, BUTTON_LEFT | BUTTON_FIRE);
    rig_run(2 * SECOND);
    assert_true(PLAYER(1)->body.x == chooser.x && PLAYER(1)->shots == 0 &&
                PLAYER(1)->safe_until > rig.world.head.tick);
    take_the_stairs();
    rig_join(2, NEWCOMER);
    assert_true(relic_picks(&rig.world, 0) == 1 && relic_picks(&rig.world, 1) == 2 &&
                relic_picks(&rig.world, 2) == 2);
}

static void the_downed_do_not_wait_for_ever_for_an_idler(void **state) {
    (void)state;
    delve_seed(1, 2);
    rig_make_safe(1);
    rig_run(IDLE_TICKS + SECOND);
    assert_int_equal(rig.world.head.outcome, OUTCOME_PLAYING);
    rig_set_health(0, 0);
    PLAYER(0)->state = PLAYER_DEAD;
    stand_on(0, first_of(OBJECT_COUNTER));
    rig_act(1, ACTION_NEXT_WEAPON);
    rig_run(IDLE_TICKS - 1);
    assert_int_equal(rig.world.head.outcome, OUTCOME_PLAYING);
    rig_run(1);
    assert_int_equal(rig.world.head.outcome, OUTCOME_LOST);
}

static void the_floors_go_on_past_the_last_until_the_hour_and_the_relics_run_out(void **state) {
    (void)state;
    delve_seed(1, 1);
    for (int32_t depth = 0; depth < 52; depth++) {
        take_the_stairs();
        rig_act(0, ACTION_PICK);
        assert_true(relic_picks(&rig.world, 0) == 0 && world_fits(&rig.world, rig.level) &&
                    world_in_range(&rig.world));
    }
    assert_int_equal(DELVER(0)->relics, (1 << RELIC_COUNT) - 1);
    rig.world.head.tick = WORLD_MAX_TICKS - 1;
    rig_run(1);
    assert_true(rig.world.head.outcome == OUTCOME_LOST && rig.world.head.loot == 52 && DESCENT_MODE.endless);
}

static void a_bosss_fall_opens_the_stairs_and_does_not_end_the_run(void **state) {
    (void)state;
    delve_rows("#########\n#S     B#\n#########\n", 0);
    assert_false(stairs_are_open(&rig.world));
    ENEMY(0)->health = 0;
    ENEMY(0)->state = ACTOR_STUNNED;
    rig_await(EVENT_ENEMY_DIED, 10 * SECOND);
    assert_true(stairs_are_open(&rig.world) && rig.world.head.outcome == OUTCOME_PLAYING);
}

static int32_t harm_of_a_blow(int32_t damage, ObjectKind cause) {
    Step step = {.world = &rig.world, .level = FLOOR, .tick = rig.world.head.tick};
    int32_t before = PLAYER(0)->health;
    PLAYER(0)->safe_until = 0;
    assert_true(raider_hurt(&step, PLAYER(0), damage, (Vec){0, 0}, (int32_t)cause));
    return before - PLAYER(0)->health;
}

static void deep_floors_add_to_every_blow_but_the_beasts(void **state) {
    (void)state;
    delve_rows("#####\n#S  #\n#####\n", 0);
    DESCENT->depth = 8;
    assert_int_equal(harm_of_a_blow(20, OBJECT_WARDEN), 36);
    assert_int_equal(harm_of_a_blow(20, OBJECT_BEAST), 20);
}

static Replay *bot_played(int32_t floors) {
    delve_seed(3, 0);
    Recorder *recorder = recorder_create(&rig.world, rig.level);
    Pilot *pilot = pilot_create(1, 1);
    rig.inputs[0].seat = SEAT_TAKEN;
    while (rig.world.head.outcome == OUTCOME_PLAYING &&
           (rig.world.head.loot < floors || rig.world.head.tick - rig.world.head.room_since < SECOND)) {
        rig.inputs[0].controls = pilot_steer(pilot, &rig.world, rig.level, 0, rig.scratch);
        world_step(&rig.world, rig.level, rig.inputs, rig.scratch, NULL);
        recorder_add(recorder, rig.inputs, &rig.world);
    }
    pilot_destroy(pilot);
    Replay *replay = recorder_finish(recorder, &rig.world);
    replay->level = shipped_kit();
    return replay;
}

static void a_replay_verifies_and_shows_each_floor_even_under_later_rules(void **state) {
    static Scene scene;
    (void)state;
    Replay *replay = bot_played(2);
    Error error;
    assert_true(replay->head.loot == 2 && replay_verify(replay, replay->level, rig.scratch, &error));
    for (int32_t later = 0; later < 2; later++, replay->head.rules_version--) {
        Playback *playback = playback_create(replay, rig.scratch);
        playback_seek(playback, replay->head.ticks);
        playback_scene(playback, &scene);
        assert_true(scene.level->hash == rig.level->rooms[2]->hash && playback_simulated(playback) != later);
        playback_seek(playback, 1);
        playback_scene(playback, &scene);
        assert_true(scene.level->hash == rig.level->rooms[0]->hash);
        playback_destroy(playback);
    }
    replay_free(replay);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(everyone_starts_equal_and_a_seat_keeps_what_it_had),
        RAID_TEST(an_ambush_locks_its_room_warns_of_each_wave_and_bars_the_stairs),
        RAID_TEST(a_gate_crushes_nobody_lets_a_friend_in_and_nobody_out),
        RAID_TEST(a_wave_that_is_never_beaten_does_not_end_the_run),
        RAID_TEST(each_player_buys_at_a_counter_once_by_standing_on_it_with_its_price),
        RAID_TEST(a_secret_is_hidden_until_its_wall_is_broken),
        RAID_TEST(each_cracked_wall_of_the_campaign_keeps_a_secret),
        RAID_TEST(the_stairs_wait_ten_seconds_for_a_friend_and_raise_the_downed),
        RAID_TEST(one_who_is_choosing_holds_nobody_up_and_a_latecomer_has_their_picks),
        RAID_TEST(the_downed_do_not_wait_for_ever_for_an_idler),
        RAID_TEST(the_floors_go_on_past_the_last_until_the_hour_and_the_relics_run_out),
        RAID_TEST(a_bosss_fall_opens_the_stairs_and_does_not_end_the_run),
        RAID_TEST(deep_floors_add_to_every_blow_but_the_beasts),
        RAID_TEST(a_replay_verifies_and_shows_each_floor_even_under_later_rules),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
