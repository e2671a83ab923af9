// How many runs four servers enter on one board, and how long things take with the database far away.
#include <stdio.h>
#include <string.h>

#include "server/store/db.h"
#include "tests/bench/store/fleet.h"

enum { WARMING_MS = 6000, MEASURED_MS = 20000, RIVALS = 12, LOGINS = 16 };

bool try_writers(int32_t racers) {
    for (int32_t i = 0; i < FLEET_MAX_SERVERS; i++) host_start(&fleet.hosts[i]);
    for (int32_t i = 0; i < racers; i++)
        bot_add(&fleet.hosts[i % FLEET_MAX_SERVERS], NULL)->dawdle_ticks = i % 8;
    fleet_play(WARMING_MS);
    int32_t before = fleet.verdicts[VERDICT_RANKED];
    int64_t start_us = os_now_us();
    fleet_play(MEASURED_MS);
    printf("%d racers on four servers: %.0f runs ranked a second\n", racers,
           (fleet.verdicts[VERDICT_RANKED] - before) * 1e6 / (double)(os_now_us() - start_us));
    Store *store = fleet_store();
    printf("their adverts hold %lld bytes\n",
           (long long)query_value(db_query(store, "SELECT sum(length(advert)) FROM members")));
    store_close(store);
    return fleet_audit();
}

static Bot *add_racer(int32_t dawdle_ticks) {
    Bot *bot = bot_add(fleet.hosts, NULL);
    bot->rests = true;
    bot->dawdle_ticks = dawdle_ticks;
    return bot;
}

static bool report_rank(const char *what, const Bot *bot) {
    PLAY_UNTIL(bot->rank_us > 0);
    printf("%-44s %5lld ms, as number %d\n", what, (long long)bot->rank_us / 1000, bot->told.boards[0].rank);
    return bot->told.verdict == VERDICT_RANKED;
}

static void report_login(const char *what, const Bot *bot) {
    PLAY_UNTIL(bot->login_us > 0);
    printf("%-44s %5lld ms\n", what, (long long)bot->login_us / 1000);
}

static bool report_page(const char *path) {
    int64_t start_us = os_now_us();
    bool good = strstr(host_get(fleet.hosts, path), " 200 ") != NULL;
    printf("%-44s %5lld ms\n", path, (long long)(os_now_us() - start_us) / 1000);
    return good;
}

bool try_distance(int32_t round_trip_ms) {
    fleet.relayed = fleet.built_in = true;
    fleet.relay.round_trip_ms = round_trip_ms;
    host_start(fleet.hosts);
    fleet_play(SECOND_US / 1000);
    Bot *first = add_racer(40);
    report_login("a new player's login", first);
    bool good = report_rank("the first run on the board", first);
    for (int32_t i = 0; i < 3; i++) {
        first->dawdle_ticks++;
        bot_restart(first);
        good &= report_rank("a later, slower run", first);
    }
    for (int32_t i = 0; i < RIVALS; i++) add_racer(20 + i);
    for (int32_t i = 0; i < fleet.bot_count; i++) PLAY_UNTIL(fleet.bots[i].rank_us > 0);
    fleet_play(SECOND_US / 1000);
    for (int32_t i = 0; i < 3; i++) {
        first->dawdle_ticks = 10 - i;
        bot_restart(first);
        good &= report_rank("a record, compared with its rivals", first);
    }
    static const char *const PAGES[] = {"/", "/boards?level=dash", "/boards?level=dash&q=baker",
                                        "/players?q=baker", "/player?id=1"};
    for (int32_t i = 0; i < COUNT_OF(PAGES); i++) good &= report_page(PAGES[i]);
    int64_t start_us = os_now_us();
    for (int32_t i = 0; i < LOGINS; i++) add_racer(50);
    for (int32_t i = 0; i < fleet.bot_count; i++) PLAY_UNTIL(fleet.bots[i].login_us > 0);
    printf("%d new players at once are all in after %lld ms\n", LOGINS,
           (long long)(os_now_us() - start_us) / 1000);
    return report_rank("the run of the first of them", &fleet.bots[fleet.bot_count - LOGINS]) && good;
}
