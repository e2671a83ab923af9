// What holds in any raid, over seeded mazes, random players and made-up worlds.
#include "shared/protocol/delta.h"
#include "shared/protocol/fields.h"
#include "shared/search/pilot.h"
#include "tests/unit/ruins/rig.h"

enum { SIDE = 22, ROW = SIDE + 1, FEET = PX(5) };

// Each cell is one of `ground`, and then each of `things` is put in a cell of its own.
static void draw(char rows[SIDE * ROW + 1], Random *random, const char *ground, int32_t kinds,
                 const char *things) {
    for (int32_t i = 0; i < SIDE * ROW; i++)
        rows[i] = i % ROW == SIDE ? '\n' : ground[random_below(random, kinds)];
    rows[SIDE * ROW] = '\0';
    while (*things != '\0') {
        int32_t at = random_below(random, SIDE * ROW);
        if (rows[at] == ' ') rows[at] = *things++;
    }
}

static void open_menagerie(Random *random) {
    static const char GROUND[] = "                    ###~^wx|*a";
    char rows[SIDE * ROW + 1];
    draw(rows, random, GROUND, COUNT_OF(GROUND) - 1, "SccccccssssTTggppNNBddhhuummkkkttYQEE/W++");
    rig_open(level_from_text(MODE_RUINS, rows));
}

static void fidget(Random *random) {
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Input *input = &rig.inputs[slot];
        if (random_below(random, 12) == 0) input->controls.buttons = random_below(random, BUTTON_ALL + 1);
        if (random_below(random, 12) == 0) input->controls.aim = random_below(random, ANGLE_TURN);
        if (random_below(random, 40) == 0) input->controls.action = random_below(random, ACTION_COUNT);
        if (random_below(random, 60) == 0)
            input->controls.action =
                ACTION_CROISSANT + random_below(random, ACTION_PING + 2 - ACTION_CROISSANT);
        if (random_below(random, input->seat == SEAT_TAKEN ? 400 : 30) == 0)
            input->seat = random_below(random, SEAT_COUNT);
        input->loadout = ARMED;
    }
}

static void assert_on_the_floor(const Body *body) {
    Vec at = {body->x, body->y};
    assert_true(ruins_lane_clear(&rig.world, rig.level, at, at, FEET, LANE_FEET));
}

static void nobody_is_ever_in_a_wall_and_every_field_stays_in_range(void **state) {
    (void)state;
    assert_true(fields_complete(&RUINS_FIELDS));
    for (int32_t seed = 0; seed < 12; seed++) {
        Random random = random_stream(1, seed);
        open_menagerie(&random);
        for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
            fidget(&random);
            rig_run(1);
            for (int32_t slot = 0; slot < PARTY_MAX; slot++)
                if (PLAYER(slot)->seat != SEAT_EMPTY) assert_on_the_floor(&PLAYER(slot)->body);
            for (int32_t i = 0; i < rig.world.head.actor_count; i++)
                if (ENEMY(i)->state != ACTOR_GONE) assert_on_the_floor(&ENEMY(i)->body);
            if (tick % 10 == 0) assert_true(world_in_range(&rig.world) && world_fits(&rig.world, rig.level));
        }
    }
}

// Gives false if there is no way from the enemy to the player that it would take.
static bool is_reachable(const Actor *enemy) {
    PathQuery query = {.start = cell_of(enemy->body.x, enemy->body.y),
                       .goal = rig.level->start,
                       .max_cost = 36 * PATH_STRAIGHT};
    return path_find(&rig.level->walkable, rig.scratch, &query).found;
}

static void every_enemy_of_a_crowd_gets_through_a_maze(void **state) {
    (void)state;
    static const char GROUND[] = "       ##~";
    int32_t arrivals = 0;
    for (int32_t seed = 0; seed < 250; seed++) {
        Random random = random_stream(2, seed);
        char rows[SIDE * ROW + 1];
        draw(rows, &random, GROUND, COUNT_OF(GROUND) - 1, "Sccccccccssssgg");
        rig_start(rows, NEWCOMER);
        rig_make_safe(0);
        uint32_t coming = 0;
        for (int32_t i = 0; i < rig.world.head.actor_count; i++) {
            if (!is_reachable(ENEMY(i)) || !bit_get(rig.world.awake, i)) continue;
            coming |= 1U << i;
            ENEMY(i)->state = ACTOR_CHASING;
            ENEMY(i)->phase = 0;
        }
        while (coming != 0 && rig.world.head.tick < 25 * SECOND) {
            rig_run(1);
            for (int32_t i = 0; i < rig.world.head.actor_count; i++) {
                if ((coming >> i & 1) != 0 && ENEMY(i)->state != ACTOR_WARNING && bit_get(rig.world.awake, i))
                    continue;
                arrivals += (coming >> i & 1) != 0 && ENEMY(i)->state == ACTOR_WARNING;
                coming &= ~(1U << i);
                *ENEMY(i) = (Actor){0};
                bit_set(rig.world.awake, i, false);
                bit_set(rig.world.searching, i, false);
            }
        }
        if (coming != 0) fail_msg("seed %d: enemies %x are stuck in\n%s", seed, coming, rows);
    }
    assert_true(arrivals > 2000);
}

static int32_t stacked_enemies(void) {
    int32_t stacked = 0;
    for (int32_t i = 0; i < rig.world.head.actor_count; i++) {
        bool covered = false;
        for (int32_t other = 0; other < i; other++)
            covered |= vec_within(body_offset(&ENEMY(i)->body, &ENEMY(other)->body), FEET);
        stacked += covered;
    }
    return stacked;
}

static void a_crowd_that_presses_through_a_gap_does_not_stack(void **state) {
    (void)state;
    rig_start("       #  cccccc\n"
              "       #  cccccc\n"
              "       #  cccccc\n"
              "  S       cccccc\n"
              "       #  cccccc\n"
              "       #        \n"
              "       #        \n",
              ARMED);
    rig_make_safe(0);
    rig_fire(0, WEAPON_SHOTGUN, AIM_LEFT);
    int32_t stacked = 0, through = 0;
    for (int32_t tick = 0; tick < 20 * SECOND; tick++) {
        rig_run(1);
        stacked += stacked_enemies();
    }
    for (int32_t i = 0; i < 30; i++) through += ENEMY(i)->body.x < 7 * TILE;

    assert_true(through >= 20);
    assert_true(stacked <
                20 * SECOND); // on average not one of the thirty, though a lunge may pass over another
}

static void enemies_on_one_spot_come_apart(void **state) {
    (void)state;
    rig_start("           \n"
              "S     ccccc\n"
              "           \n",
              ARMED);
    rig_make_safe(0);
    for (int32_t i = 0; i < 5; i++) rig_put(&ENEMY(i)->body, 8, 1);
    rig_run(SECOND);
    assert_int_equal(stacked_enemies(), 0);
}

// Sets a few words to an end of their range, or to anything within it.
static void scramble(const FieldTable *table, void *data, Random *random, int32_t one_in) {
    for (const Field *field = table->fields; field < table->fields + table->count; field++) {
        size_t stride = field->inner != NULL ? field->inner->size : sizeof(int32_t);
        for (size_t at = field->offset; at < field->offset + field->size; at += stride) {
            int32_t *word = (int32_t *)data + at / sizeof(int32_t);
            if (field->inner != NULL) {
                scramble(field->inner, word, random, one_in);
            } else if (random_below(random, one_in) == 0) {
                int32_t pick = random_below(random, 3);
                int64_t span = (int64_t)field->max - field->min,
                        some = random_below(random, INT32_MAX) % (span + 1);
                *word = (int32_t)(field->min + (pick == 0 ? 0 : pick == 1 ? span : some));
            }
        }
    }
}

// The sanitizers are the judges here.
static void any_world_that_a_client_would_accept_is_safe_to_step_and_to_pilot(void **state) {
    (void)state;
    static World honest, forged;
    Random random = random_stream(3, 0);
    int32_t accepted = 0;
    for (int32_t round = 0; round < 3000; round++) {
        if (round % 200 == 0) open_menagerie(&random);
        fidget(&random);
        rig_run(3);
        world_copy(&honest, &rig.world);
        world_copy(&forged, &rig.world);
        scramble(&WORLD_FIELDS, &forged, &random, 1500);
        scramble(&RUINS_FIELDS, ruins_state(&forged), &random, 10);
        scramble(&BODY_FIELDS, &forged.players[round % PARTY_MAX].body, &random, 4);
        scramble(&BODY_FIELDS, &forged.shots[round % 8].body, &random, 3);
        forged.head.actor_count = honest.head.actor_count;
        for (int32_t i = round % 4; i < honest.head.actor_count; i += 4)
            scramble(&ACTOR_FIELDS, &forged.actors[i], &random, 25);
        if (!world_in_range(&forged) || !world_fits(&forged, rig.level) || forged.head.mode != MODE_RUINS)
            continue;
        accepted++;
        Pilot *pilot = pilot_create(1, 1);
        pilot_steer(pilot, &forged, rig.level, 0, rig.scratch);
        pilot_destroy(pilot);
        for (int32_t tick = 0; tick < 14; tick++)
            world_step(&forged, rig.level, rig.inputs, rig.scratch, &rig.events);
        assert_true(world_fits(&forged, rig.level));
    }
    assert_true(accepted > 300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RAID_TEST(nobody_is_ever_in_a_wall_and_every_field_stays_in_range),
        RAID_TEST(every_enemy_of_a_crowd_gets_through_a_maze),
        RAID_TEST(a_crowd_that_presses_through_a_gap_does_not_stack),
        RAID_TEST(enemies_on_one_spot_come_apart),
        RAID_TEST(any_world_that_a_client_would_accept_is_safe_to_step_and_to_pilot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
