// What four raiders receive at 150 ms and 5% loss, counted only while 64 enemies or more are after them.
#include "shared/games/ruins/ruins.h"
#include "tests/loopback/rig.h"

enum {
    WIDTH = 50,
    HEIGHT = 34,
    ENEMIES_PLACED = 100,
    CROWD = 64,
    MEASURED_TICKS = 20 * TICKS_PER_SECOND,
    TARGET = 12000
};

static Level *hall(void) {
    static const ObjectKind MIX[] = {OBJECT_CRAWLER, OBJECT_SPIDER, OBJECT_CRAWLER, OBJECT_SPITTER,
                                     OBJECT_CHARGER};
    Error error;
    Level *level = level_create(MODE_RUINS, WIDTH, HEIGHT, &error);
    for (int32_t y = 3; y < HEIGHT - 3; y += 4)
        for (int32_t x = 3; x < WIDTH - 3; x += 4) level->terrain[y * WIDTH + x] = TERRAIN_SOLID;
    level_add(level, level_object(OBJECT_START, (Cell){WIDTH / 2, HEIGHT / 2}));
    level_add(level, level_object(OBJECT_CHEST, (Cell){0, 0}));
    level_add(level, level_object(OBJECT_CRYSTAL, (Cell){WIDTH - 1, HEIGHT - 1}));
    for (int32_t i = 0; i < ENEMIES_PLACED; i++)
        level_add(level, level_object(MIX[i % COUNT_OF(MIX)],
                                      (Cell){WIDTH / 2 - 12 + i / 4, (int32_t[]){8, 9, 25, 26}[i % 4]}));
    return level;
}

static int32_t pursuers(const World *world) {
    int32_t count = 0;
    FOR_EACH_BIT (i, world->awake, world->head.actor_count) count += world->actors[i].target > 0;
    return world->head.outcome == OUTCOME_PLAYING ? count : 0;
}

// Circles and fires, turning every tick as a mouse does.
static Controls circle(void *context, const World *world, const Level *level, int32_t slot) {
    static const int32_t WAYS[] = {BUTTON_LEFT, BUTTON_UP, BUTTON_RIGHT, BUTTON_DOWN};
    (void)context, (void)level;
    return (Controls){WAYS[(world->head.tick / 25 + slot) % 4] | BUTTON_FIRE, world->head.tick * (7 + slot),
                      ACTION_NONE};
}

static void a_crowd_costs_under_12_kb_a_second(void **state) {
    static const char *const NAMES[PARTY_MAX] = {"A", "B", "C", "D"};
    Rig *rig = *state;
    rig_add_level(rig, "hall", hall());
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        Guest *guest =
            rig_connect(rig, &(GuestDef){.name = NAMES[i], .link = {150, 20, 5, .seed = (uint32_t)i + 1}});
        guest->source = circle;
    }
    for (int32_t i = 0; i < PARTY_MAX; i++)
        assert_true(guest_join(rig->guests[i], (JoinMessage){.mode = -1, .character = 1}, "hall", ""));
    for (int32_t i = 0; i < PARTY_MAX; i++) session_set_ready(rig->guests[i]->session, true);
    const Guest *watched = rig->guests[0];
    int64_t bytes = 0, enemies = 0;
    for (int32_t measured = 0, ticks = 0; measured < MEASURED_TICKS; ticks++) {
        assert_true(ticks < 20 * MEASURED_TICKS);
        int64_t before = link_totals(watched->link).bytes_to_client;
        rig_run(rig, 1.0 / TICKS_PER_SECOND);
        for (int32_t i = 0;
             i < PARTY_MAX && ticks % 30 == 0 && guest_game(watched)->outcome != OUTCOME_PLAYING; i++)
            session_vote(rig->guests[i]->session, "hall");
        if (pursuers(guest_world(watched)) < CROWD) continue;
        measured++;
        enemies += pursuers(guest_world(watched));
        bytes += link_totals(watched->link).bytes_to_client - before;
    }
    SessionStats stats = session_stats(watched->session);
    printf("{\"pursuers\": %d, \"bytes_a_second\": %d, \"snapshots\": %d, \"corrections\": %d, \"inputs\": "
           "%d, \"late_inputs\": %d}\n",
           (int)(enemies / MEASURED_TICKS), (int)(bytes * TICKS_PER_SECOND / MEASURED_TICKS), stats.snapshots,
           stats.corrections, stats.inputs, stats.late_inputs);
    assert_true(bytes * TICKS_PER_SECOND / MEASURED_TICKS < TARGET);
}

int main(void) {
    const struct CMUnitTest tests[] = {rig_test(a_crowd_costs_under_12_kb_a_second)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
