// The Descent on a server: floors for all who watch or come late, boards, and saved progress.
#include "shared/games/ruins/descent.h"
#include "client/play/bot.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/rig.h"

static uint64_t floor_seen(Guest *guest) {
    guest_sees(guest, "");
    return guest->rig->scene.level->hash;
}

// The daily seed depends on the day, and these pilots clear a first floor whatever it is.
static void a_party_goes_down_over_a_poor_link_and_is_joined_watched_and_ranked(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Guest *party[3];
    const JoinMessage daily = {.mode = -1, .character = 1, .ready = true, .daily = true};
    for (int32_t i = 0; i < COUNT_OF(party); i++) {
        const LinkDef poor = {.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5, .seed = (uint32_t)i + 1};
        party[i] = rig_connect(rig, &(GuestDef){.name = (const char *[]){"A", "B", "C"}[i], .link = poor});
        assert_true(guest_join(party[i], daily, "descent", "Deep"));
        guest_give_pilot(party[i], (uint32_t)i, 1);
    }
    Guest *watcher = rig_connect(rig, &(GuestDef){.name = "Watcher"});
    assert_true(
        guest_join(watcher, (JoinMessage){.mode = -1, .character = -1, .spectate = true}, "descent", "Deep"));
    rig_run(rig, 1);
    uint64_t first = floor_seen(watcher);
    RUN_UNTIL(rig, 600, guest_world(watcher)->head.loot == 1);
    rig_run(rig, 0.3);
    assert_true(floor_seen(watcher) != first && floor_seen(party[0]) == floor_seen(watcher));

    Guest *late = rig_connect(rig, &(GuestDef){.name = "Late"});
    assert_true(guest_join(late, READY, "descent", "Deep"));
    RUN_UNTIL(rig, 1, player_active(guest_player(late)));
    assert_true(floor_seen(late) == floor_seen(watcher) &&
                relic_picks(guest_world(late), guest_game(late)->info.slot) == 1);
    rig_run(rig, 10);
    for (int32_t i = 0; i < COUNT_OF(party); i++) {
        SessionStats stats = session_stats(party[i]->session);
        print_message("%d of %d snapshots corrected\n", stats.corrections, stats.snapshots);
        assert_true(20 * stats.corrections < stats.snapshots);
        assert_true(descent_state(guest_world(late))->delvers[i].relics != 0);
        const Loadout *kept = &session_welcome(party[i]->session)->gear;
        assert_true(kept->experience == 0 && kept->weapons == 0 && kept->crystals == 0);
    }
    session_leave(party[0]->session);
    RUN_UNTIL(rig, 5, session_result(party[0]->session) != NULL);
    for (int32_t board = 0; board < MODE_MAX_BOARDS; board++)
        assert_int_equal(session_result(party[0]->session)->boards[board].rank, 1);
}

static void only_the_daily_seed_gives_two_rooms_the_same_floors(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    uint64_t floors[4];
    for (int32_t i = 0; i < COUNT_OF(floors); i++) {
        const char *name = (const char *[]){"A", "B", "C", "D"}[i];
        Guest *guest = rig_connect(rig, &(GuestDef){.name = name});
        assert_true(guest_join(guest,
                               (JoinMessage){.mode = -1, .character = -1, .ready = true, .daily = i < 2},
                               "descent", name));
        rig_run(rig, 0.2);
        floors[i] = floor_seen(guest);
    }
    assert_true(floors[0] == floors[1] && floors[1] != floors[2] && floors[2] != floors[3]);
}

static void a_bot_reports_its_kills(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    const BotDef def = {.session = {.connect = udp_connect,
                                    .server = rig->address,
                                    .key = key_generate(),
                                    .name = "Delver",
                                    .bot = true,
                                    .scratch = rig->scratch},
                        .join = {.level = "descent", .mode = -1, .character = -1, .ready = true}};
    Bot *bot = bot_create(&def, rig->now_us);
    RUN_UNTIL(rig, 300, (bot_update(bot, rig->now_us), bot_report(bot).kills > 0));
    bot_destroy(bot);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_party_goes_down_over_a_poor_link_and_is_joined_watched_and_ranked),
        rig_test(a_bot_reports_its_kills),
        rig_test(only_the_daily_seed_gives_two_rooms_the_same_floors),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
