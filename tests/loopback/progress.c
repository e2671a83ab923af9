// What a raider keeps.
#include <signal.h>
#include <string.h>

#include "client/play/bot.h"
#include "server/core/state.h"
#include "shared/games/ruins/ruins.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/os_program.h"
#include "tests/loopback/rig.h"

static const char ARMOURY[] = "#############\n"
                              "#S W a + * X#\n"
                              "#############\n";

static Rig *started(void **state) {
    rig_add_text(*state, "armoury", MODE_RUINS, ARMOURY);
    rig_start(*state);
    return *state;
}

static const Loadout *gear_of(const Guest *guest) {
    return &ruins_state(guest_world(guest))->raiders[guest_game(guest)->info.slot].gear;
}

static void clear(Guest *guest) {
    assert_true(guest_join(guest, READY, "armoury", ""));
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(guest->rig, 10, guest_verdict(guest) != NULL);
}

static void a_friend_drops_in_and_revives_a_downed_player(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "hearth", MODE_RUINS, "#########\n#^S   *X#\n#########\n");
    rig_start(rig);
    Guest *rash = rig_connect(rig, &(GuestDef){.name = "Rash"});
    assert_true(guest_join(rash, (JoinMessage){.mode = -1, .character = 2, .ready = true}, "hearth", ""));
    rig_run(rig, 2);
    Guest *friend = rig_player(rig, "Friend", "hearth", CLEAN);
    friend->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 2, player_active(guest_player(friend)) && guest_player(friend)->body.x > 5 * TILE);
    friend->held.buttons = 0;
    rash->held.buttons = BUTTON_LEFT;
    RUN_UNTIL(rig, 30, guest_player(rash)->state == PLAYER_DEAD);
    rash->held.buttons = 0;
    friend->held.buttons = BUTTON_LEFT;
    RUN_UNTIL(rig, 3, guest_player(friend)->body.x < 2 * TILE + TILE * 3 / 4);
    friend->held.buttons = 0;
    RUN_UNTIL(rig, 3, player_active(guest_player(rash)));
    assert_int_equal(guest_events(friend, EVENT_REVIVED), 1);
}

static void rejoining_duplicates_nothing(void **state) {
    Rig *rig = started(state);
    rig_player(rig, "Witness", "armoury", CLEAN);
    Guest *guest = rig_player(rig, "Greedy", "armoury", CLEAN);
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_world(guest)->head.loot == 1);
    guest->held.buttons = BUTTON_LEFT;
    rig_run(rig, 0.5);
    Loadout before = *gear_of(guest);
    assert_true(raider_owns(&before, WEAPON_SHOTGUN));
    guest_quit(guest);
    guest = rig_connect(rig, &(GuestDef){.name = "Greedy", .key = &guest->key});
    assert_true(guest_join(guest, READY, "armoury", ""));
    guest->held.buttons = BUTTON_RIGHT;
    RUN_UNTIL(rig, 10, guest_player(guest)->body.x > 10 * TILE);
    assert_memory_equal(gear_of(guest), &before, sizeof before);
}

static void one_key_is_in_one_raid_at_a_time(void **state) {
    Rig *rig = started(state);
    Guest *first = rig_player(rig, "Twin", "armoury", CLEAN);
    Guest *second = rig_connect(rig, &(GuestDef){.name = "Twin", .key = &first->key});
    assert_false(guest_join(second, READY, "armoury", "Elsewhere"));
    assert_contains(session_join_request(second->session)->why, "keeps progress already");
    link_set_down(first->link, true); // as if that game had crashed
    rig_run(rig, 3);
    assert_true(guest_join(second, READY, "armoury", "Elsewhere"));
}

static void count_as_built_in(Rig *rig, const char *id) {
    Catalog *catalog = &rig->daemon->server->catalog;
    catalog->courses[catalog_find(catalog, id)]->built_in = true;
}

static void a_hosts_own_dungeon_gives_loot_but_no_clear(void **state) {
    Guest *guest = rig_connect(started(state), &(GuestDef){.name = "Farmer"});
    clear(guest);
    const Loadout *gear = &session_welcome(guest->session)->gear;
    assert_true(gear->clears == 0 && raider_owns(gear, WEAPON_SHOTGUN));
}

static void a_bot_that_is_not_ranked_keeps_nothing(void **state) {
    Rig *rig = started(state);
    count_as_built_in(rig, "armoury");
    Guest *bot = rig_connect(rig, &(GuestDef){.name = "Bot", .bot = true});
    clear(bot);
    guest_quit(bot);
    Guest *again = rig_connect(rig, &(GuestDef){.name = "Bot", .key = &bot->key});
    assert_memory_equal(&session_welcome(again->session)->gear, &(Loadout){0}, sizeof(Loadout));
}

static void three_clears_open_the_arena_and_a_reset_shuts_it(void **state) {
    Rig *rig = started(state);
    count_as_built_in(rig, "armoury");
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Hero"});
    for (int32_t clears = 0; clears < RUINS_CLEARS_FOR_ARENA; clears++) {
        assert_false(guest_join(guest, READY, "ruins/boss", ""));
        assert_contains(session_join_request(guest->session)->why, "opens after 3");
        clear(guest);
    }
    assert_int_equal(session_welcome(guest->session)->gear.clears, RUINS_CLEARS_FOR_ARENA);
    assert_true(guest_join(guest, READY, "ruins/boss", ""));
    session_leave(guest->session);
    session_reset_progress(guest->session);
    RUN_UNTIL(rig, 1, session_welcome(guest->session)->gear.clears == 0);
    rig_stop(rig);
    rig_start(rig);
    RUN_UNTIL(rig, 10, guest_state(guest) == SESSION_ONLINE);
    assert_int_equal(session_welcome(guest->session)->gear.weapons, 0);
    assert_false(guest_join(guest, READY, "ruins/boss", ""));
}

static LevelEntry armoury_entry(const Guest *guest) {
    const LevelEntry *entry = session_welcome(guest->session)->levels;
    while (strcmp(entry->id, "armoury") != 0) entry++;
    return *entry;
}

static void a_shipped_dungeon_stays_cleared_when_it_is_changed(void **state) {
    Rig *rig = started(state);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Veteran"});
    clear(guest);
    LevelEntry before = armoury_entry(guest);
    assert_true(before.best_ticks > 0 && before.best_loot == 1);
    guest_quit(guest);
    rig_stop(rig);
    rig_add_text(rig, "armoury", MODE_RUINS, "#######\n#Sk**X#\n#######\n");
    rig_start(rig);
    guest = rig_connect(rig, &(GuestDef){.name = "Veteran", .key = &guest->key});
    assert_int_equal(armoury_entry(guest).best_ticks, 0); // a host's own may be another level altogether
    guest_quit(guest);
    count_as_built_in(rig, "armoury");
    guest = rig_connect(rig, &(GuestDef){.name = "Veteran", .key = &guest->key});
    assert_int_equal(armoury_entry(guest).best_ticks, before.best_ticks);
    assert_int_equal(armoury_entry(guest).best_loot, before.best_loot);
}

// This one needs a process to kill, and so the real clock.
static void progress_survives_a_killed_server(void **state) {
    Rig *rig = *state;
    rig_add_text(rig, "armoury", MODE_RUINS, ARMOURY);
    ServerProcess process = server_process_start(rig->data.text, rig->levels.text);
    BotDef def = {.session = {.connect = udp_connect,
                              .server = process.address,
                              .key = key_generate(),
                              .name = "Survivor",
                              .bot = true,
                              .scratch = rig->scratch},
                  .join = {.level = "armoury", .mode = -1, .character = 1, .ready = true}};
    Bot *bot = bot_create(&def, os_now_us());
    for (int32_t polls = 0; polls < 20000 && !bot_report(bot).ranked; polls++, os_sleep_us(5000))
        bot_update(bot, os_now_us());
    assert_int_equal(server_process_end(&process, SIGKILL), 128 + SIGKILL);
    assert_true(bot_report(bot).ranked);
    Loadout earned = session_welcome(bot_session(bot))->gear;
    bot_destroy(bot);
    assert_true(earned.crystals == 1 && earned.character == 1 && raider_owns(&earned, WEAPON_SHOTGUN));

    rig_start(rig);
    Guest *guest = rig_connect(rig, &(GuestDef){.name = "Survivor", .key = &def.session.key});
    assert_memory_equal(&session_welcome(guest->session)->gear, &earned, sizeof earned);
    assert_int_equal(guest_board(guest, "armoury", "time")->count, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(a_friend_drops_in_and_revives_a_downed_player),
        rig_test(rejoining_duplicates_nothing),
        rig_test(one_key_is_in_one_raid_at_a_time),
        rig_test(a_hosts_own_dungeon_gives_loot_but_no_clear),
        rig_test(a_bot_that_is_not_ranked_keeps_nothing),
        rig_test(three_clears_open_the_arena_and_a_reset_shuts_it),
        rig_test(a_shipped_dungeon_stays_cleared_when_it_is_changed),
        rig_test(progress_survives_a_killed_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
