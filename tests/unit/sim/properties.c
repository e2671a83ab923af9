// What holds in every mode, on any level, whatever is pressed.
#include <string.h>

#include "shared/base/memory.h"
#include "shared/games/paris/moves.h"
#include "shared/games/ruins/ruins.h"
#include "shared/protocol/delta.h"
#include "shared/sim/side.h"
#include "tests/support/chance.h"
#include "tests/support/support.h"

enum { LEVELS = 40, TICKS = 600 };

typedef struct {
    const Level *level;
    const World *world;
    int32_t seed;
} Moment;

static void play_everywhere(void (*check)(const Moment *moment)) {
    static World world;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    for (int32_t seed = 0; seed < LEVELS * MODE_COUNT; seed++) {
        Mode mode = (Mode)(seed % MODE_COUNT);
        Random random = random_stream(7, seed);
        Level *level = chance_level(mode, &random);
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        world_init(&world, level, mode, (uint32_t)seed);
        check(&(Moment){level, &world, seed});
        while (world.head.tick < TICKS && world.head.outcome == OUTCOME_PLAYING) {
            chance_inputs(mode, &random, inputs);
            world_step(&world, level, inputs, scratch, NULL);
            check(&(Moment){level, &world, seed});
        }
        level_free(level);
    }
    free(scratch);
}

static void check_walls(const Moment *moment) {
    const Step step = {.world = (World *)moment->world, .level = moment->level};
    for (int32_t slot = 0; slot < WORLD_MAX_PLAYERS; slot++) {
        const Player *player = &moment->world->players[slot];
        if (player->state == PLAYER_ABSENT || player->state == PLAYER_DEAD ||
            player->state == PLAYER_FINISHED)
            continue;
        Size size = MODES[moment->world->head.mode]->view == VIEW_SIDE
                        ? side_bulk(&step, player)
                        : (Size){RAIDER_RADIUS, 2 * RAIDER_RADIUS};
        if (box_in_wall(&step, body_box(&step, &player->body, size)))
            fail_msg("seed %d, tick %d: player %d is in a wall, in state %d", moment->seed,
                     moment->world->head.tick, slot, player->state);
    }
}

static void no_inputs_put_a_player_inside_a_wall(void **state) {
    (void)state;
    play_everywhere(check_walls);
}

static void check_delta(const Moment *moment) {
    static World baseline, rebuilt;
    const World *world = moment->world;
    if (world->head.tick == 0) world_copy(&baseline, world);
    if (world->head.tick % 7 != 0) return;
    BitWriter writer = {0};
    assert_true(world_put_delta(&writer, &baseline, world, SIZE_MAX));
    BitReader reader = bits_reader(writer.data, bits_written(&writer).size);
    world_copy(&rebuilt, &baseline);
    if (!world_get_delta(&reader, &rebuilt, moment->level) || memcmp(&rebuilt, world, world_size(world)) != 0)
        fail_msg("seed %d, tick %d: the delta does not give the world back", moment->seed, world->head.tick);
    assert_true(bits_finished(&reader));
    free(writer.data);
    if (world->head.tick % 5 == 0) world_copy(&baseline, world);
}

static void a_delta_on_its_baseline_gives_the_world_back(void **state) {
    (void)state;
    play_everywhere(check_delta);
}

// Chance seldom chains the moves, so here the baker is also thrown about at top speed.
static void at_speed_a_baker_stays_out_of_walls_and_under_the_top_speed(void **state) {
    (void)state;
    static World world;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Player *baker = &world.players[0];
    uint32_t states = 0;
    for (int32_t seed = 0; seed < 10 * LEVELS; seed++) {
        Random random = random_stream(8, seed);
        Level *level = chance_level(MODE_RACE, &random);
        Input inputs[WORLD_MAX_PLAYERS] = {0};
        world_init(&world, level, MODE_RACE, 1);
        while (world.head.tick < TICKS && world.head.outcome == OUTCOME_PLAYING) {
            chance_inputs(MODE_RACE, &random, inputs);
            if (world.head.tick % 16 == 15) baker->body.vx = baker->facing * TOP_SPEED;
            world_step(&world, level, inputs, scratch, NULL);
            check_walls(&(Moment){level, &world, seed});
            assert_true(int_abs(baker->body.vx) <= TOP_SPEED && int_abs(baker->body.vy) <= DIVE_MAX_FALL);
            states |= 1U << baker->state;
        }
        level_free(level);
    }
    assert_int_equal(states >> PLAYER_SLIDING, (1U << (PLAYER_STATE_COUNT - PLAYER_SLIDING)) - 1);
    free(scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_inputs_put_a_player_inside_a_wall),
        cmocka_unit_test(a_delta_on_its_baseline_gives_the_world_back),
        cmocka_unit_test(at_speed_a_baker_stays_out_of_walls_and_under_the_top_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
