// How far along a racer is taken to be.
#include "client/play/standings.h"

#include "shared/base/memory.h"
#include "tests/support/support.h"
#include <string.h>

// Some of these levels wind back, or end near their start.
static void follow_run(void *context, const char *file) {
    if (!strstr(file, "/author.run")) return;
    ++*(int *)context;
    static World world;
    Replay *run = replay_read(path_join(SOURCE_DIR "/levels/paris", file).text, &(Error){0});
    assert_non_null(run);
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    int32_t *map = standings_map(run->level);
    static GameView view;
    view = (GameView){.level = run->level, .way_to_goal = map};
    world_init(&world, run->level, run->head.mode, run->head.seed);
    int worst = 0;
    for (ReplayCursor cursor = replay_cursor(run); replay_cursor_next(&cursor);) {
        world_step(&world, run->level, cursor.inputs, scratch, NULL);
        const Body *body = &world.players[0].body;
        int way = (int)(100 * standings_share(&view, cell_of(body->x, body->y - 1)));
        worst = int_max(worst, int_abs(way - 100 * world.head.tick / run->head.ticks));
    }
    if (worst > 30) fail_msg("in %s the share of the way is %d points from that of the time", file, worst);
    free(map);
    free(scratch);
    replay_free(run);
}

static void the_share_of_the_way_keeps_pace_with_a_fast_run(void **state) {
    (void)state;
    int runs = 0;
    assert_true(os_walk(SOURCE_DIR "/levels/paris", follow_run, &runs, &(Error){0}));
    assert_true(runs >= 12);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_share_of_the_way_keeps_pace_with_a_fast_run)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
