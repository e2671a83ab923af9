// bench-path: how fast, and how exactly, the enemies' pathfinder answers a Moving AI scenario.
#include <stdio.h>
#include <string.h>

#include "tests/bench/path/movingai.h"

static const char USAGE[] =
    "usage: bench-path MAP SCEN\n"
    "Answers the queries of a Moving AI scenario, and prints as JSON how many there were,\n"
    "how many lengths were optimal, and the CPU time of one.\n";

int main(int argc, char **argv) {
    if (argc == 2 && strcmp(argv[1], "--help") == 0) return fputs(USAGE, stdout) == EOF;
    if (argc == 2 && strcmp(argv[1], "--version") == 0) return puts("bench-path " UNDERCRUST_VERSION) == EOF;
    if (argc != 3) {
        fputs(USAGE, stderr);
        return 2;
    }
    MovingAiScore score;
    Error error;
    if (!movingai_run(argv[1], argv[2], &score, &error)) {
        fprintf(stderr, "bench-path: %s\n", error.text);
        return 1;
    }
    printf("{\"queries\": %d, \"optimal\": %d, \"us_per_query\": %.2f}\n", score.queries, score.optimal,
           (double)score.cpu_ns / 1000 / score.queries);
    if (score.optimal == score.queries) return 0;
    fprintf(stderr, "bench-path: %d lengths differ from the scenario's\n", score.queries - score.optimal);
    return 1;
}
