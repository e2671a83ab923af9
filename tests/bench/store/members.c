// bench-members TRIAL [NUMBER], under tests/postgres: real servers that share a database.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "shared/base/fixed.h"
#include "shared/base/memory.h"
#include "shared/base/text.h"
#include "tests/bench/store/fleet.h"

static const struct {
    const char *name;
    bool (*run)(int32_t number);
    int32_t usual;
} TRIALS[] = {
    {"faults", try_faults, 50},
    {"outages", try_outages, 32},
    {"writers", try_writers, 320},
    {"distance", try_distance, 100},
};

int main(int count, char **arguments) {
    fleet.url = getenv("UNDERCRUST_TEST_DATABASE");
    for (int32_t i = 0; fleet.url != NULL && (count == 2 || count == 3) && i < COUNT_OF(TRIALS); i++) {
        int32_t number = TRIALS[i].usual;
        if (strcmp(arguments[1], TRIALS[i].name) != 0 ||
            (count == 3 && !text_to_int(arguments[2], 0, FLEET_MAX_PLAYERS, &number)))
            continue;
        setvbuf(stdout, NULL, _IOLBF, 0);
        fleet_open();
        must(TRIALS[i].run(number) || error_set(&fleet.error, "the trial failed"));
        fleet_close();
        return 0;
    }
    fputs("usage: tests/postgres run bench-members faults [KILLS] | outages [RACERS] | writers [RACERS] | "
          "distance [MS]\n",
          stderr);
    return 2;
}
