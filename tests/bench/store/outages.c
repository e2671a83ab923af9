// What players, newcomers, the tick and the probes see while the database is slow, frozen and down; and how a
// server that is told to stop meanwhile ends.
#include <stdio.h>
#include <string.h>

#include "tests/bench/store/fleet.h"

enum { SPELL_MS = 12000, SLOW_MS = 1000, NEWCOMERS = 3 };

typedef struct {
    int64_t all, within_1_ms, within_4_ms;
} Ticks;

static Ticks ticks_of(const Host *host) {
    return (Ticks){host_metric(host, "tick_duration_seconds_count"),
                   host_metric(host, "tick_duration_seconds_bucket{le=\"0.001\"}"),
                   host_metric(host, "tick_duration_seconds_bucket{le=\"0.004\"}")};
}

static bool is_healthy(const Host *host) {
    return strstr(host_get(host, "/healthz"), " 200 ") != NULL;
}

static bool is_answered(const Bot *bot) {
    return bot->session != NULL &&
           (bot->login_us > 0 || session_status(bot->session)->state == SESSION_FAILED);
}

static double seconds_since(int64_t us) {
    return (double)(os_now_us() - us) / SECOND_US;
}

// Gives whether /healthz was as expected.
static bool watch(const char *state, bool healthy) {
    Host *host = fleet.hosts, *leaver = host + 1;
    Ticks before = ticks_of(host);
    int32_t ranked = fleet.verdicts[VERDICT_RANKED], waiting = fleet.verdicts[VERDICT_WAITING];
    int64_t start_us = os_now_us();
    Bot *last = NULL;
    for (int32_t i = 0; i < NEWCOMERS; i++) (last = bot_add(host, NULL))->rests = true;
    double sick = 0, answered = 0, stopped = 0;
    int status = -1;
    os_victim_stop(&leaver->victim);
    while (seconds_since(start_us) * 1000 < SPELL_MS || answered == 0 || status < 0) {
        fleet_play(100);
        if (sick == 0 && !is_healthy(host)) sick = seconds_since(start_us);
        if (answered == 0 && is_answered(last)) answered = seconds_since(start_us);
        if (status < 0 && (status = os_exit_status(leaver->victim.process)) >= 0)
            stopped = seconds_since(start_us);
        leaver->running = status < 0;
        if (os_now_us() - start_us > PATIENCE_US / 3) break;
    }
    Ticks after = ticks_of(host);
    int64_t ticks = after.all - before.all;
    printf("%s, for %.0f s: of %lld ticks, %lld took over 1 ms and %lld over 4 ms; %d runs ranked and %d "
           "told to wait\n",
           state, seconds_since(start_us), (long long)ticks,
           (long long)(ticks - after.within_1_ms + before.within_1_ms),
           (long long)(ticks - after.within_4_ms + before.within_4_ms),
           fleet.verdicts[VERDICT_RANKED] - ranked, fleet.verdicts[VERDICT_WAITING] - waiting);
    printf("  the last newcomer, after %.1f s: %s\n", answered,
           last->login_us > 0 ? "welcome" : session_status(last->session)->why.text);
    printf(sick > 0 ? "  /healthz failed after %.1f s\n" : "  /healthz never failed\n", sick);
    printf("  SIGTERM: status %d after %.1f s\n", status, stopped);
    for (int32_t i = 0; i < NEWCOMERS; i++) bot_leave(&fleet.bots[--fleet.bot_count]);
    if (leaver->running) host_kill(leaver);
    return (sick == 0) == healthy && answered > 0 && status == 0;
}

static void recover(void) {
    int64_t start_us = os_now_us();
    int32_t ranked = fleet.verdicts[VERDICT_RANKED];
    PLAY_UNTIL(fleet.verdicts[VERDICT_RANKED] > ranked && is_healthy(fleet.hosts));
    printf("  ranking and healthy %.1f s after its end\n", seconds_since(start_us));
    host_start(&fleet.hosts[1]);
    for (int32_t i = 0; i < fleet.bot_count; i++) {
        Bot *bot = &fleet.bots[i];
        if (bot->tries > 0) bot_leave(bot); // so that none needs a new key in the next spell
    }
    fleet_play(3000);
}

bool try_outages(int32_t racers) {
    fleet.relayed = fleet.distinct = true;
    host_start(&fleet.hosts[0]);
    host_start(&fleet.hosts[1]);
    for (int32_t i = 0; i < racers; i++) bot_add(&fleet.hosts[i % 8 == 7], NULL);
    fleet_play(3000);
    bool good = watch("Well", true);
    recover();
    fleet.relay.round_trip_ms = SLOW_MS;
    good &= watch("A second away", true);
    fleet.relay.round_trip_ms = 0;
    recover();
    fleet_postgres("freeze");
    good &= watch("Frozen", false);
    fleet_postgres("thaw");
    recover();
    fleet_postgres("kill");
    good &= watch("Down", false);
    fleet_postgres("start");
    recover();
    return fleet_audit() && good;
}
