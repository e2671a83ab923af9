// Arenas on a server: who is offered them, whose bots are let in, and how well they are predicted.
#include "client/play/crew.h"
#include "shared/base/memory.h"
#include "shared/games/paris/arena.h"
#include "shared/net/enet/udp.h"
#include "tests/loopback/rig.h"

#define STATION "arenas/1-gare-du-nord"

static JoinMessage as_mode(Mode mode) {
    JoinMessage join = READY;
    join.mode = mode;
    return join;
}

static Guest *person(Rig *rig, const char *name, JoinMessage join, const char *room) {
    Guest *guest = rig_connect(rig, &(GuestDef){.name = name});
    assert_true(guest_join(guest, join, STATION, room));
    return guest;
}

static void run_with(Guest *host, Crew *crew, double seconds) {
    Rig *rig = host->rig;
    const SessionDef way = {.connect = udp_connect, .server = rig->address, .scratch = rig->scratch};
    for (int64_t until_us = rig->now_us + (int64_t)(seconds * 1e6); rig->now_us < until_us; rig_step(rig))
        crew_update(crew, host->session, &way, rig->now_us);
}

static void an_arena_is_for_the_scramble_alone_and_a_race_level_serves_both(void **state) {
    Rig *rig = *state;
    rig_configure(rig,
                  "rotation = paris/01-montmartre, " STATION ", paris/02-mouffetard, arenas/3-bastille\n");
    rig_start(rig);
    Guest *anne = rig_connect(rig, &(GuestDef){.name = "Anne"});
    assert_false(guest_join(anne, as_mode(MODE_RACE), STATION, ""));
    assert_true(guest_join(anne, as_mode(MODE_RACE), "", ""));
    assert_int_equal(guest_game(anne)->level->mode, MODE_RACE);
    session_cast_vote(anne->session, &(VoteMessage){.level = STATION, .mode = MODE_RACE});
    RUN_UNTIL(rig, 1, guest_heard(anne, "cannot play"));
    assert_true(guest_join(anne, as_mode(MODE_SCRAMBLE), "paris/01-montmartre", ""));
    session_vote(anne->session, "arenas/2-pont-neuf");
    RUN_UNTIL(rig, 1, is_arena(guest_game(anne)->level));
    assert_true(guest_join(anne, as_mode(MODE_SCRAMBLE), "", ""));
    assert_string_equal(guest_game(anne)->info.level_id, STATION);
    person(rig, "Bob", READY, "");
    RUN_UNTIL(rig, 90, guest_verdict(anne) != NULL);
    assert_int_equal(guest_verdict(anne)->verdict, VERDICT_RANKED);
    RUN_UNTIL(rig, 25, guest_game(anne)->outcome == OUTCOME_PLAYING);
    assert_string_equal(guest_game(anne)->info.level_id, "arenas/3-bastille");
}

static void invited_bots_play_pause_and_leave_with_their_player_in_an_unranked_game(void **state) {
    Rig *rig = *state;
    rig_configure(rig, "rank-bots = yes\n");
    rig_start(rig);
    Guest *anne = person(rig, "Anne", READY, "");
    Crew crew = {0};
    crew_set_count(&crew, 0, 1);
    crew_set_count(&crew, 1, 1);
    run_with(anne, &crew, 10);
    const RosterMessage *roster = &guest_game(anne)->roster;
    assert_true(roster->count == 3 && roster->unranked != 0 && roster->members[0].bot != 0);
    assert_string_not_equal(guest_game(person(rig, "Stranger", READY, ""))->info.room,
                            guest_game(anne)->info.room);

    session_set_paused(anne->session, true);
    run_with(anne, &crew, 0.5);
    int32_t tick = guest_world(anne)->head.tick;
    run_with(anne, &crew, 3);
    assert_int_equal(guest_world(anne)->head.tick, tick);
    session_set_paused(anne->session, false);
    run_with(anne, &crew, 5);
    assert_in_range(session_stats(bot_session(crew.members[0].bot)).late_inputs, 0, 10);
    crew_set_count(&crew, 0, 0);
    run_with(anne, &crew, 50);
    assert_true(roster->count == 2 && guest_verdict(anne)->verdict != VERDICT_RANKED);
    assert_contains(guest_verdict(anne)->note, "bots");

    Guest *namesake = rig_connect(rig, &(GuestDef){.name = crew_name(&crew.members[0])});
    assert_string_equal(session_welcome(namesake->session)->name, crew_name(&crew.members[0]));
    session_leave(anne->session);
    run_with(anne, &crew, 1);
    assert_int_equal(crew.count, 0);
}

static void in_a_public_room_everyone_must_want_bots(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    Guest *anne = person(rig, "Anne", READY, "square"), *bob = person(rig, "Bob", READY, "square");
    Crew annes = {0}, bobs = {0};
    for (int32_t try = 0; try < 2; try++) {
        crew_set_count(&annes, 0, 1);
        run_with(anne, &annes, 3);
        assert_true(annes.count == 0 && guest_game(bob)->roster.unranked == 0);
        assert_contains(annes.note, "everyone must add one");
        assert_int_equal(guest_heard(bob, "Anne wants bots"), try == 0);
    }
    crew_set_count(&bobs, 0, 1);
    run_with(bob, &bobs, 1);
    assert_true(guest_game(anne)->roster.count == 3 && guest_game(anne)->roster.unranked != 0);
    assert_false(
        guest_join(rig_connect(rig, &(GuestDef){.name = "Stray", .bot = true}), READY, STATION, "square"));
    crew_clear(&bobs);
}

static void in_a_private_room_one_invitation_is_enough_and_none_is_not(void **state) {
    Rig *rig = *state;
    rig_start(rig);
    JoinMessage secret = READY;
    secret.secret = true;
    Guest *anne = person(rig, "Anne", secret, "");
    person(rig, "Bob", READY, guest_game(anne)->info.room);
    Crew crew = {0};
    crew_set_count(&crew, 2, 1);
    run_with(anne, &crew, 1);
    assert_int_equal(guest_game(anne)->roster.count, 3);
    BotDef def = {.session = {udp_connect, rig->address, key_generate(), .name = "Stray", .bot = true,
                              .invited = true, .scratch = rig->scratch},
                  .join = {.invitation = guest_game(anne)->info.invitation + 2}};
    TEXT_COPY(def.join.room, guest_game(anne)->info.room);
    Bot *stray = bot_create(&def, rig->now_us);
    RUN_UNTIL(rig, 1, (bot_update(stray, rig->now_us), bot_report(stray).failed));
    BotReport report = bot_report(stray);
    assert_contains(report.note, "Nobody in that room");
    bot_destroy(stray);
    crew_clear(&crew);
}

static Controls fly(void *context, const World *world, const Level *level, int32_t slot) {
    return pilot_steer(context, world, level, slot, NULL); // nothing on this arena searches for a path
}

// Gives the corrections in a thousand snapshots.
static int32_t corrections_among(Rig *rig, int32_t count, double seconds) {
    rig_start(rig);
    for (int32_t i = 0; i < count; i++) {
        const char name[] = {'P', (char)('a' + i), '\0'};
        Guest *guest =
            rig_player(rig, name, STATION,
                       (LinkDef){.rtt_ms = 150, .jitter_ms = 20, .loss_percent = 5, .seed = (uint32_t)i + 1});
        guest->source = fly;
        guest->context = pilot_create((uint32_t)i, STRENGTHS[STRENGTH_COUNT - 1].hold_ticks);
    }
    rig_run(rig, seconds);
    int32_t corrections = 0, snapshots = 0, stomps = 0;
    for (int32_t i = 0; i < count; i++) {
        corrections += session_stats(rig->guests[i]->session).corrections;
        snapshots += session_stats(rig->guests[i]->session).snapshots;
        stomps += guest_world(rig->guests[0])->players[i].kills;
        pilot_destroy(rig->guests[i]->context);
        rig->guests[i]->source = NULL;
    }
    print_message("%d bakers, %d stomps: %d of %d snapshots corrected\n", count, stomps, corrections,
                  snapshots);
    assert_true(stomps > 0);
    return 1000 * corrections / snapshots;
}

static void two_bakers_at_150_ms_are_seldom_corrected(void **state) {
    assert_in_range(corrections_among(*state, 2, 60), 0, 10);
}

static void nor_are_eight(void **state) {
    assert_in_range(corrections_among(*state, WORLD_MAX_PLAYERS, 25), 0, 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        rig_test(an_arena_is_for_the_scramble_alone_and_a_race_level_serves_both),
        rig_test(invited_bots_play_pause_and_leave_with_their_player_in_an_unranked_game),
        rig_test(in_a_public_room_everyone_must_want_bots),
        rig_test(in_a_private_room_one_invitation_is_enough_and_none_is_not),
        rig_test(two_bakers_at_150_ms_are_seldom_corrected),
        rig_test(nor_are_eight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
