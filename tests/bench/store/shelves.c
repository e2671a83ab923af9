// bench-shelves FOLDER [LEVELS]: how long a page of published levels takes. FOLDER is filled on the first
// run: five levels for each author, and on each level a play and a run by another of them.
// tests/bench/published serves it.
#include <stdio.h>
#include <stdlib.h>

#include "server/store/tables.h"
#include "shared/base/memory.h"
#include "shared/games/modes.h"
#include "shared/level/pack.h"
#include "tests/support/support.h"

enum { USUAL_LEVELS = 10000, LEVELS_EACH = 5, TRIALS = 51 };

static Error error;

static void must(bool done) {
    if (done) return;
    fprintf(stderr, "bench-shelves: %s\n", error.text);
    exit(1);
}

static PublicKey key_of(int32_t player) {
    PublicKey key;
    for (int32_t i = 0; i < KEY_SIZE; i++)
        key.bytes[i] = (uint8_t)hash_add((uint64_t)player << 8, (uint64_t)i);
    return key;
}

// The number is spelt out in bread, so that no two have one hash.
static Level *level_of(int32_t number) {
    static const char *const WORDS[] = {"Crumbling", "Golden", "Stale", "Crêpe", "Burnt", "Rising", "Seeded"};
    char rows[] = "S                      F\n########################\n";
    for (int32_t bit = 0; bit < 20; bit++) rows[2 + bit] = (number >> bit & 1) != 0 ? 'b' : ' ';
    Level *level = level_from_text(MODE_RACE, rows);
    snprintf(level->look.title, sizeof level->look.title, "%s rooftops %d", WORDS[number % COUNT_OF(WORDS)],
             number);
    return level;
}

static void add_level(Store *store, int32_t number, int32_t authors, Random *random) {
    Level *level = level_of(number);
    char code[CODE_LETTERS + 1] = "";
    for (int32_t i = 0; i < CODE_LETTERS; i++)
        code[i] = CODE_ALPHABET[random_below(random, sizeof CODE_ALPHABET - 1)];
    Submission submission = {.author = key_of(number % authors),
                             .code = "",
                             .new_code = code,
                             .entry = {.mode = MODE_RACE, .hash = level->hash, .medals[MEDAL_AUTHOR] = 600},
                             .pack = level_pack(level),
                             .listed = true,
                             .now = os_unix_seconds(),
                             .most_bytes = INT64_MAX};
    TEXT_COPY(submission.entry.title, level->look.title);
    StoredRun run = {.id = (uint64_t)number + 1,
                     .mode = MODE_RACE,
                     .rules_version = MODES[MODE_RACE]->rules_version,
                     .level_id = code,
                     .level_title = level->look.title,
                     .level_hash = level->hash,
                     .level_pack = submission.pack,
                     .ticks = 700,
                     .finished_at = submission.now,
                     .player_count = 1,
                     .players = {{.key = key_of((number + 1) % authors)}}};
    RunNews news;
    must(store_publish(store, &submission, &(PublishedLevel){0}, &error) &&
         store_add_play(store, &run.players[0].key, code, &error) &&
         store_add_runs(store, &run, 1, &news, &error));
    free(submission.pack.data);
    level_free(level);
}

static void fill(const char *folder, int32_t levels) {
    Store *store = store_open(folder, STORE_OWNER, &error);
    must(store != NULL);
    db_script(store, "PRAGMA synchronous = OFF; PRAGMA cache_size = -100000");
    int32_t authors = levels / LEVELS_EACH + 1;
    for (int32_t i = 0; i < authors; i++) {
        char name[NAME_SIZE];
        snprintf(name, sizeof name, "Baker %d", i);
        PublicKey key = key_of(i);
        must(store_visit(store, &key, name, NULL, &error));
    }
    Random random = 1;
    for (int32_t i = 0; i < levels; i++) add_level(store, i, authors, &random);
    // So that neither order is that of the table.
    db_script(store, "UPDATE published SET likes = id * 7919 % 101, plays = 101 + id * 104729 % 997");
    must(db_end(store, &error));
    store_close(store);
}

static int compare(const void *a, const void *b) {
    int64_t left = *(const int64_t *)a, right = *(const int64_t *)b;
    return (left > right) - (left < right);
}

static void measure(Store *store, Shelf shelf, const char *search, int32_t offset) {
    PublicKey asker = key_of(1);
    PublishedLevel levels[ANSWER_LEVELS];
    Window window = {.offset = offset, .limit = ANSWER_LEVELS};
    int64_t times_ns[TRIALS];
    for (int32_t i = 0; i < TRIALS; i++) {
        int64_t start_ns = os_thread_cpu_ns();
        must(store_shelf(store, shelf, search, &asker, &window, levels, &error));
        times_ns[i] = os_thread_cpu_ns() - start_ns;
    }
    qsort(times_ns, TRIALS, sizeof *times_ns, compare);
    const int64_t median = times_ns[TRIALS / 2], most = times_ns[TRIALS - 1];
    printf("%-7s %-10s %7d %7d %8.2f %8.2f\n", SHELF_NAMES[shelf], search, offset, window.total,
           (double)median / 1e6, (double)most / 1e6);
}

int main(int count, char **arguments) {
    int32_t levels = USUAL_LEVELS;
    if (count < 2 || count > 3 || arguments[1][0] == '-' ||
        (count == 3 && !text_to_int(arguments[2], 0, 1 << 20, &levels))) {
        fputs("usage: bench-shelves FOLDER [LEVELS]\n", stderr);
        return 2;
    }
    if (!os_exists(path_join(arguments[1], STORE_FILE).text)) fill(arguments[1], levels);
    Store *owner = store_open(arguments[1], STORE_OWNER, &error);
    Store *reader = owner != NULL ? store_open(arguments[1], STORE_READER, &error) : NULL;
    must(reader != NULL);
    printf("%-7s %-10s %7s %7s %8s %8s  (thread CPU time, ms)\n", "shelf", "search", "offset", "found",
           "median", "most");
    for (Shelf shelf = SHELF_NEW; shelf <= SHELF_PLAYED; shelf++) {
        measure(reader, shelf, "", 0);
        measure(reader, shelf, "", int_max(levels - ANSWER_LEVELS, 0));
        measure(reader, shelf, "crepe", 0);
        measure(reader, shelf, "baker", levels / 2);
        measure(reader, shelf, "nothing", 0);
    }
    measure(reader, SHELF_AUTHOR, "Baker 7", 0);
    measure(reader, SHELF_OWN, "", 0);
    measure(reader, SHELF_WAITING, "", 0);
    store_close(reader);
    store_close(owner);
    return 0;
}
