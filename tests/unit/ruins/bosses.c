// What all bosses share, the Warden and the Matriarch.
#include "tests/unit/ruins/rig.h"

#define BOSS ENEMY(0)

enum { SIDE = 21, ROW = SIDE + 1, MIDDLE = SIDE / 2 };

// The boss is in the middle, awake, and the player five tiles to its left. A `pillar` stands two tiles to its
// right.
static void enter(char boss, bool pillar) {
    char rows[SIDE * ROW + 1] = "";
    for (int32_t i = 0; i < SIDE * ROW; i++) rows[i] = i % ROW == SIDE ? '\n' : ' ';
    rows[MIDDLE * ROW + MIDDLE] = boss;
    rows[MIDDLE * ROW + MIDDLE - 5] = 'S';
    if (pillar) rows[MIDDLE * ROW + MIDDLE + 2] = '#';
    rig_start(rows, ARMED);
    rig_run(BOSS_ROAR_TICKS + 2);
}

// Begins the warning, in the first phase that has the move.
static void force(BossMove move) {
    for (BOSS->phase = 0; boss_move(BOSS) != move;) BOSS->phase++;
    BOSS->state = ACTOR_WARNING;
    BOSS->state_since = rig.world.head.tick;
    BOSS->target = 1;
    rig_put(&BOSS->body, MIDDLE, MIDDLE);
}

static char maker_of(BossMove move) {
    return move >= MATRIARCH_SPIT ? 'Q' : move >= WARDEN_SLAM ? 'Y' : 'B';
}

// The health that a shot from two tiles away takes, on that side of it.
static int32_t shoot_from(Weapon weapon, int32_t side) {
    int32_t before = BOSS->health;
    Vec at = vec_plus((Vec){BOSS->body.x, BOSS->body.y}, vec_from_angle(side, 2 * TILE));
    PLAYER(0)->body = (Body){at.x, at.y, 0, 0};
    rig_fire(0, weapon, aim_from(&PLAYER(0)->body, &BOSS->body));
    rig_run(5);
    return before - BOSS->health;
}

static int32_t count_of(ObjectKind kind) {
    int32_t count = 0;
    for (int32_t i = 0; i < rig.world.head.actor_count; i++) count += ENEMY(i)->kind == kind;
    return count;
}

static void every_move_hurts_one_who_stands_still_and_none_within_half_a_second(void **state) {
    (void)state;
    for (BossMove move = BEAST_HURL; move < BOSS_MOVE_COUNT; move++) {
        const MoveClass *class = &BOSS_MOVES[move];
        enter(maker_of(move), false);
        force(move);
        rig_put(&PLAYER(0)->body, MIDDLE - (class->shape == MOVE_SLAM ? 2 : 3), MIDDLE);
        rig_run(class->warning_ticks);
        if (class->twist > 0) { // a ring has a gap along its aim
            Vec way = vec_from_angle(fan_angle(enemy_fan(BOSS, 0), 0), 3 * TILE);
            PLAYER(0)->body = (Body){BOSS->body.x + way.x, BOSS->body.y + way.y, 0, 0};
        }
        assert_true(class->warning_ticks > SECOND / 2 && rig.seen[EVENT_HURT] == 0);
        if (class->shape == MOVE_SUMMON)
            rig_await(EVENT_ENEMY_HATCHED, 2);
        else
            rig_await(EVENT_HURT, class->shape == MOVE_CLUTCH ? 3 * SECOND : SECOND * 5 / 4);
    }
}

static void only_the_wardens_back_can_be_hurt_even_by_the_blaster(void **state) {
    (void)state;
    enter('Y', false);
    assert_int_equal(shoot_from(WEAPON_PISTOL, BOSS->aim), 0);
    assert_int_equal(shoot_from(WEAPON_BLASTER, BOSS->aim), 0);
    assert_int_equal(shoot_from(WEAPON_PISTOL, BOSS->aim + ANGLE_TURN / 2), WEAPONS[WEAPON_PISTOL].damage);
    rig_make_safe(0);
    force(WARDEN_SLAM);
    rig_await(EVENT_ENEMY_STUNNED, 2 * SECOND);
    assert_int_equal(shoot_from(WEAPON_PISTOL, BOSS->aim + ANGLE_TURN / 2),
                     2 * WEAPONS[WEAPON_PISTOL].damage);
}

static void the_wardens_gaze_is_stopped_by_a_pillar_and_can_be_rolled_through(void **state) {
    (void)state;
    for (int32_t pillar = 0; pillar < 2; pillar++) {
        enter('Y', pillar != 0);
        force(WARDEN_GAZE);
        rig_await(EVENT_ENEMY_ATTACKED, 2 * SECOND);
        rig_put(&PLAYER(0)->body, MIDDLE + 3, MIDDLE);
        rig_run(BOSS_MOVES[WARDEN_GAZE].attack_ticks);
        assert_int_equal(rig.seen[EVENT_HURT], 1 - pillar);
    }
    enter('Y', false);
    force(WARDEN_GAZE);
    rig_await(EVENT_ENEMY_ATTACKED, 2 * SECOND);
    rig_run(SECOND / 4);
    rig_hold(0, BUTTON_JUMP | (warden_sweep(BOSS) > 0 ? BUTTON_DOWN : BUTTON_UP));
    rig_run(SECOND);
    assert_int_equal(rig.seen[EVENT_HURT], 0);
}

static void send_her_aloft(void) {
    enter('Q', false);
    rig_make_safe(0);
    force(MATRIARCH_CLUTCH);
    rig_await(EVENT_ENEMY_HATCHED, 2 * SECOND);
    shoot_from(WEAPON_BLASTER, AIM_UP); // too soon
    rig_run(SECOND);
    assert_int_equal(count_of(OBJECT_EGG), BOSS_MOVES[MATRIARCH_CLUTCH].brood);
}

static void the_matriarch_is_out_of_reach_until_her_last_egg_is_smashed(void **state) {
    (void)state;
    send_her_aloft();
    assert_int_equal(shoot_from(WEAPON_PISTOL, AIM_UP), 0);
    for (int32_t i = 1; i < rig.world.head.actor_count; i++) {
        if (ENEMY(i)->state == ACTOR_GONE) continue;
        assert_true(boss_is_aloft(BOSS));
        PLAYER(0)->body = ENEMY(i)->body;
        for (int32_t swing = 0; swing < 2; swing++) rig_fire(0, WEAPON_BLADE, AIM_UP);
    }
    rig_await(EVENT_ENEMY_STUNNED, 2);
    assert_int_equal(shoot_from(WEAPON_PISTOL, AIM_UP), 3 * WEAPONS[WEAPON_PISTOL].damage);
}

static void eggs_that_are_left_hatch_and_she_drops_on_the_player(void **state) {
    (void)state;
    send_her_aloft();
    rig_await(EVENT_ENEMY_WARNED, EGG_TICKS);
    Blast blast = enemy_blast(BOSS, rig.world.head.tick);
    assert_true(vec_within(vec_between(blast.at, (Vec){PLAYER(0)->body.x, PLAYER(0)->body.y}), blast.radius));
    rig_run(5);
    assert_int_equal(count_of(OBJECT_EGG), 0);
    assert_int_equal(count_of(OBJECT_SPIDER), BOSS_MOVES[MATRIARCH_CLUTCH].brood);
}

static void a_placed_egg_ripens_only_once_a_player_is_near(void **state) {
    (void)state;
    rig_start("S         E\n", ARMED);
    rig_run(EGG_TICKS + SECOND);
    rig_put(&PLAYER(0)->body, 7, 0);
    assert_true(rig_await(EVENT_ENEMY_HATCHED, EGG_TICKS + SECOND) >= EGG_TICKS);
}

static void the_beasts_shards_stay_to_be_sent_back(void **state) {
    (void)state;
    enter('B', false);
    rig_make_safe(0);
    force(BEAST_SHARDFALL);
    rig_await(EVENT_SHOT_STOPPED, 2 * SECOND);
    assert_int_equal(shots_flying(SHOT_CRYSTAL), 1);
}

static void a_boss_grows_with_the_party_and_with_its_depth(void **state) {
    (void)state;
    enter('Q', false);
    int32_t alone = shoot_from(WEAPON_BLASTER, AIM_UP);
    for (int32_t slot = 1; slot < PARTY_MAX; slot++) rig_join(slot, ARMED);
    assert_in_range(shoot_from(WEAPON_BLASTER, AIM_UP), alone / 4, alone / 3);

    Error error;
    Actor usual = *BOSS;
    Level *deep = level_clone(rig.level);
    deep->objects[deep->object_count - 1].params[0] = 10;
    assert_true(level_seal(deep, &error));
    rig_open(deep);
    assert_true(BOSS->health > enemy_max_health(&usual) * 3 / 2);
    assert_true(enemy_damage(BOSS) > enemy_damage(&usual) &&
                enemy_rest_ticks(BOSS) < enemy_rest_ticks(&usual));
}

static void the_fall_of_either_wins_a_hoard_but_not_the_beasts_heart(void **state) {
    (void)state;
    for (const char *boss = "YQ"; *boss != '\0'; boss++) {
        enter(*boss, false);
        BOSS->health = 1;
        shoot_from(WEAPON_PISTOL, BOSS->aim + ANGLE_TURN / 2);
        rig_await(EVENT_FINISHED, BOSS_DEATH_TICKS);
        assert_int_equal(GEAR(0)->crystals, ARMED.crystals + BOSS_CRYSTALS);
        assert_true(GEAR(0)->clears == 1 && GEAR(0)->victories == 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(every_move_hurts_one_who_stands_still_and_none_within_half_a_second),
        RAID_TEST(only_the_wardens_back_can_be_hurt_even_by_the_blaster),
        RAID_TEST(the_wardens_gaze_is_stopped_by_a_pillar_and_can_be_rolled_through),
        RAID_TEST(the_matriarch_is_out_of_reach_until_her_last_egg_is_smashed),
        RAID_TEST(eggs_that_are_left_hatch_and_she_drops_on_the_player),
        RAID_TEST(a_placed_egg_ripens_only_once_a_player_is_near),
        RAID_TEST(the_beasts_shards_stay_to_be_sent_back),
        RAID_TEST(a_boss_grows_with_the_party_and_with_its_depth),
        RAID_TEST(the_fall_of_either_wins_a_hoard_but_not_the_beasts_heart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
