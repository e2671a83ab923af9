// Seeded rounds between bots on every arena: whether each strength beats the one below, whether any gets
// stuck, whether an entrance is worth more than another, and what seven cost a frame.
#include <stdio.h>
#include <stdlib.h>

#include "shared/level/build.h"
#include "tests/unit/scramble/round.h"

enum { STUCK_TICKS = 10 * TICKS_PER_SECOND, CROWD = WORLD_MAX_PLAYERS };

static bool duel(const Level *level, int32_t strong, int32_t rounds, int32_t *stuck_ticks) {
    int32_t wins = 0, loot[2] = {0}, stomps = 0, falls = 0;
    for (int32_t seed = 0; seed < rounds; seed++) {
        Round round = round_play(level, (uint32_t)seed, (int32_t[]){strong, strong - 1}, 2);
        wins += round.loot[0] > round.loot[1];
        for (int32_t slot = 0; slot < 2; slot++) loot[slot] += round.loot[slot];
        stomps += round.stomps;
        falls += round.falls;
        *stuck_ticks = int_max(*stuck_ticks, round.stuck_ticks);
    }
    printf("  %s beats %s in %d of %d, by %d loaves to %d; %d stomps and %.1f falls a round\n",
           STRENGTHS[strong].name, STRENGTHS[strong - 1].name, wins, rounds, loot[0] / rounds,
           loot[1] / rounds, stomps / rounds, (double)falls / rounds);
    return 2 * wins > rounds;
}

static void crowd(const Level *level, int32_t rounds, int32_t *stuck_ticks) {
    const int32_t strengths[CROWD] = {2, 2, 2, 2, 2, 2, 2, 2};
    int32_t by_column[ARENA_MAX_WIDTH] = {0}, stomps = 0, changes = 0, hungry_ticks = 0;
    int64_t thinking_us = 0, slowest_us = 0;
    for (int32_t seed = 0; seed < rounds; seed++) {
        Round round = round_play(level, (uint32_t)seed, strengths, CROWD);
        for (int32_t slot = 0; slot < CROWD; slot++) by_column[round.entrance[slot].x] += round.loot[slot];
        stomps += round.stomps;
        changes += round.lead_changes;
        thinking_us += round.thinking_us;
        slowest_us = round.slowest_us > slowest_us ? round.slowest_us : slowest_us;
        hungry_ticks = int_max(hungry_ticks, round.hungry_ticks);
        *stuck_ticks = int_max(*stuck_ticks, round.stuck_ticks);
    }
    printf("  eight hard: %d stomps and %d changes of leader a round; at most %.1f s without a loaf\n"
           "  loaves by entrance:",
           stomps / rounds, changes / rounds, (double)hungry_ticks / TICKS_PER_SECOND);
    for (int32_t x = 0; x < ARENA_MAX_WIDTH; x++)
        if (by_column[x] > 0) printf(" %d", by_column[x] / rounds);
    printf("\n  all eight think for %.2f ms a tick, and %.1f ms at worst\n",
           (double)thinking_us / rounds / SCRAMBLE_TICKS / 1000, (double)slowest_us / 1000);
}

int main(int argc, char **argv) {
    int32_t rounds = argc > 1 ? int_max((int32_t)strtol(argv[1], NULL, 10), 1) : 20;
    bool good = true;
    for (int32_t arena = 0; arena < ARENA_COUNT; arena++) {
        Level *level = arena_load(arena);
        int32_t stuck_ticks = 0;
        puts(level->look.title);
        for (int32_t strong = 1; strong < STRENGTH_COUNT; strong++)
            good &= duel(level, strong, rounds, &stuck_ticks);
        crowd(level, (rounds + 3) / 4, &stuck_ticks);
        printf("  at most %.1f s in one place\n", (double)stuck_ticks / TICKS_PER_SECOND);
        good &= stuck_ticks < STUCK_TICKS;
        level_free(level);
    }
    return good ? EXIT_SUCCESS : EXIT_FAILURE;
}
