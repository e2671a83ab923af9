// The wings' hazards, monsters and bosses.
#include "shared/sim/side.h"
#include "tests/unit/chamber/rig.h"

#define AIR "#                            #\n"
#define FLOOR "##############################\n"

enum { GROUND = 9 };

static void start_against(ObjectKind kind, Cell cell, RoomKind room) {
    static const char ROWS[] = FLOOR AIR AIR AIR AIR AIR AIR AIR AIR "#F        S               U  #\n" FLOOR;
    lab_start_on(lab_with(lab_room(ROWS, (RoomLabel){room, 1, false, WING_ANY}), kind, cell), 1);
}

static int32_t count_of(ObjectKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < lab.world.head.actor_count; i++)
        count += MONSTER(i)->state != ACTOR_GONE && MONSTER(i)->kind == kind;
    return count;
}

// Whether a box is in a zone of the omen, or beside one of its paths.
static bool foretells(const Omen *omen, Box box, Fixed margin) {
    for (int32_t i = 0; i < omen->zone_count; i++)
        if (box_overlaps(omen->zones[i], box)) return true;
    for (int32_t i = 0; i < omen->path_count; i++) {
        Body at = omen->paths[i];
        for (int32_t tick = 0; tick < omen->path_ticks; tick++, at.x += at.vx, at.y += at.vy) {
            at.vy = chamber_fall(at.vy, omen->gravity);
            if (box_overlaps((Box){at.x - margin, at.y - margin, at.x + margin, at.y + margin}, box))
                return true;
        }
    }
    return false;
}

// Gives the blows that it checked: those of attacks, and not of walking into the creature.
static int32_t check_warnings(ObjectKind kind, Cell stand) {
    start_against(kind, (Cell){15, GROUND}, ROOM_MAZE);
    const Step step = {.world = &lab.world, .level = ROOM, .mode = &CHAMBER_MODE};
    Omen warned[2] = {0}; // a slow shot may land after the next warning
    int32_t blows = 0;
    for (int32_t tick = 0, warning_ticks = 0; tick < 20 * SECOND; tick++) {
        lab_put(0, stand);
        PLAYER(0)->health = XYLO_START_HEALTH;
        int32_t wounds = PLAYER(0)->wounds;
        Box box = side_box(&step, PLAYER(0));
        bool touches = chamber_is_monster(MONSTER(0)) && box_overlaps(box, actor_box(&step, MONSTER(0)));
        lab_run(1);
        if (MONSTER(0)->state == ACTOR_ATTACKING && warning_ticks > 0)
            assert_true(warning_ticks >= SECOND / 2);
        warning_ticks = MONSTER(0)->state == ACTOR_WARNING ? warning_ticks + 1 : 0;
        if (warning_ticks == 1) {
            warned[1] = warned[0];
            warned[0] = chamber_omen(&lab.world, ROOM, MONSTER(0));
        }
        if (PLAYER(0)->wounds == wounds || (touches && MONSTER(0)->state != ACTOR_ATTACKING)) continue;
        Fixed margin = touches ? actor_size(&step, MONSTER(0)).height : PX(8);
        if (!foretells(&warned[0], box, margin) && !foretells(&warned[1], box, margin))
            fail_msg("the %s hurt unannounced at %d, %d", object_class(kind)->name, stand.x, stand.y);
        blows++;
    }
    return blows;
}

static void every_attack_warns_for_half_a_second_and_hurts_only_where_it_warned(void **state) {
    (void)state;
    for (ObjectKind kind = 0; kind < object_kinds(); kind++) {
        bool only_bites =
            kind == OBJECT_WALKER || kind == OBJECT_BLOT || kind == OBJECT_DROPLET || kind == OBJECT_NATIVE;
        if (chamber_sort(kind) == SORT_NONE || only_bites) continue;
        int32_t blows = 0;
        for (int32_t x = 6; x <= 18; x += 3) blows += check_warnings(kind, (Cell){x, GROUND});
        if (blows == 0) fail_msg("the %s never hurt", object_class(kind)->name);
    }
}

static void each_wing_has_its_own_hazard_and_monster_and_past_the_escape_they_mix(void **state) {
    (void)state;
    static const ObjectKind OWN[WING_COUNT][2] = {{OBJECT_LEAK, OBJECT_BLOT},
                                                  {OBJECT_STEAM, OBJECT_STOKER},
                                                  {OBJECT_SNAPPER, OBJECT_LOBBER},
                                                  {OBJECT_COIL, OBJECT_WISP}};
    start_against(OBJECT_HAZARD, (Cell){20, GROUND}, ROOM_MAZE);
    lab_start_on(lab_with(lab.level, OBJECT_NATIVE, (Cell){24, GROUND}), 1);
    for (int32_t round = 1; round < CHAMBER_ESCAPE_ROUND; round++, lab_finish_round(0)) {
        const ObjectKind *own = OWN[(round - 1) / CHAMBER_WING_ROUNDS];
        assert_true(count_of(own[0]) == 1 && count_of(own[1]) == 1);
    }
    int32_t strangers = 0;
    for (int32_t round = 0; round < CHAMBER_WING_ROUNDS; round++, lab_finish_round(0))
        strangers += count_of(OBJECT_BLOT) == 0;
    assert_true(strangers > 2);
}

static void a_hazard_cannot_be_shot_and_holds_no_flag_back(void **state) {
    (void)state;
    start_against(OBJECT_STEAM, (Cell){15, GROUND}, ROOM_BATTLE);
    lab_hold(BUTTON_FIRE, 2 * SECOND);
    assert_true(lab.seen[EVENT_ENEMY_HURT] == 0 && lab.seen[EVENT_FLAG_RAISED] == 1);
}

static void a_blot_bursts_into_droplets_which_wait_before_they_bite(void **state) {
    (void)state;
    start_against(OBJECT_BLOT, (Cell){15, GROUND}, ROOM_BATTLE);
    lab_hold(BUTTON_FIRE, 0);
    lab_run_until(EVENT_ENEMY_DIED, 2 * SECOND);
    assert_true(count_of(OBJECT_DROPLET) == 2 && lab.seen[EVENT_FLAG_RAISED] == 0);
    for (int32_t i = 0; i < lab.world.head.actor_count; i++)
        if (MONSTER(i)->state != ACTOR_GONE) MONSTER(i)->health = 1000;
    PLAYER(0)->body.x = MONSTER(1)->body.x;
    lab_hold(0, 0);
    assert_int_equal(lab_run_until(EVENT_HURT, SECOND), CHAMBER_WAKE_TICKS);
}

static void a_shield_stops_shots_until_its_bearer_is_stunned_but_not_piercing_ones(void **state) {
    (void)state;
    static const ObjectKind BEARERS[] = {OBJECT_STOKER, OBJECT_FURNACE};
    for (int32_t i = 0; i < 2 * COUNT_OF(BEARERS); i++) {
        start_against(BEARERS[i / 2], (Cell){15, GROUND}, ROOM_BATTLE);
        XYLO(0)->gifts[GIFT_PIERCE] = i % 2;
        lab_hold(BUTTON_FIRE, SECOND / 2);
        assert_int_equal(lab.seen[EVENT_ENEMY_HURT] > 0, i % 2);
        assert_int_equal(lab.seen[EVENT_ENEMY_UNHURT] > 0, 1 - i % 2);
        if (i % 2 == 1) continue;
        MONSTER(0)->state = ACTOR_STUNNED;
        lab_run_until(EVENT_ENEMY_HURT, SECOND / 2);
    }
}

static void the_bloom_is_hurt_only_once_it_has_opened(void **state) {
    (void)state;
    start_against(OBJECT_BLOOM, (Cell){15, GROUND}, ROOM_BOSS);
    lab_hold(BUTTON_FIRE, 0);
    lab_run_until(EVENT_ENEMY_HURT, 5 * SECOND);
    assert_true(lab.seen[EVENT_ENEMY_UNHURT] > 5 && lab.seen[EVENT_ENEMY_ATTACKED] == 1);
}

static void the_overseer_calls_wisps_and_is_shielded_while_they_live(void **state) {
    (void)state;
    start_against(OBJECT_OVERSEER, (Cell){15, GROUND}, ROOM_BOSS);
    MONSTER(0)->health = MONSTER(0)->health * 2 / 3 + 50;
    lab_hold(BUTTON_FIRE, 0);
    lab_run_until(EVENT_ENEMY_HATCHED, SECOND);
    assert_true(count_of(OBJECT_WISP) == 2 && chamber_guards(&lab.world, MONSTER(0), 0));
    MONSTER(1)->state = MONSTER(2)->state = ACTOR_GONE;
    assert_false(chamber_guards(&lab.world, MONSTER(0), 0));
}

static void a_boss_takes_its_brood_with_it_and_only_then_is_there_a_gift(void **state) {
    (void)state;
    start_against(OBJECT_GREAT_BLOT, (Cell){15, GROUND}, ROOM_BOSS);
    PLAYER(0)->health = 1;
    PLAYER(0)->safe_until = WORLD_MAX_TICKS;
    MONSTER(0)->health = MONSTER(0)->health / 4 + 50;
    lab_hold(BUTTON_FIRE, 0);
    lab_run_until(EVENT_ENEMY_HATCHED, SECOND);
    assert_int_equal(chamber_tasks(&lab.world, ROOM).choosers, 0);
    MONSTER(0)->health = 1;
    lab_run_until(EVENT_ENEMY_DIED, SECOND);
    RoomTasks tasks = chamber_tasks(&lab.world, ROOM);
    assert_true(tasks.monsters == 0 && tasks.choosers == 1 && lab.seen[EVENT_FLAG_RAISED] == 0);
}

static void a_boss_that_rams_a_player_into_a_corner_hurts_once(void **state) {
    (void)state;
    start_against(OBJECT_FURNACE, (Cell){15, GROUND}, ROOM_BOSS);
    lab_put(0, (Cell){1, GROUND});
    lab_run_until(EVENT_ENEMY_STUNNED, 10 * SECOND);
    lab_run(2 * SECOND);
    assert_int_equal(PLAYER(0)->wounds, 1);
}

static void a_boss_has_more_health_against_a_party(void **state) {
    (void)state;
    int32_t health[2];
    for (int32_t more = 0; more <= 1; more++) {
        start_against(OBJECT_FURNACE, (Cell){20, GROUND}, ROOM_BOSS);
        lab_seat(1, more == 1 ? SEAT_AWAY : SEAT_EMPTY);
        lab_finish_round(0);
        health[more] = MONSTER(0)->health;
    }
    assert_in_range(health[1], health[0] * 3 / 2, health[0] * 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        LAB_TEST(every_attack_warns_for_half_a_second_and_hurts_only_where_it_warned),
        LAB_TEST(each_wing_has_its_own_hazard_and_monster_and_past_the_escape_they_mix),
        LAB_TEST(a_hazard_cannot_be_shot_and_holds_no_flag_back),
        LAB_TEST(a_blot_bursts_into_droplets_which_wait_before_they_bite),
        LAB_TEST(a_shield_stops_shots_until_its_bearer_is_stunned_but_not_piercing_ones),
        LAB_TEST(the_bloom_is_hurt_only_once_it_has_opened),
        LAB_TEST(the_overseer_calls_wisps_and_is_shielded_while_they_live),
        LAB_TEST(a_boss_takes_its_brood_with_it_and_only_then_is_there_a_gift),
        LAB_TEST(a_boss_that_rams_a_player_into_a_corner_hurts_once),
        LAB_TEST(a_boss_has_more_health_against_a_party),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
