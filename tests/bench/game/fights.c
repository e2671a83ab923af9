// What four bots receive, and how often they are corrected, in the Ruins' busiest fights at 150 ms and 5%
// loss.
#include "server/core/state.h"
#include "shared/games/ruins/wares.h"
#include "shared/search/pilot.h"
#include "tests/loopback/rig.h"

enum { RAID_SECONDS = 200, DESCENT_SECONDS = 900, HOLD_TICKS = 6, TARGET_BYTES = 8000, TARGET_PERCENT = 5 };

typedef struct {
    Pilot *pilot;
    PathScratch *scratch;
} Seated;

static Controls fly(void *context, const World *world, const Level *level, int32_t slot) {
    const Seated *seated = context;
    return pilot_steer(seated->pilot, world, level, slot, seated->scratch);
}

static void seat(Rig *rig, int32_t slot, const char *level, bool rich, Seated *seated) {
    static const char *const NAMES[PARTY_MAX] = {"A", "B", "C", "D"};
    Guest *guest =
        rig_connect(rig, &(GuestDef){.name = NAMES[slot], .link = {150, 20, 5, .seed = (uint32_t)slot + 1}});
    Loadout *gear = &account_of_key(&rig->daemon->server->accounts, &guest->key.public_key)->stored.gear;
    *gear = (Loadout){.experience = raider_experience_for(5), .clears = RUINS_CLEARS_FOR_ARENA};
    if (rich) {
        gear->ammo = 1000;
        gear->weapons = (1 << WEAPON_COUNT) - 1;
        gear->unlocks = (1 << WARE_COUNT) - 1;
    }
    *seated = (Seated){pilot_create((uint32_t)slot, HOLD_TICKS), rig->scratch};
    guest->source = fly;
    guest->context = seated;
    assert_true(guest_join(guest, (JoinMessage){.mode = -1, .character = slot % CHARACTER_COUNT}, level, ""));
}

static void measure(Rig *rig, const char *level, bool rich, int32_t most_seconds) {
    Seated seats[PARTY_MAX];
    rig_start(rig);
    for (int32_t i = 0; i < PARTY_MAX; i++) seat(rig, i, level, rich, &seats[i]);
    for (int32_t i = 0; i < PARTY_MAX; i++) session_set_ready(rig->guests[i]->session, true);
    const Guest *watched = rig->guests[0];
    RUN_UNTIL(rig, 10, guest_world(watched)->head.tick > 0);
    int64_t bytes = 0, most = 0;
    int32_t seconds = 0, snapshots = 0, corrections = 0;
    for (; seconds < most_seconds && guest_game(watched)->outcome == OUTCOME_PLAYING; seconds++) {
        int64_t before = link_totals(watched->link).bytes_to_client;
        rig_run(rig, 1);
        int64_t received = link_totals(watched->link).bytes_to_client - before;
        bytes += received;
        most = received > most ? received : most;
    }
    for (int32_t i = 0; i < PARTY_MAX; i++) {
        snapshots += session_stats(rig->guests[i]->session).snapshots;
        corrections += session_stats(rig->guests[i]->session).corrections;
        pilot_destroy(seats[i].pilot);
    }
    printf("{\"level\": \"%s\", \"seconds\": %d, \"bytes_a_second\": %d, \"most_in_a_second\": %d, "
           "\"snapshots\": %d, \"corrections\": %d}\n",
           level, seconds, (int)(bytes / int_max(seconds, 1)), (int)most, snapshots, corrections);
    assert_true(most < TARGET_BYTES && 100 * corrections < TARGET_PERCENT * snapshots);
}

static void the_forge(void **state) {
    measure(*state, "ruins/05-forge", false, RAID_SECONDS);
}

static void the_hollows_with_all_that_the_camp_sells(void **state) {
    measure(*state, "ruins/02-hollows", true, RAID_SECONDS);
}

static void the_matriarch(void **state) {
    measure(*state, "ruins/06-brood", false, RAID_SECONDS);
}

static void the_warden(void **state) {
    measure(*state, "ruins/07-vault", false, RAID_SECONDS);
}

static void the_beast(void **state) {
    measure(*state, "ruins/boss", false, RAID_SECONDS);
}

static void the_descent(void **state) {
    measure(*state, "descent", false, DESCENT_SECONDS);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {
        rig_test(the_forge),     rig_test(the_hollows_with_all_that_the_camp_sells),
        rig_test(the_matriarch), rig_test(the_warden),
        rig_test(the_beast),     rig_test(the_descent)};
    if (argc > 1) cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
