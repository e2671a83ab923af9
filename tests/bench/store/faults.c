// Three servers under load, through kills of them and of PostgreSQL, and connections cut during a commit.
// Each raider's key plays on two servers at once.
#include <stdio.h>

#include "server/store/db.h"
#include "shared/base/random.h"
#include "tests/bench/store/fleet.h"

enum { SERVERS = 3, RACERS = 48, RAIDERS = 9, LONGEST_CALM_MS = 600, CRYSTALS_A_RAID = 1 };

static Raider raiders[RAIDERS];

static void cut_a_commit(WriteKind kind, Cut cut) {
    int32_t before = fleet.relay.cuts[cut];
    fleet.relay.wanted[kind] = (int)cut;
    PLAY_UNTIL(fleet.relay.cuts[cut] > before);
}

static bool last_told(const Host *host, Verdict verdict) {
    for (const Bot *bot = fleet.bots; bot < fleet.bots + RACERS; bot++)
        if (bot->host == host && bot->told.ticks > 0 && bot->told.verdict == (int32_t)verdict) return true;
    return false;
}

// Then a server dies too, with runs on its disk.
static void kill_database(Host *host, Random *random) {
    PLAY_UNTIL(last_told(host, VERDICT_RANKED) && !last_told(host, VERDICT_WAITING));
    fleet_postgres("kill");
    PLAY_UNTIL(last_told(host, VERDICT_WAITING));
    fleet_play(random_below(random, LONGEST_CALM_MS));
    host_kill(host);
    fleet_postgres("start");
}

// A raid's crystal is saved before its rank is told, and may be although the raid never ends.
static bool audit_progress(void) {
    Store *store = fleet_store();
    int32_t begun = 0, ranked = 0, saved = 0, wrong = 0;
    for (const Raider *raider = raiders; raider < raiders + RAIDERS; raider++) {
        StoredPlayer player;
        must(store_player(store, &raider->key.public_key, &player, &fleet.error));
        int32_t raids = player.gear.crystals / CRYSTALS_A_RAID;
        wrong += raids < raider->ranked || raids > raider->begun;
        begun += raider->begun;
        ranked += raider->ranked;
        saved += raids;
    }
    store_close(store);
    printf("%d raids begun, %d told as ranked, and the crystals of %d saved. %d raiders have too few or too "
           "many.\n",
           begun, ranked, saved, wrong);
    return wrong == 0 && saved > 0;
}

bool try_faults(int32_t kills) {
    fleet.relayed = fleet.distinct = true;
    for (int32_t i = 0; i < SERVERS; i++) host_start(&fleet.hosts[i]);
    for (int32_t i = 0; i < RACERS; i++) bot_add(&fleet.hosts[i % SERVERS], NULL);
    for (int32_t i = 0; i < RAIDERS; i++) {
        raiders[i].key = key_generate();
        bot_add(&fleet.hosts[i % SERVERS], &raiders[i]);
        bot_add(&fleet.hosts[(i + 1) % SERVERS], &raiders[i]);
    }
    Random random = 1;
    for (int32_t i = 0; i < kills; i++) {
        cut_a_commit(WRITE_RUN, i % 2 == 0 ? CUT_BEFORE : CUT_AFTER);
        if (i % 5 == 0) cut_a_commit(WRITE_GEAR, i % 2 == 0 ? CUT_AFTER : CUT_BEFORE);
        fleet_play(random_below(&random, LONGEST_CALM_MS));
        Host *host = &fleet.hosts[random_below(&random, SERVERS)];
        if (i % 2 == 0)
            host_kill(host);
        else
            kill_database(host, &random);
        host_start(host);
    }
    printf("%d kills of servers and %d of PostgreSQL; %d connections cut before a commit, and %d after.\n",
           kills, kills / 2, (int)fleet.relay.cuts[CUT_BEFORE], (int)fleet.relay.cuts[CUT_AFTER]);
    bool runs = fleet_audit();
    return audit_progress() && runs;
}
