// bench-ruins: the CPU time of a tick, with four pilots against 64 awake enemies in a hall full of walls.
// Between ticks the players are mended and the slain return to their posts, so the load never eases.
#include <stdio.h>
#include <string.h>

#include "shared/base/memory.h"
#include "shared/base/os.h"
#include "shared/games/ruins/ruins.h"
#include "shared/level/build.h"
#include "shared/search/pilot.h"

enum { ENEMY_COUNT = 64, WIDTH = 43, HEIGHT = 27, TICKS = 60000, MEAN_TARGET_US = 50, TAIL_TARGET_US = 100 };

static const char USAGE[] =
    "usage: bench-ruins\n"
    "Prints as JSON the thread CPU time of a tick with four players and 64 awake enemies.\n";

static Level *make_hall(void) {
    static const ObjectKind MIX[] = {OBJECT_CRAWLER, OBJECT_SPIDER,  OBJECT_SHIELD, OBJECT_SPITTER,
                                     OBJECT_CRAWLER, OBJECT_CHARGER, OBJECT_SPIDER, OBJECT_BURROWER,
                                     OBJECT_CRAWLER, OBJECT_HEALER,  OBJECT_BOMBER};
    Error error;
    Level *level = level_create(MODE_RUINS, WIDTH, HEIGHT, &error);
    for (int32_t y = 2; y < HEIGHT - 2; y++)
        for (int32_t x = 2; x < WIDTH - 2; x++)
            if ((x % 6 == 3 && y % 8 < 5) || (y % 8 == 2 && x % 12 < 6))
                level->terrain[y * WIDTH + x] = TERRAIN_SOLID;
    level_add(level, level_object(OBJECT_START, (Cell){WIDTH / 2, HEIGHT / 2}));
    for (int32_t i = 0; i < ENEMY_COUNT; i++) {
        Cell post = {5 + i / 2, i % 2 * (HEIGHT - 1)};
        level_add(level, level_object(i % 17 == 16 ? OBJECT_TURRET : MIX[i / 2 % COUNT_OF(MIX)], post));
    }
    level_seal(level, &error);
    return level;
}

static void restore(World *world, const World *first) {
    for (int32_t i = 0; i < ENEMY_COUNT; i++) {
        Actor *enemy = &world->actors[i];
        if (enemy->state == ACTOR_GONE) *enemy = first->actors[i];
        if (enemy->state == ACTOR_IDLE) enemy->state = ACTOR_CHASING;
        bit_set(world->awake, i, true);
    }
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) {
        Raider *raider = &ruins_state(world)->raiders[slot];
        raider->gear = (Loadout){.weapons = (1 << WEAPON_COUNT) - 1, .ammo = 500, .crystals = 50};
        raider->missing = 0;
        world->players[slot].health = raider_max_health(&raider->gear);
    }
}

static int compare_times(const void *left, const void *right) {
    const int64_t *a = left, *b = right;
    return (*a > *b) - (*a < *b);
}

// Gives the enemies that were awake, summed over the ticks.
static int64_t measure(const Level *level, int64_t times_ns[TICKS]) {
    static World first, world;
    static Events events;
    PathScratch *scratch = memory_alloc(1, path_scratch_size());
    Input inputs[WORLD_MAX_PLAYERS] = {0};
    Pilot *pilots[PARTY_MAX];
    int64_t awake = 0;
    world_init(&first, level, MODE_RUINS, 1);
    world_copy(&world, &first);
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) pilots[slot] = pilot_create((uint32_t)slot, 1);
    for (int32_t tick = 0; tick < TICKS; tick++) {
        for (int32_t slot = 0; slot < PARTY_MAX; slot++)
            inputs[slot] = (Input){.controls = pilot_steer(pilots[slot], &world, level, slot, scratch),
                                   .seat = SEAT_TAKEN};
        int64_t start_ns = os_thread_cpu_ns();
        world_step(&world, level, inputs, scratch, &events);
        times_ns[tick] = os_thread_cpu_ns() - start_ns;
        FOR_EACH_BIT (index, world.awake, ENEMY_COUNT) awake++;
        restore(&world, &first);
    }
    for (int32_t slot = 0; slot < PARTY_MAX; slot++) pilot_destroy(pilots[slot]);
    free(scratch);
    return world.head.tick == TICKS ? awake : 0;
}

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) return fputs(USAGE, stdout) == EOF;
    if (argc == 2 && strcmp(argv[1], "--version") == 0) return puts("bench-ruins " UNDERCRUST_VERSION) == EOF;
    if (argc != 1) {
        fputs(USAGE, stderr);
        return 2;
    }
    static int64_t times_ns[TICKS];
    Level *level = make_hall();
    int64_t awake = measure(level, times_ns), total_ns = 0;
    level_free(level);
    qsort(times_ns, TICKS, sizeof *times_ns, compare_times);
    for (int32_t tick = 0; tick < TICKS; tick++) total_ns += times_ns[tick];
    const int32_t tail = TICKS - TICKS / 1000;
    double mean_us = (double)total_ns / 1000 / TICKS, tail_us = (double)times_ns[tail] / 1000;
    printf("{\"ticks\": %d, \"awake\": %.1f, \"mean_us\": %.1f, \"p999_us\": %.1f}\n", TICKS,
           (double)awake / TICKS, mean_us, tail_us);
    if (awake > 0 && mean_us < MEAN_TARGET_US && tail_us < TAIL_TARGET_US) return 0;
    fprintf(stderr,
            "bench-ruins: the fight must last, at under %d µs a tick and %d µs at the 99.9th percentile\n",
            MEAN_TARGET_US, TAIL_TARGET_US);
    return 1;
}
